// The live check before the deal.

import { chip } from "../common/cards.js";
import { el } from "../common/dom.js";

const MARKS = new Map([
  [true, ["✓", "passed", "good"]],
  [false, ["!", "failed", "needs attention"]],
  [null, ["", "open", "not yet known"]],
]);

export function setupCheck(checks, ignored) {
  const hints = checks.filter((check) => check.hint).map((check) => check.hint);
  const ready = checks.every((check) => check.passed);
  return el(
    "div",
    { class: "stack" },
    el("ul", { class: "checks", "aria-label": "Set-up check" }, checks.map(item)),
    el("p", { role: "status", text: ready ? "Ready. Clear the table and start the game." : (hints[0] ?? "Looking…") }),
    ignored.length > 0 && el("p", { class: "ignored" }, "Ignored, as part of the table: ", ignored.map((code) => [chip(code), " "])),
    el(
      "p",
      { class: "muted" },
      "Play anywhere in the picture, in rows or on piles. Unusual cards? ",
      el("a", { href: "/decks", text: "Teach me your deck." }),
    ),
  );
}

function item({ label, passed }) {
  const [sign, kind, words] = MARKS.get(passed);
  return el("li", { class: kind }, el("span", { class: "mark", "aria-hidden": true, text: sign }), label, el("span", { class: "sr-only", text: `: ${words}` }));
}
