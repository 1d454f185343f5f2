/**
 * Parts of the page that follow the state. A node is built once for its key and
 * then left alone, which is why a refresh never disturbs typing or the focus.
 */
import { Problem } from "../core/api.js";
import { div, hint } from "./dom.js";

/** A key, compared as JSON, and how to build its node. @typedef {[key: unknown, build: () => Element]} Part */

const RETRY_MS = 5000;
const TYPING_PAUSE_MS = 350;

/** @type {WeakMap<Element, (() => void)[]>} */
const watchers = new WeakMap();

/** Runs update now and at each redraw, while the node is on the page. @template {Element} E @param {E} node @param {() => void} update */
export function watch(node, update) {
  watchers.set(node, [...(watchers.get(node) ?? []), update]);
  node.setAttribute("data-live", "");
  update();
  return node;
}

/** Brings the page up to date, parents before their children. */
export function redraw() {
  for (const node of document.querySelectorAll("[data-live]")) {
    if (node.isConnected) watchers.get(node)?.forEach((update) => update());
  }
}

document.addEventListener("toggle", redraw, { capture: true });
setInterval(redraw, 30_000); // deadlines count down

// What follows a form, such as its odds, waits for a pause in the typing.
let typing = 0;
document.addEventListener("input", (event) => {
  clearTimeout(typing);
  typing = setTimeout(redraw, event instanceof InputEvent ? TYPING_PAUSE_MS : 0);
});

/** Keeps a node's children equal to a list of parts. @template {HTMLElement} E @param {E} parent @param {() => (Part | false | undefined)[]} parts */
export function live(parent, parts) {
  /** @type {Map<string, Element>} */
  let shown = new Map();
  return watch(parent, () => {
    const next = new Map(parts().filter((part) => !!part).map(([identity, build]) => {
      const key = JSON.stringify([identity]);
      return [key, shown.get(key) ?? build()];
    }));
    keepingFocus(parent, () => {
      for (const [key, node] of shown) if (!next.has(key)) node.remove();
      let cursor = parent.firstElementChild;
      for (const node of next.values()) {
        if (node === cursor) cursor = cursor.nextElementSibling;
        else parent.insertBefore(node, cursor);
      }
    });
    shown = next;
  });
}

/** If a change drops the focused control, a keyboard goes on from its twin or its place. @param {HTMLElement} parent @param {() => void} change */
function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const inside = focused instanceof HTMLElement && parent.contains(focused);
  change();
  if (!inside || focused === document.activeElement) return;
  const twin = focused.isConnected ? focused : [...parent.querySelectorAll("*")].find((node) => node.isEqualNode(focused));
  if (!twin) parent.tabIndex = -1;
  (twin instanceof HTMLElement ? twin : parent).focus({ preventScroll: true });
}

/** One node, rebuilt when its data changes. @template T @param {() => T} data @param {(data: T) => import("./dom.js").Child} build */
export const shown = (data, build) => live(div("live"), () => {
  const now = data();
  return [[now, () => div("stack", build(now))]];
});

/** One node, built when its condition comes true. @param {() => unknown} condition @param {() => Element} build */
export const when = (condition, build) => live(div("live"), () => [Boolean(condition()) && ["", build]]);

/** @param {Element} node */
const inSight = (node) => node.isConnected && !node.closest("[hidden], details:not([open]) > :not(summary)");

/**
 * Calls fetch whenever the key changes, but only while the node is in sight and
 * never twice at once. The node is busy until the latest key is served.
 * @template {Element} E @param {E} node @param {() => unknown} key @param {() => Promise<void>} fetch
 * @param {(problem: Problem) => void} [fail]
 */
export function fetching(node, key, fetch, fail) {
  let served = "";
  let running = false;
  const check = async () => {
    const wanted = JSON.stringify([key()]);
    if (running || wanted === served || !inSight(node)) return;
    [running, served] = [true, wanted];
    node.setAttribute("aria-busy", "true");
    try {
      await fetch();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fail?.(error);
      if (error.passing) setTimeout(() => { served = ""; redraw(); }, RETRY_MS);
    } finally {
      running = false;
      node.removeAttribute("aria-busy");
    }
    redraw();
  };
  return watch(node, () => queueMicrotask(() => node.isConnected && check()));
}

/** A node built from the server's answer. @param {() => unknown} key @param {() => Promise<import("./dom.js").Child>} build */
export function loaded(key, build) {
  const node = div("live");
  /** @param {import("./dom.js").Child} content */
  const show = (content) => keepingFocus(node, () => node.replaceChildren(div("stack", content)));
  return fetching(node, key, async () => show(await build()), (problem) => show(hint(problem.message)));
}
