// Puts each form that writes into the outbox, and acts on the answer.
//
// An ordinary form takes one tap, and its answer leads to the next page or shows the form again. A form with `data-stay`
// takes every tap, and is redrawn in place once all are answered; a value names the element to redraw, if not `main`.
// `data-says` on a button or form is the tap's label. A form with `data-direct` is never kept on the phone.
// Before a tap is stored, its form gets the event `outbox:tap`, whose `detail` a script may change.
(() => {
  const root = document.documentElement;
  const here = () => location.pathname + location.search;
  const pathOf = (url) => new URL(url, location.href).pathname;
  const isForThisPage = (tap) => pathOf(tap.page) === location.pathname;
  const waitingHere = () => outbox.waiting().filter(isForThisPage);

  // The form and button of each tap that this page has made, by the tap's id.
  const pressed = new Map();
  // What to draw once the last tap is answered: `{url, part, sent}`.
  let due = null;
  let isFetching = false;
  let leavingFor = null;

  const isDirect = (form) =>
    !root.dataset.account ||
    form.matches("[data-direct]") ||
    form.querySelector("[type=password], [type=email]") ||
    [...form.querySelectorAll("[type=file]")].some((field) => field.files.length);

  function labelOf(form, button) {
    const said = button?.dataset.says ?? form.dataset.says ?? button?.getAttribute("aria-label") ?? button?.textContent;
    return said?.replace(/\s+/g, " ").trim() || document.querySelector("h1").textContent;
  }

  function tapOf(form, button) {
    const fields = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
    if (button?.name) fields.append(button.name, button.value);
    const url = button?.getAttribute("formaction") || form.getAttribute("action") || here();
    const stay = form.matches("[data-stay]") ? form.dataset.stay || "main" : null;
    return { url, fields, label: labelOf(form, button), stay };
  }

  function content({ url, fields }) {
    const entered = [...fields].filter(([name]) => !["csrfmiddlewaretoken", "once", "phone", "drawn"].includes(name));
    return JSON.stringify([url, entered]);
  }

  // On `window`, so that every other listener has had its say.
  addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (event.defaultPrevented || !form.elements.once || button?.getAttribute("formmethod") === "get") return;
    if (isDirect(form)) {
      // Only a signed-in page keeps asking the server, and so knows for sure that it is out of reach.
      if (!outbox.isOffline || !root.dataset.account) return;
      event.preventDefault();
      return form.dispatchEvent(new Event("outbox:unsent", { bubbles: true }));
    }
    if (leavingFor) go(leavingFor);
    else if (!form.hasAttribute("aria-busy")) {
      const wanted = tapOf(form, button);
      form.dispatchEvent(new CustomEvent("outbox:tap", { detail: wanted, bubbles: true }));
      // After a reload the form is free again, while its tap may still wait.
      const twin = !wanted.stay && outbox.waiting().find((each) => content(each) === content(wanted));
      const tap = twin || outbox.add(wanted);
      pressed.set(tap.id, { form, button, tap });
      mark();
    }
    // Last, so that the browser sends the form itself if the phone had no room to keep it.
    event.preventDefault();
  });

  function mark() {
    const ids = outbox.waiting().map(({ id }) => id);
    for (const [id, { form, button, tap }] of pressed) {
      if (ids.includes(id) || leavingFor) continue;
      pressed.delete(id);
      form.removeAttribute("aria-busy");
      button?.removeAttribute("data-waiting");
      // Another tab had the answer.
      if (!tap.isAnswered) due ??= { url: here(), part: tap.stay ?? "main", sent: [] };
    }
    for (const { form, button, tap } of pressed.values()) {
      if (!tap.stay) form.setAttribute("aria-busy", "true");
      button?.setAttribute("data-waiting", "");
    }
    root.toggleAttribute("data-sending", Boolean(due || leavingFor || waitingHere().length));
    refresh();
  }

  function go(url) {
    leavingFor = url;
    const { pathname, search, hash } = new URL(url, location.href);
    const isOnlyAJump = hash && pathname + search === here();
    location.assign(url);
    if (isOnlyAJump) location.reload();
  }

  // A field that was sent shows what the server now has, unless the player has changed it again.
  function unsent(sent) {
    const fields = document.querySelectorAll("[data-stay] :is(input:not([type=hidden]), select, textarea)");
    const wasSent = (field) => sent.some((each) => each.getAll(field.name).includes(field.value));
    return [...fields].filter((field) => !wasSent(field));
  }

  async function refresh() {
    if (!due || isFetching || leavingFor || waitingHere().length) return;
    const [asked, from] = [due, here()];
    isFetching = true;
    const answer = await redraw.load(asked.url, asked.part === "notices" ? { "X-Live": "1" } : {}).catch(() => null);
    if (!answer) await new Promise((resume) => setTimeout(resume, 2000));
    isFetching = false;
    if (due === asked && from !== here()) due = { ...due, url: here() };
    if (answer && due === asked && !waitingHere().length) {
      due = null;
      if (answer.isGone) return go(asked.url);
      history.replaceState(history.state, "", asked.url);
      redraw.afterTaps(answer.page, asked.part, unsent(asked.sent));
    }
    mark();
  }

  document.addEventListener("outbox:answered", (event) => {
    const { tap, next, page, status, hasForm } = event.detail;
    const own = pressed.get(tap.id);
    if (own) own.tap.isAnswered = true;
    if (!isForThisPage(tap)) return;
    const isLast = !waitingHere().length;
    if (next && isLast && (!tap.stay || (tap.stay !== "notices" && pathOf(next) !== location.pathname))) return go(next);
    if (tap.stay) {
      // The player may have opened another panel of the page since the tap.
      const isLed = next && tap.stay !== "notices" && tap.page === here() && pathOf(next) === location.pathname;
      const sent = [...(due?.sent ?? []), ...(next ? [tap.fields] : [])];
      due = { url: isLed ? next : here(), part: tap.stay === "notices" ? (due?.part ?? tap.stay) : tap.stay, sent };
    } else if (!next && isLast && (status === 200 || hasForm)) {
      // The form again, with its errors or a question.
      event.preventDefault();
      due = null;
      redraw.asAnswer(page, tap.url);
    } else if (!next) {
      own?.form.dispatchEvent(new CustomEvent("outbox:refused", { detail: tap, bubbles: true }));
    }
  });

  document.addEventListener("outbox:changed", mark);
  document.addEventListener("live:redrawn", mark);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    leavingFor = null;
    mark();
  });
})();
