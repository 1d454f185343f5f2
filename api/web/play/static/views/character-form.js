/** Making and changing a character, with the game's own form for the sheet. */
import { language, t, term } from "../core/language.js";
import { campaignPath, game, isGM, members, send } from "../core/store.js";
import { hint, notify } from "../ui/dom.js";
import { editable, editor } from "../ui/edit.js";
import { field, named } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { when } from "../ui/live.js";

const PURCHASES = field("tally", "ability_purchases", "Купленные повышения способностей", "Ability points already bought", {
  hint: t("От них зависит цена следующего повышения.", "The price of the next point depends on them."),
});

/** The game's form, and beside its tiers a count of purchases, which no field type of the API can describe. */
const sheetFields = () => game.forms.sheet.flatMap((spec) => (spec.id === "tiers" && PURCHASES.id in game.sample_sheet ? [spec, PURCHASES] : spec));

/** @param {API.Character} [character] */
export const ownerField = (character) => field("choice", "owner", "Кто играет", "Played by", {
  example: t("Мастер (лист скрыт)", "The GM (a secret sheet)"),
  options: () => named(members.filter(({ id, role }) => role === "player" || id === character?.owner)),
});

/** What corrects the cases that Russian stories guess for a name. */
const NAMING = [
  field("choice", "gender", "Род", "Gender", { example: t("По имени", "As the name suggests"), choices: [term("male", "Мужской", "Male"), term("female", "Женский", "Female")] }),
  field("group", "name_forms", "Падежи имени", "The name's Russian cases", {
    hint: t("Заполните только те, в которых рассказ ошибается.", "Fill in only those that the story gets wrong."),
    fields: [
      field("text", "genitive", "Кого нет?", "Genitive"), field("text", "dative", "К кому?", "Dative"), field("text", "accusative", "В кого?", "Accusative"),
      field("text", "instrumental", "С кем?", "Instrumental"), field("text", "prepositional", "О ком?", "Prepositional"),
    ],
  }),
];

/** The fields that the reader may set. @param {API.Character} [character] */
export function characterFields(character) {
  const unsettled = isGM() || !character?.approved;
  const resting = !character?.encounter;
  return [
    unsettled && field("text", "name", "Имя", "Name", { required: true }),
    isGM() && ownerField(character),
    isGM() && !character?.owner && field("flag", "unseen", "Игроки о нём пока не знают", "The players do not know of him yet", {
      hint: t("Только для персонажей мастера. Он появится у игроков, когда открыто вступит в бой; до тех пор его броски тайные.",
        "Only for the GM's characters. The players learn of him when he joins a fight openly; until then his rolls are secret."),
    }),
    isGM() && !character?.owner && resting && field("flag", "template", "Шаблон противника", "A template", {
      hint: t("Только для персонажей мастера. В бой всегда идут его свежие копии, а сам он не меняется.", "Only for the GM's characters. Fights always take fresh copies, and never change him."),
    }),
    isGM() && character && resting && field("choice", "status", "Судьба", "Status", {
      required: true, choices: [term("alive", "В игре", "Alive"), term("retired", "На покое", "Retired"), term("dead", "На кладбище", "Dead")],
    }),
    field("prose", "biography", "Биография", "Biography"),
    ...(character ? NAMING : []),
    unsettled && resting && field("group", "sheet", "Лист", "Sheet", { required: true, fields: sheetFields() }),
    resting && field("group", "orders", "Постоянные приказы", "Standing orders", { fields: game.forms.orders }),
  ].filter((spec) => !!spec);
}

/** @param {() => void} created */
export function newCharacterForm(created) {
  const sample = (language === "en" && game.sample_sheet_en) || game.sample_sheet;
  // With no health of its own, the sheet starts whole whatever its maximum becomes.
  const input = editable("new character", characterFields, () => ({ unseen: true, sheet: { ...sample, health: undefined } }));
  return form([hint(t("Лист заполнен для примера: исправьте его под себя.", "The sheet is filled in as an example: make it your own.")), input.node],
    isGM() ? t("Создать персонажа", "Create the character") : t("Отправить мастеру", "Submit to the GM"), async () => {
      const { unseen, template, ...character } = input.read();
      await send(`${campaignPath()}/characters`, character.owner ? character : { ...character, unseen, template }, "POST", { draft: input.draft });
      input.reset();
      notify(isGM() ? t("Персонаж создан", "The character is made") : t("Анкета ждёт одобрения", "It now waits for approval"));
      created();
    });
}

/** @param {() => API.Character} now */
export const editForm = (now) => [
  when(() => now().encounter, () => hint(t("Пока идёт бой, лист и приказы меняются в нём.", "While the fight lasts, the sheet and the orders are changed there."))),
  editor({ path: `/characters/${now().id}`, now, specs: () => characterFields(now()) }),
];
