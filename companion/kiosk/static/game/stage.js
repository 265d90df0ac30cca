// The place for the one thing to do: a prompt, the cards that it is about, its controls, and a row of buttons.
// A part is drawn again only when what it means has changed, and if that was not this screen's doing it holds still.

import { dialogIsOpen } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { holdStill } from "../common/finger.js";
import { shorten } from "./names.js";
import { createTableCards } from "./table-cards.js";

/**
 * @typedef {object} Controls
 * @property {unknown} key All that its taps depend on
 * @property {() => HTMLElement} build
 * @property {(element: any) => void} [update] Called at every draw
 *
 * @typedef {object} Action A button, which sends a `tap`, calls `run` or leads to `href`
 * @property {string} label
 * @property {string} [kind]
 * @property {[name: string, body?: object]} [tap]
 * @property {() => unknown} [run]
 * @property {string} [href]
 *
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {import("./table-cards.js").Spread} [spread]
 * @property {Controls} [controls]
 * @property {(Action | false)[]} actions
 */

const LONG_PROMPT = 30; // letters

/**
 * Returns the function that shows a scene.
 * @param {import("./session.js").Session} session
 * @param {(card: import("./table-cards.js").Lying) => void} onCard
 */
export function createStage(session, onCard) {
  const [stage, prompt, controls, actions] = ["stage", "prompt", "controls", "actions"].map(byId);
  const drawCards = createTableCards(byId("cards"), onCard);
  /** @type {Action[]} */
  let offered = [];
  let typing = Promise.resolve();

  // Keys can come faster than the server answers, so each waits for the pad that the one before it leads to.
  document.addEventListener("keydown", (event) => {
    if (dialogIsOpen() || event.defaultPrevented || (event.target instanceof Element && event.target.closest("input")))
      return;
    typing = typing.then(session.idle).then(() => controls.querySelector(".card-pad")?.type(event));
  });

  /** @param {number} place */
  function act(place) {
    const { tap, run, label } = offered[place];
    return tap ? session.tap(tap[0], tap[1], label) : run?.();
  }

  /** @type {(scene: Scene, game: import("./views.js").Game, isOwn: boolean) => void} */
  return (scene, game, isOwn) => {
    /** @type {(part: HTMLElement, key: unknown, build: () => unknown) => void} */
    function patch(part, key, build) {
      const meaning = JSON.stringify([game.id, game.deal?.id, key]);
      if (part.dataset.meaning === meaning) return;
      part.dataset.meaning = meaning;
      fill(part, build());
      if (!isOwn) holdStill(part);
    }
    const words = shorten(scene.prompt, game.players);
    if (prompt.textContent !== words) prompt.textContent = words;
    prompt.classList.toggle("long", words.length > LONG_PROMPT);
    stage.dataset.step = game.step.kind;
    stage.classList.toggle("is-waiting", session.waiting.length > 0);
    byId("cards").hidden = !scene.spread?.groups.length;
    drawCards(scene.spread ?? { groups: [] });
    patch(controls, scene.controls?.key, () => scene.controls?.build());
    scene.controls?.update?.(controls.firstChild);
    offered = scene.actions.filter((action) => action !== false);
    patch(actions, offered, () =>
      offered.map(({ label, kind = "quiet", href }, place) => {
        const face = { text: shorten(label, game.players), "data-key": label };
        if (href) return el("a", { ...face, class: `button ${kind}`, href });
        return el("button", { ...face, class: kind, onclick: () => act(place) });
      }),
    );
  };
}
