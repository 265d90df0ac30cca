// What a browser remembers. Storage can be switched off, and then it lasts as long as the page.

/** @param {"localStorage" | "sessionStorage"} storage */
function memoryIn(storage) {
  const fallback = new Map();
  return {
    /** @type {(name: string, otherwise: any) => any} */
    read(name, otherwise) {
      try {
        return JSON.parse(window[storage].getItem(storageKey(name)) ?? "null") ?? fallback.get(name) ?? otherwise;
      } catch {
        return fallback.get(name) ?? otherwise;
      }
    },
    /** @type {(name: string, value: unknown) => void} */
    write(name, value) {
      try {
        window[storage].setItem(storageKey(name), JSON.stringify(value));
      } catch {
        fallback.set(name, value);
      }
    },
  };
}

/** @param {string} name */
const storageKey = (name) => `fifteen-two.${name}`;

/** Preferences, which all of this browser's pages share. */
export const { read: recall, write: remember } = memoryIn("localStorage");

/** Work in hand, which outlasts Back and a reload in this tab. */
export const { read: tabNote, write: noteForTab } = memoryIn("sessionStorage");

/** @type {(name: string, run: () => void) => void} Call `run` when another page remembers something new as `name`. */
export function whenRemembered(name, run) {
  window.addEventListener("storage", ({ key }) => key === storageKey(name) && run());
}
