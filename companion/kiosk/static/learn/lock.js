// Advice that comes and goes with the game on the table. The server withholds it; these pages only say why.

import { confirm } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { follow, post } from "../common/net.js";
import { attempt } from "../common/toast.js";

/** As `follow`, but silent while the view stays the same, so that a peg elsewhere does not redraw the page. */
export function followChanges(url, onView) {
  let shown = null;
  return follow(url, ({ revision, ...view }) => {
    if (JSON.stringify(view) === shown) return;
    shown = JSON.stringify(view);
    onView(view);
  });
}

export function lockNotice(words) {
  async function putAside() {
    if (await confirm("Put the game aside?", "It stays in the history, where you can take it up again.", "Put it aside")) {
      attempt(post("/_/game/aside"));
    }
  }

  return el(
    "div",
    { class: "paper stack lock", role: "status" },
    el("p", {}, words),
    el("div", { class: "row" }, el("a", { class: "button primary", href: "/game" }, "Go to the game"), el("button", { onclick: putAside }, "Put the game aside")),
  );
}

/** Show `#coach`, and `draw` it, whenever no game is being played. Otherwise `#lock` says why not. */
export function whileUnlocked(draw) {
  followChanges("/_/learn/locks", ({ discard }) => {
    byId("coach").hidden = Boolean(discard);
    fill(byId("lock"), discard && lockNotice(discard)).hidden = !discard;
    if (!discard) draw();
  });
}
