// Showing a deck: for each suit a picture, a glance at what was found, and on to the next.

import { acceptDroppedPhotos, photoButtons } from "../camera/photos.js";
import { viewfinder } from "../camera/viewfinder.js";
import { RANKS, SUITS, card, cardLabel, cardName, chip, suitName } from "../common/cards.js";
import { confirm, openDialog } from "../common/dialog.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { pickCard } from "../common/picker.js";
import { suitSign } from "../common/suits.js";
import { attempt } from "../common/toast.js";
import { send } from "./api.js";

const finder = viewfinder();
let view = null;
let suit = null;
let isBusy = false;
let drawnTiles = null;
let onChange = () => {};

export const isLearning = () => suit !== null;
const shownOf = (ofSuit) => RANKS.filter((rank) => view.lesson[rank + ofSuit]).length;

/** Go to a suit, or with null leave the lesson. */
export function turnTo(next) {
  suit = next;
  onChange();
}

async function show(route, body) {
  if (isBusy || !isLearning()) return;
  const address = `lesson/${route}?suit=${suit}`;
  const insist = async (error) => {
    if (!error.reply?.other_suit) throw error;
    if (await confirm(error.message, `Are they really the ${suitName(suit)}?`, "Yes, they are")) await send(`${address}&anyway`, body);
  };
  isBusy = true;
  onChange();
  await attempt(send(address, body).catch(insist));
  isBusy = false;
  onChange();
}

async function mend(code) {
  const { picture, reads } = view.lesson[code];
  const suggest = [...new Set([code, reads ?? code])];
  const choice = await pickCard({ title: `Is this the ${cardLabel(code)}?`, picture, suggest, extra: [{ label: "Leave it out", value: "none" }] });
  if (!choice) return;
  const isAgainstReading = choice !== "none" && reads && choice !== reads;
  if (isAgainstReading && !(await confirm(`I read this as the ${cardLabel(reads)}.`, `Is it really the ${cardLabel(choice)}? A wrong name would teach me wrong counts.`, "Yes, it is"))) return;
  attempt(send("lesson/move", { card: code, to: choice === "none" ? null : choice }));
}

function tile(code) {
  const shown = view.lesson[code];
  if (!shown) return el("div", { class: "tile wanted" }, card(code));
  return el(
    "button",
    { class: shown.disputed ? "tile disputed" : "tile", "data-key": code, "aria-label": `${cardName(code)}${shown.sure ? "" : ", please check"}`, onclick: () => mend(code) },
    el("img", { src: shown.picture, alt: "" }),
    el("span", { class: "row" }, chip(code), !shown.sure && el("span", { class: "query", text: "?" })),
  );
}

const disputedOf = (codes) => codes.filter((code) => view.lesson[code]?.disputed);

function disputeWords(codes) {
  const disputed = disputedOf(codes);
  return disputed.length > 0 && `I doubt the ${disputed.map(cardLabel).join(", ")}, and will not learn ${disputed.length === 1 ? "it" : "them"} until you tap and name ${disputed.length === 1 ? "it" : "each"}.`;
}

function finish() {
  const taken = view.decks.map(({ name }) => name);
  const usual = ["My deck", ...taken.map((_, number) => `My deck ${number + 2}`)].find((name) => !taken.includes(name));
  const name = el("input", { value: usual, maxlength: 40, required: true, autofocus: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!(await attempt(send("lesson/finish", { name: name.value })))) return;
    box.close();
    turnTo(null);
  };
  const codes = Object.keys(view.lesson);
  const doubts = disputeWords(codes);
  const form = el("form", { class: "stack", onsubmit }, doubts && el("p", { text: doubts }), el("label", { class: "field" }, "Its name", name), el("button", { class: "primary", type: "submit" }, "Save the deck"));
  const box = openDialog({ title: `${codes.length - disputedOf(codes).length} of 52 cards shown`, body: form });
  name.select();
}

async function giveUp() {
  if (Object.keys(view.lesson).length > 0 && !(await confirm("Stop the lesson?", "The cards shown so far will be dropped.", "Stop"))) return;
  if (await attempt(send("lesson/clear"))) turnTo(null);
}

function drawWords(found) {
  const name = suitName(suit);
  const strays = view.strays[suit];
  const leftOut = strays > 0 && `I left out ${strays === 1 ? "a card of another suit" : `${strays} cards of other suits`}.`;
  const doubts = disputeWords(RANKS.map((rank) => rank + suit));
  const check = [leftOut, doubts || "Check each picture against its name, and tap any that is wrong."].filter(Boolean).join(" ");
  const [title, help] = found
    ? [`I found ${found === RANKS.length ? "all 13" : found} ${found === 1 ? name.slice(0, -1) : name}`, found === RANKS.length ? check : `${check} Another picture can fill the gaps.`]
    : [`Lay out the ${name}, from ace to king`, "Left to right, in one row or two. They may overlap, as long as a corner of each shows."];
  byId("suit-title").textContent = isBusy ? "Looking…" : title;
  byId("suit-help").textContent = help;
}

function drawSteps(found) {
  const step = (each) =>
    el("button", { "aria-pressed": each === suit, "data-key": each, onclick: () => turnTo(each) }, suitSign(each), el("span", { class: "suit-name" }, suitName(each)), `${shownOf(each)}/13`);
  const next = SUITS[SUITS.indexOf(suit) + 1];
  const isEmpty = Object.keys(view.lesson).length === 0;
  fill(byId("steps"), SUITS.map(step));
  fill(
    byId("onward"),
    el("button", { class: "quiet", "data-key": "stop", onclick: giveUp }, "Stop"),
    el(
      "button",
      { class: found ? "primary big" : "quiet big", "data-key": "next", disabled: !next && isEmpty, onclick: next ? () => turnTo(next) : finish },
      next ? `Next: ${suitName(next)}` : "Finish",
      icon("right"),
    ),
  );
}

export function drawLesson(newView) {
  view = newView;
  finder.update(isLearning() ? view.camera : null);
  if (!isLearning()) return;
  const found = shownOf(suit);
  const codes = RANKS.map((rank) => rank + suit);
  const tiles = JSON.stringify(codes.map((code) => [code, view.lesson[code]]));
  if (tiles !== drawnTiles) fill(byId("tiles"), codes.map(tile));
  drawnTiles = tiles;
  drawWords(found);
  drawSteps(found);
  byId("look").hidden = view.camera.hidden || !["live", "ended"].includes(view.camera.state);
  byId("look").classList.toggle("primary", found === 0);
}

/** `redraw` is called when the lesson moves on without news from the server. */
export function setUpLesson(redraw) {
  const showPhoto = (file) => show("photo", file);
  onChange = redraw;
  fill(byId("finder"), finder.element);
  fill(byId("photo-buttons"), photoButtons(showPhoto));
  acceptDroppedPhotos(showPhoto);
  byId("look").addEventListener("click", () => show("look"));
}
