/** Bringing more combatants into a fight. */
import { listOf, objectOf } from "../core/json.js";
import { t } from "../core/language.js";
import { activeCharacters, characters } from "../core/store.js";
import { h, notify } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { form } from "../ui/form.js";
import { shown } from "../ui/live.js";
import { stockEnemyButton, tellOfTheUnable } from "./bestiary.js";
import { roll } from "./roll.js";
import { combatantsField, sideField, sidesOf } from "./setup.js";

/** @param {string | undefined} character */
const isPlayers = (character) => Boolean(characters.find(({ id }) => id === character)?.owner);

/** The side of a character's copies, or else one of his own kind: the players' or the GM's. @param {API.Encounter} encounter @param {string | undefined} character */
function sideFor(encounter, character) {
  const hasPlayers = (/** @type {string} */ side) => encounter.combatants.some((figure) => figure.side === side && isPlayers(figure.character));
  return encounter.combatants.find((figure) => figure.character === character)?.side ?? sidesOf(encounter).find((side) => hasPlayers(side) === isPlayers(character));
}

/** One who is fighting already, here or elsewhere, can come only as a copy. @param {API.Encounter} encounter @param {API.Character | undefined} character @returns {API.Fields} */
function entryFor(encounter, character) {
  const fighting = character?.encounter || encounter.combatants.some((figure) => figure.character === character?.id);
  return { character: character?.id, side: sideFor(encounter, character?.id), copies: fighting ? 1 : undefined };
}

/** More of an enemy who is there already, or else the first of the GM's characters. @param {API.Encounter} encounter */
function usualEntry(encounter) {
  const own = activeCharacters().filter(({ owner }) => !owner);
  return entryFor(encounter, own.find(({ id }) => encounter.combatants.some((figure) => figure.character === id)) ?? own.at(0));
}

/** @param {() => API.Encounter} now */
export function joinForm(now) {
  const path = `/encounters/${now().id}/combatants`;
  const list = { ...combatantsField(sideField(now)), name: "Подкрепление", name_en: "Reinforcements", fresh: () => usualEntry(now()) };
  const input = editable(path, () => [list], () => ({ combatants: [usualEntry(now())] }), { board: now });
  // The side and the copies follow the character.
  input.node.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.name === "character")) return;
    const entry = entryFor(now(), characters.find(({ id }) => id === target.value));
    for (const name of ["side", "copies"]) {
      const control = target.closest(".item")?.querySelector(`[name=${name}]`);
      if (control instanceof HTMLInputElement) control.value = String(entry[name] ?? "");
    }
  }, { capture: true });
  const strangers = () => {
    const known = sidesOf(now()).map((side) => side.toLowerCase());
    return listOf(input.read().combatants).flatMap((entry) => objectOf(entry).side ?? []).filter((side) => !known.includes(String(side).toLowerCase()));
  };
  const warning = shown(strangers, ([side]) => side !== undefined && h("p", { class: "warning" },
    t(`Стороны «${side}» в этом бою нет: она будет воевать со всеми.`, `This fight has no side “${side}”: it will be at war with all the others.`)));
  return form([input.node, warning], t("Ввести в бой", "Bring them in"), async () => {
    /** @type {{encounter: API.Encounter}} */
    const { encounter } = await roll(path, input.read(), "POST", { draft: input.draft });
    input.reset();
    notify(t("Подкрепление в бою", "They have joined the fight"));
    tellOfTheUnable(encounter);
  }, stockEnemyButton((enemy) => input.write({ combatants: [{ ...entryFor(now(), enemy), copies: 1 }] })));
}
