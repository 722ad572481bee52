// Turns the slides of the club's screen: by the clock, or at once with a tap or the right arrow key.
(() => {
  const pause = document.currentScript.dataset.seconds * 1000;
  let turn = 0;
  let timer = setTimeout(next, pause);

  function show() {
    for (const { children } of document.querySelectorAll(".turns")) {
      [...children].forEach((slide, number) => slide.classList.toggle("shown", number === turn % children.length));
    }
  }

  function next() {
    turn += 1;
    show();
    clearTimeout(timer);
    timer = setTimeout(next, pause);
  }

  document.addEventListener("live:redrawn", show);
  addEventListener("click", next);
  addEventListener("keydown", ({ key }) => key === "ArrowRight" && next());
})();
