/** The GM's drawing tools: what a stroke or a tap of each makes of a plan. */
import { cut, freeName, replaced, wallAt, withOpening, without, withWall } from "../core/floorplan.js";
import { distance, nearest, nearestOn, rounded, snapped } from "../core/geometry.js";
import { t } from "../core/language.js";

/** @typedef {import("../core/floorplan.js").Plan} Plan */
/**
 * What a tool works with. Reach is how near, in metres, a pointer must come to a thing.
 * @typedef {{plan: Plan, square: number, reach: number, pieceAt: (point: API.Point) => string | undefined}} Desk
 */
/** A stroke that has begun. It gives the plan as it would be, were the stroke to end at a point. @typedef {(to: API.Point) => Plan} Stroke */
/**
 * A tap that a tool has no use for begins a stroke, and the next one ends it.
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} help
 * @property {(desk: Desk, from: API.Point) => Stroke | undefined} begin
 * @property {(desk: Desk, point: API.Point) => API.Point} snap Where a point counts as being.
 * @property {(desk: Desk, point: API.Point) => Plan} [tap]
 * @property {boolean} [chains] The tap that ends a stroke begins the next.
 * @property {boolean} [fine] Its grid has half the step.
 */

/** A combatant is kept this many metres from a wall's line. */
const CLEARANCE = 0.05;

/** A wall's corner if one is near, since a loaded map's are off the grid, and else the grid. @param {Desk} desk @param {API.Point} point */
function toCorner({ plan, square, reach }, point) {
  const onGrid = snapped(point, square);
  return nearest(plan.walls.flatMap(({ points }) => points), (corner) => distance(corner, point), Math.min(reach, distance(onGrid, point))) ?? onGrid;
}

/** As a corner, but on a wall's line if one is near. @param {Desk} desk @param {API.Point} point */
function toWall(desk, point) {
  const [corner, near] = [toCorner(desk, point), wallAt(desk.plan.walls, point, Math.min(desk.reach, 0.4 * desk.square))];
  return near && !wallAt(desk.plan.walls, corner) ? snapped(nearestOn(near.segment, corner)) : corner;
}

/** @param {Desk} desk @param {API.Point} point */
const toHalf = ({ square }, point) => snapped(point, square / 2);

/** A tool that draws between two points. @param {Tool["snap"]} snap @param {(plan: Plan, from: API.Point, to: API.Point) => API.Wall[]} draw @returns {Pick<Tool, "snap" | "begin">} */
const line = (snap, draw) => ({
  snap,
  begin: (desk, start) => (end) => {
    const [from, to] = [snap(desk, start), snap(desk, end)];
    return distance(from, to) ? { ...desk.plan, walls: draw(desk.plan, from, to) } : desk.plan;
  },
});

/** A tool that draws a circle out from its centre, or of a usual size. @param {number} usual @param {(plan: Plan, circle: API.Circle) => Plan} add @returns {Omit<Tool, "name">} */
const circle = (usual, add) => ({
  help: t("Коснитесь карты или растяните круг от центра.", "Tap the map, or drag the circle out from its centre."),
  fine: true,
  snap: toHalf,
  tap: (desk, point) => add(desk.plan, { at: toHalf(desk, point), radius: usual }),
  begin: (desk, start) => (end) => add(desk.plan, { at: toHalf(desk, start), radius: rounded(Math.max(Math.round(distance(start, end) * 2) / 2, 0.5)) }),
});

/** The place, cover or smoke under a point: the one whose centre is nearest. @param {Desk} desk @param {API.Point} point */
const circleAt = ({ plan, reach }, point) => nearest(
  [...plan.smoke, ...plan.covers, ...plan.places].filter(({ at, radius = 0 }) => distance(at, point) <= Math.max(radius, reach)), ({ at }) => distance(at, point), Infinity);

/** The door or the circle under a point. @param {Desk} desk @param {API.Point} point */
export const thingAt = (desk, point) => wallAt(desk.plan.walls.filter(({ kind }) => kind === "door"), point, desk.reach)?.wall ?? circleAt(desk, point);

