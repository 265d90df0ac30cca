// Correcting a card: pick the right one, see what it changes, and choose what becomes of the points.

import { cardLabel } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { newId, post } from "../common/net.js";
import { pickCard } from "../common/picker.js";
import { attempt } from "../common/toast.js";
import { askPlayer } from "./question.js";

/**
 * @typedef {"recount" | "adjust" | "stand"} Remedy
 * @typedef {{scores: number[], warning: string}} Outcome
 * @typedef {{seen: number, before: number[], notes: string[], remedies: Record<Remedy, Outcome>}} Preview
 * @typedef {{id: string, sides: {name: string}[]}} AnyGame
 */

/** @type {Record<Remedy, string[]>} */
const REMEDIES = {
  recount: ["Recount", "Score the game again, as if the card had always been right."],
  adjust: ["Adjust now", "Leave the past as it was pegged, and peg the difference now."],
  stand: ["Let it stand", "Put the card right, and leave every peg where it is."],
};

/** @type {(game: AnyGame, deal: number, card: import("./table-cards.js").Lying) => Promise<void>} */
export async function correctCard(game, deal, { code: old, event, place }) {
  const title = old ? `What was the ${cardLabel(old)} really?` : "What was this card?";
  const ranksOnly = old?.length === 1;
  const card = await pickCard({ title, taken: old && !ranksOnly ? [old] : [], ranksOnly });
  const correction = { deal, old, new: card, event, place };
  const preview = card && (await attempt(previewOf(game, correction)));
  if (!preview) return;
  const remedy = await chooseRemedy(game, preview, old ? `${cardLabel(card)}, not ${cardLabel(old)}` : cardLabel(card));
  const chosen = { ...correction, remedy, seen: preview.seen, id: newId() };
  if (remedy) await attempt(post(`/_/history/${game.id}/correct`, chosen, { resend: true }));
}

/** @type {(game: AnyGame, correction: object) => Promise<Preview | null>} Answers are added to `correction`. */
async function previewOf(game, correction) {
  try {
    return await post(`/_/history/${game.id}/preview`, correction);
  } catch (/** @type {any} */ error) {
    if (!error.reply?.choices) throw error;
    const answer = await askPlayer(error.reply);
    return answer && previewOf(game, Object.assign(correction, answer));
  }
}

/** @type {(game: AnyGame, preview: Preview, title: string) => Promise<Remedy | null>} */
function chooseRemedy({ sides }, { before, notes, remedies }, title) {
  const outcomes = /** @type {[Remedy, Outcome][]} */ (Object.entries(remedies));
  const changesNothing = outcomes.every(([, { scores, warning }]) => !warning && scores.join() === before.join());
  /** @param {number[]} scores */
  const inWords = (scores) => sides.map(({ name }, side) => `${name} ${scores[side]}`).join(", ");
  /** @param {[Remedy, Outcome]} outcome */
  const choice = ([remedy, { scores, warning }]) =>
    el(
      "button",
      { class: "choice", onclick: () => box.close(remedy) },
      el("b", { text: REMEDIES[remedy][0] }),
      el("span", { text: REMEDIES[remedy][1] }),
      el("span", { class: "outcome", text: inWords(scores) }),
      warning && el("span", { class: "warning", text: warning }),
    );
  const box = openDialog({
    title,
    body: [
      notes.length > 0 && el("p", { class: "notice", role: "alert", text: notes.join(" ") }),
      el("p", { text: changesNothing ? "The scores are the same either way." : `Now: ${inWords(before)}.` }),
      !changesNothing && outcomes.map(choice),
    ],
    choices: changesNothing ? [{ label: "Correct the card", value: "recount", kind: "primary" }] : [],
  });
  return box.closed;
}
