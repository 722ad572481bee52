// Keeps what is entered in a long form, one with `data-keep`, on the phone until the server has saved it.
window.drafts = (() => {
  function keyOfPage(url) {
    const { pathname, search } = new URL(url, location.href);
    return `${outbox.prefix}draft:${pathname}${search}`;
  }

  const isBox = (field) => field.type === "checkbox" || field.type === "radio";
  const nameOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);
  const stateOf = (field) => (isBox(field) ? "checked" : "value");
  const fieldsOf = (form) => [...form.elements].filter((each) => each.name && !["hidden", "submit", "file"].includes(each.type));

  // What the server filled in.
  function given(form) {
    const valueOf = (field) => (field.options ? field.querySelector("[selected]")?.value : field.defaultValue);
    return Object.fromEntries(fieldsOf(form).map((each) => [nameOf(each), isBox(each) ? each.defaultChecked : (valueOf(each) ?? "")]));
  }

  // Each of `reports` is a `field=value` that the server would have filled in, had it been told. The last one wins.
  function fillIn(form, reports) {
    for (const [name, value] of reports.map((each) => each.split("="))) {
      for (const field of fieldsOf(form).filter((each) => each.name === name)) {
        if (field.type === "checkbox") field.checked = field.defaultChecked = Boolean(value);
        else if (field.type === "radio") field.checked = field.defaultChecked = field.value === value;
        else if (field.options) for (const each of field.options) each.selected = each.defaultSelected = each.value === value;
        else field.value = field.defaultValue = value;
      }
    }
  }

  let [key, start, entered] = [keyOfPage(location.href), {}, {}];

  // From now on the form's draft is kept under `url`, the address that it is sent to.
  // A score that was worked out without the taps that still wait is blanked, and the server works it out again.
  function restore(form, url, reports, isBehind = true) {
    const outdated = (isBehind && form.querySelector("[data-worked-out]")?.dataset.workedOut.split(" ")) || [];
    fillIn(form, [...outdated.map((name) => `${name}=`), ...reports]);
    [key, start] = [keyOfPage(url), given(form)];
    const draft = JSON.parse(localStorage.getItem(key)) ?? { start, entered: {} };
    entered = draft.entered;
    // If the form is now filled in differently, as a report is by the tracker, that knows better than the draft.
    // Then only text and numbers come back, and only where there is no news.
    const hasNews = JSON.stringify(start) !== JSON.stringify(draft.start);
    for (const field of fieldsOf(form)) {
      const name = nameOf(field);
      if (hasNews && (isBox(field) || field.options || start[name] !== draft.start[name])) delete entered[name];
      if (name in entered) field[stateOf(field)] = entered[name];
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.form?.matches("[data-keep]")) return;
    for (const field of fieldsOf(target.form).filter((each) => each.name === target.name)) {
      entered[nameOf(field)] = field[stateOf(field)];
    }
    localStorage.setItem(key, JSON.stringify({ start, entered }));
  });

  document.addEventListener("outbox:answered", ({ detail: { tap, next } }) => {
    if (next) localStorage.removeItem(keyOfPage(tap.url));
  });

  // A report's page was drawn without the taps that still wait for its game's tracker.
  function waitingTaps() {
    const parentOf = (url) => new URL("..", new URL(url, location.href)).pathname;
    return outbox.waiting().filter(({ url }) => parentOf(url) === parentOf(location.href));
  }

  const form = document.querySelector("form[data-keep]");
  if (form) {
    const taps = waitingTaps();
    const reports = taps.map(({ fields }) => new URLSearchParams(fields.get("tap") ?? "").get("reports")).filter(Boolean);
    restore(form, location.href, reports, taps.length > 0);
  }

  return { restore };
})();
