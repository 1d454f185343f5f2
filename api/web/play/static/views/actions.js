/** The fields that the API's actions share: how to ask for them, and how to put them into words. */
import { get } from "../core/api.js";
import { listOf, objectOf, pointOf, same } from "../core/json.js";
import { decimal, nameIn, nameOf, place, t, term } from "../core/language.js";
import { game } from "../core/store.js";
import { field, folded, named } from "../ui/fields.js";
import { subjectField, withSubject } from "./subject.js";

/** It stands for whoever or whatever is nearest when the action happens, unless a combatant has that id. */
const NEAREST = "nearest";
const NEAREST_ENEMY = term(NEAREST, "ближайший противник", "the nearest enemy");
const NEAREST_DOOR = term(NEAREST, "ближайшая", "the nearest");
const NEAREST_COVER = term(NEAREST, "ближайшее укрытие", "the nearest cover");

/** @param {API.Encounter} encounter @param {string} id */
export const nameOfFigure = (encounter, id) => nameIn(encounter.combatants, id);

/** @param {string} id */
const rowsOf = (id) => game.tables.find((table) => table.id === id)?.rows ?? [];

/** A cover is a grade from the game's table, or else one on the map. @param {string} id */
export const coverName = (id) => nameOf([...rowsOf("covers"), NEAREST_COVER].find((row) => row.id === id) ?? { name: t(`укрытие: ${id}`, `cover: ${id}`) });

/** @param {API.Action} action @param {API.Encounter} encounter @param {API.Figure} actor @returns {string} */
export function describe(action, encounter, actor) {
  const gear = [...(actor.sheet?.weapons ?? []), ...(actor.sheet?.items ?? [])];
  /** @param {string} key @param {API.Term[]} [terms] */
  const say = (key, terms = [], before = "") => [action[key] ?? []].flat().map((id) => before + nameIn(terms, String(id)));
  const people = [...encounter.combatants, NEAREST_ENEMY];
  const [to, area] = [pointOf(action.to), objectOf(action.area)];
  const centre = pointOf(area.at);
  const details = [
    ["target", "targets", "spread"].flatMap((key) => say(key, people)),
    say("toward", people, t("в сторону: ", "toward ")),
    say("away_from", people, t("прочь от: ", "away from ")),
    action.cover ? [coverName(String(action.cover))] : [],
    to ? [place(to)] : [],
    centre ? [place(centre), t(`радиус ${decimal(Number(area.radius))} м`, `radius ${decimal(Number(area.radius))} m`)] : [],
    say("weapon", gear), say("item", gear), say("draw", gear, t("достать: ", "draw ")), say("stow", gear, t("убрать: ", "stow ")),
    say("location", rowsOf("locations")),
    typeof action.open === "boolean" ? [action.open ? t("открыть", "open") : t("закрыть", "shut")] : [],
    say("place", [action.action === "door" ? NEAREST_DOOR : NEAREST_COVER]), say("ability"), say("text"),
  ].flat();
  const fallback = action.otherwise && describe(action.otherwise, encounter, actor);
  return nameIn(game.actions, action.action) + (details.length ? ` — ${details.join(", ")}` : "") + (fallback ? t(` (иначе: ${fallback})`, ` (otherwise: ${fallback})`) : "");
}

/** Whether an action is at or about one combatant in particular. @param {API.Action} action */
export const isPersonal = ({ target, toward, away_from, area }) => Boolean(area) || [target, toward, away_from].some((id) => id && id !== NEAREST);

/**
 * A choice's action. A fire zone is offered around where a combatant stands now,
 * and is sent as around him, so that it follows him until the plan is declared.
 * @param {API.Choice} choice @param {API.Encounter} encounter @returns {API.Action}
 */
export function actionOf({ action, label }, { combatants }) {
  const { area, ...rest } = action;
  const centre = area && combatants.find(({ name, position }) => same(position, objectOf(area).at) && label.includes(name));
  return centre ? { ...rest, target: centre.id } : action;
}

/** A plan or a turn in one line. @param {API.Plan} plan @param {API.Encounter} encounter @param {API.Figure} actor */
export const describePlan = ({ actions, micro = [] }, encounter, actor) =>
  [...actions.map((action) => describe(action, encounter, actor)), ...micro].join("; ") || t("ничего не делать", "do nothing");

/**
 * A field for each thing that an option lets the player adjust.
 * @param {API.Option} option @param {API.Figure} actor @param {API.Encounter} encounter
 */
export async function adjustments(option, actor, encounter) {
  const wanted = option.adjustable ?? [];
  /** @type {API.Outline | undefined} */
  const outline = wanted.includes("test") ? await get(`/characters/${actor.character}/outline`) : undefined;
  const terms = game.forms.test.filter(({ id }) => id === "difficulty" || id === "modifiers");
  const all = [
    field("prose", "text", "Что вы делаете", "What you do"),
    field("point", "to", "Или в точку", "Or to a point"),
    field("group", "area", "Или своя зона", "Or a zone of your own", {
      fields: [field("point", "at", "Центр", "Centre"), field("number", "radius", "Радиус, м", "Radius, m")],
    }),
    ...[
      field("choice", "target", "Цель", "Target", { choices: named(encounter.combatants) }),
      option.action === "use" ? field("combatants", "targets", "Несколько целей", "Several targets")
        : field("combatants", "targets", "Разные цели ударов", "A target for each blow"),
      field("combatants", "spread", "Кому лишние попадания", "Who gets the extra hits"),
      field("choice", "weapon", "Другое оружие", "Another weapon", {
        choices: [...(actor.sheet?.weapons ?? []), { id: "unarmed", name: "Без оружия", name_en: "Bare hands" }],
      }),
      field("choice", "location", "Часть тела", "Location", { choices: rowsOf("locations") }),
      field("text", "ability", "Другая способность", "Another ability"),
      field("choice", "characteristic", "Её характеристика", "Its characteristic", { choices: rowsOf("characteristics") }),
      field("choice", "item", "Потратить предмет", "Item to use up", { choices: actor.sheet?.items ?? [] }),
      field("group", "test", "Тест", "Test", { fields: [{ ...subjectField(outline?.tests ?? []), required: false }, ...terms] }),
    ].map(folded),
  ];
  return all.filter(({ id }) => wanted.includes(id));
}

/** A ready-made action with the player's adjustments. @param {API.Action} choice @param {API.Fields} changes @returns {API.Action} */
export function adjusted(choice, changes) {
  const action = { ...choice, ...changes };
  if (changes.to) for (const way of ["toward", "away_from", "cover", "place", "target"]) delete action[way];
  if (changes.area) for (const centre of ["target", "cover", "place"]) delete action[centre];
  if (changes.test) action.test = withSubject(objectOf(changes.test));
  if (changes.targets && action.action === "use") delete action.target;
  else if (changes.targets) {
    const [first, second = first] = listOf(changes.targets);
    return { ...action, target: undefined, targets: [first, second, ...listOf(changes.targets).slice(2)] };
  }
  return action;
}
