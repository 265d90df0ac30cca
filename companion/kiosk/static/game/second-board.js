// A board for another screen: it shows and calls the game, and nothing on it can change a score.

import { createBoard } from "../board/board.js";
import { byId, fill } from "../common/dom.js";
import { voiceControls } from "../common/voice.js";
import { stayAwake } from "../common/wake.js";
import { speakCalls } from "./caller.js";
import { tableCards } from "./cards.js";
import { signed } from "./lines.js";
import { boardState, openSession } from "./session.js";
import { sidePanel } from "./sides.js";

const board = createBoard(byId("board"));
fill(byId("tools"), voiceControls());
stayAwake();

openSession((view) => {
  const { game } = view;
  const last = game?.lines[0];
  board.update(boardState(view));
  fill(byId("sides"), game?.sides.map((_, place) => sidePanel(game, place)));
  fill(byId("cards"), game && tableCards(game));
  byId("prompt").textContent = game?.step.prompt ?? "Waiting for a game to start.";
  byId("last").textContent = last ? `${last.name} ${signed(last.points)}: ${last.words}` : "";
  speakCalls(view);
});
