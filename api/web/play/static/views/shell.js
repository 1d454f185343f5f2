/** The frame of the table: its header, its tabs and the log beside them. */
import { dropDrafts } from "../core/drafts.js";
import { t } from "../core/language.js";
import { linkFor, signOut, token } from "../core/session.js";
import { behind, isGM, isPlaying, me } from "../core/store.js";
import { connection } from "../core/stream.js";
import { copyBox } from "../ui/clipboard.js";
import { button, div, h, hint, modal, span, svg } from "../ui/dom.js";
import { noAnswerYet } from "../ui/form.js";
import { live, redraw, shown, watch } from "../ui/live.js";
import { rulesLink } from "../ui/numbers.js";
import { ownTelegram } from "./bot.js";
import { campaignTab } from "./campaign.js";
import { charactersTab } from "./characters.js";
import { diceTab } from "./dice.js";
import { inboxCount } from "./inbox.js";
import { forgetLinks } from "./issued-links.js";
import { logPane } from "./log.js";
import { postsTab } from "./posts.js";
import { tableTab } from "./table.js";
import { preferences } from "./welcome.js";

/** @typedef {{id: string, name: string, icon: string, offered: () => boolean, view?: () => Element}} Tab */

const always = () => true;

/** The log has no view here: a wide screen shows it beside every tab. @type {Tab[]} */
const TABS = [
  { id: "table", name: t("Стол", "Table"), icon: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14", offered: always, view: tableTab },
  { id: "log", name: t("Журнал", "Log"), icon: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3", offered: always },
  { id: "dice", name: t("Броски", "Dice"), icon: "M4 4h16v16H4zM8 8h1v1H8zM15 15h1v1h-1zM11.5 11.5h1v1h-1z", offered: isPlaying, view: diceTab },
  { id: "characters", name: t("Листы", "Sheets"), icon: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21a8 6 0 0116 0", offered: always, view: charactersTab },
  { id: "posts", name: t("Посты", "Posts"), icon: "M4 4h16v12H10l-6 5zM8 8h8M8 12h5", offered: isGM, view: postsTab },
  { id: "campaign", name: t("Игра", "Game"), icon: "M4 7h16M4 17h16M9 4v6M15 14v6", offered: isGM, view: campaignTab },
];

const offered = () => TABS.filter((tab) => tab.offered());
const current = () => offered().find(({ id }) => location.hash === `#${id}`) ?? TABS[0];

export function shell() {
  addEventListener("hashchange", () => {
    redraw();
    scrollTo(0, 0);
  });
  const panels = live(h("main"), () => offered().map(({ id, view }) => view && [id, () => panel(id, view)]));
  const page = div("shell", header(), connectionWarning(), div("columns", panels, logPane()));
  return watch(page, () => {
    page.dataset.tab = current().id;
    document.title = `${me.waiting_for.length ? `(${me.waiting_for.length}) ` : ""}${me.campaign.name} · Roundkeeper`;
  });
}

/** A panel is built at its first visit and then kept, with whatever is typed in it. @param {string} id @param {() => Element} view */
function panel(id, view) {
  const node = h("div", { id: `${id}-panel` });
  return watch(node, () => {
    node.hidden = id !== (current().view ? current() : TABS[0]).id;
    if (!node.hidden && !node.firstChild) node.append(view());
  });
}

function header() {
  const tabs = live(h("nav", { "aria-label": t("Разделы", "Sections") }), () => offered().map((tab) => [tab.id, () => tabLink(tab)]));
  return h("header", {},
    shown(() => me.campaign.name, (name) => h("h1", {}, name)),
    tabs,
    shown(() => me.member.name, (name) => button(name, account, { class: "quiet account", "aria-haspopup": "dialog" })));
}

/** @param {Tab} tab */
function tabLink({ id, name, icon }) {
  const count = span("count");
  const link = h("a", { href: `#${id}` }, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })), name, count);
  if (id === "posts") inboxCount(count, () => current().id === id);
  return watch(link, () => {
    link.ariaCurrent = current().id === id ? "page" : null;
    if (id === "table") count.textContent = me.waiting_for.length ? String(me.waiting_for.length) : "";
  });
}

function account() {
  const link = copyBox(t("Ваша ссылка для входа", "Your sign-in link"), linkFor(token), { rows: 2 });
  const leave = () => {
    dropDrafts(me.member.id);
    forgetLinks();
    signOut();
  };
  const dialog = modal(me.member.name, preferences(), h("p", {}, rulesLink(t("Правила игры", "The game's rules"))), isPlaying() && ownTelegram(), link.node,
    hint(t("Откройте её на другом устройстве или сохраните перед выходом. Кто знает ссылку, тот играет за вас.", "Open it on another device, or keep it before you sign out. Whoever has it plays as you.")),
    div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary" }), button(t("Выйти", "Sign out"), leave, { class: "quiet danger" })));
}

function connectionWarning() {
  const state = () => (behind && connection !== "revoked" ? "lost" : connection);
  const warning = shown(state, (now) => [
    now === "lost" && h("p", { class: "banner" }, t("Связь с сервером пропала, и на странице может быть старое. Подключаемся заново…", "The connection is lost, so the page may be out of date. Reconnecting…")),
    now === "revoked" && h("p", { class: "banner" }, t("Ваша ссылка больше не действует. Попросите у мастера новую.", "Your link no longer works. Ask the GM for a new one.")),
  ]);
  const node = h("div", { role: "status" }, warning, noAnswerYet());
  return watch(node, () => void (node.dataset.connection = state()));
}
