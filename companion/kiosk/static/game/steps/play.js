// The play: pegged by hand, tapped in card by card, or left to the camera.

import { cardLabel } from "../../common/cards.js";
import { faceUp } from "../table-cards.js";
import { setTapsThePlay, tapsTheHands, tapsThePlay } from "../ways.js";
import { claimAction, mugginsAction, pegKeys } from "./pegging.js";
import { forThisDeal, padControls, starterScene, takenNow } from "./table.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("../stage.js").Scene} Scene
 * @typedef {import("../views.js").PlayStep} PlayStep
 */

/** @type {(table: Table, step: PlayStep) => Scene} */
export function playScene(table, step) {
  const { game, deal, seat, camera } = table;
  const byHand = forThisDeal(table, "pegged-by-hand", false);
  if (seat !== null || byHand.get()) return peggedByHand(table, step);
  if (camera === "play") {
    if (game.rules.muggins) return peggedByHand(table, step);
    return {
      prompt: step.prompt,
      spread: faceUp(game),
      actions: [{ label: "Peg by hand", run: () => byHand.set(true) }],
    };
  }
  if (tapsThePlay()) return tappedIn(table, step);
  if (tapsTheHands() && !camera && !deal.starter && !step.by_hand && deal.plays.length === 0) {
    return starterScene(table, true, [{ label: "Tap it later", run: () => byHand.set(true) }]);
  }
  return peggedByHand(table, step);
}

/** @type {(table: Table, wanted: boolean, label: string) => import("../stage.js").Action} */
const changeWay = (table, wanted, label) => ({
  label,
  run() {
    setTapsThePlay(wanted);
    forThisDeal(table, "pegged-by-hand", false).set(false);
  },
});

/** @type {(table: Table, step: PlayStep) => import("../stage.js").Action | false} */
function goAction({ game, deal, seat }, step) {
  const tap = { seat: step.seat, after: deal.plays.length };
  const isMine = seat === null || seat === step.seat;
  return step.can_go && isMine && { label: `${game.players[step.seat]} says go`, kind: "primary", tap: ["go", tap] };
}

/** @type {(table: Table, step: PlayStep) => Scene} */
function peggedByHand(table, step) {
  const { deal, seat, camera } = table;
  const hasCards = deal.plays.length > 0;
  const go = seat !== null && !camera && goAction(table, step);
  return {
    prompt: hasCards || step.by_hand ? step.prompt : `${step.prompt} Peg the play.`,
    spread: faceUp(table.game),
    controls: pegKeys(table),
    actions: [
      mugginsAction(table) || (seat === null && !camera && changeWay(table, true, "Tap the cards")),
      go || { label: "Count the hands", kind: camera === "play" ? "quiet" : "primary", tap: ["end-play"] },
    ],
  };
}

/** @type {(table: Table, step: PlayStep) => Scene} */
function tappedIn(table, step) {
  const { game, deal, session } = table;
  const byHand = changeWay(table, false, "Peg by hand");
  if (!deal.starter && deal.plays.length === 0) return starterScene(table, false, [byHand]);
  const move = { seat: step.seat, after: deal.plays.length };
  const onPick = (/** @type {string} */ card) => session.tap("lay", { ...move, card }, `The ${cardLabel(card)}`);
  return {
    prompt: step.prompt,
    spread: faceUp(game),
    controls: padControls(["lay", move], { onPick, taken: () => takenNow(table) }),
    actions: [mugginsAction(table) || byHand, claimAction(table), goAction(table, step)],
  };
}
