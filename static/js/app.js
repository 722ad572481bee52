// Installs the service worker, and tells it when to renew the pages that it keeps. Most page views ask nothing of the
// server: it takes a write, a redraw, news on Today or a game's page, or ten minutes since the last time.
window.app = (() => {
  const { account, saved } = document.documentElement.dataset;
  const KEY = "kept-pages";
  const AFTER_A_CHANGE = 15_000;
  const OTHERWISE = 10 * 60_000;
  // Plain HTTP has no service worker.
  const workers = navigator.serviceWorker;
  let timer = null;

  function state() {
    const stored = JSON.parse(localStorage.getItem(KEY));
    return stored && stored.account === account ? stored : { account, at: 0, changed: false, seen: [] };
  }
  const note = (changes) => localStorage.setItem(KEY, JSON.stringify({ ...state(), ...changes }));

  async function tell(message) {
    const { active } = await workers.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage(message, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  async function renew() {
    await workers.ready;
    note({ at: Date.now(), changed: false });
    if (await tell({ account })) document.dispatchEvent(new Event("app:kept"));
    else changed();
  }

  function schedule() {
    clearTimeout(timer);
    const { at, changed } = state();
    const age = Math.abs(Date.now() - at);
    if (changed || age > OTHERWISE) timer = setTimeout(renew, Math.max(0, AFTER_A_CHANGE - age));
  }

  function changed() {
    note({ changed: true });
    if (!document.hidden) schedule();
  }

  // A page is also hidden on the way to the next one, but then it is gone before this timer is due.
  function pocketed() {
    clearTimeout(timer);
    if (state().changed) timer = setTimeout(renew, 250);
  }

  function keep() {
    // A live page's token changes with what it shows. A game may have begun, and the basement may be one stair away.
    const live = document.getElementById("live")?.dataset;
    const isTelling = live && ("inPlay" in live || location.pathname === "/");
    const { seen } = state();
    if (isTelling && !saved && !seen.includes(live.check)) note({ at: 0, seen: [live.check, ...seen.slice(0, 5)] });
    addEventListener("submit", changed, true);
    for (const event of ["outbox:answered", "live:redrawn"]) document.addEventListener(event, changed);
    if (workers.controller) workers.addEventListener("controllerchange", changed);
    document.addEventListener("visibilitychange", () => (document.hidden ? pocketed() : schedule()));
    schedule();
  }

  async function forget() {
    clearTimeout(timer);
    localStorage.removeItem(KEY);
    if (!workers) return;
    await Promise.all((await caches.keys()).filter((name) => name.startsWith("pages-")).map((name) => caches.delete(name)));
  }

  if (workers) {
    // It fails with no connection, and the worker that is installed carries on.
    workers.register(document.currentScript.dataset.worker).catch(() => {});
    if (account) addEventListener("DOMContentLoaded", keep);
    else if (!saved) forget();
  }

  // Such as "today at 19:42".
  function when(time) {
    const date = new Date(Number(time));
    const isToday = date.toDateString() === new Date().toDateString();
    const day = isToday ? "today" : date.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    return `${day} at ${date.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" })}`;
  }

  return { forget, when };
})();
