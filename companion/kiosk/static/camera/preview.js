// The camera's live picture. Single frames are fetched, since a stream would tie up one of the browser's few connections.

import { markedPicture } from "./marked.js";

const BETWEEN_FRAMES = 80;
const AFTER_TROUBLE = 1000;

/** Options may be given again to `start`. */
export function livePreview({ mirror = false } = {}) {
  const marked = markedPicture("What the camera sees");
  let run = null;
  let address = null;

  async function fetchFrame(mine) {
    const response = await fetch(`/_/camera/preview.jpg?after=${encodeURIComponent(mine.frame)}`, { cache: "no-store" });
    if (response.status === 204) return;
    if (!response.ok) throw new Error("The picture is not to be had.");
    const blob = await response.blob();
    if (run !== mine) return;
    mine.frame = response.headers.get("X-Frame");
    const earlier = address;
    address = URL.createObjectURL(blob);
    marked.show(address, JSON.parse(response.headers.get("X-Marks")), mirror);
    // The browser may still be decoding the earlier frame.
    if (earlier) setTimeout(() => URL.revokeObjectURL(earlier), AFTER_TROUBLE);
  }

  async function poll(mine) {
    while (run === mine) {
      let pause = document.hidden ? AFTER_TROUBLE : BETWEEN_FRAMES;
      try {
        if (!document.hidden) await fetchFrame(mine);
      } catch {
        if (run === mine) marked.clear();
        mine.frame = "";
        pause = AFTER_TROUBLE;
      }
      await new Promise((wake) => setTimeout(wake, pause));
    }
  }

  return {
    element: marked.element,
    start(options = {}) {
      mirror = options.mirror ?? mirror;
      if (!run) poll((run = { frame: "" }));
    },
    stop() {
      run = null;
      marked.clear();
    },
  };
}
