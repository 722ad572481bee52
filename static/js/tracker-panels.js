// Opens the dock's panels without the server. As there, the address says which: `?model=7` opens `model-7`.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];

  function panelOf(search) {
    const ids = [...new URLSearchParams(search)].map(([name, value]) => (value ? `${name}-${value}` : name));
    return all("[data-panel]").find((panel) => ids.includes(panel.id));
  }

  function show() {
    const dock = document.querySelector("[data-usual]");
    if (!dock) return;
    const shown = panelOf(location.search) ?? document.getElementById(dock.dataset.usual);
    for (const panel of all("[data-panel]")) panel.hidden = panel !== shown;
    for (const link of all("[data-opens]")) {
      if (panelOf(link.search) === shown) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
    if (outbox.isOffline) for (const fold of all("details.plain")) fold.open = true;
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-opens]");
    if (!link) return;
    event.preventDefault();
    history.replaceState(history.state, "", link.href);
    show();
    // A link that was pressed by key hands the focus on, as following it would.
    if (!event.detail) document.querySelector("[data-panel]:not([hidden]) :is(a, button:enabled)")?.focus();
  });

  for (const event of ["live:redrawn", "outbox:changed"]) document.addEventListener(event, show);
  addEventListener("popstate", show);
  show();
})();
