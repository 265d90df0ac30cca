// One player's own pegging buttons, for the phone at their elbow.

import { byId, el, fill, icon } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { possibleTotals } from "../common/variants.js";
import { stayAwake } from "../common/wake.js";
import { signed } from "./lines.js";
import { numberPad } from "./numbers.js";
import { openSession } from "./session.js";
import { pegMark, sidePanel } from "./sides.js";

const QUICK = [1, 2, 3, 4, 5, 6, 7, 8];
const session = openSession(({ game }) => fill(byId("buttons"), game ? screen(game) : waiting()));
stayAwake();

const button = (text, onclick, kind) => el("button", { class: kind, text, onclick, dataset: { key: text } });

function sit(name) {
  remember("my-name", name);
  session.redraw();
}

function waiting() {
  return [el("p", { class: "prompt", text: "Waiting for a game to start." }), el("a", { class: "button", href: "/game", text: "Start one" })];
}

function screen(game) {
  const seat = game.players.indexOf(recall("my-name", ""));
  if (seat < 0) return [el("h2", { text: "Whose buttons are these?" }), game.players.map((name) => button(name, () => sit(name), "big"))];
  const place = game.sides.findIndex((side) => side.seats.includes(seat));
  const last = game.lines[0];
  const rival = (side, other) => other !== place && el("p", { class: "rival" }, pegMark(other), el("bdi", { text: side.name }), el("b", { text: side.score }));
  return [
    sidePanel(game, place, { session, seat, quick: QUICK }),
    el("div", { class: "well stack" }, game.sides.map(rival), last && el("p", { class: "muted", text: `${last.name} ${signed(last.points)}: ${last.words}` })),
    el("p", { class: "prompt", role: "status", text: game.step.prompt }),
    ownMove(game, seat),
    el(
      "div",
      { class: "row" },
      el("button", { class: "quiet", disabled: !game.can_undo, dataset: { key: "undo" }, onclick: () => session.tap("undo") }, icon("undo"), "Undo"),
      game.deal && game.winner === null && button("Next deal", () => session.tap("next-deal", { deal: game.deal.id }), game.step.kind === "done" ? "primary" : "quiet"),
      button("Someone else", () => sit(""), "quiet"),
    ),
  ];
}

/** What only this player is being asked for. */
function ownMove({ step, deal, variant }, seat) {
  if (step.kind === "play" && !step.can_go && deal.plays.length === 0) return button("Count the hands", () => session.tap("end-play"));
  if (step.seat !== seat) return null;
  if (step.kind === "play") return step.can_go && button("Go", () => session.tap("go", { seat }), "primary big");
  if (step.kind === "call") return button("Nothing to call", () => session.tap("muggins", { seat, points: 0 }), "primary");
  if (!["show", "claim"].includes(step.kind)) return null;
  return numberPad(possibleTotals(variant, step.part === "crib"), (points) => session.tap("peg", { seat, points, part: step.part }));
}
