/** The forum topics that the server reads: how each stands, its settings, and a way to give it a page by hand. */
import { ask, refusal } from "../core/api.js";
import { readInbox, threads } from "../core/inbox.js";
import { moment, t, term } from "../core/language.js";
import { mergePatch } from "../core/json.js";
import { campaignPath, refresh, send } from "../core/store.js";
import { card, div, fold, h, hint, notify, span } from "../ui/dom.js";
import { field, fields, folded } from "../ui/fields.js";
import { action, attempt, drasticAction, form } from "../ui/form.js";
import { live, shown } from "../ui/live.js";

/** In bytes: the API's limit on a body. */
const LONGEST_PAGE = 1 << 20;

const address = field("text", "url", "Адрес темы", "Address of the topic", { required: true, example: "https://game.rusff.me/viewtopic.php?id=7" });
const following = field("flag", "follow", "Читать тему самому серверу", "The server reads the topic by itself");
const mode = field("choice", "mode", "Новые посты", "New posts", {
  required: true, choices: [term("run", "Выполнять сразу", "Run at once"), term("review", "Сначала показывать мне", "Show them to me first")],
});
const key = field("password", "api_key", "Ключ API", "API key", { hint: t("Для XenForo и закрытого Discourse.", "For XenForo, and a closed Discourse.") });

export const threadsCard = () => card(t("Темы на форуме", "Forum topics"),
  live(h("ul", { class: "lines inbox" }), () => (threads ?? []).map((first) => [first.id, () => threadRow(() => threads?.find(({ id }) => id === first.id) ?? first)])),
  shown(() => threads?.length, (count) => (count ? fold(t("Добавить тему", "Add a topic"), adder) : count === 0 && [
    hint(t("Сервер сам прочтёт новые посты игроков и выполнит их заявки. Подходят mybb.ru, rusff, rolka, phpBB, Discourse и XenForo.",
      "The server will read your players' new posts and run their commands. It knows mybb.ru, rusff, rolka, phpBB, Discourse and XenForo.")),
    adder(),
  ])));

function adder() {
  const input = fields([address, ...[mode, key, following].map(folded)], { follow: true });
  return form(input.node, t("Следить за темой", "Follow the topic"), async () => {
    await send(`${campaignPath()}/threads`, input.read());
    await readInbox();
  });
}

/** @param {API.Thread} thread */
function standing({ follow, implied, last_read_at, last_error, next_attempt_at }) {
  if (implied) return hint(t("Посты приходят через вебхук Discourse. Здесь — те, что мог править не автор.", "Its posts come through the Discourse webhook. Those that may not be their authors' are held here."));
  return [
    follow && last_error && h("p", { class: "warning", role: "status" }, last_error),
    hint(
      last_read_at ? t(`Прочитана ${moment(last_read_at)}. `, `Last read ${moment(last_read_at)}. `) : follow && t("Ещё ни разу не прочитана. ", "Not read yet. "),
      next_attempt_at && t(`Следующая попытка: ${moment(next_attempt_at)}.`, `Next try: ${moment(next_attempt_at)}.`),
      !follow && t("Сервер не читает её сам.", "The server does not read it by itself.")),
  ];
}

/** Tells the forum's script which thread this is, so that a topic with no report yet has its button. @param {API.Thread} thread */
const topicLink = ({ id, url }) => `${url.replace(/#.*/, "")}#roundkeeper=${id}`;

/** @param {() => API.Thread} now */
function threadRow(now) {
  const path = `/threads/${now().id}`;
  // A forum may be slow, and a read is safe to repeat, so it does not hold the GM's commands up.
  const poll = async () => {
    /** @type {API.Thread} */
    const { follow, last_error, last_tried_at } = await ask(`${path}/polls`, {});
    const unfinished = last_tried_at === now().last_tried_at && !last_error;
    await Promise.all([readInbox(), refresh()]);
    if (last_error && !follow) throw refusal("", last_error);
    if (!last_error) notify(unfinished ? t("Тема ещё читается", "The topic is still being read") : t("Тема прочитана", "The topic is read"));
  };
  const pages = fold(t("Передать страницу вручную", "Give a page by hand"), () => pageBox(path), "fold more");
  pages.open = !now().implied && (!now().follow || now().state === "closed");
  return h("li", { class: "stack" },
    shown(() => [now().url, now().mode], () => span("chips",
      h("a", { href: topicLink(now()), target: "_blank", rel: "noreferrer" }, t(`${new URL(now().url).host}, тема ${now().topic_id}`, `${new URL(now().url).host}, topic ${now().topic_id}`)),
      now().mode === "review" && span("tag", t("с проверкой", "reviewed")))),
    shown(now, standing),
    shown(() => now().implied, (implied) => !implied && div("row", action(t("Прочитать сейчас", "Read it now"), poll))),
    pages,
    fold(t("Настройки темы", "The topic's settings"), () => shown(() => [now().url, now().mode, now().follow], () => settings(now(), path)), "fold more"));
}

