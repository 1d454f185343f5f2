/** Settling one action: which of its ready-made forms, and any adjustments. The choices and their odds follow the fight. */
import { Problem, refusal } from "../core/api.js";
import { objectOf, pointOf } from "../core/json.js";
import { actionPoints, language, nameIn, percent, t } from "../core/language.js";
import { game, revision } from "../core/store.js";
import { button, div, h, hint, span } from "../ui/dom.js";
import { fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { live, loaded, shown, watch } from "../ui/live.js";
import { actionOf, adjusted, adjustments, isPersonal } from "./actions.js";
import { forecastOf, travelOf } from "./forecast.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Choosing} Choosing */

/** A fire zone's area moves with whoever it is around, so that goes by its label. @param {API.Choice} choice */
const keyOf = ({ action, label }) => JSON.stringify({ ...action, area: action.area && label });

/** What works comes first, then what may come to, and last what is seldom meant. @param {API.Choice} choice */
const rank = ({ warning, caution }) => (caution ? 2 : warning ? 1 : 0);

/** Whether adjustments are whole, and could change the odds. @param {API.Fields} changes */
function bearOnOdds({ text: _, ...changes }) {
  const { to, area } = changes;
  return Object.keys(changes).length > 0 && (!to || Boolean(pointOf(to))) && (!area || Boolean(pointOf(objectOf(area).at) && objectOf(area).radius));
}

/** @param {Draft} draft @param {API.Option} first The action as it stood when it was pressed. @param {Choosing} choosing */
export function choiceForm(draft, first, choosing) {
  const option = () => draft.option ?? first;
  const choices = () => option().choices.toSorted((a, b) => rank(a) - rank(b));
  // The covers and the nearest enemy are few, and would be lost below a crowd.
  const listed = () => choices().toSorted((a, b) => Number(isPersonal(a.action)) - Number(isPersonal(b.action)));
  const usual = choices().find(({ caution }) => !caution);
  choosing.pick ??= usual && keyOf(usual);
  const chosen = () => {
    const picked = choices().find((choice) => keyOf(choice) === choosing.pick);
    return picked && adjusted(actionOf(picked, draft.now()), choosing.changes ?? {});
  };

  const list = h("fieldset", { class: "variants" }, h("legend", {}, nameIn(game.actions, first.action)),
    hint(game.actions.find(({ id }) => id === first.action)?.effect[language]),
    shown(() => option().reason, (reason) => reason && h("p", { class: "warning" }, reason.detail)),
    live(div("list"), () => listed().map((choice) => [[choice, option().choices.map(({ ap }) => ap)], () => variant(draft, option(), choice, choosing)])));
  // The list's odds are for its choices as they come, so an adjusted one shows its own instead.
  const isAdjusted = () => bearOnOdds(choosing.changes ?? {});
  watch(list, () => list.classList.toggle("adjusted", isAdjusted()));
  const odds = loaded(() => isAdjusted() && [revision(), { ...chosen(), text: undefined }], async () => {
    const action = isAdjusted() && chosen();
    const forecast = action && (await draft.forecast(action));
    return forecast && forecastOf(forecast);
  });

  const extras = loaded(() => null, async () => {
    const input = fields(await adjustments(first, draft.figure, draft.now()), choosing.changes, { board: draft.now, origin: () => draft.figure.position });
    input.node.addEventListener("input", () => {
      choosing.changes = input.read();
      draft.keep();
    });
    return input.node;
  });
  const node = form([list, extras, odds], t("Добавить", "Add"), () => add(draft, chosen()), button(t("Назад", "Back"), () => draft.become(draft.actions, draft.preview)));
  node.classList.add("ready");
  return node;
}

/** @param {Draft} draft @param {API.Option} option @param {API.Choice} choice @param {Choosing} choosing */
function variant(draft, option, choice, choosing) {
  const radio = h("input", { type: "radio", name: "choice", checked: keyOf(choice) === choosing.pick });
  radio.addEventListener("input", () => {
    choosing.pick = keyOf(choice);
    draft.keep();
  });
  return h("label", { class: "variant" }, radio,
    span("grow", choice.label || nameIn(game.actions, option.action),
      [choice.caution, choice.warning].map((note) => note && h("small", { class: "warning" }, note.detail)),
      choice.travel && travelOf(choice.travel)),
    option.choices.some(({ ap }) => ap !== choice.ap) && !choice.label.includes(actionPoints(choice.ap)) && span("cost", actionPoints(choice.ap)),
    choice.chance && h("strong", { class: "chance" }, percent(choice.chance.value)));
}

/** @param {Draft} draft @param {API.Action | undefined} action */
async function add(draft, action) {
  if (!action) throw refusal("", t("Выберите вариант из списка.", "Pick one from the list."));
  const actions = draft.with(action);
  try {
    draft.become(actions, await draft.foresee(actions));
  } catch (error) {
    if (error instanceof Problem) for (const fault of error.faults) fault.location = fault.location.replace(/\.actions\[\d+](\.otherwise)?/, "");
    throw error;
  }
}
