/** Controls for single values. One that is left empty reads as undefined. */
import { listOf } from "../core/json.js";
import { nameOf, t, term } from "../core/language.js";
import { div, h, span } from "./dom.js";
import { live } from "./live.js";

/**
 * A field as the API describes it, or one of the page's own.
 * @typedef {Omit<API.Field, "type" | "fields"> & {
 *   type: API.FieldType | "prose" | "password" | "time" | "integers" | "tally" | "held",
 *   fields?: Spec[],
 *   options?: () => API.Term[],
 *   hint?: string,
 *   example?: string,
 *   suggestions?: () => string[],
 *   folded?: boolean,
 *   fresh?: (index: number) => API.Fields,
 * }} Spec
 * A tally is an object of whole numbers under free names. What is held has no control, and reads back as it was given.
 * options are choices that
 * follow the state, as do suggestions for a text. folded puts the field under "More", and fresh gives a list's new item.
 */
/** @typedef {API.Json | undefined} Value */
/** @typedef {{node: HTMLElement, read: () => Value, write?: (value: Value) => void}} Control */

/** A phone's keypad has no minus, so these get the whole keyboard. */
const MAY_BE_NEGATIVE = new Set(["x", "y", "value", "count", "experience", "missions"]);

/** @param {Spec} spec @param {HTMLElement} input */
function labelled(spec, input) {
  if (spec.required) input.setAttribute("aria-required", "true");
  const label = h("label", {}, span(spec.required ? "label required" : "label", nameOf(spec)), input);
  return h("div", { class: `field ${spec.type}`, "data-key": spec.id }, label, spec.hint && h("small", {}, spec.hint));
}

/**
 * @param {Spec} spec @param {Value} value @param {(text: string) => Value} parse @param {import("./dom.js").Attributes} [attributes]
 * @param {(text: string) => string} [doubt] Why a text has more than one reading, if it has. Its form is then not sent.
 * @returns {Control}
 */
function typed(spec, value, parse, attributes, doubt) {
  const common = { name: spec.id, placeholder: spec.example, autocomplete: "off", ...attributes };
  const input = spec.type === "prose" ? h("textarea", { rows: 4, ...common }) : h("input", common);
  const check = () => input.setCustomValidity(doubt?.(input.value.trim()) ?? "");
  const write = (/** @type {Value} */ now) => {
    input.value = String(now ?? "");
    check();
  };
  input.addEventListener("input", check);
  write(value);
  return { node: labelled(spec, input), read: () => (input.value.trim() ? parse(input.value.trim()) : undefined), write };
}

let suggestionLists = 0;

/** @param {Spec} spec @param {Value} value */
export function text(spec, value) {
  const { suggestions } = spec;
  const list = suggestions && `suggestions-${++suggestionLists}`;
  const control = typed(spec, value, String, { type: spec.type === "password" ? "password" : undefined, spellcheck: spec.type === "dice" ? "false" : undefined, list });
  if (suggestions) control.node.append(live(h("datalist", { id: list }), () => suggestions().map((word) => [word, () => h("option", { value: word })])));
  return control;
}

/** Thousands set apart: 1,000, 1.000 or 1 000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.'’\s]\d{3})+$/;

/** What is no number is sent as typed, for the server to name the fault. @param {string} typedText */
function parseNumber(typedText) {
  const plain = typedText.replace(/\s/g, "").replace(",", ".").replace(/[−–—]/, "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typedText;
}

/** @param {string} typedText */
function parseInteger(typedText) {
  const plain = typedText.replace(/[−–—]/, "-");
  return GROUPED.test(plain) ? Number(plain.replace(/[^\d-]/g, "")) : parseNumber(typedText);
}

/** Where fractions are allowed, 1,500 may be either. @param {string} typedText */
const thousandOrFraction = (typedText) => (/^\D?[1-9]\d{0,2},\d{3}$/.test(typedText)
  ? t(`Это ${parseInteger(typedText)} или ${parseNumber(typedText)}? Напишите так или так.`, `Is that ${parseInteger(typedText)} or ${parseNumber(typedText)}? Write one or the other.`) : "");

/** @param {Spec} spec @param {Value} value */
export function number(spec, value) {
  const attributes = { inputmode: MAY_BE_NEGATIVE.has(spec.id) ? undefined : "decimal" };
  if (spec.type === "integer") return typed(spec, value, parseInteger, attributes);
  return typed(spec, value, (typedText) => (thousandOrFraction(typedText) ? typedText : parseNumber(typedText)), attributes, thousandOrFraction);
}

/** In a list that is parted by "; " or ", ", a bare comma or a space may set thousands apart. @param {string} list */
function itemsOf(list) {
  const parts = list.split(/;\s*|,\s+/);
  return parts.flatMap((part) => (parts.length > 1 && GROUPED.test(part) ? part : part.split(/[\s,]+/))).filter(Boolean);
}

/** @param {Spec} spec @param {Value} value */
export const integers = (spec, value) => typed(spec, listOf(value).join(", "), (list) => itemsOf(list).map(parseInteger), {},
  (list) => (itemsOf(list).some((item) => /^0\d\d$/.test(item)) ? t("Пишите тысячи слитно: 1000, 2000.", "Write thousands in one piece: 1000, 2000.") : ""));

/** A moment, typed in the reader's time zone. @param {Spec} spec @param {Value} value */
export function time(spec, value) {
  const at = new Date(String(value));
  const local = new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16);
  return typed(spec, local, (typedText) => new Date(typedText).toJSON() ?? typedText, { type: "datetime-local" });
}

/** @param {Spec} spec @param {Value} value @returns {Control} */
export function flag(spec, value) {
  const input = h("input", { type: "checkbox", name: spec.id, checked: value === true });
  const node = h("div", { class: "field flag", "data-key": spec.id }, h("label", {}, input, nameOf(spec)), spec.hint && h("small", {}, spec.hint));
  return { node, read: () => input.checked || (value === undefined ? undefined : false) };
}

/** A flag that may also be left as it is. @param {Spec} spec @returns {Control} */
export function optionalFlag(spec) {
  const { node, read } = choice({ ...spec, type: "choice", choices: [term("yes", "Да", "Yes"), term("no", "Нет", "No")] }, undefined);
  return { node, read: () => (read() ? read() === "yes" : undefined) };
}

/** @param {Spec} spec */
const termsOf = (spec) => spec.options?.() ?? spec.choices ?? [];

/** @param {Spec} spec @param {Value} value @returns {Control} */
export function choice(spec, value) {
  const blank = spec.required || spec.default !== undefined ? [] : [term("", spec.example ?? "—", "")];
  const select = live(h("select", { name: spec.id }), () => [...blank, ...termsOf(spec)].map((option) =>
    [option, () => h("option", { value: option.id, selected: option.id === value }, nameOf(option))]));
  return { node: labelled(spec, select), read: () => select.value || undefined };
}

/** @param {Spec} spec @param {Value} value @returns {Control} */
export function choices(spec, value) {
  const boxes = live(div("chips"), () => termsOf(spec).map((option) =>
    [option, () => h("label", { class: "chip" }, h("input", { type: "checkbox", value: option.id, checked: listOf(value).includes(option.id) }), nameOf(option))]));
  const read = () => {
    const ticked = [...boxes.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
    return ticked.length ? ticked : undefined;
  };
  return { node: h("fieldset", { class: "field choices", "data-key": spec.id }, h("legend", { class: "label" }, nameOf(spec)), boxes), read };
}
