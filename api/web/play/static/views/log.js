/** The live log, in stretches: a round, or whatever happened between fights. */
import { same } from "../core/json.js";
import { moment, t } from "../core/language.js";
import { encounters } from "../core/store.js";
import { earlier, events, loadEarlier } from "../core/stream.js";
import { div, fold, h, span } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { live, watch, when } from "../ui/live.js";
import { entry } from "./entry.js";
import { copyNews, copyRound } from "./forum.js";
import { story } from "./story.js";

/** @typedef {import("../ui/live.js").Part} Part */

const LATEST = 6;

/** These say nothing that the page does not show in a better place. */
const UNLISTED = new Set(["round_opened", "awaiting"]);

const listed = () => events.filter(({ kind }) => !UNLISTED.has(kind));

/** @param {API.Event} event @returns {Part} */
const entryPart = (event) => [[event.seq, event.voided, event.text, event.audience], () => entry(event)];

/** The log cut wherever its fight or its round changes. */
function stretches() {
  /** @type {API.Event[][]} */
  const all = [];
  for (const event of listed()) {
    const last = all.at(-1);
    if (last && last[0].encounter === event.encounter && last[0].round === event.round) last.push(event);
    else all.push([event]);
  }
  return all;
}

/** Every round on the page asks for its stretch, so the log is cut once for each of its states. */
let cut = { of: events, length: -1, stretches: /** @type {API.Event[][]} */ ([]) };

/** The stretch that an event is in, as it now is. @param {number} seq */
function stretchAt(seq) {
  if (cut.of !== events || cut.length !== events.length) cut = { of: events, length: events.length, stretches: stretches() };
  return cut.stretches.findLast(([first]) => first.seq <= seq) ?? [];
}

/** Whether an event seals a plan that is no secret any more. @param {API.Event} event @param {API.Event[]} all */
const unsealed = ({ kind, seq, data }, all) => kind === "plan_sealed" &&
  all.some((later) => later.kind === "plan_declared" && later.seq > seq && !later.voided && later.round === data.round && same(later.data.actor, data.actor));

/** What the story leaves out, since not everyone may read it. @param {() => API.Event[]} of */
const privateEntries = (of) => live(h("ol", { class: "entries private" }), () =>
  of().filter((event, _, all) => event.audience && !event.voided && !unsealed(event, all)).map(entryPart));

/** A round as a story, with its entries one press away. @param {number} seq Of its first event. */
function roundPart(seq) {
  const round = () => stretchAt(seq);
  return h("li", { class: "round" }, story(round), privateEntries(round),
    fold(t("Броски и расчёты", "Rolls and workings"), () => live(h("ol", { class: "entries" }), () => round().map(entryPart)), "more numbers"));
}

export function logPane() {
  const entries = live(h("ol", { class: "entries" }), () => stretches().flatMap((stretch) => {
    const [first] = stretch;
    const fight = encounters.get(first.encounter ?? "");
    const stands = !fight || first.round <= fight.round;
    /** @type {Part[]} */
    const body = first.round > 0 && stands ? [[["round", first.seq], () => roundPart(first.seq)]] : stretch.map(entryPart);
    return [/** @type {Part} */ ([[first.seq, fight?.name, stands], () => stretchTitle(first, fight?.name, stands)]), ...body];
  }));
  /** @type {HTMLElement} */
  const scroller = h("div", { class: "scroll", role: "log", tabindex: 0, "aria-label": t("Журнал", "Log") },
    when(() => earlier, () => div("row", action(t("Показать, что было раньше", "Show earlier events"), () => keepingPlace(scroller, entries, loadEarlier), "quiet"))), entries);
  stickToEnd(scroller, entries);
  return h("aside", { class: "card log" }, div("row", h("h2", { class: "grow" }, t("Журнал", "Log")), copyNews()), scroller);
}

/** Leaves the entries where they are on the screen, while more are put above them. @param {HTMLElement} scroller @param {HTMLElement} content @param {() => Promise<void>} prepend */
async function keepingPlace(scroller, content, prepend) {
  const anchor = content.lastElementChild;
  const depth = () => (anchor?.getBoundingClientRect().top ?? 0) + scroller.scrollTop;
  const before = depth();
  await prepend();
  scroller.scrollTop += depth() - before;
}

/** @param {Node} node */
const holdsStory = (node) => node instanceof Element && Boolean(node.querySelector(".story"));

/** Follows new entries, unless the reader has scrolled up or opened one. @param {HTMLElement} scroller @param {HTMLElement} content */
function stickToEnd(scroller, content) {
  let following = true;
  const measure = () => {
    if (scroller.clientHeight) following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  };
  const toEnd = () => following && scroller.scrollTo(0, scroller.scrollHeight);
  scroller.addEventListener("scroll", measure);
  scroller.addEventListener("toggle", measure, { capture: true });
  new ResizeObserver(toEnd).observe(scroller);
  // A story arrives after its events do.
  new MutationObserver((changes) => changes.some(({ addedNodes }) => [...addedNodes].some(holdsStory)) && toEnd()).observe(content, { childList: true, subtree: true });
  let last = content.lastChild;
  watch(content, () => {
    if (last !== content.lastChild) toEnd();
    last = content.lastChild;
  });
}

/** @param {API.Event} first @param {string | undefined} fight @param {boolean} stands False if the round has been undone. */
function stretchTitle({ encounter, round, at }, fight, stands) {
  const title = [fight, round > 0 && t(`раунд ${round}`, `round ${round}`)].filter(Boolean).join(", ");
  return h("li", { class: "row stretch" },
    h("h3", { class: "grow" }, title, " ", span("hint", moment(at))),
    encounter && round > 0 && stands && copyRound(encounter, round, t("Для форума", "For the forum")));
}

/** The last events of a fight, for a screen too narrow to show the log beside it. @param {string} encounter */
export function latest(encounter) {
  const played = () => listed().filter((event) => event.encounter === encounter && event.round > 0 && !event.voided);
  // A round that has only just opened has nothing to tell, so the one before it is taken in too.
  const recent = () => {
    const all = played();
    return all.filter(({ round }) => round >= (all.at(-1)?.round ?? 0) - 1);
  };
  return when(() => played().length, () => h("section", { class: "card latest" },
    div("row", h("h2", { class: "grow" }, t("Только что", "Just now")), h("a", { href: "#log" }, t("Весь журнал", "The whole log"))),
    story(recent, LATEST), privateEntries(() => played().slice(-LATEST))));
}
