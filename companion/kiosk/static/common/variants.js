// The rules that a page needs, as the server gives them. For the game on the table, use its own `variant`.

/**
 * @typedef {object} Variant `VariantView` in `companion/kiosk/variants.py`
 * @property {number} dealt
 * @property {number} hand_size
 * @property {number} crib_size
 * @property {number[]} hand_totals
 * @property {number[]} crib_totals
 * @property {number} limit
 * @property {number[][]} sides
 * @property {number[][]} left_of
 * @property {number[]} skunk_lines
 */

/** @type {Record<number, Variant>} */
const STANDARD = JSON.parse(document.body.dataset.variants ?? "");

export const standardVariant = (players = 2) => STANDARD[players];

/** @type {(variant: Variant, isCrib: boolean) => number} The cards of a hand or crib, without the starter. */
export const showSize = (variant, isCrib) => (isCrib ? variant.crib_size : variant.hand_size);

/** @type {(variant: Variant, isCrib: boolean) => number[]} */
export const possibleTotals = (variant, isCrib) => (isCrib ? variant.crib_totals : variant.hand_totals);

/** @type {(variant: Variant) => number} */
export const bestShow = (variant) => Math.max(...variant.hand_totals, ...variant.crib_totals);
