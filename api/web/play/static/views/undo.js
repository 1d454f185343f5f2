/** Undo: the GM sees what it takes back before it does, and a player is told what he has lost. */
import { ask, getAll, refusal } from "../core/api.js";
import { t } from "../core/language.js";
import { draftOf, isGM, revise, revision, send } from "../core/store.js";
import { events } from "../core/stream.js";
import { button, div, h, hint, notify, task } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { loaded, redraw, shown } from "../ui/live.js";

/** So many of the events are shown without asking. */
const FIRST_EVENTS = 5;
const LONGEST_OPTION = 90;

/** @type {Record<API.Contribution["what"], string>} */
const CONTRIBUTIONS = {
  plan: t("заявка", "the plan"),
  turn: t("ход", "the turn"),
  reaction: t("реакция", "the reaction"),
  orders: t("новые приказы", "the new orders"),
  arrival: t("вступление в бой", "joining the fight"),
};

/** @param {API.Contribution} contribution */
const inWords = ({ name, what, round }) => `${name} — ${CONTRIBUTIONS[what]}${round ? t(` (раунд ${round})`, ` (round ${round})`) : ""}`;

/** @param {API.Step} step @returns {API.Term} */
function stepOption({ to_step, round, kind, text }) {
  const whole = round > 0 && kind !== "round_opened" ? t(`Раунд ${round} · ${text}`, `Round ${round} · ${text}`) : text;
  return { id: String(to_step), name: whole.length > LONGEST_OPTION ? `${whole.slice(0, LONGEST_OPTION)}…` : whole };
}

/** @param {() => API.Encounter} now */
export function undoForm(now) {
  const path = `/encounters/${now().id}`;
  /** @type {API.Term[]} */
  let options = [];
  const keep = (/** @type {string} */ id, /** @type {string} */ ru, /** @type {string} */ en) => field("flag", id, ru, en, { default: true });
  const terms = fields([
    field("choice", "to_step", "Отменить всё, начиная с", "Undo everything from", { options: () => options, example: t("последней команды", "the last command") }),
    keep("keep_dice", "Сохранить выпавшие кубики", "Keep the dice as they fell"),
    keep("keep_plans", "Сохранить заявки и ходы", "Keep plans and turns"),
    keep("keep_orders", "Сохранить постоянные приказы", "Keep standing orders"),
    keep("keep_reactions", "Сохранить выбранные реакции", "Keep the reactions that were chosen"),
  ]);
  const reason = fields([field("text", "reason", "Причина", "Reason")]);
  const body = () => {
    const { to_step, ...flags } = terms.read();
    return { ...flags, to_step: to_step && Number(to_step) };
  };

  /** The encounter's step when its steps were listed, and so the earliest that the preview can be of. */
  let previewed = -1;
  const preview = loaded(() => [revision(), body()], async () => {
    const { step } = now();
    if (step !== previewed) options = /** @type {API.Step[]} */ (await getAll(`${path}/steps`, "&order=desc")).map(stepOption);
    previewed = step;
    if (!options.length) return hint(t("Откатывать пока нечего.", "There is nothing to undo yet."));
    /** @type {API.UndoPreview} */
    const answer = await ask(`${path}/undo-previews`, body());
    return consequences(answer);
  });
  return form([terms.node, preview, reason.node], t("Откатить", "Undo"), async () => {
    const seen = previewed;
    await revise(path, (/** @type {API.Encounter} */ latest, tag) => {
      if (latest.step !== seen) throw refusal("", t("Бой только что ушёл вперёд. Проверьте ещё раз, что будет отменено.", "The fight has just moved on. Look again at what will be undone."));
      return send(`${path}/undo`, { ...body(), ...reason.read() }, "POST", { tag });
    });
    terms.reset();
    reason.reset();
    redraw();
    notify(t("Откат сделан", "Undone"));
  });
}

/** @param {API.UndoPreview} preview */
function consequences({ round, phase, commands, events: undone, more_events, kept, lost, secret_reason }) {
  const list = (/** @type {API.Event[]} */ some) => h("ol", { class: "entries" }, some.map(({ text }) => h("li", {}, text)));
  const rest = undone.length + more_events - FIRST_EVENTS;
  const where = round === 0 ? t("перед первым раундом", "before the first round")
    : phase === "between_rounds" ? t(`после раунда ${round}`, `after round ${round}`) : t(`в раунде ${round}`, `in round ${round}`);
  return div("stack workings undone",
    h("strong", {}, t(`Отменится команд: ${commands}. Бой окажется ${where}.`, `Commands to be undone: ${commands}. The fight will stand ${where}.`)),
    list(undone.slice(0, FIRST_EVENTS)),
    rest > 0 && h("details", { class: "more" }, h("summary", {}, t(`Ещё записей: ${rest}`, `${rest} more`)), list(undone.slice(FIRST_EVENTS)), more_events > 0 && hint("…")),
    kept.length > 0 && h("p", { class: "proved" }, t("Сохранится: ", "Kept: "), kept.map(inWords).join("; ")),
    lost.length > 0 && h("p", { class: "warning" }, t("Пропадёт: ", "Lost: "), lost.map(inWords).join("; ")),
    hint(secret_reason
      ? t("Здесь есть скрытое от игроков, поэтому причину увидите только вы.", "Some of this is hidden from the players, so only you will see the reason.")
      : t("Причину прочтут все, в том числе на форуме.", "Everyone will read the reason, on the forum too.")));
}

/** What undos have cost a player, until he says that he has read it. @param {() => API.Encounter} now */
export function undoLosses(now) {
  /** @type {import("../core/drafts.js").Kept<number>} */
  const readTo = draftOf(`/encounters/${now().id}/losses`);
  /** @param {API.Event} event */
  const lossesIn = ({ kind, data, text, voided }) =>
    (kind === "undo" ? /** @type {API.Contribution[]} */ (data.lost ?? []).map(inWords) : kind === "undo_dropped" && !voided ? [text] : []);
  const unread = () => {
    const after = readTo.read() ?? 0;
    return isGM() ? [] : [...new Set(events.filter(({ seq, encounter }) => seq > after && encounter === now().id).flatMap(lossesIn))];
  };
  const acknowledge = () => {
    readTo.write(events.at(-1)?.seq);
    redraw();
  };
  return shown(unread, (losses) => losses.length > 0 && task(t("Мастер откатил бой, и это пропало", "The GM's undo has dropped this"),
    h("ul", {}, losses.map((loss) => h("li", {}, loss))), div("row", button(t("Понятно", "Got it"), acknowledge))));
}
