/** The GM's ruling, in a fight or on one character between fights. */
import { t } from "../core/language.js";
import { game } from "../core/store.js";
import { div, notify } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { roll } from "./roll.js";

/** @param {API.Field} spec */
const picksCombatants = (spec) => spec.type === "combatants";

/** @param {string} path Of an encounter or a character. @param {() => API.Encounter} [board] The fight, if in one. */
export function rulingForm(path, board) {
  const kinds = game.forms.changes.filter((kind) => board || kind.fields?.some(picksCombatants));
  const choice = fields([field("choice", "kind", "Что происходит", "What happens", { required: true, choices: kinds })]);
  const reason = fields([field("text", "reason", "Причина, для журнала", "Reason, for the log", { required: true })]);
  const slot = div("stack");
  slot.dataset.key = "changes.0";

  let change = fields([]);
  const showKind = () => {
    const specs = kinds.find(({ id }) => id === choice.read().kind)?.fields ?? [];
    // Covers are replaced as a whole, so the form starts from those that there are.
    const start = specs.some(({ id }) => id === "covers") ? { covers: board?.().covers } : {};
    change = fields(specs.filter((spec) => board || !picksCombatants(spec)), start, { board });
    slot.replaceChildren(change.node);
  };
  choice.node.addEventListener("change", showKind);
  showKind();

  return form([choice.node, slot, reason.node], t("Применить", "Apply"), async () => {
    await roll(`${path}/rulings`, { ...reason.read(), changes: [{ ...choice.read(), ...change.read() }] });
    reason.reset();
    showKind();
    notify(t("Решение записано в журнал", "The ruling is in the log"));
  });
}
