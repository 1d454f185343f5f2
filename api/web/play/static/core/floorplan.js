/** A field as the GM draws it. A plan is never changed in place, so taking a stroke back is going back to the plan before. */
import { along, distance, nearest, nearestOn, segmentsOf, shareOf } from "./geometry.js";
import { same } from "./json.js";

/** @typedef {import("./geometry.js").Segment} Segment */
/**
 * A wall or a patch of smoke has no id until the server gives it one. Positions are by combatant.
 * @typedef {{walls: API.Wall[], places: API.Place[], covers: API.Cover[], smoke: API.Smoke[], positions: Record<string, API.Point>}} Plan
 */
/** @typedef {"walls" | "places" | "covers" | "smoke"} List */
/** @typedef {Plan[List][number]} Thing */
/** What was drawn or changed, and the ids of what was erased. @typedef {Plan & {removed: string[]}} Edits */

/** What an encounter holds at most. */
export const LIMITS = { segments: 2000, doors: 200, places: 200 };
/** @type {List[]} */
export const LISTS = ["walls", "places", "covers", "smoke"];
/** Lines this close, in metres, are one line. */
const TOUCHING = 0.02;

/** @param {import("../ui/map.js").Board} board @returns {Plan} */
export const planOf = ({ walls = [], places = [], covers = [], smoke = [], combatants }) => ({
  walls, places, covers, smoke, positions: Object.fromEntries(combatants.flatMap(({ id, position }) => (position ? [[id, position]] : []))),
});

/** @param {Plan} plan @returns {Thing[]} */
export const thingsOf = (plan) => LISTS.flatMap((list) => /** @type {Thing[]} */ (plan[list]));

/** @param {Pick<Plan, "walls" | "places">} plan */
export const sizeOf = ({ walls, places }) => ({
  segments: walls.reduce((sum, { points }) => sum + points.length - 1, 0), doors: walls.filter(({ kind }) => kind === "door").length, places: places.length,
});

/** Builds a plan's lists, each in the same way. @param {(list: List) => Thing[]} build */
const eachList = (build) => /** @type {Omit<Plan, "positions">} */ (Object.fromEntries(LISTS.map((list) => [list, build(list)])));

/** Puts other things in a thing's place, or none. @param {Plan} plan @param {Thing} thing @param {...Thing} others @returns {Plan} */
export const replaced = (plan, thing, ...others) => ({ ...plan, ...eachList((list) => plan[list].flatMap((item) => (item === thing ? others : [item]))) });

/** Whether a name is taken, however it is typed. @param {Plan} plan @param {string} id @param {Thing} [except] */
export const isTaken = (plan, id, except) => thingsOf(plan).some((thing) => thing !== except && thing.id?.toLowerCase() === id.toLowerCase());

/** The first of word-1, word-2, … that is free. @param {Plan} plan @param {string} word */
export function freeName(plan, word) {
  const taken = new Set(thingsOf(plan).map(({ id }) => id?.toLowerCase()));
  for (let n = 1; ; n++) if (!taken.has(`${word}-${n}`)) return `${word}-${n}`;
}

/** The segment that is nearest to a point, with its wall. @param {API.Wall[]} walls @param {API.Point} point @param {number} reach */
export const wallAt = (walls, point, reach = TOUCHING / 2) =>
  nearest(walls.flatMap((wall) => segmentsOf(wall.points).map((segment) => ({ wall, segment }))), ({ segment }) => distance(nearestOn(segment, point), point), reach);

/**
 * What is left of a wall once a stretch that runs along it is taken out. The pieces end exactly
 * where the stretch does, so no line of sight slips between them and what fills it.
 * @param {API.Wall} wall @param {Segment} stretch @returns {API.Wall[]}
 */
export function without(wall, stretch) {
  const runs = [[wall.points[0]]];
  for (const segment of segmentsOf(wall.points)) {
    const slack = TOUCHING / 4 / distance(...segment);
    const [first, last] = stretch.map((point) => ({ point, share: shareOf(segment, point) })).sort((a, b) => a.share - b.share);
    const inLine = [first, last].every(({ point, share }) => distance(along(segment, share), point) <= TOUCHING);
    if (!inLine || last.share <= slack || first.share >= 1 - slack) {
      runs.at(-1)?.push(segment[1]);
      continue;
    }
    if (first.share > slack) runs.at(-1)?.push(first.point);
    runs.push(last.share < 1 - slack ? [last.point, segment[1]] : [segment[1]]);
  }
  if (runs.length === 1) return [wall];
  return runs.filter((points) => points.length > 1).map((points) => ({ kind: wall.kind === "door" ? "wall" : wall.kind, points }));
}

/** Takes a stretch out of every wall that it runs along. @param {API.Wall[]} walls @param {Segment} stretch */
export const cut = (walls, stretch) => walls.flatMap((wall) => without(wall, stretch));

/** Sets a door or a barrier in, in place of whatever it runs along. @param {API.Wall[]} walls @param {API.Wall} opening */
export const withOpening = (walls, opening) => [...segmentsOf(opening.points).reduce(cut, walls), opening];

/** Builds a wall wherever there is nothing yet, so that a second room keeps the door of the first. @param {API.Wall[]} walls @param {API.Point[]} points */
export const withWall = (walls, points) => [...walls, ...walls.flatMap((wall) => segmentsOf(wall.points)).reduce(cut, /** @type {API.Wall[]} */ ([{ kind: "wall", points }]))];

/** @param {Plan} before @param {Plan} after @returns {Edits} */
export function editsOf(before, after) {
  const was = new Map(thingsOf(before).map((thing) => [thing.id, thing]));
  const left = new Set(thingsOf(after).map(({ id }) => id));
  return {
    ...eachList((list) => after[list].filter((thing) => !thing.id || !same(thing, was.get(thing.id)))),
    positions: Object.fromEntries(Object.entries(after.positions).filter(([id, at]) => !same(at, before.positions[id]))),
    removed: [...was.keys()].flatMap((id) => (id && !left.has(id) ? [id] : [])),
  };
}

/** @param {Edits} edits */
export const isEmpty = (edits) => !thingsOf(edits).length && !edits.removed.length && !Object.keys(edits.positions).length;

/** Makes edits anew to a plan that may have changed since. @param {Plan} plan @param {Edits} edits @returns {Plan} */
export function edited(plan, edits) {
  const gone = new Set([...edits.removed, ...thingsOf(edits).map(({ id }) => id)]);
  return {
    ...eachList((list) => [...plan[list].filter(({ id }) => !gone.has(id)), ...edits[list]]),
    positions: Object.fromEntries(Object.entries(plan.positions).map(([id, at]) => [id, edits.positions[id] ?? at])),
  };
}
