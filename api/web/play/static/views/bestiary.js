/** The GM's stock of enemies: templates, clones, and a word on those who join unable to act. */
import { language, t } from "../core/language.js";
import { campaignPath, game, send } from "../core/store.js";
import { button, h, hint, notify, tell } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field, fields } from "../ui/fields.js";
import { confirmed } from "../ui/form.js";

const TEMPLATE = field("flag", "template", "Шаблон противника", "A template", {
  hint: t("В каждый бой он вступает свежими копиями, а его лист не меняется.", "He joins every fight as fresh copies, and his sheet never changes."),
});

const UNSEEN = field("flag", "unseen", "Игроки о нём пока не знают", "The players do not know of him yet");

/** @param {() => API.Character} now */
export const cloneButton = (now) => button(t("Клонировать", "Clone"), () => {
  const input = fields([field("text", "name", "Имя", "Name", { required: true }), TEMPLATE, UNSEEN], { name: `${now().name} 2`, template: now().template, unseen: true });
  const about = hint(t("Персонаж мастера с тем же листом, невредимый и без опыта.", "A character of the GM's with the same sheet, unhurt and with no experience."));
  confirmed(t("Создать клона", "Make the clone"), t(`Клон персонажа «${now().name}»`, `A clone of “${now().name}”`), async () => {
    await send(`/characters/${now().id}/clones`, { unseen: false, ...input.read() });
    notify(t("Персонаж создан", "The character is made"));
  }, [about, input.node]);
}, { class: "quiet" });

/** Makes an unseen template without leaving a fight's form. @param {(enemy: API.Character) => void} made */
export const stockEnemyButton = (made) => button(t("Новый типовой противник", "New stock enemy"), () => {
  const input = editable("stock enemy", () => [
    field("text", "name", "Имя противника", "The enemy's name", { required: true }), field("group", "sheet", "Лист", "Sheet", { required: true, fields: game.forms.sheet }),
  ], () => ({ sheet: { ...((language === "en" && game.sample_sheet_en) || game.sample_sheet), health: undefined } }));
  confirmed(t("Создать и добавить", "Make him and add him"), t("Типовой противник", "A stock enemy"), async () => {
    made(await send(`${campaignPath()}/characters`, { ...input.read(), template: true, unseen: true }, "POST", { draft: input.draft }));
    input.reset();
  }, [hint(TEMPLATE.hint), input.node]);
});

/** Says, while there is time to mend it, who of these would join the fight down. @param {API.Character[]} recruits */
export function downWarning(recruits) {
  const names = recruits.filter(({ health, template }) => health === "down" && !template).map(({ name }) => name).join(", ");
  return names && h("p", { class: "warning" }, t(`Вступят в бой без сил: ${names}. Дайте им отдых, а противника можно сделать шаблоном.`,
    `These would join the fight down: ${names}. Give them a rest, or make an enemy a template.`));
}

/** @param {API.Encounter} encounter As the command by which they joined gave it. */
export function tellOfTheUnable({ warnings }) {
  if (warnings) tell(t("Не все могут действовать", "Not everyone can act"), warnings.map(({ detail }) => `${detail}.`).join(" "));
}
