// Signing out clears what the phone has kept, but only once the server has ended the session.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-sign-out]")) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const labels = outbox.waiting().map(({ label }) => label);
  const waiting = labels.length === 1 ? "1 tap has" : `${labels.length} taps have`;
  const warning = [`${waiting} not reached the server, and will be lost:`, ...labels.slice(0, 8), "Sign out anyway?"];
  if (labels.length && !confirm(warning.join("\n"))) return;

  const body = new URLSearchParams(new FormData(form));
  // A saved page can be from an earlier sign-in, with that one's token.
  body.set("csrfmiddlewaretoken", document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1]);
  form.setAttribute("aria-busy", "true");
  const answer = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout(10_000) }).catch(() => null);
  if (answer?.ok && answer.redirected) {
    outbox.clear();
    await app.forget();
    location.assign(answer.url);
  } else {
    form.removeAttribute("aria-busy");
    alert("Signing out needs the connection. You are still signed in, and nothing was cleared.");
  }
});
