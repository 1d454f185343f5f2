/** Questions that take one press to answer, and the standing orders that answer them unasked. */
import { ask } from "../core/api.js";
import { deadline, nameIn, nameOf, percent, t } from "../core/language.js";
import { campaignPath, game, isGM, me, revision } from "../core/store.js";
import { card, div, fold, h, hint, span, task } from "../ui/dom.js";
import { editor } from "../ui/edit.js";
import { named } from "../ui/fields.js";
import { action } from "../ui/form.js";
import { live, loaded, shown, when } from "../ui/live.js";
import { needed } from "../ui/numbers.js";
import { matter } from "./foresight.js";
import { copyRound } from "./forum.js";
import { endForm } from "./referee.js";
import { showResult } from "./result.js";
import { roll } from "./roll.js";

/** @param {API.Prompt} prompt */
const due = ({ due_at }) => due_at && shown(() => deadline(due_at), (text) => span("due", text));

export const testPrompts = () => live(div("stack"), () => me.waiting_for.map((prompt) => {
  const { request } = prompt;
  return request && [[request.id, prompt.character], () => testPrompt(prompt, request)];
}));

/** @param {API.Prompt} prompt @param {API.TestRequest} request */
function testPrompt({ character, name }, request) {
  const body = { request: request.id, character };
  const odds = async () => {
    /** @type {API.TestOdds} */
    const answer = await ask(`${campaignPath()}/odds`, body);
    return h("p", {}, t("Шанс ", "Chance "), h("strong", { class: "chance" }, percent(answer.chance.value)), ` (${needed(answer)})`);
  };
  return task(t(`Мастер просит тест: ${name}`, `The GM asks for a test: ${name}`),
    h("p", {}, request.subject && h("strong", {}, nameOf(request.subject), " "), request.reason),
    request.secret && !isGM() ? hint(t("Условия и исход увидит только мастер.", "Only the GM sees the terms and the result.")) : loaded(revision, odds),
    div("row", action(t("Бросить", "Roll"), async () => showResult(await roll(`${campaignPath()}/tests`, body)), "primary")));
}

/** @param {() => API.Encounter} now */
export function fightPrompts(now) {
  const answerable = () => now().waiting_for.filter((prompt) => prompt.yours && prompt.kind !== "plan" && prompt.kind !== "turn");
  const idle = () => !answerable().length && !me.waiting_for.some((prompt) => prompt.encounter === now().id);
  return live(div("stack"), () => [
    ...answerable().map((prompt) => /** @type {import("../ui/live.js").Part} */ ([
      [prompt, now().winner], () => (prompt.kind === "reaction" ? reaction(now(), prompt) : narration(now, prompt)),
    ])),
    idle() && [now().waiting_for, () => awaited(now().waiting_for)],
  ]);
}

/** @param {API.Encounter} encounter @param {API.Prompt} prompt @param {string} choice */
const answer = (encounter, prompt, choice) => roll(`/encounters/${encounter.id}/answers`, { prompt: prompt.id, choice });

/** @param {API.Encounter} encounter @param {API.Prompt} prompt */
function reaction(encounter, prompt) {
  const { hit } = prompt;
  const choices = (prompt.choices ?? []).map((choice) => {
    const target = hit?.reactions?.find(({ id }) => id === choice);
    const rolled = target?.target_number !== undefined;
    return action([nameIn(game.reactions, choice), rolled && span("cost", needed(target))], () => answer(encounter, prompt, choice), rolled ? "primary" : "");
  });
  return task(t(`Реакция: ${prompt.name}`, `React: ${prompt.name}`), due(prompt),
    hit && h("p", {}, hit.attacker && `${hit.attacker.name}: `, nameOf(hit.action), t(`. Попаданий: ${hit.hits}.`, `. Hits: ${hit.hits}.`)),
    div("row", choices));
}

/** @param {() => API.Encounter} now @param {API.Prompt} prompt */
function narration(now, prompt) {
  const { id, phase, round } = now();
  const copy = round > 0 && copyRound(id, round);
  const resume = (/** @type {string} */ label) => div("row", action(label, () => answer(now(), prompt, "continue"), "primary"), copy);
  if (phase !== "between_rounds") {
    const text = prompt.kind === "gm"
      ? t("Опишите исход действия, при нужде вынесите решение и продолжайте.", "Say what comes of the action, make a ruling if it needs one, and go on.")
      : t("Бой ждёт вашего слова.", "The fight waits for your word.");
    return task(t("Слово мастера", "The GM's word") + (prompt.name ? `: ${prompt.name}` : ""), matter(now, prompt), hint(text), resume(t("Продолжить", "Continue")));
  }
  if (prompt.kind === "gm") {
    return task(t("Исход боя решён", "The fight is decided"), hint(t("Завершите бой или введите подкрепление.", "End it, or bring in reinforcements.")), endForm(now, copy));
  }
  return task(round ? t(`Раунд ${round} сыгран`, `Round ${round} is played`) : t("Все на местах", "Everyone is in place"),
    resume(t(`Открыть раунд ${round + 1}`, `Open round ${round + 1}`)));
}

/** @param {API.Prompt[]} prompts */
function awaited(prompts) {
  /** @type {Partial<Record<API.Prompt["kind"], string>>} */
  const kinds = { plan: t("заявка", "a plan"), turn: t("ход", "a turn"), reaction: t("реакция", "a reaction") };
  return card(t("Ждём других", "Waiting for others"), h("ul", { class: "waiting" }, prompts.map((prompt) =>
    h("li", {}, kinds[prompt.kind] ? `${prompt.name} — ${kinds[prompt.kind]}` : t("Слово за мастером", "It is up to the GM"), due(prompt)))));
}

/** Those of the reader's combatants who were put on autopilot for missing deadlines. @param {() => API.Encounter} now */
export function absentees(now) {
  const absent = () => named(now().combatants.filter(({ id, orders }) => orders && now().absent?.includes(id)));
  // Any command for him ends it, even a change of orders that changes nothing.
  const comeBack = (/** @type {string} */ id) => roll(ordersPath(now, id), {}, "PATCH");
  return shown(absent, (all) => all.length > 0 && card(t("На автопилоте за пропущенные сроки", "On autopilot for missed deadlines"), all.map(({ id, name }) =>
    div("row", h("strong", { class: "grow" }, name), action(isGM() ? t("Снова ждать", "Wait again") : t("Я снова здесь", "I am back"), () => comeBack(id), isGM() ? "" : "primary")))));
}

/** @param {() => API.Encounter} now @param {string} id */
const ordersPath = (now, id) => `/encounters/${now().id}/combatants/${encodeURIComponent(id)}/orders`;

/** @param {() => API.Encounter} now */
export function standingOrders(now) {
  const commanded = () => now().combatants.filter((figure) => figure.orders);
  const forms = () => live(div("stack"), () => commanded().map(({ id, name }, _, all) =>
    [id, () => (all.length > 1 ? fold(name, () => ordersForm(now, id)) : ordersForm(now, id))]));
  return when(() => commanded().length, () => fold(t("Постоянные приказы", "Standing orders"), forms, "card fold"));
}

/** @param {() => API.Encounter} now @param {string} id */
function ordersForm(now, id) {
  const path = `/encounters/${now().id}`;
  const orders = ordersPath(now, id);
  return editor({
    path, now, name: orders, specs: () => game.forms.orders, label: t("Сохранить приказы", "Save the orders"),
    part: ({ combatants }) => combatants.find((figure) => figure.id === id)?.orders ?? {},
    save: (patch, terms) => roll(orders, patch, "PATCH", terms),
  });
}
