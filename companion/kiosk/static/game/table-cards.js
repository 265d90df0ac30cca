// The cards that lie face up, drawn as large as their place allows.

import { card, cardButton, cardSlot } from "../common/cards.js";
import { el, fill } from "../common/dom.js";
import { onResize } from "../common/resize.js";

/**
 * @typedef {import("./views.js").Code} Code
 * @typedef {{code: Code, event?: number, place?: number, side?: number, empty?: boolean, fixed?: boolean}} Lying
 *   An `empty` place waits for its card. A `fixed` card cannot be corrected from here.
 * @typedef {{label: string, cards: Lying[], overlap?: boolean, spent?: boolean}} Group
 * @typedef {{groups: Group[], count?: number}} Spread
 */

const CARD_SHAPE = 1.4;
const OVERLAP = 0.5; // of a card that the next one leaves in view
const SMALLEST = 24; // pixels across, for a card to be read

/** @type {(deal: import("./views.js").LiveDeal) => Group[]} */
export const starterGroup = ({ starter }) => (starter ? [{ label: "Starter", cards: [{ code: starter }] }] : []);

/** @type {(game: import("./views.js").Game) => Spread} The cuts, the running count, or the hand last counted. */
export function faceUp({ deal, step, phase }) {
  if (step.kind === "cut")
    return { groups: step.made.map(({ name, card: code }) => ({ label: name, cards: [{ code, fixed: true }] })) };
  if (!deal) return { groups: [] };
  const [shown, last] = [deal.shows[deal.shows.length - 1], deal.plays[deal.plays.length - 1]];
  const groups = starterGroup(deal);
  if (shown) {
    const cards = shown.cards.map((code, place) => ({ code, place, event: shown.event }));
    return { groups: [{ label: `${shown.name}’s ${shown.kind}`, cards }, ...groups] };
  }
  if (!last) return { groups };
  const laid = deal.plays.filter(({ round }) => round === last.round);
  const spent = last.round !== deal.round;
  const cards = laid.map(({ card: code, event, side }) => ({ code, event, side }));
  groups.push({ label: spent ? "Last count" : "The play", cards, overlap: true, spent });
  return { groups, count: phase === "play" ? deal.count : undefined };
}

/**
 * Returns the function that draws a spread in `host`, whose size is the page's to set.
 * @param {HTMLElement} host
 * @param {(card: Lying) => void} [onCard] Without it, nothing can be tapped
 */
export function createTableCards(host, onCard) {
  let drawn = "";
  let across = 1; // in widths of a card

  function fit() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const width = Math.min(host.clientWidth / across, (host.clientHeight - 1.3 * rem) / CARD_SHAPE, 6.5 * rem);
    host.style.setProperty("--card-width", `${Math.floor(width)}px`);
    host.classList.toggle("cramped", width < SMALLEST);
    // A card is a button only where a finger can find it. The score sheet has them all.
    for (const button of host.querySelectorAll("button")) button.disabled = width < 44;
  }
  onResize(host, fit);

  /** @param {Lying} lying */
  function drawCard(lying) {
    if (lying.empty) return cardSlot("");
    const canCorrect = onCard && !lying.fixed && (lying.code || lying.side !== undefined);
    const face = canCorrect ? cardButton(lying.code, () => onCard(lying)) : card(lying.code);
    if (lying.side !== undefined) face.classList.add("laid", `lane-${lying.side}`);
    return face;
  }

  /** @param {Group} group */
  const drawGroup = ({ label, cards, overlap, spent }) =>
    el(
      "div",
      { class: `place ${spent ? "spent" : ""}` },
      el("div", { class: overlap ? "fan" : "hand" }, cards.map(drawCard)),
      el("span", { class: "place-name", text: label }),
    );

  return (/** @type {Spread} */ { groups, count }) => {
    const gist = JSON.stringify([groups, count]);
    if (gist === drawn) return;
    drawn = gist;
    const widths = groups.map(({ cards, overlap }) => 1.35 + (cards.length - 1) * (overlap ? OVERLAP : 1.06));
    across = widths.reduce((sum, width) => sum + width, count === undefined ? 0 : 1.7);
    const total = el("span", { class: "numeral count", text: count });
    const named = el("span", { class: "place-name", text: "Count" });
    fill(
      host,
      el(
        "div",
        { class: "spread" },
        groups.map(drawGroup),
        count !== undefined && el("div", { class: "place" }, total, named),
      ),
    );
    fit();
  };
}
