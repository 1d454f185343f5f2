/** Draws a form from a list of fields, and reads it back as JSON. */
import { refusal } from "../core/api.js";
import { listOf, objectOf, pointOf } from "../core/json.js";
import { nameOf, t, term } from "../core/language.js";
import { activeCharacters } from "../core/store.js";
import { button, div, h } from "./dom.js";
import * as inputs from "./inputs.js";
import { pickPoint } from "./pick.js";

/** @typedef {import("./inputs.js").Spec} Spec */
/** @typedef {import("./inputs.js").Value} Value */
/** @typedef {import("./inputs.js").Control} Control */
/**
 * @typedef {object} Context
 * @property {() => import("./map.js").Board} [board] What points and combatants are chosen from.
 * @property {() => API.Point | undefined} [origin] Where distances on the map are measured from.
 * @property {boolean} [patch] What is left empty stays as it is.
 */

/** A field of the page's own. @param {Spec["type"]} type @param {string} id @param {string} ru @param {string} en @param {Partial<Spec>} [more] @returns {Spec} */
export const field = (type, id, ru, en, more) => ({ type, ...term(id, ru, en), ...more });

/** @param {Spec} spec @returns {Spec} */
export const folded = (spec) => ({ ...spec, folded: true });

/** @param {{id: string, name: string}[]} things @returns {API.Term[]} */
export const named = (things) => things.map(({ id, name }) => ({ id, name }));

/** @param {Spec} spec @param {Value} given @param {Context} context @returns {Control} */
function control(spec, given, context) {
  const value = given ?? spec.default;
  const cast = () => named(activeCharacters().filter((character) => character.sheet));
  switch (spec.type) {
    case "integer": case "number": return inputs.number(spec, value);
    case "integers": return inputs.integers(spec, value);
    case "words": return words(spec, listOf(value), context);
    case "time": return inputs.time(spec, value);
    case "flag": return context.patch && value === undefined ? inputs.optionalFlag(spec) : inputs.flag(spec, value);
    case "choice": return inputs.choice(spec, value);
    case "choices": return inputs.choices(spec, value);
    case "character": return inputs.choice({ options: cast, ...spec }, value);
    case "characters": return inputs.choices({ options: cast, ...spec }, value);
    case "combatants": return inputs.choices({ options: () => named(context.board?.().combatants ?? []), ...spec }, value);
    case "point": return point(spec, value, context);
    case "group": return group(spec, value, context);
    case "list": return list(spec, listOf(value).map(objectOf), context);
    case "named": return namedList(spec, objectOf(value), context);
    case "tally": return tally(spec, objectOf(value), context);
    case "held": return { node: h("div", { hidden: true }), read: () => value };
    default: return inputs.text(spec, value);
  }
}

/**
 * Lays fields out. One that is only for some kinds shows, and is read, while the field "kind" holds one of them.
 * Members of the value that no field shows are read back as they were.
 * @param {Spec[]} specs @param {API.Fields} [value] @param {Context} [context]
 */
export function fields(specs, value = {}, context = {}) {
  const node = div("fields");
  /** @type {Control[]} */
  let controls = [];
  const applies = (/** @type {Spec} */ spec) => !spec.for || spec.for.includes(String(controls[specs.findIndex(({ id }) => id === "kind")].read()));
  const followKind = () => specs.forEach((spec, i) => spec.for && (controls[i].node.hidden = !applies(spec)));
  node.addEventListener("input", followKind);
  const reset = () => {
    controls = specs.map((spec) => control(spec, value[spec.id], context));
    followKind();
    const nodes = (/** @type {boolean} */ more) => controls.filter((_, i) => Boolean(specs[i].folded) === more).map((c) => c.node);
    node.replaceChildren(...nodes(false));
    if (nodes(true).length) node.append(h("details", { class: "more" }, h("summary", {}, t("Ещё", "More")), div("fields", nodes(true))));
  };
  /** @returns {API.Fields} */
  const read = () => {
    const all = { ...value, ...Object.fromEntries(specs.map((spec, i) => [spec.id, applies(spec) ? controls[i].read() : undefined])) };
    return Object.fromEntries(Object.entries(all).filter(([, member]) => member !== undefined));
  };
  reset();
  return { node, read, reset };
}

/** @param {Spec} spec @param {Value} value @param {Context} context @returns {Control} */
function group(spec, value, context) {
  const patch = context.patch || spec.id === "patch" || spec.id === "orders";
  const inner = fields(spec.fields ?? [], objectOf(value), { ...context, patch });
  const attributes = { class: "group", "data-key": spec.id };
  const node = spec.required
    ? h("fieldset", attributes, h("legend", {}, nameOf(spec)), inner.node)
    : h("details", attributes, h("summary", {}, nameOf(spec)), inner.node);
  return { node, read: () => (spec.required || Object.keys(inner.read()).length ? inner.read() : undefined) };
}

