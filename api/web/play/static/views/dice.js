/** Tests and free rolls, each with its odds first. */
import { ask, get, getAll } from "../core/api.js";
import { decimal, nameIn, nameOf, percent, t } from "../core/language.js";
import { activeCharacters, campaignPath, characters, game, isGM, plays, revision, send } from "../core/store.js";
import { events } from "../core/stream.js";
import { card, div, h, hint, notify, span } from "../ui/dom.js";
import { field, fields, folded, named } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { live, loaded, when } from "../ui/live.js";
import { targetSum } from "../ui/numbers.js";
import { spreadChart } from "./forecast.js";
import { showResult } from "./result.js";
import { ownDiceSwitch, roll } from "./roll.js";
import { subjectField, withSubject } from "./subject.js";

const own = () => activeCharacters().filter(plays);

const purpose = () => [
  field("text", "reason", "Зачем бросок", "What it is for"),
  ...(isGM() ? [field("flag", "secret", "Тайно", "In secret", {
    hint: t("Бросок за того, о ком игроки не знают или кто скрыт в бою, всегда тайный. Причину тайного запроса прочтут только те, кого вы просите.",
      "A roll for someone unseen, or hidden in a fight, is always secret. Only those whom you ask read the reason for a secret request."),
  })] : []),
];

export function diceTab() {
  const nobody = () => hint(t("Для теста нужен одобренный персонаж: заведите его на вкладке «Листы».", "A test needs an approved character: make one under Sheets."));
  const tests = live(div("live"), () => [own().length ? ["form", testForm] : ["nobody", nobody]]);
  const node = div("pair", card(t("Тест", "Test"), tests), div("stack", card(t("Любые кубики", "Any dice"), rollForm()), when(isGM, requests)));
  return div("stack", ownDiceSwitch(), node);
}

/** @param {API.TestOdds} odds */
const testOdds = (odds) => div("odds", div("big", span("label", t("Шанс", "Chance")), h("strong", { class: "chance" }, percent(odds.chance.value))), targetSum(odds));

function testForm() {
  const who = fields([field("choice", "character", "Кто", "Who", { required: true, options: () => named(own()) })]);
  const character = () => own().find(({ id }) => id === who.read().character);
  /** @type {API.Outline["tests"]} */
  let tests = [];
  const what = fields([{ ...subjectField([]), options: () => subjectField(tests).choices ?? [] }]);
  const outline = loaded(() => [character()?.id, character()?.sheet], async () => {
    tests = /** @type {API.Outline} */ (await get(`/characters/${character()?.id}/outline`)).tests;
    return null;
  });
  const [first, ...rest] = game.forms.test;
  const terms = fields([first, ...rest.map(folded)]);
  const why = fields(purpose());
  const trial = () => withSubject({ ...what.read(), ...terms.read() });
  const odds = loaded(() => [who.read(), trial(), revision()], async () =>
    what.read().subject ? testOdds(await ask(`${campaignPath()}/odds`, { ...who.read(), ...trial() })) : null);
  const request = async (/** @type {API.Json[]} */ asked) => {
    await send(`${campaignPath()}/test-requests`, { characters: asked, ...trial(), ...why.read() });
    notify(t("Запрос отправлен", "The request is sent"));
  };
  return form([who.node, outline, what.node, terms.node, odds, why.node], t("Пройти тест", "Roll the test"),
    async () => showResult(await roll(`${campaignPath()}/tests`, { ...who.read(), ...trial(), ...why.read() })),
    isGM() && action(t("Попросить игрока", "Ask the player"), () => request([who.read().character ?? ""])),
    isGM() && action(t("Попросить всех", "Ask everyone"), () => request(activeCharacters().filter(({ owner }) => owner).map(({ id }) => id))));
}

function rollForm() {
  const input = fields([field("dice", "expression", "Кубики", "Dice", { required: true, example: t("2д6+1", "2d6+1") }), ...purpose()]);
  const odds = loaded(() => input.read().expression, async () => {
    const { expression } = input.read();
    if (!expression) return null;
    /** @type {API.Spread} */
    const spread = await ask(`${campaignPath()}/odds`, { expression });
    return spreadChart(t(`В среднем ${decimal(spread.mean.value)}`, `${decimal(spread.mean.value)} on average`), spread);
  });
  return form([input.node, odds], t("Бросить", "Roll"), async () => showResult(await roll(`${campaignPath()}/rolls`, input.read())));
}

/** The tests that the GM has asked for and still awaits. */
function requests() {
  return loaded(() => events.findLast(({ kind }) => kind.startsWith("test"))?.seq, async () => {
    /** @type {API.TestRequest[]} */
    const open = await getAll(`${campaignPath()}/test-requests`, "&status=open");
    return open.length > 0 && card(t("Запрошенные тесты", "Tests asked for"), open.map(({ id, subject, pending }) => div("row",
      span("grow", subject && h("strong", {}, nameOf(subject), ": "), pending.map((character) => nameIn(characters, character)).join(", ")),
      action(t("Отменить", "Cancel"), () => send(`/test-requests/${id}`, undefined, "DELETE"), "quiet danger"))));
  });
}
