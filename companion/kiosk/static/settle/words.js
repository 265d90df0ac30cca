// The server's sentences on the page: cards in them become small cards, and their rules open beside them.

import { cardName, chip } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { drawExamples } from "../learn/examples.js";

const CARD = /((?:10|[A2-9JQK])[♠♥♦♣])/;
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

const codeOf = (label) => (label.startsWith("10") ? "T" : label[0]) + SUITS[label.slice(-1)];
const cardsAs = (form, text) => text.split(CARD).map((part, place) => (place % 2 ? form(codeOf(part)) : part));

export const withChips = (text) => cardsAs(chip, text);
export const spoken = (text) => cardsAs((code) => `the ${cardName(code)}`, text).join("");

/** A link into the rules page. A plain click shows the section here, so that nobody loses the verdict. */
export function ruleLink(topic, label = "Read the rule") {
  const href = `/learn/rules#${topic}`;

  async function open(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const section = await ruleSection(topic).catch(() => null);
    if (!section) return location.assign(href);
    const heading = section.querySelector("h3");
    heading.remove();
    drawExamples(section);
    openDialog({ title: heading.textContent, body: [section, el("a", { href }, "All the rules")] });
  }

  return el("a", { class: "rule-link", href, "data-key": `rule-${label}`, onclick: open }, label);
}

async function ruleSection(topic) {
  const page = new DOMParser().parseFromString(await (await fetch("/learn/rules")).text(), "text/html");
  const section = page.getElementById(topic);
  section.className = "rule stack";
  section.removeAttribute("id");
  return document.adoptNode(section);
}
