/** Posts from the forum: those that wait for the GM, each with its ways out, and those that were read. */
import { ask, randomText } from "../core/api.js";
import { inboxTurn, latest, readInbox, threads, waiting } from "../core/inbox.js";
import { moment, t } from "../core/language.js";
import { campaignPath, me, members, send, sendSalted } from "../core/store.js";
import { card, div, fold, h, hint, span, task } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { fetching, live, shown, watch, when } from "../ui/live.js";
import { showLink } from "./links.js";
import { commandList, hasRun } from "./post-commands.js";
import { offerSynonym } from "./synonyms.js";

/** @typedef {import("../core/inbox.js").Item} Item */
/** @typedef {(decision: "run" | "dismiss", choices?: API.PostChoice[]) => Promise<void>} Decide */

/** Counts the posts that wait, and keeps the inbox up to date from any tab. @param {HTMLElement} node @param {() => boolean} watched */
export const inboxCount = (node, watched) =>
  fetching(watch(node, () => void (node.textContent = waiting.length ? String(waiting.length) : "")), () => inboxTurn(watched()), readInbox);

export function waitingCard() {
  const offers = h("div", { class: "stack", role: "status" });
  const list = () => live(h("ul", { class: "lines inbox" }), () => waiting.map(({ thread, post }) => [
    [thread.id, post, post.needs === "unknown_author" && members],
    () => waitingPost({ thread, post }, (synonyms) => offers.replaceChildren(...synonyms.map(offerSynonym))),
  ]));
  return [when(() => waiting.length, () => task(t("Ждут вашего решения", "Waiting for you"), list())), offers];
}

/** @param {API.ThreadPost} post */
const byline = ({ author, url, written_at }) => span("chips",
  h("strong", {}, author || t("Без имени", "No name")), h("a", { class: "hint", href: url, target: "_blank", rel: "noreferrer" }, moment(written_at)));

/** @param {Item} item @param {(synonyms: API.Synonym[]) => void} offer */
function waitingPost({ thread, post }, offer) {
  const { needs, results = [], errors = [], withdraws } = post;
  /** @type {Decide} */
  const decide = async (decision, choices) => {
    try {
      /** @type {{synonyms?: API.Synonym[]}} */
      const { synonyms = [] } = await sendSalted(`/threads/${thread.id}/posts/${post.post_id}/decisions`, { decision, choices, digest: post.digest });
      offer(synonyms);
    } finally {
      await readInbox();
    }
  };
  const tried = results.length + errors.length > 0 || withdraws;
  const runnable = withdraws || results.some((result) => result.edit || !hasRun(result));
  const outOfDate = needs === "late" || needs === "earlier";
  return h("li", { class: "stack" },
    byline(post),
    needs !== "mistake" && h("p", { class: "warning" }, post.detail),
    tried
      ? commandList({ results, errors, reply: [], withdrawn: withdraws }, {
        dry: true,
        dismissed: needs === "mistake" ? [] : undefined,
        choose: (number, choice) => decide("run", [{ number, ...choice }]),
        read: (text) => ask(`${campaignPath()}/posts`, { source: post.source, post_id: randomText(), author: post.author, text, reading: "natural", markup: "bbcode", dry_run: true }),
      })
      : post.commands?.map((command) => h("p", { class: "code hint prose" }, command)),
    needs === "unknown_author" && !tried && post.author && authorChoices(post.author, decide),
    div("row",
      runnable && action(outOfDate ? t("Выполнить в этом раунде", "Run for this round") : t("Выполнить пост", "Run the post"), () => decide("run"), "primary"),
      (needs !== "mistake" || runnable || errors.length > 1) && action(t("Не выполнять пост", "Set the post aside"), () => decide("dismiss"), "quiet")));
}

/** A member has one handle, so those who have one already are a step further away. @param {string} handle @param {Decide} decide */
function authorChoices(handle, decide) {
  const admit = () => decide("run").catch((error) => {
    if (error.code !== "post_not_waiting") throw error; // a read of the topic has got there first
  });
  const label = (/** @type {API.Member} */ { id, name }) => (id === me.member.id ? t("Это я", "It is me") : t(`Это ${name}`, `It is ${name}`));
  const link = (/** @type {API.Member} */ member) => action([label(member), member.handle && span("hint", t(`вместо «${member.handle}»`, `in place of “${member.handle}”`))],
    () => send(`/members/${member.id}`, { handle }, "PATCH").then(admit), "chip");
  const invite = async () => {
    showLink(await send(`${campaignPath()}/members`, { name: handle, handle, role: "player" }));
    await admit();
  };
  const likely = (/** @type {API.Member} */ member) => !member.handle || member.handle.toLowerCase() === handle.toLowerCase();
  const people = members.filter(({ role }) => role === "player" || role === "gm");
  const others = people.filter((member) => !likely(member));
  return div("stack",
    div("row", people.filter(likely).map(link), action(t("Пригласить как игрока", "Invite as a player"), invite, "chip")),
    others.length > 0 && fold(t("Участник сменил ник", "A member has changed his handle"), () => div("row", others.map(link)), "fold more"));
}

/** @param {API.ThreadPost} post */
function outcomeOf({ outcome, reading }) {
  if (outcome === "ignored") return hint(t("Автор не игрок, и пост не выполнялся.", "Its author is no player, so it was not run."));
  return reading ? reading.split("\n").map((line) => h("p", { class: "prose" }, `✓ ${line}`)) : hint(t("Не выполнен.", "Not run."));
}

export const readCard = () => when(() => threads?.length, () => card(t("Прочитано", "What was read"),
  shown(() => latest.map(({ post }) => post), (posts) => (posts.length
    ? h("ul", { class: "lines" }, posts.map((post) => h("li", {}, byline(post), outcomeOf(post))))
    : hint(t("Здесь появятся посты с заявками и бросками.", "Posts with plans and rolls will appear here."))))));
