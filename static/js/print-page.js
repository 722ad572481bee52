// An installed app has no menu to print from.
const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());
