// The argument over who went out first: in the game's last deal, or in one that is told.

import { el, icon } from "../common/dom.js";
import { segmented, tickBox } from "../common/fields.js";
import { numberField } from "./fields.js";
import { loggedChoices } from "./logged.js";
import { work } from "./work.js";

/**
 * @typedef {import("./views.js").Game} Game
 * @typedef {import("./views.js").Owner} Owner
 * @typedef {{seat: number, points: number | null}} Peg
 *
 * @typedef {object} State
 * @property {(number | null)[]} scores By side
 * @property {number} dealer
 * @property {boolean} heels
 * @property {Peg[]} pegged
 * @property {Record<string, number | null>} totals By the seat of an `Owner`
 * @property {{game: string, deal: number} | null} of
 */

/** @returns {State} */
const fresh = () => ({ scores: [], dealer: 1, heels: false, pegged: [], totals: {}, of: null });

/** @type {(title: string, ...children: unknown[]) => HTMLElement} */
const group = (title, ...children) =>
  el("fieldset", {}, el("legend", { text: title }), el("div", { class: "stack tight" }, children));

/**
 * @param {import("./views.js").Table} table
 * @param {() => void} redraw
 * @returns {import("./views.js").Form}
 */
export function outForm(table, redraw) {
  const { state, keep, set, clear } = work("settle-out", fresh, redraw);
  const sides = () => table.variant.sides.map((seats) => seats.map((seat) => table.names[seat]).join(" and "));

  /** @type {(label: string, record: any, key: string | number, start?: number) => HTMLElement} */
  function field(label, record, key, start = 0) {
    const onChange = (/** @type {number | null} */ points) => {
      record[key] = points;
      keep();
    };
    return numberField(label, record[key], onChange, { start });
  }

  /** @param {Game | null} game */
  const chosenFinish = (game) =>
    game && game.id === state.of?.game && game.finish?.deal === state.of.deal ? game.finish : null;

  /** @type {(game: Game | null) => Owner[]} */
  const owners = (game) =>
    chosenFinish(game)?.unknown ?? [
      ...table.variant.left_of[state.dealer].map((seat) => ({ seat, label: `${table.names[seat]}'s hand` })),
      { seat: null, label: "The crib" },
    ];

  /** @param {string} title */
  function pegs(title) {
    const lines = state.pegged.map((peg, place) => {
      const onclick = () => set({ pegged: state.pegged.filter((other) => other !== peg) });
      return el(
        "div",
        { class: "row peg-line" },
        field(`${place + 1}. ${table.names[peg.seat]} pegged`, peg, "points"),
        el("button", { class: "quiet", "aria-label": `Remove peg ${place + 1}`, onclick }, icon("close")),
      );
    });
    const adders = table.names.map((name, seat) => {
      const onclick = () => set({ pegged: [...state.pegged, { seat, points: 2 }] });
      return el("button", { "data-key": `peg-${seat}`, onclick }, icon("plus"), `${name} pegged`);
    });
    const apart =
      table.rules.stinkhole && el("p", { class: "muted", text: "Give a go or last card as a 1 of its own." });
    return group(title, lines, el("div", { class: "row" }, adders), apart);
  }

  function told() {
    const scores = sides().map((name, side) => field(`${name} stood on`, state.scores, side, table.rules.target - 10));
    const seats = table.names.map((label, value) => ({ label, value }));
    const dealer = segmented("Who dealt", seats, state.dealer, (seat) => set({ dealer: seat }));
    return [
      group("Before the points in dispute", el("div", { class: "number-fields" }, scores)),
      group("Who dealt", dealer),
      tickBox("The starter was a jack, still to be pegged", state.heels, (heels) => keep({ heels })),
      pegs("Points in the play, in order"),
    ];
  }

  return {
    clear,

    refit() {
      const seats = table.names.length;
      set({ dealer: state.dealer % seats, pegged: state.pegged.filter(({ seat }) => seat < seats) });
    },

    draw(game) {
      const finish = chosenFinish(game);
      const latest = game?.finish && { game: game.id, deal: game.finish.deal };
      const onclick = () => set({ ...fresh(), of: finish ? null : latest });
      const totals = owners(game).map(({ seat, label }) => field(label, state.totals, String(seat)));
      const blanks = el("p", { class: "muted", text: "Leave empty what nobody knows. It is asked for if it matters." });
      return {
        cards: [
          loggedChoices(latest ? [{ label: "This game's last deal", isOn: Boolean(finish), onclick }] : []),
          finish
            ? [el("p", { class: "about", text: finish.standing }), finish.playing && pegs("Still to peg in the play")]
            : told(),
        ],
        question: totals.length > 0 ? "What did each have to count?" : "The game has every hand.",
        fields: totals.length > 0 && [el("div", { class: "number-fields" }, totals), blanks],
      };
    },

    dispute(game) {
      const finish = chosenFinish(game);
      const pegged = finish && !finish.playing ? [] : state.pegged.filter(({ points }) => points);
      const totals = owners(game)
        .map(({ seat }) => ({ seat, points: state.totals[String(seat)] ?? null }))
        .filter(({ points }) => points !== null);
      if (finish) return { of: state.of, pegged, totals };
      const scores = sides().map((_, side) => state.scores[side] ?? null);
      if (scores.includes(null)) return "First give each side's score.";
      return { scores, dealer: state.dealer, heels: state.heels, pegged, totals };
    },
  };
}
