// Days, counts and names, as the history's pages write them.

import { el } from "../common/dom.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(day: string) => string} From year-month-day, as this browser's owner writes it. */
export const sayDay = (day) => DAY.format(new Date(day));

/** @type {(seconds: number) => string} */
export const sayMoment = (seconds) => MOMENT.format(seconds * 1000);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(name: string) => string} For use in a sentence, which a right-to-left name would otherwise reorder. */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @type {(name: string) => string} */
export const playerAddress = (name) => `/history/players?${new URLSearchParams({ name })}`;

/** @type {(name: string) => HTMLElement} */
export const playerLink = (name) => el("a", { href: playerAddress(name) }, plainName(name));

/** @type {(name: string) => HTMLElement} */
const plainName = (name) => el("bdi", { text: name });

/** @type {(names: string[], draw?: (name: string) => HTMLElement) => HTMLElement} */
export function sideName(names, draw = plainName) {
  return el(
    "span",
    null,
    names.map((name, place) => [place > 0 && " & ", draw(name)]),
  );
}

/** @type {(lane: number) => HTMLElement} */
export const laneMark = (lane) => el("span", { class: `peg-mark lane-${lane}`, "aria-hidden": true });

/** @type {(...labels: string[]) => HTMLElement} */
export const tableHead = (...labels) =>
  el(
    "thead",
    null,
    el(
      "tr",
      null,
      labels.map((text) => el("th", { scope: "col", text })),
    ),
  );
