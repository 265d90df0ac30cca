// What every step is drawn from.

import { noteForTab, tabNote } from "../../common/memory.js";
import { cardPad } from "../../common/picker.js";

/**
 * @typedef {object} Table
 * @property {import("../views.js").Game} game
 * @property {import("../views.js").LiveDeal} deal
 * @property {import("../session.js").Session} session
 * @property {number | null} seat Whose own buttons these are; null on a screen that the table shares
 * @property {string | undefined} camera What a camera is scoring: "play" for everything, "show" for the hands
 */

/**
 * Something that this screen keeps in mind until the deal ends, such as the cards so far of a hand.
 * @template T
 * @param {Table} table
 * @param {string} name
 * @param {T} otherwise
 */
export function forThisDeal({ game, deal, session }, name, otherwise) {
  const subject = `${game.id} ${deal.id}`;
  const notes = () => tabNote("this-deal", {})[subject] ?? {};
  return {
    /** @returns {T} */
    get: () => notes()[name] ?? otherwise,
    /** @param {T} value */
    set(value) {
      noteForTab("this-deal", { [subject]: { ...notes(), [name]: value } });
      session.redraw();
    },
  };
}

/**
 * The card picker, as the controls of a scene.
 * @type {(key: unknown, options: import("../../common/picker.js").PadOptions) => import("../stage.js").Controls}
 */
export const padControls = (key, options) => ({
  key: [key, options.ranksOnly],
  build: () => cardPad(options),
  update: (pad) => pad.refresh(),
});

/** @type {(table: Table) => string[]} The cards that the deal has in sight now, which may be later than `table`. */
export const takenNow = ({ session }) => session.view?.game?.deal?.taken ?? [];

/** @type {(table: Table, ranksOnly: boolean, actions: import("../stage.js").Scene["actions"]) => import("../stage.js").Scene} */
export function starterScene(table, ranksOnly, actions) {
  const onPick = (/** @type {string} */ card) => table.session.tap("starter", { card }, "The starter");
  const taken = () => takenNow(table).filter((code) => code !== table.deal.starter);
  return {
    prompt: table.deal.starter ? "Tap the starter again, with its suit." : "Tap the starter.",
    spread: {
      groups: [{ label: "Starter", cards: [{ code: table.deal.starter, empty: !table.deal.starter, fixed: true }] }],
    },
    controls: padControls("starter", { onPick, taken, ranksOnly }),
    actions,
  };
}
