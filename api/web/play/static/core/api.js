/** Requests to the API. Paths are relative to /v1. */
import { language, t } from "./language.js";
import { token } from "./session.js";

/** How long an answer may take, unless the caller says. */
const PATIENCE_MS = 60_000;
/** The server gives a simulation or an export ten minutes. */
export const LONG_PATIENCE_MS = 11 * 60_000;

/** A refusal, or with status 0 a request that got no answer. */
export class Problem extends Error {
  /** @param {number} status @param {string} detail @param {API.Fault[]} [faults] @param {API.NeededDie} [needed] The die that entered faces lack. */
  constructor(status, detail, faults = [], needed) {
    super(detail);
    this.status = status;
    this.faults = faults;
    this.needed = needed;
  }
}

/** A refusal that the page makes itself. @param {string} location @param {string} message */
export const refusal = (location, message) => new Problem(422, message, [{ location, message }]);

/** @param {string} path */
export const address = (path) => new URL(`../../v1${path}`, import.meta.url);

/** @param {ArrayBuffer | Uint8Array} bytes */
export const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomText = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/**
 * @template T
 * @param {string} method @param {string} path
 * @param {{body?: API.Fields, key?: string, bearer?: string, patience?: number, asFile?: boolean}} [options]
 * @returns {Promise<T>}
 */
export async function request(method, path, { body, key, bearer = token, patience = PATIENCE_MS, asFile } = {}) {
  const headers = new Headers({ "Accept-Language": language });
  if (bearer) headers.set("Authorization", `Bearer ${bearer.replace(/[^ -~]/g, "?")}`);
  if (body) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  let response, answer;
  try {
    response = await fetch(address(path), { method, headers, signal: AbortSignal.timeout(patience), body: JSON.stringify(body), cache: "no-store" });
    if (response.status !== 204) answer = await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new Problem(0, t("Сервер не отвечает. Повторите: дважды ничего не бросится.", "The server does not answer. Try again: nothing will be rolled twice."));
  }
  if (response.ok) return answer;
  const { detail, errors, sides, purpose = "", combatant } = /** @type {API.Problem} */ (answer);
  throw new Problem(response.status, detail, errors, sides ? { sides, purpose, combatant } : undefined);
}

/** @template T @param {string} path @returns {Promise<T>} */
export const get = (path) => request("GET", path);

/** @param {string} path @returns {Promise<Blob>} */
export const getFile = (path) => request("GET", path, { patience: LONG_PATIENCE_MS, asFile: true });

/** A POST that changes nothing. @template T @param {string} path @param {API.Fields} body @returns {Promise<T>} */
export const ask = (path, body) => request("POST", path, { body });

/** Reads every page of a list. @template T @param {string} path @param {string} [filter] @returns {Promise<T[]>} */
export async function getAll(path, filter = "") {
  const items = [];
  for (let cursor = /** @type {string | null} */ (""); cursor !== null;) {
    /** @type {API.Page<T>} */
    const page = await get(`${path}?limit=200&cursor=${encodeURIComponent(cursor)}${filter}`);
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}

/**
 * Commands whose outcome is unknown. Sent again, one has the same key and salt,
 * so the server repeats its first answer.
 * @type {Map<string, {key: string, salt: string}>}
 */
const unsettled = new Map();

/**
 * Sends a command that takes effect once, however often it has to be tried.
 * @template T
 * @param {string} method @param {string} path @param {API.Fields | undefined} body
 * @param {{salted?: boolean, bearer?: string}} [options]
 * @returns {Promise<T>}
 */
export async function command(method, path, body, { salted, bearer } = {}) {
  const signature = JSON.stringify([method, path, body]);
  const { key, salt } = unsettled.get(signature) ?? { key: randomText(), salt: randomText() };
  unsettled.set(signature, { key, salt });
  try {
    const answer = await request(method, path, { body: salted ? { ...body, salt } : body, key, bearer });
    unsettled.delete(signature);
    return answer;
  } catch (error) {
    if (error instanceof Problem && error.status >= 400 && error.status < 500) unsettled.delete(signature);
    throw error;
  }
}
