// A peg, which stays the same element all game and hops from hole to hole.

import { svg } from "../common/dom.js";

// Each lane's head has its own shape, so that colour is never the only sign.
const HEADS = [
  "M-9 -17a9 9 0 1 0 18 0a9 9 0 1 0 -18 0",
  "M-5.5 -25.5h11q3 0 3 3v11q0 3 -3 3h-11q-3 0 -3 -3v-11q0 -3 3 -3",
  "M-1.6 -27q1.6 -2.2 3.2 0l8 15.5q1.2 3 -2 3h-15.2q-3.2 0 -2 -3z",
];
const HOP = { shortest: 380, perHole: 28, longest: 1100, height: 20 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const standAt = ({ x, y }, lift = 0) => `translate(${x.toFixed(1)}px, ${(y - lift).toFixed(1)}px)`;

/** `placeOf(hole)` gives a hole's place, and `shine` is the fill that rounds the head. */
export function createPeg({ lane, kind, placeOf, shine }) {
  const element = svg(
    "g",
    { class: `peg ${kind} lane-${lane}` },
    svg(
      "g",
      { class: "peg-body" },
      svg("path", { class: "peg-shadow", d: "M-2 2L9 -4C8 -15 27 -15 25 -6C24 0 16 1 12 -1L2 4z" }),
      svg("path", { class: "peg-shaft", d: "M-4.4 -12h8.8l-1.2 13q-3.2 2.4 -6.4 0z" }),
      svg("path", { class: "peg-head", d: HEADS[lane] }),
      svg("path", { d: HEADS[lane], fill: shine }),
    ),
  );
  const peg = { element, hole: null, moveTo };

  function moveTo(hole) {
    const from = peg.hole;
    if (hole === from) return;
    peg.hole = hole;
    element.dataset.hole = hole;
    element.style.transform = standAt(placeOf(hole));
    if (from === null || stillness.matches) return;
    const holes = Math.abs(hole - from);
    const frames = Array.from({ length: 2 * holes + 1 }, (_, half) => {
      const [before, after] = [Math.floor, Math.ceil].map((round) => placeOf(from + Math.sign(hole - from) * round(half / 2)));
      const between = { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 };
      return { transform: standAt(between, HOP.height * Math.sin((Math.PI * half) / (2 * holes))) };
    });
    element.animate(frames, { duration: Math.min(HOP.longest, HOP.shortest + HOP.perHole * holes), easing: "ease-in-out" });
  }

  return peg;
}
