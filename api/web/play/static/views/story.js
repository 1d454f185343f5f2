/** A stretch of the log as a story, and the GM's own telling. */
import { get } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath, send } from "../core/store.js";
import { div, h, hint, notify, span } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { loaded } from "../ui/live.js";

/** @typedef {{role: string, spans: {text: string, style?: string}[]}} Line */

/** @param {Line} line */
const paragraph = ({ role, spans }) => h("p", { class: role }, spans.map(({ text, style }) => (style ? span(style, text) : text)));

/**
 * What everyone may know of some events, which follow one another in the log.
 * @param {() => API.Event[]} events @param {number} [most] How many of its last lines to show.
 */
export const story = (events, most = Infinity) => loaded(() => events().map(({ seq, voided, audience }) => [seq, voided, audience]), async () => {
  const all = events();
  if (!all.length) return null;
  /** @type {{lines: Line[]}} */
  const { lines } = await get(`${campaignPath()}/story?after=${all[0].seq - 1}&through=${all.at(-1)?.seq}`);
  return div("story", lines.filter(({ role }) => role !== "title").slice(-most).map(paragraph));
});

/** @param {string} path Of an encounter. */
export function narrationForm(path) {
  const input = editable(`${path}/narration`, () => [field("prose", "reason", "Что видят игроки", "What the players see", { required: true })], undefined, { quiet: true });
  return form([input.node, hint(t("Текст встанет в рассказ на это место и ничего не изменит в бою.", "It goes into the story at this point, and changes nothing in the fight."))],
    t("Добавить в рассказ", "Add to the story"), async () => {
      await send(`${path}/rulings`, { ...input.read(), changes: [] }, "POST", { draft: input.draft });
      input.reset();
      notify(t("Добавлено в рассказ", "It is in the story"));
    });
}
