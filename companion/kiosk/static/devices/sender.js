// Sends this tab's camera to the kiosk. A frame is taken only when the one before has been answered,
// so slow Wi-Fi means fewer frames, and never a queue of old ones.

import { noteForTab, tabNote } from "../common/memory.js";
import { newId } from "../common/net.js";
import { stayAwake } from "../common/wake.js";
import * as lens from "./lens.js";

const FRAME_GAP = 125;
const SLOW_GAP = 1000;
const SEND_TIMEOUT = 8000;
const RESTARTED = 410;
const REPLACED = 409;
const REMOVED = 401;

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
let running = null;

async function send(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), SEND_TIMEOUT);
  try {
    const response = await fetch(`/_/phone/camera/${path}`, { method: "POST", body, signal: giveUp.signal });
    return { status: response.status, reply: await response.json() };
  } catch {
    return { status: 0, reply: null };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Be the camera until stopped. `report` hears {state, …}, where the state is one of
 * "sending" (with hidden, paused and cards), "lost", "waiting", "replaced", and "refused" (with the error).
 * With `resume`, carry on from this tab's last page, and give way if another camera has been chosen since.
 */
export async function startSending(report, { resume = false } = {}) {
  const run = { tab: resume ? tabNote("camera", "") : newId(), claimed: resume, hasWorked: false };
  running = run;
  stayAwake();
  while (running === run) {
    const began = performance.now();
    const gap = await step(run, report);
    await sleep(Math.max(0, began + gap - performance.now()));
  }
  if (!running) lens.close();
}

async function step(run, report) {
  let frame;
  try {
    frame = await lens.takeFrame();
  } catch (error) {
    // A camera that worked may only be busy, with a call for instance.
    if (run.hasWorked && error.name !== "NotAllowedError") {
      report({ state: "waiting" });
    } else {
      stopSending();
      report({ state: "refused", error });
    }
    return SLOW_GAP;
  }
  if (!frame || running !== run) return FRAME_GAP;
  run.hasWorked = true;

  const { status, reply } = run.claimed
    ? await send(`frame?tab=${run.tab}`, frame)
    : await send("start", JSON.stringify({ tab: run.tab }));
  if (running !== run) return 0;
  if (status === 200) {
    run.claimed = true;
    noteForTab("camera", run.tab);
    report({ state: "sending", ...reply });
    return reply.paused ? SLOW_GAP : FRAME_GAP;
  }
  if (status === RESTARTED) {
    run.claimed = false;
  } else if (status === REPLACED || status === REMOVED) {
    stopSending();
    report({ state: "replaced" });
    if (status === REMOVED) location.assign("/pair");
  } else {
    report({ state: "lost" });
  }
  return SLOW_GAP;
}

/** Stop, and let the kiosk go back to its usual camera. */
export async function stopSending() {
  const run = running;
  running = null;
  noteForTab("camera", "");
  lens.close();
  if (run) await send("stop", JSON.stringify({ tab: run.tab }));
}
