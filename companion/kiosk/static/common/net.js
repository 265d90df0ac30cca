// Talking to the kiosk's server.

import { el } from "./dom.js";
import { recall, remember, whenRemembered } from "./memory.js";

const UNREACHABLE = "Fifteen Two is not answering. Is it still running?";
const RESEND_DELAYS = [300, 1000, 2000, 4000];
const RETRY_DELAYS = [200, 500, 1000, 2000];
const BUSY_DELAY = 3000;
// Longer than the server ever holds a poll: past this, the connection died without saying so.
const POLL_TIMEOUT = 40_000;
const GLANCE = 1000;

/** A refusal, in the server's words. `status` is 0 if the server was not reached. */
export class ApiError extends Error {
  constructor(message, status, reply = null) {
    super(message);
    this.status = status;
    this.reply = reply;
  }
}

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** An id for a request, so that sending it again is harmless. `crypto.randomUUID` would need HTTPS. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The server holds only a few polls of any one browser, which leaves some of its six connections for taps. */
function browserId() {
  if (!recall("browser", "")) remember("browser", newId());
  return recall("browser", "");
}

const awaitingNews = new Set();
whenRemembered("news", () => awaitingNews.forEach((wake) => wake()));

/** A feed whose poll is not held looks again after a while, or as soon as another page of this browser has news. */
function nextGlance() {
  return new Promise((resolve) => {
    const wake = () => {
      awaitingNews.delete(wake);
      resolve();
    };
    awaitingNews.add(wake);
    setTimeout(wake, GLANCE);
  });
}

function spreadNews(revision) {
  if (revision === recall("news", null)) return;
  remember("news", revision);
  awaitingNews.forEach((wake) => wake());
}

async function request(url, options) {
  let response;
  let text;
  try {
    response = await fetch(url, { cache: "no-store", ...options });
    text = await response.text();
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  const reply = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  // This device was removed from the kiosk's list.
  if (response.status === 401 && location.pathname !== "/pair") location.assign("/pair");
  if (!response.ok) throw new ApiError(reply?.error ?? `That did not work (error ${response.status}).`, response.status, reply);
  return reply;
}

export const get = (url) => request(url);
export const del = (url) => request(url, { method: "DELETE" });

/** Post JSON, a Blob or FormData. With `resend`, try again for a few seconds if the connection is lost. */
export async function post(url, body = {}, { resend = false, signal = null } = {}) {
  const isRaw = body instanceof Blob || body instanceof FormData;
  const content = isRaw ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  for (const delay of resend ? RESEND_DELAYS : []) {
    try {
      return await request(url, { method: "POST", ...content });
    } catch (error) {
      if (error.status !== 0) throw error;
      await sleep(delay);
    }
  }
  return request(url, { method: "POST", signal, ...content });
}

const banner = el("div", { class: "offline", role: "alert" });
const troubles = new Map();

function report(url, trouble) {
  if (trouble) troubles.set(url, trouble);
  else troubles.delete(url);
  const [first] = troubles.values();
  if (!first) banner.remove();
  else if (banner.textContent !== first || !banner.isConnected) {
    banner.textContent = first;
    document.body.append(banner);
  }
}

/**
 * Keep a page up to date: call `onView` with the view at `url`, and again whenever its `revision` changes.
 * `accept(view)` shows a view that came as the reply to a post, unless a newer one is showing.
 */
export function follow(url, onView) {
  let revision = null;
  let stopped = false;
  let poll = null;

  function show(view) {
    revision = view.revision;
    try {
      onView(view);
    } catch (error) {
      console.error(error);
    }
  }

  function accept(view) {
    if (view && (revision === null || view.revision > revision)) show(view);
    return view;
  }

  async function next() {
    const after = revision;
    const address = new URL(url, location.href);
    if (after !== null) address.searchParams.set("after", after);
    // A tab that nobody sees leaves the held polls to those that are in view.
    address.searchParams.set(...(document.hidden ? ["glance", 1] : ["browser", browserId()]));
    poll = new AbortController();
    const timer = setTimeout(() => poll.abort(), POLL_TIMEOUT);
    try {
      const view = await request(address, { signal: poll.signal });
      if (!view) return await nextGlance();
      // A revision below the one that we sent means that the server has started again.
      if (after !== null && view.revision < after) show(view);
      else accept(view);
      if (after !== null && view.revision !== after) spreadNews(view.revision);
    } finally {
      clearTimeout(timer);
    }
  }

  async function run() {
    let failures = 0;
    while (!stopped) {
      try {
        await next();
        failures = 0;
        report(url, null);
      } catch (error) {
        revision = null;
        if ((failures > 0 || error.status) && !stopped) report(url, error.status ? error.message : "Connection lost. Reconnecting…");
        const delay = RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)];
        await sleep(error.status === 429 ? BUSY_DELAY : delay);
      }
    }
  }

  // A phone that wakes, or finds its network again, may be waiting on a connection that is long dead.
  const restart = () => poll?.abort();
  window.addEventListener("online", restart);
  document.addEventListener("visibilitychange", () => document.hidden || restart());
  run();

  return {
    accept,
    stop() {
      stopped = true;
      poll?.abort();
      report(url, null);
    },
  };
}
