// Each side's name, score and pegging buttons.

import { el } from "../common/dom.js";
import { askPoints } from "./numbers.js";

export const pegMark = (side) => el("span", { class: `peg-mark lane-${side}`, "aria-hidden": true });

/** With a `session`, the panel has buttons, which peg for `seat`. */
export function sidePanel(game, place, { session = null, seat = game.sides[place].seats[0], quick = [1, 2, 3, 4, 5, 6] } = {}) {
  const side = game.sides[place];
  const isUp = side.seats.includes(game.step.seat) && (game.phase !== "play" || game.step.turn_known);
  const canPeg = session && !["cut", "over"].includes(game.phase);
  return el(
    "div",
    { class: `side paper lane-${place} ${isUp ? "up" : ""}`, role: "group", "aria-label": side.name },
    el(
      "div",
      { class: "side-head" },
      el("h2", null, pegMark(place), el("bdi", { text: side.name })),
      el("p", { class: "badges" }, badges(game, place, isUp).map(([text, kind]) => el("span", { class: `badge ${kind}`, text }))),
      el("p", { class: "numeral score", text: side.score }),
    ),
    canPeg && pegButtons(session, game, side, seat, quick),
  );
}

function badges(game, place, isUp) {
  const side = game.sides[place];
  const whose = (seat, what) => (side.seats.length > 1 ? `${game.players[seat]}’s ${what}` : what);
  const goal = game.rules.match_to ? ` of ${game.rules.match_to}` : "";
  const inMatch = goal || game.sides.some((each) => each.match_points);
  return [
    game.winner === place && ["Winner", "won"],
    side.skunk > 0 && [side.skunk > 1 ? "Double skunked" : "Skunked", "skunked"],
    game.winner === null && side.seats.includes(game.deal?.dealer) && [whose(game.deal.dealer, "crib"), "crib"],
    isUp && [whose(game.step.seat, "turn"), "turn"],
    inMatch && [`Match ${side.match_points}${goal}`, "plain"],
  ].filter(Boolean);
}

function pegButtons(session, game, side, seat, quick) {
  const peg = (points) => points && session.tap("peg", { seat, points });
  const muggins = (points) => points && session.tap("muggins", { seat, points });
  const button = (text, onclick, kind) => el("button", { class: kind, text, onclick, dataset: { key: `${seat}-${text}` } });
  return el(
    "div",
    { class: "peg-buttons" },
    quick.map((points) => button(`+${points}`, () => peg(points), "quick")),
    button("More", async () => peg(await askPoints(`Points for ${side.name}`, game.variant)), "more"),
    game.rules.muggins && button("Muggins!", async () => muggins(await askPoints("How many were missed?", game.variant)), "muggins"),
    el("p", { class: "pegs-for muted", text: side.pegs_for }),
  );
}
