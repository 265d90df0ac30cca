// The note that stands in for the menu while a newcomer counts a first hand and starts a first game.

import { dialog } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

const BY_CAMERA = "Deal and play as usual, with your cards where the camera sees them. It asks when it is not sure.";
const BY_TAPS = "Deal and play as usual, and tap in the points or the cards. The screen says what comes next.";

const guide = byId("guide");
const isAtGame = location.pathname === "/game";
const feed = follow("/_/welcome", draw);

function showMenu() {
  feed.stop();
  guide.remove();
  byId("guide-style")?.remove();
}

async function leave() {
  if (await attempt(post("/_/welcome/leave"))) showMenu();
}

function praise() {
  if (byId("guide-next").classList.replace("quiet", "primary")) {
    fill(byId("guide-words"), el("strong", {}, "That is all there is to it."), " Count another, or go on to a game.");
  }
}

function seeOff() {
  const body = el(
    "div",
    { class: "stack" },
    el("p", {}, ["phone", "webcam"].includes(guide.dataset.kit) ? BY_CAMERA : BY_TAPS),
    el("p", {}, el("strong", {}, "Undo"), " takes back a mistake. Every point is saved, so you can stop at any time."),
  );
  dialog({ title: "You are ready to play", body, choices: [{ label: "Play", value: true, kind: "primary" }] });
}

/** @param {{leading: boolean, counted: boolean, playing: boolean}} view */
function draw({ leading, counted, playing }) {
  if (!guide.isConnected) return;
  if (!leading) showMenu();
  else if (!isAtGame && counted) praise();
  else if (isAtGame && playing) {
    showMenu();
    leave();
    seeOff();
  }
}

byId("guide-leave").addEventListener("click", leave);