/** Erases a door, one segment of a wall, or a circle. @param {Desk} desk @param {API.Point} point */
export function erase(desk, point) {
  const { plan, reach } = desk;
  const [near, round] = [wallAt(plan.walls, point, reach), circleAt(desk, point)];
  if (near) return replaced(plan, near.wall, ...(near.wall.kind === "door" ? [] : without(near.wall, near.segment)));
  return round ? replaced(plan, round) : plan;
}

/** @param {Desk} desk @param {API.Point} start @returns {Stroke | undefined} */
function move(desk, start) {
  const { plan, reach } = desk;
  const [piece, round] = [desk.pieceAt(start), circleAt(desk, start)];
  if (piece) {
    return (end) => {
      const at = [toHalf(desk, end), snapped(end, 0.1)].find((spot) => !wallAt(plan.walls, spot, CLEARANCE));
      return at ? { ...plan, positions: { ...plan.positions, [piece]: at } } : plan;
    };
  }
  // A circle is held by its middle, so that the map can be dragged by the rest.
  return round && distance(round.at, start) <= Math.max(reach, 1) ? (end) => replaced(plan, round, { ...round, at: toHalf(desk, end) }) : undefined;
}

const BY_TWO_POINTS = t("Проведите линию или коснитесь её начала и конца.", "Drag a line, or tap its start and its end.");

/** @satisfies {Record<string, Tool>} */
export const TOOLS = {
  move: {
    name: t("Двигать", "Move"), fine: true, snap: toHalf, begin: move,
    help: t("Перетащите бойца или коснитесь его, а потом места. Коснитесь двери или круга, чтобы их изменить.", "Drag a combatant, or tap him and then his place. Tap a door or a circle to change it."),
  },
  wall: {
    name: t("Стена", "Wall"), chains: true, ...line(toCorner, ({ walls }, from, to) => withWall(walls, [from, to])),
    help: t("Проведите линию или касайтесь углов по очереди; второе касание угла заканчивает стену.", "Drag a line, or tap one corner after another; a second tap on a corner ends the wall."),
  },
  room: {
    name: t("Комната", "Room"), help: t("Растяните прямоугольник или коснитесь двух его противоположных углов.", "Drag a rectangle, or tap two opposite corners."),
    ...line(toCorner, ({ walls }, a, b) => withWall(walls, a.x === b.x || a.y === b.y ? [a, b] : [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a])),
  },
  door: {
    name: t("Дверь", "Door"), help: `${BY_TWO_POINTS} ${t("Дверь поверх стены прорезает её.", "A door drawn along a wall is cut into it.")}`,
    ...line(toWall, (plan, from, to) => withOpening(plan.walls, { id: freeName(plan, t("дверь", "door")), kind: "door", points: [from, to] })),
  },
  barrier: {
    name: t("Преграда", "Barrier"), help: `${BY_TWO_POINTS} ${t("Это окно, решётка или обрыв: видно, но не пройти.", "It is a window, a grating or a drop: one can see across, but not pass.")}`,
    ...line(toWall, ({ walls }, from, to) => withOpening(walls, { kind: "barrier", points: [from, to] })),
  },
  place: { name: t("Место", "Place"), ...circle(2, (plan, round) => ({ ...plan, places: [...plan.places, { id: freeName(plan, t("место", "place")), ...round }] })) },
  cover: { name: t("Укрытие", "Cover"), ...circle(1, (plan, round) => ({ ...plan, covers: [...plan.covers, { id: freeName(plan, t("укрытие", "cover")), ...round, armour: 4 }] })) },
  erase: {
    name: t("Ластик", "Erase"), fine: true, tap: erase, ...line(toWall, ({ walls }, from, to) => cut(walls, [from, to])),
    help: t("Коснитесь лишнего или проведите вдоль стены, чтобы сделать проём.", "Tap what is to go, or drag along a wall to make a gap in it."),
  },
  // Set-up has no smoke, so it comes last, and the others keep their digits.
  smoke: { name: t("Дым", "Smoke"), ...circle(3, (plan, round) => ({ ...plan, smoke: [...plan.smoke, { ...round, rounds: 3 }] })) },
};
