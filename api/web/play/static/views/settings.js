/** The campaign's settings and house rules, and a copy of it to keep. */
import { getFile } from "../core/api.js";
import { isObject } from "../core/json.js";
import { language, nameIn, t, term } from "../core/language.js";
import { campaignPath, game, me } from "../core/store.js";
import { div, h, hint } from "../ui/dom.js";
import { editor } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { action } from "../ui/form.js";
import { variantName } from "./wording.js";

/** How long a browser may take to begin saving a file. */
const SAVING_MS = 60_000;

/** Puts names for the ids in a rule's effect: of its values, and of any other rule that it mentions. @param {string} id @param {string} effect */
function worded(id, effect) {
  const others = game.house_rules.filter((rule) => rule.id.includes("_") && effect.includes(rule.id));
  const values = game.house_rules.filter((rule) => rule.id === id || others.includes(rule)).flatMap((rule) => rule.values ?? []);
  return effect.replace(/\w+/g, (word) => {
    const name = values.includes(word) ? variantName(word) : nameIn(others, word);
    return name === word ? word : t(`«${name}»`, `“${name}”`);
  }).replace("При «", "В варианте «");
}

/** A rule's default shows what kind of value it takes. @param {API.HouseRule} rule @returns {import("../ui/inputs.js").Spec} */
function houseRuleField({ id, name, name_en, default: usual, values, effect }) {
  const common = { id, name, name_en, hint: worded(id, effect[language]) };
  if (typeof usual === "boolean") return { ...common, type: "flag" };
  if (Array.isArray(usual)) return { ...common, type: "integers" };
  if (isObject(usual)) return { ...common, type: "tally" };
  if (!values) return { ...common, type: "integer", example: t("не задано", "not set") };
  return { ...common, type: "choice", required: true, choices: values.map(String).map((value) => ({ id: value, name: variantName(value) })) };
}

export function settingsForm() {
  const specs = () => [
    field("text", "name", "Название кампании", "Name of the campaign", { required: true }),
    field("choice", "language", "Язык отчётов для форума", "Language of forum reports", { required: true, choices: [term("ru", "Русский", ""), term("en", "English", "")] }),
    field("choice", "entered_dice", "Кто может бросать свои кубики", "Who may throw his own dice", {
      required: true, choices: [term("nobody", "Никто", "Nobody"), term("gm", "Мастер", "The GM"), term("anyone", "Мастер, а вне боя и игроки", "The GM, and players outside fights")],
      hint: t("Грани, введённые вручную, проверить нельзя.", "Faces that are entered by hand cannot be checked."),
    }),
    field("flag", "public_links", "Броски и бои открыты по ссылке", "Rolls and fights have public pages"),
    field("flag", "open_sheets", "Листы мастера видны всем", "Everyone sees the GM's sheets"),
    field("group", "house_rules", "Домашние правила", "House rules", { fields: game.house_rules.map(houseRuleField) }),
  ];
  return editor({ path: campaignPath(), now: () => me.campaign, specs });
}

/** @param {HTMLElement} tooLarge is shown if only the operator can import the file */
async function saveExport(tooLarge) {
  const { answer, headers } = await getFile(`${campaignPath()}/export`);
  tooLarge.hidden = headers.get("Import-With") !== "command";
  const href = URL.createObjectURL(answer);
  h("a", { href, download: `roundkeeper-${me.campaign.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export function exportButton() {
  const tooLarge = hint(t("Файл слишком велик для загрузки через сайт. Администратор сервера загрузит его командой roundkeeper import.",
    "The file is too large to upload. A server's operator can load it with the command roundkeeper import."));
  tooLarge.hidden = true;
  return [
    hint(t("Вся кампания одним файлом: на хранение или для переезда на другой сервер. В нём все тайны мастера, поэтому игрокам его не показывайте.",
      "The whole campaign in one file, to keep or to move to another server. It holds all of the GM's secrets, so keep it from the players.")),
    div("row", action(t("Скачать", "Download"), () => saveExport(tooLarge))),
    tooLarge,
  ];
}
