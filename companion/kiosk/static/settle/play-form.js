// The argument over a card of the play: one of the game's log, or the last of some that are tapped in.

import { cardButton, cardName, cardSlot } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { tickBox } from "../common/fields.js";
import { post } from "../common/net.js";
import { cardPad } from "../common/picker.js";
import { attempt } from "../common/toast.js";
import { changeCard } from "./card-entry.js";
import { loggedChoices } from "./logged.js";
import { claimFields, claimsMade } from "./players.js";
import { readRow } from "./table-reader.js";
import { typedField } from "./typed.js";
import { work } from "./work.js";

/**
 * @typedef {import("./views.js").Laid} Laid
 * @typedef {import("./views.js").Game} Game
 * @typedef {{card: string, seat?: number, ends_count?: boolean}} Told With no seat, it was laid in turn
 *
 * @typedef {object} State
 * @property {Told[]} told
 * @property {number[]} spent
 * @property {Laid[]} laid What the server makes of those two
 * @property {boolean} over
 * @property {number[]} claims
 * @property {{game: string, event: number} | null} of
 */

/** @returns {State} */
const fresh = () => ({ told: [], spent: [], laid: [], over: false, claims: [], of: null });

/** @param {Laid} laid */
const countOf = ({ count, go, known }) =>
  el("span", { class: "laid-count", text: `${known ? count : "?"}${go ? ", go" : ""}` });

/** @type {(label: string, ...cards: unknown[]) => HTMLElement} */
const laidList = (label, ...cards) => el("ol", { class: "laid", "aria-label": label }, cards);

/**
 * @param {import("./views.js").Table} table
 * @param {() => void} redraw
 * @returns {import("./views.js").Form}
 */
