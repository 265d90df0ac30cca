// What every page has: the full-screen button.

import { byId, fill, icon } from "./dom.js";
import { attempt } from "./toast.js";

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
