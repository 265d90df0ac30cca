// The face and back of a card, on 250 by 350 units. Ranks are strokes, not text, so they look the same on every device.

import { court } from "./courts.js";
import { svg } from "./dom.js";
import { inkOf, pip } from "./suits.js";

const STOCK = "#fffdf6";
const BACK = "#8f1a22";

const RANK_STROKES = {
  A: "M5 50L18 1 31 50M9 35H27M0 50H11M25 50H36",
  2: "M4 13C4-4 33-4 32 14 31 27 5 32 4 50H32V43",
  3: "M5 7V0H31L15 20C38 15 38 51 17 51 10 51 5 48 3 43",
  4: "M26 50V0L2 35H35M19 50H33",
  5: "M30 0H8L5 24C16 13 33 18 33 34 33 54 8 55 3 43",
  6: "M28 2C13-4 3 9 3 32 3 57 33 56 33 34 33 16 6 15 3 34",
  7: "M4 8V0H32C22 16 15 32 15 50",
  8: "M18 23C0 22 1 0 18 0S36 22 18 23C-3 24-2 51 18 51S39 24 18 23Z",
  9: "M8 48C23 54 33 41 33 18 33-7 3-6 3 16 3 34 30 35 33 16",
  T: "M-1 5L4 0V50M27 0C19 0 16 8 16 25S19 50 27 50 38 42 38 25 35 0 27 0Z",
  J: "M16 0H34M25 0V37C25 55 3 55 3 39",
  Q: "M18 0C7 0 3 8 3 25S7 50 18 50 33 42 33 25 29 0 18 0ZM17 37C24 39 26 54 37 54",
  K: "M7 0V50M1 0H13M1 50H13M30 0L7 29M16 20L30 50M25 0H36M24 50H36",
};

// Pips as [column, row]: columns from -1 to 1 and rows from -1 (top) to 1.
const pairs = (...rows) => rows.flatMap((row) => [[-1, row], [1, row]]);
const middle = (...rows) => rows.map((row) => [0, row]);
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

function index(rank, suit, transform) {
  const strokes = svg("path", {
    d: RANK_STROKES[rank],
    transform: "translate(-113 -155) scale(.94)",
    fill: "none",
    stroke: inkOf(suit),
    "stroke-width": 8,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  return svg("g", { transform }, strokes, pip(suit, -96, -77, 38));
}

function ace(suit) {
  const ring = (r, more) => svg("circle", { r, fill: "none", stroke: "#c9a24d", ...more });
  return [
    ring(72, { "stroke-width": 1.5 }),
    ring(65, { "stroke-width": 3.5, "stroke-linecap": "round", "stroke-dasharray": "0 10.21" }),
    pip(suit, 0, suit === "H" ? 5 : -2, 90),
  ];
}

function centre(rank, suit) {
  if (rank === "A") return ace(suit);
  if (!(rank in PIPS)) return court(rank, suit);
  return PIPS[rank].map(([column, row]) => pip(suit, column * 41, row * 108, 49, { turned: row > 0 }));
}

function sheet(...children) {
  return svg(
    "svg",
    { viewBox: "0 0 250 350", width: 250, height: 350, "aria-hidden": true },
    svg("rect", { x: 0.75, y: 0.75, width: 248.5, height: 348.5, rx: 16, fill: STOCK, stroke: "#cfc5aa", "stroke-width": 1.5 }),
    svg("g", { transform: "translate(125 175)" }, children),
  );
}

/** A card whose suit is not known: one large rank, in neither red nor black, and no pip. */
function bareRank(rank) {
  const ink = { fill: "none", stroke: "#14523a", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return sheet(
    svg("rect", { x: -105, y: -155, width: 210, height: 310, rx: 8, ...ink, stroke: "#c9a24d", "stroke-width": 3 }),
    svg("path", { d: RANK_STROKES[rank], transform: "scale(3.6) translate(-18 -25)", ...ink, "stroke-width": 6.5 }),
  );
}

export function drawFace(rank, suit) {
  if (!suit) return bareRank(rank);
  return sheet(centre(rank, suit), index(rank, suit, null), index(rank, suit, "rotate(180)"));
}

export function drawBack() {
  let lattice = "";
  for (let y = -132; y <= 132; y += 24) {
    for (let x = -84; x <= 84; x += 24) lattice += `M${x} ${y - 12}l12 12-12 12-12-12ZM${x} ${y - 2}l2 2-2 2-2-2Z`;
  }
  const gilt = { stroke: "#ecd49a", "stroke-width": 2 };
  return sheet(
    svg("rect", { x: -111, y: -161, width: 222, height: 322, rx: 8, fill: BACK }),
    svg("rect", { x: -102, y: -152, width: 204, height: 304, rx: 4, fill: "none", ...gilt }),
    svg("path", { d: lattice, fill: "none", ...gilt, "stroke-width": 1.1, opacity: 0.75 }),
    svg("circle", { r: 56, fill: BACK, ...gilt }),
    svg("circle", { r: 48, fill: "#ecd49a" }),
    [["S", 0, -25], ["H", 25, 0], ["C", 0, 25], ["D", -25, 0]].map(([suit, x, y]) => pip(suit, x, y, 27, { fill: BACK })),
  );
}
