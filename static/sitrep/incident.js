// Keeps the incident page steady while polls replace its panels, and words the form for the chosen workflow.

const lastServed = new Map();
const carried = new Map();
const draftKey = `draft:${location.pathname}`;

function stateOf(panel) {
  const typed = [...panel.querySelectorAll("textarea[id], input[type=text][id]")].filter((field) => field.value !== field.defaultValue);
  return {
    folds: [...panel.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]),
    typed: typed.map((field) => [field.id, field.value, basisOf(field.form)]),
    focus: panel.contains(document.activeElement) && focusOf(document.activeElement),
  };
}

// What an edit began from: a version, and what was known then.
function basisOf(form) {
  return [...form.querySelectorAll("[data-latest-version], [data-kept-while-typing]")].map((input) => [input.name, input.value]);
}

function focusOf(element) {
  const selector = element.id ? `#${CSS.escape(element.id)}`
    : element.matches("details[id] > summary") && `#${CSS.escape(element.parentElement.id)} > summary`;
  return selector && { selector, start: element.selectionStart, end: element.selectionEnd };
}

// A new run has replaced the form that this was being typed in.
function rescue(text) {
  const notice = document.getElementById("rescued").content.cloneNode(true);
  notice.querySelector("pre").textContent = text;
  document.getElementById("rescued-drafts").prepend(notice);
}

function restore({ folds, typed, focus }) {
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  for (const [id, value, basis] of typed) {
    const field = document.getElementById(id);
    if (!field) {
      rescue(value);
      continue;
    }
    field.value = value;
    // An edit still belongs to the version that it began from, so that the server can refuse to overwrite a newer one.
    for (const [name, began] of basis) field.form.elements[name].value = began;
  }
  const focused = focus && document.querySelector(focus.selector);
  focused && focused.focus({ preventScroll: true });
  focused && focused.setSelectionRange?.(focus.start, focus.end);
}

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  // The CSRF token is masked afresh in every response.
  const served = (fragment.firstElementChild ?? fragment).outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
  if (target.id === "tab") return lastServed.clear();
  if (lastServed.get(target.id) === served) return event.preventDefault();
  lastServed.set(target.id, served);
  carried.set(target.id, stateOf(target));
});

document.addEventListener("htmx:oobAfterSwap", () => {
  carried.forEach(restore);
  carried.clear();
});

// Having been told of the newer version, the person may save over it.
document.addEventListener("refused", ({ target: form }) => {
  const version = form.querySelector("[data-latest-version]");
  if (version) version.value = version.dataset.latestVersion;
});

document.addEventListener("accepted", ({ target: form }) => {
  if (form.id !== "composer") return form.reset?.();
  // Tells sending it again on purpose from a double click.
  form.sent.value++;
  // Reports add up, so the box is cleared for the next. A vote's or an event's text stays, to be sent again.
  if (["recommendation", "message"].includes(form.workflow.value)) form.report.value = "";
  sessionStorage.removeItem(draftKey);
});

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form button:not([type=button])")) event.preventDefault();
  if (event.target.closest("#refusal")) document.getElementById("refusal").replaceChildren();
});

function wordComposer() {
  const { workflow, report } = document.getElementById("composer");
  const [option] = workflow.selectedOptions;
  report.labels[0].textContent = option.dataset.field;
  report.placeholder = option.dataset.placeholder;
  document.getElementById("send").textContent = option.textContent;
  document.querySelector(".side").dataset.workflow = option.value;
}

// An unsent report outlives a reload, and a sign-in that has expired.
function keepDraft(report) {
  if (report.value === report.defaultValue) report.value = sessionStorage.getItem(draftKey) ?? report.value;
  report.addEventListener("input", () => {
    try {
      sessionStorage.setItem(draftKey, report.value);
    } catch {
      sessionStorage.removeItem(draftKey); // Too large to keep, and an older draft would mislead.
    }
  });
}

if (document.getElementById("composer")) {
  keepDraft(document.getElementById("report"));
  document.getElementById("workflow").addEventListener("change", wordComposer);
  wordComposer();
}
