// The argument over a hand or a crib.

import { cardRow } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { showSize } from "../common/variants.js";
import { cardEntry } from "./card-entry.js";
import { loggedChoices } from "./logged.js";
import { claimFields, claimsMade } from "./players.js";
import { readHand } from "./table-reader.js";
import { typedField } from "./typed.js";
import { work } from "./work.js";

/**
 * @typedef {import("./views.js").Show} Show
 * @typedef {{hand: (string | null)[], starter: string | null, crib: boolean, claims: number[], of: Show | null}} State
 */

const HAND_OR_CRIB = [
  { label: "Hand", value: false },
  { label: "Crib", value: true },
];

/** @returns {State} */
const fresh = () => ({ hand: [], starter: null, crib: false, claims: [], of: null });

/** @param {Show} show */
export const isKnown = ({ hand, starter, size }) => hand.length === size && starter !== null;

/**
 * @param {import("./views.js").Table} table
 * @param {() => void} redraw
 * @param {() => unknown} settle Called once a hand of the game has its cards, since its claim is what was pegged
 */
export function showForm(table, redraw, settle) {
  const { state, keep, set, clear } = work("settle-show", fresh, redraw);
  const size = () => state.of?.size ?? showSize(table.variant, state.crib);
  const places = () => [...Array.from({ length: size() }, (_, place) => state.hand[place] ?? null), state.starter];

  /** @param {Show} show */
  const take = (show) => set({ ...fresh(), of: show, hand: show.hand, starter: show.starter, crib: show.crib });

  /** @type {(hand: (string | null)[], starter: string | null) => void} */
  function setCards(hand, starter) {
    const wasShort = places().includes(null);
    set({ hand, starter });
    if (state.of && wasShort && !places().includes(null)) settle();
  }

  /** @param {{hand: string[], starter: string, crib?: boolean} | null | undefined} cards */
  function give(cards) {
    if (cards && state.of) setCards(cards.hand, cards.starter);
    else if (cards) set(cards);
    return cards;
  }

  const typed = typedField("Type the cards", "7 8 8 K cut 9", async (text) => {
    const { names, rules } = table;
    return give(await attempt(post("/_/settle/typed-hand", { names, rules, text, crib: state.crib })));
  });

  function entry() {
    // A hand of the game is checked by its ranks, which is half the taps. The suits are asked for if they matter.
    const ranksOnly = state.of !== null || places().some((card) => card?.length === 1);
    /** @param {(string | null)[]} cards */
    const onChange = (cards) => setCards(cards.slice(0, -1), cards[cards.length - 1]);
    const { row, pad } = cardEntry(places(), onChange, { starter: true, ranksOnly });
    const read = async () => give(await readHand({ short: size() < table.variant.crib_size }));
    const tools = el(
      "div",
      { class: "row centred" },
      !state.of && segmented("Hand or crib", HAND_OR_CRIB, state.crib, (crib) => set({ crib })),
      el("button", { class: "quiet", "data-key": "camera", onclick: read }, icon("camera"), "Read from the table"),
    );
    return [row, pad, tools, typed];
  }

  /** @type {import("./views.js").Form["draw"]} */
  function draw(game) {
    const { of } = state;
    const chosen = game?.shows.find((show) => of?.game === show.game && of.slot === show.slot);
    const choices = (game?.shows ?? []).map((show) => {
      const isOn = show === chosen;
      return { label: show.label, isOn, onclick: () => (isOn ? clear() : take(show)) };
    });
    const asked = of && !isKnown(of) ? " What were its cards?" : "";
    return {
      cards: [
        asked === "" && loggedChoices(choices),
        of && el("p", { class: "about", text: `${of.label} was pegged as ${(chosen ?? of).pegged}.${asked}` }),
        of && isKnown(of) ? cardRow(of.hand, { starter: of.starter }) : entry(),
        asked !== "" && loggedChoices(choices),
      ],
      question: "What does each side make it?",
      fields: claimFields(table.names, state.claims, keep),
    };
  }

  function dispute() {
    if (places().includes(null)) return `First give the ${size() === 3 ? "three" : "four"} cards and the starter.`;
    const { starter, crib, claims, of } = state;
    const about = of && { game: of.game, slot: of.slot };
    return { hand: places().slice(0, -1), starter, crib, of: about, claims: claimsMade(table.names, claims) };
  }

  /** @type {(cards: string[], crib: boolean) => void} The starter is last. */
  const start = (cards, crib) => set({ ...fresh(), hand: cards.slice(0, -1), starter: cards[cards.length - 1], crib });

  return { clear, draw, dispute, take, start };
}
