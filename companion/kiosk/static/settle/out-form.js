// The argument over who went out first.

import { el, icon } from "../common/dom.js";
import { standardVariant } from "../common/variants.js";
import { checkbox, numberField, segmented } from "./fields.js";

const fresh = () => ({ target: 121, scores: [], dealer: 1, heels: false, pegged: [], hands: [], crib: null });

const sidesOf = (names) => standardVariant(names.length).sides.map((seats) => seats.map((seat) => names[seat]).join(" and "));
const group = (title, ...children) => el("fieldset", {}, el("legend", {}, title), el("div", { class: "stack tight" }, children));

export function outForm(redraw) {
  const state = fresh();
  const set = (changes) => redraw(Object.assign(state, changes));
  const seats = (names) => names.map((name, seat) => [seat, name]);

  const pegLine = (names) => (peg, place) =>
    el(
      "div",
      { class: "row peg-line" },
      numberField(`${place + 1}. ${names[peg.seat % names.length]} pegged`, peg.points, (points) => (peg.points = points)),
      el("button", { class: "quiet", "aria-label": `Remove peg ${place + 1}`, onclick: () => set({ pegged: state.pegged.filter((other) => other !== peg) }) }, icon("close")),
    );

  const addPeg = (name, seat) =>
    el("button", { "data-key": `peg-${seat}`, onclick: () => set({ pegged: [...state.pegged, { seat, points: 2 }] }) }, icon("plus"), `${name} pegged`);

  return {
    clear: () => set(fresh()),
    missing: (names) => sidesOf(names).some((_, side) => (state.scores[side] ?? null) === null) && "First give each side's score.",

    draw(names, game) {
      const score = (name, side) => numberField(`${name} stood on`, state.scores[side], (points) => (state.scores[side] = points), { start: state.target - 10 });
      const hand = (name, seat) => numberField(`${name}'s hand`, state.hands[seat], (points) => (state.hands[seat] = points));
      return {
        cards: [
          game?.out && el("div", { class: "row" }, el("button", { "data-key": "game", onclick: () => set(structuredClone(game.out)) }, "This game's last deal")),
          group("Before the points in dispute", el("div", { class: "number-fields" }, sidesOf(names).map(score))),
          el(
            "div",
            { class: "row wide" },
            group("Who dealt", segmented("Who dealt", seats(names), state.dealer % names.length, (dealer) => set({ dealer }))),
            group("Game is", segmented("Game is", [[121, "121"], [61, "61"]], state.target, (target) => set({ target }))),
          ),
          checkbox("The starter was a jack, still to be pegged", state.heels, (heels) => set({ heels })),
          group("Points in the play, in order", state.pegged.map(pegLine(names)), el("div", { class: "row" }, names.map(addPeg))),
        ],
        question: "What did each have to count?",
        fields: el("div", { class: "number-fields" }, names.map(hand), numberField("The crib", state.crib, (points) => (state.crib = points))),
      };
    },

    dispute(names) {
      const body = {
        ...state,
        names,
        scores: state.scores.slice(0, sidesOf(names).length),
        dealer: state.dealer % names.length,
        pegged: state.pegged.filter(({ points }) => points).map(({ seat, points }) => ({ seat: seat % names.length, points })),
        hands: names.map((_, seat) => state.hands[seat] ?? 0),
        crib: state.crib ?? 0,
      };
      return { body, scene: {} };
    },
  };
}
