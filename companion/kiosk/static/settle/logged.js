// Choosing something of the game on the table to argue over.

import { el } from "../common/dom.js";

/**
 * A second tap on the one that is lit goes back to what was being tapped in.
 * @type {(choices: {label: string, isOn: boolean, onclick: () => unknown}[]) => HTMLElement | false}
 */
export const loggedChoices = (choices) =>
  choices.length > 0 &&
  el(
    "div",
    { class: "row logged", role: "group", "aria-label": "From the game" },
    choices.map(({ label, isOn, onclick }) =>
      el("button", { class: isOn && "primary", "aria-pressed": isOn, "data-key": label, text: label, onclick }),
    ),
  );
