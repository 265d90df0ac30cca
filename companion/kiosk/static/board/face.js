// What is inlaid, drilled and burnt into the board: lanes, holes, numbers, skunk lines and the match holes.

import { svg } from "../common/dom.js";
import { drawTimber, gradient } from "./timber.js";

const SKUNKS = ["skunk", "double skunk"];
const MARGIN = { side: 36, top: 48, bottom: 68 };
const LETTER_WIDTH = 9;

/** The still part of a board, and the places on it where pegs can stand. */
export function drawFace({ course, skunkLines, names, matchHoles, narrow, id }) {
  const laneWidth = names.length === 3 ? 21 : 28;
  const half = (laneWidth * names.length) / 2;
  const aside = (lane) => (lane + 0.5) * laneWidth - half;
  const box = boxAround(course, half);
  const match = matchPlaces(box, names.length, matchHoles);

  const drill = ({ x, y }, radius = 4.3) => svg("circle", { class: "hole", cx: x, cy: y, r: radius, fill: `url(#${id}-hole)` });
  const stripe = (offset, attributes) => svg("path", { d: trace(course, offset), fill: "none", ...attributes });
  const holes = (lane) => range(-1, course.target - 1).map((number) => drill(course.hole(number, aside(lane))));
  const gameHole = course.hole(course.target);

  const picture = svg(
    "svg",
    { class: narrow ? "board-face narrow" : "board-face", viewBox: viewBox(box), "aria-hidden": true },
    drawTimber(box, id),
    svg(
      "defs",
      null,
      gradient("radial", `${id}-hole`, { cy: 0.36, r: 0.66 }, [[0, "#0d0602"], [0.68, "#2a1507"], [0.86, "#6b421c"], [1, "#fbe7bb"]]),
      gradient("linear", `${id}-brass`, { x2: 1, y2: 1 }, [[0, "#fff0b8"], [0.5, "#d6a63f"], [1, "#8a6414"]]),
    ),
    names.map((_, lane) => stripe(aside(lane), { class: `stain lane-${lane}`, "stroke-width": laneWidth })),
    range(0, names.length).map((edge) => stripe(edge * laneWidth - half, { class: edge % names.length ? "inlay fine" : "inlay" })),
    range(0, course.groups).map((group) => marker(course, skunkLines, group, half, narrow)),
    names.map((_, lane) => svg("g", { class: "lane-holes" }, holes(lane))),
    burnt("start", { x: course.hole(0).x - 12, y: half + 12 }, "word"),
    rosette(gameHole, `url(#${id}-brass)`),
    drill(gameHole, 5),
    names.map((name, lane) => [
      engraved(name, { x: match(lane, 0).x - 13, y: match(lane, 0).y + 5 }, (box.width / names.length) * 0.36),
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

function trace(course, aside) {
  const steps = 14;
  return `M${range(0, course.groups * steps).map((step) => point(course.along(step / steps, aside))).join("L")}`;
}

function boxAround(course, half) {
  const edges = range(0, course.groups * 2).flatMap((step) => [course.along(step / 2, -half), course.along(step / 2, half)]);
  const xs = [...edges.map(({ x }) => x), course.hole(-1).x - 10, course.hole(course.target).x - 14];
  const ys = edges.map(({ y }) => y);
  const [x, y] = [Math.min(...xs) - MARGIN.side, Math.min(...ys) - MARGIN.top];
  return { x, y, width: Math.max(...xs) + MARGIN.side - x, height: Math.max(...ys) + MARGIN.bottom - y };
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
function marker(course, skunkLines, group, half, narrow) {
  const number = group * 5;
  const skunk = SKUNKS[skunkLines.indexOf(number)];
  const reach = skunk ? half + 1 : half;
  const across = svg("path", {
    class: skunk ? "skunk-line" : "inlay fine",
    d: `M${point(course.along(group, -reach))}L${point(course.along(group, reach))}`,
  });
  const { x, y, heading } = course.along(group);
  const onStreet = Math.abs(Math.sin(heading)) < 0.01;
  if (skunk && !onStreet) return [across, burnt(`${number} ${skunk}`, { x: x - half - 12, y: y + 5 }, "word skunk upto")];
  if (!number || !onStreet || (narrow && number % 10)) return across;
  const at = { x, y: y - half - 7 };
  if (!skunk) return [across, burnt(String(number), at, "number")];
  // Beside a turn, the words run back along the street.
  const turns = (step) => Math.abs(course.along(group + step).y - y) > 1;
  const anchor = turns(0.5) || turns(-0.5) ? (x < course.along(1).x ? "from" : "upto") : "";
  return [across, burnt(`${number} ${skunk}`, at, `word skunk ${anchor}`)];
}

function rosette({ x, y }, brass) {
  const rays = range(0, 23).map((step) => {
    const [angle, radius] = [(step * Math.PI) / 12, step % 2 ? 14 : 22];
    return point({ x: x + Math.sin(angle) * radius, y: y - Math.cos(angle) * radius });
  });
  return [
    svg("path", { class: "game-hole", d: `M${rays.join("L")}Z`, fill: brass }),
    svg("circle", { class: "inlay fine", cx: x, cy: y, r: 10, fill: "none" }),
  ];
}
