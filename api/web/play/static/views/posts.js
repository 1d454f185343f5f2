/** The Posts tab. Below the inbox, the GM pastes any one post, sees how it reads, settles what is unclear, and runs it. */
import { ask, randomText, refusal } from "../core/api.js";
import { threads } from "../core/inbox.js";
import { moment, t } from "../core/language.js";
import { campaignPath, draftOf, members, sendSalted } from "../core/store.js";
import { button, card, div, h, hint } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { redraw, shown } from "../ui/live.js";
import { markup, partBoxes } from "./forum.js";
import { readCard, waitingCard } from "./inbox.js";
import { commandList, hasRun } from "./post-commands.js";
import { synonymsCard } from "./synonyms.js";
import { threadsCard } from "./threads.js";

/** @typedef {{source?: string, post_id: string, author?: string, text: string, choices?: API.PostChoice[]}} Post */
/** @typedef {{post_id: string, author?: string, text: string, at: string}} Earlier */

const MYSELF = " myself";
/** How many posts are remembered, to tell an edit by. */
const REMEMBERED = 100;
/** The share of words that a post has in common with one of which it may be an edit. */
const ALIKE = 0.5;

/** @type {() => import("../core/drafts.js").Kept<Earlier[]>} */
const history = () => draftOf("posts.history");
/** A post's reply stays until it is put away. @type {(id: string) => import("../core/drafts.js").Kept<string[]>} */
const replyTo = (id) => draftOf(`posts.reply.${id}`);

const replies = () => (history().read() ?? []).flatMap((post) => {
  const parts = replyTo(post.post_id).read();
  return parts ? { post, parts } : [];
});

const authors = () => [
  ...members.flatMap(({ name, role, handle }) => (role === "player" && handle ? { id: handle, name: name.toLowerCase() === handle.toLowerCase() ? name : `${name} (${handle})` } : [])),
  { id: MYSELF, name: t("Я сам", "Myself") },
];

const specs = () => [
  field("choice", "author", "Автор", "Author", {
    options: authors, example: t("Выберите автора", "Choose the author"), hint: t("В списке — игроки, у которых указан ник.", "Players are listed once they have a handle."),
  }),
  field("prose", "text", "Текст поста", "The post", { required: true, example: t("Заявка: целюсь и стреляю в ближайшего", "Actions: aim and shoot the nearest") }),
  field("text", "link", "Ссылка на пост", "Link to the post", {
    hint: t("Необязательно. По ней правка поста узнаётся с любого устройства.", "Optional. With it, an edit is known as one on any device."),
  }),
];

/** @param {Post} post @param {boolean} dry */
const bodyOf = (post, dry) => ({
  source: "table", reading: "natural", ...(markup().format !== "markdown" && { markup: "bbcode" }), ...markup(), ...post, ...(dry && { dry_run: true }),
});

/** @param {Post} post @returns {Promise<API.PostOutcome>} */
const rehearse = (post) => ask(`${campaignPath()}/posts`, bodyOf(post, true));

