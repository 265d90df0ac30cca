// The chart of a game: each side's score, deal by deal.

import { svg } from "../common/dom.js";

const DASHES = ["none", "9 4", "2 4"];
const PAD = { left: 36, right: 40, top: 12, bottom: 28 };

export function raceChart({ target, skunk_lines: skunkLines, sides, deals }, width) {
  const height = Math.min(260, width * 0.6);
  const x = (deal) => PAD.left + ((width - PAD.left - PAD.right) * deal) / Math.max(1, deals.length);
  const y = (score) => height - PAD.bottom - ((height - PAD.top - PAD.bottom) * score) / target;
  const label = (text, across, down, kind = "") => svg("text", { class: kind, x: across, y: down, text });
  const moments = deals.flatMap(({ lines }, deal) => lines.map(({ scores }, step) => ({ at: deal + (step + 1) / lines.length, scores })));
  const end = moments.at(-1)?.at ?? 0;

  const level = (score) => [
    svg("path", { class: skunkLines.includes(score) ? "rule skunk" : "rule", d: `M${x(0)} ${y(score)}H${width - PAD.right}` }),
    label(score, PAD.left - 7, y(score) + 4, "level"),
  ];
  const every = Math.ceil((deals.length * 28) / width);
  const column = ({ number }, deal) => [
    svg("path", { class: "rule", d: `M${x(deal + 1)} ${y(0)}V${y(target)}` }),
    deal % every === 0 && label(deal ? number : `Deal ${number}`, x(deal + 0.5), height - 9),
  ];
  const run = (side, lane) => [
    svg("path", {
      class: `run lane-${lane}`,
      "stroke-dasharray": DASHES[lane],
      d: `M${x(0)} ${y(0)}${moments.map(({ at, scores }) => `L${x(at).toFixed(1)} ${y(scores[lane]).toFixed(1)}`).join("")}`,
    }),
    svg("circle", { class: `finish lane-${lane}`, cx: x(end), cy: y(moments.at(-1)?.scores[lane] ?? side.score), r: 5 }),
  ];
  const levels = [0, 30, 60, 90].filter((score) => score < target - 1);
  const summary = `The race over ${deals.length} deals: ${sides.map(({ name, score }) => `${name} reached ${score}`).join(", ")}`;
  return svg(
    "svg",
    { class: "race", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": summary },
    [...levels, target].map(level),
    deals.map(column),
    sides.map(run),
  );
}

/** A short stretch of a side's line, as a key to the chart. */
export function raceKey(lane) {
  const stretch = svg("path", { class: `run lane-${lane}`, "stroke-dasharray": DASHES[lane], d: "M1 5H35" });
  return svg("svg", { class: "race race-key", viewBox: "0 0 36 10", "aria-hidden": true }, stretch);
}
