/** One combatant's plan or turn, built from the actions that the server offers. */
import { get } from "../core/api.js";
import { actionPoints, t } from "../core/language.js";
import { game, me, revision, send } from "../core/store.js";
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
    sender.hidden = Boolean(draft.option || draft.hedging);
    sender.classList.toggle("ready", draft.actions.length > 0);
  });
  const choose = (/** @type {string} */ id) => {
    draft.choose(id);
    picker.scrollIntoView({ block: "nearest" });
  };
  const chosen = shown(() => [draft.actions, draft.preview?.actions, draft.trouble, draft.hedging?.index, me.campaign.house_rules.fallbacks], () => chosenList(draft));
  /** @type {HTMLElement} */
  const picker = live(div("live"), () => {
    const { choosing, option, menu, hedging } = draft;
    if (choosing && option) return [[[option.action, hedging?.index], () => choiceForm(draft, option, choosing)]];
    return [menu && [menuOf(menu), () => optionList(menu, choose)]];
  });
  const node = watch(div("stack", broughtBack(draft), chosen, hedgeHeading(draft), picker, sender), () => draft.catchUp());
  return fetching(node, () => [revision(), draft.sending, draft.blindEdits], () => draft.review(), (problem) => {
    // Odds that cannot be had afresh must not stand as if they were.
    if (!problem.passing) draft.preview = undefined;
    draft.trouble = problem.message;
  });
}

/** @param {Draft} draft */
function chosenList(draft) {
  const { actions, preview, trouble } = draft;
  const items = actions.map((_, i) => chosenItem(draft, i));
  return [
    items.length > 0 && h("ol", { class: "items chosen" }, items),
    trouble && h("p", { class: "warning", role: "alert" }, trouble),
    items.length > 0 && !!preview?.assumes.length && fold(t("Что принято в расчёте", "What the odds assume"), () => preview.assumes.map(({ detail }) => hint(detail)), "more"),
  ];
}

/** @param {Draft} draft @param {number} index */
function chosenItem(draft, index) {
  const { otherwise, ...first } = draft.actions[index];
  const forecast = draft.preview?.actions[index];
  /** @param {string} text @param {API.Forecast | undefined} odds @param {API.Action[]} without @param {...import("../ui/dom.js").Child} more */
  const parts = (text, odds, without, ...more) => [
    div("about", h("strong", {}, text, odds && span("cost", actionPoints(odds.ap))), odds && forecastOf(odds), ...more),
    button("×", () => draft.become(without), { class: "quiet remove", "aria-label": t(`Убрать: ${text}`, `Remove: ${text}`) }),
  ];
  const words = (/** @type {API.Action} */ chosen) => describe(chosen, draft.now(), draft.figure);
  const fallback = otherwise
    ? div("item fallback", parts(t("Иначе: ", "Otherwise: ") + words(otherwise), forecast?.otherwise, draft.withFallback(index, undefined),
      forecast?.falls_back && hint(t("В нынешнем положении будет сыграно оно.", "As things stand, this is what would be played."))))
    : me.campaign.house_rules.fallbacks !== false && draft.hedging?.index !== index &&
      div("row", action(t("+ Запасное действие", "+ A fallback"), () => draft.hedge(index), "quiet"));
  return h("li", { class: "item" }, parts(words(first), forecast, draft.actions.toSpliced(index, 1), fallback));
}

/** Says what the menu is for, while it is for a fallback. @param {Draft} draft */
const hedgeHeading = (draft) => shown(() => draft.hedging && draft.actions[draft.hedging.index], (first) => {
  const name = first && describe(first, draft.now(), draft.figure);
  return first && div("row",
    span("grow", t(`Что делать, если «${name}» сорвётся или цель выбудет?`, `What if “${name}” comes to nothing, or its target is down?`)),
    button(t("Отмена", "Cancel"), () => draft.become(draft.actions, draft.preview), { class: "quiet" }));
});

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
  const seal = async () => {
    const micro = draft.micro.split("\n").map((line) => line.trim()).filter(Boolean);
    await draft.submit((terms) => roll(draft.sendPath, { plans: [{ combatant: draft.first.id, actions: draft.actions, micro }] }, "POST", terms));
    notify(t("Заявка принята", "The plan is in"));
    sent();
  };
  const sealed = sealedButtons(draft, t("Открыть запечатанную", "Open the sealed plan"),
    t("Отозвать заявку? Пока вы не подадите новую, боец останется без неё.", "Withdraw the plan? There will be none until you send another."));
  const submit = unlessItErases(draft, t("Заменить поданную заявку такой, в которой нет действий?", "Replace the sealed plan with one that has no actions?"), seal);
  return relabelled(form([microField(draft), sealed], "", submit), draft, () => (draft.isSealed
    ? [t("Заменить заявку", "Replace the plan"), t("Заменить пустой заявкой", "Replace it with an empty plan")]
    : [t("Подать заявку", "Send the plan"), t("Ничего не делать", "Do nothing")]));
}

/** @param {Draft} draft @param {() => void} sent */
function turnForm(draft, sent) {
  const take = async (/** @type {boolean} */ end_turn) => {
    const turn = { combatant: draft.first.id, actions: draft.actions, end_turn, early: draft.isEarly || undefined };
    await draft.submit((terms) => roll(draft.sendPath, turn, "POST", terms));
    if (draft.isSealed) notify(t("Ход запечатан и ждёт своей очереди", "The turn is sealed, and waits for its place"));
    if (end_turn) sent();
  };
  const partly = action(t("Сыграть и продолжить ход", "Play, then go on"), () => take(false));
  watch(partly, () => void (partly.hidden = draft.isEarly || !draft.actions.length || !draft.preview?.ap_left));
  const sealed = sealedButtons(draft, t("Открыть запечатанный", "Open the sealed turn"),
    t("Отозвать ход? Когда придёт очередь, бойца будут ждать.", "Withdraw the turn? He will be awaited when his place comes."));
  const submit = unlessItErases(draft, t("Заменить запечатанный ход таким, в котором нет действий?", "Replace the sealed turn with one that has no actions?"), () => take(true));
  return relabelled(form(sealed, "", submit, partly), draft, () => {
    if (draft.isSealed) return [t("Заменить ход", "Replace the turn"), t("Заменить пустым ходом", "Replace it with an empty turn")];
    if (draft.isEarly) return [t("Подать ход заранее", "Send the turn early"), t("Заранее пропустить ход", "Pass the turn in advance")];
    return [t("Сделать ход", "Take the turn"), t("Закончить ход", "End the turn")];
  });
}

/** Asks first, if what is sealed would give way to no actions. @param {Draft} draft @param {string} question @param {() => Promise<void>} seal */
const unlessItErases = (draft, question, seal) => () => (draft.isSealed && !draft.actions.length ? confirmed(t("Заменить", "Replace"), question, seal) : seal());

/** Opens or withdraws what is sealed. @param {Draft} draft @param {string} open The label. @param {string} withdraw The question. */
function sealedButtons(draft, open, withdraw) {
  const reopen = async () => {
    /** @type {API.Plan} */
    const sealed = await get(draft.sealedPath);
    draft.micro = sealed.micro?.join("\n") ?? "";
    draft.become(sealed.actions);
  };
  return when(() => draft.isSealed, () => div("row",
    action(open, reopen), drasticAction(t("Отозвать", "Withdraw"), withdraw, () => send(draft.sealedPath, undefined, "DELETE"))));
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
