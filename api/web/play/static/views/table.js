/** The first tab: what waits for the reader, and the fight. */
import { t } from "../core/language.js";
import { activeCharacters, characters, encounters, isGM, me } from "../core/store.js";
import { button, card, div, fold, h, hint, span, task } from "../ui/dom.js";
import { live, redraw, shown, watch, when } from "../ui/live.js";
import { composers } from "./composers.js";
import { battlefield } from "./field.js";
import { firstRun } from "./first-run.js";
import { issuedLinks } from "./issued-links.js";
import { absentees, fightPrompts, standingOrders, testPrompts } from "./prompts.js";
import { aftermath, refereeTools } from "./referee.js";
import { setupForm } from "./setup.js";
import { undoLosses } from "./undo.js";

/** The encounter on view. It stays after it ends, until another opens. @type {API.Encounter | undefined} */
let viewed;
/** The encounters that were there at the last redraw. @type {Set<string>} */
const seen = new Set();

/** Open encounters first, then the newest first. */
const listed = () => [...encounters.values()].sort((a, b) => b.status.localeCompare(a.status) || b.id.localeCompare(a.id));

function viewedID() {
  const [first] = listed();
  const ended = viewed && encounters.get(viewed.id)?.status === "ended";
  if (!viewed || (ended && first.status === "open" && !seen.has(first.id))) viewed = first;
  for (const id of encounters.keys()) seen.add(id);
  return viewed?.id;
}

/** @param {string} id */
function view(id) {
  viewed = encounters.get(id);
  redraw();
}

export function tableTab() {
  const fights = live(div("live"), () => {
    const id = viewedID();
    return listed().map((encounter) => (encounter.status === "open" || encounter.id === id) && [encounter.id, () => fight(encounter)]);
  });
  return div("stack", testPrompts(), approvals(), when(() => !encounters.size, calm), fights, when(() => encounters.size > 1, switcher), when(isGM, issuedLinks), when(isGM, newEncounter));
}

/** @param {API.Encounter} first */
function fight(first) {
  const now = () => encounters.get(first.id) ?? first;
  const open = () => now().status === "open";
  const node = div("fight",
    shown(() => [now().name, stage(now()), now().paused, now().url], () => heading(now())),
    div("stack duties", when(open, () => div("stack", undoLosses(now), absentees(now), fightPrompts(now), composers(now))), when(() => !open() && isGM(), () => aftermath(now))),
    div("stack ground", battlefield(now)),
    div("stack tools", when(open, () => standingOrders(now)), when(() => open() && isGM(), () => refereeTools(now))));
  return watch(node, () => void (node.hidden = viewed?.id !== first.id));
}

/** @param {API.Encounter} encounter */
function stage({ status, round, phase, winner }) {
  const victory = winner ? t(` · побеждает сторона «${winner}»`, ` · the side “${winner}” wins`) : "";
  if (status === "ended") return t("Бой окончен", "The fight is over") + victory;
  if (round === 0) return t("Перед первым раундом", "Before the first round");
  if (phase === "between_rounds") return t(`После раунда ${round}`, `After round ${round}`) + victory;
  const part = { planning: t("заявки", "planning"), turns: t("ходы", "turns") }[phase];
  return t(`Раунд ${round}: ${part}`, `Round ${round}: ${part}`) + victory;
}

/** @param {API.Encounter} encounter */
const heading = (encounter) => div("row heading",
  h("h2", {}, encounter.name), span("stage grow", stage(encounter)),
  encounter.paused && span("tag wounded", t("сроки остановлены", "clocks stopped")),
  encounter.url && h("a", { href: encounter.url, target: "_blank", rel: "noreferrer" }, t("Для зрителей", "Public page")));

function switcher() {
  const waits = (/** @type {string} */ id) => me.waiting_for.some((prompt) => prompt.encounter === id);
  return card(t("Другие бои", "Other fights"), live(div("row"), () => listed().map(({ id, name, status }) => id !== viewed?.id && [
    [id, name, status, waits(id)],
    () => button([name, waits(id) && t(" · ждёт вас", " · waits for you"), status === "ended" && t(" · окончен", " · over")], () => {
      view(id);
      scrollTo(0, 0);
    }, { class: waits(id) ? "primary" : "" }),
  ])));
}

function approvals() {
  return shown(() => (isGM() ? characters.filter((c) => !c.approved && c.status === "alive").map((c) => c.name) : []), (names) => names.length > 0 &&
    task(t("Анкеты ждут одобрения", "Characters wait for approval"), h("p", {}, names.join(", ")), h("a", { href: "#characters" }, t("Открыть листы", "Open the sheets"))));
}

const calm = () => shown(isGM, (gm) => (gm ? firstRun()
  : card(t("Боя сейчас нет", "No fight is on"), hint(t("Когда мастер начнёт бой или попросит тест, это появится здесь.", "When the GM starts one or asks for a test, it will appear here.")))));

function newEncounter() {
  const node = fold(t("Новый бой", "New fight"), () => [
    shown(() => activeCharacters().length > 0, (any) => !any && hint(t("Сначала заведите персонажей на вкладке «Листы».", "First make some characters, under Sheets."))),
    setupForm((id) => {
      node.open = false;
      view(id);
      scrollTo(0, 0);
    }),
  ], "card fold");
  return node;
}
