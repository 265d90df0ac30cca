// Under the cards: the count and its reasons, or a question, or what would help.

import { chooseCamera } from "../camera/chooser.js";
import { cardButton, chip, light } from "../common/cards.js";
import { el } from "../common/dom.js";
import { lessonOffer } from "../decks/in-use.js";
import { forThisScreen, send } from "./api.js";
import { drawBoth, otherTotal } from "./either.js";
import { correct, tell } from "./hand.js";

const STEP = 1300;
const NAMES = { fifteen: "Fifteen", pair: "Pair", run: "Run", flush: "Flush", nobs: "Nobs" };
const STARTER_NOTES = {
  lie: "The starter is the card that lies apart or crosswise.",
  stayed: "The starter is the card that stayed from the last hand.",
};
const INVITATIONS = {
  table: (cards) => `Lay ${cards} under the camera, and the starter a little apart.`,
  held: (cards) => `Hold up ${cards} and the starter, with a corner of each in view.`,
  tap: (cards) => `Tap ${cards}, and then the starter.`,
};
const NOT_LOOKING = { opening: "The camera is starting…", paused: "The camera is paused." };

let tour = null;

export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

/** `hand` is the element whose cards light up. With `isNew`, each combination lights up once in turn. */
export function drawResult(view, hand, isNew) {
  clearInterval(tour);
  if (view.question) return drawQuestion(view);
  if (view.both && !view.count) return drawBoth(view.both);
  return view.count ? drawCount(view, hand, isNew) : drawAdvice(view);
}

function drawAdvice({ advice, unread, cards, full, mode, camera }) {
  const way = camera.hidden ? "tap" : (mode ?? "table");
  if (way !== "tap" && !["live", "ended"].includes(camera.state) && cards.length === 0 && !advice) return drawNoCamera(camera);
  const missing = full - cards.length;
  const remedy = missing > 0 ? `${missing} more to go.` : "Tap a card to take it out.";
  const invitation = cards.length > 0 ? remedy : INVITATIONS[way](full === 4 ? "three cards" : "four cards");
  const words = el("p", { id: "advice", class: "advice well" }, advice || invitation);
  return unread > 0 ? el("div", { class: "stack" }, words, lessonOffer()) : words;
}

function drawNoCamera({ state }) {
  const ways = el(
    "div",
    { class: "row answers" },
    el("button", { class: "primary", "data-key": "camera", onclick: chooseCamera }, "Choose a camera"),
    el("button", { "data-key": "tap", onclick: () => send("mode", { mode: "tap" }) }, "Tap them in instead"),
  );
  const words = NOT_LOOKING[state] ?? "No camera is watching. Plug in a webcam, or use a phone as one.";
  return el("div", { class: "stack" }, el("p", { id: "advice", class: "advice well" }, words), !NOT_LOOKING[state] && ways);
}

function drawQuestion(view) {
  const { text, choices, about } = view.question;
  const answer = (card) => (about ? tell(about.card, card) : send("starter", { card }));
  // The text names the choices in order, in type whose suit signs are too small to tell apart across a room.
  const named = text.split(/(?:10|[2-9AJQK])[♠♥♦♣]/).map((part, position) => [position > 0 && chip(choices[position - 1]), part]);
  return el(
    "div",
    { id: "question", class: "question paper stack" },
    el("h2", { "aria-label": text }, about && choices.length > 2 ? "Which card is this?" : named),
    el(
      "div",
      { class: "row answers" },
      about?.crop && el("img", { class: "crop", src: forThisScreen(about.crop), alt: "What the camera saw" }),
      choices.map((card) => cardButton(card, () => answer(card))),
      about && el("button", { "data-key": "other", onclick: () => correct(view, about) }, "Something else"),
    ),
    el("p", { class: "muted" }, "It changes the points."),
  );
}

function drawCount({ count, hand: { crib }, cards, advice, both, by_ranks }, hand, isNew) {
  const starter = cards.find((card) => card.starter);
  const usualNote = advice || (both && otherTotal(both, crib)) || (starter ? STARTER_NOTES[starter.starter] : "The points are the same whichever is the starter.");
  const note = el("p", { class: "note muted" }, usualNote ?? (by_ranks ? "To change it, type it again." : "Tap any card to change it."));
  const restingNote = note.textContent;
  let pinned = null;

  function shine(position) {
    const combination = count.combinations[position];
    light(hand, combination?.cards ?? null);
    note.textContent = combination?.rule ?? restingNote;
    tiles.forEach((tile, other) => tile.setAttribute("aria-pressed", String(other === position)));
  }

  function point(position) {
    clearInterval(tour);
    shine(position);
  }

  const tiles = count.combinations.map(({ kind, cards: codes, points }, position) =>
    el(
      "button",
      {
        class: "combination",
        "aria-pressed": false,
        "data-key": `combination-${position}`,
        onclick: () => point((pinned = pinned === position ? null : position)),
        onpointerenter: ({ pointerType }) => pointerType === "mouse" && point(position),
        onpointerleave: ({ pointerType }) => pointerType === "mouse" && point(pinned),
      },
      el("span", { class: "kind" }, NAMES[kind]),
      el("span", { class: "points" }, `+${points}`),
      el("span", { class: "chips" }, codes.map(chip)),
    ),
  );

  if (isNew && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    let position = 0;
    tour = setInterval(() => (position < tiles.length ? shine(position++) : point(null)), STEP);
  }

  const unit = count.points === 1 ? "point" : "points";
  return el(
    "div",
    { class: tiles.length > 6 ? "count paper rich" : "count paper" },
    el("p", { class: "total" }, el("span", { id: "points", class: "numeral" }, count.points), el("span", { class: "eyebrow" }, crib ? "in the crib" : unit)),
    el("p", { id: "said", class: "said" }, count.points ? sentence(count.said) : "No points: “nineteen”, as players say."),
    el("div", { class: "combinations" }, tiles),
    note,
  );
}
