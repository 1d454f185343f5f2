/** Controls for single values. One that is left empty reads as undefined. */
import { listOf } from "../core/json.js";
import { nameOf, t, term } from "../core/language.js";
import { div, h, span } from "./dom.js";
import { live } from "./live.js";

/**
 * A field as the API describes it, or one of the page's own.
 * @typedef {Omit<API.Field, "type" | "fields"> & {
 *   type: API.FieldType | "prose" | "password" | "time" | "integers" | "tally",
 *   fields?: Spec[],
 *   options?: () => API.Term[],
 *   hint?: string,
 *   example?: string,
 *   folded?: boolean,
 *   fresh?: (index: number) => API.Fields,
 * }} Spec
 * A tally is an object of whole numbers under free names. options are choices that
 * follow the state, folded puts the field under "More", and fresh gives a list's new item.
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

/** @param {Spec} spec @param {Value} value @param {(text: string) => Value} parse @param {import("./dom.js").Attributes} [attributes] @returns {Control} */
function typed(spec, value, parse, attributes) {
  const common = { name: spec.id, placeholder: spec.example, autocomplete: "off", ...attributes };
  const input = spec.type === "prose" ? h("textarea", { rows: 4, ...common }) : h("input", common);
  const write = (/** @type {Value} */ now) => void (input.value = String(now ?? ""));
  write(value);
  return { node: labelled(spec, input), read: () => (input.value.trim() ? parse(input.value.trim()) : undefined), write };
}

/** @param {Spec} spec @param {Value} value */
export const text = (spec, value) => typed(spec, value, String, {
  type: spec.type === "password" ? "password" : undefined,
  spellcheck: spec.type === "dice" ? "false" : undefined,
});

/** What is no number is sent as typed, for the server to name the fault. @param {string} typedText */
function parseNumber(typedText) {
  const plain = typedText.replace(/\s/g, "").replace(",", ".").replace(/[−–—]/, "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typedText;
}

/** @param {Spec} spec @param {Value} value */
export const number = (spec, value) => typed(spec, value, parseNumber, { inputmode: MAY_BE_NEGATIVE.has(spec.id) ? undefined : "decimal" });

/** @param {Spec} spec @param {Value} value */
export const integers = (spec, value) => typed(spec, listOf(value).join(", "), (list) => list.split(/[\s,;]+/).filter(Boolean).map(parseNumber));

/** @param {Spec} spec @param {Value} value */
export const words = (spec, value) =>
  typed({ example: t("через запятую", "separated by commas"), ...spec }, listOf(value).join(", "), (list) => list.split(",").map((word) => word.trim()).filter(Boolean));

/** @param {Spec} spec */
export const time = (spec) => typed(spec, undefined, (local) => new Date(local).toJSON() ?? local, { type: "datetime-local" });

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
