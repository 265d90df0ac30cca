// The chart of who was winning. It needs chances.css, and lines up with the chart of the scores.

import { svg } from "../common/dom.js";

/**
 * @typedef {{at: number, deal: number, scores: number[], chances: number[]}} Moment
 * @typedef {{at: number, label: string}} Mark
 */

const PAD = { left: 36, right: 40, top: 12, bottom: 28 };
const DEAL_LABEL = 28; // pixels across, at the least
const MARK = 11; // its radius

/** @param {number} chance */
function inPercent(chance) {
  const percent = Math.round(100 * chance);
  return percent < 1 ? "under 1%" : percent > 99 ? "over 99%" : `${percent}%`;
}

/**
 * The line rises as the first side's chance does, and falls as the second's does.
 * @param {Moment[]} series
 * @param {string[]} names Of the two sides
 * @param {number} width
 * @param {Mark[]} marks Numbered points of the game
 */
export function chanceChart(series, names, width, marks = []) {
  const height = Math.min(260, Math.max(190, width * 0.6));
  const deals = Math.max(1, Math.ceil(series[series.length - 1].at));
  /** @param {number} at */
  const x = (at) => PAD.left + ((width - PAD.left - PAD.right) * at) / deals;
  /** @param {number} chance */
  const y = (chance) => height - PAD.bottom - (height - PAD.top - PAD.bottom) * chance;
  /** @type {(text: string, across: number, down: number, kind?: string) => SVGElement} */
  const label = (text, across, down, kind) => svg("text", { class: kind, x: across, y: down, text });

  const points = series.map(({ at, chances }) => `${x(at).toFixed(1)} ${y(chances[0]).toFixed(1)}`);
  const area = `M${x(0)} ${y(0.5)}L${points.join("L")}V${y(0.5)}Z`;
  // Each side's tint is the same area, seen through a window on that side's half.
  const halves = [1, 0.5].map((top, side) => {
    const box = { x: 0, y: y(top), width, height: y(0.5) - y(1) };
    const viewBox = Object.values(box).join(" ");
    return svg("svg", { ...box, viewBox }, svg("path", { class: `ahead side-${side}`, d: area }));
  });
  const levels = [0, 0.25, 0.5, 0.75, 1].map((chance) => [
    svg("path", { class: chance === 0.5 ? "grid even" : "grid", d: `M${x(0)} ${y(chance)}H${x(deals)}` }),
    label(String(100 * Math.max(chance, 1 - chance)), PAD.left - 7, y(chance) + 4, "level"),
  ]);
  const every = Math.ceil((deals * DEAL_LABEL) / width);
  const columns = Array.from({ length: deals }, (_, place) => {
    const number = series.find(({ at }) => at > place && at <= place + 1)?.deal;
    return [
      svg("path", { class: "grid", d: `M${x(place + 1)} ${y(0)}V${y(1)}` }),
      number && place % every === 0
        ? label(place ? String(number) : `Deal ${number}`, x(place + 0.5), height - 9)
        : null,
    ];
  });
  let lastMark = -Infinity;
  const marked = [...marks]
    .sort((first, second) => first.at - second.at)
    .map((mark) => {
      const [cx, cy] = [Math.max(x(mark.at), lastMark + 2 * MARK), y(momentAt(series, mark.at).chances[0])];
      lastMark = cx;
      return svg("g", { class: "mark" }, svg("circle", { cx, cy, r: MARK }), label(mark.label, cx, cy + 5));
    });
  return svg(
    "svg",
    { class: "chances", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": summary(series, names) },
    halves,
    levels,
    columns,
    svg("path", { class: "line", d: `M${points.join("L")}` }),
    label(names[0], PAD.left + 8, y(1) + 20, "name"),
    label(names[1], PAD.left + 8, y(0) - 9, "name"),
    marked,
  );
}

/** @type {(series: Moment[], when: number) => Moment} */
const momentAt = (series, when) => series.filter(({ at }) => at <= when + 1e-9).pop() ?? series[0];

/** @type {(series: Moment[], names: string[]) => string} */
function summary(series, names) {
  const before = series.filter(({ at, chances }) => Number.isInteger(at) && chances[0] % 1 !== 0);
  return `${names[0]}'s chance of winning, deal by deal: ${before.map(({ chances }) => inPercent(chances[0])).join(", ")}`;
}
