// Keeps the screen on while the tracker is in sight. Plain HTTP has no wake lock, nor has iOS before 16.4.
(() => {
  let lock = null;
  let isAsking = false;

  async function hold() {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    // A phone that is saving its battery may refuse.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
  }

  // The lock ends when the page is hidden, and Safari grants it only after a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, hold);
  hold();
})();
