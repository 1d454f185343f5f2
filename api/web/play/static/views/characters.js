/** Every character: the sheet to read, and what the reader may do about it. */
import { get } from "../core/api.js";
import { language, nameIn, nameOf, t } from "../core/language.js";
import { characters, game, isGM, isPlaying, me, members, plays, send } from "../core/store.js";
import { div, fold, h, hint, span } from "../ui/dom.js";
import { action, drasticAction } from "../ui/form.js";
import { live, loaded, shown, when } from "../ui/live.js";
import { gaugeBar, healthWord, rows } from "../ui/numbers.js";
import { advancement } from "./advancement.js";
import { armouryCard } from "./armoury.js";
import { cloneButton } from "./bestiary.js";
import { editForm, newCharacterForm } from "./character-form.js";
import { copyGraveyard, copyRoll } from "./forum.js";
import { pastedSheets } from "./pasted-sheets.js";
import { partyCard } from "./party.js";
import { rulingForm } from "./ruling.js";

/** @param {API.Character} character */
const isMine = (character) => character.owner === me.member.id;

/** The reader's own, other players', the GM's, and then those who are out of the game. @param {API.Character} c */
const rank = (c) => (c.status !== "alive" ? 3 : isMine(c) ? 0 : c.owner ? 1 : 2);

export function charactersTab() {
  const list = live(div("stack"), () => [...characters].sort((a, b) => rank(a) - rank(b)).map((character) => [character.id, () => characterCard(character)]));
  const graveyard = when(() => characters.some(({ status }) => status === "dead"), () => div("row", copyGraveyard()));
  const create = () => {
    const node = fold(t("Новый персонаж", "New character"), () => newCharacterForm(() => {
      node.open = false;
      node.scrollIntoView({ block: "nearest" });
    }), "card fold");
    return node;
  };
  const paste = (/** @type {string} */ title, enemies = false) => () => fold(title, () => pastedSheets({ enemies }), "card fold");
  return div("stack", list, graveyard, when(isPlaying, paste(t("Вставить анкеты", "Paste sheets"))), when(isGM, paste(t("Вставить противников", "Paste enemies"), true)), when(isPlaying, create), when(isGM, partyCard), armouryCard());
}

/** @param {API.Character} first */
function characterCard(first) {
  const now = () => characters.find(({ id }) => id === first.id) ?? first;
  const path = `/characters/${first.id}`;
  const title = shown(() => [now().name, now().health, now().status, now().approved, now().unseen, now().template, owner(now())], () => summary(now()));
  const node = fold(title, () => [
    when(() => isGM() && !now().approved, () => div("row", action(t("Одобрить", "Approve"), () => send(path, { approved: true }, "PATCH"), "primary"))),
    loaded(() => [now().sheet, me.campaign.house_rules], async () => (now().sheet ? sheet(await get(`${path}/outline`)) : hint(t("Этот лист видит только мастер.", "Only the GM sees this sheet.")))),
    shown(() => [now().biography, now().cause], (texts) => texts.map((text) => text && h("p", { class: "prose" }, text))),
    div("folds",
      when(() => game.advancement && plays(now()) && now().approved, () => fold(t("Опыт", "Experience"), () => advancement(now))),
      when(() => plays(now()), () => fold(t("Изменить", "Edit"), () => editForm(now))),
      when(() => isGM() && !now().encounter, () => fold(t("Решение мастера", "Ruling"), () => rulingForm(path)))),
    div("row", shown(() => now().unseen, (unseen) => copyRoll(path, unseen)), when(isGM, () => cloneButton(now)), when(() => isGM() || (isMine(now()) && !now().approved), () =>
      drasticAction(t("Удалить", "Delete"), t(`Удалить персонажа «${now().name}»?`, `Delete “${now().name}”?`), () => send(path, undefined, "DELETE")))),
  ], "card fold character");
  node.open = isMine(first) && first.status === "alive";
  return node;
}

/** @param {API.Character} character */
const owner = (character) => (character.owner ? nameIn(members, character.owner) : t("мастер", "the GM"));

/** @param {API.Character} character */
const summary = (character) => div("chips",
  h("h2", {}, character.name), owner(character) !== character.name && span("hint", owner(character)),
  character.status === "alive" ? healthWord(character.health) : span("tag", character.status === "dead" ? t("на кладбище", "dead") : t("на покое", "retired")),
  character.template && span("tag", t("шаблон", "template")),
  character.unseen && span("tag secret", t("игроки не знают", "unseen")),
  !character.approved && span("tag awaited", t("ждёт одобрения", "awaits approval")));

/** @param {API.Outline} outline */
const sheet = ({ gauges, sections }) => [
  div("gauges", gauges.map(gaugeBar)),
  div("sections", sections.map(({ title, rows: lines }) =>
    h("section", {}, h("h3", {}, nameOf(title)), rows(lines.map(({ label, value }) => [nameOf(label), value[language]]))))),
];
