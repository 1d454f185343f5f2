/** The GM's threads and their posts. They change with no event in the log, so they are read again now and then. */
import { redraw } from "../ui/live.js";
import { get } from "./api.js";
import { campaignPath } from "./store.js";

/** How often, for a few threads, while the GM looks at them and while he does not. */
const WATCHED_MS = 4000;
const UNWATCHED_MS = 30_000;
const FEW_THREADS = 3;
const LATEST = 15;

/** @typedef {{thread: API.Thread, post: API.ThreadPost}} Item */

/** Undefined until they have been read. @type {API.Thread[] | undefined} */
export let threads;
/** The oldest first. @type {Item[]} */
export let waiting = [];
/** Those that do not wait, the newest first. @type {Item[]} */
export let latest = [];

let [asked, askedAt, turn] = [0, 0, 0];

/** @param {API.Thread[]} all @param {string} query */
async function postsOf(all, query) {
  const pages = await Promise.all(all.map(async (thread) => {
    /** @type {API.Page<API.ThreadPost>} */
    const { items } = await get(`/threads/${thread.id}/posts?${query}`);
    return items.map((post) => ({ thread, post }));
  }));
  return pages.flat().sort((a, b) => Date.parse(a.post.written_at) - Date.parse(b.post.written_at) || a.post.post_id - b.post.post_id);
}

export async function readInbox() {
  const mine = ++asked;
  askedAt = Date.now();
  /** @type {API.Page<API.Thread>} */
  const { items } = await get(`${campaignPath()}/threads`);
  const [held, recent] = await Promise.all([postsOf(items, "needs=gm"), postsOf(items, `order=desc&limit=${LATEST}`)]);
  if (mine !== asked) return;
  [threads, waiting, latest] = [items, held, recent.filter(({ post }) => !post.needs).reverse().slice(0, LATEST)];
  redraw();
}

/** Changes when the inbox is to be read again. @param {boolean} watched */
export function inboxTurn(watched) {
  const count = threads?.length ?? 0;
  const period = (watched && count ? WATCHED_MS : UNWATCHED_MS) * Math.max(1, count / FEW_THREADS);
  if (asked && !document.hidden && (watched || count) && Date.now() - askedAt > period) [askedAt, turn] = [Date.now(), turn + 1];
  return turn;
}

setInterval(() => threads?.length && redraw(), WATCHED_MS / 2);
