// Loaded before the first paint, so that a dark page never flashes white. Django admin reads the same key.
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "auto";

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-switch-theme]")) return;
  const root = document.documentElement.dataset;
  const dark = root.theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : root.theme === "dark";
  root.theme = dark ? "light" : "dark";
  localStorage.setItem("theme", root.theme);
});
