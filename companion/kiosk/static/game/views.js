// What the server sends the game's screens: `companion/kiosk/features/game/view.py` and the modules beside it.

/**
 * @typedef {string | null} Code A card, its rank alone, or null for one that was not seen
 *
 * @typedef {object} Rules
 * @property {number} target
 * @property {boolean} muggins
 * @property {number | null} match_to
 * @property {number[]} match_points
 * @property {boolean} alternate_deal
 * @property {boolean} five_card
 * @property {number | null} captain
 * @property {boolean} stinkhole
 * @property {boolean} skunks
 *
 * @typedef {object} Side
 * @property {string} name
 * @property {number[]} seats
 * @property {number} score
 * @property {number} back
 * @property {number} match_points
 * @property {number} skunk
 * @property {number} target
 * @property {number[]} skunk_lines
 *
 * @typedef {object} Live
 * @property {number | null} needs
 * @property {{laid: number, name: string} | null} claim
 * @property {{slot: string, name: string} | null} may_call
 * @typedef {Side & Live} LiveSide
 *
 * @typedef {{id: string, name: string, side: number, part: string, points: number, words: string, cards: Code[],
 *   scores: number[]}} Line
 * @typedef {{name: string, side: number, pegging: number, hand: number | null, crib: number | null, other: number,
 *   total: number}} TotalsRow
 * @typedef {{number: number, itemised: boolean, can_look_back: boolean, rows: TotalsRow[]}} Totals
 * @typedef {{card: Code, name: string, side: number, count: number, round: number, event: number}} Laid
 * @typedef {{name: string, kind: string, event: number, cards: Code[]}} Shown
 * @typedef {{id: number, number: number, dealer: string, misdealt: boolean, starter: Code, plays: Laid[],
 *   shows: Shown[], lines: Line[], totals: Totals}} Deal
 * @typedef {Deal & {dealer_seat: number, count: number, round: number, taken: string[]}} LiveDeal
 *
 * @typedef {{kind: "cut", prompt: string, seat: number | null, made: {name: string, card: string}[]}} CutStep
 * @typedef {{kind: "play", prompt: string, seat: number, by_hand: boolean, can_go: boolean}} PlayStep
 * @typedef {{kind: "call", prompt: string, seat: number, callers: number[], slot: string, cards: Code[]}} CallStep
 * @typedef {{kind: "claim", prompt: string, seat: number, owner: number | null, laid: number | null,
 *   cards: Code[]}} ClaimStep
 * @typedef {{kind: "show", prompt: string, name: string, owner: number | null, seat: number, known: boolean,
 *   cards: string[]}} ShowStep
 * @typedef {{kind: "starter" | "done" | "provisional", prompt: string}} PlainStep
 * @typedef {{kind: "over", prompt: string, match_over: boolean}} OverStep
 * @typedef {CutStep | PlayStep | CallStep | ClaimStep | ShowStep | PlainStep | OverStep} Step
 *
 * @typedef {{key: string, text: string, choices: {label: string, tap: string, body: object}[], leave: string}} Offer
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} events
 * @property {string[]} players
 * @property {Rules} rules
 * @property {import("../common/variants.js").Variant} variant
 * @property {"cut" | "play" | "show" | "done" | "over"} phase
 * @property {number | null} winner
 * @property {LiveSide[]} sides
 * @property {LiveDeal | null} deal
 * @property {Step} step
 * @property {Offer[]} offers
 * @property {Line[]} lines
 * @property {string} score_call
 * @property {{step: number, what: string} | null} undo
 * @property {boolean} can_redo
 *
 * @typedef {{players: string[], rules: Rules, sides: Side[], kept: boolean}} Start
 * @typedef {"twenty-nine" | "win" | "skunk"} Cheer
 * @typedef {{key: string, text: string, cheers: Cheer[]}} Call
 * @typedef {{game: Game | null, start: Start, calls: Call[], tally: import("../history/tally-card.js").Tally | null}} View
 */

/** @type {(game: Game, seat: number) => number} */
export const sideOf = (game, seat) => game.sides.findIndex(({ seats }) => seats.includes(seat));
