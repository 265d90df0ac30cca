// What every page has: the guard against second taps, and the buttons of the rail.

import { byId, fill, icon } from "./dom.js";
import { guardAgainstSecondTaps } from "./finger.js";
import { openScreenSettings } from "./screen.js";
import { attempt } from "./toast.js";

guardAgainstSecondTaps();
byId("screen-settings").addEventListener("click", openScreenSettings);

const button = byId("full-screen");

function draw() {
  const isFull = Boolean(document.fullscreenElement);
  button.setAttribute("aria-pressed", String(isFull));
  fill(button, icon(isFull ? "shrink" : "expand"));
}

button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () =>
  attempt(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
);
document.addEventListener("fullscreenchange", draw);
draw();
