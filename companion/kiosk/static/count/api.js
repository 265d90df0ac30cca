// The counting page's line to the server.

import { noteForTab, tabNote } from "../common/memory.js";
import { follow, newId } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { postAsking } from "../settle/typed.js";

// During a deal each screen has a hand of its own, and this is the name that it goes by.
const screen = tabNote("counting-screen", null) ?? newId();
noteForTab("counting-screen", screen);
let feed = null;
let queue = Promise.resolve();

export const forThisScreen = (url) => url && `${url}${url.includes("?") ? "&" : "?"}screen=${screen}`;

export function watch(onView) {
  feed = follow(forThisScreen("/_/count"), onView);
}

/** Send an edit and show its result. Edits go one at a time, since the order of tapped cards tells the starter. */
export function send(action, body) {
  queue = queue.then(async () => feed.accept((await attempt(postAsking(forThisScreen(`/_/count/${action}`), body)))?.reply));
  return queue;
}
