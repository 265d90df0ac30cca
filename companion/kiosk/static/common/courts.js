// The jack, queen and king. Each is drawn from the waist up, with the waist's middle at the origin, then turned about it.

import { svg } from "./dom.js";
import { BLACK, RED, pip } from "./suits.js";

const GOLD = "#e5b33f";
const BLUE = "#22467f";
const GREEN = "#1f6349";
const SKIN = "#fbe6c8";
const WHITE = "#fffdf6";
const STEEL = "#d5dde4";

const DRESS = {
  S: { robe: BLUE, trim: RED, hair: "#c9ccd2" },
  H: { robe: RED, trim: BLUE, hair: "#e0a63a" },
  D: { robe: "#c8481c", trim: GREEN, hair: "#8a4a22" },
  C: { robe: GREEN, trim: RED, hair: "#54392a" },
};

const shape = (d, fill) => svg("path", { d, fill });
const line = (d, stroke = BLACK, width = 1.4) => svg("path", { d, fill: "none", stroke, "stroke-width": width });
const dot = (cx, cy, r, fill, stroke) => svg("circle", { cx, cy, r, fill, stroke });
const bothSides = (draw) => [svg("g", {}, draw()), svg("g", { transform: "scale(-1 1)" }, draw())];

function robe({ robe: cloth, trim }) {
  return [
    shape("M-70 0V-22C-66-44-40-52-16-58H16C40-52 66-44 70-22V0Z", cloth),
    shape("M-24-54H24L13 0H-13Z", trim),
    line("M-15-34L0-25 15-34M-13-22L0-13 13-22", GOLD, 2.4),
    bothSides(() => [
      shape("M20-57L36-52 25 0H12Z", GOLD),
      [[26, -44], [23.5, -31], [21, -18]].map(([x, y]) => dot(x, y, 2, trim, "none")),
      line("M48-44Q40-24 42 0M60-35Q53-20 55 0", GOLD, 1.8),
    ]),
  ];
}

function face() {
  return [
    shape("M-9-68H9V-52Q0-46-9-52Z", SKIN),
    shape("M-20-106H20V-86C20-72 10-61 0-61S-20-72-20-86Z", SKIN),
    bothSides(() => [line("M4-95Q10-99 16-95"), shape("M5-89Q10-93.5 15-89 10-86 5-89Z", WHITE), dot(9.5, -89.5, 1.3, BLACK)]),
    line("M-1-90L-3.5-79Q0-77 3-79", BLACK, 1.1),
  ];
}

const lips = (y) => svg("path", { d: `M-6 ${y}q3-3 6-1 3-2 6 1-6 5-12 0Z`, fill: RED, stroke: "none" });
const hand = (x, y) => [svg("rect", { x: x - 7, y: y - 7, width: 14, height: 14, rx: 5, fill: SKIN }), line(`M${x - 7} ${y - 2}h8m-8 4.5h8`, BLACK, 0.9)];

function king(dress) {
  return [
    robe(dress),
    bothSides(() => [shape("M0-46Q26-42 44-50 36-62 14-64H0Z", WHITE), line("M24-55v5M34-55v4", BLACK, 2.4)]),
    bothSides(() => [shape("M18-106C30-100 27-84 32-74 35-64 22-60 17-68Z", dress.hair), line("M23-96Q23-80 27-70", BLACK, 0.9)]),
    face(),
    shape("M-20-84C-21-62-10-48 0-40 10-48 21-62 20-84 16-74 8-76 0-76S-16-74-20-84Z", dress.hair),
    lips(-69),
    bothSides(() => [shape("M0-77C7-79 11-73 17-73 12-67 4-70 0-73Z", dress.hair), line("M10-63Q8-55 4-50", BLACK, 0.9)]),
    shape("M-22-112C-24-138 24-138 22-112Z", dress.trim),
    shape("M-23-110L-30-134-13-120 0-138 13-120 30-134 23-110Z", GOLD),
    shape("M-23-111H23V-102H-23Z", GOLD),
    [-14, 0, 14].map((x) => dot(x, -106.5, 2.4, RED, "none")),
    [[-30, -135], [0, -139], [30, -135]].map(([x, y]) => dot(x, y, 3.2, WHITE)),
    shape("M-59-40V-122L-53-136-47-122V-40Z", STEEL),
    line("M-53-122V-42", BLACK, 0.8),
    shape("M-67-42H-39V-35H-67ZM-56-35H-50V-12H-56Z", GOLD),
    hand(-53, -25),
  ];
}

