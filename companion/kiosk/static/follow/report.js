// "The camera got this wrong": saves a recording of the last finished deals, to send to the developers.

import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";

const TITLE = "The camera got this wrong";

export const reportButton = () => el("button", { class: "quiet", "data-key": "report", onclick: openReport }, TITLE);

function openReport() {
  const save = el("a", { class: "button primary", href: "/_/follow/recording", download: "" }, "Save the recording");
  const body = el(
    "div",
    { class: "stack" },
    el(
      "p",
      null,
      "A recording is one small file that lets the mistake be replayed and mended. It has the players’ names, the " +
        "score sheet, and the cards, taps and answers of the last three finished deals.",
    ),
    el("p", null, "It has no picture, and nothing of a deal that is still being played: finish that deal first."),
    el("p", null, "Nothing is sent. Pass the file on yourself, with what should have happened and any video you took."),
    el("div", { class: "row" }, save),
  );
  openDialog({ title: TITLE, body });
}
