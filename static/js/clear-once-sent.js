// A form that is answered with a file leaves its page open. It must not keep a password, or the last try's error.
document.addEventListener("submit", ({ target: form }) => {
  if (!form.matches("[data-clear-once-sent]")) return;
  setTimeout(() => form.reset());
  for (const error of form.querySelectorAll(".invalid-feedback, .alert-danger")) error.remove();
  for (const field of form.querySelectorAll(".is-invalid")) {
    field.classList.remove("is-invalid");
    field.removeAttribute("aria-invalid");
  }
});
