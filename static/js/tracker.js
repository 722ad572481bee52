// The tracker asks each second whether a tap has been made. Without this file, reload the page to see the other phone's.
document.documentElement.classList.add("scripted");
const tracker = () => document.getElementById("tracker");

// A tap that is waiting for the connection must stay on the page until resend.js has sent it.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (event.target !== tracker()) return;
  const { xhr } = event.detail;
  tracker().classList.toggle("cut-off", xhr.status >= 500);
  if (tracker().ariaBusy || xhr.status !== 200) event.detail.shouldSwap = false;
  else if (new URL(xhr.responseURL).pathname !== location.pathname) location.reload();
});
for (const lost of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(lost, () => tracker()?.classList.add("cut-off"));
}

// One tap for each die, and the last one sends them all.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-dice-pad] button")) return;
  const field = target.form.elements.dice;
  field.value = `${field.value} ${target.textContent}`.trim();
  if (field.value.split(/[\s,.]+/).length === Number(field.dataset.dice)) {
    target.form.requestSubmit(target.form.querySelector("[data-when-complete]"));
  }
});
