/** What the page knows of the campaign. Views read it, and are redrawn when it changes. */
import { redraw } from "../ui/live.js";
import { command, get, getAll, Problem } from "./api.js";

/** Live events cause one refresh in this time at most, to stay within the rate limit. */
const REFRESH_GAP_MS = 1000;
const RETRY_MS = 3000;
const RECENT_ENCOUNTERS = 10;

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

export const isGM = () => me.member.role === "gm";
export const isPlaying = () => isGM() || me.member.role === "player";
export const campaignPath = () => `/campaigns/${me.campaign.id}`;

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

async function fetchState() {
  const path = campaignPath();
  /** @type {[API.Me, API.Member[], API.Character[], API.Encounter[]]} */
  const [newMe, newMembers, newCharacters, open] = await Promise.all([
    get("/me"), getAll(`${path}/members`), getAll(`${path}/characters`), getAll(`${path}/encounters`, "&status=open"),
  ]);
  const due = [...outdated];
  const closed = [...encounters.values()].filter((known) => (known.status === "open" ? !open.some(({ id }) => id === known.id) : due.includes(known.id)));
  /** @type {API.Encounter[]} */
  const ended = await Promise.all(closed.map(({ id }) => get(`/encounters/${id}`)));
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
    redraw();
  } catch (error) {
    if (!(error instanceof Problem)) reportError(error);
    else if (error.status !== 401) timer ||= setTimeout(refresh, RETRY_MS);
  }
}

/** Has the next refresh read an encounter, though it has ended. @param {string} id */
export const outdate = (id) => void outdated.add(id);

export function refreshSoon() {
  timer ||= setTimeout(refresh, Math.max(50, lastStart + REFRESH_GAP_MS - performance.now()));
}

/** @template T @param {Promise<T>} sent */
async function thenRefresh(sent) {
  const answer = await sent;
  await refresh();
  return answer;
}

/** Sends a command. @template T @param {string} path @param {API.Fields} [body] @returns {Promise<T>} */
export const send = (path, body, method = "POST") => thenRefresh(command(method, path, body));

/** Sends a command that may roll, with a random salt. @template T @param {string} path @param {API.Fields} [body] @returns {Promise<T>} */
export const sendSalted = (path, body, method = "POST") => thenRefresh(command(method, path, body, { salted: true }));
