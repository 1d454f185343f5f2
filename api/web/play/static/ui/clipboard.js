/** Text to take away. */
import { t } from "../core/language.js";
import { button, div, h, span } from "./dom.js";

/**
 * A text with a button that copies it. If the browser refuses, the text is left selected.
 * @param {string} label @param {string} text @param {{rows?: number, copied?: () => void}} [options]
 */
export function copyBox(label, text, { rows = 6, copied } = {}) {
  const area = h("textarea", { readonly: true, rows, class: "code" }, text);
  const status = h("span", { class: "hint", role: "status" });
  const done = () => {
    status.textContent = t("Скопировано", "Copied");
    copied?.();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      done();
    } catch {
      // Plain http has no navigator.clipboard.
      status.textContent = t("Скопируйте выделенный текст", "Copy the selected text");
      area.select();
      document.execCommand("copy");
    }
  };
  area.addEventListener("copy", done);
  const node = div("stack", h("label", {}, span("label", label), area), div("row", button(t("Скопировать", "Copy"), copy), status));
  return { node, copy };
}