function queen(dress) {
  const petals = [0, 72, 144, 216, 288].map((angle) =>
    svg("circle", { cy: -7.5, r: 6.5, fill: WHITE, transform: `translate(-52 -88) rotate(${angle})` }),
  );
  return [
    shape("M-20-110C-38-96-28-76-40-52H40C28-76 38-96 20-110Z", dress.hair),
    bothSides(() => line("M25-96C28-82 25-72 32-58", BLACK, 0.9)),
    robe(dress),
    shape("M-21-57Q0-26 21-57L9-60H-9Z", SKIN),
    face(),
    lips(-71),
    bothSides(() => [dot(12, -79, 3.4, "#f2b6a2", "none"), shape("M0-108Q6-99 21-95V-108Z", dress.hair), dot(21, -77, 2.4, WHITE)]),
    [[-12, -54], [-6.5, -50], [0, -48.5], [6.5, -50], [12, -54]].map(([x, y]) => dot(x, y, 2.5, WHITE)),
    shape("M-21-106L-27-126Q-17-116-13-130-6-118 0-135 6-118 13-130 17-116 27-126L21-106Q0-112-21-106Z", GOLD),
    [[-27, -127], [-13, -131], [0, -137], [13, -131], [27, -127]].map(([x, y]) => dot(x, y, 2.8, WHITE)),
    dot(0, -116, 3, dress.trim, "none"),
    line("M-52-80Q-56-52-52-18", GREEN, 2.6),
    shape("M-54-56Q-67-58-66-71-55-68-54-56ZM-54-50Q-42-54-43-66-53-62-54-50Z", "#5b9a58"),
    petals,
    dot(-52, -88, 4.5, GOLD),
    hand(-52, -25),
  ];
}

function jack(dress) {
  return [
    robe(dress),
    bothSides(() => [shape("M18-106C28-100 26-88 30-80 33-68 20-64 16-73Z", dress.hair), line("M23-96Q22-82 26-75", BLACK, 0.9)]),
    face(),
    lips(-70),
    bothSides(() => shape("M0-53L12-60 25-57 15-41Z", WHITE)),
    shape("M4-120C0-138-18-146-38-139-28-134-22-122-6-116Z", WHITE),
    line("M0-119Q-12-136-31-138", BLACK, 0.9),
    shape("M-22-108C-40-116-20-128 4-128 30-128 38-114 22-108Z", dress.robe),
    shape("M-22-110H22V-101H-22Z", GOLD),
    line("M-19-103l4.75-5 4.75 5 4.75-5L0-103l4.75-5 4.75 5 4.75-5L19-103", dress.trim),
    shape("M-55.5-112H-50.5V-8H-55.5Z", GOLD),
    shape("M-53-139Q-41-120-53-104-65-120-53-139Z", STEEL),
    shape("M-61-104H-45L-49-90H-57Z", dress.trim),
    hand(-53, -25),
  ];
}

const FIGURES = { J: jack, Q: queen, K: king };

/** The framed picture of a court card, centred on the origin. */
export function court(rank, suit) {
  const half = (transform) =>
    svg(
      "g",
      { transform },
      svg("g", { stroke: BLACK, "stroke-width": 1.3, "stroke-linejoin": "round", "stroke-linecap": "round" }, FIGURES[rank](DRESS[suit])),
      pip(suit, 52, -112, 29),
    );
  const frame = { x: -70, y: -150, width: 140, height: 300, rx: 5 };
  return [
    svg("rect", { ...frame, fill: "#f6ebcd" }),
    half(null),
    half("rotate(180)"),
    svg("path", { d: "M-70-5H70V5H-70Z", fill: GOLD, stroke: BLACK, "stroke-width": 1.2 }),
    [-56, -40, -24, 24, 40, 56].map((x) => pip("D", x, 0, 7, { fill: DRESS[suit].trim })),
    svg("circle", { r: 13, fill: WHITE, stroke: BLACK, "stroke-width": 1.2 }),
    pip(suit, 0, 0, 16),
    svg("rect", { ...frame, fill: "none", stroke: BLUE, "stroke-width": 1.8 }),
  ];
}
