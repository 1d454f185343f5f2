/** Reads the walls and doors of a Universal VTT file. The file stays in the browser, and its picture is not used. */
import { refusal } from "./api.js";
import { LIMITS, sizeOf, withOpening } from "./floorplan.js";
import { distance, nearestOn, snapped } from "./geometry.js";
import { isObject, listOf, objectOf, pointOf } from "./json.js";
import { t } from "./language.js";

const MAX_MEGABYTES = 200;
/** How far from the middle of the field, in metres, a point may lie. */
const MAX_METRES = 100_000;

/**
 * A map in squares, from its bottom left corner, with y upward.
 * @typedef {{walls: API.Point[][], objects: API.Point[][], portals: {points: API.Point[], closed: boolean}[]}} Outline
 */

/** @param {File} file @returns {Promise<Outline>} */
export async function readOutline(file) {
  const refuse = (/** @type {string} */ ru, /** @type {string} */ en) => refusal("", t(`«${file.name}»: ${ru}`, `“${file.name}”: ${en}`));
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw refuse(`файл больше ${MAX_MEGABYTES} МБ.`, `the file is over ${MAX_MEGABYTES} MB.`);
  const map = await file.text().then((text) => objectOf(JSON.parse(text))).catch(() => {
    throw file.type.startsWith("image/")
      ? refuse("это картинка, в ней нет стен. Нужен экспорт в Universal VTT (.dd2vtt, .df2vtt или .uvtt).", "this is a picture, which holds no walls. Export the map as Universal VTT (.dd2vtt, .df2vtt or .uvtt).")
      : refuse("это не карта Universal VTT: файл не в формате JSON или оборван.", "this is no Universal VTT map: the file is not JSON, or is cut off.");
  });
  if (![map.line_of_sight, map.objects_line_of_sight, map.portals].some(Array.isArray)) {
    throw refuse("это не карта Universal VTT: в файле нет ни line_of_sight, ни portals.", "this is no Universal VTT map: it has neither line_of_sight nor portals.");
  }
  const { map_origin, map_size } = objectOf(map.resolution);
  const [origin, height] = [pointOf(map_origin) ?? { x: 0, y: 0 }, pointOf(map_size)?.y ?? 0];
  /** @param {API.Json | undefined} line @param {string} where */
  const pointsOf = (line, where) => {
    const points = listOf(line).flatMap((point) => pointOf(point) ?? []);
    if (!Array.isArray(line) || points.length < line.length) throw refuse(`${where} — не список точек с x и y.`, `${where} is not a list of points with x and y.`);
    return points.map(({ x, y }) => ({ x: x - origin.x, y: height - (y - origin.y) }));
  };
  const lines = (/** @type {string} */ key) => listOf(map[key]).map((line, i) => pointsOf(line, `${key}[${i}]`));
  const outline = {
    walls: lines("line_of_sight"), objects: lines("objects_line_of_sight"),
    portals: listOf(map.portals).map((portal, i) => ({ points: pointsOf(objectOf(portal).bounds, `portals[${i}].bounds`), closed: isObject(portal) && portal.closed !== false })),
  };
  if (![...outline.walls, ...outline.objects, ...outline.portals.map(({ points }) => points)].some((points) => points.length > 1)) {
    throw refuse("на этой карте нет ни стен, ни дверей.", "this map has no walls and no doors.");
  }
  return outline;
}

/** A line in metres, less the points that add nothing to it. @param {API.Point[]} line @param {number} square */
function scaled(line, square) {
  /** @type {API.Point[]} */
  const points = [];
  for (const { x, y } of line) {
    const point = snapped({ x: x * square, y: y * square });
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) > MAX_METRES) throw refusal("", t("При такой клетке карта больше 100 км.", "With such a square, the map is over 100 km across."));
    const [before, last] = [points.at(-2), points.at(-1)];
    if (last && distance(last, point) === 0) continue;
    if (before && last && distance(nearestOn([before, point], last), last) < 1e-6) points.pop();
    points.push(point);
  }
  return points;
}

/**
 * A closed portal becomes a door. One that is not closed is a window, and so a barrier.
 * @param {Outline} outline @param {number} square Its length in metres. @param {boolean} furnished Whether objects are walls too.
 * @returns {API.Wall[]} The doors have no ids yet.
 */
export function wallsOf({ walls, objects, portals }, square, furnished) {
  /** @param {API.Wall["kind"]} kind @param {API.Point[]} line @returns {API.Wall[]} */
  const built = (kind, line) => [{ kind, points: scaled(line, square) }].filter(({ points }) => points.length > 1);
  const solid = [...walls, ...(furnished ? objects : [])].flatMap((line) => built("wall", line));
  const openings = portals.flatMap(({ points, closed }) => built(closed ? "door" : "barrier", points));
  const { segments, doors } = sizeOf({ walls: [...solid, ...openings], places: [] });
  if (segments > LIMITS.segments) {
    const advice = furnished && objects.length > 0 ? t(" Попробуйте без предметов обстановки.", " Try it without the furniture.") : t(" Экспортируйте часть карты.", " Export a part of the map.");
    throw refusal("", t(`Отрезков стен на этой карте ${segments}, а бой вмещает ${LIMITS.segments}.`, `This map has ${segments} wall segments, and a fight holds ${LIMITS.segments}.`) + advice);
  }
  if (doors > LIMITS.doors) throw refusal("", t(`Дверей на этой карте ${doors}, а бой вмещает ${LIMITS.doors}.`, `This map has ${doors} doors, and a fight holds ${LIMITS.doors}.`));
  return openings.reduce(withOpening, solid);
}
