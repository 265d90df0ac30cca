// Making and restoring backups, and putting a damaged file right.

import { confirm } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { get, post } from "../common/net.js";
import { counted, sayMoment } from "./words.js";

/**
 * @typedef {{name: string, kind: "dated" | "upgrade" | "replaced", time: number, games: number | null}} Copy
 * @typedef {{kind: "file" | "stale log", copy: Copy | null}} Damage
 * @typedef {{damage: Damage | null, copies: Copy[], trouble: string, last_backup: number | null, folder: string | null}} Backups
 */

const KINDS = { dated: "Dated copy", upgrade: "From before an upgrade", replaced: "Kept aside by a restore" };
const KEPT_ASIDE = "What is here now is kept aside, and can be put back from this page.";
const DOWNLOAD_LASTS = 60_000;

/** @param {string} text */
function tell(text) {
  byId("outcome").textContent = text;
  byId("outcome").hidden = !text;
  if (text) byId("outcome").focus();
}

/** @type {(doing: string, work: () => Promise<void>) => Promise<void>} Years of games can take a while. */
async function busy(doing, work) {
  const buttons = Array.from(document.querySelectorAll("main button"));
  for (const button of buttons) button.toggleAttribute("disabled", true);
  tell(doing);
  await work().catch((error) => tell(error.message));
  for (const button of buttons) button.toggleAttribute("disabled", false);
}

async function draw() {
  /** @type {Backups} */
  const { damage, copies, trouble, last_backup: last, folder } = await get("/_/backups");
  if (Boolean(damage) !== Boolean(byId("damage"))) return location.reload();
  if (damage) fill(byId("damage"), offer(damage));
  else
    byId("last-backup").textContent = last
      ? `The last was made here on ${sayMoment(last)}.`
      : "None has been made here yet.";
  fill(
    byId("copies"),
    trouble && el("p", { class: "notice", text: `The latest copy could not be made. ${trouble}` }),
    copies.length > 0
      ? el("ul", { class: "plain-list" }, copies.map(copyLine))
      : el("p", { text: "There are none yet." }),
    folder && el("p", { class: "small-print", style: { overflowWrap: "anywhere" }, text: `They are in ${folder}.` }),
  );
}

/** @param {Damage} damage */
function offer({ kind, copy }) {
  let [words, label] = [
    "There is no sound copy on this computer. If you have a backup, restore it below. Otherwise, Fifteen Two can go on with every game that can still be read.",
    "Save what can be read",
  ];
  if (copy) {
    words = `The newest sound copy is of ${sayMoment(copy.time)}, and has ${counted(copy.games ?? 0, "game")}. Later games are saved too, if they can still be read.`;
    label = "Go back to that copy";
  }
  if (kind === "stale log") {
    words =
      "The file is sound, but games.sqlite3-wal beside it is left over from another. That happens when a file is copied in after a crash.";
    label = "Set the leftover aside";
  }
  return [
    el("p", { text: `${kind === "file" ? "It is damaged, and has been left just as it was. " : ""}${words}` }),
    el("p", { text: "Nothing is thrown away: the files that are here now are kept aside." }),
    el("p", null, el("button", { class: "primary big", text: label, onclick: () => restore("/_/backups/mend") })),
  ];
}

/** @param {Copy} copy */
function copyLine({ name, kind, time, games }) {
  const holds = games === null ? "cannot be read" : counted(games, "game");
  const goBack = async () => {
    const effect = `The games will be as they were on ${sayMoment(time)}. ${KEPT_ASIDE}`;
    if (await confirm("Go back to this copy?", effect, "Restore")) restore("/_/backups/restore-copy", { name });
  };
  return el(
    "li",
    { class: "row" },
    el(
      "p",
      null,
      el("b", { text: sayMoment(time) }),
      el("br"),
      el("span", { class: "muted", text: `${KINDS[kind]} · ${holds}` }),
    ),
    byId("restore") && games !== null && el("button", { text: "Restore", onclick: goBack }),
  );
}

/** @type {(address: string, body?: object) => Promise<void>} */
const restore = (address, body) =>
  busy("Restoring…", async () => {
    const { games, kept_aside: keptAside } = await post(address, body);
    noteForTab(
      "restored",
      `Restored: ${counted(games, "game")}.${keptAside ? " What was here is kept aside, under Copies." : ""}`,
    );
    location.reload();
  });

/** It is fetched whole before it is saved, so that a refusal is shown and never saved as if it were a backup. */
async function makeBackup() {
  const reply = await fetch("/_/backups/make", { method: "POST" }).catch(() => null);
  if (!reply?.ok)
    throw new Error(`No backup was made. ${reply ? (await reply.json()).error : "Fifteen Two is not answering."}`);
  const download = reply.headers.get("Content-Disposition")?.split("filename=")[1];
  const href = URL.createObjectURL(await reply.blob());
  el("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
  tell(
    `The backup has ${counted(Number(reply.headers.get("Games")), "game")}. Look for ${download} among your downloads.`,
  );
  await draw();
}

byId("make")?.addEventListener("click", () => busy("Making the backup…", makeBackup));
byId("restore")?.addEventListener("click", () => byId("backup").click());
byId("backup")?.addEventListener("change", async () => {
  const [file] = byId("backup").files;
  if (file && (await confirm(`Restore ${file.name}?`, KEPT_ASIDE, "Restore")))
    await restore("/_/backups/restore", file);
  byId("backup").value = "";
});

tell(tabNote("restored", ""));
noteForTab("restored", "");
draw().catch((error) => tell(error.message));
