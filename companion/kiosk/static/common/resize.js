// Redraws what depends on an element's size.

/**
 * Calls `redraw` a frame after `host` is first laid out, and after each change of its size.
 * It does not watch meanwhile: WebKit reports an error if a watched size changes twice in one frame.
 * @param {Element} host
 * @param {() => void} redraw
 */
export function onResize(host, redraw) {
  let size = "";
  const observer = new ResizeObserver((entries) => {
    const now = entries.map(({ contentRect }) => `${contentRect.width}×${contentRect.height}`).join();
    if (now === size) return;
    size = now;
    observer.disconnect();
    requestAnimationFrame(() => {
      observer.observe(host);
      redraw();
    });
  });
  observer.observe(host);
}
