/** What the fallen carried, offered to those who still stand as a fight ends. */
import { objectOf, same } from "../core/json.js";
import { nameIn, t } from "../core/language.js";
import { characters, draftOf } from "../core/store.js";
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
    ...carried(sheet, "weapons").map((weapon) => ({ key: `weapon ${weapon.id}`, label: weapon.name, gift: { weapon: weapon.id } })),
    ...carried(sheet, "items").map((item) => ({ key: `item ${item.id}`, label: `${item.name} ×${item.count}`, gift: { item: item.id, count: item.count } })),
  ],
})).filter(({ things }) => things.length);

/** The choices are a draft, which every form that ends this fight shares. @param {() => API.Encounter} now */
export function lootOffer(now) {
  /** Recipients, by the fallen one and his thing. @type {import("../core/drafts.js").Kept<API.Fields>} */
  const draft = draftOf(`/encounters/${now().id}/loot`);
  const takers = () => named(now().combatants.filter((c) => isPlayers(c) && !c.conditions.includes("dead")));
  const offered = () => (takers().length ? fallen(now()) : []);
  const chosen = () => offered().flatMap(({ id, things }) => things.flatMap(({ key, label, gift }) => {
    const taker = takers().find((one) => one.id === objectOf(draft.read()?.[id])[key]);
    return taker ? { label, change: { kind: "give", combatants: [id], recipient: taker.id, ...gift } } : [];
  }));

  let [onShow, rewrites] = [draft.read(), 0];
  const state = () => {
    if (!same(onShow, draft.read())) [onShow, rewrites] = [draft.read(), rewrites + 1];
    return { all: offered(), rewrites };
  };
  const node = shown(state, ({ all }) => {
    const input = fields(all.map(({ id, name, things }) => ({
      type: "group", id, name, required: all.length <= FEW || Boolean(onShow?.[id]),
      fields: things.map(({ key, label }) => ({ type: "choice", id: key, name: label, options: takers, example: t("оставить", "leave it") })),
    })), onShow);
    input.node.addEventListener("input", () => draft.write((onShow = input.read())));
    return all.length > 0 && div("stack loot", h("h3", {}, t("Трофеи", "Loot")), hint(t("Кому достанется то, что было у павших.", "Who gets what the fallen carried.")), input.node);
  });

  /** For the question before the end, after which the offer is gone. */
  const summary = () => {
    const gifts = chosen().map(({ label, change }) => `${label} → ${nameIn(takers(), change.recipient)}`).join("; ");
    return offered().length > 0 && h("p", {}, gifts ? t(`Трофеи: ${gifts}.`, `Loot: ${gifts}.`) : t("Трофеев никто не берёт.", "Nobody takes any loot."));
  };
  /** Hands over what is chosen, which then leaves the offer. */
  const take = async () => {
    const changes = chosen().map(({ change }) => change);
    while (changes.length) await roll(`/encounters/${now().id}/rulings`, { reason: t("Трофеи", "Loot"), changes: changes.splice(0, RULING) });
  };
  return { node, summary, take, draft: draft.key };
}
