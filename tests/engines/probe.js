// Put first in every page under test. It notes what goes wrong, and finds controls by the words that a person sees.
// biome-ignore-all lint/performance/useDomNodeTextContent: only what is drawn counts

(() => {
  const CONTROLS = "button, a[href], summary, [role=button]";
  const note = (/** @type {unknown} */ fault) => {
    const faults = JSON.parse(sessionStorage.getItem("faults") ?? "[]");
    sessionStorage.setItem("faults", JSON.stringify([...faults, `${location.pathname}: ${fault}`]));
  };
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} (${filename}:${lineno})`));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective: rule, blockedURI }) =>
    note(`${rule} ${blockedURI}`),
  );
  console.error = note;
  document.addEventListener(
    "error",
    ({ target }) => {
      const address = target instanceof Element ? (target.getAttribute("src") ?? target.getAttribute("href")) : null;
      if (address?.startsWith("/static/")) note(`${address} did not load`);
    },
    true,
  );

  let awaited = 0;
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    const weight = String(address).includes("after=") ? 0 : 1; // a long poll is always waiting
    awaited += weight;
    try {
      const reply = await realFetch(address, options);
      if (reply.status >= 500) note(`${address} gave ${reply.status}`);
      await reply.clone().blob();
      return reply;
    } finally {
      setTimeout(() => (awaited -= weight));
    }
  };

  /** @type {(selector: string) => HTMLElement[]} What is shown, in the dialog on top if there is one. */
  const shown = (selector) => {
    const scope = Array.from(document.querySelectorAll("dialog")).pop() ?? document;
    const all = /** @type {HTMLElement[]} */ (Array.from(scope.querySelectorAll(selector)));
    return all.filter((element) => element.getClientRects().length > 0 && !element.matches(":disabled"));
  };
  const labelOf = (/** @type {HTMLElement} */ element) => element.getAttribute("aria-label") ?? element.innerText;
  const plain = (/** @type {string} */ text) => text.replace(/\s+/g, " ").trim().toLowerCase();

  /** @type {(candidates: HTMLElement[], words: string) => HTMLElement | undefined} */
  const named = (candidates, words) => {
    const [names, wanted] = [candidates.map(labelOf).map(plain), plain(words)];
    return candidates[names.indexOf(wanted)] ?? candidates[names.findIndex((name) => name.startsWith(wanted))];
  };

  /** @param {HTMLElement | null | undefined} element Given back once nothing lies over it, such as the guard against second taps. */
  const withinReach = (element) => {
    element?.scrollIntoView({ block: "center" });
    const box = element?.getBoundingClientRect();
    const top = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return top && element?.contains(top) ? element : null;
  };

  Object.assign(window, {
    probe: {
      isAtRest: () => document.readyState === "complete" && awaited === 0,
      layout() {
        const { scrollWidth, clientWidth } = document.documentElement;
        const hasDrawn = (document.querySelector("main")?.innerText.trim().length ?? 0) > 20;
        return hasDrawn ? { overhang: scrollWidth - clientWidth } : null;
      },
      control: (/** @type {string} */ words) => withinReach(named(shown(CONTROLS), words)),
      field: (/** @type {string} */ words) => withinReach(named(shown("label"), words)?.querySelector("input")),
      words: () => plain([document.body.innerText, ...shown("[role=img]").map(labelOf)].join(" ")),
      takeFaults() {
        const faults = JSON.parse(sessionStorage.getItem("faults") ?? "[]");
        sessionStorage.removeItem("faults");
        return { faults };
      },
    },
  });
})();
