// This device's camera, as JPEG frames. It opens the camera again whenever the browser has taken it away.

import { el } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";

const LONGEST_SIDE = 1920;
const QUALITY = 0.85;
const FROZEN_AFTER = 4000;

export const video = el("video", { playsinline: true, "aria-label": "What this camera sees" });
video.muted = true;

const canvas = document.createElement("canvas");
let track = null;
let lastTime = -1;
let movedAt = 0;

async function open() {
  close();
  const chosen = recall("lens", null);
  const size = { width: { ideal: 1920 }, height: { ideal: 1080 } };
  const which = chosen ? { deviceId: { exact: chosen } } : { facingMode: { ideal: "environment" } };
  try {
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { ...size, ...which } });
  } catch (error) {
    if (!chosen || error.name === "NotAllowedError") throw error;
    remember("lens", "");
    return open();
  }
  [track] = video.srcObject.getVideoTracks();
  movedAt = performance.now();
}

export function close() {
  track?.stop();
  track = null;
}

/** The picture at this moment, or null if there is no new one. Throws if the camera will not open. */
export async function takeFrame() {
  // A phone mutes the camera while it is locked, and there is no use in asking again until it is back.
  if (document.hidden && (track?.muted || track?.readyState === "ended")) return null;
  const isNew = video.currentTime !== lastTime && !track?.muted;
  if (track?.readyState !== "live" || (!isNew && performance.now() - movedAt > FROZEN_AFTER)) {
    await open();
    return null;
  }
  if (video.paused) video.play().catch(() => {});
  if (!isNew || video.readyState < video.HAVE_CURRENT_DATA || !video.videoWidth) return null;
  lastTime = video.currentTime;
  movedAt = performance.now();

  // Measured for every frame, as turning the phone swaps width and height.
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
}

export async function lenses() {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
}

export async function useNextLens() {
  const all = await lenses();
  const current = all.findIndex(({ deviceId }) => deviceId === track?.getSettings().deviceId);
  remember("lens", all[(current + 1) % all.length].deviceId);
  close();
}
