/** The armoury: the weapons and items that sheets and rulings may name. */
import { getAll, Problem, refusal } from "../core/api.js";
import { command } from "../core/command.js";
import { objectOf } from "../core/json.js";
import { t } from "../core/language.js";
import { campaignPath, game, isGM, me, send } from "../core/store.js";
import { div, fold, h, hint, notify, span } from "../ui/dom.js";
import { editable, editor } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { action, drasticAction, form } from "../ui/form.js";
import { fetching, live, redraw, shown, when } from "../ui/live.js";
import { pasteBox } from "./paste.js";

/** @typedef {"weapon" | "item"} Sort */

/** What the reader may see of it, as last read. @type {API.Gear[]} */
export let gear = [];
/** Counts the reasons to read it again, since its changes log no event. */
let changes = 0;

/** Keeps {@link gear} fresh while a node is in sight. @template {Element} E @param {E} node */
export const needingGear = (node) => fetching(node, () => [changes, me.campaign.last_seq], async () => {
  gear = await getAll(`${campaignPath()}/gear`);
});

/** @template T @param {Promise<T>} sent */
const changing = (sent) => sent.finally(async () => {
  gear = await getAll(`${campaignPath()}/gear`).catch(() => gear);
  changes++;
  redraw();
});

/** A choice of gear, by the name that `from` takes. @param {string} ru @param {string} en @param {Sort} [sort] */
export const gearField = (ru, en, sort) => field("choice", "from", ru, en, {
  options: () => gear.filter((one) => !sort || one[sort]).map(({ name }) => ({ id: name, name })),
});

const LISTED = field("flag", "listed", "Видно игрокам", "Players see it");

/** The game's own fields of a weapon or an item, bar its state in a fight. @param {Sort} sort */
function gearFields(sort) {
  const all = game.forms.sheet.find(({ id }) => id === `${sort}s`)?.fields ?? [];
  const fields = all.filter(({ id }) => !["id", "hand", "jammed", "loaded"].includes(id));
  return [field("group", sort, sort === "weapon" ? "Оружие" : "Предмет", sort === "weapon" ? "Weapon" : "Item", { required: true, fields }), LISTED];
}

export function armouryCard() {
  const node = fold(t("Арсенал", "Armoury"), () => [
    hint(isGM() ? t("Оружие и предметы, которые в анкете и в решении мастера достаточно назвать.", "Weapons and items that a sheet or a ruling need only name.")
      : t("Оружие и предметы, которые в анкете достаточно назвать.", "Weapons and items that a sheet need only name.")),
    needingGear(div("stack",
      live(div("folds"), () => gear.map((one) => [one.id, () => gearRow(one)])),
      when(() => !gear.length, () => hint(t("Пока пусто.", "It is empty so far."))))),
    when(isGM, () => div("folds",
      fold(t("Вставить список", "Paste a list"), pasteForm),
      fold(t("Новое оружие", "New weapon"), () => addForm("weapon")),
      fold(t("Новый предмет", "New item"), () => addForm("item")),
      fold(t("Набор для начала", "A starter set"), starterSet))),
  ], "card fold armoury");
  node.addEventListener("toggle", () => void changes++);
  return node;
}

/** @param {API.Gear} one */
const title = ({ name, summary, listed, example }) => div("",
  div("chips", h("strong", {}, name), example && span("tag", t("наш пример", "our example")), !listed && span("tag secret", t("игрокам не видно", "unlisted"))),
  h("small", {}, summary));

/** @param {API.Gear} first */
function gearRow(first) {
  const now = () => gear.find(({ id }) => id === first.id) ?? first;
  const path = `/gear/${first.id}`;
  if (!isGM()) return shown(now, title);
  return fold(shown(now, title), () => editor(
    { path, now, specs: () => gearFields(first.weapon ? "weapon" : "item"), save: (patch, terms) => changing(send(path, patch, "PATCH", terms)) },
    drasticAction(t("Удалить", "Delete"), t(`Убрать «${now().name}» из арсенала? В листах оно останется.`, `Remove “${now().name}” from the armoury? Its copies stay on the sheets.`),
      () => changing(send(path, undefined, "DELETE")))));
}

/** @param {Sort} sort */
function addForm(sort) {
  const input = editable(`new ${sort}`, () => gearFields(sort), () => ({ listed: true }));
  return form(input.node, t("В арсенал", "Add to the armoury"), async () => {
    await changing(send(`${campaignPath()}/gear`, input.read(), "POST", { draft: input.draft }));
    input.reset();
    notify(t("Добавлено в арсенал", "It is in the armoury"));
  });
}

const starterSet = () => [
  hint(t("Немного оружия, граната, дымовая шашка и аптечка. Это наши примеры, а не правила игры: правьте их как хотите.",
    "A few weapons, a grenade, smoke and a medkit. They are our examples, and not the game's rules: change them as you like.")),
  div("row", action(t("Добавить набор", "Add the set"), () => changing(send(`${campaignPath()}/starter-gear`, { listed: true })), "primary")),
];

/** @param {API.GearDraft} draft */
const draftName = ({ weapon, item }) => String(objectOf(weapon ?? item).name ?? "?");

function pasteForm() {
  const slot = div("stack");
  const box = pasteBox({
    of: "gear", label: t("Список или таблица снаряжения", "A list or a table of gear"),
    onRead: ({ gear: drafts = [], unread }) => slot.replaceChildren(draftsForm(drafts, unread, () => {
      slot.replaceChildren();
      box.reset();
    })),
  });
  return [box, slot];
}

/**
 * What was read of a pasted list. Whatever is whole goes in at one press; the rest stays, each with its fault.
 * @param {API.GearDraft[]} drafts @param {string[]} unread @param {() => void} done
 */
function draftsForm(drafts, unread, done) {
  const listed = editable("pasted gear", () => [LISTED], () => ({ listed: true }), { quiet: true });
  let rows = drafts.map((draft) => ({ draft, faults: draft.problems.map(({ detail }) => detail) }));
  const addAll = async () => {
    for (const row of rows.filter(({ draft }) => !draft.problems.length)) {
      try {
        await command("POST", `${campaignPath()}/gear`, { weapon: row.draft.weapon, item: row.draft.item, ...listed.read() });
        rows = rows.filter((other) => other !== row);
      } catch (error) {
        if (!(error instanceof Problem) || error.passing) throw error;
        row.faults = [error.message];
      }
    }
  };
  const list = shown(() => rows, () => h("ul", { class: "lines" }, rows.map(({ draft, faults }) => h("li", {},
    h("strong", {}, draftName(draft)), " ", span("tag", draft.weapon ? t("оружие", "weapon") : t("предмет", "item")), faults.map((fault) => h("p", { class: "warning" }, fault))))));
  const leftOut = unread.length > 0 && h("p", { class: "warning prose" }, t("Не прочитано:\n", "Not read:\n") + unread.join("\n"));
  if (!rows.length) return div("stack", hint(t("Ни оружия, ни предметов не нашлось.", "No weapon or item was found.")), leftOut);
  return form([list, leftOut, listed.node], t("Всё в арсенал", "Add them all"), async () => {
    await changing(addAll());
    if (rows.length) throw refusal("", t("То, что осталось в списке, не добавлено: исправьте текст и прочтите его снова.", "What is left in the list was not added: mend the text, and read it again."));
    done();
    notify(t("Добавлено в арсенал", "It is in the armoury"));
  });
}
