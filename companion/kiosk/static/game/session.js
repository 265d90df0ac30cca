// A screen's link to the game: the views that arrive, and the taps that leave.

import { follow, newId, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** Call `draw(view)` now and after every change. */
export function openSession(draw) {
  const session = { view: null, send, tap: (name, body) => attempt(send(name, body)), redraw: () => session.view && draw(session.view) };
  let queue = Promise.resolve();

  const stream = follow("/_/game", (view) => {
    session.view = view;
    draw(view);
  });

  /** Taps go one at a time, so that they arrive in order and each knows what the one before it did. */
  function send(name, body = {}) {
    const sent = queue.then(async () => {
      const game = session.view?.game;
      const request = { id: newId(), game: game?.id, seen: game?.events, ...body };
      return stream.accept(await post(`/_/game/${name}`, request, { resend: name !== "start" }));
    });
    queue = sent.catch(() => {});
    return sent;
  }

  return session;
}

/** What the board shows of a view: the game, or the empty board that waits for one. */
export function boardState({ game, start }) {
  if (!game) return { target: start.rules.target, skunkLines: start.variant.skunk_lines, lanes: [0, 1].map(() => ({ name: "", front: 0 })) };
  const lanes = game.sides.map((side) => ({ name: side.name, front: side.score, back: side.back, matchPoints: side.match_points }));
  return { target: game.rules.target, skunkLines: game.variant.skunk_lines, matchTo: game.rules.match_to, lanes };
}
