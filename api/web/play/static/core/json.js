/** Small tools for JSON whose shape belongs to the game. */

/** @param {API.Json | undefined} value @returns {value is API.Fields} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {API.Json | undefined} value @returns {API.Fields} */
export const objectOf = (value) => (isObject(value) ? value : {});

/** @param {API.Json | undefined} value */
export const listOf = (value) => (Array.isArray(value) ? value : []);

/** @param {API.Json | undefined} value @returns {API.Point | undefined} */
export function pointOf(value) {
  const { x, y } = objectOf(value);
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

/** Whether two values are equal, whatever the order of their members. @param {API.Json | undefined} a @param {API.Json | undefined} b @returns {boolean} */
export function same(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return isObject(a) && isObject(b) ? Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])) : a === b;
}

/**
 * The JSON Merge Patch that turns one object into another.
 * @param {API.Fields} before @param {API.Fields} after @returns {API.Fields}
 */
export function mergePatch(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => {
    const [was, now] = [before[key], after[key]];
    return [key, isObject(was) && isObject(now) ? mergePatch(was, now) : now ?? null];
  }));
}
