// Keeps the screen on, where the browser allows: on this machine itself, or over HTTPS.

let wanted = false;
let lock = null;

async function acquire() {
  if (!wanted || document.hidden || (lock && !lock.released)) return;
  // Refused on a low battery, or before the first tap. The screen then sleeps as usual, until the next try.
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function stayAwake() {
  wanted = true;
  acquire();
}

document.addEventListener("visibilitychange", acquire);
document.addEventListener("click", acquire);
