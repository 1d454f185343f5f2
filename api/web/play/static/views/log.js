/** The live log, in stretches: a round, or whatever happened between fights. */
import { moment, t } from "../core/language.js";
import { encounters } from "../core/store.js";
import { earlier, events, loadEarlier } from "../core/stream.js";
import { div, h, span } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { live, watch, when } from "../ui/live.js";
import { entry } from "./entry.js";
import { copyNews, copyRound } from "./forum.js";

/** @typedef {import("../ui/live.js").Part} Part */

const LATEST = 6;

/** These say nothing that the page does not show in a better place. */
const UNLISTED = new Set(["round_opened", "awaiting"]);

const listed = () => events.filter(({ kind }) => !UNLISTED.has(kind));

/** @param {API.Event} event @returns {Part} */
const entryPart = (event) => [[event.seq, event.voided, event.text, event.audience], () => entry(event)];

export function logPane() {
  const entries = live(h("ol", { class: "entries" }), () => listed().flatMap((event, i, all) => {
    const begins = event.encounter !== all[i - 1]?.encounter || event.round !== all[i - 1]?.round;
    const fight = encounters.get(event.encounter ?? "");
    const stands = !fight || event.round <= fight.round;
    return [begins && /** @type {Part} */ ([[event.seq, fight?.name, stands], () => stretchTitle(event, fight?.name, stands)]), entryPart(event)];
  }));
  /** @type {HTMLElement} */
  const scroller = h("div", { class: "scroll", role: "log", tabindex: 0, "aria-label": t("Журнал", "Log") },
    when(() => earlier, () => div("row", action(t("Показать, что было раньше", "Show earlier events"), () => keepingPlace(scroller, entries, loadEarlier), "quiet"))), entries);
  stickToEnd(scroller, entries);
  return h("aside", { class: "card log" }, div("row", h("h2", { class: "grow" }, t("Журнал", "Log")), copyNews()), scroller);
}

/** Leaves the first entry where it is on the screen, while more are put above it. @param {HTMLElement} scroller @param {HTMLElement} content @param {() => Promise<void>} prepend */
async function keepingPlace(scroller, content, prepend) {
  const anchor = content.querySelector(".entry");
  const depth = () => (anchor?.getBoundingClientRect().top ?? 0) + scroller.scrollTop;
  const before = depth();
  await prepend();
  scroller.scrollTop += depth() - before;
}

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
  const recent = () => listed().filter((event) => event.encounter === encounter && event.round > 0 && !event.voided).slice(-LATEST);
  return when(() => recent().length, () => h("section", { class: "card latest" },
    div("row", h("h2", { class: "grow" }, t("Только что", "Just now")), h("a", { href: "#log" }, t("Весь журнал", "The whole log"))),
    live(h("ol", { class: "entries" }), () => recent().map(entryPart))));
}
