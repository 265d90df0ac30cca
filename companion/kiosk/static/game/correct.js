// Correcting a card: pick the right one, see what it changes, and choose what becomes of the points.

import { cardLabel } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { newId, post } from "../common/net.js";
import { pickCard } from "../common/picker.js";
import { attempt } from "../common/toast.js";

const REMEDIES = {
  recount: ["Recount", "Score the game again from that card on."],
  adjust: ["Adjust now", "Leave the past as it was pegged, and peg the difference now."],
  stand: ["Let it stand", "Put the card right, and leave every peg where it is."],
};

/** `game` has an id and sides. The card is `old`, or if that is null the unknown one that `event` laid. */
export async function correctCard(game, deal, old, event) {
  const title = old ? `What was the ${cardLabel(old)} really?` : "What was this card?";
  const card = await pickCard({ title, taken: old ? [old] : [] });
  if (!card) return;
  const correction = { deal, new: card, ...(old ? { old } : { unknown: event }) };
  const preview = await attempt(post(`/_/history/${game.id}/preview`, correction));
  if (!preview) return;
  const { scores, warning } = preview.remedies.recount;
  const changesNothing = !warning && scores.every((score, side) => score === preview.before[side]);
  const remedy = await chooseRemedy(game, preview, old ? `${cardLabel(card)}, not ${cardLabel(old)}` : cardLabel(card), changesNothing);
  if (remedy) await attempt(post(`/_/history/${game.id}/correct`, { ...correction, remedy, seen: preview.seen, id: newId() }, { resend: true }));
}

function chooseRemedy(game, { before, remedies }, title, changesNothing) {
  const row = (side, place) =>
    el("tr", null, el("th", { scope: "row", text: side.name }), el("td", { text: before[place] }), el("td", { text: remedies.recount.scores[place] }));
  const head = el("tr", null, ["Scores", "Before", "After"].map((text) => el("th", { scope: "col", text })));
  const choice = ([remedy, { warning }]) =>
    el(
      "button",
      { class: "choice", onclick: () => box.close(remedy) },
      el("b", { text: REMEDIES[remedy][0] }),
      el("span", { text: REMEDIES[remedy][1] }),
      warning && el("span", { class: "warning", text: warning }),
    );
  const box = openDialog({
    title,
    body: [
      el("table", { class: "before-after" }, el("thead", null, head), el("tbody", null, game.sides.map(row))),
      changesNothing ? el("p", { text: "The scores are the same either way." }) : Object.entries(remedies).map(choice),
    ],
    choices: changesNothing ? [{ label: "Correct the card", value: "recount", kind: "primary" }] : [],
  });
  return box.closed;
}
