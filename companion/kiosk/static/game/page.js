// The game page, and with `data-own` one player's own buttons. It draws the server's view and holds no rules.
// The camera's parts, #questions and #follow, have a script of their own.

import { createBoard } from "../board/board.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { sayOnRequest } from "../common/voice.js";
import { stayAwake } from "../common/wake.js";
import { opponentScene } from "../opponent/scene.js";
import { makeCalls } from "./calls.js";
import { chancesFor } from "./chances.js";
import { correctCard } from "./correct.js";
import { openFixes } from "./fixes.js";
import { lineLink } from "./lines.js";
import { openMenu, tableItems } from "./menu.js";
import { shorten } from "./names.js";
import { boardState, scoreCards } from "./scores.js";
import { openSession } from "./session.js";
import { createStage } from "./stage.js";
import { startForm } from "./start.js";
import { sceneOf } from "./steps/scene.js";

/**
 * @typedef {import("./views.js").View} View
 * @typedef {import("./views.js").Game} Game
 */

const page = byId("game");
const isOwnButtons = "own" in page.dataset;
const board = createBoard(byId("board"), { fillsHost: true });
const session = openSession(draw);
const showScene = createStage(session, (card) => shown?.deal && correctCard(shown, shown.deal.id, card));
/** @type {Game | null} */
let shown = null;

/** @type {(symbol: string, label: string, run: (game: Game) => unknown) => HTMLButtonElement} */
const tool = (symbol, label, run) =>
  el(
    "button",
    { class: "quiet", "aria-label": label, onclick: () => shown && run(shown) },
    icon(symbol),
    el("span", { text: label }),
  );

const undo = tool("undo", "Undo", (game) => session.tap("undo", { step: game.undo?.step }, "Undo"));
const redo = tool("redo", "Redo", () => session.tap("redo", {}, "Redo"));
const undoes = undo.appendChild(el("small"));
undo.classList.add("undo");
fill(
  byId("tools"),
  undo,
  redo,
  tool("sound", "Score", (game) => sayOnRequest(game.score_call)),
  tool("spanner", "Fix it", (game) => openFixes(session, game)),
  tool("menu", "Menu", async (game) =>
    openMenu([
      isOwnButtons && ["Someone else", "Give these buttons to another player.", () => sit("")],
      ...(await tableItems(session, game)),
    ]),
  ),
);

// The camera's script says on the body what it is scoring.
new MutationObserver(() => session.view && draw(session.view, false)).observe(document.body, {
  attributeFilter: ["data-following"],
});

/** @param {string} name */
function sit(name) {
  remember("my-name", name);
  session.redraw();
}

/** @type {(view: View, isOwn: boolean) => void} */
function draw(view, isOwn) {
  const { game } = view;
  if (shown && shown.winner === null && shown.id !== game?.id && !isOwn) tellOfAnotherGame(shown, view);
  // The start form is left alone while it is showing, since someone may be typing in it.
  if (game || shown || page.hidden) fill(byId("start"), !game && startForm(session, view));
  shown = game;
  page.hidden = false;
  document.documentElement.classList.toggle("at-table", game !== null);
  board.update(boardState(view));
  if (game) drawGame(game, isOwn);
  drawWaiting();
  if (!isOwnButtons) makeCalls(view);
}

/** @type {(before: Game, view: View) => void} */
function tellOfAnotherGame(before, { game, start }) {
  const action = start.kept
    ? { label: "Bring it back", run: () => attempt(post(`/_/history/${before.id}/resume`)) }
    : null;
  const news = game
    ? "Another screen has put a different game on the table."
    : "Another screen has put the game aside.";
  toast(start.kept ? `${news} Yours waits in the history.` : news, { action });
}

/** @type {(game: Game, isOwn: boolean) => void} */
function drawGame(game, isOwn) {
  stayAwake();
  page.dataset.sides = game.sides.length;
  fill(byId("sides"), scoreCards(game, chancesFor(session)));
  drawLines(game);
  const seat = isOwnButtons ? game.players.indexOf(recall("my-name", "")) : null;
  const camera = document.body.dataset.following;
  const scene =
    seat === -1 ? whoseButtons(game) : (opponentScene({ game, session }) ?? sceneOf({ game, session, seat, camera }));
  showScene(scene, game, isOwn);
  undo.disabled = !game.undo;
  undoes.textContent = game.undo?.what ?? "";
  redo.disabled = !game.can_redo;
}

/** @param {Game} game */
function drawLines({ id, lines, players }) {
  const [list, gist] = [byId("points"), JSON.stringify([id, lines])];
  if (list.dataset.gist === gist) return;
  list.dataset.gist = gist;
  fill(
    list,
    lines.map((line) => el("li", null, lineLink(id, { ...line, name: shorten(line.name, players) }))),
  );
}

function drawWaiting() {
  const { waiting } = session;
  const labels = shorten(waiting.map(({ label }) => label || "A tap").join(", "), shown?.players ?? []);
  page.classList.toggle("is-waiting", waiting.length > 0);
  fill(byId("waiting"), waiting.length > 0 && el("p", null, el("b", { text: "Waiting to land: " }), labels));
}

/** @type {(game: Game) => import("./stage.js").Scene} */
function whoseButtons({ players }) {
  const buttons = players.map((name) =>
    el("button", { class: "big", onclick: () => sit(name) }, el("bdi", { text: name })),
  );
  const build = () => el("div", { class: "whose" }, buttons);
  return { prompt: "Whose buttons are these?", controls: { key: players, build }, actions: [] };
}