/** The latest post of the same author that this one is much like. @param {Post} post */
function earlierLike({ author, text }) {
  const wordsOf = (/** @type {string} */ of) => new Set(of.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const words = wordsOf(text);
  return history().read()?.find((earlier) => {
    const others = wordsOf(earlier.text);
    return earlier.author === author && [...words].filter((word) => others.has(word)).length >= ALIKE * Math.min(words.size, others.size);
  });
}

/** Names a post as its thread does, so that it does not run again when the topic is read. @param {string} [link] */
function inThread(link = "") {
  const id = /(?:#p|[?&]pid=|post-|posts\/|\/p\/)(\d+)/.exec(link)?.[1];
  const near = threads?.filter(({ forum }) => link.startsWith(`${forum}/`)) ?? [];
  const topic = /[?&](?:id|t)=(\d+)|threads\/(?:[^/]*\.)?(\d+)/.exec(link)?.slice(1).join("");
  const thread = near.find(({ topic_id }) => (topic ? String(topic_id) === topic : near.length === 1));
  return id && thread ? { source: thread.source, post_id: id } : undefined;
}

/** @param {Post} post */
const dismissedIn = ({ choices = [] }) => choices.filter(({ body }) => !body).map(({ number }) => number);

/** @param {API.PostOutcome} outcome */
const onlyMistakes = ({ results, errors, withdrawn }) => errors.length > 0 && !results.length && !withdrawn;

/** @param {API.PostOutcome} done */
function verdictOn(done) {
  if (onlyMistakes(done)) return t("Ничего не выполнено", "Nothing has run");
  return done.errors.length ? t("Выполнено не всё", "Not everything has run") : t("Сделано", "Done");
}

/** Whose a post is, when it ran, and how it ends, which is where its commands are. @param {Earlier} post @param {number} length */
const excerpt = ({ author, at, text }, length) => h("p", { class: "prose hint" },
  [author, moment(at)].filter(Boolean).join(", "), ": ", text.length > length && "…", [...text].slice(-length).join(""));

export function postsTab() {
  const input = editable("post", specs);
  const outcome = h("div", { class: "stack", role: "status" });
  input.node.addEventListener("input", () => outcome.replaceChildren());
  const show = (/** @type {HTMLElement} */ node) => {
    outcome.replaceChildren(node);
    outcome.scrollIntoView({ block: "nearest" });
  };

  /** @param {Post} post @param {API.PostOutcome} answer @param {boolean} dry */
  const commands = (post, answer, dry) => commandList(answer, {
    dry,
    dismissed: dismissedIn(post),
    choose: (number, choice) => check({ ...post, choices: [...(post.choices ?? []).filter((other) => other.number !== number), ...(choice ? [{ number, ...choice }] : [])] }, true),
    read: (text) => rehearse({ post_id: randomText(), author: post.author, text }),
  });

  /** @param {Post} post */
  const run = async (post) => {
    // The post is remembered first, in case its answer comes only after a reload.
    const { post_id, author, text } = post;
    history().write([{ post_id, author, text, at: new Date().toISOString() }, ...(history().read() ?? []).filter((earlier) => earlier.post_id !== post_id)].slice(0, REMEMBERED));
    /** @type {API.PostOutcome} */
    const done = await sendSalted(`${campaignPath()}/posts`, bodyOf(post, false), "POST", { draft: input.draft, reply: replyTo(post_id).key });
    input.reset();
    show(card(verdictOn(done), commands(post, done, false)));
  };

  /** @param {Post} post @param {boolean} [sure] That it is the post that its id says. @returns {Promise<void>} */
  const check = async (post, sure) => {
    const trial = await rehearse(post);
    const known = history().read()?.find(({ post_id }) => post_id === post.post_id);
    if (!sure && (known || trial.withdrawn || trial.results.some(hasRun))) return askIfEdit(post, known);
    const idle = !trial.results.length && !trial.errors.length && !trial.withdrawn && !dismissedIn(post).length;
    show(card(t("Пробный прогон", "Dry run"), commands(post, trial, true), !idle && [
      hint(t("Пока ничего не брошено и не записано.", "Nothing has been rolled or recorded yet.")),
      div("row", action(onlyMistakes(trial) ? t("Ответить об ошибках", "Reply about the mistakes") : t("Выполнить", "Run it"), () => run(post), "primary")),
    ]));
  };

  /** @param {Post} post @param {Earlier} [earlier] @returns {void} */
  const askIfEdit = (post, earlier) => show(card(t("Это правка?", "Is this an edit?"),
    h("p", {}, t("Такой или похожий пост уже был. В правке выполнится только новое, а об изменённых бросках узнают все.",
      "This post, or one like it, has come before. In an edit only what is new runs, and everyone is told of a changed roll.")),
    earlier && excerpt(earlier, 300),
    div("row",
      action(t("Да, это тот же пост", "Yes, the same post"), () => check(post, true)),
      action(t("Нет, это новый пост", "No, a new post"), () => check({ ...post, post_id: randomText() }, true)))));

  const start = async () => {
    const { author, text, link } = /** @type {{author?: string, text?: string, link?: string}} */ (input.read());
    if (!author) throw refusal("body.author", t("Выберите, чей это пост", "Choose whose post it is"));
    const post = { post_id: randomText(), text: text ?? "", ...(author !== MYSELF && { author }) };
    await check({ ...post, post_id: link?.slice(-200) || (earlierLike(post)?.post_id ?? post.post_id), ...inThread(link) });
  };
  return div("pair",
    div("stack", waitingCard(), threadsCard(), card(t("Один пост вручную", "One post by hand"), form(input.node, t("Проверить", "Check"), start)), outcome),
    div("stack", shown(replies, (all) => all.map(replyCard)), readCard(), synonymsCard()));
}

/** @param {{post: Earlier, parts: string[]}} reply */
function replyCard({ post, parts }) {
  const putAway = () => {
    replyTo(post.post_id).write(undefined);
    redraw();
  };
  return card(t("Ответ для форума", "The reply"), excerpt(post, 60), partBoxes(parts).map(({ node }) => node), div("row", button(t("Убрать", "Put away"), putAway, { class: "quiet" })));
}
