// The service worker. It asks the server first, and answers from what it has kept only when the server does not.
// It never keeps or repeats a write: that is the outbox's work. `SITE` comes from wasteland/app/views.py.
const FILES = "files-";
const HASHED = /\.[0-9a-f]{12}\.\w+$/;
// How long a player waits for the server, when there is a copy to show instead.
const PATIENCE = 4000;
// A proxy's answers when it cannot reach the server.
const NO_SERVER = [502, 503, 504];

const after = (time) => new Promise((resolve) => setTimeout(resolve, time));
const keptFile = (request) => caches.match(request, { ignoreVary: true });

async function install() {
  const cache = await caches.open(FILES + SITE.release);
  await cache.addAll(SITE.files);
  const page = await fetch(SITE.offline, { credentials: "omit", cache: "no-store" });
  if (!page.ok) throw new Error(`No offline page: ${page.status}`);
  await save(cache, SITE.offline, page, await page.text(), { at: Date.now() });
  await skipWaiting();
}

// Called once no kept page needs them. The last release's files stay, for any page of it that is still open.
async function dropOldFiles() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FILES) && name !== FILES + SITE.release);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

async function file(request) {
  const kept = await keptFile(request);
  if (!kept) return fetch(request);
  if (HASHED.test(request.url)) return kept;
  return Promise.race([fetch(request).then((answer) => (answer.ok ? answer : kept), () => kept), after(PATIENCE).then(() => kept)]);
}

async function fromServer(event) {
  const response = await fetch(event.request);
  const isPage = response.ok && response.headers.get("Content-Type")?.startsWith("text/html");
  if (isPage) event.waitUntil(saveInPassing(response.clone()));
  return response;
}

async function page(event) {
  const asked = fromServer(event).catch(() => null);
  event.waitUntil(asked);
  const path = new URL(event.request.url).pathname;
  const kept = await keptPages().catch(() => null);
  const onward = kept?.redirects[path];
  const copy = await kept?.cache.match(onward ?? path);
  const answer = await (copy ? Promise.race([asked, after(PATIENCE)]) : asked);
  if (answer && !NO_SERVER.includes(answer.status)) return answer;
  if (copy) return onward ? Response.redirect(onward) : copy;
  // The site's own 503 says what is wrong.
  if (answer?.status === 503 && answer.headers.has("Content-Security-Policy")) return answer;
  const offline = (await kept?.cache.match(SITE.offline)) ?? (await caches.match(SITE.offline, { cacheName: FILES + SITE.release }));
  return offline ?? answer ?? Response.error();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  if (url.pathname.startsWith(SITE.static)) {
    if (request.method === "GET" && request.cache !== "no-store") event.respondWith(file(request));
  } else if (request.mode === "navigate") {
    if (request.method === "GET") event.respondWith(page(event));
  } else if (request.method === "GET" && request.cache === "no-store" && url.pathname !== SITE.check) {
    // A redraw, after a tap of this phone's or another's.
    event.respondWith(fromServer(event));
  }
});

// A page asks for its account's copies to be renewed, and is told whether that worked.
let renewing = Promise.resolve();
async function renew(account) {
  await forgetAllBut(account);
  renewing = renewing.catch(() => {}).then(() => renewPages(account));
  if (await renewing) await dropOldFiles();
}
addEventListener("message", (event) => {
  const done = renew(event.data.account).then(() => true, () => false);
  event.waitUntil(done.then((worked) => event.ports[0].postMessage(worked)));
});
