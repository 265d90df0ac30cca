// Speaks the server's calls, each once, and gives a win, a skunk or a 29 its ceremony.

import { say } from "../common/voice.js";
import { celebrate } from "./ceremony.js";

/** @type {Set<string> | null} */
let heard = null;

/** @param {import("./views.js").View} view */
export function makeCalls({ calls, game }) {
  const earlier = heard;
  heard = new Set(calls.map(({ key }) => key));
  // A screen that has just opened does not go back over the game: it takes up the latest call alone.
  for (const { key, text, cheers } of earlier ? calls.filter((call) => !earlier.has(call.key)) : calls.slice(-1)) {
    say(text, { key });
    if (earlier && game && cheers.length > 0) celebrate(cheers, game);
  }
}
