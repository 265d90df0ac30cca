// The counting page: draws the server's view, and calls each new count aloud.

import { acceptDroppedPhotos, photoButtons } from "../camera/photos.js";
import { cameraButtons, viewfinder } from "../camera/viewfinder.js";
import { cardName } from "../common/cards.js";
import { dialogIsOpen } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { tickBox } from "../common/fields.js";
import { cardPad } from "../common/picker.js";
import { say, voiceControls } from "../common/voice.js";
import { stayAwake } from "../common/wake.js";
import { deckLinkText } from "../decks/in-use.js";
import { typedField } from "../settle/typed.js";
import { forThisScreen, send, watch } from "./api.js";
import { sayBoth } from "./either.js";
import { drawHand } from "./hand.js";
import { drawResult, sentence } from "./result.js";

// A phone that came here to be a snapshot camera has no use for the first-use choices.
const isSnapshotCamera = new URLSearchParams(location.search).has("photo");

let view = null;
let drawnHand = null;
let lastCalled = null;

const finder = viewfinder();
const pad = cardPad({ onPick: tapIn, taken: () => (view && view.cards.length < view.full ? view.cards.map(({ card }) => card) : []) });
const typed = typedField("Type the cards", "7 8 8 K cut 9", (text) => send("typed", { text }));

/** A card that is tapped after a whole hand starts the next one. */
function tapIn(card) {
  send("add", { card, or_start_again: true });
}

async function countPhoto(file) {
  byId("reading").hidden = false;
  await send("photo", file);
  byId("reading").hidden = true;
  byId("hand").scrollIntoView({ block: "nearest" });
}

const button = (label, onclick) => el("button", { class: "quiet", "data-key": label, onclick }, label);

function clearing({ cards, photo, can_undo }) {
  return [can_undo && button("Undo", () => send("undo")), (cards.length > 0 || photo) && button("New hand", () => send("clear"))];
}

function handActions({ cards, hand, by_ranks }) {
  const settle = hand && new URLSearchParams({ cards: [...hand.cards, hand.starter], ...(hand.crib && { crib: 1 }) });
  return [
    hand && el("a", { class: "button quiet", "data-key": "settle", href: `/settle?${settle}` }, "Settle it"),
    hand && !by_ranks && cards.some((card) => card.starter && !card.crop) && button("Same starter", () => send("clear", { keep_starter: true })),
  ];
}

/** Call a count or a question once, when it first shows. Returns whether it is new. */
function call({ count, question, both, cards, crib }) {
  const asked = question?.kind === "card" ? `Is that the ${question.choices.map(cardName).join(", or the ")}?` : question?.text;
  const words = count ? sentence(crib ? `the crib: ${count.said}` : count.said) : (asked ?? (both && sayBoth(both)));
  byId("spoken").textContent = words ?? "";
  if (!words) {
    if (cards.length <= 1) lastCalled = "";
    return false;
  }
  const gist = [words, ...cards.map(({ card }) => card[0]).sort()].join();
  const isNew = gist !== lastCalled;
  if (isNew) say(words, { interrupt: true, key: lastCalled === null ? gist : null });
  lastCalled = gist;
  return isNew;
}

function drawHandSide() {
  const { cards, full, crib, count, both, question, advice, mode, camera } = view;
  const gist = JSON.stringify([cards, full, crib, count, both, question, advice, view.last_starter, !count && [mode, camera]]);
  fill(byId("clearing"), clearing(view));
  fill(byId("hand-actions"), handActions(view));
  if (gist === drawnHand) return;
  drawnHand = gist;
  byId("as-hand").setAttribute("aria-pressed", String(crib === false));
  byId("as-crib").setAttribute("aria-pressed", String(crib === true));
  byId("hand").classList.toggle("over-a-long-count", count?.combinations.length > 3);
  fill(byId("hand"), drawHand(view));
  fill(byId("result"), drawResult(view, byId("hand"), call(view)));
}

function drawSource(isWelcome) {
  const { camera, photo } = view;
  const mode = view.mode ?? "table";
  const isTapping = mode === "tap" && !photo;
  // During a deal the camera is kept off this page, so taps are the way whatever was chosen.
  pad.hidden = mode !== "tap" && !camera.hidden;
  for (const button of byId("source").querySelectorAll("[data-mode]")) button.setAttribute("aria-pressed", String(button.dataset.mode === mode));
  finder.update(isTapping || isWelcome ? null : camera, { photo: photo && { ...photo, url: forThisScreen(photo.url) }, mirror: mode === "held" });
  pad.refresh();
  fill(byId("kind-of-game"), !camera.hidden && tickBox("Five-card cribbage", view.five_card, (five_card) => send("five-card", { five_card })));
  fill(byId("camera-buttons"), !isTapping && !photo && cameraButtons(camera));
  byId("learn-deck").hidden = isTapping;
  byId("learn-deck").textContent = deckLinkText(view.deck);
}

function draw(newView) {
  view = newView;
  const { mode, cards, photo, camera } = view;
  const isWelcome = !mode && cards.length < (camera.state === "live" ? view.full : 1) && !photo && !camera.hidden && !isSnapshotCamera;
  byId("welcome").hidden = !isWelcome;
  byId("counting").hidden = isWelcome;
  byId("welcome-camera").textContent = camera.state === "live" ? `Camera: ${camera.name}` : camera.message;
  drawHandSide();
  drawSource(isWelcome);
}

for (const button of document.querySelectorAll("[data-mode]")) button.addEventListener("click", () => send("mode", { mode: button.dataset.mode }));
byId("as-hand").addEventListener("click", () => send("crib", { crib: false }));
byId("as-crib").addEventListener("click", () => send("crib", { crib: true }));
document.addEventListener("keydown", (event) => view && !pad.hidden && !dialogIsOpen() && !typed.contains(event.target) && pad.type(event));

fill(byId("finder"), pad, finder.element, typed);
fill(byId("welcome-photo"), photoButtons(countPhoto));
fill(byId(isSnapshotCamera ? "snapshot" : "photo-buttons"), photoButtons(countPhoto));
fill(byId("voice"), voiceControls());
acceptDroppedPhotos(countPhoto);
stayAwake();
watch(draw);
