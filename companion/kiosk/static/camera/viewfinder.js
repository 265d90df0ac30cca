// A wooden frame that holds the live picture, a photo, or the reason why there is neither.

import { confirm } from "../common/dialog.js";
import { el, fill, icon } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { chooseCamera } from "./chooser.js";
import { markedPicture } from "./marked.js";
import { livePreview } from "./preview.js";

const HIDDEN = "A deal is being played, so the camera is kept off this page: it could give a hand away.";

/** `update(camera, {photo, mirror})` takes the camera's view; `update(null)` stops the picture. */
export function viewfinder() {
  const live = livePreview();
  const still = markedPicture("Your photo");
  const message = el("div", { class: "message" });
  const element = el("div", { class: "viewfinder wood" }, el("div", { class: "glass" }, live.element, still.element, message));

  function update(camera, { photo = null, mirror = false } = {}) {
    const isLive = camera && !photo && !camera.hidden && ["live", "ended"].includes(camera.state);
    element.hidden = !camera;
    if (isLive) live.start({ mirror });
    else live.stop();
    if (photo) still.show(photo.url, photo);
    else still.clear();
    message.hidden = Boolean(!camera || isLive || photo);
    if (!message.hidden) fill(message, icon("camera"), el("p", {}, camera.hidden ? HIDDEN : camera.message), remedy(camera));
  }

  return { element, update };
}

function remedy({ hidden, state }) {
  if (hidden) {
    return [
      el("a", { class: "button", href: "/game", "data-key": "remedy" }, "Go to the game"),
      el("button", { class: "quiet", "data-key": "aside", onclick: putGameAside }, "Put the game aside"),
    ];
  }
  if (state === "paused") return el("button", { "data-key": "remedy", onclick: () => pause(false) }, icon("play"), "Resume");
  return state !== "opening" && el("button", { "data-key": "remedy", onclick: chooseCamera }, "Choose a camera");
}

async function putGameAside() {
  const warning = "It is kept in History. The camera’s picture comes back, so turn any hands face down first.";
  if (await confirm("Put the game aside?", warning, "Put it aside")) attempt(post("/_/game/aside"));
}

const pause = (paused) => attempt(post("/_/camera/pause", { paused }));

/** The buttons that go under a viewfinder. */
export function cameraButtons({ state, hidden }) {
  const button = (symbol, label, onclick) => el("button", { class: "quiet", "data-key": label, onclick }, icon(symbol), label);
  if (hidden) return [];
  return [
    button("settings", "Camera", chooseCamera),
    state === "live" && button("pause", "Pause", () => pause(true)),
    state === "ended" && button("repeat", "Play again", () => attempt(post("/_/camera/restore"))),
  ];
}
