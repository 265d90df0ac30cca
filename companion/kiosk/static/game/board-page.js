// The big board: it shows and calls the game to a whole room, and nothing on it can change a score.

import { createBoard } from "../board/board.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { sayOnRequest } from "../common/voice.js";
import { stayAwake } from "../common/wake.js";
import { tallyCard } from "../history/tally-card.js";
import { makeCalls } from "./calls.js";
import { chancesFor, chancesItem } from "./chances.js";
import { signed } from "./lines.js";
import { openMenu } from "./menu.js";
import { shorten } from "./names.js";
import { boardState, scoreCards } from "./scores.js";
import { openSession } from "./session.js";
import { createTableCards, faceUp } from "./table-cards.js";

const board = createBoard(byId("board"), { fillsHost: true });
const drawCards = createTableCards(byId("cards"));

const session = openSession((view) => {
  const { game, tally } = view;
  const [last, players] = [game?.lines[0], game?.players ?? []];
  const spread = game && !tally ? faceUp(game) : { groups: [] };
  board.update(boardState(view));
  byId("big-board").dataset.sides = game?.sides.length ?? 0;
  fill(byId("sides"), game && scoreCards(game, chancesFor(session)));
  fill(byId("tally"), tally && tallyCard(tally));
  byId("cards").hidden = spread.groups.length === 0;
  drawCards(spread);
  byId("prompt").textContent = shorten(game?.step.prompt ?? "Waiting for a game to start.", players);
  byId("last").textContent = last ? shorten(`${last.name} ${signed(last.points)}: ${last.words}`, players) : "";
  makeCalls(view);
});

/** @type {(symbol: string, label: string, onclick: () => unknown) => HTMLElement} */
const tool = (symbol, label, onclick) =>
  el("button", { class: "quiet", "aria-label": label, title: label, onclick }, icon(symbol));

fill(
  byId("tools"),
  tool("sound", "Say the score", () => sayOnRequest(session.view?.game?.score_call ?? "No game is on the table.")),
  tool("menu", "Menu", () => openMenu([chancesItem(session)])),
);
stayAwake();
