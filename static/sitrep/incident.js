// Keeps the incident page steady while polls replace its panels, and words the form for the chosen workflow.

const lastServed = new Map();
const folds = new Map();
const toast = document.getElementById("refusal");
let focusBeforeSwap = null;
let refusal = null;

function focusOf(element) {
  const selector = element.id ? `#${CSS.escape(element.id)}`
    : element.matches("details[id] > summary") && `#${CSS.escape(element.parentElement.id)} > summary`;
  return selector && { selector, start: element.selectionStart, end: element.selectionEnd };
}

function restoreFocus() {
  const focused = focusBeforeSwap && document.querySelector(focusBeforeSwap.selector);
  focused && focused.focus({ preventScroll: true });
  focused && focused.setSelectionRange?.(focusBeforeSwap.start, focusBeforeSwap.end);
  focusBeforeSwap = null;
}

// A new run, or a colleague, has taken away the form that these were being typed in.
function showOrphanedDrafts() {
  const notices = orphanedDrafts().map(([name, draft]) => {
    const notice = document.getElementById("rescued").content.cloneNode(true);
    notice.querySelector("pre").textContent = textOf(draft);
    notice.querySelector("[data-dismiss]").addEventListener("click", ({ target }) => {
      dropDraft(name);
      target.closest(".rescued").remove();
    });
    return notice;
  });
  const place = document.getElementById("rescued-drafts");
  if (place && place.children.length !== notices.length) place.replaceChildren(...notices);
}

// A refusal stands in the form that it is about. It is a toast only if that form has gone.
function placeRefusal() {
  const form = refusal && [...document.forms].find((each) => nameOf(each) === refusal.form);
  toast.hidden = Boolean(form);
  if (!form || form.contains(refusal.notice)) return;
  form.append(refusal.notice);
  form.closest("details")?.toggleAttribute("open", true);
}

function clearRefusal() {
  refusal?.notice.remove();
  refusal = null;
  toast.replaceChildren();
}

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  // Tokens and keys are new in every response.
  const served = (fragment.firstElementChild ?? fragment).outerHTML.replace(/name="(csrfmiddlewaretoken|form_key)" value="\w+"/g, "");
  if (target.id === "tab") lastServed.clear();
  else if (lastServed.get(target.id) === served) return event.preventDefault();
  lastServed.set(target.id, served);
  for (const fold of target.querySelectorAll("details[id]")) folds.set(fold.id, fold.open);
  if (target.contains(document.activeElement)) focusBeforeSwap = focusOf(document.activeElement);
});

document.addEventListener("htmx:oobAfterSwap", () => {
  folds.forEach((open, id) => document.getElementById(id)?.toggleAttribute("open", open));
  folds.clear();
  restoreDrafts();
  restoreFocus();
  placeRefusal();
  showOrphanedDrafts();
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, requestConfig } }) => {
  if (requestConfig.verb !== "get" || elt.closest(".tabs")) clearRefusal();
  // The answer to a poll for a tab that has since been left.
  if (elt.id === "pulse") elt.addEventListener("htmx:beforeSwap", (event) => elt.isConnected || event.preventDefault(), { once: true });
});

toast.addEventListener("htmx:afterSwap", ({ detail: { requestConfig } }) => {
  if (!toast.firstElementChild) return;
  const notice = Object.assign(toast.firstElementChild.cloneNode(true), { role: "alert" });
  notice.classList.add("refusal");
  refusal = { form: nameOf(requestConfig.elt), notice };
  placeRefusal();
});

toast.addEventListener("click", clearRefusal);

document.addEventListener("finished", ({ target: form }) => {
  if (form.id !== "composer") {
    form.reset();
    form.closest("details.opens, details[data-closes]")?.removeAttribute("open");
    return showOrphanedDrafts();
  }
  // Reports add up, so the box is cleared for the next. A vote's text stays, to be voted on again.
  if (form.workflow.value !== "vote") form.report.value = form.report.defaultValue = "";
});

// The first click may have put another button, such as Send after Approve, under the second.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form button:not([type=button])")) event.preventDefault();
});

// The server words how long it has run and when an update is due, so once a minute the poll claims to have seen nothing.
setInterval(() => {
  if (!document.hidden && !document.activeElement.closest("#situation form")) document.getElementById("seen").value = "";
}, 60_000);

function wordComposer() {
  const { workflow, report } = document.getElementById("composer");
  const [option] = workflow.selectedOptions;
  report.labels[0].textContent = option.dataset.field;
  report.placeholder = option.dataset.placeholder;
  document.getElementById("send").textContent = option.textContent;
  document.querySelector(".side").dataset.workflow = option.value;
}

if (document.getElementById("composer")) {
  document.getElementById("workflow").addEventListener("change", wordComposer);
  wordComposer();
}
showOrphanedDrafts();
