// A picture with each card in it outlined and named.

import { chip } from "../common/cards.js";
import { el, fill, svg } from "../common/dom.js";
import { placeNames } from "./names.js";

// The least room that a name takes, as a share of the picture's width. On a small picture it takes more.
const NAME_WIDTH = 0.105;
const NAME_HEIGHT = 0.055;

/** `show(url, marks, mirrored)` changes the picture and its marks together. */
export function markedPicture(description) {
  const picture = el("img", { alt: description });
  const outlines = svg("svg", { class: "outlines", preserveAspectRatio: "none", "aria-hidden": true });
  const names = el("div", { class: "names" });
  const element = el("div", { class: "marked", hidden: true }, picture, outlines, names);

  function show(url, { width, height, cards }, mirrored = false) {
    const labels = cards.map(({ card, sure }) => el("span", { class: "name" }, card && chip(card), !sure && el("span", { class: "query", text: "?" })));
    if (picture.getAttribute("src") !== url) picture.src = url;
    element.hidden = false;
    element.classList.toggle("mirrored", mirrored);
    element.style.setProperty("--ratio", width / height);
    outlines.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(outlines, cards.map(({ outline, sure }) => svg("polygon", { class: sure ? "sure" : "unsure", points: outline.join(" ") })));
    fill(names, labels);
    const room = (share, side) => width * Math.max(share, ...labels.map((label) => label[side] / (element.clientWidth || 1)));
    const places = placeNames(cards.map(({ at }) => at), [room(NAME_WIDTH, "offsetWidth"), room(NAME_HEIGHT, "offsetHeight")], [width, height]);
    places.forEach(([x, y], at) => {
      Object.assign(labels[at].style, { left: `${(100 * (mirrored ? width - x : x)) / width}%`, top: `${(100 * y) / height}%` });
    });
  }

  function clear() {
    element.hidden = true;
    picture.removeAttribute("src");
    fill(outlines);
    fill(names);
  }

  return { element, show, clear };
}
