/** Characters from a pasted text: all that are whole at one press, and a form for each. */
import { Problem, refusal } from "../core/api.js";
import { command } from "../core/command.js";
import { listOf, objectOf } from "../core/json.js";
import { t, term } from "../core/language.js";
import { campaignPath, characters, draftOf, game, isGM, me, members, refresh } from "../core/store.js";
import { div, fold, h, hint, notify, span } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { fields } from "../ui/fields.js";
import { action, attempt, form } from "../ui/form.js";
import { shown, watch } from "../ui/live.js";
import { characterFields, ownerField } from "./character-form.js";
import { pasteBox } from "./paste.js";

/** @param {string | null | undefined} name */
const plain = (name) => (name ?? "").replace(/^@/, "").toLowerCase().replaceAll("ё", "е");

/** The player whom a draft names, or who goes by its name. @param {API.SheetDraft} draft */
const playerOf = (draft) => members.find(({ role, name, handle }) => role === "player" && [name, handle].map(plain).includes(plain(draft.player || draft.name || "?")))?.id;

/** Stands for the GM among those who may play a character. */
const GM = "gm";

/**
 * Who is to play a pasted sheet. One whose player is not found waits for the GM's
 * word, since as his own it would be drawn up against the party.
 * @param {API.SheetDraft} draft @param {import("../core/drafts.js").Kept<API.Fields>} kept
 */
function ownerChoice(draft, kept) {
  const { options: players = () => [], example: own = "", ...spec } = ownerField();
  const input = fields([{ ...spec, example: t("Выберите…", "Choose…"), options: () => [...players(), term(GM, own, own)] }],
    kept.read() ?? { owner: players().length ? playerOf(draft) : GM });
  input.node.addEventListener("input", () => kept.write(input.read()));
  return input;
}

/** The unread lines that are worth a look: the rest have gone into the biography. @param {API.SheetDraft} draft */
const lost = ({ unread, biography }) => unread.filter((line) => !biography.includes(line));

/** Few sheets say what is in hand. Where the game asks, it is the first weapon, or everyone would start a fight unarmed. @param {API.Fields} sheet */
function armed(sheet) {
  const [first, ...others] = listOf(sheet.weapons).map(objectOf);
  const asked = game.forms.sheet.find(({ id }) => id === "weapons")?.fields?.some(({ id }) => id === "hand");
  if (!first || !asked || [first, ...others].some(({ hand }) => hand)) return sheet;
  return { ...sheet, weapons: [{ ...first, hand: first.two_handed ? "both" : "main" }, ...others] };
}

/**
 * @param {object} [options]
 * @param {boolean} [options.enemies] They become templates, of whom the players do not know.
 * @param {() => void} [options.done] Called once all are in.
 */
export function pastedSheets({ enemies = false, done } = {}) {
  const results = div("stack");
  const finish = () => {
    box.reset();
    results.replaceChildren();
    notify(isGM() ? t("Все добавлены", "All are added") : t("Анкета ждёт одобрения", "It now waits for approval"));
    done?.();
  };
  const box = pasteBox({
    label: enemies ? t("Таблица или список противников", "A table or a list of enemies")
      : isGM() ? t("Анкеты с форума или ячейки таблицы", "Sheets from the forum, or a spreadsheet's cells") : t("Ваша анкета, как на форуме", "Your sheet, as it is on the forum"),
    example: t("Как есть, с разметкой или без. Можно несколько подряд.", "As they are, with markup or without. Several may follow one another."),
    onRead: (reading) => results.replaceChildren(draftList(reading, enemies, finish)),
  });
  return div("stack", box, results);
}

/** @param {API.SheetReading} reading @param {boolean} enemies @param {() => void} finish */
function draftList({ drafts, unread }, enemies, finish) {
  if (!drafts.length) return h("p", { class: "warning", role: "alert" }, t("В тексте не нашлось ни одной характеристики этой игры.", "The text has none of this game's characteristics."));
  const settle = async () => {
    await refresh();
    if (all.every((each) => each.added())) finish();
  };
  const all = drafts.map((draft, i) => pastedSheet(draft, i, enemies, settle));
  const ready = () => all.filter((each) => each.ready());
  const addReady = async () => {
    try {
      for (const each of ready()) await each.add();
    } finally {
      await settle();
    }
  };
  if (all.length === 1) all[0].open();
  return div("stack",
    div("folds", all.map(({ node }) => node)),
    unread.length > 0 && hint(t("Ни к кому не отнесено: ", "Taken for nobody's: "), unread.join("; ")),
    all.length > 1 && shown(() => ready().length, (count) => count > 0 && div("row", action(t(`Добавить готовых: ${count}`, `Add those that are ready: ${count}`), addReady, "primary"))));
}

