// The "Fix it" menu.

import { confirm, dialog, openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { get, post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { numberField } from "./numbers.js";

const FOULS = {
  renege: "A renege: 2 for each card that fitted",
  "pegging too many": "Pegging too many: the offender goes back as well",
  "": "Something else",
};

export async function fixIt(session, { onNewGame }) {
  const game = session.view.game;
  const camera = await get("/_/camera").catch(() => null);
  const playing = game.winner === null && game.deal;
  const items = [
    game.winner === null && ["Change the dealer", "The crib is someone else’s.", () => changeDealer(session, game)],
    playing && ["Redeal", "A misdeal: this deal’s points are withdrawn.", () => redeal(session, game)],
    playing && ["Set the scores", "Put the pegs where they should be.", () => setScores(session, game)],
    playing && ["Give a penalty", "For a renege, or for pegging too many.", () => givePenalty(session, game)],
    game.deal && ["Correct a card", "Any card of any deal, on the score sheet.", () => location.assign(`/history/${game.id}`)],
    camera && [camera.paused ? "Resume the camera" : "Pause the camera", "It scores nothing while it is paused.", () => pauseCamera(!camera.paused)],
    ["New game", "This one stays in the history.", onNewGame],
    ["Put the game aside", "Clear the table. You can resume it from the history.", () => session.tap("aside")],
  ].filter(Boolean);
  const button = ([label, help, run]) => el("button", { class: "choice", onclick: () => box.close(run) }, el("b", { text: label }), el("span", { text: help }));
  const box = openDialog({ title: "Fix it", body: el("div", { class: "fix-menu" }, items.map(button)) });
  await (await box.closed)?.();
}

export async function changeDealer(session, game) {
  const seat = await dialog({ title: "Who deals?", choices: game.players.map((label, value) => ({ label, value })) });
  if (seat !== null) await session.tap("dealer", { seat });
}

async function redeal(session, game) {
  const text = `This deal’s points are withdrawn, and ${game.players[game.deal.dealer]} deals again.`;
  if (await confirm("Redeal?", text, "Redeal")) await session.tap("misdeal");
}

async function pauseCamera(paused) {
  const done = await attempt(post("/_/camera/pause", { paused }).then(() => true));
  if (done) toast(paused ? "The camera is paused." : "The camera is watching again.");
}

/** A dialog that stays open until `submit()` has gone through. */
function formDialog(title, fields, label, submit) {
  const onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    if (await submit()) box.close();
    button.disabled = false;
  };
  const button = el("button", { type: "submit", class: "primary", text: label });
  const box = openDialog({ title, body: el("form", { class: "stack", onsubmit }, fields, button) });
  return box.closed;
}

function setScores(session, game) {
  const fields = game.sides.map((side) => numberField(side.name, { min: 0, max: game.rules.target, value: side.score }));
  const submit = () => session.tap("scores", { scores: fields.map((field) => field.control.valueAsNumber) });
  return formDialog("Set the scores", fields, "Move the pegs", submit);
}

function givePenalty(session, game) {
  const select = (label, choices, chosen) =>
    el("label", { class: "field" }, label, el("select", null, choices.map(([value, text]) => el("option", { value: String(value), text, selected: value === chosen }))));
  const sides = game.sides.map((side) => [side.seats[0], side.name]);
  const foul = select("The foul", Object.entries(FOULS));
  const offender = select("Committed by", sides, 0);
  const taker = select("Points go to", sides, 1);
  const points = numberField("Points", { min: 1, max: 121, value: 2 });
  offender.control.addEventListener("change", () => (taker.control.selectedIndex = (offender.control.selectedIndex + 1) % sides.length));

  function submit() {
    const [reason, from, seat] = [foul.control.value, Number(offender.control.value), Number(taker.control.value)];
    if (from === seat) return toast("The points go to an opponent of whoever fouled.", { kind: "error" });
    const takenFrom = reason === "pegging too many" ? from : null;
    return session.tap("adjust", { seat, points: points.control.valueAsNumber, reason, penalty: true, taken_from: takenFrom });
  }

  return formDialog("Give a penalty", [foul, offender, taker, points], "Give the penalty", submit);
}