export function playForm(table, redraw) {
  const { state, keep, set, clear } = work("settle-play", fresh, redraw);
  const taken = () => state.told.map(({ card }) => card);
  /** @type {Promise<unknown>} */
  let retelling = Promise.resolve();

  /**
   * Changes go to the server one at a time. One that it refuses leaves the cards as they were.
   * @param {() => Partial<State>} change
   */
  function retell(change) {
    retelling = retelling.then(async () => {
      const { told, spent } = { ...state, ...change() };
      const { names, rules } = table;
      const view = await attempt(post("/_/settle/laid", { names, rules, laid: told, spent }));
      set(view ? { told, spent, laid: view.laid, over: view.over } : {});
      return view;
    });
    return retelling;
  }

  /** @type {(place: number, changes: Partial<Told>) => unknown} */
  const edit = (place, changes) =>
    retell(() => ({ told: state.told.map((old, each) => (each === place ? { ...old, ...changes } : old)) }));

  /** @param {Told[] | null | undefined} told */
  const layOut = async (told) => told && retell(() => ({ told, spent: [] }));

  const typed = typedField("Type the play", "K 5 10 go 3 4", async (text) =>
    layOut(await attempt(post("/_/settle/typed-play", { text }))),
  );

  /** @param {number} place */
  async function change(place) {
    const { card, ends_count } = state.told[place];
    const go = { label: ends_count ? "No go after it" : "A go came after it", value: "go" };
    const others = taken().filter((_, each) => each !== place);
    const answer = await changeCard(card, others, [go]);
    if (answer === null) retell(() => ({ told: state.told.filter((_, each) => each !== place) }));
    else edit(place, answer === "go" ? { ends_count: !ends_count } : { card: answer });
  }

  /** @type {(laid: Laid, place: number) => HTMLElement} */
  const toldCard = (laid, place) =>
    el(
      "li",
      { class: laid.go && "ends-count" },
      cardButton(laid.card, () => change(place)),
      countOf(laid),
      el(
        "button",
        {
          class: "small quiet",
          "aria-label": `${table.names[laid.seat]} laid the ${cardName(laid.card)}. Change who`,
          "data-key": `who-${place}`,
          onclick: () => edit(place, { seat: table.variant.left_of[laid.seat][0] }),
        },
        el("span", { text: table.names[laid.seat] }),
      ),
    );

  function tappedIn() {
    const { laid, over, spent } = state;
    const hasRoom = !over || spent.length > 0;
    const read = async () => layOut((await readRow())?.map((/** @type {string} */ card) => ({ card })));
    const reverse = () => layOut(state.laid.map(({ card, seat }) => ({ card: card ?? "", seat })).reverse());
    const onPick = (/** @type {string} */ card) => retell(() => ({ told: [...state.told, { card }] }));
    const hint = laid.length
      ? "Stop at the card in dispute. Tap a name to change who laid a card."
      : "Give the cards in the order played, from the start of the count.";
    const next = hasRoom && el("li", {}, cardSlot(laid.length ? "Next" : "Lead"));
    return [
      laidList("The cards in the order played", laid.map(toldCard), next),
      el("p", { class: "muted centred", text: hint }),
      hasRoom && cardPad({ onPick, taken, ranksOnly: taken().some((card) => card.length === 1) }),
      el(
        "div",
        { class: "row centred" },
        el("button", { class: "quiet", "data-key": "camera", onclick: read }, icon("camera"), "Read from the table"),
        laid.length > 1 && el("button", { class: "quiet", "data-key": "reverse", onclick: reverse, text: "Reverse" }),
      ),
      typed,
    ];
  }

  function endings() {
    const last = state.told.length - 1;
    const ends = Boolean(state.told[last].ends_count);
    const spentBoxes = table.names.map((name, seat) =>
      tickBox(`${name} has no cards left`, state.spent.includes(seat), (isSpent) =>
        retell(() => ({ spent: [...state.spent.filter((other) => other !== seat), ...(isSpent ? [seat] : [])] })),
      ),
    );
    const go = tickBox("Nobody could play after it", ends, (ends_count) => edit(last, { ends_count }));
    return el("div", {}, go, spentBoxes);
  }

  /** @type {(game: Game | null) => number} The place of the game's card that is in dispute, or -1. */
  const chosenPlace = (game) =>
    game && game.id === state.of?.game ? game.play.findIndex(({ event }) => event === state.of?.event) : -1;

  /** @type {(game: Game, chosen: number) => unknown} */
  function fromTheLog({ id, play, names }, chosen) {
    const cards = play.map((laid, place) => {
      const face = cardButton(laid.card, () => set({ of: { game: id, event: laid.event } }));
      face.classList.toggle("lit", place === chosen);
      face.classList.toggle("dim", place > chosen);
      face.setAttribute("aria-pressed", String(place === chosen));
      const who = el("span", { class: "who", text: names[laid.seat] });
      return el("li", { class: laid.go && "ends-count" }, face, countOf(laid), who);
    });
    return [el("p", { class: "about", text: "Tap the card in dispute." }), laidList("This game’s play", cards)];
  }

  return {
    clear,

    async refit() {
      /** @param {number} [seat] */
      const isSeated = (seat = 0) => seat < table.names.length;
      const told = state.told.map((each) => (isSeated(each.seat) ? each : { ...each, seat: undefined }));
      if (told.length > 0 && !(await retell(() => ({ told, spent: state.spent.filter(isSeated) })))) clear();
    },

    draw(game) {
      const chosen = chosenPlace(game);
      const isOn = chosen >= 0;
      const latest = game?.play[game.play.length - 1];
      const onclick = () => set({ of: game && latest && !isOn ? { game: game.id, event: latest.event } : null });
      return {
        cards: [
          loggedChoices(latest ? [{ label: "This game's play", isOn, onclick }] : []),
          game && isOn ? fromTheLog(game, chosen) : tappedIn(),
        ],
        question: `What does ${isOn ? "that" : "the last"} card score?`,
        fields: [claimFields(table.names, state.claims, keep), !isOn && state.told.length > 0 && endings()],
      };
    },

    async dispute(game) {
      await retelling;
      const claims = claimsMade(table.names, state.claims);
      if (chosenPlace(game) >= 0) return { of: state.of, claims };
      if (state.told.length === 0) return "First give the cards, in the order in which they were played.";
      return { laid: state.told, spent: state.spent, claims };
    },
  };
}
