// Each side's name and score, whose crib it is, and the same on the board.

import { el } from "../common/dom.js";
import { pegMark } from "./lines.js";
import { shorten } from "./names.js";

/** @typedef {import("./views.js").Game} Game */

/** @type {(game: Game, chances: string[] | null) => HTMLElement[]} */
export function scoreCards(game, chances) {
  const { step } = game;
  const up = "seat" in step && !(step.kind === "play" && step.by_hand) ? step.seat : null;
  return game.sides.map((side, place) => {
    const [flag, kind] = flagOf(game, place);
    const isUp = up !== null && side.seats.includes(up);
    return el(
      "div",
      {
        class: `side paper lane-${place} ${isUp ? "up" : ""} ${side.seats.length > 1 ? "partners" : ""}`,
        role: "group",
        "aria-label": side.name,
      },
      el("h2", { title: side.name }, pegMark(place), el("bdi", { text: shorten(side.name, game.players) })),
      flag && el("p", { class: `flag ${kind}`, text: shorten(flag, game.players) }),
      el(
        "p",
        { class: "notes" },
        notesOn(game, side),
        chances && el("span", { class: "chance", text: `${chances[place]} to win` }),
      ),
      el("p", { class: "numeral score", text: side.score }),
    );
  });
}

/** @type {(game: Game, place: number) => string[]} */
function flagOf({ sides, winner, deal }, place) {
  const { skunk, seats } = sides[place];
  if (winner === place) return ["Winner", "won"];
  if (skunk) return [skunk > 1 ? "Double skunk" : "Skunked", "skunked"];
  if (winner !== null || !deal || !seats.includes(deal.dealer_seat)) return [];
  return [seats.length > 1 ? `Crib: ${deal.dealer}` : "Crib", "crib"];
}

/** @type {(game: Game, side: import("./views.js").LiveSide) => HTMLElement | false} */
function notesOn({ rules, sides }, { needs, target, match_points: points }) {
  if (needs) return el("b", { class: "needs", text: `Needs ${needs}` });
  if (rules.captain !== null)
    return el("span", { text: target < rules.target ? `Captain, to ${target}` : `To ${target}` });
  const goal = rules.match_to ? ` of ${rules.match_to}` : "";
  const text = `${points}${goal} match ${points === 1 && !goal ? "point" : "points"}`;
  return Boolean(goal || sides.some((side) => side.match_points)) && el("span", { class: "match-points", text });
}

/**
 * What the board shows of a view: the game, or the empty board that waits for one.
 * @param {import("./views.js").View} view
 * @returns {import("../board/board.js").BoardState}
 */
export function boardState({ game, start }) {
  const { sides, rules, players } = game ?? start;
  const lanes = sides.map((side) => ({
    name: game ? shorten(side.name, players) : "",
    front: side.score,
    back: side.back,
    matchPoints: game ? side.match_points : 0,
    target: side.target,
    skunkLines: side.skunk_lines,
  }));
  return { target: rules.target, matchTo: rules.match_to, lanes };
}
