// Fix it: the ways to put a game right.

import { confirm, dialog, openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { dropDown } from "../common/fields.js";
import { toast } from "../common/toast.js";
import { openChoices } from "./choices.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./views.js").Game} Game
 */

const OVER_PEGGING = "pegging too many";
const FOULS = [
  { label: "A renege: 2 for each card that fitted", value: "renege" },
  { label: "Pegging too many: the offender goes back as well", value: OVER_PEGGING },
  { label: "Something else", value: "" },
];

/** @type {(session: Session, game: Game) => Promise<void>} */
export function openFixes(session, game) {
  const { step, deal, winner } = game;
  const playing = winner === null && deal !== null;
  const tap = session.asOfNow();
  return openChoices("Fix it", [
    deal !== null && ["Correct a card", "Any card of any deal, on the score sheet.", `/history/${game.id}`],
    ["Settle it", "Who is right about a count?", "/settle"],
    playing && ["Set the scores", "Put the pegs where they should be.", () => setScores(session, game)],
    winner === null && ["Change the dealer", "The crib is someone else’s.", () => changeDealer(session, game)],
    step.kind === "play" && ["End the play", "Go on to the hands, whatever cards are left.", () => tap("end-play")],
    step.kind === "show" && ["Not shown", `${step.name} was thrown in.`, () => tap("unshown", { seat: step.owner })],
    playing && step.kind !== "done" && ["Skip to the next deal", "Leave the rest uncounted.", () => tap("next-deal")],
    playing && ["Redeal", "A misdeal: this deal’s points are withdrawn.", () => redeal(session, deal.dealer)],
    playing && ["Give a penalty", "For a renege, or for pegging too many.", () => givePenalty(session, game)],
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

/** @type {(label: string, least: number, most: number, value: number) => HTMLLabelElement & {control: HTMLInputElement}} */
function numberField(label, min, max, value) {
  const input = el("input", { type: "number", inputmode: "numeric", step: 1, required: true, min, max, value });
  return el("label", { class: "field" }, el("bdi", { text: label }), input);
}

/**
 * A dialog that stays open until `submit()` has gone through.
 * @type {(title: string, fields: HTMLElement[], label: string, submit: () => unknown) => Promise<void>}
 */
function formDialog(title, fields, label, submit) {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await submit()) box.close();
  };
  const button = el("button", { type: "submit", class: "primary big", text: label });
  const box = openDialog({ title, body: el("form", { class: "stack", onsubmit }, fields, button) });
  return box.closed;
}

/** @type {(session: Session, game: Game) => Promise<void>} */
function setScores(session, game) {
  const fields = game.sides.map(({ name, target, score }) => numberField(name, 0, target, score));
  const submit = () =>
    session.tap("scores", { scores: fields.map(({ control }) => control.valueAsNumber) }, "The scores");
  return formDialog("Set the scores", fields, "Move the pegs", submit);
}

/** @type {(session: Session, game: Game) => Promise<void>} */
function givePenalty(session, game) {
  const tap = session.asOfNow();
  const sides = game.sides.map(({ name, seats }) => ({ label: name, value: seats[0] }));
  const chosen = { reason: FOULS[0].value, offender: sides[0].value, taker: sides[1].value };
  /** @type {(name: keyof typeof chosen, label: string, choices: {label: string, value: unknown}[]) => HTMLElement} */
  const list = (name, label, choices) =>
    dropDown(label, choices, chosen[name], (value) => Object.assign(chosen, { [name]: value }));
  const points = numberField("Points", 1, game.rules.target, 2);
  function submit() {
    const { reason, offender } = chosen;
    const seat = sides.length > 2 ? chosen.taker : sides.find(({ value }) => value !== offender)?.value;
    if (seat === offender) return toast("The points go to an opponent of whoever fouled.", { kind: "error" });
    const from = reason === OVER_PEGGING ? offender : null;
    return tap(
      "adjust",
      { seat, points: points.control.valueAsNumber, reason, penalty: true, taken_from: from },
      "The penalty",
    );
  }
  const taker = sides.length > 2 ? [list("taker", "Points go to", sides)] : [];
  const fields = [list("reason", "The foul", FOULS), list("offender", "Committed by", sides), ...taker, points];
  return formDialog("Give a penalty", fields, "Give the penalty", submit);
}
