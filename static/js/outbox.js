// The queue of writes. A tap is stored before it is sent, and leaves only when this site has answered it.
// Taps go one at a time, oldest first. Sending one twice is harmless, because of its `once` key. See web/outbox.py.
//
// Events on `document`: `outbox:changed`, and `outbox:answered` with `{tap, next, page, status, reason, hasForm}`.
// A tap that was not saved is listed in `refused()`, unless a listener shows the answer and cancels the event.
window.outbox = (() => {
  const SECOND = 1000;
  const PATIENCE = 15 * SECOND;
  const LARGEST_KEEPALIVE = 60_000;
  const TRY_LATER = [429, 503];
  const root = document.documentElement;
  const account = root.dataset.account;
  const prefix = `outbox:${account}:`;

  // `crypto.randomUUID` needs HTTPS.
  const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((each) => each.toString(36)).join("");
  const tab = randomId();
  const state = { isOffline: !navigator.onLine, isSignedOut: false, problem: "" };
  let isSending = false;
  let failures = 0;
  let timer = null;

  // Each tap is an item of its own, so that two tabs never overwrite each other's.
  const keys = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));
  const store = (tap) => localStorage.setItem(`${prefix}tap:${tap.id}`, JSON.stringify({ ...tap, fields: `${tap.fields}` }));
  const taps = () =>
    keys(`${prefix}tap:`)
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .filter(Boolean)
      .map((tap) => ({ ...tap, fields: new URLSearchParams(tap.fields) }))
      .sort((one, other) => one.madeAt - other.madeAt || one.id.localeCompare(other.id));
  const waiting = () => taps().filter((tap) => !tap.reason);
  const refused = () => taps().filter((tap) => tap.reason);

  function announce() {
    root.toggleAttribute("data-offline", state.isOffline);
    document.dispatchEvent(new Event("outbox:changed"));
  }

  // `fields` is whatever URLSearchParams takes. With `stay`, the page is redrawn in place once the tap is answered.
  function add({ url, fields, label, stay = "main" }) {
    if (!localStorage.getItem("phone")) localStorage.setItem("phone", randomId());
    // The order must hold even if the phone's clock is put back.
    const madeAt = Math.max(Date.now(), ...taps().map((each) => each.madeAt + 1));
    const page = location.pathname + location.search;
    const tap = { id: randomId(), url, fields: new URLSearchParams(fields), label, stay, page, tab, madeAt };
    tap.fields.delete("csrfmiddlewaretoken");
    tap.fields.set("once", tap.id);
    tap.fields.set("phone", localStorage.getItem("phone"));
    store(tap);
    claim();
    announce();
    send();
    return tap;
  }

  function dismiss(tap) {
    localStorage.removeItem(`${prefix}tap:${tap.id}`);
    announce();
  }

  function clear() {
    for (const key of keys(prefix)) localStorage.removeItem(key);
    announce();
  }

  // The tab that made a tap sends it, and so gets the answer. Once that tab is closed or asleep, any other does.
  const claimOf = (id) => `${prefix}tab:${id}`;
  const claim = () => localStorage.setItem(claimOf(tab), Date.now());
  const release = (id) => localStorage.removeItem(claimOf(id));
  const isAnothers = (tap) => tap.tab !== tab && Math.abs(Date.now() - localStorage.getItem(claimOf(tap.tab))) < 3 * SECOND;

  function reasonIn(page) {
    const said = [...page.querySelectorAll("#main [role=alert], #main .alert, #main .invalid-feedback")];
    for (const button of said.flatMap((each) => [...each.querySelectorAll("button")])) button.remove();
    return said.map((each) => each.textContent).join(" ").replace(/\s+/g, " ").trim();
  }

  // Throws unless the answer is this site's. The CSRF token is the cookie's, since signing in again changes it.
  async function post({ url, fields }) {
    const response = await fetch(url, {
      method: "POST",
      body: fields,
      headers: { "X-Outbox": account, "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "" },
      keepalive: `${fields}`.length < LARGEST_KEEPALIVE,
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (response.headers.get("X-Outbox") !== "answered") throw new Error(`No answer: ${response.status}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const next = response.headers.get("X-Outbox-Next");
    const hasForm = Boolean(page.querySelector("#main form:not([data-stay], [data-stays]) [name=once]"));
    return { status: response.status, next, page, reason: reasonIn(page.cloneNode(true)), hasForm };
  }

  function settle(tap, answer) {
    // Another tab may have had the answer first, or signed out.
    if (!waiting().some(({ id }) => id === tap.id)) return announce();
    localStorage.removeItem(`${prefix}tap:${tap.id}`);
    if (!waiting().some((each) => each.tab === tap.tab)) release(tap.tab);
    const event = new CustomEvent("outbox:answered", { detail: { tap, ...answer }, cancelable: true });
    if (document.dispatchEvent(event) && !answer.next) {
      const reason = answer.reason || "It needs another look before it is saved.";
      store({ ...tap, reason, hasForm: answer.hasForm, refusedAt: Date.now() });
    }
    announce();
  }

  async function send() {
    const [tap] = waiting();
    if (isSending || !tap) return;
    clearTimeout(timer);
    if (isAnothers(tap)) return void (timer = setTimeout(send, SECOND));
    isSending = true;
    const answer = await post(tap).catch(() => null);
    isSending = false;
    const isPutOff = TRY_LATER.includes(answer?.status);
    state.isOffline = !answer;
    state.isSignedOut = answer?.status === 401;
    state.problem = isPutOff ? answer.reason : "";
    if (state.isOffline || state.isSignedOut || isPutOff) {
      failures += 1;
      timer = setTimeout(send, Math.min(failures, 5) * SECOND);
      return announce();
    }
    failures = 0;
    settle(tap, answer);
    send();
  }

  // For a script that has learnt whether the server is within reach.
  function reached(isReached) {
    if (state.isOffline !== isReached) return;
    state.isOffline = !isReached;
    announce();
    if (isReached) send();
  }

  function wake() {
    announce();
    send();
  }

  setInterval(() => waiting().some((tap) => tap.tab === tab) && claim(), SECOND);
  addEventListener("pagehide", () => release(tab));
  addEventListener("online", () => reached(true));
  addEventListener("offline", () => reached(false));
  addEventListener("storage", ({ key }) => (key ?? `${prefix}tap:`).startsWith(`${prefix}tap:`) && wake());
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);

  return Object.assign(state, { prefix, tab, waiting, refused, add, dismiss, clear, reached });
})();
