// What every page shares: local times, copy buttons, and word of a lost connection.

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
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});

document.addEventListener("htmx:load", (event) => showLocalTimes(event.target));

// A poll that gets through says nothing of a form that did not.
let formFailed = false;

document.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr, requestConfig } }) => {
  const isForm = requestConfig.verb !== "get";
  if (formFailed && !isForm) return;
  formFailed = isForm && !successful;
  showConnection(successful ? "" : `${causeOf(xhr.status)}. What you typed is still here.`);
});

function causeOf(status) {
  if (status === 403) return "That is not allowed for your role, or your sign-in has changed";
  if (status === 400 || status === 413) return "That is too large: a report and its files may have 12,000,000 characters";
  return status ? `The server answered ${status}` : "The server cannot be reached";
}
