/**
 * Commands: one at a time, and each taking effect once. One that gets no answer
 * is sent again under the same key and salt until it does, through reloads too,
 * and no other is taken meanwhile.
 */
import { redraw } from "../ui/live.js";
import { Problem, randomText, refusal, request } from "./api.js";
import { dropDraft, writeDraft } from "./drafts.js";
import { t } from "./language.js";
import { token } from "./session.js";

const KEY = "roundkeeper.command";
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;
/** Well within the week for which the server remembers a key. */
const LIFE_MS = 24 * 3600_000;

/**
 * @typedef {object} Terms
 * @property {boolean} [salted] It may roll, so it takes a random salt.
 * @property {string} [tag] The ETag that its resource must still have.
 * @property {string} [draft] The key of the draft that it sends, which goes once it is accepted.
 * @property {unknown} [remainder] What that draft then becomes, if the command sends only a part of it.
 * @property {string} [reply] The key of a draft that keeps its reply for the forum, though the answer come after a reload.
 * @property {string} [bearer]
 */
/** @typedef {Terms & {method: string, path: string, body?: API.Fields, key: string, at: number}} Command */

/** Whether a command has gone without an answer, and is being sent again. */
export let unanswered = false;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = new AbortController();

/** Resolves once the commands given so far have their answers. */
export const settled = () => queue;

/** Gives up on the unanswered command, which may or may not have taken effect. */
export const stopWaiting = () => waiting.abort();

/**
 * @template T
 * @param {string} method @param {string} path @param {API.Fields | undefined} body @param {Terms} [terms]
 * @returns {Promise<T>}
 */
export async function command(method, path, body, { salted, ...terms } = {}) {
  if (unanswered) throw refusal("", t("Не отправлено: сервер ещё не ответил на прошлую команду.", "Not sent: the server has yet to answer your last command."));
  const sent = { bearer: token, ...terms, method, path, body: salted ? { ...body, salt: randomText() } : body, key: randomText(), at: Date.now() };
  const answer = queue.then(() => settle(sent));
  queue = answer.catch(() => {});
  return answer;
}

/** Settles the command that a reload cut short, if there is one. @returns {Promise<API.Fields | undefined> | undefined} */
export function resume() {
  const stored = sessionStorage.getItem(KEY);
  return stored ? settle(JSON.parse(stored)) : undefined;
}

/** @template T @param {Command} sent @returns {Promise<T>} */
async function settle(sent) {
  sessionStorage.setItem(KEY, JSON.stringify(sent));
  waiting = new AbortController();
  const { signal } = waiting;
  try {
    for (let pause = FIRST_RETRY_MS; !signal.aborted && Date.now() - sent.at < LIFE_MS; pause = Math.min(pause * 2, LAST_RETRY_MS)) {
      try {
        const answer = await request(sent.method, sent.path, { ...sent, signal });
        if (sent.draft && sent.remainder) writeDraft(sent.draft, sent.remainder);
        else if (sent.draft) dropDraft(sent.draft);
        if (sent.reply && answer.reply.length) writeDraft(sent.reply, answer.reply);
        return answer;
      } catch (error) {
        if (!(error instanceof Problem && error.passing)) throw error;
      }
      setUnanswered(true);
      await sleep(pause, signal);
    }
    throw new Problem(0, t("Ответа нет, и неизвестно, дошла ли команда. Прежде чем повторять её, загляните в журнал.",
      "There is no answer, so the command may or may not have arrived. Look at the log before you repeat it."));
  } finally {
    sessionStorage.removeItem(KEY);
    setUnanswered(false);
  }
}

/** @param {number} ms @param {AbortSignal} signal Cuts it short. */
const sleep = (ms, signal) => new Promise((wake) => {
  setTimeout(wake, signal.aborted ? 0 : ms);
  signal.addEventListener("abort", wake);
});

/** @param {boolean} now */
function setUnanswered(now) {
  if (unanswered === now) return;
  unanswered = now;
  redraw();
}
