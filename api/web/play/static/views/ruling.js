/** The GM's ruling, in a fight or on one character between fights. */
import { refusal } from "../core/api.js";
import { listOf } from "../core/json.js";
import { t } from "../core/language.js";
import { characters, game, revise } from "../core/store.js";
import { div, hint, notify } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { live, when } from "../ui/live.js";
import { needingGear } from "./armoury.js";
import { gearChange, gearSpecs } from "./gear-changes.js";
import { roll } from "./roll.js";
import { sideField, sidesOf } from "./setup.js";

/** @typedef {API.Encounter | API.Character} Subject */

/** @param {API.Field} spec */
const picksCombatants = (spec) => spec.type === "combatants";

/** The kinds that are about combatants, and yet mean nothing between fights. */
const IN_FIGHTS = ["place", "side", "group", "effect"];

/** Whether a field says whom a change is about, in place of its combatants. @param {import("../ui/inputs.js").Spec} spec */
const picksMany = ({ id, required }) => (id === "side" || id === "area") && !required;

/** @param {Subject | undefined} subject @param {API.Json | undefined} combatant */
const sheetIn = (subject, combatant) => (subject && "combatants" in subject ? subject.combatants.find(({ id }) => id === combatant) : subject)?.sheet;

/** @param {string} path Of an encounter or a character. @param {() => API.Encounter} [board] The fight, if in one. */
export function rulingForm(path, board) {
  const kinds = game.forms.changes.filter((kind) => board || (kind.fields?.some(picksCombatants) && !IN_FIGHTS.includes(kind.id)));
  const pickers = (/** @type {API.Json | undefined} */ id) => (board && kinds.find((kind) => kind.id === id)?.fields?.filter(picksCombatants)) ?? [];
  const now = board ?? (() => characters.find(({ id }) => path.endsWith(id)));

  const choice = editable(`${path}/rulings/kind`, () => [field("choice", "kind", "Что происходит", "What happens", { required: true, choices: kinds })], undefined, { quiet: true });
  const who = editable(`${path}/rulings/who`, () => kinds.flatMap(({ id }) => pickers(id)).slice(0, 1), undefined, { board, quiet: true });
  const reason = editable(`${path}/rulings/reason`, () => [field("text", "reason", "Причина, для журнала", "Reason, for the log", { required: true })], undefined, { quiet: true });
  const kind = () => choice.read().kind;
  const named = () => (pickers(kind()).length ? who.read() : {});
  const combatants = () => listOf(named().combatants);
  /** One sheet is edited as it stands. Several get the same changes, and keep what they have in their lists. */
  const oneSheet = () => kind() === "sheet" && (!board || combatants().length === 1);

  /** What the change replaces as a whole, and so must start from. @param {Subject | undefined} subject @returns {API.Fields} */
  const present = (subject) => (oneSheet() ? { patch: sheetIn(subject, combatants()[0]) } : { covers: subject && "covers" in subject ? subject.covers : undefined });
  const sheets = () => (board && !combatants().length ? board().combatants.map(({ sheet }) => sheet) : (board ? combatants() : [undefined]).map((id) => sheetIn(now(), id)));
  const others = () => (board ? board().combatants.filter(({ id }) => !combatants().includes(id)) : characters.filter((c) => c !== now() && c.status === "alive" && !c.encounter));
  const specs = () => gearSpecs(kind(), ownSpecs(), sheets, others);
  const ownSpecs = () => (kinds.find(({ id }) => id === kind())?.fields ?? []).flatMap((spec) => {
    if (picksCombatants(spec) || (picksMany(spec) && (!board || kind() === "sheet"))) return [];
    if (spec.id !== "side" || !board) return spec;
    return { ...spec, ...(spec.required ? sideField(board) : { type: /** @type {const} */ ("choice"), options: () => sidesOf(board()).map((id) => ({ id, name: id })) }) };
  });
  const variety = () => [kind(), oneSheet() && combatants()].flat().join("/");

  /** @type {ReturnType<typeof editable>} */
  let change;
  const slot = div("stack", when(() => pickers(kind()).length, () => who.node),
    when(() => kind() === "sheet" && combatants().length > 1, () => hint(t("Заполните только то, что меняется у всех. Списки пополнятся, а не заменятся.", "Fill in only what changes for them all. Their lists are added to, not replaced."))),
    live(div("live"), () => [[variety(), () => (change = editable(`${path}/rulings/${variety()}`, specs, () => present(now()), { board })).node]]));
  slot.dataset.key = "changes.0";

  /** @param {Subject} latest @returns {API.Fields[]} */
  const changes = (latest) => {
    change.catchUp(present(latest), "body.changes.0");
    const isAimed = combatants().length > 0 || specs().some((spec) => picksMany(spec) && change.read()[spec.id]);
    if (pickers(kind()).length && !isAimed) throw refusal("body.changes.0.combatants", t("Отметьте, кого это касается", "Tick whom it is about"));
    if (kind() !== "sheet") return [gearChange({ kind: kind(), ...named(), ...change.read() })];
    const edits = (board ? combatants() : [undefined]).map((id) => ({ kind: "sheet", combatants: id && [id], patch: change.patchFor({ patch: sheetIn(latest, id) }).patch }));
    if (!edits.some(({ patch }) => patch)) throw refusal("", t("В листе ничего не изменено.", "Nothing on the sheet is changed."));
    return edits.filter(({ patch }) => patch);
  };

  return form([choice.node, needingGear(slot), reason.node], t("Применить", "Apply"), () => revise(path, async (/** @type {Subject} */ latest, tag) => {
    await roll(`${path}/rulings`, { ...reason.read(), changes: changes(latest) }, "POST", { tag, draft: change.draft });
    for (const part of [change, who, reason]) part.reset();
    notify(t("Решение записано в журнал", "The ruling is in the log"));
  }));
}
