// A form that is answered with a file leaves its page open, and must not leave a password in it.
document.addEventListener("submit", ({ target: form }) => {
  if (form.matches("[data-clear-once-sent]")) setTimeout(() => form.reset());
});
