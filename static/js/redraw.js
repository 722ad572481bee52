// Puts a newer copy of the page in place of this one, and then sends `live:redrawn` with that copy as its `detail`.
window.redraw = (() => {
  const main = document.getElementById("main");
  const FIELDS = "input:not([type=hidden], [type=file]), textarea, select";
  const stateOf = (field) => (field.matches("[type=radio], [type=checkbox]") ? "checked" : "value");

  // Throws unless the answer is a page of this site.
  async function load(url, headers = {}) {
    const response = await fetch(url, { cache: "no-store", headers, signal: AbortSignal.timeout(15_000) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const isGone = response.redirected || [403, 404].includes(response.status);
    if (!page.getElementById("main") || !(response.ok || isGone)) throw new Error(`No page: ${response.status}`);
    return { page, isGone };
  }

  // Safari does not keep the reader's place when something above it grows, so this does.
  function keepingPlace(change) {
    const top = (element) => element.getBoundingClientRect().top;
    const focused = document.activeElement;
    const leaves = scrollY > 0 ? [...main.querySelectorAll("*")].filter((each) => !each.firstElementChild) : [];
    const inView = leaves
      .filter((each) => each.offsetHeight && top(each) >= 0 && top(each) < innerHeight)
      .map((element) => ({ element, was: top(element), text: element.textContent }));
    // The button that was just tapped comes first, so that a second tap lands on it too.
    inView.sort((one, other) => Boolean(focused?.contains(other.element)) - Boolean(focused?.contains(one.element)));
    change();
    if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
    const anchor = inView.find(({ element, text }) => element.offsetHeight && element.textContent === text);
    const moved = anchor ? top(anchor.element) - anchor.was : 0;
    if (moved) scrollBy({ top: moved, behavior: "instant" });
  }

  function morphParts(page, ids) {
    for (const id of new Set(ids)) {
      const [old, part] = [document, page].map((each) => each.getElementById(id));
      if (old && part) morph(old, part.cloneNode(true));
    }
    if (ids.includes("main")) document.title = page.title;
  }

  function announce(page, ids) {
    htmx.process(document.body);
    document.dispatchEvent(new CustomEvent("live:redrawn", { detail: { page, ids } }));
  }

  function parts(page, ids) {
    keepingPlace(() => morphParts(page, ids));
    announce(page, ids);
  }

  // Resetting a form makes its fields follow the server again. Those in `kept` then get back what they held.
  function afterTaps(page, id, kept) {
    const isChanged = (field) =>
      field.matches("select")
        ? field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected))
        : field[stateOf(field)] !== (stateOf(field) === "checked" ? field.defaultChecked : field.defaultValue);
    const typed = kept.filter(isChanged).map((field) => [field, field[stateOf(field)]]);
    const focused = document.activeElement;
    const caret = focused?.matches("[type=text], textarea") && [focused.selectionStart, focused.selectionEnd];
    // The server trims text, which must not take the space from under a player who is still typing.
    if (caret && /\s$/.test(focused.value)) typed.push([focused, focused.value]);
    keepingPlace(() => {
      if (id === "main") for (const message of main.querySelectorAll(":scope > [data-stays]:not(.refusal)")) message.remove();
      morphParts(page, ["notices", id]);
      if (id === "notices") return;
      for (const form of main.querySelectorAll("form[data-stay]")) HTMLFormElement.prototype.reset.call(form);
      for (const [field, value] of typed) field[stateOf(field)] = value;
      if (caret) focused.setSelectionRange(...caret);
    });
    announce(page, ["notices", id]);
  }

  // A form's errors or question, shown as if the browser had sent the form itself.
  function asAnswer(page, url) {
    const { pathname, search } = new URL(url, location.href);
    if (pathname + search !== location.pathname + location.search) {
      history.pushState(null, "", url);
      addEventListener("popstate", () => location.pathname !== pathname && location.reload());
    }
    for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
      if (!document.querySelector(`link[href="${sheet.getAttribute("href")}"]`)) document.head.append(sheet.cloneNode());
    }
    main.replaceChildren();
    morphParts(page, ["notices", "main"]);
    keepAnswer();
    announce(page, ["notices", "main"]);
    scrollTo({ top: 0, behavior: "instant" });
    main.querySelector("[role=alert], .alert, .is-invalid")?.scrollIntoView({ block: "center", behavior: "instant" });
  }

  // A refused form shows why, and what was sent. A redraw has neither, so they are kept as if they had just been typed.
  function keepAnswer() {
    for (const alert of main.querySelectorAll("[role=alert]")) alert.dataset.stays = "";
    for (const field of main.querySelectorAll(FIELDS)) {
      for (const option of field.options ?? []) option.selected = option.selected;
      if (!field.options) field[stateOf(field)] = field[stateOf(field)];
    }
  }

  return { load, parts, afterTaps, asAnswer, keepAnswer };
})();
