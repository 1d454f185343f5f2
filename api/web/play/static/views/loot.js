/** What the fallen carried, offered to those who still stand as a fight ends. */
import { objectOf } from "../core/json.js";
import { t } from "../core/language.js";
import { characters } from "../core/store.js";
import { div, h, hint } from "../ui/dom.js";
import { fields, named } from "../ui/fields.js";
import { shown } from "../ui/live.js";
import { carried } from "./gear-changes.js";
import { roll } from "./roll.js";

/** With more of the fallen than this, each is folded away. */
const FEW = 3;
/** The most changes that one ruling takes. */
const RULING = 50;

/** @param {API.Figure} figure */
const isPlayers = (figure) => Boolean(characters.find(({ id }) => id === figure.character)?.owner);

/** The dead, and the GM's who are down, with what each carried. @param {API.Encounter} encounter */
const fallen = ({ combatants }) => combatants.filter((c) => c.conditions.includes("dead") || (c.down && !isPlayers(c) && !c.conditions.includes("carried_out"))).map(({ id, name, sheet }) => ({
  id, name,
  things: [
    ...carried(sheet, "weapons").map((weapon) => ({ label: weapon.name, gift: { weapon: weapon.id } })),
    ...carried(sheet, "items").map((item) => ({ label: `${item.name} ×${item.count}`, gift: { item: item.id, count: item.count } })),
  ],
})).filter(({ things }) => things.length);

/** @param {() => API.Encounter} now */
export function lootOffer(now) {
  const takers = () => named(now().combatants.filter((c) => isPlayers(c) && !c.conditions.includes("dead")));
  /** @type {() => API.Fields[]} */
  let chosen = () => [];
  const node = shown(() => (takers().length ? fallen(now()) : []), (all) => {
    const input = fields(all.map(({ id, name, things }) => ({
      type: "group", id, name, required: all.length <= FEW,
      fields: things.map(({ label }, i) => ({ type: "choice", id: String(i), name: label, options: takers, example: t("оставить", "leave it") })),
    })));
    chosen = () => all.flatMap(({ id, things }) => Object.entries(objectOf(input.read()[id]))
      .map(([i, recipient]) => ({ kind: "give", combatants: [id], recipient, ...things[Number(i)].gift })));
    return all.length > 0 && div("stack loot", h("h3", {}, t("Трофеи", "Loot")), hint(t("Кому достанется то, что было у павших.", "Who gets what the fallen carried.")), input.node);
  });
  /** Hands over what is chosen, which then leaves the offer. */
  const take = async () => {
    const gifts = chosen();
    while (gifts.length) await roll(`/encounters/${now().id}/rulings`, { reason: t("Трофеи", "Loot"), changes: gifts.splice(0, RULING) });
  };
  return { node, take };
}
