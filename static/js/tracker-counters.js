// Shows each counter as it was last set on this phone, until the server has drawn the page again.
// The button that sets a counter says how its readout then looks, so no rule of the game is needed here.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // Saved, but not yet in the page: the connection can drop between the answer and the redraw.
  let saved = [];

  function set(button) {
    const counter = button.closest("[data-counter]");
    for (const each of counter.querySelectorAll("button")) each.setAttribute("aria-pressed", each === button);
    for (const readout of all(`[data-readout="${CSS.escape(counter.dataset.counter)}"]`)) {
      readout.textContent = button.dataset.reads;
      readout.className = `${button.dataset.look} unsent`;
      const row = readout.closest("li");
      for (const look of ["down", "spent"]) row?.classList.toggle(look, Boolean(row.querySelector(`.${look}`)));
    }
  }

  function show() {
    const buttons = new Map(all("[data-counter] button").map((button) => [button.value, button]));
    for (const { fields } of [...saved, ...outbox.waiting()].filter(isHere)) {
      if (buttons.has(fields.get("tap"))) set(buttons.get(fields.get("tap")));
    }
  }

  const isHere = (tap) => new URL(tap.url, location.href).pathname === location.pathname;

  document.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-clear]")) return;
    for (const button of all(`[data-counter^="${target.dataset.clear}-"] button:first-of-type[aria-pressed=false]`)) button.click();
  });

  document.addEventListener("outbox:answered", ({ detail }) => detail.next && saved.push(detail.tap));
  document.addEventListener("outbox:changed", show);
  document.addEventListener("live:redrawn", ({ detail }) => {
    if (detail?.ids.includes("main")) saved = [];
    show();
  });
  show();
})();
