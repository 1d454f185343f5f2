/** State that changes with no event in the log, and so is read again while it is in sight. */
import { div, hint, span } from "./dom.js";
import { fetching, redraw, shown, when } from "./live.js";

const POLL_MS = 3000;

/**
 * A node that is built once, when the first answer comes.
 * @template T
 * @param {() => Promise<T>} read
 * @param {(now: () => T, reload: () => Promise<void>) => import("./dom.js").Child} build Await reload after a change.
 */
export function polled(read, build) {
  /** @type {T} */
  let latest;
  let [asked, polls, failure] = [0, 0, ""];
  const reload = async () => {
    const turn = ++asked;
    const answer = await read();
    if (turn === asked || !latest) [latest, failure] = [answer, ""];
    redraw();
  };
  const poll = () => reload().finally(() => setTimeout(() => { polls++; redraw(); }, POLL_MS));
  return div("live",
    fetching(span("live"), () => polls, poll, (problem) => void (failure = problem.message)),
    shown(() => (latest ? "" : failure), (text) => text && hint(text)),
    when(() => latest, () => div("stack", build(() => latest, reload))));
}
