// Work in hand, which is noted for this tab as it changes, so that Back and a reload lose none of it.

import { noteForTab, tabNote } from "../common/memory.js";

/**
 * `keep` notes changes, and `set` also calls `redraw`. A field that is being typed in only keeps.
 * @template {object} T
 * @param {string} name
 * @param {() => T} fresh
 * @param {() => void} redraw
 */
export function work(name, fresh, redraw) {
  /** @type {T} */
  const state = { ...fresh(), ...tabNote(name, {}) };
  /** @param {Partial<T>} [changes] */
  const keep = (changes) => noteForTab(name, Object.assign(state, changes));
  /** @param {Partial<T>} changes */
  function set(changes) {
    keep(changes);
    redraw();
  }
  return { state, keep, set, clear: () => set(fresh()) };
}
