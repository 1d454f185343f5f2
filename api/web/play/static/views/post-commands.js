/** How each command of a post was read, and the GM's ways to say what it means. */
import { refusal } from "../core/api.js";
import { t } from "../core/language.js";
import { div, fold, h, hint } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { offerSynonym } from "./synonyms.js";

/**
 * @typedef {object} Tools
 * @property {boolean} dry
 * @property {number[]} [dismissed] The numbers of the commands that the GM has set aside. Without it, none can be.
 * @property {(number: number, choice?: {body?: API.Fields}) => Promise<void>} choose A choice with no body dismisses the command, and none takes the GM's choice back.
 * @property {(text: string) => Promise<API.PostOutcome>} read Reads any text as a post of the same author.
 */
/** @typedef {{place: number, node: HTMLElement}} Line */

/** Lists the commands in the post's order, and then those that were removed from it. @param {API.PostOutcome} outcome @param {Tools} tools */
export function commandList({ results, errors, repeat, withdrawn }, tools) {
  const lines = [
    ...results.map((result) => resultLine(result, tools)),
    ...errors.map((error) => errorLine(error, tools)),
    ...(tools.dismissed ?? []).map((number) => dismissedLine(number, tools)),
  ].sort((a, b) => a.place - b.place);
  if (!lines.length && !withdrawn) {
    return hint(t("Выполнять нечего. Команда начинается с новой строки: «Заявка: …», «Ход: …», «Тест: …», «Бросок: …».",
      "There is nothing to run. A command starts a line: “Actions: …”, “Test: …”, “Roll: …”."));
  }
  return h("ul", { class: "lines commands" },
    repeat && h("li", { class: "warning" }, t("Этот пост уже был: ничего нового в нём нет.", "This post has come before, and has nothing new.")),
    withdrawn && h("li", { class: "warning" }, t("Заявки в посте больше нет: она отзывается.", "The post no longer holds its plan, which is withdrawn.")),
    lines.map(({ node }) => node));
}

/** Whether a result is more than a rehearsal. @param {API.PostOutcome["results"][number]} result */
export const hasRun = ({ edit, events, test, roll }) => Boolean(edit || events || test || roll);

/** @param {API.PostOutcome["results"][number]} result @param {Tools} tools */
const resultLine = (result, tools) => line(result,
  h("p", { class: "proved" }, `✓ ${result.reading ?? ""}`),
  result.edit
    ? h("p", { class: "warning" }, t("В посте команда изменена или удалена; прежний результат остаётся в силе.", "The post has changed or dropped this command; its old result stands."))
    : tools.dry && hasRun(result) && hint(t("Уже выполнено, и не повторится.", "This has run, and will not run again.")),
  result.synonym && offerSynonym(result.synonym),
  !hasRun(result) && correction(result, tools));

/** @param {API.PostOutcome["errors"][number]} error @param {Tools} tools */
function errorLine(error, tools) {
  const { number = 0, candidates } = error;
  return line(error,
    h("p", { class: "failed" }, `✗ ${error.detail}`),
    candidates && hint(t("Если имелось в виду одно из этого, выберите:", "If one of these was meant, choose it:")),
    div("row",
      candidates?.map(({ reading, body }) => action(reading, () => tools.choose(number, { body }), "chip")),
      tools.dismissed && action(t("Пропустить", "Dismiss"), () => tools.choose(number, {}), "quiet")),
    correction(error, tools));
}

/** @param {number} number @param {Tools} tools @returns {Line} */
const dismissedLine = (number, tools) => ({
  place: number,
  node: h("li", { class: "row" }, hint(t(`Команда № ${number} пропущена.`, `Command ${number} is dismissed.`)),
    tools.dry && action(t("Вернуть", "Bring it back"), () => tools.choose(number), "quiet")),
});

/** @param {API.PostCommand} command @param {...import("../ui/dom.js").Child} verdict @returns {Line} */
const line = ({ command, number = Number.MAX_SAFE_INTEGER }, ...verdict) => ({
  place: number,
  node: h("li", { class: "stack" }, h("p", { class: "code hint prose" }, command.replace(/^\[([^\]]*)\][^]*/, "$1: "), wordsOf(command)), ...verdict),
});

/** @param {string} command */
const wordsOf = (command) => command.replace(/^\[[^\]]*\]|\[\/[^\]]*\]$/g, "");

/** Lets the GM put a command in other words, which leaves the post as it is. @param {API.PostCommand} command @param {Tools} tools */
const correction = ({ command, number = 0 }, tools) => fold(t("Сказать иначе", "Say it otherwise"), () => {
  const input = fields([field("text", "text", "Что имелось в виду", "What was meant", { required: true })], { text: wordsOf(command).replaceAll("\n", "; ") });
  return form(input.node, t("Понять так", "Read it so"), async () => {
    const { results, errors } = await tools.read(command.replace(/(?<=^\[[^\]]*\])[^]*(?=\[\/[^\]]*\]$)/, () => String(input.read().text ?? "")));
    if (errors.length || results.length !== 1) throw refusal("body.text", errors[0]?.detail ?? t("Здесь нужна ровно одна команда", "Exactly one command is needed here"));
    await tools.choose(number, { body: results[0].body });
  });
}, "fold more");
