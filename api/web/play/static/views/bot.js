/** The campaign's Telegram bot: the GM's controls, and each member's own link. */
import { get } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath, me, members, send } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { card, div, fold, h, hint, span } from "../ui/dom.js";
import { field, fields, folded } from "../ui/fields.js";
import { action, drasticAction, form } from "../ui/form.js";
import { shown, when } from "../ui/live.js";
import { polled } from "../ui/polled.js";

/** @typedef {() => API.Bot} Now */
/** @typedef {() => Promise<void>} Reload */

const path = () => `${campaignPath()}/bot`;

/** @returns {Promise<API.Bot>} */
const readBot = () => get(path());

/** @param {string} href @param {string} text */
const toTelegram = (href, text) => h("p", {}, h("a", { href, target: "_blank", rel: "noreferrer" }, text));

/** @param {API.Bot} bot */
const takesLinks = ({ state, username }) => Boolean(username) && state !== "refused";

export const botCard = () => card(t("Бот в Telegram", "Telegram bot"), polled(readBot, (now, reload) => [
  when(() => now().state === "none", () => div("stack",
    hint(t("Бот напишет каждому игроку, когда его ход, и примет заявку в личных сообщениях. Создайте бота у @BotFather командой /newbot и вставьте сюда его токен.",
      "The bot tells each player when it is his move, and takes his plan in private. Make one with @BotFather's /newbot, and paste its token here.")),
    tokenForm(now, reload, t("Подключить бота", "Connect the bot")))),
  when(() => now().state !== "none", () => div("stack",
    shown(() => [now().state, now().username, now().last_error], () => health(now())),
    when(() => takesLinks(now()), () => div("stack", ownLink(now, reload), groupLink(now), accounts(now, reload))),
    fold(t("Сменить токен", "Change the token"), () => tokenForm(now, reload, t("Сохранить токен", "Save the token"))),
    div("row", drasticAction(t("Отключить бота", "Remove the bot"),
      t("Отключить бота? Игрокам придётся подключаться заново.", "Remove the bot? The players will have to link again."),
      () => send(path(), undefined, "DELETE").then(reload))))),
]));

/** @param {API.Bot} bot */
function health({ state, username, last_error }) {
  if (state === "running") return h("p", {}, t(`Бот @${username} работает.`, `The bot @${username} is running.`));
  if (state === "starting") return hint(t("Связываемся с Telegram…", "Reaching Telegram…"));
  const trouble = {
    refused: t("Telegram не принимает токен. Возьмите новый у @BotFather и смените его ниже.", "Telegram refuses the token. Get a new one from @BotFather, and change it below."),
    imported: t("Токен не переносится с копией кампании. Введите его заново ниже.", "An export holds no token. Enter it again below."),
    failing: t("Бот не может получить сообщения и пробует снова.", "The bot cannot get its messages, and keeps trying."),
    none: "",
  }[state];
  return [h("p", { class: "warning" }, trouble), last_error && hint(last_error)];
}

/** It keeps no draft, since a token must not stay in the browser. @param {Now} now @param {Reload} reload @param {string} label */
function tokenForm(now, reload, label) {
  const input = fields([
    field("password", "bot_token", "Токен бота", "The bot's token", { required: true }),
    folded(field("text", "url", "Адрес Bot API", "Address of the Bot API", { example: "https://api.telegram.org" })),
  ], { url: now().url });
  return form(input.node, label, async () => {
    await send(path(), input.read());
    input.reset();
    await reload();
  });
}

/** @param {Now} now */
const groupLink = (now) => shown(() => now().group_url, (url) => (url
  ? toTelegram(url, t("Добавить бота в группу", "Add the bot to a group"))
  : hint(t("Подключите свой Telegram, и здесь появится ссылка, которая добавит бота в вашу группу.", "Link your own Telegram, and a link that adds the bot to your group appears here."))));

/** @param {API.BotLink} link */
const accountOf = ({ account, blocked }) => account + (blocked ? t(" (бот заблокирован)", " (has blocked the bot)") : "");

/** @param {API.BotLink} link @param {Reload} reload */
const unlink = ({ member, account }, reload) => drasticAction(t("Отвязать", "Unlink"),
  t(`Отвязать ${account}? Бот перестанет писать ему и принимать его заявки.`, `Unlink ${account}? The bot will stop writing to him and taking his plans.`),
  () => send(`${path()}/links/${member}`, undefined, "DELETE").then(reload));

/** Who else has linked, and who has not. @param {Now} now @param {Reload} reload */
function accounts(now, reload) {
  const others = () => members.filter(({ id, role }) => id !== me.member.id && (role === "player" || role === "gm"))
    .map(({ id, name }) => ({ id, name, link: now().links.find(({ member }) => member === id) }));
  return shown(others, (all) => [
    h("ul", { class: "lines" }, all.map(({ id, name, link }) => h("li", { class: "row" },
      span("grow", `${name} — ${link ? accountOf(link) : t("нет Telegram", "not linked")}`), link && unlink(link, reload)))),
    hint(t("Игрок подключается сам: нажимает на своё имя вверху страницы, затем «Подключить Telegram».", "A player links himself: he presses his name at the top of the page, and then “Link Telegram”.")),
  ]);
}

/** @param {Now} now @param {Reload} reload */
const ownLink = (now, reload) => shown(() => now().links.find(({ member }) => member === me.member.id), (link) => (link
  ? div("row", span("grow", t("Ваш Telegram: ", "Your Telegram: "), accountOf(link)), unlink(link, reload))
  : invitation()));

function invitation() {
  const node = div("stack", div("row", action(t("Подключить Telegram", "Link Telegram"), async () => {
    /** @type {API.BotInvitation} */
    const { url } = await send(`${path()}/links`, {});
    node.replaceChildren(
      toTelegram(url, t("Откройте Telegram и нажмите «Запустить»", "Open Telegram, and press Start")),
      copyBox(t("Или откройте эту ссылку там, где у вас Telegram", "Or open this link where you have Telegram"), url, { rows: 2 }).node,
      hint(t("Она сработает один раз. Кто её откроет, тот играет за вас.", "It works once. Whoever opens it plays as you.")));
  })));
  return node;
}

/** For a member's own account. It is empty unless the campaign has a bot. */
export const ownTelegram = () => polled(readBot, (now, reload) => when(() => takesLinks(now()), () => div("stack",
  hint(t("Бот в Telegram напишет, когда ваш ход, и примет заявку.", "The Telegram bot tells you when it is your move, and takes your plan.")),
  ownLink(now, reload))));
