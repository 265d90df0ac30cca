// Settle it: choose the kind of argument, give the cards and the claims, and get the verdict.

import { dialogIsOpen } from "../common/dialog.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { follow, get, post } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";
import { showSize } from "../common/variants.js";
import { say } from "../common/voice.js";
import { doneView, offerView } from "./offer.js";
import { outForm } from "./out-form.js";
import { playForm } from "./play-form.js";
import { describeTable, FIVE_CARD, playersEditor, usualTable } from "./players.js";
import { isKnown, showForm } from "./show-form.js";
import { postAsking } from "./typed.js";
import { verdictView } from "./verdict.js";
import { spoken } from "./words.js";
import { work } from "./work.js";

/**
 * @typedef {"show" | "play" | "out"} Kind
 * @typedef {{kind: Kind, body: object, verdict: any, done: import("./views.js").Done | null}} Settled
 * @typedef {{kind: Kind, settled: Settled | null, game: string | null}} Page `game` is the one that set the table
 */

/** @type {{label: string, value: Kind}[]} */
const KINDS = [
  { label: "Hand or crib", value: "show" },
  { label: "The play", value: "play" },
  { label: "Who went out", value: "out" },
];
const CODE = /^[A2-9TJQK][SHDC]?$/;

const page = work("settle", /** @returns {Page} */ () => ({ kind: "show", settled: null, game: null }), drawForm);
const seating = work("settle-table", usualTable, drawForm);
const table = seating.state;
const hands = showForm(table, drawForm, settle);
/** @type {Record<Kind, import("./views.js").Form>} */
const forms = { show: hands, play: playForm(table, drawForm), out: outForm(table, drawForm) };
/** @type {import("./views.js").Game | null} */
let game = null;

function drawForm() {
  const { cards, question, fields } = forms[page.state.kind].draw(game);
  const kinds = segmented("What the argument is about", KINDS, page.state.kind, (kind) => page.set({ kind }));
  fill(byId("kinds"), kinds);
  fill(byId("cards"), cards);
  byId("question").textContent = question;
  fill(byId("fields"), fields);
  byId("players-named").textContent = describeTable(table);
  byId("back-to-game").hidden = !game;
}

function drawPlayers() {
  const longest = Number(byId("players").dataset.longest);
  const editor = playersEditor(table, (names) => seating.set({ names }), retable, longest);
  fill(byId("players"), editor);
}

/** @param {import("./views.js").Table} newTable */
function seat({ names, rules, variant }) {
  seating.keep({ names, rules, variant });
  forms.play.refit?.();
  forms.out.refit?.();
  drawPlayers();
}

/** @type {(names: string[], rules: import("./views.js").Rules) => Promise<void>} */
async function retable(names, rules) {
  const variant = await attempt(post("/_/settle/variant", { names, rules }));
  seat(variant ? { names, rules, variant } : table);
}

/** The verdict has a place of its own in the browser's history, so that Back leads to the cards. */
function drawVerdict() {
  const settled = history.state === "verdict" ? page.state.settled : null;
  byId("dispute").hidden = byId("kinds").hidden = Boolean(settled);
  fill(byId("verdict"), settled && settledView(settled));
  (byId("verdict").querySelector("h2") ?? byId("main")).focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/** @param {Settled} settled */
function settledView(settled) {
  const { kind, body, verdict, done } = settled;
  /** @param {import("./views.js").Done | null} result */
  function onEnd(result) {
    page.keep({ settled: { ...settled, done: result } });
    drawVerdict();
    if (!result) ask(kind, body);
  }
  function startAgain() {
    forms[kind].clear();
    history.back();
  }
  const actions = [
    el("button", { class: "quiet", onclick: () => history.back() }, icon("left"), "Change something"),
    el("button", { class: "quiet", onclick: startAgain, text: "Settle another" }),
  ];
  const offer = done ? doneView(done, () => onEnd(null)) : verdict.offer && offerView(verdict.offer, kind, body, onEnd);
  // In the play, it is the last card that is in dispute; and who went out shows at the last points.
  const firstStep = kind === "show" ? 0 : verdict.steps.length - 1;
  return verdictView(verdict, { cards: verdict.cards, starter: verdict.starter }, { actions, firstStep, offer });
}

/** @type {(kind: Kind, body: object) => Promise<any>} */
async function ask(kind, body) {
  const answered = await attempt(postAsking(`/_/settle/${kind}`, body));
  if (!answered) return null;
  page.keep({ settled: { kind, body: answered.body, verdict: answered.reply, done: null } });
  if (history.state !== "verdict") history.pushState("verdict", "");
  drawVerdict();
  return answered.reply;
}

async function settle() {
  const { kind } = page.state;
  const dispute = await forms[kind].dispute(game);
  if (typeof dispute === "string") return toast(dispute, { kind: "error" });
  const verdict = await ask(kind, { names: table.names, rules: table.rules, ...dispute });
  if (verdict) say(spoken(verdict.headline), { interrupt: true });
}

/** Another page may link to some `cards`, or to a `line` of a `game`. The link is followed once, and not at a reload. */
async function followLink() {
  const query = new URLSearchParams(location.search);
  const cards = (query.get("cards") ?? "").split(",").filter((code) => CODE.test(code));
  const show = query.has("line") && (await attempt(get(`/_/settle/line?${query}`)));
  history.replaceState(history.state, "", location.pathname);
  if (!show && cards.length === 0) return;
  page.keep({ kind: "show" });
  const crib = query.get("crib") === "1";
  if (show) hands.take(show);
  else hands.start(cards, crib);
  if (show && isKnown(show)) await settle();
  const size = show ? show.size : cards.length - 1;
  if (size !== showSize(table.variant, show ? show.crib : crib)) {
    const { names, rules, variant } = usualTable();
    const five = size < variant.hand_size ? FIVE_CARD : {};
    await retable(table.names.length === names.length ? table.names : names, { ...rules, ...five });
  }
}

byId("claims").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  settle();
});
byId("clear").addEventListener("click", () => forms[page.state.kind].clear());
window.addEventListener("popstate", drawVerdict);
// The pad takes keys, such as 5 and then h, wherever the focus is, except in a field or a dialog.
document.addEventListener("keydown", (event) => {
  const isInField = event.target instanceof Element && event.target.closest("input:not([type=checkbox]), select");
  if (!isInField && !dialogIsOpen() && !byId("dispute").hidden) byId("cards").querySelector(".card-pad")?.type(event);
});

drawForm();
drawPlayers();
if (history.state === "verdict") drawVerdict();
let isFirstView = true;
follow("/_/settle/game", (/** @type {{game: typeof game}} */ view) => {
  const isNews = JSON.stringify(view.game) !== JSON.stringify(game);
  game = view.game;
  if (game && game.id !== page.state.game) {
    page.keep({ game: game.id });
    seat(game);
  } else if (isNews) drawForm();
  if (isFirstView) followLink();
  isFirstView = false;
});
