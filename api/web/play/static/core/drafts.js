/** What the reader has begun and not sent. It stays in his browser, through reloads and closed tabs. */
const PREFIX = "roundkeeper.draft.";
const LIFE_MS = 30 * 24 * 3600_000;

/** @template T @typedef {{key: string, read: () => T | undefined, write: (value: T | undefined) => void}} Kept */

/** @param {string} [member] */
const keysOf = (member = "") => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + member));

/** @param {string} key @returns {{at?: number, value?: any}} */
const stored = (key) => JSON.parse(localStorage.getItem(key) ?? "{}");

/** @param {string} key */
export const dropDraft = (key) => localStorage.removeItem(key);

/** @param {string} key @param {unknown} value */
export const writeDraft = (key, value) => localStorage.setItem(key, JSON.stringify({ at: Date.now(), value }));

/** @param {string} member */
export const dropDrafts = (member) => keysOf(member).forEach(dropDraft);

/** One member's draft. Writing undefined drops it. @template T @param {string} member @param {string} name @returns {Kept<T>} */
export function keptDraft(member, name) {
  const key = `${PREFIX}${member}.${name}`;
  return {
    key,
    read: () => stored(key).value,
    write: (value) => (value === undefined ? dropDraft(key) : writeDraft(key, value)),
  };
}

keysOf().filter((key) => Date.now() - (stored(key).at ?? 0) > LIFE_MS).forEach(dropDraft);
