// Cards as elements of the page. A card is its code, such as "5H" or "TD", or its rank alone
// where the suit is not known. Null is a card face down.

import { el, icon } from "./dom.js";
import { drawBack, drawFace } from "./faces.js";
import { isRed, suitSign } from "./suits.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHDC"];

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SUIT_CHARACTERS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export const rankName = (rank) => RANK_NAMES[RANKS.indexOf(rank)];
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);
export const suitName = (suit) => SUIT_NAMES[suit];
export const cardName = (code) => (code ? rankName(code[0]) + (code[1] ? ` of ${suitName(code[1])}` : "") : "a card face down");
export const cardLabel = (code) => rankLabel(code[0]) + (SUIT_CHARACTERS[code[1]] ?? "");

const drawings = new Map();

/** A picture of the card that needs no style sheet, so that it can also be drawn to a canvas. */
export function cardSvg(code) {
  if (!drawings.has(code)) drawings.set(code, code ? drawFace(code[0], code[1]) : drawBack());
  return drawings.get(code).cloneNode(true);
}

export function card(code) {
  return el("span", { class: "card", role: "img", "aria-label": cardName(code), "data-card": code }, cardSvg(code));
}

export function cardButton(code, onclick) {
  return el("button", { class: "card", "aria-label": cardName(code), "data-card": code, "data-key": code, onclick }, cardSvg(code));
}

/** The place where a card will go; a button if there is something to do about it. */
export function cardSlot(label, onclick) {
  if (!onclick) return el("span", { class: "card slot" }, label);
  return el("button", { class: "card slot", "data-key": label, onclick }, icon("plus"), label);
}

/** Cards side by side, with the starter apart and named. `onPick(code, position)` makes them buttons. */
export function cardRow(codes, { starter, onPick } = {}) {
  const all = starter ? [...codes, starter] : codes;
  const cards = all.map((code, position) => (onPick ? cardButton(code, () => onPick(code, position)) : card(code)));
  if (starter) {
    cards[codes.length].classList.add("starter");
    cards[codes.length].setAttribute("aria-label", `starter: ${cardName(starter)}`);
  }
  return el("div", { class: "card-row" }, cards);
}

/** Lift the given cards and dim the others; null puts them all back. */
export function light(container, codes) {
  for (const node of container.querySelectorAll(".card[data-card]")) {
    const chosen = Boolean(codes?.includes(node.dataset.card));
    node.classList.toggle("lit", chosen);
    node.classList.toggle("dim", Boolean(codes) && !chosen);
  }
}

/** A card small enough for a line of text. */
export function chip(code) {
  const properties = { class: isRed(code[1]) ? "chip red" : "chip", role: "img", "aria-label": cardName(code) };
  return el("span", properties, rankLabel(code[0]), code[1] && suitSign(code[1]));
}
