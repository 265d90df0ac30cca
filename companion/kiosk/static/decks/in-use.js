// What other pages show of the decks: which is in use, and the offers to learn.

import { el } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";

/**
 * Words for a link to the decks.
 * @param {string | null} deck the name of the one in use
 */
export const deckLinkText = (deck) => (deck ? `Deck: ${deck}` : "Learn my deck");

/** For a card that is seen and cannot be read. */
export const lessonOffer = () => el("a", { class: "button", href: "/decks" }, "An unusual deck? Learn my deck");

/**
 * A card may be changed only to see the points, so a change teaches nothing unless its offer is taken up.
 * @param {{id: string, deck: string} | null | undefined} offer
 */
export function offerToLearn(offer) {
  if (!offer) return;
  const run = async () => {
    if (await attempt(post("/_/decks/learn", { offer: offer.id }))) toast(`“${offer.deck}” has learned this card.`);
  };
  toast("Did I misread that card?", { action: { label: "Yes, learn it", run } });
}
