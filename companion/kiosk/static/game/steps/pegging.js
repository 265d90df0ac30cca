// Pegging the play by hand, and calling muggins on it.

import { dialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { bestShow } from "../../common/variants.js";
import { pegMark } from "../lines.js";
import { shorten } from "../names.js";
import { askPoints, CARD_POINTS, range } from "../numbers.js";
import { sideOf } from "../views.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {{place: number, seat: number, name: string, shared: boolean}} Pegger
 */

const QUICK = range(1, 6);

/** @type {(table: Table) => Pegger[]} Those who peg on this screen: one player, or every side. */
function peggers({ game, seat }) {
  if (seat !== null) return [{ place: sideOf(game, seat), seat, name: game.players[seat], shared: false }];
  return game.sides.map(({ seats, name }, place) => ({ place, seat: seats[0], name, shared: seats.length > 1 }));
}

/**
 * A tap of so many points for the play, or under muggins for the card that is open at this moment.
 * @type {(table: Table, pegger: Pegger) => (points: number | null) => unknown}
 */
function pegNow({ session }, { place, seat, name, shared }) {
  const [tap, laid] = [session.asOfNow(), session.view?.game?.sides[place].claim?.laid];
  return (points) => points && tap("peg", { seat, points, shared, laid }, `${name} +${points}`);
}

/** @type {(table: Table, pegger: Pegger, title: string, numbers?: number[]) => Promise<unknown>} */
async function askAndPeg(table, pegger, title, numbers) {
  const peg = pegNow(table, pegger);
  return peg(await askPoints(shorten(title, table.game.players), numbers));
}

/** @type {(table: Table) => import("../stage.js").Controls} */
export function pegKeys(table) {
  const { game, session } = table;
  const all = peggers(table);
  /** @param {Pegger} pegger */
  const column = (pegger) =>
    el(
      "div",
      { class: `peg-keys lane-${pegger.place}`, role: "group", "aria-label": `Peg for ${pegger.name}` },
      el("p", { class: "pegs-for" }, pegMark(pegger.place), el("bdi")),
      QUICK.map((points) =>
        el("button", { class: "quick", text: `+${points}`, onclick: () => pegNow(table, pegger)(points) }),
      ),
      el("button", {
        class: "more",
        text: "More",
        onclick: () => askAndPeg(table, pegger, `${pegger.name} pegs, in the play`, CARD_POINTS.slice(QUICK.length)),
      }),
    );
  return {
    key: ["pegs", all],
    build: () => el("div", { class: "pegging", "data-columns": all.length }, all.map(column)),
    update(keys) {
      all.forEach(({ place, name }, at) => {
        const { claim } = game.sides[place];
        keys.children[at].querySelector("bdi").textContent = claim ? `For ${claim.name}` : shorten(name, game.players);
        for (const key of keys.children[at].querySelectorAll(".quick")) {
          key.setAttribute(
            "aria-busy",
            session.waiting.some(({ label }) => label === `${name} ${key.textContent}`),
          );
        }
      });
    },
  };
}

/**
 * @template T
 * @param {Table} table
 * @param {string} title
 * @param {{label: string, value: T}[]} choices
 * @returns {Promise<T | null>}
 */
async function chooseOne({ game }, title, choices) {
  if (choices.length === 1) return choices[0].value;
  return dialog({
    title,
    choices: choices.map(({ label, value }) => ({ label: shorten(label, game.players), value })),
  });
}

/** @type {(table: Table) => import("../stage.js").Action} For a go or last card that is remembered in the show. */
export const latePeg = (table) => ({
  label: "A late peg",
  async run() {
    const choices = peggers(table).map((value) => ({ label: value.name, value }));
    const pegger = await chooseOne(table, "Who pegs for the play?", choices);
    if (pegger) await askAndPeg(table, pegger, `${pegger.name} pegs, in the play`);
  },
});

/** @type {(table: Table) => import("../stage.js").Action | false} Under muggins, the claim for the card just tapped. */
export function claimAction(table) {
  const pegger = peggers(table).find(({ place }) => table.game.sides[place].claim);
  const card = pegger && table.game.sides[pegger.place].claim?.name;
  if (!pegger || !card) return false;
  return { label: `Claim ${card}`, kind: "", run: () => askAndPeg(table, pegger, `${pegger.name} claims for ${card}`) };
}

/** @type {(table: Table) => import("../stage.js").Action | false} */
export function mugginsAction(table) {
  const { game, session } = table;
  async function run() {
    const tap = session.asOfNow();
    const all = peggers(table).map((pegger) => ({ ...pegger, call: game.sides[pegger.place].may_call }));
    const able = all.some(({ call }) => call) ? all.filter(({ call }) => call) : all;
    const choices = able.map((value) => ({
      label: value.call ? `${value.name}, on ${value.call.name}` : value.name,
      value,
    }));
    const caller = await chooseOne(table, "Who calls muggins?", choices);
    if (!caller) return;
    const title = `${caller.name} takes how many${caller.call ? ` on ${caller.call.name}` : ""}?`;
    const points = await askPoints(shorten(title, game.players), range(1, bestShow(game.variant) - 1));
    if (points) await tap("muggins", { seat: caller.seat, points, slot: caller.call?.slot }, `Muggins for ${points}`);
  }
  return game.rules.muggins && { label: "Muggins!", kind: "muggins", run };
}
