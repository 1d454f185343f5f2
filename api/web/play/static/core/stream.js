/** The log: its latest events, kept up to date by the stream. */
import { redraw } from "../ui/live.js";
import { address, ask, get, Problem } from "./api.js";
import { language } from "./language.js";
import { signInAnew } from "./session.js";
import { campaignPath, outdate, refreshSoon } from "./store.js";

const PAGE = 100;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
const POLL_MS = 60_000;
const HEARTBEAT_SECONDS = 5;
/** A stream that has missed two heartbeats is dead, though the browser may never hear so. */
const SILENCE_MS = (2 * HEARTBEAT_SECONDS + 2) * 1000;

/** Kinds of event that change how earlier ones read. */
const REWRITING = new Set(["undo", "roll_amended", "encounter_revealed", "campaign_changed"]);

/** Oldest first. @type {API.Event[]} */
export let events = [];
/** The cursor of the events before those, if there are any. @type {string | null} */
export let earlier = null;
/** @type {"connecting" | "live" | "lost" | "revoked"} */
export let connection = "connecting";

/** @type {EventSource | undefined} */
let source;
let connecting = false;
let stale = true;
let retryMs = FIRST_RETRY_MS;
let drawing = 0;
let watchdog = 0;

/** @param {string | null} cursor @returns {Promise<API.Page<API.Event>>} */
const pageAt = (cursor) => get(`${campaignPath()}/events?order=desc&limit=${PAGE}&cursor=${encodeURIComponent(cursor ?? "")}`);

export async function loadEarlier() {
  const page = await pageAt(earlier);
  const oldest = events[0]?.seq ?? Infinity;
  events = [...page.items.reverse().filter(({ seq }) => seq < oldest), ...events];
  earlier = page.next;
  redraw();
}

/** Reads the log afresh, as far back as it was loaded. */
async function reread() {
  const oldest = events[0]?.seq ?? Infinity;
  let page = await pageAt(null);
  const read = page.items;
  while (page.next && (read.at(-1)?.seq ?? 0) > oldest) {
    page = await pageAt(page.next);
    read.push(...page.items);
  }
  [events, earlier, stale] = [read.reverse(), page.next, false];
}

/**
 * Follows the log for as long as the page is open. A tab that is out of sight
 * gives up its stream and only polls, since a browser has just six connections
 * to a server over HTTP/1.
 */
export function follow() {
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : connect()));
  addEventListener("online", connect);
  setInterval(() => document.hidden && connection !== "revoked" && refreshSoon(), POLL_MS);
  connect();
}

function hangUp() {
  source?.close();
  source = undefined;
  clearTimeout(watchdog);
  if (connection === "live") setConnection("connecting");
}

function drop() {
  hangUp();
  retry();
}

/** Drops the stream unless this is called again in time. */
function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(drop, SILENCE_MS);
}

async function connect() {
  if (source || connecting || document.hidden) return;
  connecting = true;
  expectWord();
  try {
    if (stale) await reread();
    /** @type {{ticket: string}} */
    const { ticket } = await ask("/tickets", {});
    if (!document.hidden) listen(ticket);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    hangUp();
    if (error.status !== 401) retry();
    else if (!signInAnew()) setConnection("revoked");
  } finally {
    connecting = false;
  }
}

/** @param {string} ticket */
function listen(ticket) {
  const query = new URLSearchParams({ ticket, after: String(events.at(-1)?.seq ?? 0), lang: language, heartbeat: String(HEARTBEAT_SECONDS) });
  source = new EventSource(address(`${campaignPath()}/stream?${query}`));
  expectWord();
  source.addEventListener("heartbeat", expectWord);
  source.onopen = () => {
    retryMs = FIRST_RETRY_MS;
    setConnection("live");
    refreshSoon();
  };
  // The browser would retry with the same ticket, and give up for good once it had expired.
  source.onerror = drop;
  source.onmessage = (message) => {
    expectWord();
    /** @type {API.Event} */
    const event = JSON.parse(message.data);
    if (event.kind === "encounter_revealed" && event.encounter) outdate(event.encounter);
    refreshSoon();
    if (!REWRITING.has(event.kind)) return append(event);
    hangUp();
    stale = true;
    connect();
  };
}

/** @param {API.Event} event */
function append(event) {
  events.push(event);
  drawing ||= setTimeout(() => {
    drawing = 0;
    redraw();
  }, 30);
}

function retry() {
  setConnection("lost");
  setTimeout(connect, retryMs * (1 + Math.random() / 2));
  retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
}

/** @param {typeof connection} now */
function setConnection(now) {
  connection = now;
  redraw();
}
