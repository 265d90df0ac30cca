// The list of learned decks: choosing one, and forgetting one.

import { confirm } from "../common/dialog.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { attempt } from "../common/toast.js";
import { send } from "./api.js";

const mayForget = "mayForget" in byId("decks").dataset;

async function forget({ id, name }) {
  if (await confirm(`Forget “${name}”?`, "To have it back, you would show it again.", "Forget it")) attempt(send("forget", { deck: id }));
}

function row(deck, chosen) {
  const isChosen = deck.id === chosen;
  return el(
    "div",
    { class: "row" },
    el(
      "button",
      { class: isChosen ? "deck primary" : "deck", "aria-pressed": isChosen, "data-key": deck.id ?? "", onclick: () => attempt(send("choose", { deck: deck.id })) },
      isChosen && icon("check"),
      el("span", { class: "name", text: deck.name }),
      deck.id && el("span", { class: "size" }, `${deck.cards} of 52 cards`),
    ),
    deck.id && mayForget && el("button", { class: "quiet", "aria-label": `Forget ${deck.name}`, onclick: () => forget(deck) }, "Forget"),
  );
}

export function drawShelf({ decks, chosen, fitting }) {
  fill(byId("deck-list"), [{ id: null, name: "Any ordinary deck" }, ...decks].map((deck) => row(deck, chosen)));
  const settled = chosen ? "Ready. It goes on learning from the cards that you correct." : "Most decks need no lesson.";
  byId("deck-note").textContent = fitting ? "Learning…" : settled;
}
