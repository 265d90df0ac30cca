// The plank: a maple face let into a walnut rim, with its grain drawn line by line.

import { svg } from "../common/dom.js";

const RIM = 13;

export function gradient(kind, id, attributes, stops) {
  const drawn = stops.map(([offset, colour, opacity = 1]) => svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }));
  return svg(`${kind}Gradient`, { id, ...attributes }, drawn);
}

/** `box` is {x, y, width, height}; `id` makes the names of its gradients unique in the page. */
export function drawTimber(box, id) {
  const slab = (inset, attributes) =>
    svg("rect", {
      x: box.x + inset,
      y: box.y + inset,
      width: box.width - 2 * inset,
      height: box.height - 2 * inset,
      rx: 44 - inset,
      ...attributes,
    });
  const down = { x2: 0, y2: 1 };
  return svg(
    "g",
    null,
    svg(
      "defs",
      null,
      gradient("linear", `${id}-walnut`, down, [[0, "#7c4a25"], [0.5, "#5b3318"], [1, "#41220e"]]),
      gradient("linear", `${id}-maple`, { x2: 0.12, y2: 1 }, [[0, "#efcf94"], [0.3, "#e4bb78"], [0.55, "#eccb8e"], [0.8, "#ddb06b"], [1, "#d5a45f"]]),
      gradient("linear", `${id}-bevel`, down, [[0, "#ffe9c4", 0.65], [0.2, "#ffe9c4", 0.08], [0.85, "#000", 0.1], [1, "#000", 0.55]]),
      gradient("radial", `${id}-varnish`, { cx: 0.32, cy: 0.1, r: 0.95 }, [[0, "#fff8e4", 0.34], [0.55, "#fff8e4", 0], [1, "#4a2408", 0.2]]),
      svg("clipPath", { id: `${id}-whole` }, slab(0)),
    ),
    slab(0, { fill: "#2a1507", transform: "translate(0 7)" }),
    slab(0, { fill: `url(#${id}-walnut)` }),
    slab(RIM, { fill: `url(#${id}-maple)` }),
    svg("g", { "clip-path": `url(#${id}-whole)`, fill: "none" }, grain(box)),
    slab(RIM, { fill: `url(#${id}-varnish)`, stroke: "#2f1808", "stroke-width": 1.6 }),
    slab(RIM - 4, { fill: "none", stroke: "#d9b061", "stroke-width": 1.1, opacity: 0.85 }),
    slab(1.2, { fill: "none", stroke: `url(#${id}-bevel)`, "stroke-width": 2.4 }),
  );
}

/** Growth rings that drift together along the plank and part round two knots, then the fine pores between them. */
function grain({ x, y, width, height }) {
  const random = seeded(121);
  const knots = [
    { x: x + width * 0.27, y: y + height * 0.47, reach: 190, push: 15 },
    { x: x + width * 0.76, y: y + height * 0.72, reach: 130, push: 11 },
  ];

  function bend(across, level) {
    let shift = 6 * Math.sin(across / 210 + level / 95) + 2 * Math.sin(across / 67 + level / 41);
    for (const knot of knots) {
      const off = level - knot.y;
      shift += knot.push * Math.tanh(off / 5) * Math.exp(-(((across - knot.x) / knot.reach) ** 2) - (off / 60) ** 2);
    }
    return level + shift;
  }

  function fibre(level, start, length) {
    const steps = Math.ceil(length / 14);
    const points = Array.from({ length: steps + 1 }, (_, step) => start + (length * step) / steps);
    return `M${points.map((across) => `${across.toFixed(1)} ${bend(across, level).toFixed(1)}`).join("L")}`;
  }

  const rings = [];
  for (let level = y - 12; level < y + height + 12; level += 1.6 + 5.5 * random()) {
    const broad = random() < 0.16;
    rings.push(
      svg("path", {
        d: fibre(level, x, width),
        stroke: random() < 0.2 ? "#fff3d6" : "#7a4413",
        "stroke-width": broad ? 3 + 6 * random() : 0.4 + 0.9 * random(),
        opacity: broad ? 0.05 + 0.04 * random() : 0.08 + 0.17 * random(),
      }),
    );
  }
  const pores = Array.from({ length: 600 }, () => fibre(y + height * random(), x + width * random(), 4 + 16 * random()));
  return [rings, svg("path", { d: pores.join(""), stroke: "#5c300b", "stroke-width": 0.5, opacity: 0.2 })];
}

/** The same plank on every screen. */
function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}
