// The argument over a hand or a crib.

import { el, icon } from "../common/dom.js";
import { standardVariant } from "../common/variants.js";
import { cardEntry } from "./card-entry.js";
import { segmented } from "./fields.js";
import { claimFields, claimsMade } from "./players.js";
import { readHand } from "./table-reader.js";

const EMPTY = Array(standardVariant().hand_size + 1).fill(null);
const CODE = /^[A2-9TJQK][SHDC]$/;

export function showForm(redraw) {
  const query = new URLSearchParams(location.search);
  const given = [...new Set((query.get("cards") ?? "").split(",").filter((code) => CODE.test(code)))];
  const state = { places: EMPTY.map((_, place) => given[place] ?? null), crib: query.get("crib") === "1", claims: [] };
  const set = (changes) => redraw(Object.assign(state, changes));

  async function fromCamera() {
    const read = await readHand();
    if (read) set({ places: [...read.hand, read.starter] });
  }

  return {
    clear: () => set({ places: EMPTY, crib: false, claims: [] }),
    missing: () => state.places.includes(null) && "First give the four cards and the starter.",

    draw(names, game) {
      const entry = cardEntry(state.places, (places) => set({ places }), { starter: true });
      const offer = ({ label, cards, crib }) => el("button", { "data-key": label, onclick: () => set({ places: cards, crib }) }, label);
      return {
        cards: [
          entry.row,
          el(
            "div",
            { class: "row centred" },
            segmented("Hand or crib", [[false, "Hand"], [true, "Crib"]], state.crib, (crib) => set({ crib })),
            el("button", { "data-key": "camera", onclick: fromCamera }, icon("camera"), "Read from the table"),
            game?.shows.map(offer),
          ),
          entry.pad,
        ],
        question: "What does each side make it?",
        fields: claimFields(names, state.claims),
      };
    },

    dispute(names) {
      const [hand, starter] = [state.places.slice(0, -1), state.places.at(-1)];
      return { body: { hand, starter, crib: state.crib, claims: claimsMade(names, state.claims) }, scene: { cards: hand, starter } };
    },
  };
}
