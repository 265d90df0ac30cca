// The head of a score sheet: the result, and charts of each side's score and chance of winning, deal by deal.

import { el, fill, svg } from "../common/dom.js";
import { post } from "../common/net.js";
import { chanceChart } from "../learn/chances.js";
import { endingFields } from "./ending.js";
import { askForm } from "./form.js";
import { sayDay } from "./words.js";

const DASHES = ["none", "9 4", "2 4"];
const PAD = { left: 36, right: 40, top: 12, bottom: 28 };

export function drawRace(host, game) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const width = (host.clientWidth * 16) / rem - 40;
  const side = ({ name, score }, lane) => el("span", { class: "game-side" }, raceKey(lane), el("bdi", { text: name }), el("span", { class: "figure", text: score }));
  fill(
    host,
    el("h2", { class: "game-sides" }, game.sides.map(side)),
    el("p", { class: "muted", text: `${sayDay(game.day)} · ${game.kind} · ${game.verdict || "Unfinished."}` }),
    game.is_result
      ? el("p", { class: "row" }, "Only the result of this game was entered.", el("button", { text: "Change the result", onclick: () => changeResult(game) }))
      : [raceChart(game, width), chances(game, width)],
  );
}

function chances({ id, chances: series, no_chances: unknown, sides }, width) {
  return [
    unknown && el("p", { class: "muted", text: unknown }),
    series.length > 1 && [el("h3", { text: "The chance of winning" }), chanceChart(series, sides.map(({ name }) => name), width)],
    el("p", null, el("a", { class: "button", href: `/learn/review/${id}`, text: "Review the game" })),
  ];
}

function changeResult({ id, sides, targets }) {
  const winner = sides.findIndex(({ score }, side) => score === targets[side]);
  const ending = endingFields(winner, sides.map(({ score }, side) => (side === winner ? undefined : score)));
  ending.setSides(sides.map(({ name }) => name));
  askForm({ title: "Change the result", fields: ending.element, button: "Save the result", send: async () => post(`/_/history/${id}/result`, ending.read()) });
}

/** In captain's the sides have their own finishes and skunk lines, which are then drawn in their own colours. */
function raceChart({ targets, skunk_lines: skunkLines, sides, deals }, width) {
  const target = Math.max(...targets);
  const height = Math.min(260, width * 0.6);
  const x = (deal) => PAD.left + ((width - PAD.left - PAD.right) * deal) / Math.max(1, deals.length);
  const y = (score) => height - PAD.bottom - ((height - PAD.top - PAD.bottom) * score) / target;
  const label = (text, across, down, kind = "") => svg("text", { class: kind, x: across, y: down, text });
  const moments = deals.flatMap(({ lines }, deal) => lines.map(({ scores }, step) => ({ at: deal + (step + 1) / lines.length, scores })));
  const last = moments[moments.length - 1];
  const end = last?.at ?? 0;

  const isHandicap = new Set(targets).size > 1;
  const rule = (score, kind = "") => svg("path", { class: `rule ${kind}`, d: `M${x(0)} ${y(score)}H${width - PAD.right}` });
  const level = (score) => [rule(score), label(score, PAD.left - 7, y(score) + 4, "level")];
  const ownRules = (own, lane) => [rule(own, `own lane-${lane}`), skunkLines[lane].slice(0, 1).map((score) => rule(score, `skunk own lane-${lane}`))];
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
    svg("circle", { class: `finish lane-${lane}`, cx: x(end), cy: y(last?.scores[lane] ?? side.score), r: 5 }),
  ];
  const levels = [0, 30, 60, 90].filter((score) => score < target && !targets.includes(score + 1));
  const summary = `The race over ${deals.length} deals: ${sides.map(({ name, score }) => `${name} reached ${score}`).join(", ")}`;
  return svg(
    "svg",
    { class: "race", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": summary },
    [...new Set([...levels, ...targets])].map(level),
    isHandicap ? targets.map(ownRules) : skunkLines[0].map((score) => rule(score, "skunk")),
    deals.map(column),
    sides.map(run),
  );
}

/** A short stretch of a side's line, as a key to the chart. */
function raceKey(lane) {
  const stretch = svg("path", { class: `run lane-${lane}`, "stroke-dasharray": DASHES[lane], d: "M1 5H35" });
  return svg("svg", { class: "race race-key", viewBox: "0 0 36 10", "aria-hidden": true }, stretch);
}
