// The four suit signs, each about 100 units across and centred on the origin.

import { svg } from "./dom.js";

export const RED = "#b3181f";
export const BLACK = "#1a1a20";

const SHAPES = {
  S: "M0-50C8-34 46-10 46 14 46 28 36 36 25 36 16 36 8 31 4 23 5 35 9 44 17 50H-17C-9 44-5 35-4 23-8 31-16 36-25 36-36 36-46 28-46 14-46-10-8-34 0-50Z",
  H: "M0 48C-8 32-48 4-48-22-48-40-35-48-24-48-12-48-3-40 0-28 3-40 12-48 24-48 35-48 48-40 48-22 48 4 8 32 0 48Z",
  D: "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z",
  C: "M-11-6A23 23 0 1 1 11-6L9-2A23 23 0 1 1 4 19C5 34 9 44 17 50H-17C-9 44-5 34-4 19A23 23 0 1 1-9-2Z",
};

export const isRed = (suit) => suit === "H" || suit === "D";
export const inkOf = (suit) => (isRed(suit) ? RED : BLACK);

export function pip(suit, x, y, size, { turned = false, fill = inkOf(suit) } = {}) {
  const transform = `translate(${x} ${y}) scale(${size / 100})${turned ? " rotate(180)" : ""}`;
  return svg("path", { d: SHAPES[suit], fill, transform });
}

/** A suit sign to stand in a line of text. Drawn, since phones turn the characters into emoji. */
export function suitSign(suit) {
  return svg("svg", { viewBox: "-52 -52 104 104", "aria-hidden": true }, pip(suit, 0, 0, 100));
}
