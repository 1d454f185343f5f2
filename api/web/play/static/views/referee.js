/** What the GM can do to a fight. */
import { listOf } from "../core/json.js";
import { t } from "../core/language.js";
import { send } from "../core/store.js";
import { card, div, fold, h, hint } from "../ui/dom.js";
import { editor } from "../ui/edit.js";
import { field, fields, named } from "../ui/fields.js";
import { confirmed, drasticAction, form } from "../ui/form.js";
import { shown, when } from "../ui/live.js";
import { lootOffer } from "./loot.js";
import { joinForm } from "./reinforcements.js";
import { ownDiceSwitch, roll } from "./roll.js";
import { rulingForm } from "./ruling.js";
import { paceFields, withHours } from "./setup.js";
import { simulationForm } from "./simulation.js";
import { narrationForm } from "./story.js";
import { undoForm } from "./undo.js";

/** @typedef {() => API.Encounter} Now */

/** @param {Now} now */
const pathOf = (now) => `/encounters/${now().id}`;

/** @param {Now} now */
export const refereeTools = (now) => card(t("Мастеру", "For the GM"), div("folds",
  fold(t("Решение мастера", "Ruling"), () => rulingForm(pathOf(now), now)),
  fold(t("Описание", "Narration"), () => narrationForm(pathOf(now))),
  fold(t("Откат", "Undo"), () => undoForm(now)),
  fold(t("Симуляция", "Simulation"), () => simulationForm(now)),
  fold(t("Темп и сроки", "Pace and deadlines"), () => paceForm(now)),
  fold(t("Состав", "Who fights"), () => [joinForm(now), removeForm(now)]),
  fold(t("Конец боя", "End of the fight"), () => endForm(now))), ownDiceSwitch());

/** What is left to do once the fight has ended. @param {Now} now */
export function aftermath(now) {
  return when(() => !now().revealed, () => card(t("Мастеру", "For the GM"),
    hint(t("Если в бою кто-то скрывался, игроки пока не видят ни его самого, ни его бросков.", "If anyone was hidden in this fight, the players still see neither him nor his dice.")),
    div("row", drasticAction(t("Раскрыть тайны боя", "Reveal the fight's secrets"),
      t("Показать всем скрытых бойцов и их броски?", "Show everyone the hidden combatants and their dice?"), () => send(`${pathOf(now)}/reveal`, {})))));
}

/** @param {Now} now */
const paceForm = (now) => editor({
  path: pathOf(now), now,
  part: ({ pace, deadline, on_deadline, absent_after, paused }) => ({ pace, deadline, on_deadline, absent_after, paused }),
  specs: () => [...paceFields, field("time", "due_at", "Перенести текущий срок на", "Move the present deadline to"), field("flag", "paused", "Остановить сроки", "Stop the clocks")],
  save: (patch, terms) => send(pathOf(now), withHours(patch), "PATCH", terms),
});

/** @param {Now} now */
function removeForm(now) {
  const input = fields([field("choice", "combatant", "Кого вывести из боя", "Whom to remove", { options: () => named(now().combatants) })]);
  return form(input.node, t("Вывести из боя", "Remove from the fight"), async () => {
    const { combatant } = input.read();
    if (combatant) await roll(`${pathOf(now)}/combatants/${encodeURIComponent(String(combatant))}`, {}, "DELETE");
  });
}

/** @param {Now} now @param {import("../ui/dom.js").Child} [extra] */
export function endForm(now, extra) {
  const unconscious = () => named(now().combatants.filter(({ conditions }) => conditions.includes("unconscious")));
  const input = fields([field("choices", "left_behind", "Кого не вынесли с поля боя (они погибнут)", "Who is left behind, to die", { options: unconscious })]);
  const label = t("Завершить бой", "End the fight");
  const loot = lootOffer(now);
  const end = () => {
    const left_behind = listOf(input.read().left_behind);
    const doomed = unconscious().filter(({ id }) => left_behind.includes(id)).map(({ name }) => name).join(", ");
    const finish = () => loot.take().then(() => roll(`${pathOf(now)}/end`, { left_behind }, "POST", { draft: loot.draft }));
    return confirmed(label, t(`Завершить бой «${now().name}»?`, `End the fight “${now().name}”?`), finish, [
      h("p", {}, t("Раны и потери перейдут в листы. Откатить это нельзя.", "Wounds and losses go to the sheets. This cannot be undone.")),
      loot.summary(),
      doomed && h("p", { class: "warning" }, t(`Погибнут: ${doomed}`, `These will die: ${doomed}`)),
    ]);
  };
  return form([shown(() => unconscious().length > 0, (any) => any && input.node), loot.node], label, end, extra);
}
