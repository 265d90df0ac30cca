// Entering a game that was played away from the kiosk.

import { byId, el, fill } from "../common/dom.js";
import { dropDown, tickBox } from "../common/fields.js";
import { noteForTab, recall, remember, tabNote } from "../common/memory.js";
import { newId, post } from "../common/net.js";
import { toast } from "../common/toast.js";
import { standardVariant } from "../common/variants.js";
import { endingFields } from "./ending.js";
import { askForm, inputField } from "./form.js";
import { namesAt, seatFields } from "./seats.js";
import { sayDay } from "./words.js";

/** @typedef {{target: number, five_card?: boolean, captain?: number}} Kind */

/** @type {(names: string[]) => {label: string, value: Kind}[]} */
function kindsFor(names) {
  const captains = namesAt(names, [...names.keys()]).map((name, captain) => ({
    label: `Captain’s, with ${name} alone`,
    value: { target: 121, captain },
  }));
  return [
    { label: "To 121", value: { target: 121 } },
    { label: "To 61", value: { target: 61 } },
    ...(names.length === 2 ? [{ label: "Five-card", value: { target: 61, five_card: true } }] : []),
    ...(names.length === 3 ? captains : []),
  ];
}

/** @type {(count: number, captain?: number) => number[][]} The seats of each side. The first seat's side is first. */
function sidesOf(count, captain) {
  if (captain === undefined) return standardVariant(count).sides;
  return [[captain], [0, 1, 2].filter((seat) => seat !== captain)].sort((one, other) => one[0] - other[0]);
}

/** The kind of game is remembered, and for a while the day, since a club enters an evening's results together. */
export async function enterResult() {
  const today = byId("history").dataset.today;
  const rules = recall("result-rules", { kind: { target: 121 }, skunks: true, stinkhole: false });
  const earlier = tabNote("result-day", null);
  const day = inputField("Day", {
    type: "date",
    value: earlier?.today === today ? earlier.day : today,
    required: true,
  });
  const [ending, kinds, id] = [endingFields(), el("div"), newId()];
  /** @type {string[]} */
  let players = [];

  /** @param {Kind} kind */
  function play(kind) {
    rules.kind = kind;
    ending.setSides(sidesOf(players.length, kind.captain).map((seats) => namesAt(players, seats).join(" & ")));
  }

  const seats = await seatFields((names) => {
    players = names;
    const choices = kindsFor(names);
    const { value } = choices.find((each) => JSON.stringify(each.value) === JSON.stringify(rules.kind)) ?? choices[0];
    fill(kinds, dropDown("Game", choices, value, play));
    play(value);
  });
  const ticks = el(
    "div",
    { class: "row" },
    tickBox("No skunks", !rules.skunks, (ticked) => Object.assign(rules, { skunks: !ticked })),
    tickBox("Stinkhole", rules.stinkhole, (stinkhole) => Object.assign(rules, { stinkhole })),
  );
  const entered = await askForm({
    title: "Enter a result",
    fields: [seats, ending.element, el("div", { class: "entry-fields" }, day, kinds), ticks],
    button: "Save the result",
    async send() {
      const { kind, ...others } = rules;
      return post(
        "/_/history/result",
        { id, players, day: day.control.value, ...kind, ...others, ...ending.read() },
        { resend: true },
      );
    },
  });
  if (!entered) return;
  remember("result-rules", rules);
  noteForTab("result-day", { today, day: day.control.value });
  toast(`The result is saved, for ${sayDay(day.control.value)}.`, {
    action: { label: "Enter another", run: enterResult },
  });
}
