/** One combatant's plan or turn, built from the actions that the server offers. */
import { get } from "../core/api.js";
import { actionPoints, t } from "../core/language.js";
import { game, revision, send } from "../core/store.js";
import { button, div, fold, h, hint, notify, span } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { action, confirmed, drasticAction, form } from "../ui/form.js";
import * as inputs from "../ui/inputs.js";
import { fetching, live, shown, watch, when } from "../ui/live.js";
import { describe } from "./actions.js";
import { choiceForm } from "./choice.js";
import { Draft } from "./draft.js";
import { forecastOf } from "./forecast.js";
import { menuOf, optionList } from "./options.js";
import { roll } from "./roll.js";

/** @param {() => API.Encounter} now @param {API.Figure} figure @param {number} round @param {() => void} sent */
export function composer(now, figure, round, sent) {
  const draft = new Draft(now, figure, round);
  const sender = game.input === "plans" ? planForm(draft, sent) : turnForm(draft, sent);
  watch(sender, () => {
    sender.hidden = Boolean(draft.option);
    sender.classList.toggle("ready", draft.actions.length > 0);
  });
  const choose = (/** @type {string} */ id) => {
    draft.choose(id);
    picker.scrollIntoView({ block: "nearest" });
  };
  const chosen = shown(() => [draft.actions, draft.preview?.actions, draft.trouble], () => chosenList(draft));
  /** @type {HTMLElement} */
  const picker = live(div("live"), () => {
    const { choosing, option, preview } = draft;
    if (choosing && option) return [[option.action, () => choiceForm(draft, option, choosing)]];
    return [preview && [menuOf(preview), () => optionList(preview, choose)]];
  });
  return fetching(div("stack", broughtBack(draft), chosen, picker, sender), () => [revision(), draft.sending, draft.blindEdits], () => draft.review(), (problem) => {
    // Odds that cannot be had afresh must not stand as if they were.
    if (!problem.passing) draft.preview = undefined;
    draft.trouble = problem.message;
  });
}

/** @param {Draft} draft */
function chosenList(draft) {
  const { actions, preview, trouble } = draft;
  const items = actions.map((chosen, i) => {
    const [forecast, text] = [preview?.actions[i], describe(chosen, draft.now(), draft.figure)];
    const remove = button("×", () => draft.become(actions.filter((_, j) => j !== i)), { class: "quiet remove", "aria-label": t(`Убрать: ${text}`, `Remove: ${text}`) });
    return h("li", { class: "item" }, div("about", h("strong", {}, text, forecast && span("cost", actionPoints(forecast.ap))), forecast && forecastOf(forecast)), remove);
  });
  return [
    items.length > 0 && h("ol", { class: "items chosen" }, items),
    trouble && h("p", { class: "warning", role: "alert" }, trouble),
    items.length > 0 && !!preview?.assumes.length && fold(t("Что принято в расчёте", "What the odds assume"), () => preview.assumes.map(({ detail }) => hint(detail)), "more"),
  ];
}

/** Says so of a draft that has outlived a reload or its round. @param {Draft} draft */
const broughtBack = (draft) => shown(() => draft.leftIn, (round) => round !== undefined && div("row unsent",
  span("warning grow", round === draft.round
    ? t("Это ваш неотправленный черновик.", "This is your unsent draft.")
    : t(`Этот черновик не был отправлен в раунде ${round}. Проверьте, годится ли он для раунда ${draft.round}.`, `This draft was not sent in round ${round}. Check that it suits round ${draft.round}.`)),
  button(t("Начать заново", "Start afresh"), () => draft.clear(), { class: "quiet" })));

/** @param {Draft} draft */
function microField(draft) {
  const input = inputs.text(field("prose", "micro", "По одному в строке", "One to a line"), draft.micro);
  const node = h("details", { class: "more", open: Boolean(draft.micro) }, h("summary", {}, t("Микродействия", "Micro-actions")), input.node);
  node.addEventListener("input", () => {
    draft.micro = String(input.read() ?? "");
    draft.keep();
  });
  return watch(node, () => {
    if (draft.micro === (input.read() ?? "")) return;
    input.write?.(draft.micro);
    node.open = Boolean(draft.micro);
  });
}

/** @param {Draft} draft @param {() => void} sent */
function planForm(draft, sent) {
  const isSealed = () => draft.figure.sealed?.includes(draft.round);
  const seal = async () => {
    const micro = draft.micro.split("\n").map((line) => line.trim()).filter(Boolean);
    await draft.submit((terms) => roll(draft.plansPath, { plans: [{ combatant: draft.first.id, actions: draft.actions, micro }] }, "POST", terms));
    notify(t("Заявка принята", "The plan is in"));
    sent();
  };
  const sealUnlessItErases = () => (isSealed() && !draft.actions.length
    ? confirmed(t("Заменить", "Replace"), t("Заменить поданную заявку такой, в которой нет действий?", "Replace the sealed plan with one that has no actions?"), seal)
    : seal());
  const reopen = async () => {
    /** @type {API.Plan} */
    const plan = await get(draft.sealedPath);
    draft.micro = plan.micro?.join("\n") ?? "";
    draft.become(plan.actions);
  };
  const sealed = when(isSealed, () => div("row",
    action(t("Открыть запечатанную", "Open the sealed plan"), reopen),
    drasticAction(t("Отозвать", "Withdraw"), t("Отозвать заявку? Пока вы не подадите новую, боец останется без неё.", "Withdraw the plan? There will be none until you send another."),
      () => send(draft.sealedPath, undefined, "DELETE"))));
  return relabelled(form([microField(draft), sealed], "", sealUnlessItErases), draft, () => (isSealed()
    ? [t("Заменить заявку", "Replace the plan"), t("Заменить пустой заявкой", "Replace it with an empty plan")]
    : [t("Подать заявку", "Send the plan"), t("Ничего не делать", "Do nothing")]));
}

/** @param {Draft} draft @param {() => void} sent */
function turnForm(draft, sent) {
  const take = (/** @type {boolean} */ end_turn) => draft.submit(async (terms) => {
    await roll(`${draft.path}/rounds/${draft.round}/turns`, { combatant: draft.first.id, actions: draft.actions, end_turn }, "POST", terms);
    if (end_turn) sent();
  });
  const partly = action(t("Сыграть и продолжить ход", "Play, then go on"), () => take(false));
  watch(partly, () => void (partly.hidden = !draft.actions.length || !draft.preview?.ap_left));
  return relabelled(form(null, "", () => take(true), partly), draft, () => [t("Сделать ход", "Take the turn"), t("Закончить ход", "End the turn")]);
}

/**
 * Sending no actions is allowed, but must not look like the thing to do.
 * @param {HTMLFormElement} node @param {Draft} draft @param {() => [full: string, empty: string]} labels
 */
function relabelled(node, draft, labels) {
  const submit = node.querySelector(".primary");
  return watch(node, () => {
    const label = labels()[draft.isEmpty ? 1 : 0];
    if (submit && submit.textContent !== label) submit.textContent = label;
    submit?.classList.toggle("primary", !draft.isEmpty);
  });
}
