// The incident list asks again when it is returned to, and is redrawn only if something has changed.

const results = document.getElementById("results");
const refresh = () => htmx.trigger("#refresh", "stale");
let lastServed = null;

addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", refresh);

document.getElementById("refresh").addEventListener("htmx:beforeRequest", (event) => {
  // Redrawing would lose the place of someone who is using the keyboard.
  if (document.hidden || (event.detail.requestConfig.triggeringEvent?.type !== "stale" && results.querySelector(":focus-visible"))) event.preventDefault();
});

results.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.serverResponse === lastServed) event.preventDefault();
  lastServed = event.detail.serverResponse;
});
