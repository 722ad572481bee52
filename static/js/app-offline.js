// The offline page: it lists the kept pages and, where it stands in for another, says that that one needs the server.
const { address, list } = document.getElementById("offline-page").dataset;
const { account } = document.documentElement.dataset;
const element = (name, properties) => Object.assign(document.createElement(name), properties);

async function row({ url, title, about }, kept) {
  const copy = title && (await kept(url));
  if (!copy) return [];
  const [item, link, name] = [element("li"), element("a", { href: url }), element("span")];
  name.append(element("b", { textContent: title }), " ", element("small", { textContent: about }));
  link.append(name, element("time", { textContent: `Saved ${app.when(copy.headers.get("X-Saved"))}` }));
  item.append(link);
  return [item];
}

async function showKept() {
  const kept = (url) => caches.match(url, { cacheName: `pages-${account}` });
  const pages = (await (await kept(list))?.json())?.pages ?? [];
  const rows = (await Promise.all(pages.map((page) => row(page, kept)))).flat();
  document.getElementById("kept").replaceChildren(...rows);
  document.getElementById("none-kept").hidden = rows.length > 0;
}

if (location.pathname !== address) {
  const explanation = document.getElementById("needs-connection");
  document.querySelector("h1").textContent = "This page needs the connection";
  document.querySelector(".installing").hidden = true;
  explanation.hidden = false;
  explanation.querySelector("button").addEventListener("click", () => location.reload());
  // The server has just failed to answer, whatever the phone says of its Wi-Fi.
  outbox.reached(false);
  // The page comes by itself with the connection, but not over dice that are being read, or a link that is opening.
  let isLeaving = false;
  document.addEventListener("click", (event) => (isLeaving = Boolean(event.target.closest("a[href]"))));
  document.addEventListener("outbox:changed", () => {
    const isBack = !outbox.isOffline && !outbox.waiting().length;
    if (isBack && !isLeaving && !document.querySelector("#plain-dice .die")) location.reload();
  });
}

if (navigator.serviceWorker) {
  showKept();
  document.addEventListener("app:kept", showKept);
} else {
  document.getElementById("none-kept").hidden = true;
  document.getElementById("cannot-keep").hidden = false;
}
