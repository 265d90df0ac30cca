// The argument over a card of the play.

import { RANKS, cardButton, cardName, cardSlot } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { cardPad } from "../common/picker.js";
import { standardVariant } from "../common/variants.js";
import { changeCard } from "./card-entry.js";
import { checkbox } from "./fields.js";
import { claimFields, claimsMade } from "./players.js";
import { readRow } from "./table-reader.js";

const { hand_size: HAND_SIZE, limit: LIMIT } = standardVariant();

const leftOf = (seat, seats) => standardVariant(seats).left_of[seat % seats];
const valueOf = (card) => Math.min(RANKS.indexOf(card[0]) + 1, 10);

/** The count after each card, and whether a count ends there. A card that does not fit shows that a go came before. */
function counted(laid) {
  let count = 0;
  return laid.map((each, place) => {
    const now = count + valueOf(each.card);
    const next = laid[place + 1];
    const ends_count = each.ends_count || (Boolean(next) && now + valueOf(next.card) > LIMIT);
    count = ends_count ? 0 : now;
    return { ...each, ends_count, count: now };
  });
}

/** Add a card for whoever is next in turn and has one left. The players can say otherwise. */
function withCard(laid, card, seats) {
  const inTurn = leftOf(laid.at(-1)?.seat ?? seats - 1, seats);
  const seat = inTurn.find((each) => laid.filter((other) => other.seat === each).length < HAND_SIZE);
  return seat === undefined ? laid : [...laid, { seat, card, ends_count: false }];
}

export function playForm(redraw) {
  const state = { laid: [], spent: [], claims: [] };
  const set = (changes) => redraw(Object.assign(state, changes));
  const edit = (place, changes) => set({ laid: state.laid.map((old, each) => (each === place ? { ...old, ...changes } : old)) });
  const taken = () => state.laid.map(({ card }) => card);
  const layOut = (cards, names) => set({ laid: cards.reduce((laid, card) => withCard(laid, card, names.length), []) });

  async function change(place) {
    const { card, ends_count } = state.laid[place];
    const go = { label: ends_count ? "No go after it" : "A go came after it", value: "go" };
    const answer = await changeCard(card, taken().filter((other) => other !== card), [go]);
    if (answer === null) set({ laid: state.laid.filter((_, each) => each !== place) });
    else edit(place, answer === "go" ? { ends_count: !ends_count } : { card: answer });
  }

  async function fromCamera(names) {
    const cards = await readRow();
    if (cards) layOut(cards, names);
  }

  const laidCard = (names) => ({ seat, card, count, ends_count }, place) =>
    el(
      "li",
      { class: ends_count && "ends-count" },
      cardButton(card, () => change(place)),
      el("span", { class: "laid-count" }, ends_count && count < LIMIT ? `${count}, go` : String(count)),
      el(
        "button",
        {
          class: "small quiet",
          "aria-label": `${names[seat % names.length]} laid the ${cardName(card)}. Change who`,
          "data-key": `who-${card}`,
          onclick: () => edit(place, { seat: leftOf(seat, names.length)[0] }),
        },
        el("span", {}, names[seat % names.length]),
      ),
    );

  const spentBox = (name, seat) =>
    checkbox(`${name} has no cards left`, state.spent.includes(seat), (isSpent) =>
      set({ spent: isSpent ? [...state.spent, seat] : state.spent.filter((other) => other !== seat) }),
    );

  return {
    clear: () => set({ laid: [], spent: [], claims: [] }),
    missing: () => state.laid.length === 0 && "First give the cards, in the order in which they were played.",

    draw(names, game) {
      const last = state.laid.at(-1);
      const hasRoom = state.laid.length < HAND_SIZE * names.length;
      return {
        cards: [
          el("ol", { class: "laid", "aria-label": "The cards in the order played" }, counted(state.laid).map(laidCard(names)), hasRoom && el("li", {}, cardSlot(last ? "Next" : "Lead"))),
          el("p", { class: "muted centred" }, last ? "Stop at the card in dispute. Tap a name to change who laid a card." : "Give the cards in the order played, from the start of the count."),
          el(
            "div",
            { class: "row centred" },
            el("button", { "data-key": "camera", onclick: () => fromCamera(names) }, icon("camera"), "Read from the table"),
            game?.play && el("button", { "data-key": "game", onclick: () => set(structuredClone(game.play)) }, "This game's play"),
            state.laid.length > 1 && el("button", { class: "quiet", "data-key": "reverse", onclick: () => layOut(taken().reverse(), names) }, "Reverse"),
          ),
          hasRoom && cardPad({ onPick: (card) => set({ laid: withCard(state.laid, card, names.length) }), taken }),
        ],
        question: "What does the last card score?",
        fields: [
          claimFields(names, state.claims),
          last && el("div", {}, checkbox("Nobody could play after it", last.ends_count, (ends_count) => edit(state.laid.length - 1, { ends_count })), names.map(spentBox)),
        ],
      };
    },

    dispute(names) {
      const laid = counted(state.laid).map(({ seat, card, ends_count }) => ({ seat: seat % names.length, card, ends_count }));
      const spent = state.spent.filter((seat) => seat < names.length);
      return { body: { names, laid, spent, claims: claimsMade(names, state.claims) }, scene: { cards: taken() } };
    },
  };
}
