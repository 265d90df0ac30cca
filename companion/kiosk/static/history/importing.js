// Importing game records. Each file stands alone, so a bad one costs nothing but itself.

import { el, fill } from "../common/dom.js";
import { post } from "../common/net.js";
import { counted } from "./words.js";

/** @typedef {{file: File, id?: string, was_here?: boolean, fault?: string}} Outcome */

const STOPS_THE_REST = [0, 401, 507];

/**
 * @param {File[]} files
 * @param {HTMLElement} host Where to tell how it goes. What went wrong stays there, since it may name a line to mend.
 */
export async function importRecords(files, host) {
  /** @type {Outcome[]} */
  const outcomes = [];
  const meter = el("progress", { max: files.length, value: 0, "aria-label": "Records read" });
  host.hidden = false;
  fill(host, el("h2", { text: `Importing ${counted(files.length, "record")}…` }), meter);
  let stoppedBy = "";
  for (const file of files.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }))) {
    try {
      outcomes.push(stoppedBy ? { file, fault: stoppedBy } : { file, ...(await send(file)) });
    } catch (error) {
      const { message, status } = /** @type {any} */ (error);
      outcomes.push({ file, fault: message });
      if (STOPS_THE_REST.includes(status)) stoppedBy = message;
    }
    meter.value = outcomes.length;
  }
  const [first] = outcomes;
  if (files.length === 1 && first.id && !first.was_here) location.assign(`/history/${first.id}`);
  else report(outcomes, host);
}

/** @type {(file: File, query?: string) => Promise<{id: string, was_here: boolean}>} */
async function send(file, query = "") {
  // A file that has been moved since it was chosen would otherwise look like a kiosk that does not answer.
  await file.slice(0, 1).arrayBuffer();
  return post(`/_/history/import${query}`, file);
}

/** @type {(outcomes: Outcome[], host: HTMLElement) => void} */
function report(outcomes, host) {
  const refused = outcomes.filter(({ fault }) => fault);
  const twins = outcomes.filter((outcome) => outcome.was_here);

  /** @param {Outcome} twin */
  async function addAnyway(twin) {
    Object.assign(twin, await send(twin.file, "?again").catch(({ message }) => ({ was_here: false, fault: message })));
    report(outcomes, host);
  }

  /** @type {(title: string, lines: any[][]) => any} */
  const part = (title, lines) =>
    lines.length > 0 && [
      el("h3", { text: title }),
      el(
        "ul",
        { class: "plain-list" },
        lines.map((line) => el("li", { class: "row" }, line)),
      ),
    ];
  fill(
    host,
    el(
      "div",
      { class: "row heading" },
      el("h2", { text: `${counted(outcomes.length - refused.length - twins.length, "game")} added` }),
      el("button", { text: "Close", onclick: () => host.toggleAttribute("hidden", true) }),
    ),
    part(
      `${counted(refused.length, "file")} not imported`,
      refused.map(({ file, fault }) => [el("p", null, el("b", null, el("bdi", { text: file.name }), ": "), fault)]),
    ),
    part(
      `${counted(twins.length, "game")} here already, and not added again`,
      twins.map((twin) => [
        el("a", { href: `/history/${twin.id}` }, el("bdi", { text: twin.file.name })),
        el("button", { class: "small", text: "Add it anyway", onclick: () => addAnyway(twin) }),
      ]),
    ),
  );
}
