// Says when a page is a saved copy, and when it could not be opened again.
(() => {
  const root = document.documentElement;
  const main = document.getElementById("main");

  function note(className, textContent) {
    const paragraph = Object.assign(document.createElement("p"), { className, textContent });
    paragraph.setAttribute("role", "status");
    main.before(paragraph);
    return paragraph;
  }

  if (root.dataset.saved) {
    // These were news when the copy was made, and the theme may have been changed since.
    for (const old of document.querySelectorAll("#main > .notice[data-stays], .latest-notice")) old.remove();
    root.dataset.theme = document.cookie.match(/(?:^|; )theme=(light|dark)/)?.[1] ?? "";
    if (!document.getElementById("offline-page")) {
      const mark = note("saved", `Saved on this phone ${app.when(root.dataset.saved)}.`);
      const isLive = document.querySelector("#live:not([data-frame])");
      if (isLive) document.addEventListener("live:redrawn", () => mark.remove());
    }
  }

  if (navigator.serviceWorker) return;
  const KEEP_OPEN = "Do not close or reload this page.";
  const warning = note("keep-open when-offline", KEEP_OPEN);

  // With no service worker, a link would lead to the browser's error page, and this one would be gone.
  // A game's page asks first even when all seems well, since it takes some seconds to notice a cut.
  const isAtRisk = () => outbox.isOffline || document.querySelector("#live[data-in-play], [data-sending]");
  addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.defaultPrevented || !isAtRisk() || link.getAttribute("href").startsWith("#")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
    event.preventDefault();
    const probe = document.querySelector("link[rel=icon]").href;
    const answer = await fetch(probe, { cache: "no-store", signal: AbortSignal.timeout(3000) }).catch(() => null);
    if (answer?.ok) return location.assign(link.href);
    outbox.reached(false);
    warning.textContent = `That page needs the connection. ${KEEP_OPEN}`;
  });
  document.addEventListener("outbox:changed", () => outbox.isOffline || (warning.textContent = KEEP_OPEN));
})();
