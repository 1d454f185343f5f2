/** What leads a GM from an empty campaign to its first round. */
import { refusal } from "../core/api.js";
import { listOf } from "../core/json.js";
import { t } from "../core/language.js";
import { activeCharacters, campaignPath, members, send, sendSalted } from "../core/store.js";
import { card, div, fold, h, hint, span } from "../ui/dom.js";
import { field, fields, named } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { shown, watch } from "../ui/live.js";
import { tellOfTheUnable } from "./bestiary.js";
import { handlesForm } from "./handles.js";
import { pastedSheets } from "./pasted-sheets.js";
import { drawnUp } from "./setup.js";

/** With more enemies than this, the GM has pasted a bestiary, and picks from it. */
const ONE_FIGHT = 6;

const heroes = () => activeCharacters().filter((c) => c.owner);
const enemies = () => activeCharacters().filter((c) => !c.owner);

/** @param {string} tab @param {string} text */
const byHand = (tab, text) => h("p", {}, h("a", { href: `#${tab}` }, text));

/** @type {{title: string, made: () => unknown[], view: (close: () => void) => import("../ui/dom.js").Child}[]} */
const STEPS = [
  {
    title: t("Игроки", "Players"), made: () => members.filter(({ role }) => role === "player"),
    view: () => [handlesForm(), byHand("campaign", t("Пригласить игроков по одному", "Invite your players one by one"))],
  },
  {
    title: t("Анкеты", "Their sheets"), made: heroes,
    view: (done) => [pastedSheets({ done }), byHand("characters", t("Заполнить лист вручную", "Fill a sheet in by hand"))],
  },
  { title: t("Противники", "Enemies"), made: enemies, view: (done) => pastedSheets({ enemies: true, done }) },
  { title: t("Бой", "A fight"), made: () => [], view: () => firstFight() },
];

export const firstRun = () => card(t("С чего начать", "How to begin"), div("folds", STEPS.map(step)));

/** A step opens by itself when it becomes the next. @param {(typeof STEPS)[number]} step @param {number} index */
function step({ title, made, view }, index) {
  const count = shown(() => made().length, (n) => n > 0 && span("tag unhurt", `✓ ${n}`));
  const node = fold([`${index + 1}. ${title}`, count], () => view(() => void (node.open = false)));
  return watch(node, () => {
    const next = STEPS.findIndex((each) => !each.made().length) === index;
    if (next && !node.ariaCurrent) node.open = true;
    node.ariaCurrent = next ? "step" : null;
  });
}

const firstFight = () => shown(() => [named(heroes()), named(enemies())], ([party, foes]) => {
  if (!party.length || !foes.length) return hint(t("Для боя нужны персонажи игроков и противники.", "A fight needs the players' characters, and enemies."));
  const input = fields([field("choices", "enemies", "Против отряда", "Against the party", { choices: foes })], { enemies: foes.length > ONE_FIGHT ? [] : foes.map(({ id }) => id) });
  const start = async () => {
    const chosen = listOf(input.read().enemies).map(String);
    if (!chosen.length) throw refusal("body.enemies", t("Отметьте противников", "Tick some enemies"));
    /** @type {API.Encounter} */
    const encounter = await send(`${campaignPath()}/encounters`, { name: t("Первый бой", "The first fight"), combatants: drawnUp(chosen) });
    tellOfTheUnable(encounter);
    await sendSalted(`/encounters/${encounter.id}/rounds`, {});
  };
  return [
    form(input.node, t("Начать первый бой", "Start the first fight"), start),
    hint(t("Стороны встанут друг против друга, и откроется первый раунд. Расстановка, копии и сроки — ниже, в «Новом бою».",
      "The sides line up, and round 1 opens. For positions, copies and deadlines, use “New fight” below.")),
  ];
});
