// The emblems take the colour that is picked, and a photo is sent as soon as it is picked.
document.addEventListener("change", ({ target: field }) => {
  if (field.name === "colour") field.form.dataset.colour = field.value;
  if (field.type !== "file" || !field.files.length) return;
  const { mostBytes, tooLarge } = field.closest("[data-most-bytes]").dataset;
  const error = document.getElementById("photo-error");
  error.hidden = field.files[0].size <= Number(mostBytes);
  if (error.hidden) {
    field.previousElementSibling.dataset.uploading = "";
    field.form.requestSubmit();
  } else {
    error.textContent = tooLarge;
    field.value = "";
  }
});

// With no connection the photo stays picked, and Save sends it later.
const stopUploading = () => document.querySelectorAll(".sitting [data-uploading]").forEach((each) => delete each.dataset.uploading);
document.addEventListener("outbox:unsent", stopUploading);
addEventListener("pageshow", stopUploading);
