// Reading cards that are laid under the camera. Whatever is in doubt is asked, since a verdict must not rest on a guess.

import { viewfinder } from "../camera/viewfinder.js";
import { cardLabel, cardRow } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el, fill } from "../common/dom.js";
import { get } from "../common/net.js";
import { pickCard } from "../common/picker.js";
import { lessonOffer } from "../decks/in-use.js";

const GLANCE = 300; // milliseconds
const STEADY_GLANCES = 3;

const codesOf = (table) => table.cards.map(({ card }) => card);

/** Four cards, or three if `short`, and a starter, taken once they hold steady: {hand, starter}, or null. */
export async function readHand({ short = false } = {}) {
  const table = await watch(`Lay the ${short ? "three" : "four"} cards and the starter`, { isHand: true, short });
  const cards = table && (await confirmed(table.cards));
  const starter = cards && (table.starter === null ? await askStarter(cards) : cards[table.starter]);
  return starter ? { hand: cards.filter((card) => card !== starter), starter } : null;
}

/** Any number of cards, from left to right as the camera sees them, or null. */
export async function readRow() {
  const table = await watch("Lay the cards in a row, in the order played", {});
  return table && confirmed(table.cards);
}

async function watch(title, { isHand, short }) {
  const picture = viewfinder();
  const seen = el("div", { class: "table-seen" });
  const advice = el("p", { role: "status" });
  const lesson = Object.assign(lessonOffer(), { hidden: true });
  const use = el("button", { class: "primary", disabled: true, onclick: () => box.close(table) }, "Use these cards");
  const box = openDialog({ title, body: [picture.element, seen, advice, lesson, !isHand && use] });
  let table = null;
  let steady = 0;

  while (box.element.isConnected) {
    const latest = await get(`/_/settle/table${short ? "?short" : ""}`).catch(() => null);
    if (latest) {
      const isSame = table !== null && codesOf(latest).join() === codesOf(table).join();
      steady = isSame ? steady + 1 : 0;
      // While a game hides the picture, only a camera that is not working has anything to show.
      if (JSON.stringify(latest.camera) !== JSON.stringify(table?.camera)) {
        const { camera } = latest;
        picture.update(camera.hidden && camera.state === "live" ? null : { ...camera, hidden: camera.hidden && camera.state === "ended" });
      }
      table = latest;
      if (!isSame) fill(seen, table.cards.length > 0 && cardRow(codesOf(table)));
      const words = isHand ? table.advice : table.row_advice;
      if (advice.textContent !== words) advice.textContent = words;
      lesson.hidden = table.unread === 0;
      use.disabled = table.cards.length === 0;
      if (isHand && table.cards.length === table.full && steady >= STEADY_GLANCES - 1) box.close(table);
    }
    await new Promise((wake) => setTimeout(wake, box.element.isConnected ? GLANCE : 0));
  }
  picture.update(null);
  return box.closed;
}

async function confirmed(seen) {
  const cards = seen.map(({ card, sure }) => (sure ? card : null));
  for (const [place, { sure, choices }] of seen.entries()) {
    if (sure) continue;
    const title = `Is card ${place + 1} the ${choices.map(cardLabel).join(" or the ")}?`;
    cards[place] = await pickCard({ title, suggest: choices, taken: cards.filter(Boolean) });
    if (!cards[place]) return null;
  }
  return cards;
}

function askStarter(cards) {
  const box = openDialog({ title: "Which card is the starter?", body: cardRow(cards, { onPick: (card) => box.close(card) }) });
  return box.closed;
}
