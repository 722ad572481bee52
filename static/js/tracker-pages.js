// Lays an attack's page, and with no connection the report's, over the tracker. The tracker is never left,
// so its counters are still there when the connection drops, even where no service worker could bring them back.
(() => {
  const root = document.documentElement;
  const main = document.getElementById("main");
  const COPY = `${outbox.prefix}report-form`;
  const reportLink = () => main.querySelector("[data-report]");
  const goesTo = (tap, url) => new URL(tap.url, location.href).href === url;
  const waitsFor = (url) => outbox.waiting().some((tap) => goesTo(tap, url));
  const isBehind = () => outbox.isOffline || outbox.waiting().length > 0;
  let cover = null;
  let isAttackSaved = false;
  // The report's page is used again, with what has been entered.
  let report = null;

  function pageOf(html) {
    const page = new DOMParser().parseFromString(html, "text/html").getElementById("main");
    page.id = "cover";
    return document.adoptNode(page);
  }

  function open(page) {
    if (cover) return;
    history.replaceState(null, "", location.pathname);
    history.pushState({ isCovered: true }, "");
    cover = page;
    main.after(cover);
    root.dataset.covered = "";
    htmx.process(cover);
    cover.tabIndex = -1;
    cover.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }

  function uncover() {
    cover?.remove();
    cover = null;
    isAttackSaved = false;
    delete root.dataset.covered;
  }

  function close() {
    if (cover && history.state?.isCovered) history.back();
    uncover();
  }

  async function openAttack(link) {
    link.dataset.waiting = "";
    const answer = await redraw.load(link.href).catch(() => null);
    delete link.dataset.waiting;
    if (!answer) return outbox.reached(false);
    if (!answer.page.getElementById("attack")) return location.assign(link.href);
    const page = pageOf(answer.page.getElementById("main").outerHTML);
    page.querySelector("#attack").dataset.stay = "";
    open(page);
  }

  // A copy of the report's form, which is fetched again whenever the game has more to report.
  const copy = () => JSON.parse(localStorage.getItem(COPY));
  let fetching = null;

  function store(url, page) {
    if (!page.querySelector("[data-keep]")) return;
    localStorage.setItem(COPY, JSON.stringify({ url, html: page.getElementById("main").outerHTML }));
    report = null;
  }

  async function keepReport() {
    const [url, version] = [reportLink()?.href, main.querySelector("#tracker")?.dataset.reportVersion];
    if (!url || outbox.isOffline || fetching === version) return;
    fetching = version;
    const answer = await redraw.load(url, { "X-Live": "1" }).catch(() => null);
    if (!answer) fetching = null;
    else if (fetching === version) store(url, answer.page);
  }

  // A tracker that is first opened with no connection has only the service worker's copy.
  async function takeSavedReport() {
    const url = reportLink()?.href;
    const saved = url && (await window.caches?.match(url, { cacheName: `pages-${root.dataset.account}` }));
    const html = await saved?.text();
    if (html && copy()?.url !== url) store(url, new DOMParser().parseFromString(html, "text/html"));
  }

  // Each counter says, as `field=value`, what it means for the report. Blanks go first, so that a value wins.
  function reports() {
    const pressed = [...main.querySelectorAll("[data-counter] [aria-pressed=true]")];
    const said = pressed.map(({ value }) => new URLSearchParams(value).get("reports")).filter(Boolean);
    return said.sort((one, other) => other.endsWith("=") - one.endsWith("="));
  }

  function openReport({ url, html }) {
    report ??= pageOf(html);
    const form = report.querySelector("[name=once]").form;
    form.setAttribute("action", url);
    drafts.restore(form, url, reports());
    open(report);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.matches("[data-attack]")) openAttack(link);
    else if (link?.matches("#cover :is(.crumb, [data-back])")) close();
    else if (link?.matches("[data-report]") && isBehind() && copy()?.url === link.href) openReport(copy());
    else return;
    event.preventDefault();
  });

  // A second tap on a slow connection is not a second attack.
  document.addEventListener("submit", (event) => {
    if (event.target.id === "attack" && (isAttackSaved || waitsFor(event.target.action))) event.preventDefault();
  });

  const coverUrl = () => cover?.querySelector("[name=once]").form.action;

  // An attack's page stays until it is saved, so that a refusal shows beside its buttons.
  document.addEventListener("outbox:answered", ({ detail: { tap, next } }) => {
    if (cover && goesTo(tap, coverUrl())) {
      if (tap.stay) isAttackSaved = Boolean(next);
      else uncover();
    }
  });

  function update() {
    if (cover && outbox.isOffline && (isAttackSaved || waitsFor(coverUrl()))) close();
    const isReported = Boolean(reportLink()) && waitsFor(reportLink().href);
    for (const notice of main.querySelectorAll("[data-report-waits]")) notice.hidden = !isReported;
    for (const link of main.querySelectorAll("[data-report]")) link.hidden = isReported;
    keepReport();
  }

  document.addEventListener("outbox:changed", update);
  document.addEventListener("live:redrawn", () => {
    if (isAttackSaved || (cover?.querySelector("#attack") && !reportLink())) close();
    update();
  });
  addEventListener("popstate", uncover);
  if (root.dataset.saved) takeSavedReport();
  update();
})();
