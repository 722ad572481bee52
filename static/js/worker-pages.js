// The service worker's store of pages. It holds one account's at a time, in the cache "pages-ID", with the list that
// names them. See wasteland/app/pages.py.
const PAGES = "pages-";
const accountOf = (html) => html.match(/<html[^>]* data-account="(\d+)"/)?.[1];
const savedAt = (response) => Number(response?.headers.get("X-Saved") ?? 0);
const pageCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PAGES));

async function keptPages() {
  const [name] = await pageCaches();
  if (!name) return null;
  const cache = await caches.open(name);
  const list = await (await cache.match(SITE.list))?.json();
  return list ? { cache, ...list } : null;
}

async function forgetAllBut(account) {
  await Promise.all((await pageCaches()).filter((name) => name !== PAGES + account).map((name) => caches.delete(name)));
}

// A copy says when it was saved, in `<html data-saved>`. It never replaces a later one, whose answer came first.
async function save(cache, path, response, html, { at, version }) {
  const old = await cache.match(path);
  const isLatest = at >= savedAt(old) || savedAt(old) > Date.now();
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": response.headers.get("Content-Security-Policy"),
    "X-Saved": isLatest ? at : savedAt(old),
    "X-Version": version ?? old?.headers.get("X-Version") ?? "",
  };
  await cache.put(path, new Response(isLatest ? html.replace("<html", `<html data-saved="${at}"`) : await old.text(), { headers }));
}

// A page that the player opens, or that is redrawn, renews its copy at no cost to the server.
async function saveInPassing(response) {
  const at = Date.now();
  const html = await response.text();
  const account = accountOf(html);
  if (!account) return;
  await forgetAllBut(account);
  const kept = await keptPages();
  const path = new URL(response.url).pathname;
  if (kept?.account === account && kept.pages.some(({ url }) => url === path)) await save(kept.cache, path, response, html, { at });
}

// X-Live leaves the player's messages for the next page that they open, and X-Keep leaves their cookies alone.
function fetchAhead(url) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 20_000);
  return fetch(url, { cache: "no-store", redirect: "manual", headers: { "X-Live": "1", "X-Keep": "1" }, signal: timeout.signal });
}

// Fetches the listed pages that have changed, one at a time. Returns whether all are now of this worker's release.
async function renewPages(account) {
  // Opened first: if the player signs out meanwhile, what follows goes to a cache that is already deleted.
  const cache = await caches.open(PAGES + account);
  const answer = await fetchAhead(SITE.list);
  if (answer.type === "opaqueredirect") return forgetAllBut(null);
  const list = await answer.clone().json();
  if (list.account !== account) return forgetAllBut(list.account);
  // Pages of a newer release need its files, which only its own worker has.
  if (list.release !== SITE.release) {
    await registration.update();
    throw new Error("The server has another release.");
  }
  await cache.put(SITE.list, new Response(JSON.stringify(list)));
  const listed = new Set([SITE.list, ...list.pages.map(({ url }) => url)]);
  for (const request of await cache.keys()) if (!listed.has(new URL(request.url).pathname)) await cache.delete(request);
  for (const page of list.pages) {
    const [at, version] = [Date.now(), encodeURIComponent(`${list.release} ${page.version}`)];
    if ((await cache.match(page.url))?.headers.get("X-Version") === version) continue;
    const response = await fetchAhead(page.url);
    if (response.status > 500) throw new Error(`No page: ${response.status}`);
    const html = response.ok ? await response.text() : "";
    if (accountOf(html) === account) await save(cache, page.url, response, html, { at, version });
    else await cache.delete(page.url);
  }
  return true;
}
