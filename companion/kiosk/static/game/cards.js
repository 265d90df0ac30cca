// The cards that lie face up: the starter, then the running count, the hand being counted or the cuts.

import { card, cardButton, cardSlot } from "../common/cards.js";
import { el } from "../common/dom.js";

/** `onStarter` asks for the starter, and `onCard(code, event)` corrects a card. Without them nothing can be tapped. */
export function tableCards(game, { onStarter = null, onCard = null } = {}) {
  const { deal, step } = game;
  if (!deal) return step.made.map(({ name, card: code }) => place(name, card(code)));
  const face = (code, event) => (onCard && (code || event) ? cardButton(code, () => onCard(code, event)) : card(code));
  const starter = deal.starter ? face(deal.starter) : game.winner === null && cardSlot("Starter", onStarter);
  return [starter && place(deal.starter ? "Starter" : "", starter), faceUp(game, face)];
}

function faceUp({ deal, step, phase, rules }, face) {
  const fan = (cards) => el("div", { class: "fan" }, cards);
  const hand = (label, cards) => place(label, fan(cards.map((code) => face(code))), "spread");
  if (["claim", "call"].includes(step.kind) || (rules.muggins && step.known)) return hand(step.name, step.cards);
  if (deal.shows.length > 0) {
    const { name, kind, cards } = deal.shows.at(-1);
    return hand(`${name}’s ${kind}`, cards);
  }
  if (deal.plays.length === 0) return null;
  const last = deal.plays.at(-1);
  const laid = deal.plays.filter(({ round }) => round === last.round);
  const cards = laid.map(({ card: code, event, side }) => el("span", { class: `laid lane-${side}` }, face(code, event)));
  const running = last.round === deal.round;
  return [
    place(running ? "The play" : "The last count", fan(cards), running ? "" : "spent"),
    phase === "play" && place("Count", el("span", { class: "numeral count", text: deal.count })),
  ];
}

function place(label, content, kind = "") {
  return el("div", { class: `place ${kind}` }, content, el("span", { class: "eyebrow", text: label }));
}
