// The opening balance: what was won before Fifteen Two kept the tally.

import { el, fill } from "../common/dom.js";
import { post } from "../common/net.js";
import { toast } from "../common/toast.js";
import { standardVariant } from "../common/variants.js";
import { askForm, countField } from "./form.js";
import { namesAt, seatFields } from "./seats.js";
import { sideName } from "./words.js";

/** @typedef {import("./tally-card.js").Balance} Balance */

/** @type {[keyof Balance, string][]} */
const FIGURES = [
  ["games", "Games won"],
  ["match_points", "Match points"],
  ["skunks", "Skunks given"],
];

/** @param {import("./tally-card.js").Tally} [tally] Without one, it asks who played. */
export async function askOpening(tally) {
  const balances = [0, 1, 2].map((side) => ({ games: 0, match_points: 0, skunks: 0, ...tally?.sides[side]?.opening }));
  const figures = el("div", { class: "stack" });
  /** @type {string[][]} */
  let sides = [];

  /** @type {(players: string[][]) => void} */
  function draw(players) {
    sides = players;
    fill(
      figures,
      sides.map((names, side) => balanceFields(names, balances[side])),
    );
  }

  if (tally) draw(tally.sides.map(({ players }) => players));
  const seats =
    !tally &&
    (await seatFields((names) => draw(standardVariant(names.length).sides.map((each) => namesAt(names, each)))));
  const note = "What each had won before Fifteen Two kept the tally. It counts under Ever, and not in the standings.";
  const saved = await askForm({
    title: "Opening balance",
    fields: [el("p", { text: note }), seats, figures],
    button: "Save",
    send() {
      // A form for new sides knows nothing of a balance that they already have, and must not wipe it out unseen.
      const each = sides.map((players, side) => ({ players, ...balances[side] }));
      return post("/_/history/opening", { sides: each, replace: Boolean(tally) });
    },
  });
  if (saved) toast("The opening balance is saved.");
}

/** @type {(names: string[], balance: Balance) => HTMLElement} */
function balanceFields(names, balance) {
  const fields = FIGURES.map(([figure, label]) => {
    const oninput = () => {
      balance[figure] = field.control.valueAsNumber || 0;
    };
    const field = countField(label, { value: balance[figure] || "", max: 999999, placeholder: "0", oninput });
    return field;
  });
  return el(
    "fieldset",
    null,
    el("legend", { class: "figure" }, sideName(names)),
    el("div", { class: "entry-fields narrow" }, fields),
  );
}
