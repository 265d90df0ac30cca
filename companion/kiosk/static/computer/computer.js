// Help & Quit: the doctor's findings, and the way out.

import { confirm } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** @typedef {{level: "ok" | "note" | "fault", text: string, fix: string}} Finding */

const LEVELS = { ok: "Fine", note: "Note", fault: "Fault" };
/** @type {Record<string, string>} */
const TOPICS = { cameras: "Camera", model: "Card reader", data: "Saved games", network: "Network" };

/** @param {Finding} finding */
function findingRow({ level, text, fix }) {
  const words = el("span", {}, text, fix !== "" && el("strong", { text: fix }));
  return el("dd", {}, el("span", { class: `level ${level}`, text: LEVELS[level] }), words);
}

async function check() {
  byId("summary").textContent = "Checking…";
  /** @type {Record<string, Finding[]> | undefined} */
  const report = await attempt(get("/_/computer/findings"));
  const topics = Object.entries(report ?? {});
  fill(
    byId("findings"),
    topics.map(([topic, findings]) => [el("dt", { text: TOPICS[topic] }), findings.map(findingRow)]),
  );
  const faults = topics.flatMap(([, findings]) => findings).filter(({ level }) => level === "fault").length;
  const verdict = ["No fault was found.", "One thing needs mending."][faults] ?? `${faults} things need mending.`;
  byId("summary").textContent = report ? verdict : "The check could not be made.";
}

async function quit() {
  const warning = "Every point is saved, and a game will go on where you left it. Phones and tablets will stop too.";
  if (!(await confirm("Quit Fifteen Two?", warning, "Quit")) || !(await attempt(post("/_/computer/quit")))) return;
  document.querySelector(".rail")?.remove();
  byId("running").hidden = true;
  byId("stopped").hidden = false;
  byId("stopped").querySelector("h1").focus();
}

byId("again").addEventListener("click", check);
byId("quit").addEventListener("click", quit);
check();
