// The standings of any span of days. The span is in the page's address, so it outlasts a reload.

import { byId, el, fill } from "../common/dom.js";
import { dropDown, segmented } from "../common/fields.js";
import { follow } from "../common/net.js";
import { counted, playerLink, sayDay } from "./words.js";

/**
 * @typedef {{from: string, to: string}} Span A blank day leaves that end open.
 * @typedef {Record<"place" | "points" | "won" | "lost" | "played" | "skunks" | "spread", number> & {name: string}} Row
 * @typedef {{first_day: string, last_day: string, games: number, kinds: string[], rows: Row[]}} Standings
 */

const { today } = byId("history").dataset;

/** @type {{label: string, value: Span}[]} */
const SPANS = [
  { label: "Tonight", value: { from: today, to: today } },
  { label: "This month", value: { from: `${today.slice(0, 7)}-01`, to: today } },
  { label: "This year", value: { from: `${today.slice(0, 4)}-01-01`, to: today } },
  { label: "Ever", value: { from: "", to: "" } },
];

/** @type {{label: string, kind?: string, draw: (row: Row) => any}[]} A narrow screen does without the "spare" ones. */
const COLUMNS = [
  { label: "", kind: "place", draw: ({ place }) => el("span", { class: place === 1 && "medal", text: place }) },
  { label: "Player", kind: "name", draw: ({ name }) => playerLink(name) },
  { label: "Game points", kind: "points", draw: ({ points }) => points },
  { label: "Played", kind: "spare", draw: ({ played }) => played },
  { label: "Won", draw: ({ won }) => won },
  { label: "Lost", draw: ({ lost }) => lost },
  { label: "Skunks", kind: "spare", draw: ({ skunks }) => skunks },
  { label: "Spread", draw: ({ spread }) => (spread > 0 ? `+${spread}` : String(spread).replace("-", "−")) },
];

const given = new URLSearchParams(location.search);
const asked = { ...SPANS[2].value, kind: "" };
for (const name of /** @type {const} */ (["from", "to", "kind"])) asked[name] = given.get(name) ?? asked[name];
/** @type {{stop: () => void} | undefined} */
let feed;

/** @param {Partial<typeof asked>} change */
function ask(change) {
  const query = `?${new URLSearchParams(Object.assign(asked, change))}`;
  const span = SPANS.find(({ value }) => value.from === asked.from && value.to === asked.to)?.value;
  fill(
    byId("spans"),
    segmented("Days", SPANS, span, (chosen) => showDays(ask(chosen ?? {}))),
  );
  history.replaceState(null, "", query);
  byId("csv").href = `/_/history/standings.csv${query}`;
  feed?.stop();
  feed = follow(`/_/history/standings${query}`, draw);
  return asked;
}

/** @param {Span} span */
function showDays({ from, to }) {
  byId("from").value = from;
  byId("to").value = to;
}

/** @param {Standings} standings */
function draw({ first_day: first, last_day: last, games, kinds, rows }) {
  const days = games && (first === last ? sayDay(first) : `${sayDay(first)} to ${sayDay(last)}`);
  byId("span").textContent = games
    ? [asked.kind, counted(games, "game"), days].filter(Boolean).join(" · ")
    : "No game was finished in those days.";
  const choices = ["", ...new Set([...kinds, asked.kind].filter(Boolean))].map((value) => ({
    label: value || "Every kind",
    value,
  }));
  byId("kinds").hidden = choices.length < 3 && !asked.kind;
  fill(
    byId("kinds"),
    dropDown("Kind of game", choices, asked.kind, (kind) => ask({ kind })),
  );
  fill(byId("standings"), games > 0 && table(rows));
}

/** @param {Row[]} rows */
function table(rows) {
  const head = COLUMNS.map(({ label, kind }) =>
    el("th", { scope: "col", class: kind }, label || el("span", { class: "sr-only", text: "Place" })),
  );
  const line = (/** @type {Row} */ row) =>
    COLUMNS.map(({ kind, draw }) =>
      el(kind === "name" ? "th" : "td", { class: kind, scope: kind === "name" && "row" }, draw(row)),
    );
  return el(
    "table",
    null,
    el("thead", null, el("tr", null, head)),
    el(
      "tbody",
      null,
      rows.map((row) => el("tr", null, line(row))),
    ),
  );
}

for (const end of ["from", "to"]) {
  byId(end).addEventListener("change", () => byId(end).validity.valid && ask({ [end]: byId(end).value }));
}
byId("print").addEventListener("click", () => window.print());
showDays(ask({}));
