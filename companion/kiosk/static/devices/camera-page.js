// Makes this browser the camera: through the certificate warning if need be, or else on to snapshots.

import { byId, el, fill } from "../common/dom.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { post } from "../common/net.js";
import { closeFrame, isFramed, keepCameraPage } from "./frame.js";
import { lenses, useNextLens, video } from "./lens.js";
import { startSending, stopSending } from "./sender.js";

// The kiosk's own browser is trusted as it is. Any other gets its camera, and its own cookie, over HTTPS.
const needsHttps = byId("warning").dataset.needed === "yes";

const READING_TIME = 6000;
const REFUSALS = {
  NotAllowedError: "The browser was not allowed to use the camera. You can change that in its settings for this site.",
  NotFoundError: "The browser found no camera on this device.",
  NotReadableError: "Another program is using the camera.",
};
const WORDS = {
  starting: "Allow the camera if the browser asks.",
  waiting: "Waiting for the camera to be free…",
  lost: "Connection lost. Reconnecting…",
  replaced: "The kiosk is using another camera now.",
  stopped: "Stopped.",
};

function showOnly(id) {
  for (const section of ["warning", "fallback", "sending"]) byId(section).hidden = section !== id;
}

function fallBack(why) {
  closeFrame();
  showOnly("fallback");
  byId("why").textContent = why;
  setTimeout(() => location.replace("/?photo"), READING_TIME);
}

/** What this browser's certificate warning calls its buttons. */
function warningTaps() {
  const agent = navigator.userAgent;
  if (/Firefox|FxiOS/.test(agent)) return ["Advanced", "Accept the Risk and Continue"];
  if (/Chrome|CriOS/.test(agent)) return ["Advanced", `Proceed to ${location.hostname}`];
  return ["Show Details", "visit this website", "Visit Website"];
}

function explainWarning() {
  const taps = warningTaps().map((words) => el("li", {}, "Tap ", el("b", { text: words })));
  fill(byId("taps"), taps, el("li", {}, "When it asks for the camera, tap ", el("b", { text: "Allow" })));
  showOnly("warning");
}

async function crossToHttps() {
  try {
    const { link } = await post("/_/phone/secure");
    noteForTab("crossing", "yes");
    location.assign(link);
  } catch (error) {
    fallBack(error.message);
  }
}

function describe({ state, paused, cards }) {
  if (state !== "sending") return WORDS[state];
  if (paused) return "Paused at the kiosk.";
  return cards ? `I see ${cards} ${cards === 1 ? "card" : "cards"}.` : "Watching the table.";
}

async function report(progress) {
  if (progress.state === "refused") {
    fallBack(REFUSALS[progress.error.name] ?? "The browser would not start the camera.");
    return;
  }
  const words = describe(progress);
  if (byId("progress").textContent !== words) byId("progress").textContent = words;
  const isOff = ["replaced", "stopped"].includes(progress.state);
  byId("stop").hidden = isOff;
  byId("again").hidden = !isOff;
  // Until the kiosk says that no deal is on, the picture may show someone's hand.
  byId("finder").classList.toggle("veiled", progress.hidden !== false);
  byId("veil").hidden = !progress.hidden;
  if (isOff) byId("flip").hidden = true;
  else if (byId("flip").hidden && progress.state === "sending") byId("flip").hidden = (await lenses()).length < 2;
}

function beTheCamera() {
  showOnly("sending");
  byId("finder").prepend(video);
  report({ state: "starting" });
  startSending(report);
}

function arriveOverHttp(byGoingBack) {
  const turnedBack = byGoingBack && tabNote("crossing", "");
  noteForTab("crossing", "");
  if (turnedBack) fallBack("You came back from the private connection, so there is no live camera.");
  else explainWarning();
}

byId("cross").addEventListener("click", crossToHttps);
byId("flip").addEventListener("click", useNextLens);
byId("again").addEventListener("click", beTheCamera);
byId("stop").addEventListener("click", () => {
  stopSending();
  report({ state: "stopped" });
});

keepCameraPage(() => Boolean(tabNote("camera", "")));

if (isFramed) {
  // The page underneath is the camera, and is about to close this one.
} else if (needsHttps) {
  arriveOverHttp(performance.getEntriesByType("navigation")[0]?.type === "back_forward");
  window.addEventListener("pageshow", ({ persisted }) => persisted && arriveOverHttp(true));
} else if (navigator.mediaDevices?.getUserMedia) {
  beTheCamera();
} else {
  fallBack("This browser cannot share its camera.");
}
