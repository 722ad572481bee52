// A tap reloads the game. This leaves its card where it was, so that a second tap lands on the same button.
// Without it, the address's fragment brings the card to the top of the screen.
const place = `place:${location.pathname}`;

document.addEventListener("submit", ({ target }) => {
  const card = target.closest(".survivor");
  if (card) sessionStorage.setItem(place, JSON.stringify({ id: card.id, top: card.getBoundingClientRect().top }));
});

const left = JSON.parse(sessionStorage.getItem(place));
sessionStorage.removeItem(place);
if (left && location.hash === `#${left.id}`) {
  const restore = () => scrollBy(0, document.getElementById(left.id)?.getBoundingClientRect().top - left.top);
  restore();
  addEventListener("load", restore);
}
