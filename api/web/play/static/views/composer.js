/** One combatant's plan or turn, built from the actions that the server offers. */
import { ask, get } from "../core/api.js";
import { actionPoints, t } from "../core/language.js";
import { game, send } from "../core/store.js";
import { button, div, fold, h, hint, notify, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { fetching, live, redraw, shown, watch, when } from "../ui/live.js";
import { describe } from "./actions.js";
import { choiceForm } from "./choice.js";
import { forecastOf } from "./forecast.js";
import { menuOf, optionList } from "./options.js";
import { roll } from "./roll.js";

/** The actions chosen so far, and what the server last said of them. */
class Draft {
  /** @type {API.Action[]} */
  actions = [];
  /** @type {API.Preview | undefined} */
  preview;
  /** Why the actions will no longer do. */
  trouble = "";
  /** The action whose choices are open. @type {API.Option | undefined} */
  choosing;
  sending = false;
  /** Counts the changes that came with no preview, and so call for one. */
  blindEdits = 0;

  /** @param {() => API.Encounter} now @param {API.Figure} figure @param {number} round */
  constructor(now, figure, round) {
    this.now = now;
    this.first = figure;
    this.round = round;
    this.path = `/encounters/${now().id}`;
    this.plansPath = `${this.path}/rounds/${round}/plans`;
    this.sealedPath = `${this.plansPath}/${encodeURIComponent(figure.id)}`;
  }

  get figure() {
    return this.now().combatants.find(({ id }) => id === this.first.id) ?? this.first;
  }

  /** @param {API.Action[]} actions @returns {Promise<API.Preview>} */
  foresee(actions) {
    return ask(`${this.path}/previews`, { combatant: this.first.id, actions });
  }

  /** @param {API.Action[]} actions @param {API.Preview} [preview] */
  become(actions, preview) {
    [this.actions, this.preview, this.trouble, this.choosing] = [actions, preview, "", undefined];
    if (!preview) this.blindEdits++;
    redraw();
  }

  /** @param {string} id An action's. */
  choose(id) {
    this.choosing = this.preview?.options.find((option) => option.action === id);
    redraw();
  }

  async review() {
    const { actions } = this;
    if (this.sending) return;
    const preview = await this.foresee(actions);
    if (actions === this.actions) [this.preview, this.trouble] = [preview, ""];
  }

  /** @param {() => Promise<unknown>} command */
  async submit(command) {
    this.sending = true;
    try {
      await command();
    } finally {
      this.sending = false;
    }
    this.become([]);
  }
}

/** @param {() => API.Encounter} now @param {API.Figure} figure @param {number} round @param {() => void} sent */
export function composer(now, figure, round, sent) {
  const draft = new Draft(now, figure, round);
  const sender = game.input === "plans" ? planForm(draft, sent) : turnForm(draft, sent);
  watch(sender, () => {
    sender.hidden = Boolean(draft.choosing);
    sender.classList.toggle("ready", draft.actions.length > 0);
  });
  const choose = (/** @type {string} */ id) => {
    draft.choose(id);
    picker.scrollIntoView({ block: "nearest" });
  };
  const chosen = shown(() => [draft.actions, draft.preview?.actions, draft.trouble], () => chosenList(draft));
  /** @type {HTMLElement} */
  const picker = live(div("live"), () => [draft.choosing
    ? [draft.choosing.action, () => chooser(draft, /** @type {API.Option} */ (draft.choosing))]
    : draft.preview && [menuOf(draft.preview), () => optionList(/** @type {API.Preview} */ (draft.preview), choose)]]);
  return fetching(div("stack", chosen, picker, sender), () => [now().step, draft.sending, draft.blindEdits], () => draft.review(), (problem) => {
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

/** @param {Draft} draft @param {API.Option} option */
function chooser(draft, option) {
  return choiceForm(option, draft.figure, draft.now, {
    add: async (chosen) => {
      const actions = [...draft.actions, chosen];
      draft.become(actions, await draft.foresee(actions));
    },
    cancel: () => draft.become(draft.actions, draft.preview),
  });
}

/** @param {Draft} draft @param {() => void} sent */
function planForm(draft, sent) {
  /** @type {API.Fields} */
  const extras = {};
  const input = fields([field("prose", "micro", "По одному в строке", "One to a line")], extras);
  const micro = h("details", { class: "more" }, h("summary", {}, t("Микродействия", "Micro-actions")), input.node);
  const seal = () => {
    const lines = String(input.read().micro ?? "").split("\n").map((line) => line.trim()).filter(Boolean);
    return draft.submit(async () => {
      await roll(draft.plansPath, { plans: [{ combatant: draft.first.id, actions: draft.actions, micro: lines }] });
      extras.micro = undefined;
      input.reset();
      notify(t("Заявка принята", "The plan is in"));
      sent();
    });
  };
  const reopen = async () => {
    /** @type {API.Plan} */
    const plan = await get(draft.sealedPath);
    extras.micro = plan.micro?.join("\n");
    input.reset();
    micro.open = Boolean(extras.micro);
    draft.become(plan.actions);
  };
  const isSealed = () => draft.figure.sealed?.includes(draft.round);
  const sealed = when(isSealed, () => div("row",
    action(t("Открыть запечатанную", "Open the sealed plan"), reopen),
    action(t("Отозвать", "Withdraw"), () => send(draft.sealedPath, undefined, "DELETE"), "quiet danger")));
  return relabelled(form([micro, sealed], "", seal), draft, () => (isSealed()
    ? [t("Заменить заявку", "Replace the plan"), t("Заменить пустой заявкой", "Replace it with an empty plan")]
    : [t("Подать заявку", "Send the plan"), t("Ничего не делать", "Do nothing")]));
}

/** @param {Draft} draft @param {() => void} sent */
function turnForm(draft, sent) {
  const take = (/** @type {boolean} */ end_turn) => draft.submit(async () => {
    await roll(`${draft.path}/rounds/${draft.round}/turns`, { combatant: draft.first.id, actions: draft.actions, end_turn });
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
    const label = labels()[draft.actions.length ? 0 : 1];
    if (submit && submit.textContent !== label) submit.textContent = label;
    submit?.classList.toggle("primary", draft.actions.length > 0);
  });
}
