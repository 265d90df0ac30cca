// Setting up the laptop's own camera, or a webcam.

import { viewfinder } from "../camera/viewfinder.js";
import { byId, fill } from "../common/dom.js";
import { follow, get } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { goOnWith, useCamera } from "./kit.js";

const BETWEEN_LOOKS = 2000;

const isLaptop = byId("setting-up").dataset.kit === "laptop";
const finder = viewfinder();
/** @type {import("./kit.js").Webcam[] | null} */
let webcams = null;
let inUse = "";

/** @param {{name: string, state: string}} camera */
function draw(camera) {
  inUse = camera.name;
  finder.update(camera, { mirror: isLaptop });
  byId("live").hidden = camera.state !== "live";
  byId("dark").hidden = camera.state === "live";
}

/** A webcam that is plugged in while this page is open is the one that was meant. */
async function lookForWebcams() {
  const before = webcams;
  webcams = (await get("/_/camera/choices").catch(() => ({ webcams }))).webcams;
  const plugged = before && webcams?.find(({ name }) => !before.some((known) => known.name === name));
  if (plugged && !isLaptop) await attempt(useCamera(plugged.camera));
  byId("other").hidden = !webcams || webcams.length < 2;
  setTimeout(lookForWebcams, BETWEEN_LOOKS);
}

function tryAnother() {
  const next = webcams?.[(webcams.findIndex(({ name }) => name === inUse) + 1) % webcams.length];
  if (next) attempt(useCamera(next.camera));
}

fill(byId("finder"), finder.element);
byId("other").addEventListener("click", tryAnother);
byId("without").addEventListener("click", () => goOnWith("none"));
follow("/_/camera", draw);
lookForWebcams();
