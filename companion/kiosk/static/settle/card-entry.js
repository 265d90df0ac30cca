// A row of places that are filled from the pad. Any card is changed or removed by tapping it.

import { cardButton, cardName, cardSlot } from "../common/cards.js";
import { el } from "../common/dom.js";
import { cardPad, pickCard } from "../common/picker.js";

const REMOVE = "remove";

/** Ask what is to become of `card`: resolves to another card, null to remove it, or itself to leave it be. */
export async function changeCard(card, others, extra = []) {
  const choices = [...extra, { label: "Take it away", value: REMOVE }];
  const answer = await pickCard({ title: `Change the ${cardName(card)}`, taken: others, ranksOnly: card.length === 1, extra: choices });
  return answer === REMOVE ? null : (answer ?? card);
}

/** `places` holds codes and nulls. With `starter`, the last place is the starter's. `onChange` gets the new places. */
export function cardEntry(places, onChange, { starter = false, ranksOnly = false } = {}) {
  const taken = places.filter(Boolean);
  const put = (place, card) => onChange(places.map((old, each) => (each === place ? card : old)));
  const isStarter = (place) => starter && place === places.length - 1;

  async function change(place) {
    const card = places[place];
    const extra = starter && !isStarter(place) ? [{ label: "It is the starter", value: "starter" }] : [];
    const answer = await changeCard(card, places.filter((other, each) => other && each !== place), extra);
    if (answer !== "starter") put(place, answer);
    else onChange(places.map((old, each) => (each === place ? places[places.length - 1] : isStarter(each) ? card : old)));
  }

  const draw = (card, place) => {
    const node = card ? cardButton(card, () => change(place)) : cardSlot(isStarter(place) ? "" : `Card ${place + 1}`);
    node.classList.toggle("starter", isStarter(place));
    node.classList.toggle("next", place === places.indexOf(null));
    return node;
  };

  return {
    row: el("div", { class: "card-row entry" }, places.map(draw)),
    pad: places.includes(null) && cardPad({ onPick: (card) => put(places.indexOf(null), card), taken: () => taken, ranksOnly }),
  };
}
