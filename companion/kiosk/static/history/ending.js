// How a game ended: who won, and what each loser had.

import { el, fill } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { countField } from "./form.js";
import { isolated } from "./words.js";

/**
 * @param {number | null} winner
 * @param {number[]} scores By side. They outlast a change of winner or of names.
 */
export function endingFields(winner = null, scores = []) {
  const element = el("div", { class: "stack" });
  const losers = el("div", { class: "entry-fields" });
  /** @type {string[]} */
  let sides = [];

  function drawLosers() {
    fill(losers, winner !== null && sides.map((name, side) => side !== winner && scoreField(name, side)));
  }

  /** @type {(name: string, side: number) => HTMLElement} */
  function scoreField(name, side) {
    const oninput = () => {
      scores[side] = field.control.valueAsNumber;
    };
    const field = countField(`Score of ${isolated(name)}`, {
      value: scores[side] ?? "",
      max: 120,
      required: true,
      oninput,
    });
    return field;
  }

  /** @param {number} side */
  function choose(side) {
    winner = side;
    drawLosers();
    losers.querySelector("input").focus();
  }

  return {
    element,
    /** @param {string[]} names */
    setSides(names) {
      if (sides.length > 0 && names.length !== sides.length) winner = null;
      sides = names;
      const choices = sides.map((label, value) => ({ label, value }));
      fill(
        element,
        el(
          "fieldset",
          null,
          el("legend", { text: "Who won?" }),
          segmented("The winner", choices, winner ?? -1, choose),
        ),
        losers,
      );
      drawLosers();
    },
    read() {
      if (winner === null) throw new Error("Tap the name of the winner.");
      return { winner, scores: sides.map((_, side) => (side === winner ? 0 : scores[side])) };
    },
  };
}
