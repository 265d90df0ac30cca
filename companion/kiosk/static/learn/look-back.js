// Looking back at a finished deal: each throw, and each card of the play.

import { card, cardRow, light } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { post } from "../common/net.js";
import { pickCard } from "../common/picker.js";
import { attempt } from "../common/toast.js";
import { chips, playAdvice, throwAdvice } from "./advice.js";
import { followChanges, lockNotice } from "./lock.js";

const host = byId("look-back");

function draw(deal) {
  if (deal.players.every(({ hand }) => hand.length < deal.hand_size)) {
    return fill(host, el("p", { class: "notice" }, "No hand of this deal is known, so there is nothing to go on. Tap the cards in as they are played, or let the camera follow the game."));
  }
  fill(
    host,
    el("h2", {}, "The throws"),
    el("div", { class: "grid" }, deal.players.map((player, seat) => throwPanel(deal, player, seat))),
    el("h2", {}, "The play"),
    deal.plays.length > 0
      ? el("ol", { class: "plays" }, deal.plays.map((play) => playPanel(deal, play)))
      : el("p", {}, "The cards of the play were not recorded."),
  );
}

function throwPanel(deal, { name, own_crib, hand, throw: thrown, review }, seat) {
  const enter = el("button", { class: thrown.length ? "small" : "primary", "data-key": `throw-${seat}`, onclick: () => enterThrow(deal, seat) }, thrown.length ? "Change the throw" : `What did ${name} throw?`);
  return el(
    "section",
    { class: "paper stack tight kept" },
    el("h3", {}, `${name}, throwing to ${own_crib ? "their own" : `${deal.players[deal.dealer].name}'s`} crib`),
    hand.length > 0 && cardRow(hand, { starter: deal.starter }),
    review && throwAdvice(review),
    hand.length === deal.hand_size ? el("div", { class: "row" }, enter) : el("p", { class: "muted" }, "This hand is not known."),
  );
}

function playPanel({ players }, play) {
  const before = play.on_count.length > 0 ? [" on ", chips(play.on_count)] : " leads";
  return el(
    "li",
    { class: `paper${play.better ? " better" : ""}` },
    card(play.made.card),
    el("div", { class: "stack tight" }, el("p", { class: "muted" }, players[play.seat].name, before, `, for a count of ${play.made.count}`), playAdvice(play)),
  );
}

async function enterThrow(deal, seat) {
  const title = `What did ${deal.players[seat].name} throw?`;
  const cards = await (deal.crib.length === deal.crib_size ? pickFromCrib(title, deal) : pickFromDeck(title, deal));
  if (cards) attempt(post(`${host.dataset.url}/throw`, { seat, cards }));
}

function pickFromCrib(title, { crib, throw_size }) {
  let picked = [];
  const row = cardRow(crib, {
    onPick(code) {
      picked = picked.includes(code) ? picked.filter((other) => other !== code) : [...picked, code];
      light(row, picked.length > 0 ? picked : null);
      if (picked.length === throw_size) box.close(picked);
    },
  });
  const box = openDialog({ title, body: [el("p", {}, `Tap ${throw_size === 1 ? "the card" : "the two cards"} in the crib.`), row] });
  return box.closed;
}

async function pickFromDeck(title, { players, starter, throw_size }) {
  const inHands = [starter, ...players.flatMap(({ hand }) => hand)];
  const picked = [];
  while (picked.length < throw_size) {
    const code = await pickCard({ title: picked.length ? "And the other card?" : title, taken: [...inHands, ...picked] });
    if (!code) return null;
    picked.push(code);
  }
  return picked;
}

followChanges(host.dataset.url, ({ gone, lock, unfinished, deal }) => {
  if (deal) draw(deal);
  else fill(host, lock ? lockNotice(lock) : el("p", { class: "notice" }, gone ?? unfinished));
});
