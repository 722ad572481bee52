// Shows what the outbox holds: how many taps wait and why, and each one that was refused.
// A page's own refusals go in its `[data-refusals]` or its dock, or under the form. The others go at the top.
(() => {
  const SECOND = 1000;
  const panel = document.getElementById("outbox");
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const button = (text, onclick) => make("button", { type: "button", className: "btn", onclick }, text);
  const isForThisPage = (tap) => new URL(tap.page, location.href).pathname === location.pathname;
  // By the tap's id: the element that shows its refusal, and the form that it came from.
  const shown = new Map();
  const forms = new Map();

  function sentence(count) {
    const kept = count === 1 ? "1 tap waits on this phone" : `${count} taps wait on this phone`;
    if (outbox.isSignedOut) return `You have been signed out. ${kept} until you sign in again.`;
    if (outbox.problem) return `${outbox.problem} ${kept}.`;
    return outbox.isOffline ? `No connection. ${kept}, not saved yet.` : `Sending. ${kept}.`;
  }

  function showWaiting() {
    const taps = outbox.waiting();
    const fold = panel.querySelector("details");
    const [summary, link] = [fold.querySelector("span"), fold.querySelector("a")];
    const text = taps.length ? sentence(taps.length) : "";
    fold.hidden = !taps.length;
    fold.classList.toggle("held", outbox.isOffline || outbox.isSignedOut || Boolean(outbox.problem));
    if (summary.textContent !== text) summary.textContent = text;
    fold.querySelector("ol").replaceChildren(...taps.map((tap) => make("li", {}, tap.label)));
    link.hidden = !outbox.isSignedOut;
    link.search = new URLSearchParams({ next: location.pathname + location.search });
    fold.open = Boolean(taps.length) && (fold.open || outbox.isSignedOut);
  }

  function alertOf(words, ...buttons) {
    const element = make("div", { className: "notice error refusal" }, make("p", {}, ...words), ...buttons);
    element.setAttribute("role", "alert");
    element.dataset.stays = "";
    return element;
  }

  // Sending a form again from here shows its page with all that was entered, to be put right or confirmed.
  function refusalOf(tap) {
    const again = () => {
      outbox.add({ ...tap, stay: null });
      outbox.dismiss(tap);
    };
    const buttons = tap.hasForm ? [button("Try again", again)] : [];
    const words = [make("b", {}, `Not saved: ${tap.label}.`), ` ${tap.reason}`];
    return alertOf(words, ...buttons, button("Dismiss", () => outbox.dismiss(tap)));
  }

  function showRefused() {
    const taps = outbox.refused();
    for (const [id, element] of shown) {
      if (taps.some((tap) => tap.id === id)) continue;
      element.remove();
      shown.delete(id);
    }
    for (const tap of taps) {
      if (!shown.has(tap.id)) shown.set(tap.id, refusalOf(tap));
      const [element, form] = [shown.get(tap.id), forms.get(tap.id)];
      const slots = isForThisPage(tap) ? document.querySelectorAll("[data-refusals]") : [];
      const docks = isForThisPage(tap) ? document.querySelectorAll(".dock:not(.keys)") : [];
      const slot = [...slots, ...docks].find((each) => each.parentElement.offsetHeight && !each.hidden);
      if (slot) {
        if (element.parentElement !== slot) slot.prepend(element);
      } else if (element.isConnected) continue;
      else if (form?.isConnected && !form.closest(".menu")) beside(form, element);
      else panel.append(element);
    }
  }

  function beside(form, element) {
    form.after(element);
    element.scrollIntoView({ block: "center" });
  }

  function show() {
    showWaiting();
    showRefused();
  }

  document.addEventListener("outbox:changed", show);
  document.addEventListener("live:redrawn", show);
  document.addEventListener("outbox:refused", ({ target, detail }) => forms.set(detail.id, target));

  // A player who plays on has read a refusal that came at once. One that came late stays until it is dismissed.
  document.addEventListener("outbox:tap", () => {
    const isRead = (tap) => tap.refusedAt - tap.madeAt < 3 * SECOND && Date.now() - tap.refusedAt > 3 * SECOND;
    outbox.refused().filter((tap) => tap.tab === outbox.tab && isRead(tap)).forEach(outbox.dismiss);
  });

  const unsent = alertOf(["No connection, so nothing was sent. This form is not kept on the phone: send it again later."]);
  document.addEventListener("outbox:unsent", ({ target }) => beside(target, unsent));
  document.addEventListener("outbox:changed", () => outbox.isOffline || unsent.remove());
})();
