// What iOS 15 lacks. This runs before the other scripts, which can then use the standard calls.

// A form does not say which button sent it before iOS 15.4, and the outbox must know.
if (!window.SubmitEvent) {
  let pressed = null;
  document.addEventListener("click", ({ target }) => {
    pressed = target.closest("[type=submit]");
    setTimeout(() => (pressed = null));
  }, true);
  document.addEventListener("submit", (event) => {
    if (!event.submitter && pressed?.form === event.target) Object.defineProperty(event, "submitter", { value: pressed });
  }, true);
}

// A click checks the fields and fires `submit`, as the real call does and `form.submit()` does not.
HTMLFormElement.prototype.requestSubmit ??= function (submitter) {
  if (submitter) return submitter.click();
  const button = Object.assign(document.createElement("button"), { type: "submit", hidden: true });
  this.append(button);
  button.click();
  button.remove();
};

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};
