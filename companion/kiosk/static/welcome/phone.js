// Setting up a phone as the camera: its code, what to tap on it, and then its picture.

import { viewfinder } from "../camera/viewfinder.js";
import { byId, fill } from "../common/dom.js";
import { tickBox } from "../common/fields.js";
import { follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { invitationPanel } from "../devices/invitation.js";
import { goOnWith } from "./kit.js";

const finder = viewfinder();
/** @type {{invitation: import("../devices/invitation.js").Invitation | null, devices: unknown[], at_start: boolean} | null} */
let pairing = null;
/** @type {{kind: string} | null} */
let camera = null;

const showInvitation = invitationPanel(byId("invitation"), () => {
  if (pairing) pairing.invitation = null;
  draw();
});

function draw() {
  if (!pairing || !camera) return;
  const waiting = pairing.invitation ? "invitation" : pairing.devices.length > 0 ? "joined" : "expired";
  const step = camera.kind === "pushed" ? "live" : waiting;
  for (const id of ["invitation", "expired", "joined", "live"]) byId(id).hidden = id !== step;
  finder.update(step === "live" ? camera : null);
}

/** @param {boolean} open */
const letInAtStart = (open) => attempt(post("/_/devices/at-start", { open }));

follow("/_/devices", (/** @type {NonNullable<typeof pairing>} */ view) => {
  pairing = view;
  showInvitation(view.invitation);
  fill(byId("at-start"), tickBox("Let this phone in whenever Fifteen Two starts", view.at_start, letInAtStart));
  draw();
});
follow("/_/camera", (/** @type {typeof camera} */ view) => {
  camera = view;
  draw();
});

fill(byId("finder"), finder.element);
for (const button of document.querySelectorAll("[data-invite]")) {
  button.addEventListener("click", () => attempt(post("/_/welcome/lead", { kit: "phone" })));
}
byId("without").addEventListener("click", () => goOnWith("none"));
