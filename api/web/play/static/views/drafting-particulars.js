/** The fields of the door or the circle that is selected on the drawing board. */
import { isTaken, replaced } from "../core/floorplan.js";
import { pointOf } from "../core/json.js";
import { t, term } from "../core/language.js";
import { button, div, h } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";

/** @typedef {import("../core/floorplan.js").Thing} Thing */

const MAX_NAME = 60;
/** A field for each member that a thing may have. */
const SPECS = [
  field("text", "id", "Название", "Name", { required: true }),
  field("choice", "state", "Дверь", "The door is", {
    required: true, choices: [term("shut", "закрыта", "shut"), term("open", "открыта", "open"), term("locked", "заперта", "locked")],
  }),
  field("number", "radius", "Радиус, м", "Radius, m"),
  field("integer", "armour", "Броня", "Armour"),
  field("integer", "rounds", "Раундов", "Rounds"),
  field("point", "at", "Центр", "Centre", { folded: true }),
];

/** @param {Thing} thing @returns {API.Fields} */
function valuesOf(thing) {
  if ("points" in thing) return { id: thing.id, state: thing.open ? "open" : thing.locked ? "locked" : "shut" };
  return "rounds" in thing ? { radius: thing.radius, rounds: thing.rounds, at: thing.at } : thing;
}

/** What is wrong with the fields as typed, if anything. @param {API.Fields} typed @param {API.Fields} wanted @param {(id: string) => boolean} taken */
function faultIn(typed, wanted, taken) {
  const id = String(typed.id ?? "");
  const outside = (/** @type {string} */ key, /** @type {number} */ least, whole = true) => {
    const value = typed[key];
    return key in wanted && !(typeof value === "number" && value >= least && value <= 1000 && (!whole || Number.isInteger(value)));
  };
  if ("id" in wanted && (!id || [...id].length > MAX_NAME)) return t(`В названии должно быть от 1 до ${MAX_NAME} знаков.`, `A name has from 1 to ${MAX_NAME} characters.`);
  if ("id" in wanted && taken(id)) return t(`Название «${id}» уже занято.`, `The name “${id}” is taken.`);
  if (outside("radius", 0, false)) return t("Радиус — число от 0 до 1000.", "The radius is a number from 0 to 1000.");
  if (outside("armour", 0)) return t("Броня — целое число от 0 до 1000.", "The armour is a whole number from 0 to 1000.");
  if (outside("rounds", 1)) return t("Раундов — целое число от 1 до 1000.", "The rounds are a whole number from 1 to 1000.");
  return "at" in wanted && !pointOf(typed.at) ? t("Центр — два числа, x и y.", "The centre is two numbers, x and y.") : "";
}

/** @param {import("./drafting.js").Drafting} drafting @param {Thing} selected */
export function particulars(drafting, selected) {
  const values = valuesOf(selected);
  const input = fields(SPECS.filter(({ id }) => id in values), values);
  const warning = h("p", { class: "warning", role: "alert", hidden: true });
  let thing = selected;
  input.node.addEventListener("input", () => {
    const { state, ...typed } = input.read();
    warning.textContent = faultIn(typed, values, (id) => isTaken(drafting.plan, id, thing));
    warning.hidden = !warning.textContent;
    if (!warning.hidden) return;
    const changed = { ...thing, ...typed, ...(state ? { open: state === "open", locked: state === "locked" } : {}) };
    drafting.amend(replaced(drafting.plan, thing, changed), changed, thing === selected);
    thing = changed;
  });
  const remove = button("×", () => drafting.draw(replaced(drafting.plan, thing)), { class: "quiet remove", "aria-label": t("Стереть выбранное", "Erase what is selected") });
  return [div("item", input.node, remove), warning];
}
