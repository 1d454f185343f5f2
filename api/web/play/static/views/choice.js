/** Settling one action: which of its ready-made forms, and any adjustments. The choices and their odds follow the fight. */
import { Problem, refusal } from "../core/api.js";
import { objectOf, pointOf, same } from "../core/json.js";
import { actionPoints, language, nameIn, percent, t } from "../core/language.js";
import { game, revision } from "../core/store.js";
import { button, div, h, hint, span } from "../ui/dom.js";
import { fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { live, loaded, redraw, shown, watch } from "../ui/live.js";
import { actionOf, adjusted, adjustments, describe, isPersonal } from "./actions.js";
import { forecastOf, travelOf } from "./forecast.js";
import { foresight, hasOutlook } from "./foresight.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Choosing} Choosing */

/** Of a zone that is put down by a tap, in metres. */
const USUAL_RADIUS = 2;

/** A fire zone's area moves with whoever it is around, so that goes by its label. @param {API.Choice} choice */
const keyOf = ({ action, label }) => JSON.stringify({ ...action, area: action.area && label });

/** What works comes first, then what may come to, and last what is seldom meant. @param {API.Choice} choice */
const rank = ({ warning, caution }) => (caution ? 2 : warning ? 1 : 0);

/** The point that the player has set in place of a choice's own, if he has. @param {Choosing} choosing */
const ownAim = ({ changes }) => pointOf(changes?.to) ?? pointOf(objectOf(changes?.area).at);

/** Whether adjustments are whole, and could change the odds. @param {API.Fields} changes */
function bearOnOdds({ text: _, ...changes }) {
  const { to, area } = changes;
  return Object.keys(changes).length > 0 && (!to || Boolean(pointOf(to))) && (!area || Boolean(pointOf(objectOf(area).at) && objectOf(area).radius));
}

/** @param {Draft} draft @param {API.Option} first The action as it stood when it was pressed. @param {Choosing} choosing */
export function choiceForm(draft, first, choosing) {
  const option = () => draft.option ?? first;
  const choices = () => option().choices.toSorted((a, b) => rank(a) - rank(b));
  // The covers and the nearest enemy are few, and would be lost below a crowd. What is seldom meant stays last.
  const shelf = (/** @type {API.Choice} */ { action, caution }) => (caution ? 2 : Number(isPersonal(action)));
  const listed = () => choices().toSorted((a, b) => shelf(a) - shelf(b));
  const usual = choices().find(({ caution }) => !caution);
  choosing.pick ??= usual && keyOf(usual);
  const picked = () => choices().find((choice) => keyOf(choice) === choosing.pick);
  const chosen = () => {
    const choice = picked();
    return choice && adjusted(actionOf(choice, draft.now()), choosing.changes ?? {});
  };
  /** Counts the changes to the adjustments that were not typed into their fields. */
  let rewrites = 0;
  /** A point or a zone of the player's own takes a choice's place, and gives way to the next that he picks. @param {API.Fields} own */
  const aim = (own) => {
    const { to, area, ...rest } = choosing.changes ?? {};
    if (to || area || own.to || own.area) [choosing.changes, rewrites] = [{ ...rest, ...own }, rewrites + 1];
    draft.keep();
    redraw();
  };
  const pick = (/** @type {API.Choice} */ choice) => {
    choosing.pick = keyOf(choice);
    aim({});
  };
  /** @param {API.Point} at @param {string} [piece] */
  const tap = (at, piece) => {
    const { adjustable = [] } = option();
    const about = choices().filter((choice) => piece && [actionOf(choice, draft.now()).target, choice.action.toward].includes(piece));
    const alike = about.find(({ action }) => action.weapon === picked()?.action.weapon && action.item === picked()?.action.item) ?? about.at(0);
    if (alike) pick(alike);
    else if (adjustable.includes("to")) aim({ to: at });
    else if (adjustable.includes("area")) aim({ area: { at, radius: objectOf(choosing.changes?.area).radius ?? USUAL_RADIUS } });
  };

  const list = h("fieldset", { class: "variants" }, h("legend", {}, nameIn(game.actions, first.action)),
    hint(game.actions.find(({ id }) => id === first.action)?.effect[language]),
    shown(() => option().reason, (reason) => reason && h("p", { class: "warning" }, reason.detail)),
    shown(() => ownAim(choosing) && chosen(), (action) => action && h("label", { class: "variant" },
      h("input", { type: "radio", name: "own", checked: true }), span("grow", describe(action, draft.now(), draft.figure)))),
    live(div("list"), () => listed().map((choice) => [[choice, option().choices.map(({ ap }) => ap)], () => variant(option(), choice, choosing, pick)])));
  // The list's odds are for its choices as they come, so an adjusted one shows its own instead.
  const isAdjusted = () => bearOnOdds(choosing.changes ?? {});
  watch(list, () => list.classList.toggle("adjusted", isAdjusted()));
  /** The latest adjusted action, with its forecast. @type {import("./foresight.js").Outlook | undefined} */
  let foreseen;
  const outlook = () => {
    const action = chosen();
    return !isAdjusted() ? picked() : action && (same(foreseen?.action.to, action.to) ? { ...foreseen, action } : { action });
  };
  const odds = loaded(() => isAdjusted() && [revision(), { ...chosen(), text: undefined }], async () => {
    const action = isAdjusted() && chosen();
    const forecast = action && (await draft.forecast(action));
    foreseen = (forecast && { ...forecast, action }) || undefined;
    return forecast && forecastOf(forecast);
  });

  const extras = loaded(() => rewrites, async () => {
    const input = fields(await adjustments(first, draft.figure, draft.now()), choosing.changes, { board: draft.now, origin: () => draft.figure.position });
    input.node.addEventListener("input", () => {
      choosing.changes = input.read();
      draft.keep();
    });
    return input.node;
  });
  const node = form([game.map && hasOutlook(first) && foresight(draft, first, outlook, tap), list, extras, odds], t("Добавить", "Add"), () => add(draft, chosen()), button(t("Назад", "Back"), () => draft.become(draft.actions, draft.preview)));
  node.classList.add("ready");
  return node;
}

/** @param {API.Option} option @param {API.Choice} choice @param {Choosing} choosing @param {(choice: API.Choice) => void} pick */
function variant(option, choice, choosing, pick) {
  const radio = h("input", { type: "radio", name: "choice" });
  watch(radio, () => void (radio.checked = keyOf(choice) === choosing.pick && !ownAim(choosing)));
  radio.addEventListener("click", () => pick(choice));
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
