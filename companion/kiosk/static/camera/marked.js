// A picture with each card in it outlined and named.

import { chip } from "../common/cards.js";
import { el, fill, svg } from "../common/dom.js";

const percent = (part, whole) => Math.min(94, Math.max(6, (100 * part) / whole));

/** `show(url, marks, mirrored)` changes the picture and its marks together. */
export function markedPicture(description) {
  const picture = el("img", { alt: description });
  const outlines = svg("svg", { class: "outlines", preserveAspectRatio: "none", "aria-hidden": true });
  const names = el("div", { class: "names" });
  const element = el("div", { class: "marked", hidden: true }, picture, outlines, names);

  function show(url, { width, height, cards }, mirrored = false) {
    const name = ({ card, sure, at: [x, y] }) => {
      const style = { left: `${percent(mirrored ? width - x : x, width)}%`, top: `${percent(y, height)}%` };
      return el("span", { class: "name", style }, card && chip(card), !sure && el("span", { class: "query", text: "?" }));
    };
    if (picture.getAttribute("src") !== url) picture.src = url;
    element.hidden = false;
    element.classList.toggle("mirrored", mirrored);
    element.style.setProperty("--ratio", width / height);
    outlines.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(outlines, cards.map(({ outline, sure }) => svg("polygon", { class: sure ? "sure" : "unsure", points: outline.join(" ") })));
    fill(names, cards.map(name));
  }

  function clear() {
    element.hidden = true;
    picture.removeAttribute("src");
    fill(outlines);
    fill(names);
  }

  return { element, show, clear };
}
