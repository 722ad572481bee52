// The address follows a search or filter, so that Back, a reload and a shared link all come to the same list.
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const warning = document.getElementById("no-answer");
  if (!warning || !xhr.status) return;
  warning.hidden = xhr.status < 500;
  if (warning.hidden) history.replaceState(null, "", xhr.responseURL);
});
document.addEventListener("htmx:sendError", () => document.getElementById("no-answer")?.removeAttribute("hidden"));
