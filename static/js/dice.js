// Ten-sided dice that need no server. They know no rule, and nothing records them.
(() => {
  const section = document.getElementById("plain-dice");
  const tray = section.querySelector("output");
  const die = (random) => Object.assign(document.createElement("span"), { className: "die", textContent: (random % 10) + 1 });
  section.hidden = false;
  section.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    const randoms = [...crypto.getRandomValues(new Uint32Array(Number(target.value)))];
    tray.replaceChildren(...randoms.flatMap((each) => [die(each), " "]));
    tray.scrollIntoView({ block: "nearest" });
  });
})();