/** @param {API.Thread} thread @param {string} path */
function settings({ kind, url, mode: chosen, follow, has_api_key }, path) {
  const keyed = kind === "xenforo" || kind === "discourse" ? [{ ...key, example: has_api_key ? t("без изменений", "unchanged") : undefined }] : [];
  const input = fields([following, mode, address, ...keyed], { url, mode: chosen, follow });
  const before = input.read();
  const save = async () => {
    await send(path, mergePatch(before, input.read()), "PATCH");
    await readInbox();
    notify(t("Сохранено", "Saved"));
  };
  return form(input.node, t("Сохранить", "Save"), save, drasticAction(t("Убрать тему", "Remove the topic"),
    t("Убрать тему? Сыгранное останется, а посты, которые ждут решения, пропадут из списка.", "Remove the topic? What was played stands, and posts that wait will leave the list."),
    () => send(path, undefined, "DELETE").then(readInbox)));
}

/** Leaves out what makes a page large and is no part of its posts. @param {string} html */
const slim = (html) => html.replace(/<(script|style|svg)\b[^]*?<\/\1>/gi, "").replace(/ (?:style="(?![^"]*(?:line-through|display: ?block))|src(?:set)?=")[^"]*"/g, "");

/** A saved page keeps its forum's encoding, and names it. @param {File} file */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  const named = /<meta[^>]+charset=["']?([\w-]+)/i.exec(new TextDecoder().decode(bytes.slice(0, 1 << 16)))?.[1];
  try {
    return new TextDecoder(named).decode(bytes);
  } catch {
    throw refusal("body.html", t(`Кодировка «${named}» неизвестна.`, `The encoding “${named}” is unknown.`));
  }
}

/** What is pasted or chosen is sent at once. @param {string} path */
function pageBox(path) {
  const area = h("textarea", { rows: 2, placeholder: t("В теме: Ctrl+A, Ctrl+C. Здесь: Ctrl+V.", "In the topic: Ctrl+A, Ctrl+C. Here: Ctrl+V.") });
  const chooser = h("input", { type: "file" });
  const verdict = h("p", { role: "status" });
  const labelled = (/** @type {string} */ name, /** @type {HTMLElement} */ input) => div("field", h("label", {}, span("label", name), input));
  const node = div("stack", labelled(t("Скопированная страница", "A copied page"), area), labelled(t("Или сохранённая, в формате HTML", "Or a saved one, as HTML"), chooser), verdict);
  const give = (/** @type {() => Promise<string> | string} */ page) => attempt(node, async () => {
    verdict.replaceChildren();
    const body = { html: slim(await page()) || " " };
    if (new Blob([JSON.stringify(body)]).size > LONGEST_PAGE) throw refusal("", t("Страница больше 1 МБ. Выделите и скопируйте только новые посты.", "The page is over 1 MB. Select and copy only its new posts."));
    /** @type {{found: number, posts: API.ThreadPost[]}} */
    const { found, posts } = await ask(`${path}/pages`, body);
    await Promise.all([readInbox(), refresh()]);
    verdict.replaceChildren(t(`Постов на странице: ${found}. С новыми командами: ${posts.length}.`, `Posts on the page: ${found}. With new commands: ${posts.length}.`));
  });
  area.addEventListener("paste", (event) => {
    event.preventDefault();
    const copied = event.clipboardData?.getData("text/html") || event.clipboardData?.getData("text/plain") || "";
    give(() => copied);
  });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // so that the same file, saved anew, can be chosen again
    if (file) give(() => textOf(file));
  });
  return node;
}
