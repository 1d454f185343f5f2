/** Setting up an encounter. */
import { refusal } from "../core/api.js";
import { parseDuration } from "../core/duration.js";
import { listOf, objectOf } from "../core/json.js";
import { t, term } from "../core/language.js";
import { activeCharacters, campaignPath, game, send } from "../core/store.js";
import { div } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field, folded, named } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { shown } from "../ui/live.js";
import { downWarning, stockEnemyButton, tellOfTheUnable } from "./bestiary.js";
import { boardOf, drawnFields, fieldSetup, SPACING, withPositions } from "./field-setup.js";

const HEROES = t("Отряд", "Party");
const ENEMIES = t("Противники", "Enemies");
/** Metres between the sides, as they are first drawn up. */
const RANGE = 10;

export const paceFields = [
  field("choice", "pace", "Пауза для рассказа", "Pause to narrate", {
    default: "round",
    choices: [term("round", "Между раундами", "Between rounds"), term("turn", "Перед каждым ходом", "Before each turn"), term("continuous", "Никогда", "Never")],
  }),
  field("text", "deadline", "Срок ответа, часов", "Hours to answer", { example: t("без срока", "no limit") }),
  field("choice", "on_deadline", "Когда срок выйдет", "At the deadline", {
    default: "default", choices: [term("default", "Играть дальше", "Play on"), term("remind", "Только напомнить", "Only remind")],
  }),
  field("integer", "absent_after", "Автопилот после стольких пропусков подряд", "Autopilot after this many missed deadlines in a row", {
    example: t("никогда", "never"), hint: t("Кто пропал, того бой перестаёт ждать, пока он сам не вернётся.", "The fight stops waiting for whoever has vanished, until he comes back."),
  }),
];

/** Puts the deadline as the API takes it. A bare number is hours. @param {API.Fields} terms @returns {API.Fields} */
export function withHours(terms) {
  if (!terms.deadline) return terms;
  const ms = parseDuration(String(terms.deadline));
  if (Number.isNaN(ms)) throw refusal("body.deadline", t("Напишите, например, «48», «36 часов» или «2 дня»", "Write, for instance, “48”, “36 hours” or “2 days”"));
  return { ...terms, deadline: `${ms}ms` };
}

/** @param {import("../ui/map.js").Board} board */
export const sidesOf = (board) => [...new Set(board.combatants.map(({ side }) => side))];

/** @param {() => import("../ui/map.js").Board} board */
export const sideField = (board) => field("text", "side", "Сторона", "Side", { required: true, suggestions: () => sidesOf(board()) });

/** @param {import("../ui/inputs.js").Spec} side */
export const combatantsField = (side) => field("list", "combatants", "Бойцы", "Combatants", {
  required: true,
  fields: [
    field("character", "character", "Персонаж", "Character", { required: true, options: () => named(activeCharacters()) }),
    side,
    field("integer", "copies", "Копий", "Copies", { folded: false, example: t("без копий", "none") }),
    ...game.forms.entry.map((spec) => (spec.type === "point" ? { ...spec, folded: false } : folded(spec))),
  ],
});

/** @param {string} character @param {boolean} hero @param {number} place @returns {API.Fields} */
const entry = (character, hero, place) => ({
  character, side: hero ? HEROES : ENEMIES, position: game.map ? { x: hero ? 0 : RANGE, y: place * SPACING } : undefined,
});

/** The players' characters who are free to fight. */
const party = () => activeCharacters().filter((c) => c.owner && !c.encounter).map(({ id }, i) => entry(id, true, i));

/** The party in one line, and some enemies in another. @param {string[]} enemies */
export const drawnUp = (enemies) => [...party(), ...enemies.map((id, i) => entry(id, false, i))];

/** @param {(id: string) => void} created */
export function setupForm(created) {
  const board = () => boardOf(input.read());
  /** The next of the GM's characters who is not yet listed. */
  const nextEnemy = () => {
    const listed = listOf(input.read().combatants).map((c) => objectOf(c).character);
    const own = activeCharacters().filter((c) => !c.owner);
    const enemy = own.find(({ id }) => !listed.includes(id)) ?? own.at(0);
    return entry(enemy?.id ?? "", false, board().combatants.filter(({ side }) => side === ENEMIES).length);
  };
  /** @type {ReturnType<typeof editable>} */
  const input = editable("new encounter", () => [
    field("text", "name", "Название боя", "Name of the fight", { required: true }), ...paceFields,
    { ...combatantsField(field("text", "side", "Сторона", "Side", { required: true, suggestions: () => [HEROES, ENEMIES] })), fresh: nextEnemy }, ...game.forms.setup, ...drawnFields,
  ], () => ({ combatants: party() }), { board });

  const stock = stockEnemyButton(({ id }) => input.write({ ...input.read(), combatants: [...listOf(input.read().combatants), { ...nextEnemy(), character: id, copies: 1 }] }));
  const recruits = () => activeCharacters().filter(({ id }) => listOf(input.read().combatants).some((c) => objectOf(c).character === id));

  return form([div("setup", input.node, game.map && fieldSetup(input)), shown(recruits, downWarning)], t("Начать бой", "Start the fight"), async () => {
    /** @type {API.Encounter} */
    const encounter = await send(`${campaignPath()}/encounters`, withHours(withPositions(input.read())), "POST", { draft: input.draft });
    input.reset();
    created(encounter.id);
    tellOfTheUnable(encounter);
  }, stock);
}
