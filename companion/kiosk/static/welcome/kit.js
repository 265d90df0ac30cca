// Acting on what the newcomer has: choosing the likeliest camera, and going to the next step.

import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** @typedef {{camera: string, name: string}} Webcam */

// Only a first guess: the next step shows the picture, and offers the other camera.
const BUILT_IN = /built.?in|integrated|internal|facetime|macbook|imac|front|user.facing/i;

/** @param {string} camera */
export const useCamera = (camera) => post("/_/camera/choose", { camera });

/** @type {(kit: string, webcams: Webcam[]) => string} */
function likeliest(kit, webcams) {
  const own = webcams.find(({ name }) => BUILT_IN.test(name)) ?? webcams[0];
  const chosen = kit === "laptop" ? own : (webcams.filter((webcam) => webcam !== own).pop() ?? own);
  return chosen?.camera ?? "auto";
}

/** @param {string} kit */
async function setUp(kit) {
  await post("/_/welcome/lead", { kit });
  const { webcams, current } = await get("/_/camera/choices");
  if (kit === "laptop" || kit === "webcam") await useCamera(likeliest(kit, webcams));
  else if (kit === "none" || current.kind !== "pushed") await useCamera("none");
  location.assign(kit === "none" ? "/" : `/welcome/${kit}`);
}

/** @param {string} kit "laptop", "phone", "webcam" or "none" */
export const goOnWith = (kit) => attempt(setUp(kit));
