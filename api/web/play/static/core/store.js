/** What the page knows of the campaign. Views read it, and are redrawn when it changes. */
import { redraw } from "../ui/live.js";
import { exchange, get, getAll, Problem } from "./api.js";
import { command, settled } from "./command.js";
import { keptDraft } from "./drafts.js";

/** Live events cause one refresh in this time at most, to stay within the rate limit. */
const REFRESH_GAP_MS = 1000;
const RETRY_MS = 3000;
const RECENT_ENCOUNTERS = 10;
const REVISE_TRIES = 3;

/** Set by {@link load}, as is the game. @type {API.Me} */
export let me;
/** @type {API.Ruleset} */
export let game;
/** @type {API.Member[]} */
export let members = [];
/** @type {API.Character[]} */
export let characters = [];
/** The open encounters, and some that have ended. None is ever dropped. @type {Map<string, API.Encounter>} */
export const encounters = new Map();
/** Ended encounters that have changed since they were read. @type {Set<string>} */
const outdated = new Set();
/** Whether the last refresh failed, so that all of this may be out of date. */
export let behind = false;

export const isGM = () => me.member.role === "gm";
export const isPlaying = () => isGM() || me.member.role === "player";
export const campaignPath = () => `/campaigns/${me.campaign.id}`;

/** Changes with anything in the campaign. Odds and the like follow it, since they can rest on anything. */
export const revision = () => [me.campaign.last_seq, ...[...encounters.values()].map(({ step }) => step)].join();

/** The reader's draft of this name. @template T @param {string} name @returns {import("./drafts.js").Kept<T>} */
export const draftOf = (name) => keptDraft(me.member.id, name);

/** @param {API.Character} character */
export const plays = (character) => isGM() || character.owner === me.member.id;

export const activeCharacters = () => characters.filter((c) => c.approved && c.status === "alive");

export async function load() {
  me = await get("/me");
  /** @type {[API.Ruleset, API.Page<API.Encounter>, void]} */
  const [ruleset, recent] = await Promise.all([
    get(`/rulesets/${me.campaign.ruleset}`),
    get(`${campaignPath()}/encounters?order=desc&limit=${RECENT_ENCOUNTERS}`),
    fetchState(),
  ]);
  game = ruleset;
  for (const encounter of recent.items) if (!encounters.has(encounter.id)) encounters.set(encounter.id, encounter);
}

/** @returns {Promise<void>} */
async function fetchState() {
  const [path, commands] = [campaignPath(), settled()];
  await commands;
  /** @type {[API.Me, API.Member[], API.Character[], API.Encounter[]]} */
  const [newMe, newMembers, newCharacters, open] = await Promise.all([
    get("/me"), getAll(`${path}/members`), getAll(`${path}/characters`), getAll(`${path}/encounters`, "&status=open"),
  ]);
  const due = [...outdated];
  const closed = [...encounters.values()].filter((known) => (known.status === "open" ? !open.some(({ id }) => id === known.id) : due.includes(known.id)));
  /** @type {API.Encounter[]} */
  const ended = await Promise.all(closed.map(({ id }) => get(`/encounters/${id}`)));
  // Were a command's effect shown before its answer, its form would take it for someone else's, and its draft for unsent.
  // And what was read before that answer may be long out of date by then.
  if (settled() !== commands) return fetchState();
  due.forEach((id) => outdated.delete(id));
  [me, members, characters] = [newMe, newMembers, newCharacters];
  for (const encounter of [...open, ...ended]) encounters.set(encounter.id, encounter);
}

let running = Promise.resolve();
/** @type {Promise<void> | undefined} */
let queued;
let timer = 0;
let lastStart = 0;

/** Reads the state anew. Callers share a read, but never one that began before they called. */
export function refresh() {
  queued ??= running.then(() => {
    queued = undefined;
    return (running = fetchAndDraw());
  });
  return queued;
}

async function fetchAndDraw() {
  clearTimeout(timer);
  [timer, lastStart] = [0, performance.now()];
  try {
    await fetchState();
    behind = false;
  } catch (error) {
    behind = true;
    if (!(error instanceof Problem)) reportError(error);
    else if (error.status !== 401) timer ||= setTimeout(refresh, RETRY_MS);
  }
  redraw();
}

/** Has the next refresh read an encounter, though it has ended. @param {string} id */
export const outdate = (id) => void outdated.add(id);

export function refreshSoon() {
  timer ||= setTimeout(refresh, Math.max(50, lastStart + REFRESH_GAP_MS - performance.now()));
}

/** @typedef {import("./command.js").Terms} Terms */

/**
 * Sends a command, and reads the state anew before it returns. So does a refusal
 * that says that the state has moved on.
 * @template T @param {string} path @param {API.Fields} [body] @param {Terms} [terms] @returns {Promise<T>}
 */
export async function send(path, body, method = "POST", terms) {
  const answer = await command(method, path, body, terms).catch(async (error) => {
    if (error instanceof Problem && [404, 409, 412].includes(error.status) && !error.needed) await refresh();
    throw error;
  });
  await refresh();
  return answer;
}

/** Sends a command that may roll, with a random salt. @template T @param {string} path @param {API.Fields} [body] @param {Terms} [terms] @returns {Promise<T>} */
export const sendSalted = (path, body, method = "POST", terms) => send(path, body, method, { ...terms, salted: true });

/**
 * Changes a resource on the strength of what it holds now. change must send the
 * tag with its command, and runs again if someone else gets in between.
 * @template T @param {string} path @param {(latest: T, tag?: string) => Promise<unknown>} change
 */
export async function revise(path, change) {
  for (let tries = 1; ; tries++) {
    const { answer, tag } = await exchange("GET", path);
    try {
      return await change(answer, tag);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 412) || tries === REVISE_TRIES) throw error;
    }
  }
}
