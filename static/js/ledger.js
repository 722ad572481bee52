// Conveniences only: every page works without this file.

// The last of several dice sends them, so that each die is one tap. Arrow keys browse a pad without sending it.
document.addEventListener("click", (event) => {
  const form = event.detail && event.target.matches(".pad input") && event.target.form;
  const enter = form && form.querySelector("[data-when-complete]");
  if (enter && !form.querySelector("input:invalid")) form.requestSubmit(enter);
});

const offerCopying = () => document.querySelectorAll("[data-copy]").forEach((button) => (button.hidden = false));
offerCopying();
document.addEventListener("live:redrawn", offerCopying);
document.addEventListener("focusin", ({ target }) => document.querySelector(`[data-copy="${CSS.escape(target.id)}"]`) && target.select());
// Plain HTTP has no `navigator.clipboard`. The older command copies the selection, on any site.
document.addEventListener("click", ({ target: button }) => {
  if (!button.matches("[data-copy]")) return;
  const field = document.getElementById(button.dataset.copy);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  if (!document.execCommand("copy")) return void (button.textContent = "Selected: copy it by hand");
  button.focus({ preventScroll: true });
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 3000);
});

// A recruit's name is re-rolled among those that came with the page.
const offerRerolls = () => document.querySelectorAll("[data-rerolls]").forEach((button) => (button.hidden = false));
offerRerolls();
document.addEventListener("live:redrawn", offerRerolls);
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-rerolls]")) return;
  const [field, names] = [document.getElementById(target.dataset.rerolls), target.dataset.names.split(",")];
  field.value = names[(names.indexOf(field.value) + 1) % names.length];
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
