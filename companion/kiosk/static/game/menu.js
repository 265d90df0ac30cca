// The menu of a screen that is given over to the game, in place of the rail.

import { chooseCamera } from "../camera/chooser.js";
import { dialog } from "../common/dialog.js";
import { byId, el } from "../common/dom.js";
import { get, post } from "../common/net.js";
import { openScreenSettings } from "../common/screen.js";
import { attempt, toast } from "../common/toast.js";
import { sayAgain } from "../common/voice.js";
import { chancesItem } from "./chances.js";
import { openChoices } from "./choices.js";
import { openNewGame } from "./start.js";
import { chooseWay, chosenWay, WAYS } from "./ways.js";

/**
 * @typedef {import("./choices.js").Item} Item
 * @typedef {import("./session.js").Session} Session
 */

/** @type {Item[]} */
const SCREENS = [
  ["The game page", "The board, and buttons for everyone.", "/game"],
  ["The big board", "Only the board and the scores, to read across a room.", "/board"],
  ["My own buttons", "For the phone at one player’s elbow.", "/buttons"],
];

/** @param {(Item | false)[]} own What only this screen has, which comes first */
export function openMenu(own = []) {
  const links = [...document.querySelectorAll(".rail nav a:not([href='/game'])")].map((link) =>
    el("a", { class: "button quiet", href: link.getAttribute("href"), text: link.textContent }),
  );
  const fullScreen = byId("full-screen");
  return openChoices(
    "Menu",
    [
      ["Print and voice", "Big print, high contrast, and the caller.", openScreenSettings],
      ...own,
      ["Say it again", "The caller’s last words.", sayAgain],
      ...SCREENS.filter(([, , path]) => path !== location.pathname),
      !fullScreen.hidden && ["Full screen", "Turn it on or off.", () => fullScreen.click()],
    ],
    el("nav", { class: "other-pages", "aria-label": "Other pages" }, links),
  );
}

/** @type {(session: Session, game: import("./views.js").Game) => Promise<(Item | false)[]>} */
export async function tableItems(session, game) {
  const kept = session.view?.start.kept ?? true;
  return [
    ["Way of scoring", `${WAYS.find(({ value }) => value === chosenWay())?.label}.`, () => changeWay(session)],
    chancesItem(session),
    ["Score sheet", "Every deal of this game.", `/history/${game.id}`],
    ["New game", kept ? "This one stays in the history." : "The demo keeps no games.", () => openNewGame(session)],
    ["Play the computer", "A game for one, with no cards.", "/opponent"],
    kept && ["Put the game aside", "You can resume it from the history.", () => session.tap("aside")],
    await cameraItem(),
  ];
}

/** @param {Session} session */
async function changeWay(session) {
  const choices = WAYS.map((way) => ({ ...way, kind: way.value === chosenWay() ? "primary" : "" }));
  const camera = { label: "Let a camera keep score", value: "camera", kind: "quiet" };
  const way = await dialog({ title: "How will you score?", choices: [...choices, camera] });
  if (way === camera.value) await chooseCamera();
  else if (way) chooseWay(way);
  session.redraw();
}

/** @returns {Promise<Item | false>} Nothing, at a table that has no camera. */
async function cameraItem() {
  const camera = await Promise.race([
    get("/_/camera").catch(() => null),
    new Promise((giveUp) => setTimeout(giveUp, 700)),
  ]);
  if (!camera || camera.state === "off") return false;
  async function pause() {
    const paused = !camera.paused;
    if (await attempt(post("/_/camera/pause", { paused })))
      toast(paused ? "The camera is paused." : "The camera is watching again.");
  }
  return [camera.paused ? "Resume the camera" : "Pause the camera", "It scores nothing while it is paused.", pause];
}
