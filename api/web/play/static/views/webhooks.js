/** Where the server posts reports by itself. */
import { get, getAll } from "../core/api.js";
import { mergePatch } from "../core/json.js";
import { nameIn, t, term } from "../core/language.js";
import { campaignPath, send } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { button, card, div, fold, h, hint, modal, notify, span } from "../ui/dom.js";
import { field, fields, folded } from "../ui/fields.js";
import { action, drasticAction, form } from "../ui/form.js";
import { live, redraw, shown } from "../ui/live.js";
import { polled } from "../ui/polled.js";

/** @typedef {import("../ui/inputs.js").Spec} Spec */
/** @typedef {() => Promise<void>} Reload */

const KINDS = [term("discord", "Discord", ""), term("telegram", "Telegram", ""), term("discourse", "Discourse", ""), term("xenforo", "XenForo", ""), term("standard", "Своя программа", "Your own program")];

const required = { required: true };
const forumAddress = field("text", "url", "Адрес форума", "The forum's address", { ...required, example: "https://forum.example.org" });
const apiKey = field("password", "api_key", "Ключ API", "API key", required);
const reportFields = [
  field("choice", "style", "Отчёт", "Report", { ...required, choices: [term("story", "Рассказом", "As a story"), term("full", "Со всеми числами", "With every number")] }),
  folded(field("integer", "max_chars", "Длина сообщения", "Longest message")),
];

/** A password is a credential: it is never read back, and never kept as a draft. @type {Record<API.Webhook["kind"], Spec[]>} */
const FIELDS = {
  discord: [
    field("password", "url", "Адрес вебхука", "The webhook's URL", { ...required, hint: t("Настройки канала → Интеграция → Вебхуки.", "Channel settings → Integrations → Webhooks.") }),
    folded(field("text", "thread_id", "ID ветки", "Thread id")), ...reportFields,
  ],
  telegram: [
    field("password", "bot_token", "Токен бота", "The bot's token", required),
    field("text", "chat_id", "Канал или чат", "Channel or chat", {
      ...required, example: "@channel", hint: t("В группу проще добавить бота по ссылке из раздела «Бот в Telegram».", "For a group, the link under “Telegram bot” is easier."),
    }),
    folded(field("integer", "message_thread_id", "ID темы", "Topic id")),
    folded(field("text", "url", "Адрес Bot API", "Address of the Bot API", { example: "https://api.telegram.org" })), ...reportFields,
  ],
  discourse: [
    forumAddress, apiKey, field("text", "api_username", "От чьего имени писать", "Account that posts", required), field("integer", "topic_id", "Номер темы", "Topic id", required),
    folded(field("password", "inbound_secret", "Секрет вебхука форума", "Secret of the forum's webhook")), ...reportFields,
  ],
  xenforo: [
    forumAddress, apiKey, field("text", "thread_id", "Номер темы", "Thread id", required),
    folded(field("integer", "api_user", "ID пользователя", "User id")), ...reportFields,
  ],
  standard: [field("text", "url", "Адрес", "Address", required), folded(field("password", "secret", "Секрет подписи", "Signing secret"))],
};

/** @returns {Promise<API.Webhook[]>} */
const readWebhooks = () => getAll(`${campaignPath()}/webhooks`);

export const webhooksCard = () => card(t("Отчёты в чаты и на форумы", "Reports to chats and forums"),
  hint(t("Сервер сам отправит туда всё, что видно зрителям.", "The server itself posts there all that spectators may see.")),
  polled(readWebhooks, (all, reload) => [
    live(div("folds"), () => all().map((first) => [first.id, () => webhookRow(() => all().find(({ id }) => id === first.id) ?? first, reload)])),
    adder(reload),
  ]));

/** @param {Reload} reload */
function adder(reload) {
  const where = fields([field("choice", "kind", "Куда", "Where", { ...required, choices: KINDS })]);
  const node = fold(t("Добавить адресата", "Add a destination"), () => [where.node, shown(() => /** @type {API.Webhook["kind"]} */ (where.read().kind), (kind) => {
    const input = fields(FIELDS[kind]);
    return form(input.node, t("Добавить", "Add"), async () => {
      /** @type {API.Webhook} */
      const { secret } = await send(`${campaignPath()}/webhooks`, { kind, ...input.read() });
      input.reset();
      node.open = false;
      if (secret) showSecret(secret);
      await reload();
    });
  })]);
  return node;
}

