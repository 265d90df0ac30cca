// One line of the score sheet: its cards, its rule and the camera's picture.

import { cardRow } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { followChanges } from "../learn/lock.js";
import { verdictView } from "../settle/verdict.js";
import { ruleLink } from "../settle/words.js";

const host = byId("line-cards");

function draw(view) {
  const scene = { cards: view.cards.filter((card) => card !== view.starter), starter: view.starter, photo: view.picture, caption: caption(view) };
  const query = new URLSearchParams({ cards: view.cards.join(), crib: view.kind === "crib" ? 1 : 0 });
  const settle = view.starter && el("a", { class: "button quiet", href: `/settle?${query}` }, "Settle it");
  fill(byId("line"), scoreLine(view));
  fill(
    host,
    view.let_stand && el("p", { class: "notice" }, `A card was corrected afterwards, and the ${view.points} that had been pegged was let stand. Below is what the corrected cards would make.`),
    view.verdict ? verdictView(view.verdict, scene, { actions: [settle] }) : withoutVerdict(view, scene),
    view.cards.length > 0 && el("p", { class: "muted centred" }, pictureNote(view), " ", el("a", { href: "/replay" }, "About the pictures")),
  );
}

/** Who scored, in which game and when, for a saved picture. */
function caption({ name, deal, scores, played, points, let_stand }) {
  const day = new Date(1000 * played).toLocaleDateString(undefined, { dateStyle: "long" });
  return `${name}, in deal ${deal} of ${scores.map((side) => side.name).join(" against ")}, ${day}${let_stand ? `. The ${points} that had been pegged was let stand` : ""}`;
}

function scoreLine({ deal, name, points, words, scores }) {
  const standing = scores.map(({ name, score }) => `${name} ${score}`).join(", ");
  const moved = points < 0 ? `−${-points}` : `+${points}`;
  return [`Deal ${deal}: `, el("strong", {}, `${name} ${moved}`), `, ${words}. That left ${standing}.`];
}

function withoutVerdict({ hidden, kind }, { cards, starter }) {
  const why = hidden
    ? ["The count stays hidden until it has been claimed and called. ", ruleLink("muggins")]
    : [kind ? "Not all of the cards are known, so they cannot be counted. " : "No cards were recorded for these points. ", el("a", { href: "/settle" }, "Lay them out and settle it")];
  return el("div", { class: "well stack" }, cards.length > 0 && cardRow(cards, { starter }), el("p", { class: "centred" }, why));
}

function pictureNote({ picture, pictures_on }) {
  if (picture) return "The camera's picture shows the scoring cards and nothing else.";
  return pictures_on ? "The camera has no picture of these cards." : "Camera pictures are turned off.";
}

followChanges(host.dataset.url, (view) => {
  byId("line").hidden = Boolean(view.gone);
  if (view.gone) fill(host, el("p", { class: "notice" }, view.gone));
  else draw(view);
});
