// Keeps what is entered in a long form, one with `data-keep`, on the phone until the server has saved it.
(() => {
  const keyOfPage = (page) => `${outbox.prefix}draft:${page}`;
  const key = () => keyOfPage(location.pathname + location.search);
  const isBox = (field) => field.type === "checkbox" || field.type === "radio";
  const nameOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);
  const stateOf = (field) => (isBox(field) ? "checked" : "value");
  const fieldsOf = (form) => [...form.elements].filter((each) => each.name && !["hidden", "submit"].includes(each.type));

  // What the server filled in.
  function given(form) {
    const valueOf = (field) => (field.options ? field.querySelector("[selected]")?.value : field.defaultValue);
    return Object.fromEntries(fieldsOf(form).map((each) => [nameOf(each), isBox(each) ? each.defaultChecked : (valueOf(each) ?? "")]));
  }

  const form = document.querySelector("form[data-keep]");
  const start = form ? given(form) : {};
  const draft = JSON.parse(localStorage.getItem(key())) ?? { start, entered: {} };

  // If the server now fills the form in differently, as the tracker does a report, it knows better than the draft.
  // Then only text and numbers come back, and only where the server has no news.
  const hasNews = JSON.stringify(start) !== JSON.stringify(draft.start);
  for (const field of form ? fieldsOf(form) : []) {
    const name = nameOf(field);
    if (hasNews && (isBox(field) || field.options || start[name] !== draft.start[name])) delete draft.entered[name];
    if (name in draft.entered) field[stateOf(field)] = draft.entered[name];
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.form?.matches("[data-keep]")) return;
    for (const field of fieldsOf(target.form).filter((each) => each.name === target.name)) {
      draft.entered[nameOf(field)] = field[stateOf(field)];
    }
    localStorage.setItem(key(), JSON.stringify({ start, entered: draft.entered }));
  });

  document.addEventListener("outbox:answered", ({ detail: { tap, next } }) => {
    if (next) localStorage.removeItem(keyOfPage(tap.url));
  });
})();
