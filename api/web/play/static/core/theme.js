/** Light or dark: the system's choice, until the reader makes his own. */
const KEY = "roundkeeper.theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

function apply() {
  root.dataset.theme = localStorage.getItem(KEY) ?? (systemDark.matches ? "dark" : "light");
}

apply();
systemDark.addEventListener("change", apply);

export function switchTheme() {
  localStorage.setItem(KEY, root.dataset.theme === "dark" ? "light" : "dark");
  apply();
}
