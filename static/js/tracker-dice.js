// One tap for each die. The last one sends them all, if `data-throw` says how many there are, and so does the Enter key.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-dice-pad] button")) return;
  const dice = target.closest("[data-throw]");
  const field = dice.querySelector("input");
  field.value = `${field.value} ${target.textContent}`.trim();
  if (field.value.split(/[\s,.]+/).length === Number(dice.dataset.throw)) dice.querySelector("[type=submit]").click();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-throw] input")) return;
  event.preventDefault();
  event.target.closest("[data-throw]").querySelector("[type=submit]").click();
});
