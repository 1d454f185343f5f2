/** Bringing together what the reader and someone else have each made of one value. */
import { isObject, listOf, objectOf, same } from "./json.js";

/** @typedef {API.Json | undefined} Value */
/** A place that both have changed, and what the other made of it. @typedef {{path: string[], theirs: Value}} Clash */
/** @typedef {{value: Value, clashes: Clash[]}} Merged */

/** What tells an item of a list from the others. @param {API.Json} item */
const identity = (item) => (isObject(item) ? item.id ?? item.name : item);

/**
 * Keeps the changes of both. Where they clash, the reader's stands, and the clash is listed.
 * @param {Value} base What both began from. @param {Value} mine @param {Value} theirs @returns {Merged}
 */
export function merge(base, mine, theirs) {
  if (same(mine, base) || same(mine, theirs)) return { value: theirs, clashes: [] };
  if (same(theirs, base)) return { value: mine, clashes: [] };
  const present = [base, mine, theirs].filter((value) => value !== undefined);
  let parts;
  if (present.every(isObject)) parts = mergeMembers(objectOf(base), objectOf(mine), objectOf(theirs));
  // Numbers in a list are told apart only by their places.
  else if (present.every((value) => Array.isArray(value) && value.every((item) => typeof item !== "number"))) parts = mergeItems(listOf(base), listOf(mine), listOf(theirs));
  // What one has removed and the other has changed cannot be kept in part.
  const torn = parts?.clashes.length && (mine === undefined || theirs === undefined);
  return parts && !torn ? parts : { value: mine, clashes: [{ path: [], theirs }] };
}

/** @param {[string, Merged][]} parts */
const clashesIn = (parts) => parts.flatMap(([key, { clashes }]) => clashes.map(({ path, theirs }) => ({ path: [key, ...path], theirs })));

/** @param {API.Fields} base @param {API.Fields} mine @param {API.Fields} theirs @returns {Merged} */
function mergeMembers(base, mine, theirs) {
  /** @type {[string, Merged][]} */
  const parts = Object.keys({ ...theirs, ...mine }).map((key) => [key, merge(base[key], mine[key], theirs[key])]);
  const kept = parts.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]));
  return { value: kept.length ? Object.fromEntries(kept) : undefined, clashes: clashesIn(parts) };
}

/** Their items keep their order, and the reader's new ones follow. @param {API.Json[]} base @param {API.Json[]} mine @param {API.Json[]} theirs @returns {Merged} */
function mergeItems(base, mine, theirs) {
  /** @param {API.Json[]} items @param {API.Json} item */
  const twinIn = (items, item) => items.find((other) => identity(other) === identity(item));
  const paired = theirs.map((item) => twinIn(mine, item));
  const merged = [
    ...theirs.map((item, i) => merge(twinIn(base, item), paired[i], item)),
    ...mine.filter((item) => !paired.includes(item)).map((item) => merge(twinIn(base, item), item, undefined)),
  ];
  const kept = merged.flatMap(({ value }) => (value === undefined ? [] : [value]));
  // An item that is gone has no place, so its clash falls on the list.
  return { value: kept, clashes: clashesIn(merged.map((part) => [String(kept.indexOf(part.value ?? null)), part])) };
}
