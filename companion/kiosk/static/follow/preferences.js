// How the table wants to be followed: what the camera scores, and at whose pace.

import { chooseCamera } from "../camera/chooser.js";
import { openDialog } from "../common/dialog.js";
import { el, fill, icon } from "../common/dom.js";
import { reportButton } from "./report.js";

const MODES = [
  ["game", "Everything", "The starter, the play and the show, with no taps."],
  ["hands", "Hands only", "You peg the play. A hand or crib laid under the camera, or held up to it with the starter, is pegged for whoever shows next."],
  ["off", "Nothing", "You keep the score yourselves."],
];
const PACES = [
  ["count", "Count for us", "Each hand is counted as it is laid out."],
  ["check", "We count, you check", "The total waits until the hand is put down, or you tap."],
];

/** `current()` gives the latest view, and `choose({mode} | {pace})` resolves once the change is made. */
export function openPreferences(current, choose) {
  const body = el("div", { class: "stack follow-preferences" });

  function group(title, name, options) {
    const chosen = current()[name];
    const button = ([value, label]) =>
      el("button", { text: label, "data-key": value, "aria-pressed": value === chosen, onclick: () => choose({ [name]: value }).then(draw) });
    return el(
      "div",
      { class: "stack" },
      el("h3", { class: "eyebrow", text: title }),
      el("div", { class: "segmented", role: "group", "aria-label": title }, options.map(button)),
      el("p", { class: "muted", text: options.find(([value]) => value === chosen)[2] }),
    );
  }

  function changeCamera() {
    box.close();
    chooseCamera();
  }

  function draw() {
    fill(
      body,
      group("The camera scores", "mode", MODES),
      group("In the show", "pace", PACES),
      el("div", { class: "row" }, el("button", { "data-key": "camera", onclick: changeCamera }, icon("camera"), "Choose a camera"), current().can_report && reportButton()),
    );
  }

  draw();
  const box = openDialog({ title: "The camera", body });
}
