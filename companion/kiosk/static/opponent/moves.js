// Sends the moves of a game against the computer, and asks for the computer's own at a person's pace.

import { dialogIsOpen } from "../common/dialog.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** @typedef {import("../game/views.js").Game} Game */

// In milliseconds.
const THINKING = 1500;
const TO_CALL_MUGGINS = 4000; // on the computer's card, before it lays another
const GLANCE = 250;
const LONGEST_CALL = 6000; // Some browsers go on saying that they are speaking.
const AFTER_A_FAULT = 5000;

let awaited = "";
let timer = 0;

/** @type {(name: string, game: Game, cards?: string[]) => Promise<unknown>} A move that is sent twice counts once. */
export const send = (name, { id, events }, cards = []) =>
  attempt(post(`/_/opponent/${name}`, { game: id, events, cards }, { resend: true }));

/**
 * Call it at every draw: with the game, if the computer is to move in it.
 * @param {Game | null} game
 * @param {boolean} mayBeCalled Whether the player could call muggins on its last card
 */
export function awaitMove(game, mayBeCalled = false) {
  const moment = game ? `${game.id} ${game.events}` : "";
  if (moment === awaited) return;
  awaited = moment;
  clearTimeout(timer);
  if (!game) return;
  const patience = performance.now() + LONGEST_CALL;
  const ask = async () => {
    const isCalling = window.speechSynthesis?.speaking && performance.now() < patience;
    if (isCalling || dialogIsOpen()) {
      timer = setTimeout(ask, GLANCE);
      return;
    }
    const isAnswered = await send("move", game);
    if (moment !== awaited) return;
    // A game that was put aside meanwhile has not moved, and may come back at this same moment.
    if (isAnswered) awaited = "";
    else timer = setTimeout(ask, AFTER_A_FAULT);
  };
  timer = setTimeout(ask, mayBeCalled ? TO_CALL_MUGGINS : THINKING);
}
