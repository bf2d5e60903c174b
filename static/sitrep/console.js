// Makes the drill's console behave as a shell does: history, completion, and a prompt that stays in view.

const terminal = document.getElementById("screen");
const transcript = document.getElementById("transcript");
const promptForm = document.getElementById("prompt");
const lineField = document.getElementById("line");
const offers = document.getElementById("offers");

const typedLines = [...transcript.querySelectorAll("[data-line]")].map((code) => code.textContent);
let recalled = typedLines.length;
let unsent = "";
// Lines go one at a time, as each may change what the next one sees.
let sending = Promise.resolve();

function showPrompt() {
  terminal.scrollTop = terminal.scrollHeight;
}

function setLine(text) {
  lineField.value = text;
  lineField.setSelectionRange(text.length, text.length);
}

function enter(text) {
  if (typedLines.at(-1) !== text) typedLines.push(text);
  recalled = typedLines.length;
  if (text === "clear") return transcript.replaceChildren();
  const request = { source: promptForm, values: { text }, target: transcript, swap: "beforeend" };
  // If the server cannot be reached, the line comes back to the prompt.
  const giveBack = () => lineField.value || setLine(text);
  sending = sending.then(() => htmx.ajax("POST", promptForm.action, request)).then(showPrompt, giveBack);
}

function recall(step) {
  if (recalled === typedLines.length) unsent = lineField.value;
  recalled = Math.min(Math.max(recalled + step, 0), typedLines.length);
  setLine(typedLines[recalled] ?? unsent);
}

function sharedStart(lines) {
  let start = lines[0];
  while (!lines.every((line) => line.startsWith(start))) start = start.slice(0, -1);
  return start;
}

async function completeLine() {
  const typed = lineField.value;
  const response = await fetch(`${promptForm.dataset.completions}?${new URLSearchParams({ line: typed })}`);
  const { items } = response.ok && !response.redirected ? await response.json() : { items: [] };
  if (lineField.value !== typed || !items.length) return;
  if (items.length === 1) return setLine(items[0].endsWith("/") ? items[0] : `${items[0]} `);
  setLine(sharedStart(items).length > typed.length ? sharedStart(items) : typed);
  offers.textContent = items.map((item) => item.slice(typed.lastIndexOf(" ") + 1)).join("   ");
  showPrompt();
}

function actionFor({ key, ctrlKey, shiftKey }) {
  // On an empty line, Tab leaves the console, so that a keyboard is not trapped in it.
  if (key === "Tab") return !shiftKey && lineField.value && (() => completeLine().catch(() => {}));
  if (key === "ArrowUp" || key === "ArrowDown") return () => recall(key === "ArrowUp" ? -1 : 1);
  if (ctrlKey && key === "l") return () => transcript.replaceChildren();
  const copying = lineField.selectionStart !== lineField.selectionEnd;
  return ctrlKey && (key === "u" || (key === "c" && !copying)) && (() => setLine(""));
}

promptForm?.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = lineField.value.trim();
  setLine("");
  if (text) enter(text);
});

lineField?.addEventListener("keydown", (event) => {
  offers.textContent = "";
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// "Check again" types lines too.
document.addEventListener("htmx:oobAfterSwap", (event) => event.detail.target === transcript && showPrompt());
terminal.addEventListener("click", () => getSelection().isCollapsed && lineField?.focus({ preventScroll: true }));
showPrompt();
