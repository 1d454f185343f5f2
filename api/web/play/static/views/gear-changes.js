/** Fits the game's forms for rulings on gear to what the armoury and the sheets hold. */
import { listOf, objectOf } from "../core/json.js";
import { t } from "../core/language.js";
import { named } from "../ui/fields.js";
import { gear, gearField } from "./armoury.js";

/** @typedef {import("../ui/inputs.js").Spec} Spec */
/** @typedef {{id: string, name: string, count?: number, magazine?: number}} Thing */

/** A sheet's weapons, or those of its items that have not run out. @param {API.Fields | undefined} sheet @param {"weapons" | "items"} list @returns {Thing[]} */
export const carried = (sheet, list) => listOf(sheet?.[list]).map((thing) => /** @type {Thing} */ (objectOf(thing))).filter(({ count }) => count !== 0);

/** A group in which nothing is filled in beforehand, so that it may stay empty, or only override. @param {Spec} spec @returns {Spec} */
const blank = (spec) => ({ ...spec, fields: spec.fields?.map((inner) => ({ ...inner, required: false, default: undefined })) });

/**
 * @param {API.Json | undefined} kind @param {Spec[]} specs The kind's own.
 * @param {() => (API.Fields | undefined)[]} sheets Of those whom the ruling is about.
 * @param {() => {id: string, name: string, sheet?: API.Fields}[]} others Who could be handed something.
 * @returns {Spec[]}
 */
export function gearSpecs(kind, specs, sheets, others) {
  /** Each thing once, by its name, which fits whoever holds it. @param {(API.Fields | undefined)[]} all @param {"weapons" | "items"} list */
  const things = (all, list, counted = false) =>
    [...new Set(all.flatMap((sheet) => carried(sheet, list)).filter(({ magazine }) => magazine || !counted).map(({ name }) => name))].map((name) => ({ id: name, name }));
  /** @param {Record<string, () => API.Term[]>} options @returns {Spec[]} */
  const choosing = (options) => specs.map((spec) => (options[spec.id] ? { ...spec, type: "choice", options: options[spec.id] } : spec));
  const [weapons, guns] = [() => things(sheets(), "weapons"), () => things(sheets(), "weapons", true)];
  switch (kind) {
    case "weapon": return [gearField("Выдать из арсенала", "Add from the armoury", "weapon"), ...choosing({ remove: weapons }).map(blank)];
    case "ammunition": return choosing({ weapon: guns });
    case "give": return choosing({
      recipient: () => named(others()), weapon: weapons, item: () => things(sheets(), "items"), ammunition: guns,
      into: () => things(others().map(({ sheet }) => sheet), "weapons", true),
    });
    case "item": return specs.map((spec) => (spec.id !== "item" ? spec : {
      ...spec,
      suggestions: () => [...new Set([...things(sheets(), "items"), ...gear].map(({ name }) => name))],
      hint: t("Что есть в арсенале, выдаётся оттуда, в том числе оружие. Другое оружие выдайте как «Оружие», иначе им нельзя будет драться.",
        "What the armoury holds comes from there, weapons too. Give any other weapon as a Weapon, or it cannot be fought with."),
    }));
    default: return specs;
  }
}

/** @param {string} name */
const folded = (name) => name.toLowerCase().replaceAll("ё", "е");

/** A change as the API takes it, from what {@link gearSpecs} collected. @param {API.Fields} change @returns {API.Fields} */
export function gearChange(change) {
  if (change.kind === "weapon" && change.from) return { ...change, from: undefined, add: { from: change.from, ...objectOf(change.add) } };
  const held = change.kind === "item" && Number(change.count ?? 1) > 0 && gear.find(({ name }) => folded(name) === folded(String(change.item)));
  return held ? { ...change, item: undefined, from: held.name } : change;
}
