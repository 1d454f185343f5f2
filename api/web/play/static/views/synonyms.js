/** The campaign's own words in posts. */
import { get } from "../core/api.js";
import { nameIn, t } from "../core/language.js";
import { activeCharacters, campaignPath, characters, game, send } from "../core/store.js";
import { listOf, objectOf } from "../core/json.js";
import { card, div, fold, h, hint, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { loaded, redraw } from "../ui/live.js";

/** Counts the changes made here, since they log no event. */
let changes = 0;

/** @param {string} path @param {API.Fields | undefined} body @param {string} method */
async function change(path, body, method) {
  await send(`${campaignPath()}/synonyms${path}`, body, method);
  changes++;
  redraw();
}

/** @param {API.Synonym} synonym */
const meaningOf = ({ action: id, character, weapon }) => (id ? nameIn(game.actions, id) : weapon ?? characters.find((c) => c.id === character)?.name ?? "?");

/** @param {API.Synonym} synonym */
export function offerSynonym(synonym) {
  const [word, meaning] = [synonym.word, meaningOf(synonym)];
  const row = div("row", action(t(`Запомнить: «${word}» — это ${meaning}`, `Remember: “${word}” is ${meaning}`), async () => {
    await change("", synonym, "POST");
    row.replaceChildren(hint(t("Слово запомнено.", "The word is kept.")));
  }));
  return row;
}

/** Everything that a word may mean, each under the JSON that says so. */
function meanings() {
  const gear = activeCharacters().flatMap(({ sheet }) => [...listOf(sheet?.weapons), ...listOf(sheet?.items)]).map((thing) => String(objectOf(thing).name));
  return [
    ...game.actions.map(({ id }) => ({ action: id })),
    ...activeCharacters().map(({ id }) => ({ character: id })),
    ...[...new Set(gear)].map((weapon) => ({ weapon })),
  ].map((meaning) => ({ id: JSON.stringify(meaning), name: meaningOf({ word: "", ...meaning }) }));
}

function addForm() {
  const input = fields([
    field("text", "word", "Слово", "Word", { required: true, example: t("кэп", "cap") }),
    field("choice", "meaning", "Что значит", "Means", { required: true, options: meanings }),
  ]);
  return form(input.node, t("Запомнить", "Remember"), async () => {
    const { word, meaning } = input.read();
    await change("", { word, ...JSON.parse(String(meaning)) }, "POST");
    input.reset();
  });
}

export const synonymsCard = () => card(t("Свои слова", "Your own words"),
  hint(t("Прозвища и словечки вашей игры: посты поймут их в любом падеже.", "Your game's nicknames and slang, which posts will then understand.")),
  loaded(() => changes, async () => {
    /** @type {{items: API.Synonym[]}} */
    const { items } = await get(`${campaignPath()}/synonyms`);
    return items.length > 0 && h("ul", { class: "lines" }, items.map((synonym) => h("li", { class: "row" },
      span("", `${synonym.word} — ${meaningOf(synonym)}`),
      action(t("Забыть", "Forget"), () => change(`/${encodeURIComponent(synonym.word)}`, undefined, "DELETE"), "quiet"))));
  }),
  fold(t("Добавить слово", "Add a word"), addForm));
