// What is inlaid, drilled and burnt into the board: lanes, holes, numbers, skunk lines and the match holes.

import { svg } from "../common/dom.js";
import { drawTimber, gradient } from "./timber.js";

const SKUNKS = ["skunk", "double skunk"];
const MARGIN = { side: 36, top: 48, bottom: 32, match: 36 };
const LETTER_WIDTH = 9;

/** The still part of a board, and the places on it where pegs can stand. A captain's lane ends before the others. */
export function drawFace({ course, lanes, matchHoles, small, id }) {
  const laneWidth = lanes.length === 3 ? 21 : 28;
  const half = (laneWidth * lanes.length) / 2;
  const aside = (lane) => (lane + 0.5) * laneWidth - half;
  const box = boxAround(course, half, matchHoles > 0);
  const match = matchPlaces(box, lanes.length, matchHoles);
  const brass = `url(#${id}-brass)`;

  const drill = ({ x, y }, radius = 4.3) => svg("circle", { class: "hole", cx: x, cy: y, r: radius, fill: `url(#${id}-hole)` });
  const stripe = (offset, target, attributes) => svg("path", { d: trace(course, offset, target), fill: "none", ...attributes });
  const holes = (lane) => range(-1, lanes[lane].target - 1).map((number) => drill(course.hole(number, aside(lane))));
  const finish = (at, size) => [rosette(at, brass, size), drill(at, 5)];
  const ownFinish = ({ target }, lane) => {
    const { x, y } = course.along((target - 1) / 5 + 1.15, aside(lane));
    return target < course.target && [finish(course.hole(target, aside(lane)), 0.72), burnt(`captain ${target}`, { x, y: y + 5 }, "word captain")];
  };
  const edgeEnd = (edge) => Math.max(lanes[edge - 1]?.target ?? 0, lanes[edge]?.target ?? 0);

  const picture = svg(
    "svg",
    { class: small ? "board-face small" : "board-face", viewBox: viewBox(box), "aria-hidden": true },
    svg("g", { class: "timber" }, drawTimber(box, id)),
    svg("rect", { class: "bare", ...box, rx: 44 }),
    svg(
      "defs",
      null,
      gradient("radial", `${id}-hole`, { cy: 0.36, r: 0.66 }, [[0, "#0d0602"], [0.68, "#2a1507"], [0.86, "#6b421c"], [1, "#fbe7bb"]]),
      gradient("linear", `${id}-brass`, { x2: 1, y2: 1 }, [[0, "#fff0b8"], [0.5, "#d6a63f"], [1, "#8a6414"]]),
    ),
    lanes.map(({ target }, lane) => stripe(aside(lane), target, { class: `stain lane-${lane}`, "stroke-width": laneWidth })),
    range(0, lanes.length).map((edge) => stripe(edge * laneWidth - half, edgeEnd(edge), { class: edge % lanes.length ? "inlay fine" : "inlay" })),
    range(0, course.groups).map((group) => marker(course, lanes, group, laneWidth, small)),
    lanes.map((_, lane) => svg("g", { class: "lane-holes" }, holes(lane))),
    burnt("start", { x: course.hole(0).x - 12, y: half + 12 }, "word"),
    finish(course.hole(course.target), 1),
    lanes.map(ownFinish),
    matchHoles > 0 &&
      lanes.map(({ name }, lane) => [
        engraved(name, { x: match(lane, 0).x - 13, y: match(lane, 0).y + 5 }, (box.width / lanes.length) * 0.36),
        svg("path", { class: `stain match lane-${lane}`, d: `M${point(match(lane, 1))}L${point(match(lane, matchHoles))}` }),
        range(0, matchHoles).map((points) => drill(match(lane, points), 3.6)),
      ]),
  );
  return { picture, viewBox: viewBox(box), place: (lane, number) => course.hole(number, aside(lane)), match };
}

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
const point = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
const viewBox = ({ x, y, width, height }) => `${x} ${y} ${width} ${height + 7}`;
const burnt = (text, { x, y }, kind) => svg("text", { class: `burnt ${kind}`, x, y, text });

