// A picture with each card in it outlined and named.

import { chip } from "../common/cards.js";
import { el, fill, svg } from "../common/dom.js";

// The room that a name takes, as a share of the picture's width.
const NAME_WIDTH = 0.105;
const NAME_HEIGHT = 0.055;

/** Where each name goes, in the picture's pixels: inside it, and clear of the others where there is room. */
function placeNames(cards, width, height) {
  const [across, down] = [NAME_WIDTH * width, NAME_HEIGHT * width];
  const within = (value, room, whole) => Math.min(whole - room / 2, Math.max(room / 2, value));
  const placed = [];
  for (const card of [...cards].sort((one, other) => one.at[0] - other.at[0])) {
    const x = within(card.at[0], across, width);
    const heights = [0, -1, -2, 1].map((rows) => within(card.at[1] + rows * 1.2 * down, down, height));
    const isFree = (y) => placed.every((other) => Math.abs(other.x - x) >= across || Math.abs(other.y - y) >= down);
    placed.push({ ...card, x, y: heights.find(isFree) ?? heights[0] });
  }
  return placed;
}

/** `show(url, marks, mirrored)` changes the picture and its marks together. */
export function markedPicture(description) {
  const picture = el("img", { alt: description });
  const outlines = svg("svg", { class: "outlines", preserveAspectRatio: "none", "aria-hidden": true });
  const names = el("div", { class: "names" });
  const element = el("div", { class: "marked", hidden: true }, picture, outlines, names);

  function show(url, { width, height, cards }, mirrored = false) {
    const name = ({ card, sure, x, y }) => {
      const style = { left: `${(100 * (mirrored ? width - x : x)) / width}%`, top: `${(100 * y) / height}%` };
      return el("span", { class: "name", style }, card && chip(card), !sure && el("span", { class: "query", text: "?" }));
    };
    if (picture.getAttribute("src") !== url) picture.src = url;
    element.hidden = false;
    element.classList.toggle("mirrored", mirrored);
    element.style.setProperty("--ratio", width / height);
    outlines.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(outlines, cards.map(({ outline, sure }) => svg("polygon", { class: sure ? "sure" : "unsure", points: outline.join(" ") })));
    fill(names, placeNames(cards, width, height).map(name));
  }

  function clear() {
    element.hidden = true;
    picture.removeAttribute("src");
    fill(outlines);
    fill(names);
  }

  return { element, show, clear };
}
