// Every page's guard against second taps. Whatever is under a finger that has just tapped takes no tap for a moment.
// The guard is a clear pane over that place, so the second tap also gives no focus and shows no pressed button.

import { el } from "./dom.js";
import { noteForTab, tabNote } from "./memory.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Place */

const CONTROL = "button, a[href], summary, .check, [data-control]";
const FINGER = 14; // how far, in pixels, a second tap strays from the first

// All in milliseconds.
const SECOND_TAP = 500;
const SECOND_TAP_ON_A_KEY = 300; // of a `data-repeats` pad, where one key may well be wanted twice running
const WATCHED = 2500; // a slow reply can change what is under the finger this long after the tap
const UNLOOKED_FOR = 1000; // to notice a change that someone else has made, and stop a tap that is on its way

const pane = el("div", { class: "finger-guard", "aria-hidden": true });
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {{x: number, y: number, place: Place, words: string, until: number} | null} */
let tapped = null;
/** @type {Element | null} */
let pressed = null;

/**
 * Have `element` take no tap for a moment. Call it when its controls change for a reason other than a tap here.
 * @param {HTMLElement} element
 */
export function holdStill(element) {
  element.classList.add("arriving");
  after(element, UNLOOKED_FOR, () => element.classList.remove("arriving"));
}

/** @type {(element: Element, delay: number, run: () => void) => void} */
function after(element, delay, run) {
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(run, delay));
}

/** @type {(place: Place, duration: number) => void} */
function cover(place, duration) {
  for (const [edge, pixels] of Object.entries(place)) pane.style.setProperty(edge, `${pixels}px`);
  document.body.append(pane);
  after(pane, duration, () => pane.remove());
}

/** @type {(target: EventTarget | null | undefined) => Element | null} */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROL) : null);

/** @type {(control: Element | null) => string} Pages draw a control afresh, so it is known by what it says. */
const wordsOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent ?? "";

/** @type {(control: Element, tap: MouseEvent) => Place} */
function placeOf(control, { clientX: x, clientY: y }) {
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - FINGER), Math.min(box.top, y - FINGER)];
  return { left, top, width: Math.max(box.right, x + FINGER) - left, height: Math.max(box.bottom, y + FINGER) - top };
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = controlOf(event.target);
  const began = pressed;
  pressed = null;
  // A key or a screen reader makes a click with no press before it.
  if (!control || !began || event.detail === 0) return;
  // It took the place of what was pressed, while the finger was down.
  if (!began.isConnected && wordsOf(began) !== wordsOf(control)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const place = placeOf(control, event);
  tapped = { x: event.clientX, y: event.clientY, place, words: wordsOf(control), until: performance.now() + WATCHED };
  cover(place, control.closest("[data-repeats]") ? SECOND_TAP_ON_A_KEY : SECOND_TAP);
  noteForTab("last-tap", { place, time: Date.now() });
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}

const changes = new MutationObserver(() => {
  if (!tapped || performance.now() > tapped.until) return changes.disconnect();
  const words = wordsOf(controlOf(document.elementsFromPoint(tapped.x, tapped.y).find((each) => each !== pane)));
  if (words && words !== tapped.words) cover(tapped.place, SECOND_TAP);
  tapped.words = words;
});

export function guardAgainstSecondTaps() {
  const early = { capture: true };
  document.addEventListener("click", onTap, early);
  document.addEventListener(
    "pointerdown",
    (event) => {
      pressed = controlOf(event.target) ?? document.body;
    },
    early,
  );
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  pane.addEventListener("mousedown", (/** @type {MouseEvent} */ event) => event.preventDefault());

  // The first tap may have been on a link of the page before.
  const last = tabNote("last-tap", null);
  if (last && Date.now() - last.time < SECOND_TAP) cover(last.place, SECOND_TAP);
}
