// A drill's clock, and the small things that the pages around a drill share.

// The server says what the clock read when it drew it. This counts on from there.
const drawnAt = new WeakMap();

function tick() {
  const clock = document.querySelector('[data-status="running"] #clock');
  if (!clock) return;
  if (!drawnAt.has(clock)) drawnAt.set(clock, Date.now());
  const seconds = Number(clock.dataset.seconds) + Math.floor((Date.now() - drawnAt.get(clock)) / 1000);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

tick();
setInterval(tick, 250);

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

if (document.getElementById("board")) {
  document.getElementById("send-event").addEventListener("finished", ({ target: form }) => form.reset());
  document.getElementById("refusal").addEventListener("click", ({ currentTarget: toast }) => toast.replaceChildren());
}