/** @param {Spec} spec @param {Value} value @param {Context} context @returns {Control} */
function point(spec, value, { board, origin }) {
  const [x, y] = ["x", "y"].map((axis) => inputs.number(field("number", axis, axis, axis), objectOf(value)[axis]));
  const read = () => (x.read() === undefined && y.read() === undefined ? undefined : { x: x.read(), y: y.read() });
  const pick = board && button(t("На карте", "On the map"), () => pickPoint(board(), pointOf(read()), origin?.(), (picked) => {
    x.write?.(picked.x);
    y.write?.(picked.y);
    node.dispatchEvent(new Event("input", { bubbles: true }));
  }));
  const node = h("fieldset", { class: "field point", "data-key": spec.id }, h("legend", { class: "label" }, nameOf(spec)), div("axes", x.node, y.node, pick));
  return { node, read };
}

/**
 * @param {Spec} spec @param {API.Fields[]} values @param {Context} context
 * @param {(item: API.Fields, index: number) => string} [keyOf] How errors name an item.
 */
function list(spec, values, context, keyOf = (_, index) => String(index)) {
  const name = nameOf(spec);
  /** @type {{node: HTMLElement, read: () => API.Fields}[]} */
  let items = [];
  const rows = div("items");
  const changed = () => rows.dispatchEvent(new Event("input", { bubbles: true }));
  const long = (spec.fields ?? []).filter((inner) => !inner.for).length > 6;
  const specs = (spec.fields ?? []).map((inner) => ((long || inner.id === "id") && !inner.required && inner.folded === undefined ? folded(inner) : inner));
  const add = (/** @type {API.Fields} */ value) => {
    const { node, read } = fields(specs, value, { ...context, patch: false });
    const remove = button("×", () => {
      items = items.filter((other) => other !== item);
      item.node.remove();
      more.focus();
      changed();
    }, { class: "quiet remove", "aria-label": t(`Убрать: ${name}`, `Remove: ${name}`) });
    const item = { node: div("item", node, remove), read };
    items.push(item);
    rows.append(item.node);
    return item.node;
  };
  const more = button(t("+ Добавить", "+ Add"), () => {
    /** @type {HTMLElement | null} */ (add(spec.fresh?.(items.length) ?? {}).querySelector("input, select"))?.focus();
    changed();
  }, { class: "quiet", "aria-label": t(`Добавить: ${name}`, `Add: ${name}`) });
  values.forEach(add);
  const read = () => {
    const all = items.map((item) => item.read());
    items.forEach((item, i) => item.node.setAttribute("data-key", keyOf(all[i], i)));
    return all.length || spec.required ? all : undefined;
  };
  return { node: h("fieldset", { class: "group list", "data-key": spec.id }, h("legend", {}, name), spec.hint && h("small", {}, spec.hint), rows, more), read };
}

/** A list of names, each in a field of its own, since a name may hold a comma. @param {Spec} spec @param {API.Json[]} names @param {Context} context @returns {Control} */
function words(spec, names, context) {
  const { node, read } = list({ ...spec, fields: [field("text", "name", "Название", "Name")] }, names.map((name) => ({ name })), context);
  node.classList.add("words");
  const readNames = () => {
    const typed = read()?.flatMap(({ name }) => (name ? [name] : []));
    return typed?.length ? typed : undefined;
  };
  return { node, read: readNames };
}

/** An object under free names, drawn as a list whose items begin with the name. @param {Spec} spec @param {API.Fields} value @param {Context} context @returns {Control} */
function namedList(spec, value, context) {
  const title = field("text", "$name", "Название", "Name", { required: true });
  const values = Object.entries(value).map(([$name, item]) => ({ ...objectOf(item), $name }));
  const { node, read } = list({ ...spec, fields: [title, ...(spec.fields ?? [])] }, values, context, (item) => String(item.$name ?? ""));
  const readNamed = () => {
    const items = read();
    const twice = items?.find(({ $name }, i) => items.findIndex((other) => other.$name === $name) < i);
    if (twice) throw refusal("", t(`${nameOf(spec)}: название «${twice.$name ?? ""}» повторяется`, `${nameOf(spec)}: “${twice.$name ?? ""}” is listed twice`));
    return items && Object.fromEntries(items.map(({ $name, ...item }) => [String($name ?? ""), item]));
  };
  return { node, read: readNamed };
}

/** @param {Spec} spec @param {API.Fields} value @param {Context} context @returns {Control} */
function tally(spec, value, context) {
  const items = Object.fromEntries(Object.entries(value).map(([name, amount]) => [name, { amount }]));
  const { node, read } = namedList({ ...spec, fields: [field("integer", "amount", "Сколько", "How many", { required: true })] }, items, context);
  const readAmounts = () => {
    const entries = Object.entries(objectOf(read())).map(([name, item]) => [name, objectOf(item).amount ?? ""]);
    return entries.length ? Object.fromEntries(entries) : undefined;
  };
  return { node, read: readAmounts };
}
