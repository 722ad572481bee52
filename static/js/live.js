// Keeps the page up to date. It asks the server whether anything has changed, and only then fetches the page again.
// A page that is not live takes just its notices, from an empty page. See web/live.py.
const settings = document.getElementById("live").dataset;
const main = document.getElementById("main");
const here = () => location.pathname + location.search;

const SECOND = 1000;
const SLOW = 5 * SECOND;
const IDLE_AFTER = ("inPlay" in settings ? 30 : 2) * 60 * SECOND;
// A league's pages change with every table's dice, so they rest after a redraw.
const AFTER_REDRAW = ("inPlay" in settings ? 1 : 3) * SECOND;

let activeAt = Date.now();
let heldUntil = 0;
let failures = 0;
let timer = null;
let asking = false;
const edited = new Set();

function say(sentence, link) {
  const shown = document.getElementById("stale");
  if (shown?.firstChild.data === sentence) return;
  shown?.remove();
  if (!sentence) return;
  const banner = Object.assign(document.createElement("p"), { id: "stale", className: "stale" });
  banner.setAttribute("role", "status");
  banner.append(sentence, ...(link ? [" ", Object.assign(document.createElement("a"), link)] : []));
  document.body.append(banner);
}

// Nothing may change under a finger, or under a form that is on its way.
const isHeld = () => Date.now() < heldUntil || document.querySelector("[data-sending], .htmx-request");
const countAsEdited = () => main.querySelectorAll("input:not([type=hidden]), textarea, select").forEach((field) => edited.add(field));

// Leaving would lose what has been typed, so then the player chooses when.
function leave(href, sentence, textContent) {
  if ([...edited].some((field) => field.isConnected)) say(sentence, { href, textContent });
  else location.replace(href);
  return SLOW;
}

async function update() {
  const before = settings.check;
  const { page, isGone } = await redraw.load(settings.frame ?? here(), { "X-Live": "1" });
  // The answer to a tap may have drawn a newer page meanwhile.
  if (isHeld() || settings.check !== before) return SECOND / 4;
  const fresh = page.getElementById("live")?.dataset;
  if (isGone || !fresh) return leave(here(), "This page is out of date.", "Load it again");
  redraw.parts(page, settings.frame ? ["notices"] : ["notices", "main"]);
  return AFTER_REDRAW;
}

// Whoever redraws the page, it is then watched as its new copy says.
document.addEventListener("live:redrawn", ({ detail }) => {
  const fresh = detail?.page.getElementById("live")?.dataset;
  if (!fresh || !(settings.frame || detail.ids.includes("main"))) return;
  settings.check = fresh.check;
  if (fresh.frame) settings.frame = fresh.frame;
  else if (detail.ids.includes("main")) delete settings.frame;
  if ("posted" in fresh) countAsEdited();
  activeAt = Date.now();
  say();
});

// Returns how long to wait before the next check.
async function check() {
  const response = await fetch(settings.check, { cache: "no-store", signal: AbortSignal.timeout(SLOW) });
  if (response.status === 204) {
    say();
    return Date.now() - activeAt < IDLE_AFTER ? SECOND : SLOW;
  }
  if (!response.ok) throw new Error(`No answer: ${response.status}`);
  const { next } = await response.json();
  if (isHeld()) return SECOND / 2;
  if (next === "redraw") return update();
  if (next === "reload" || !settings.signIn) return leave(here(), "This page is out of date.", "Load it again");
  return leave(`${settings.signIn}?next=${encodeURIComponent(here())}`, "You have been signed out.", "Sign in");
}

async function run() {
  if (asking || document.hidden) return;
  clearTimeout(timer);
  asking = true;
  let wait;
  try {
    wait = await check();
    failures = 0;
    outbox.reached(true);
  } catch {
    failures += 1;
    wait = Math.min(failures * SECOND, SLOW);
    if (failures > 1) outbox.reached(false);
    if (failures > 1 && !settings.frame) say("No connection. This is the page as it last stood.");
  }
  asking = false;
  timer = setTimeout(run, wait);
}

function wake() {
  failures = 0;
  activeAt = Date.now();
  run();
}

const hold = (time) => (heldUntil = Math.max(heldUntil, Date.now() + time));
for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => (activeAt = Date.now()), true);
addEventListener("pointerdown", () => hold(SECOND / 2), true);
// The next page may be slow to come. If it never does, as with a download, this one carries on.
addEventListener("submit", (event) => event.defaultPrevented || hold(15 * SECOND));
addEventListener("input", ({ target }) => edited.add(target));
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  heldUntil = 0;
  wake();
});

if ("posted" in settings) {
  redraw.keepAnswer();
  countAsEdited();
}

timer = setTimeout(run, SECOND);
