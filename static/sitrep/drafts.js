// Typed text survives a reload, another page, a lost sign-in and a poll. It is kept for the life of the browser's tab,
// until its form is accepted or cancelled. This covers every form that has a form key.

const TEXT_FIELDS = "textarea, input[type=text], input:not([type])";
// Hidden fields say what an edit began from. They stay with it, so that the server can refuse to overwrite something newer.
const STARTING_POINTS = "input[type=hidden]:not([name=csrfmiddlewaretoken], [name=form_key])";
const storageKey = `drafts:${document.body.dataset.user}`;
const drafts = new Map(JSON.parse(sessionStorage.getItem(storageKey) ?? "[]"));

function storeDrafts() {
  // The largest are given up first when there is no room. They still outlive polls and changes of tab.
  const kept = [...drafts].sort((a, b) => textOf(a[1]).length - textOf(b[1]).length);
  for (;; kept.pop()) {
    try {
      return sessionStorage.setItem(storageKey, JSON.stringify(kept));
    } catch {
      if (!kept.length) return;
    }
  }
}

function textOf(draft) {
  return draft.texts.join("\n\n");
}

// Names a form in a way that holds from one rendering to the next.
function nameOf(form) {
  const address = form.getAttribute("action") ?? form.getAttribute("hx-post") ?? location.pathname;
  const field = form.querySelector(TEXT_FIELDS) ?? form.querySelector("button, select");
  return `${address} ${field?.id || field?.name}`;
}

function keyedForms() {
  return [...document.forms].filter((form) => form.elements.form_key);
}

function keptFields(form) {
  const fields = form.querySelectorAll(`${TEXT_FIELDS}, select, input[type=checkbox], ${STARTING_POINTS}`);
  return new Map([...fields].map((field) => [field.id || field.name, field]));
}

function propertyOf(field) {
  return field.type === "checkbox" ? "checked" : "value";
}

function saveDraft(form) {
  const typed = [...form.querySelectorAll(TEXT_FIELDS)].filter((field) => field.value !== field.defaultValue);
  const values = [...keptFields(form)].map(([name, field]) => [name, field[propertyOf(field)]]);
  // An untouched field is left out, so that a colleague's later change to it shows.
  const untouched = [...form.querySelectorAll(TEXT_FIELDS)].filter((field) => !typed.includes(field));
  const leftOut = untouched.flatMap((field) => [field.id || field.name, `initial-${field.id}`]);
  const draft = {
    texts: typed.map((field) => field.value),
    values: values.filter(([name]) => !leftOut.includes(name)),
    page: location.pathname,
    key: form.elements.form_key.value,
  };
  typed.length ? drafts.set(nameOf(form), draft) : drafts.delete(nameOf(form));
  storeDrafts();
}

function dropDraft(name) {
  drafts.delete(name);
  storeDrafts();
}

function restoreDraft(form) {
  const draft = drafts.get(nameOf(form));
  if (!draft || form.restored) return;
  const fields = keptFields(form);
  for (const [name, value] of draft.values) {
    const field = fields.get(name);
    if (field?.type === "hidden") field.dataset.latestVersion ??= field.value;
    if (field) field[propertyOf(field)] = value;
  }
  // With its old key, a form that did arrive, though its answer did not, is not acted on twice.
  form.elements.form_key.value = draft.key;
  form.closest("details")?.toggleAttribute("open", true);
}

function restoreDrafts() {
  for (const form of keyedForms()) {
    restoreDraft(form);
    form.restored = true;
  }
}

// Drafts that were typed at this address, in a form that it no longer has.
function orphanedDrafts() {
  const names = keyedForms().map(nameOf);
  return [...drafts].filter(([name, draft]) => draft.page === location.pathname && !names.includes(name));
}

function renewKey(form) {
  form.elements.form_key.value = [...crypto.getRandomValues(new Uint32Array(3))].join("");
  form.accepted = false;
}

// Until the person types or a moment has passed, sending it again is the second half of a double click.
function finish(form, sent) {
  const draft = drafts.get(nameOf(form));
  const shown = keyedForms().find((other) => nameOf(other) === nameOf(form)) ?? form;
  if (draft && textOf(draft) !== sent) return renewKey(shown);
  dropDraft(nameOf(form));
  shown.accepted = true;
  setTimeout(() => shown.accepted && renewKey(shown), 1500);
  shown.dispatchEvent(new Event("finished", { bubbles: true }));
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.elements.form_key) return;
  if (form.accepted) renewKey(form);
  saveDraft(form);
});

// The request is listened to, and not the form, which a poll may replace before the answer comes.
document.addEventListener("htmx:beforeRequest", ({ detail: { elt: form, xhr } }) => {
  if (!form.elements?.form_key) return;
  const draft = drafts.get(nameOf(form));
  const sent = draft && textOf(draft);
  xhr.addEventListener("load", () => xhr.getResponseHeader("HX-Trigger")?.includes("accepted") && finish(form, sent));
});

// Having been told of the newer version, the person may save over it.
document.addEventListener("refused", ({ target: form }) => {
  for (const field of form.querySelectorAll("[data-latest-version]:not([data-kept-while-typing])")) field.value = field.dataset.latestVersion;
  const draft = drafts.get(nameOf(form));
  if (draft) draft.values = draft.values.filter(([name]) => !keptFields(form).get(name)?.matches("[type=hidden]:not([data-kept-while-typing])"));
  storeDrafts();
});

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-discard]")?.closest("form");
  if (form) dropDraft(nameOf(form));
});

document.addEventListener("submit", ({ target: form }) => form.matches("[data-signs-out]") && sessionStorage.clear());

const acceptedKey = document.cookie.match(/\baccepted_form=(\w+)/)?.[1];
for (const [name, draft] of drafts) if (draft.key === acceptedKey) dropDraft(name);
// A form that came back with a refusal, or an uploaded file's text, already holds what was sent, and the newer starting points.
for (const form of keyedForms()) {
  const draft = drafts.get(nameOf(form));
  if (!draft || !form.querySelector(".error, .notice.bad, [data-newer-than-draft]")) continue;
  form.restored = true;
  form.elements.form_key.value = draft.key;
}
restoreDrafts();
