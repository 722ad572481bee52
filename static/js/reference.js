// Narrows the tables and the glossary to the entries that hold every word typed.
(() => {
  const field = document.getElementById("look-up");
  field.hidden = false;
  field.addEventListener("input", () => {
    const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const fold of document.querySelectorAll("[data-searched] details")) {
      for (const entry of fold.querySelectorAll("li")) {
        const text = `${fold.firstElementChild.textContent} ${entry.textContent}`.toLowerCase();
        entry.hidden = !words.every((word) => text.includes(word));
      }
      fold.open = words.length > 0;
    }
    for (const part of document.querySelectorAll("[data-searched], [data-searched] details")) {
      part.hidden = !part.querySelector("li:not([hidden])");
    }
    document.getElementById("nothing-found").hidden = Boolean(document.querySelector("[data-searched]:not([hidden])"));
  });
})();
