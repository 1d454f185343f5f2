/** Builds elements. A string is only ever a text node or an attribute's value. */
import { t } from "../core/language.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat(2)) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} [attributes] @param {...Child} children */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} [attributes] @param {...Child} children */
export const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} className @param {...Child} children */
export const div = (className, ...children) => h("div", { class: className }, ...children);

/** @param {string} className @param {...Child} children */
export const span = (className, ...children) => h("span", { class: className }, ...children);

/** @param {...Child} children */
export const hint = (...children) => h("p", { class: "hint" }, ...children);

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** A card that asks the reader to act. @param {string} title @param {...Child} children */
export const task = (title, ...children) => h("section", { class: "card task" }, h("h2", {}, title), ...children);

/** A button that only changes the page. @param {Child} label @param {() => void} press @param {Attributes} [attributes] */
export function button(label, press, attributes = {}) {
  const node = h("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", press);
  return node;
}

/** A disclosure whose content is built when it is first opened. @param {Child} title @param {() => Child} build */
export function fold(title, build, className = "fold") {
  const node = h("details", { class: className }, h("summary", {}, title));
  node.addEventListener("toggle", () => node.append(div("stack", build())), { once: true });
  return node;
}

/** Opens a modal dialog, which is removed when it closes. @param {string} title @param {...Child} children */
export function modal(title, ...children) {
  const node = h("dialog", { "aria-label": title }, div("stack", h("h2", {}, title), ...children));
  node.addEventListener("close", () => node.remove());
  document.body.append(node);
  node.showModal();
  return node;
}

/** Tells the reader something that he must not miss. @param {string} title @param {string} text */
export function tell(title, text) {
  const dialog = modal(title, h("p", {}, text), div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary" })));
}

let noticeTimer = 0;

/** Tells the reader in passing that something is done. @param {string} text */
export function notify(text) {
  const notice = document.getElementById("notice");
  notice?.replaceChildren(h("p", {}, text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice?.replaceChildren(), 4000);
}
