// Fix it: the ways to put a game right.

import { confirm, dialog, openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { openChoices } from "./choices.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./views.js").Game} Game
 */

/** @type {(session: Session, game: Game) => Promise<void>} */
export function openFixes(session, game) {
  const { step, deal, winner } = game;
  const playing = winner === null && deal !== null;
  const tap = session.asOfNow();
  return openChoices("Fix it", [
    deal !== null && ["Something went wrong", "A renege, forgotten heels, too many points.", "/mishaps"],
    deal !== null && ["Correct a card", "Any card of any deal, on the score sheet.", `/history/${game.id}`],
    ["Settle it", "Who is right about a count?", "/settle"],
    playing && ["Set the scores", "Put the pegs where they should be.", () => setScores(session, game)],
    winner === null && ["Change the dealer", "The crib is someone else’s.", () => changeDealer(session, game)],
    step.kind === "play" && ["End the play", "Go on to the hands, whatever cards are left.", () => tap("end-play")],
    step.kind === "show" && ["Not shown", `${step.name} was thrown in.`, () => tap("unshown", { seat: step.owner })],
    playing && step.kind !== "done" && ["Skip to the next deal", "Leave the rest uncounted.", () => tap("next-deal")],
    playing && ["Redeal", "A misdeal: this deal’s points are withdrawn.", () => redeal(session, deal.dealer)],
  ]);
}

/** @type {(session: Session, game: Game) => Promise<void>} */
export async function changeDealer(session, game) {
  const tap = session.asOfNow();
  const seat = await dialog({ title: "Who deals?", choices: game.players.map((label, value) => ({ label, value })) });
  if (seat !== null) await tap("dealer", { seat }, "The dealer");
}

/** @type {(session: Session, dealer: string) => Promise<void>} */
async function redeal(session, dealer) {
  const tap = session.asOfNow();
  const text = `This deal’s points are withdrawn, and ${dealer} deals again.`;
  if (await confirm("Redeal?", text, "Redeal")) await tap("misdeal", {}, "The redeal");
}

/** @type {(label: string, max: number, value: number) => HTMLLabelElement & {control: HTMLInputElement}} */
function numberField(label, max, value) {
  const input = el("input", { type: "number", inputmode: "numeric", step: 1, required: true, min: 0, max, value });
  return el("label", { class: "field" }, el("bdi", { text: label }), input);
}

/** @type {(session: Session, game: Game) => void} The dialog stays open until the pegs have moved. */
function setScores(session, game) {
  const fields = game.sides.map(({ name, target, score }) => numberField(name, target, score));
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const scores = fields.map(({ control }) => control.valueAsNumber);
    if (await session.tap("scores", { scores }, "The scores")) box.close();
  }
  const button = el("button", { type: "submit", class: "primary big", text: "Move the pegs" });
  const box = openDialog({ title: "Set the scores", body: el("form", { class: "stack", onsubmit }, fields, button) });
}