/** A name, cut short and squeezed if it has to be to fit its `room`. */
function engraved(name, at, room) {
  const [letters, most] = [[...name], Math.floor(room / LETTER_WIDTH)];
  if (letters.length <= most) return burnt(name, at, "name");
  const text = burnt(`${letters.slice(0, most - 1).join("")}…`, at, "name");
  text.setAttribute("textLength", room);
  text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  return text;
}

function trace(course, aside, target) {
  const steps = 14;
  return `M${range(0, ((target - 1) / 5) * steps).map((step) => point(course.along(step / steps, aside))).join("L")}`;
}

function boxAround(course, half, hasMatchHoles) {
  const edges = range(0, course.groups * 2).flatMap((step) => [course.along(step / 2, -half), course.along(step / 2, half)]);
  const xs = [...edges.map(({ x }) => x), course.hole(-1).x - 10, course.hole(course.target).x - 14];
  const ys = edges.map(({ y }) => y);
  const [x, y] = [Math.min(...xs) - MARGIN.side, Math.min(...ys) - MARGIN.top];
  return { x, y, width: Math.max(...xs) + MARGIN.side - x, height: Math.max(...ys) + MARGIN.bottom + (hasMatchHoles ? MARGIN.match : 0) - y };
}

/** Each side has a row of holes along the foot of the board, with its name before them. */
function matchPlaces(box, lanes, holes) {
  const share = (box.width - 2 * MARGIN.side) / lanes;
  const pitch = Math.min(19, (share * 0.5) / holes);
  return (lane, points) => ({
    x: box.x + MARGIN.side + share * (lane + 0.45) + pitch * points + (points ? 5 : 0),
    y: box.y + box.height - 37,
  });
}

/** The line after a group of five, with its number, and its name if it is a skunk line. */
function marker(course, lanes, group, laneWidth, small) {
  const [number, half] = [group * 5, (laneWidth * lanes.length) / 2];
  const skunk = lanes.map(({ skunkLines }) => SKUNKS[skunkLines.indexOf(number)]).find(Boolean);
  const across = lanes.map(({ target, skunkLines }, lane) => {
    const ends = [lane, lane + 1].map((edge) => point(course.along(group, edge * laneWidth - half)));
    return number < target && svg("path", { class: skunkLines.includes(number) ? "skunk-line" : "inlay fine", d: `M${ends.join("L")}` });
  });
  const { x, y, heading } = course.along(group);
  const onStreet = Math.abs(Math.sin(heading)) < 0.01;
  if (skunk && !onStreet) return [across, burnt(`${number} ${skunk}`, { x: x - half - 12, y: y + 5 }, "word skunk upto")];
  if (!number || !onStreet || (small && number % 10)) return across;
  if (!skunk && isUnderWords(course, lanes, group)) return across;
  const at = { x, y: y - half - 7 };
  if (!skunk) return [across, burnt(String(number), at, "number")];
  // Beside a turn, the words run back along the street.
  const anchor = isBesideTurn(course, group) ? (x < course.along(1).x ? "from" : "upto") : "";
  return [across, burnt(`${number} ${skunk}`, at, `word skunk ${anchor}`)];
}

function isBesideTurn(course, group) {
  return [-0.5, 0.5].some((step) => Math.abs(course.along(group + step).y - course.along(group).y) > 1);
}

/** Whether the name of a skunk line beside a turn runs over the place of this group's number. */
function isUnderWords(course, lanes, group) {
  const isNamed = (other) => lanes.some(({ skunkLines }) => skunkLines.includes(other * 5)) && isBesideTurn(course, other);
  return [group - 1, group + 1].some((other) => isNamed(other) && Math.abs(course.along(other).y - course.along(group).y) < 1);
}

function rosette({ x, y }, brass, size) {
  const rays = range(0, 23).map((step) => {
    const [angle, radius] = [(step * Math.PI) / 12, (step % 2 ? 14 : 22) * size];
    return point({ x: x + Math.sin(angle) * radius, y: y - Math.cos(angle) * radius });
  });
  return [
    svg("path", { class: "game-hole", d: `M${rays.join("L")}Z`, fill: brass }),
    svg("circle", { class: "inlay fine", cx: x, cy: y, r: 10 * size, fill: "none" }),
  ];
}
