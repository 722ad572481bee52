// The crew builder: a choice is saved at once, a name with the next tap or on leaving.
(() => {
  const builder = document.getElementById("builder");
  const isStored = (name) => /^(name(_\d+)?|quest_line|facility|hazard|legacies)$/.test(name);
  // The stored fields that were changed since the last tap.
  const edited = new Set();
  const save = () => edited.size && builder.requestSubmit();

  builder.addEventListener("input", ({ target }) => isStored(target.name) && edited.add(target.name));
  builder.addEventListener("change", ({ target }) => {
    if (!target.matches("select, [name=legacies]")) return;
    builder.requestSubmit();
    // Otherwise the next tap would hire this Companion again.
    if (target.name.startsWith("companion_")) target.value = "";
  });

  // A tap names its own changes, so that it cannot undo those of a tap that waits before it. See BuildForm.
  builder.addEventListener("outbox:tap", ({ detail: tap }) => {
    if (!["action", "hire", "remove", "reroll"].some((name) => tap.fields.has(name))) tap.label = "Change the draft";
    tap.fields.set("edited", [...edited].join(" "));
    edited.clear();
  });
  document.addEventListener("outbox:answered", ({ detail: { tap, next } }) => {
    if (next || tap.url !== location.pathname) return;
    for (const name of tap.fields.get("edited").split(" ").filter(Boolean)) edited.add(name);
  });

  // A link waits a moment for the save, so that the next page shows the new names.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || !edited.size || event.ctrlKey || event.metaKey || event.shiftKey) return;
    save();
    if (outbox.isOffline) return;
    event.preventDefault();
    const follow = () => (outbox.isOffline ? link.click() : location.assign(link.href));
    const late = setTimeout(follow, 3000);
    document.addEventListener("outbox:answered", ({ detail }) => {
      clearTimeout(late);
      if (detail.next) follow();
    }, { once: true });
  });

  // Closing the tab, going back, or putting the phone away. Coming back shows what another device has saved.
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return save();
    const answer = await redraw.load(location.pathname, { "X-Live": "1" }).catch(() => null);
    if (answer && !answer.isGone && !document.querySelector("[data-sending]")) redraw.parts(answer.page, ["builder"]);
  });
})();
