// The game page's one thing to do, in a game against the computer.

import { cardRow } from "../common/cards.js";
import { post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { say } from "../common/voice.js";
import { range } from "../game/numbers.js";
import { mugginsAction } from "../game/steps/pegging.js";
import { claimScene } from "../game/steps/show.js";
import { forThisDeal, padControls } from "../game/steps/table.js";
import { faceUp } from "../game/table-cards.js";
import { sideOf } from "../game/views.js";
import { awaitMove, send } from "./moves.js";

/**
 * @typedef {object} Opponent `OpponentView` in `companion/kiosk/features/opponent/view.py`
 * @property {"hold" | "throw" | "lay" | "claim" | "count" | "move" | "usual" | "muddle"} turn
 * @property {string} prompt
 * @property {number} seat
 * @property {boolean} real_cards
 * @property {string[]} held
 * @property {string[]} playable
 * @property {string | null} next_show
 * @property {{key: string, text: string} | null} says
 * @property {boolean} waits
 *
 * @typedef {import("../game/steps/table.js").Table} Table
 * @typedef {import("../game/stage.js").Scene} Scene
 * @typedef {import("../game/stage.js").Action} Action
 */

let toldOfUnknown = "";

/**
 * Undefined where the scene is that of any game. Call it at every draw, since it also keeps the computer moving.
 * @type {(screen: Pick<Table, "game" | "session">) => Scene | undefined}
 */
export function opponentScene({ game, session }) {
  /** @type {Opponent | {unknown: string} | null} */
  const opponent = /** @type {any} */ (session.view)?.opponent;
  markPage(opponent && "turn" in opponent ? opponent : null);
  if (!opponent || "unknown" in opponent || !game.deal) {
    if (opponent && "unknown" in opponent && toldOfUnknown !== game.id) toast(opponent.unknown);
    toldOfUnknown = game.id;
    awaitMove(null);
    return undefined;
  }
  const table = { game, session, deal: game.deal, seat: opponent.seat, camera: undefined };
  const isItsCardLast = table.deal.plays[table.deal.plays.length - 1]?.side !== sideOf(game, opponent.seat);
  awaitMove(opponent.turn === "move" && !opponent.waits ? game : null, isItsCardLast && mayCall(table, opponent));
  if (opponent.says) say(opponent.says.text, { key: opponent.says.key });
  return opponent.turn === "usual" ? undefined : SCENES[opponent.turn](table, opponent);
}

/** @param {Opponent | null} opponent For opponent.css. */
function markPage(opponent) {
  document.body.classList.toggle("plays-a-hand", opponent?.turn === "lay" || opponent?.turn === "move");
  document.body.classList.toggle("dealt-on-screen", opponent?.real_cards === false);
}

/** @type {(table: Table, opponent: Opponent) => boolean} */
const mayCall = ({ game }, { seat }) => Boolean(game.sides[sideOf(game, seat)].may_call);

/** @type {(table: Table) => Scene["spread"]} What was dealt is known, so no card here is open to correction. */
function dealtFaceUp({ game }) {
  const { groups, count } = faceUp(game);
  const fixed = groups.map((group) => ({ ...group, cards: group.cards.map((card) => ({ ...card, fixed: true })) }));
  return { groups: fixed, count };
}

/** @type {(realCards: boolean) => Action} */
const changeWay = (real_cards) => ({
  label: real_cards ? "Use real cards" : "Deal on the screen",
  run: () => attempt(post("/_/opponent/way", { real_cards })),
});

/** @type {(table: Table, opponent: Opponent) => Scene} */
function holdScene(table, { prompt }) {
  const { dealt } = table.game.variant;
  const picked = forThisDeal(table, "dealt", /** @type {string[]} */ ([]));
  /** @param {string} card */
  async function onPick(card) {
    const cards = [...picked.get(), card];
    if (cards.length < dealt) picked.set(cards);
    else if (await send("hold", now(table), cards)) picked.set([]);
  }
  const cards = range(0, dealt - 1).map((at) => ({
    code: picked.get()[at] ?? null,
    empty: !picked.get()[at],
    fixed: true,
  }));
  return {
    prompt,
    spread: { groups: [{ label: "Your cards", cards }] },
    controls: padControls("dealt", { onPick, onBack: () => picked.set(picked.get().slice(0, -1)), taken: picked.get }),
    actions: [changeWay(false)],
  };
}

/** @type {(table: Table) => Table["game"]} Controls outlive the view that they were built from. */
const now = ({ session, game }) => session.view?.game ?? game;

/**
 * The player's cards, as buttons.
 * @type {(held: string[], onPick: (card: string) => unknown, mark: (button: HTMLButtonElement, card: string) => void) => Scene["controls"]}
 */
function handControls(held, onPick, mark) {
  function build() {
    const row = cardRow(held, { onPick });
    row.classList.add("own-hand");
    return row;
  }
  return {
    key: ["hand", held],
    build,
    update(row) {
      for (const button of row.children) mark(button, button.dataset.card);
    },
  };
}

/** @type {(table: Table, opponent: Opponent) => Scene} */
function throwScene(table, { prompt, held, real_cards }) {
  const size = table.game.variant.dealt - table.game.variant.hand_size;
  const picked = forThisDeal(table, `throw-${held}`, /** @type {string[]} */ ([]));
  /** @param {string} card A third takes the place of the first. */
  function pick(card) {
    const others = picked.get().filter((other) => other !== card);
    picked.set(picked.get().includes(card) ? others : [...others, card].slice(-size));
  }
  const controls = handControls(held, pick, (button, card) => {
    button.disabled = false;
    button.classList.toggle("lit", picked.get().includes(card));
    button.setAttribute("aria-pressed", String(picked.get().includes(card)));
  });
  const run = () =>
    picked.get().length === size ? send("throw", now(table), picked.get()) : toast("Tap two of your cards first.");
  return {
    prompt,
    controls,
    actions: [
      real_cards ? { label: "Not my cards", tap: ["undo", { step: table.game.undo?.step }] } : changeWay(true),
      { label: "Throw these two", kind: "primary", run },
    ],
  };
}

/** @type {(table: Table, opponent: Opponent) => Scene} */
function playScene(table, opponent) {
  const { prompt, held, playable, turn, waits } = opponent;
  /** @type {Parameters<typeof handControls>[2]} */
  const mark = (button, card) => {
    button.disabled = !playable.includes(card);
    button.classList.toggle("dim", turn === "lay" && button.disabled);
  };
  const isWaiting = turn === "move" && waits;
  return {
    prompt: isWaiting ? "The game waits for you." : prompt,
    spread: dealtFaceUp(table),
    controls: handControls(held, (card) => send("lay", now(table), [card]), mark),
    actions: [
      mayCall(table, opponent) && mugginsAction(table),
      isWaiting && { label: "Carry on", kind: "primary", run: () => send("move", now(table)) },
    ],
  };
}

/** @type {(table: Table, opponent: Opponent) => Scene} */
function cardClaimScene(table, { prompt, seat }) {
  const laid = table.deal.plays[table.deal.plays.length - 1].event;
  const scene = claimScene(table, { kind: "claim", prompt, seat, owner: seat, laid, cards: [] });
  return { ...scene, spread: dealtFaceUp(table) };
}

/** @type {(table: Table, opponent: Opponent) => Scene} */
const countScene = (table, { prompt, next_show }) => ({
  prompt,
  spread: dealtFaceUp(table),
  actions: [{ label: `Count ${next_show}`, kind: "primary", run: () => send("count", now(table)) }],
});

/** @type {(table: Table, opponent: Opponent) => Scene} */
const muddleScene = ({ game }, { prompt }) => ({
  prompt,
  spread: faceUp(game),
  actions: [{ label: "Deal again", kind: "primary", tap: ["misdeal"] }],
});

const SCENES = {
  hold: holdScene,
  throw: throwScene,
  lay: playScene,
  move: playScene,
  claim: cardClaimScene,
  count: countScene,
  muddle: muddleScene,
};
