/** Requests to the API. Paths are relative to /v1. */
import { language, t } from "./language.js";
import { plainly } from "./plain.js";
import { token } from "./session.js";

/** How long an answer may take, unless the caller says. */
const PATIENCE_MS = 30_000;
/** The server gives a simulation or an export ten minutes. */
export const LONG_PATIENCE_MS = 11 * 60_000;

/** A refusal, or with status 0 a request that got no answer. */
export class Problem extends Error {
  /** The API's name for it; empty if the API did not give it. */
  code = "";

  /** @param {number} status @param {string} detail @param {API.Fault[]} [faults] @param {API.NeededDie} [needed] The die that entered faces lack. */
  constructor(status, detail, faults = [], needed) {
    super(detail);
    this.status = status;
    this.faults = faults;
    this.needed = needed;
  }

  /** Whether asking again may end otherwise. If so, this is no word on what became of a command. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status > 500;
  }
}

/** A refusal that the page makes itself. @param {string} location @param {string} message */
export const refusal = (location, message) => new Problem(422, message, [{ location, message }]);

/** @param {string} path */
export const address = (path) => new URL(`../../v1${path}`, import.meta.url);

/** @param {ArrayBuffer | Uint8Array} bytes */
export const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomText = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @typedef {{body?: API.Fields, key?: string, tag?: string, bearer?: string, patience?: number, signal?: AbortSignal, asFile?: boolean}} Options */

/**
 * @template T
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<{answer: T, tag?: string, headers: Headers}>}
 */
export async function exchange(method, path, { body, key, tag, bearer = token, patience = PATIENCE_MS, signal, asFile } = {}) {
  const headers = new Headers({ "Accept-Language": language });
  if (bearer) headers.set("Authorization", `Bearer ${bearer.replace(/[^ -~]/g, "?")}`);
  if (body) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  if (tag) headers.set("If-Match", tag);
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), patience);
  signal?.addEventListener("abort", () => limit.abort());
  let response, answer;
  try {
    response = await fetch(address(path), { method, headers, signal: limit.signal, body: JSON.stringify(body), cache: "no-store" });
    // A proxy refuses in its own words, which are not JSON.
    if (!response.ok && !response.headers.get("Content-Type")?.includes("json")) answer = { detail: t(`Сервер ответил ошибкой ${response.status}.`, `The server answered with error ${response.status}.`) };
    else if (response.status !== 204) answer = await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new Problem(0, t("Сервер не отвечает.", "The server does not answer."));
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return { answer, tag: response.headers.get("ETag") ?? undefined, headers: response.headers };
  const { code = "", detail, errors = [], sides, purpose = "", combatant } = /** @type {API.Problem} */ (answer);
  // This code's detail only lists the faults, under the API's paths.
  const message = code === "invalid" ? errors.map((fault) => plainly(fault.message)).join(". ") : detail;
  throw Object.assign(new Problem(response.status, message, errors, sides ? { sides, purpose, combatant } : undefined), { code });
}

/** @template T @param {string} method @param {string} path @param {Options} [options] @returns {Promise<T>} */
export const request = async (method, path, options) => /** @type {T} */ ((await exchange(method, path, options)).answer);

/** @template T @param {string} path @returns {Promise<T>} */
export const get = (path) => request("GET", path);

/** @param {string} path @returns {Promise<{answer: Blob, headers: Headers}>} */
export const getFile = (path) => exchange("GET", path, { patience: LONG_PATIENCE_MS, asFile: true });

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