/** @param {string} secret */
export function showSecret(secret) {
  const dialog = modal(t("Секрет подписи", "Signing secret"), copyBox(t("Он показывается один раз", "It is shown only once"), secret, { rows: 2 }).node,
    div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary" })));
}

/** @param {API.Webhook} hook */
function title({ kind, url, chat_id, topic_id, thread_id, enabled, last_error }) {
  const place = [kind !== "telegram" && url && new URL(url).host, chat_id, topic_id, thread_id].filter(Boolean).join(" · ");
  const trouble = enabled ? last_error && t("сбой", "failing") : t("выключен", "off");
  return span("chips", h("strong", {}, nameIn(KINDS, kind)), place && span("hint", place), trouble && span("tag wounded", trouble));
}

/** @param {API.Webhook} hook */
function health({ disabled_reason, last_error, inbound_url }) {
  const trouble = disabled_reason ? {
    by_gm: "",
    gone: t("Адресат отказал, и повторять бесполезно. Устраните причину и включите снова: ничего не пропадёт.", "The destination has refused, and no retry would help. Mend the cause and turn it on again: nothing is lost."),
    failing: t("Три дня ничего не доходило. Устраните причину и включите снова: ничего не пропадёт.", "Nothing got through for three days. Mend the cause and turn it on again: nothing is lost."),
    imported: t("Ключи не переносятся с копией кампании. Введите их заново и сохраните.", "An export holds no keys. Enter them again, and save."),
  }[disabled_reason] : last_error && t("Последнее сообщение не дошло.", "The last message did not get through.");
  return [
    trouble && h("p", { class: "warning" }, trouble), last_error && hint(last_error),
    inbound_url && copyBox(t("Адрес для вебхука форума", "The address for the forum's webhook"), inbound_url, { rows: 2 }).node,
  ];
}

/** @param {() => API.Webhook} now @param {Reload} reload */
function webhookRow(now, reload) {
  const path = `/webhooks/${now().id}`;
  const patch = (/** @type {API.Fields} */ body) => send(path, body, "PATCH").then(reload);
  const ping = async () => {
    await send(`${path}/ping`, {});
    notify(t("Пробное сообщение отправляется", "A test message is on its way"));
  };
  const skip = async () => {
    /** @type {API.Page<{id: string}>} */
    const { items: [stuck] } = await get(`${path}/deliveries?status=pending&limit=1`);
    if (stuck) await send(`${path}/deliveries/${stuck.id}/skip`, {});
    await reload();
  };
  const buttons = shown(() => [now().enabled, now().failures > 0], ([enabled, failing]) => div("row",
    enabled && action(t("Проверить", "Send a test"), ping),
    action(enabled ? t("Выключить", "Turn off") : t("Включить", "Turn on"), () => patch({ enabled: !enabled })),
    enabled && failing && drasticAction(t("Пропустить сообщение", "Skip the message"),
      t("Не отправлять сообщение, которое задерживает остальные?", "Give up the message that holds the rest back?"), skip),
    drasticAction(t("Удалить", "Delete"), t("Удалить адресата вместе с его ключами?", "Delete the destination, with its keys?"), () => send(path, undefined, "DELETE").then(reload))));
  return fold(shown(() => title(now()).textContent, () => title(now())), () => [
    shown(() => [now().disabled_reason, now().last_error, now().inbound_url], () => health(now())), buttons, settingsForm(now, patch),
  ]);
}

/** Sends only what the GM changes. @param {() => API.Webhook} now @param {(patch: API.Fields) => Promise<void>} patch */
function settingsForm(now, patch) {
  const specs = FIELDS[now().kind].map((spec) => (spec.type === "password" ? { ...spec, required: false, example: t("без изменений", "unchanged") } : spec));
  const stored = () => Object.fromEntries(specs.map(({ id }) => [id, id === "style" ? now().style ?? "full" : now()[id]]));
  /** What the form shows, which follows the webhook until the GM types in it. */
  let [begunFrom, touched, saves] = [stored(), false, 0];
  const state = () => [saves, touched ? begunFrom : (begunFrom = stored())];
  return shown(state, () => {
    const input = fields(specs, begunFrom);
    input.node.addEventListener("input", () => void (touched = true));
    const before = input.read();
    return form(input.node, t("Сохранить", "Save"), async () => {
      await patch({ ...mergePatch(before, input.read()), enabled: now().disabled_reason !== "by_gm" });
      [touched, saves] = [false, saves + 1];
      notify(t("Сохранено", "Saved"));
      redraw();
    });
  });
}
