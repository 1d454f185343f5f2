/** Settling one action: which of its ready-made forms, and any adjustments. */
import { Problem } from "../core/api.js";
import { actionPoints, language, nameOf, percent, t } from "../core/language.js";
import { game } from "../core/store.js";
import { button, div, h, hint, span } from "../ui/dom.js";
import { fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { loaded } from "../ui/live.js";
import { adjusted, adjustments } from "./actions.js";

/**
 * @param {API.Option} option @param {API.Figure} actor @param {() => API.Encounter} now
 * @param {{add: (action: API.Action) => Promise<void>, cancel: () => void}} then
 */
export function choiceForm(option, actor, now, { add, cancel }) {
  const choices = [...option.choices].sort((a, b) => Number(Boolean(a.warning)) - Number(Boolean(b.warning)));
  const radios = choices.map((_, i) => h("input", { type: "radio", name: "choice", checked: i === 0 }));
  const atAlly = (/** @type {API.Choice} */ { action }) => now().combatants.some(({ id, side }) => id === action.target && side === actor.side);
  const list = h("fieldset", { class: "variants" }, h("legend", {}, nameOf(option)),
    hint(game.actions.find(({ id }) => id === option.action)?.effect[language]),
    div("scroll", choices.map((choice, i) => h("label", { class: "variant" }, radios[i],
      span("grow", choice.label || nameOf(option), choice.warning && h("small", { class: "warning" }, choice.warning.detail)),
      atAlly(choice) && span("tag wounded", t("союзник", "ally")),
      choice.ap !== option.ap && !choice.label.includes(actionPoints(choice.ap)) && span("cost", actionPoints(choice.ap)),
      choice.chance && h("strong", { class: "chance" }, percent(choice.chance.value))))));

  let changes = () => /** @type {API.Fields} */ ({});
  const extras = loaded(() => null, async () => {
    const input = fields(await adjustments(option, actor, now()), {}, { board: now, origin: () => actor.position });
    changes = input.read;
    return input.node;
  });
  const confirm = () => add(adjusted(choices[radios.findIndex((radio) => radio.checked)].action, changes())).catch((error) => {
    if (error instanceof Problem) for (const fault of error.faults) fault.location = fault.location.replace(/\.actions\[\d+]/, "");
    throw error;
  });
  return form([list, extras], t("Добавить", "Add"), confirm, button(t("Назад", "Back"), cancel));
}
