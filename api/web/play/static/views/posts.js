/** The GM pastes a player's forum post, sees how it reads, settles what is unclear, and runs it. */
import { ask, randomText, refusal } from "../core/api.js";
import { t } from "../core/language.js";
import { campaignPath, draftOf, members, sendSalted } from "../core/store.js";
import { button, card, div, h, hint } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { redraw, shown } from "../ui/live.js";
import { markup, partBoxes } from "./forum.js";
import { commandList } from "./post-commands.js";
import { synonymsCard } from "./synonyms.js";

/** @typedef {{post_id: string, author?: string, text: string, choices?: API.PostChoice[]}} Post */
/** @typedef {{post_id: string, author?: string, text: string, at: number}} Earlier */
/** @typedef {{id: string, parts: string[]}} Reply */

const MYSELF = " myself";
/** How many posts are remembered, to tell an edit by. */
const REMEMBERED = 100;
/** The share of words that a post has in common with one of which it may be an edit. */
const ALIKE = 0.5;

/** @type {() => import("../core/drafts.js").Kept<Earlier[]>} */
const history = () => draftOf("posts.history");
/** Replies stay until they are put away. @type {() => import("../core/drafts.js").Kept<Reply[]>} */
const replies = () => draftOf("posts.replies");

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

export function postsTab() {
  const input = editable("post", specs);
  const outcome = h("div", { class: "stack", role: "status" });
  input.node.addEventListener("input", () => outcome.replaceChildren());
  const show = (/** @type {HTMLElement} */ node) => {
    outcome.replaceChildren(node);
    outcome.scrollIntoView({ block: "nearest" });
  };

  /** @param {Post} post @param {API.PostOutcome} answer */
  const commands = (post, answer) => commandList(answer, {
    choose: (choice) => check({ ...post, choices: [...(post.choices ?? []).filter(({ number }) => number !== choice.number), choice] }, true),
    read: (text) => rehearse({ post_id: randomText(), author: post.author, text }),
  });

  /** @param {Post} post */
  const run = async (post) => {
    // The post is remembered first, in case its answer comes only after a reload.
    const { post_id, author, text } = post;
    history().write([{ post_id, author, text, at: Date.now() }, ...(history().read() ?? []).filter((earlier) => earlier.post_id !== post_id)].slice(0, REMEMBERED));
    /** @type {API.PostOutcome} */
    const done = await sendSalted(`${campaignPath()}/posts`, bodyOf(post, false), "POST", { draft: input.draft });
    if (done.reply.length) replies().write([{ id: post_id, parts: done.reply }, ...(replies().read() ?? []).filter(({ id }) => id !== post_id)]);
    input.reset();
    show(card(t("Сделано", "Done"), commands(post, done)));
  };

  /** @param {Post} post @param {boolean} [sure] That it is the post that its id says. @returns {Promise<void>} */
  const check = async (post, sure) => {
    const trial = await rehearse(post);
    const known = history().read()?.find(({ post_id }) => post_id === post.post_id);
    if (!sure && (known || trial.results.some((result) => result.edit || result.events || result.test || result.roll))) return askIfEdit(post, known);
    const idle = !trial.results.length && !trial.errors.length && !trial.reply.length;
    show(card(t("Пробный прогон", "Dry run"), commands(post, trial), !idle && [
      hint(t("Пока ничего не брошено и не записано.", "Nothing has been rolled or recorded yet.")),
      div("row", action(trial.errors.length && !trial.results.length ? t("Ответить об ошибках", "Reply about the mistakes") : t("Выполнить", "Run it"), () => run(post), "primary")),
    ]));
  };

  /** @param {Post} post @param {Earlier} [earlier] @returns {void} */
  const askIfEdit = (post, earlier) => show(card(t("Это правка?", "Is this an edit?"),
    h("p", {}, t("Такой или похожий пост уже был. В правке выполнится только новое, а об изменённых бросках узнают все.",
      "This post, or one like it, has come before. In an edit only what is new runs, and everyone is told of a changed roll.")),
    earlier && h("p", { class: "code hint" }, `${new Date(earlier.at).toLocaleString()}: ${earlier.text.slice(-300)}`),
    div("row",
      action(t("Да, это тот же пост", "Yes, the same post"), () => check(post, true)),
      action(t("Нет, это новый пост", "No, a new post"), () => check({ ...post, post_id: randomText() }, true)))));

  const start = async () => {
    const { author, text, link } = /** @type {{author?: string, text?: string, link?: string}} */ (input.read());
    if (!author) throw refusal("body.author", t("Выберите, чей это пост", "Choose whose post it is"));
    const post = { post_id: randomText(), text: text ?? "", ...(author !== MYSELF && { author }) };
    await check({ ...post, post_id: link?.slice(-200) || (earlierLike(post)?.post_id ?? post.post_id) });
  };
  return div("pair",
    div("stack", card(t("Пост с форума", "A post from the forum"), form(input.node, t("Проверить", "Check"), start)), outcome),
    div("stack", shown(() => replies().read() ?? [], (all) => all.map(replyCard)), synonymsCard()));
}

/** @param {Reply} reply */
function replyCard({ id, parts }) {
  const putAway = () => {
    replies().write(replies().read()?.filter((other) => other.id !== id));
    redraw();
  };
  return card(t("Ответ для форума", "The reply"), partBoxes(parts).map(({ node }) => node), div("row", button(t("Убрать", "Put away"), putAway, { class: "quiet" })));
}
