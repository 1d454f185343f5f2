/** How each command of a post was read, and the GM's ways to say what it means. */
import { refusal } from "../core/api.js";
import { t } from "../core/language.js";
import { div, fold, h, hint } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { offerSynonym } from "./synonyms.js";

/**
 * @typedef {object} Tools
 * @property {(choice: API.PostChoice) => Promise<void>} choose
 * @property {(text: string) => Promise<API.PostOutcome>} read Reads any text as a post of the same author.
 */

/** @param {API.PostOutcome} outcome @param {Tools} tools */
export function commandList({ results, errors, reply, repeat }, tools) {
  if (!results.length && !errors.length) {
    return reply.length
      ? h("p", { class: "warning" }, t("Заявки в посте больше нет: она отзывается.", "The post no longer holds its plan, which is withdrawn."))
      : hint(t("Выполнять нечего. Команда начинается с новой строки: «Заявка: …», «Ход: …», «Тест: …», «Бросок: …».",
        "There is nothing to run. A command starts a line: “Actions: …”, “Test: …”, “Roll: …”."));
  }
  const edited = t("В посте команда изменена или удалена; прежний результат остаётся в силе.", "The post has changed or dropped this command; its old result stands.");
  return h("ul", { class: "lines" },
    repeat && h("li", { class: "warning" }, t("Этот пост уже был: ничего нового в нём нет.", "This post has come before, and has nothing new.")),
    results.map((result) => line(result,
      h("p", { class: "proved" }, `✓ ${result.reading ?? ""}`),
      result.edit && h("p", { class: "warning" }, edited),
      result.synonym && offerSynonym(result.synonym),
      !result.events && !result.test && !result.roll && correction(result, tools))),
    errors.map((error) => line(error,
      h("p", { class: "failed" }, `✗ ${error.detail}`),
      div("row",
        error.candidates?.map(({ reading, body }) => action(reading, () => tools.choose({ number: error.number ?? 0, body }))),
        action(t("Пропустить", "Dismiss"), () => tools.choose({ number: error.number ?? 0 }), "quiet")),
      correction(error, tools))));
}

/** @param {API.PostCommand} command @param {...import("../ui/dom.js").Child} verdict */
const line = ({ command }, ...verdict) => h("li", { class: "stack" }, h("p", { class: "code hint" }, wordsOf(command)), ...verdict);

/** @param {string} command */
const wordsOf = (command) => command.replace(/^\[[^\]]*\]|\[\/[^\]]*\]$/g, "");

/** Lets the GM put a command in other words, which leaves the post as it is. @param {API.PostCommand} command @param {Tools} tools */
const correction = ({ command, number = 0 }, tools) => fold(t("Сказать иначе", "Say it otherwise"), () => {
  const input = fields([field("text", "text", "Что имелось в виду", "What was meant", { required: true })], { text: wordsOf(command).replaceAll("\n", "; ") });
  return form(input.node, t("Понять так", "Read it so"), async () => {
    const { results, errors } = await tools.read(command.replace(/(?<=^\[[^\]]*\])[^]*(?=\[\/[^\]]*\]$)/, () => String(input.read().text ?? "")));
    if (errors.length || results.length !== 1) throw refusal("body.text", errors[0]?.detail ?? t("Здесь нужна ровно одна команда", "Exactly one command is needed here"));
    await tools.choose({ number, body: results[0].body });
  });
});
