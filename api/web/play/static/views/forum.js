/** "Copy for the forum": reports in the forum's markup, in as many posts as they take. */
import { get } from "../core/api.js";
import { t, term } from "../core/language.js";
import { campaignPath, me } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { button, div, h, hint, modal } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, attempt } from "../ui/form.js";

const KEY = "roundkeeper.markup";
const LABEL = t("Скопировать для форума", "Copy for the forum");

/** The style, the forum, the markup and the length of a post that the reader last chose. @returns {API.Fields} */
const chosenBefore = () => ({ style: "story", ...JSON.parse(localStorage.getItem(KEY) ?? "{}") });

/** The same, with the markup that his forum implies. @returns {API.Fields} */
export const markup = () => ({ ...(chosenBefore().forum === "discourse" && { format: "markdown" }), ...chosenBefore() });

const MARKUP_FIELDS = [
  field("choice", "style", "Как рассказать", "Told as", {
    required: true, choices: [term("story", "Рассказом", "A story"), term("full", "Со всеми числами", "Every number")],
  }),
  field("choice", "forum", "Форум", "Forum", {
    example: t("Другой", "Another"), hint: t("Где есть спойлер, расчёты лягут под него.", "Where it has a spoiler, the workings go under it."),
    choices: [term("mybb", "mybb.ru, rusff, rolka", ""), term("phpbb", "phpBB", ""), term("xenforo", "XenForo", ""), term("discourse", "Discourse", "")],
  }),
  field("choice", "format", "Разметка", "Markup", {
    example: t("Как на форуме", "The forum's own"),
    choices: [term("bbcode", "BBCode", ""), term("markdown", "Markdown", ""), term("html", "HTML", ""), term("text", "Простой текст", "Plain text")],
  }),
  field("integer", "max_chars", "Знаков в посте", "Characters in a post", { example: t("обычно", "as usual") }),
];

/** A box for each post. @param {string[]} parts @param {() => void} [allCopied] */
export function partBoxes(parts, allCopied) {
  const left = new Set(parts.keys());
  return parts.map((part, i) => copyBox(
    parts.length > 1 ? t(`Пост ${i + 1} из ${parts.length}`, `Post ${i + 1} of ${parts.length}`) : t("Текст для форума", "Text for the forum"),
    part, { rows: 8, copied: () => left.delete(i) && !left.size && allCopied?.() }));
}

/**
 * Shows a report, and copies its first part at once.
 * @param {string} path @param {Record<string, string>} [query]
 * @param {{note?: import("../ui/dom.js").Child, copied?: (report: API.Report) => void}} [options]
 * @returns {Promise<unknown>}
 */
function showReport(path, query = {}, { note, copied } = {}) {
  const input = fields(MARKUP_FIELDS, chosenBefore());
  const parts = div("stack");
  const body = div("stack", input.node, parts);
  const fill = () => attempt(body, async () => {
    const chosen = input.read();
    const search = new URLSearchParams([...Object.entries(query), ...Object.entries(chosen).map(([name, value]) => [name, String(value)])]);
    /** @type {API.Report} */
    const report = await get(`${path}/report?${search}`);
    localStorage.setItem(KEY, JSON.stringify(chosen));
    const boxes = partBoxes(report.parts, () => copied?.(report));
    parts.replaceChildren(...boxes.map(({ node }) => node));
    if (report.more) parts.append(hint(t("Это не всё: скопируйте новое ещё раз.", "There is more: copy what is new once again.")));
    const cursor = report.next;
    if (cursor) {
      parts.append(action(t("Дальше", "Next"), () => {
        dialog.close();
        return showReport(path, { ...query, cursor }, { note, copied });
      }));
    }
    if (boxes.length) return boxes[0].copy();
    parts.append(h("p", {}, t("Ничего нового.", "There is nothing new.")));
    if (report.more) copied?.(report);
  });
  input.node.addEventListener("change", fill);
  const dialog = modal(t("Для форума", "For the forum"), note, body, div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary", autofocus: true })));
  return fill();
}

/** @param {string} encounter @param {number} round */
export const copyRound = (encounter, round, label = LABEL) => action(label, () => showReport(`/encounters/${encounter}/rounds/${round}`), "quiet");

/** @param {string} path Of a test, a roll or a character. @param {boolean} [secret] Only the GM's view has it. */
export const copyRoll = (path, secret) => action(LABEL, () => showReport(path, secret ? { audience: "gm" } : {}, {
  note: secret && h("p", { class: "warning" }, t("Это тайна: в тексте то, что видит только мастер.", "This is secret: the text has what only the GM sees.")),
}), "quiet");

export const copyGraveyard = () => action(t("Кладбище для форума", "The graveyard, for the forum"), () => showReport(`${campaignPath()}/graveyard`), "quiet");

/** Everything since the last copy, whose start is kept too, in case that copy was lost. */
export function copyNews() {
  const key = `roundkeeper.copied.${me.member.id}`;
  const show = (/** @type {boolean} */ again) => {
    /** @type {number[]} */
    const [before, last] = JSON.parse(localStorage.getItem(key) ?? "[0, 0]");
    const after = again ? before : last;
    const repeat = button(t("Захватить и прошлую порцию", "Take in the last copy too"), () => {
      repeat.closest("dialog")?.close();
      show(true);
    }, { class: "quiet" });
    return showReport(campaignPath(), { after: String(after) }, {
      note: after !== before && div("row", repeat),
      copied: ({ last_seq }) => localStorage.setItem(key, JSON.stringify([after, last_seq])),
    });
  };
  return action(t("Скопировать новое", "Copy what is new"), () => show(false));
}
