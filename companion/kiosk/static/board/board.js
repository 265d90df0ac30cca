// A cribbage board. It shows the state that it is given, and never scores.

import { el, fill, svg } from "../common/dom.js";
import { layCourse } from "./course.js";
import { drawFace } from "./face.js";
import { createPeg } from "./peg.js";
import { gradient } from "./timber.js";

const MATCH_HOLES = { usual: 7, most: 15 };
const narrowScreen = matchMedia("(max-width: 40rem)");
let boards = 0;

/**
 * Draw a board in `host`. Then call `update({target, skunkLines, matchTo, lanes: [{name, front, back, matchPoints}]})`,
 * where `front` is a side's score and `back` its score before the last points.
 */
export function createBoard(host) {
  const id = `board-${++boards}`;
  const element = el("div", { class: "board", role: "img" });
  let state = null;
  let built = null;
  let pegs = [];

  function update(next) {
    state = next;
    const { target, skunkLines, matchTo = null, lanes } = state;
    const matchPoints = lanes.map((lane) => lane.matchPoints ?? 0);
    const matchHoles = Math.min(MATCH_HOLES.most, Math.max(matchTo ?? MATCH_HOLES.usual, ...matchPoints));
    const plan = { target, skunkLines, matchHoles, names: lanes.map((lane) => lane.name), narrow: narrowScreen.matches };
    if (JSON.stringify(plan) !== built) build(plan);
    lanes.forEach((lane, place) => {
      leapfrog(pegs[place].pair, lane);
      pegs[place].match.moveTo(Math.min(matchPoints[place], matchHoles));
    });
    element.setAttribute("aria-label", `The board: ${lanes.map((lane) => `${lane.name} on ${lane.front}`).join(", ")}`);
  }

  function build(plan) {
    built = JSON.stringify(plan);
    const face = drawFace({ ...plan, course: layCourse(plan.target, plan.narrow), id });
    const shine = `url(#${id}-shine)`;
    pegs = plan.names.map((_, lane) => ({
      pair: [0, 1].map(() => createPeg({ lane, kind: "track", shine, placeOf: (hole) => face.place(lane, hole) })),
      match: createPeg({ lane, kind: "match", shine, placeOf: (points) => face.match(lane, points) }),
    }));
    const light = [[0, "#fff", 0.9], [0.28, "#fff", 0.12], [0.6, "#000", 0], [1, "#000", 0.45]];
    // The pegs have a layer of their own, so that a hop does not redraw the grain.
    const layer = svg(
      "svg",
      { class: "board-pegs", viewBox: face.viewBox, "aria-hidden": true },
      svg("defs", null, gradient("radial", `${id}-shine`, { cx: 0.36, cy: 0.3, r: 0.78 }, light)),
      pegs.map(({ pair, match }) => [...pair, match].map((peg) => peg.element)),
    );
    fill(element, face.picture, layer);
  }

  narrowScreen.addEventListener("change", () => state && update(state));
  host.append(element);
  return { update };
}

/** Whichever peg is in a right hole stays there, so that the back one jumps over the front one. */
function leapfrog(pair, { front, back = 0 }) {
  const behind = Math.min(back, front - 1);
  const [rear, lead] = pair[1].hole === behind || pair[0].hole === front ? [pair[1], pair[0]] : pair;
  rear.moveTo(behind);
  lead.moveTo(front);
  rear.element.classList.remove("front");
  lead.element.classList.add("front");
}
