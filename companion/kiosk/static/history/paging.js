// A long list that comes a page at a time.

import { el, fill } from "../common/dom.js";
import { get } from "../common/net.js";
import { attempt } from "../common/toast.js";

/**
 * Show the items that have come, and a button for more while there are any.
 * @param {HTMLElement} host
 * @param {{address: string, field: string, list: HTMLElement, draw: (item: any) => HTMLElement, more: string}} how
 *   `field` names the items in a reply from `address`; they are drawn into `list`.
 * @param {any} first The first page. Its first `omit` items are shown elsewhere.
 */
export function showPages(host, { address, field, list, draw, more }, first, omit = 0) {
  let shown = omit;
  const button = el("button", { text: more, onclick: fetchMore });

  /** @type {(items: any[], total: number) => void} */
  function add(items, total) {
    shown += items.length;
    list.append(...items.map(draw));
    button.hidden = shown >= total;
  }

  async function fetchMore() {
    const next = new URL(address, location.href);
    next.searchParams.set("skip", String(shown));
    button.disabled = true;
    const page = await attempt(get(next));
    button.disabled = false;
    if (page) add(page[field], page.total);
  }

  add(first[field].slice(omit), first.total);
  fill(host, list, button);
}
