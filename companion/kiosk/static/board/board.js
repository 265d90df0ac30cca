// A cribbage board. It shows the state that it is given, and never scores.

import { el, fill, svg } from "../common/dom.js";
import { onResize } from "../common/resize.js";
import { layCourse } from "./course.js";
import { drawFace } from "./face.js";
import { createPeg } from "./peg.js";
import { gradient } from "./timber.js";

/**
 * @typedef {object} Lane
 * @property {string} name
 * @property {number} front The side's score
 * @property {number} [back] Its score before the last points
 * @property {number} [matchPoints]
 * @property {number} [target] Its own finishing line, where that is not the board's
 * @property {number[]} [skunkLines]
 *
 * @typedef {{target: number, skunkLines?: number[], matchTo?: number | null, lanes: Lane[]}} BoardState
 * @typedef {{element: SVGElement, hole: number | null, moveTo: (hole: number) => void}} Peg
 */

const MATCH_HOLES = { usual: 7, most: 15 };
const SMALL = 640; // pixels across, below which the numbers are fewer and larger
const SQUAT = 2.2; // a place wider than this for its height takes the three long streets
const TOO_LOW = 70; // pixels, for a board to be read at all
const LIGHT = [
  [0, "#fff", 0.9],
  [0.28, "#fff", 0.12],
  [0.6, "#000", 0],
  [1, "#000", 0.45],
];
let boards = 0;

/**
 * Draw a board in `host`, and then call `update` on the result. One that `fillsHost` takes the shape that fits it best.
 * @param {HTMLElement} host
 */
export function createBoard(host, { fillsHost = false } = {}) {
  const id = `board-${++boards}`;
  const element = el("div", { class: fillsHost ? "board filling" : "board", role: "img" });
  /** @type {BoardState | null} */
  let state = null;
  let built = "";
  /** @type {{pair: Peg[], match: Peg | null}[]} */
  let pegs = [];

  /** @param {BoardState} next */
  function update(next) {
    state = next;
    const { target, skunkLines = [], lanes } = state;
    const { clientWidth: width, clientHeight: height } = host;
    const plan = {
      target,
      lanes: lanes.map((lane) => ({
        name: lane.name,
        target: lane.target ?? target,
        skunkLines: lane.skunkLines ?? skunkLines,
      })),
      matchHoles: matchHoles(state, fillsHost),
      small: width < SMALL,
      winding: fillsHost ? width < SQUAT * height : width < SMALL,
    };
    element.hidden = fillsHost && height < TOO_LOW;
    if (JSON.stringify(plan) !== built) build(plan);
    lanes.forEach((lane, place) => {
      leapfrog(pegs[place].pair, lane);
      pegs[place].match?.moveTo(Math.min(lane.matchPoints ?? 0, plan.matchHoles));
    });
    element.setAttribute("aria-label", `The board: ${lanes.map((lane) => `${lane.name} on ${lane.front}`).join(", ")}`);
  }

  /** @param {{target: number, lanes: object[], matchHoles: number, small: boolean, winding: boolean}} plan */
  function build(plan) {
    built = JSON.stringify(plan);
    const face = drawFace({ ...plan, course: layCourse(plan.target, plan.winding), id });
    /** @type {(lane: number, kind: string, placeIn: Function) => Peg} */
    const peg = (lane, kind, placeIn) =>
      createPeg({ lane, kind, shine: `url(#${id}-shine)`, placeOf: placeIn.bind(null, lane) });
    pegs = plan.lanes.map((_, lane) => ({
      pair: [peg(lane, "track", face.place), peg(lane, "track", face.place)],
      match: plan.matchHoles ? peg(lane, "match", face.match) : null,
    }));
    // The pegs have a layer of their own, so that a hop does not redraw the grain.
    const layer = svg(
      "svg",
      { class: "board-pegs", viewBox: face.viewBox, "aria-hidden": true },
      svg("defs", null, gradient("radial", `${id}-shine`, { cx: 0.36, cy: 0.3, r: 0.78 }, LIGHT)),
      pegs.map(({ pair, match }) => [...pair, match].map((each) => each?.element)),
    );
    fill(element, face.picture, layer);
  }

  onResize(host, () => state && update(state));
  host.append(element);
  return { update };
}

/** @type {(state: BoardState, onlyIfUsed: boolean) => number} None, for a match that has outgrown the board. */
function matchHoles({ matchTo, lanes }, onlyIfUsed) {
  const needed = Math.max(matchTo ?? 0, ...lanes.map((lane) => lane.matchPoints ?? 0));
  if (needed > MATCH_HOLES.most || (onlyIfUsed && !needed)) return 0;
  return matchTo ? needed : Math.max(needed, MATCH_HOLES.usual);
}

/** @type {(pair: Peg[], lane: Lane) => void} A peg that is in a right hole stays, so the back one jumps the front. */
function leapfrog(pair, { front, back = 0 }) {
  const behind = Math.min(back, front - 1);
  const [rear, lead] = pair[1].hole === behind || pair[0].hole === front ? [pair[1], pair[0]] : pair;
  rear.moveTo(behind);
  lead.moveTo(front);
  rear.element.classList.remove("front");
  lead.element.classList.add("front");
}
