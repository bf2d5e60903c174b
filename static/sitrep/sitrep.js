// What every page shares: local times, copy buttons, sent forms, and word of a lost connection.

function showLocalTimes(root) {
  for (const element of root.querySelectorAll("time[datetime]")) {
    const time = new Date(element.dateTime);
    const today = time.toDateString() === new Date().toDateString();
    const day = today ? {} : { day: "numeric", month: "short" };
    const year = time.getFullYear() === new Date().getFullYear() ? {} : { year: "numeric" };
    element.textContent = time.toLocaleString([], { ...year, ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" });
    element.title = time.toLocaleString([], { dateStyle: "full", timeStyle: "long" });
  }
}

async function copy(source) {
  // The clipboard API is missing on plain HTTP, which is how many teams first try a server.
  if (navigator.clipboard) return navigator.clipboard.writeText(source.textContent);
  getSelection().selectAllChildren(source);
  document.execCommand("copy");
}

function showConnection(text) {
  const notice = document.getElementById("connection");
  notice.textContent = text;
  notice.hidden = !text;
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  await copy(button.parentElement.querySelector("pre"));
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
});

document.addEventListener("keydown", (event) => {
  const { form } = event.target;
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !form) return;
  event.preventDefault();
  // Where each button is an answer, it sends the one that is already chosen.
  if (!form.accepted) form.requestSubmit(form.querySelector("button[aria-pressed=true]"));
});

// Back puts the text into a fresh copy of a form that was sent. With the key it was sent under, it is not acted on twice.
document.addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (defaultPrevented || !form.elements.form_key || !form.querySelector("textarea, input[type=text]")) return;
  history.replaceState({ ...history.state, sent: { place: [...document.forms].indexOf(form), key: form.elements.form_key.value } }, "");
});

addEventListener("pageshow", () => {
  const key = document.forms[history.state?.sent?.place]?.elements.form_key;
  if (!key || performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  const fresh = key.value;
  key.value = history.state.sent.key;
  key.form.addEventListener("beforeinput", () => (key.value = fresh), { once: true });
});

document.addEventListener("htmx:load", (event) => showLocalTimes(event.target));

// A poll that gets through says nothing of a form that did not.
let formFailed = false;

// A request that a newer one called off raises none of these.
for (const name of ["htmx:afterOnLoad", "htmx:sendError"]) {
  document.addEventListener(name, ({ detail: { xhr, requestConfig } }) => {
    const [isForm, successful] = [requestConfig.verb !== "get", xhr.status >= 200 && xhr.status < 400];
    if (formFailed && !isForm) return;
    formFailed = isForm && !successful;
    showConnection(successful ? "" : `${xhr.getResponseHeader("Sitrep-Problem") ?? causeOf(xhr.status)}. What you typed is still here.`);
  });
}

function causeOf(status) {
  if (status === 403) return "That is not allowed for your role, or your sign-in has changed: reload the page";
  if (status === 400 || status === 413) return "That is too large: a report and its files may have 12,000,000 characters";
  return status ? `The server answered ${status}` : "The server cannot be reached";
}
