// Cards that are typed, and the one question that their missing suits may need.

import { el } from "../common/dom.js";
import { post } from "../common/net.js";
import { askPlayer } from "../game/question.js";

/**
 * A field for a whole hand or play. It is emptied once `onText` resolves to something true.
 * @type {(label: string, example: string, onText: (text: string) => Promise<unknown>) => HTMLElement}
 */
export function typedField(label, example, onText) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const input = el("input", { "aria-label": label, placeholder: `Or type: ${example}`, required: true, ...plain });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (await onText(input.value)) input.value = "";
  }
  return el(
    "form",
    { class: "typed", onsubmit },
    input,
    el("button", { type: "submit", class: "quiet", text: "Enter" }),
  );
}

/**
 * Post, and put to the player any question that comes back. Resolves to the reply and the body that got it, or to
 * null if the question is left unanswered.
 * @type {(url: string, body: object) => Promise<{reply: any, body: object} | null>}
 */
export async function postAsking(url, body) {
  try {
    return { reply: await post(url, body), body };
  } catch (/** @type {any} */ error) {
    if (!error.reply?.choices) throw error;
    const answer = await askPlayer(error.reply);
    return answer && postAsking(url, { ...body, ...answer });
  }
}
