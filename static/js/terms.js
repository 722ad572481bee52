// A tap on a game term shows its meaning beside it. The meaning is in the page (see campaigns/codex/term_tags.py), so
// this needs no connection. Without it, the term is a link to the codex.
(() => {
  const MARGIN = 8;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let term, note;

  function meaningOf(link) {
    const meaning = [...document.querySelectorAll("[data-term]")].find((each) => each.href === link.href && each.dataset.term);
    const x = link.textContent.match(/\(\+?(\d+)\)$/)?.[1];
    return meaning?.dataset.term.replace(/\bX\b/g, x ?? "X");
  }

  function place() {
    if (!term?.isConnected) return;
    const at = term.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const fitsBelow = at.bottom + note.offsetHeight + 2 * MARGIN < innerHeight;
    note.style.left = `${Math.max(MARGIN, Math.min(at.left, clientWidth - note.offsetWidth - MARGIN))}px`;
    note.style.top = `${fitsBelow ? at.bottom + MARGIN : Math.max(MARGIN, at.top - note.offsetHeight - MARGIN)}px`;
  }

  function close() {
    if (note?.contains(document.activeElement)) term.focus({ preventScroll: true });
    note?.remove();
    term = note = null;
  }

  function open(link, meaning) {
    term = link;
    note = make("aside", { className: "term-note", tabIndex: -1 });
    note.setAttribute("role", "dialog");
    note.setAttribute("aria-label", link.textContent);
    const more = outbox.isOffline
      ? make("small", { textContent: "The codex needs the connection." })
      : make("a", { href: link.href, textContent: "More in the codex" });
    const footer = make("footer");
    footer.append(more, make("button", { type: "button", className: "btn", textContent: "Close", onclick: close }));
    note.append(make("b", { textContent: link.textContent }), make("p", { textContent: meaning }), footer);
    // Outside #main, where no redraw removes it.
    document.body.append(note);
    place();
    note.focus({ preventScroll: true });
  }

  // It comes first, since other scripts take a link's click for leaving the page.
  addEventListener("click", (event) => {
    if (note?.contains(event.target)) return;
    const link = event.target.closest?.("[data-term]");
    const wasOpen = link === term;
    close();
    const meaning = link && meaningOf(link);
    if (!meaning || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!wasOpen) open(link, meaning);
  }, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("scroll", place, true);
  addEventListener("resize", place);
})();
