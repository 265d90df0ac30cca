// The counting page's line to the server.

import { follow, newId, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

// During a deal each screen has a hand of its own, and this is the name that it goes by.
const screen = newId();
let feed = null;
let queue = Promise.resolve();

export const forThisScreen = (url) => url && `${url}${url.includes("?") ? "&" : "?"}screen=${screen}`;

export function watch(onView) {
  feed = follow(forThisScreen("/_/count"), onView);
}

/** Send an edit and show its result. Edits go one at a time, since the order of tapped cards tells the starter. */
export function send(action, body) {
  queue = queue.then(async () => feed.accept(await attempt(post(forThisScreen(`/_/count/${action}`), body))));
  return queue;
}
