// Counts a round's clock down by the server's time, since a phone's own can be minutes out.
(() => {
  // A saved copy was drawn long ago, so there the phone's time has to do.
  const isSaved = document.documentElement.hasAttribute("data-saved");
  let drawnAt;
  let ahead = 0;

  function tick() {
    for (const clock of document.querySelectorAll(".clock[data-ends]")) {
      if (!isSaved && drawnAt !== clock.dataset.now) {
        drawnAt = clock.dataset.now;
        ahead = Date.now() / 1000 - drawnAt;
      }
      const left = Math.max(0, Math.ceil(clock.dataset.ends - Date.now() / 1000 + ahead));
      const face = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
      const shown = clock.querySelector("b");
      if (shown.textContent !== face) shown.textContent = face;
      clock.classList.toggle("over", !left);
    }
  }

  tick();
  setInterval(tick, 250);
  document.addEventListener("live:redrawn", tick);
})();
