// The decks page's line to the server.

import { follow, post } from "../common/net.js";

let feed = null;

export function watch(onView) {
  feed = follow("/_/decks", onView);
}

/** Send a change and show its result. Throws if it is refused. */
export const send = async (action, body) => feed.accept(await post(`/_/decks/${action}`, body));
