// Conveniences only: every page works without this file.

// The last of several dice sends them, so that each die is one tap. Arrow keys browse a pad without sending it.
document.addEventListener("click", (event) => {
  const form = event.detail && event.target.matches(".pad input") && event.target.form;
  const enter = form && form.querySelector("[data-when-complete]");
  if (enter && !form.querySelector("input:invalid")) form.requestSubmit(enter);
});

// Browsers offer the clipboard only on HTTPS and localhost.
const offerCopying = () => document.querySelectorAll("[data-copy]").forEach((button) => (button.hidden = !navigator.clipboard));
offerCopying();
document.addEventListener("live:redrawn", offerCopying);
document.addEventListener("focusin", ({ target }) => document.querySelector(`[data-copy="${CSS.escape(target.id)}"]`) && target.select());
document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  await navigator.clipboard.writeText(document.getElementById(target.dataset.copy).value);
  target.textContent = "Copied";
});

// A summary prints with its rolls unfolded.
document.documentElement.classList.add("scripted");
document.addEventListener("click", ({ target }) => target.matches("[data-print]") && print());
addEventListener("beforeprint", () => document.querySelectorAll(".summary details").forEach((fold) => (fold.open = true)));

// A fold must not hide a field that the browser wants to point at.
document.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);

// htmx remembers the last button until it loses focus, and would press it again with each choice from a list.
document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (detail.triggeringEvent?.type !== "change") return;
  for (const button of target.querySelectorAll("button[name]")) detail.formData.delete(button.name);
});

// The server's failure must not replace a part of the page.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status >= 500) detail.shouldSwap = false;
});

// A menu closes at a tap anywhere else, and at Escape.
const closeMenus = (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (event.key === "Escape" || (event.type === "click" && !menu.contains(event.target))) menu.open = false;
  }
};
document.addEventListener("click", closeMenus);
document.addEventListener("keydown", closeMenus);

// A player who plays on with a notice in sight has seen it. It leaves the top of later pages, and stays under the bell.
addEventListener("submit", () => {
  const latest = document.querySelector("[name=up_to]");
  if (latest) document.cookie = `seen_notice=${latest.value}; path=/; samesite=lax`;
}, true);