/** @param {API.SheetDraft} draft @param {number} index @param {boolean} enemies @param {() => Promise<void>} settle */
function pastedSheet(draft, index, enemies, settle) {
  const { name, biography, problems } = draft;
  const [sheet, edits] = [armed(draft.sheet), `pasted ${index} ${name}`];
  // Pasting a text again, after a reload or a correction, must not double anyone.
  const addedAs = draftOf(`${edits} as`);
  const known = () => characters.some((c) => c.status === "alive" && (isGM() || c.owner === me.member.id) && (plain(c.name) === plain(name) || c.name === addedAs.read()));
  let added = false;
  const owner = isGM() && !enemies ? ownerChoice(draft, draftOf(`${edits} owner`)) : undefined;
  const unowned = () => Boolean(owner && !owner.read().owner);
  /** Built when the form is first opened. @type {ReturnType<typeof editable> | undefined} */
  let input;

  const add = async () => {
    input?.catchUp({ name, biography, sheet });
    if (unowned()) throw refusal("", t("Выберите, кто играет этого персонажа.", "Choose who plays this character."));
    const [typed, player] = [input?.read() ?? { name, biography, sheet }, owner?.read().owner];
    const body = { ...typed, ...(enemies ? { template: true, unseen: true } : player === GM ? { unseen: true } : { owner: player }) };
    addedAs.write(typed.name === name ? undefined : typed.name);
    await command("POST", `${campaignPath()}/characters`, body, { draft: input?.draft });
    added = true;
  };
  const editor = () => {
    const specs = () => characterFields().filter(({ id }) => ["name", "biography", "sheet"].includes(id));
    input = editable(edits, specs, () => ({ name, biography, sheet }));
    const node = form(input.node, isGM() ? t("Создать персонажа", "Create the character") : t("Отправить мастеру", "Submit to the GM"), () => add().then(settle));
    const faults = problems.map(({ location, detail }) => ({ location: `body.${location}`, message: detail }));
    if (faults.length) queueMicrotask(() => attempt(node, () => Promise.reject(new Problem(422, "", faults))));
    return div("pair", markedText(draft), node);
  };

  const ready = () => !added && !known() && !unowned() && !problems.length;
  const details = fold(shown(() => [known(), unowned(), ready()], () => span("chips", h("strong", {}, name || t("Без имени", "No name")),
    known() ? span("tag", t("такой уже есть", "is here already")) : unowned() && span("tag awaited", t("кто играет?", "who plays?")),
    problems.length ? span("tag down", t(`нужно уточнить: ${problems.length}`, `to settle: ${problems.length}`)) : ready() && span("tag unhurt", t("готов", "ready")),
    lost(draft).length > 0 && span("tag wounded", t(`не прочитано строк: ${lost(draft).length}`, `lines not read: ${lost(draft).length}`)))), editor);
  details.open = Boolean(draftOf(edits).read());
  const node = div("pasted", details, owner?.node);
  return {
    node: watch(node, () => void (node.hidden = added)),
    open: () => void (details.open = true),
    added: () => added,
    ready,
    add: () => add().catch((error) => {
      throw error instanceof Problem ? new Problem(error.status, `${name}: ${error.message}`) : error;
    }),
  };
}

/** The text as it was read, with a word beside each line that needs one. @param {API.SheetDraft} draft */
function markedText(draft) {
  const unread = lost(draft);
  /** @param {string} line */
  const marked = (line) => {
    const faults = draft.problems.filter(({ lines }) => lines?.includes(line));
    if (faults.length) return h("li", { class: "at-fault" }, line, faults.map(({ detail }) => h("small", {}, detail)));
    return unread.includes(line) ? h("li", { class: "unread" }, line, h("small", {}, t("Не всё прочитано", "Not all of it was read"))) : h("li", {}, line);
  };
  return h("ol", { class: "source", "aria-label": t("Вставленный текст", "The pasted text"), tabindex: 0 },
    draft.problems.filter(({ lines }) => !lines).map(({ detail }) => h("li", { class: "at-fault" }, h("small", {}, detail))), draft.lines.map(marked));
}
