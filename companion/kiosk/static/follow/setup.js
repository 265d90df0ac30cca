// The live check before the deal.

import { el } from "../common/dom.js";

const MARKS = new Map([
  [true, ["✓", "passed", "good"]],
  [false, ["!", "failed", "needs attention"]],
  [null, ["", "open", "not yet known"]],
]);

export function setupCheck(checks) {
  const hints = checks.filter((check) => check.hint).map((check) => check.hint);
  const ready = checks.every((check) => check.passed);
  return el(
    "div",
    { class: "stack" },
    el("ul", { class: "checks", "aria-label": "Set-up check" }, checks.map(item)),
    el("p", { role: "status", text: ready ? "Ready. Clear the table and start the game." : (hints[0] ?? "Looking…") }),
    el(
      "p",
      { class: "muted" },
      "Play anywhere in the picture, each in a row of your own or all in one. Unusual cards? ",
      el("a", { href: "/decks", text: "Teach me your deck." }),
    ),
  );
}

function item({ label, passed }) {
  const [sign, kind, words] = MARKS.get(passed);
  return el("li", { class: kind }, el("span", { class: "mark", "aria-hidden": true, text: sign }), label, el("span", { class: "sr-only", text: `: ${words}` }));
}
