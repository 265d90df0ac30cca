// What the server sends to Settle it: `features/settle/from_game.py` and `orders.py`.

/**
 * @typedef {object} Rules
 * @property {number} target
 * @property {boolean} five_card
 * @property {number | null} captain
 * @property {boolean} stinkhole
 * @property {boolean} skunks
 *
 * @typedef {{names: string[], rules: Rules, variant: import("../common/variants.js").Variant}} Table
 *
 * @typedef {object} Show A hand or crib of a game, with as much of its cards as the log has
 * @property {string} game
 * @property {string} slot
 * @property {string} label
 * @property {boolean} crib
 * @property {number} size
 * @property {string[]} hand
 * @property {string | null} starter
 * @property {number} pegged
 *
 * @typedef {{event: number, seat: number, card: string | null, count: number, go: boolean, known: boolean}} Laid
 * @typedef {{seat: number | null, label: string}} Owner A seat's hand, or with no seat the crib
 * @typedef {{deal: number, standing: string, playing: boolean, unknown: Owner[]}} Finish
 * @typedef {Table & {id: string, shows: Show[], play: Laid[], finish: Finish | null}} Game
 *
 * @typedef {{game: string, seen: number, orders: {label: string, when: string, outcome: string}[]}} Offer
 * @typedef {{game: string, step: number, outcome: string}} Done
 *
 * @typedef {object} Form One kind of argument
 * @property {() => unknown} clear
 * @property {() => unknown} [refit] Called when the players or the rules have changed
 * @property {(game: Game | null) => {cards: unknown, question: string, fields: unknown}} draw
 * @property {(game: Game | null) => object | string | Promise<object | string>} dispute Its request, or what it lacks
 */

export {};
