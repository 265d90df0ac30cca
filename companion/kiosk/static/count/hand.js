// The cards of the hand, and changing them.

import { card as cardFace, cardButton, cardLabel, cardName, cardSlot } from "../common/cards.js";
import { el } from "../common/dom.js";
import { pickCard } from "../common/picker.js";
import { offerToLearn } from "../decks/in-use.js";
import { forThisScreen, send } from "./api.js";

const settled = (view, but) => view.cards.filter((card) => card.sure && card !== but).map(({ card }) => card);

export async function correct(view, card) {
  const choice = await pickCard({
    title: `Change the ${cardLabel(card.card)}`,
    taken: settled(view, card),
    suggest: card.sure ? [] : [card.card, ...card.alternatives],
    picture: forThisScreen(card.crop),
    extra: [!card.starter && { label: "Make it the starter", value: "starter" }, { label: "Take it out", value: "remove" }].filter(Boolean),
  });
  if (choice === "starter" || choice === "remove") send(choice, { card: card.card });
  else if (choice) tell(card.card, choice);
}

/** Say what a card really is. */
export async function tell(shown, card) {
  offerToLearn((await send("correct", { shown, card }))?.offer);
}

async function add(view, isStarter) {
  const suggest = (isStarter || view.cards.length === view.full - 1) && view.last_starter ? [view.last_starter] : [];
  const card = await pickCard({ title: isStarter ? "Add the starter" : "Add a card", taken: settled(view), suggest });
  if (card && (await send("add", { card })) && isStarter) send("starter", { card });
}

function cardOf(view, card) {
  const button = view.by_ranks ? cardFace(card.card) : cardButton(card.card, () => correct(view, card));
  button.classList.toggle("starter", Boolean(card.starter));
  button.classList.toggle("lit", view.question?.about?.card === card.card);
  button.setAttribute("aria-label", `${card.starter ? "starter: " : ""}${cardName(card.card)}${card.sure ? "" : ", unsure"}`);
  if (!card.sure) button.append(el("span", { class: "query", text: "?", "aria-hidden": true }));
  return button;
}

function slotsOf(view, hasStarter) {
  const missing = view.full - view.cards.length;
  // Of cards that the camera saw, any may be the starter, so the one that is added need not be.
  const lastIsStarter = !hasStarter && !view.cards.some((card) => card.crop);
  return Array.from({ length: Math.max(0, missing) }, (_, position) => {
    const isStarter = lastIsStarter && position === missing - 1;
    const slot = cardSlot(isStarter ? "Starter" : "Card", () => add(view, isStarter));
    slot.classList.toggle("apart", isStarter);
    return slot;
  });
}

export function drawHand(view) {
  const starter = view.cards.find((card) => card.starter);
  const others = view.cards.filter((card) => card !== starter);
  return el(
    "div",
    { class: view.cards.length > view.full + 1 ? "card-row crowded" : "card-row" },
    others.map((card) => cardOf(view, card)),
    slotsOf(view, Boolean(starter)),
    starter && cardOf(view, starter),
  );
}
