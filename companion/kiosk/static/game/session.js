// A screen's link to the game: the views that arrive, and the taps that leave.
// A tap says what the screen showed when it was made, and waits in this tab until the server has answered it.

import { noteForTab, tabNote } from "../common/memory.js";
import { follow, newId, post } from "../common/net.js";
import { toast } from "../common/toast.js";
import { askPlayer } from "./question.js";

/**
 * @typedef {import("./views.js").View} View
 * @typedef {{name: string, body: object, moment: object, label: string, id: string}} Waiting
 * @typedef {(name: string, body?: object, label?: string) => Promise<boolean>} Tap Resolves to whether it landed.
 *   `label` is what the screen calls it while it waits.
 *
 * @typedef {object} Session
 * @property {View | null} view
 * @property {Waiting[]} waiting
 * @property {Tap} tap
 * @property {() => Tap} asOfNow For a tap that a dialog will finish, by when the game may have moved
 * @property {() => Promise<unknown>} idle
 * @property {() => void} redraw
 */

// In milliseconds.
const TO_NOTICE = 1500; // another screen's change that is newer than this was not in the mind of whoever taps here
const REPLY_TIMEOUT = 8000;
const BETWEEN_TRIES = 1000;

const OF_NO_DEAL = ["undo", "redo"];

/**
 * Call `draw` now and after every change. `isOwn` says that the change may be this screen's own doing.
 * @param {(view: View, isOwn: boolean) => void} draw
 * @returns {Session}
 */
export function openSession(draw) {
  /** @type {Session} */
  const session = {
    view: null,
    waiting: tabNote("waiting-taps", []),
    tap: (...tap) => asOfNow()(...tap),
    asOfNow,
    idle: () => sending,
    redraw: () => session.view && draw(session.view, true),
  };
  /** @type {{events: number, time: number}[]} The lengths of this game's log, as they came. */
  let arrivals = [];
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();

  const feed = follow("/_/game", (/** @type {View} */ view) => {
    const isFirst = session.view === null;
    if (view.game?.id !== session.view?.game?.id) arrivals = [];
    session.view = view;
    if (view.game) arrivals.push({ events: view.game.events, time: performance.now() });
    draw(view, isFirst || session.waiting.length > 0);
  });
  for (const tap of session.waiting) send(tap);

  function noticed() {
    while (arrivals.length > 1 && arrivals[1].time <= performance.now() - TO_NOTICE) arrivals.shift();
    return arrivals[0]?.events;
  }

  /** @returns {Tap} */
  function asOfNow() {
    const game = session.view?.game;
    const seen = noticed();
    return (name, body = {}, label = "") => {
      const moment = { game: game?.id ?? null, seen, deal: OF_NO_DEAL.includes(name) ? undefined : game?.deal?.id };
      const twin = session.waiting.find(
        (tap) => tap.name === name && JSON.stringify(tap.body) === JSON.stringify(body),
      );
      if (!twin) return queue({ name, body, moment, label, id: newId() });
      toast(`${twin.label || "That tap"} is still on its way. It will count once.`);
      return Promise.resolve(false);
    };
  }

  /** @param {Waiting[]} taps */
  function setWaiting(taps) {
    session.waiting = taps;
    noteForTab("waiting-taps", taps);
    session.redraw();
  }

  /** @param {Waiting} tap */
  function queue(tap) {
    setWaiting([...session.waiting, tap]);
    return send(tap);
  }

  /** @type {(tap: Waiting) => Promise<boolean>} Taps go one at a time, so that they arrive in order. */
  async function send(tap) {
    const sent = sending.then(() => deliver(tap));
    sending = sent.catch(() => {});
    try {
      if (await sent) sayRepeated(tap);
      return true;
    } catch (/** @type {any} */ error) {
      if (!error.reply?.choices) {
        toast(tap.label ? `${tap.label}: ${error.message}` : error.message, { kind: "error" });
        return false;
      }
      const answer = await askPlayer(error.reply, session.view?.game?.deal?.taken);
      return answer !== null && queue({ ...tap, body: { ...tap.body, ...answer }, id: newId() });
    }
  }

  /** @type {(tap: Waiting) => Promise<boolean>} Resolves to whether it had been done already. */
  async function deliver(tap) {
    try {
      const reply = await postUntilAnswered(`/_/game/${tap.name}`, { ...tap.body, ...tap.moment, id: tap.id });
      feed.accept(reply);
      if (reply.game && reply.game.id === session.view?.game?.id) noticeUpTo(reply.game.events);
      return reply.repeated;
    } finally {
      setWaiting(session.waiting.filter((other) => other !== tap));
    }
  }

  /** @param {number} events The length of the log after this screen's own tap, which is no news to its player */
  function noticeUpTo(events) {
    arrivals = [{ events, time: 0 }, ...arrivals.filter((arrival) => arrival.events > events)];
  }

  /** @param {Waiting} tap */
  function sayRepeated({ name, body, label }) {
    const again = name === "peg" ? { label: "Peg it again", run: () => session.tap(name, body, label) } : null;
    toast(`${label || "That"} had just been done elsewhere, so it counts once.`, { action: again });
  }

  return session;
}

/** @type {(url: string, body: object) => Promise<View & {repeated: boolean}>} */
async function postUntilAnswered(url, body) {
  for (;;) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), REPLY_TIMEOUT);
    try {
      return await post(url, body, { signal: attempt.signal });
    } catch (/** @type {any} */ error) {
      if (error.status !== 0) throw error;
    } finally {
      clearTimeout(timer);
    }
    await new Promise((wake) => setTimeout(wake, BETWEEN_TRIES));
  }
}
