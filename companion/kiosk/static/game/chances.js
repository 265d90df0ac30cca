// Each side's chance of winning, for a screen that has asked for it.

import { recall, remember } from "../common/memory.js";
import { get } from "../common/net.js";
import { attempt, toast } from "../common/toast.js";

/** @typedef {import("./session.js").Session} Session */

const ADDRESS = "/_/game/chances";
let askedAbout = "";
/** @type {string[] | null} */
let latest = null;

/** @type {(session: Session) => string[] | null} In words, by side. The screen is drawn again when newer ones come. */
export function chancesFor(session) {
  const game = session.view?.game;
  if (!game || game.winner !== null || !recall("chances", false)) return null;
  const moment = `${game.id} ${game.events}`;
  if (moment !== askedAbout) {
    if (!askedAbout.startsWith(game.id)) latest = null;
    askedAbout = moment;
    get(ADDRESS)
      .catch(() => null)
      .then((/** @type {{chances: string[] | null} | null} */ reply) => {
        if (moment !== askedAbout) return;
        latest = reply?.chances ?? null;
        session.redraw();
      });
  }
  return latest;
}

/** @type {(session: Session) => import("./choices.js").Item} */
export function chancesItem(session) {
  const areShown = recall("chances", false);
  async function toggle() {
    const unknown = !areShown && (await attempt(get(ADDRESS)))?.unknown;
    if (unknown) return toast(unknown);
    remember("chances", !areShown);
    session.redraw();
  }
  return [areShown ? "Hide the chances" : "Show the chances", "Of winning, from the scores alone.", toggle];
}
