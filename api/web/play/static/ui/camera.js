/** Which part of the field a picture shows. */

/** The point at the picture's centre, and its pixels to the metre. @typedef {API.Point & {scale: number}} Camera */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {ReturnType<typeof projection>} Projection */

/** Pixels around what is framed, for the grid's numbers and for captions. */
const MARGIN = 34;
/** A fight is framed no closer than the first. Scenery is taken in only as far as leaves the second. */
const [CLOSE_SCALE, ROOMY_SCALE] = [30, 11];

/** @param {Camera} camera @param {Size} size */
export function projection({ x, y, scale }, { width, height }) {
  return {
    scale, width, height,
    /** @param {API.Point} metres */
    toPicture: (metres) => ({ x: width / 2 + (metres.x - x) * scale, y: height / 2 - (metres.y - y) * scale }),
    /** @param {API.Point} pixels */
    toField: (pixels) => ({ x: x + (pixels.x - width / 2) / scale, y: y - (pixels.y - height / 2) / scale }),
  };
}

/** @param {API.Point} at */
const dot = (at) => ({ at, radius: 1 });

/** Everything on a board, as circles. @param {import("./map.js").Board} board @returns {API.Circle[]} */
export const sceneryOf = ({ walls = [], places = [], covers = [], smoke = [] }) =>
  [...walls.flatMap(({ points }) => points.map((at) => ({ at, radius: 0 }))), ...[...places, ...covers, ...smoke].map(({ at, radius = 0 }) => ({ at, radius }))];

/** @param {API.Circle[]} circles @param {"x" | "y"} axis */
function extent(circles, axis) {
  const [low, high] = circles.reduce(([least, most], { at, radius }) => [Math.min(least, at[axis] - radius), Math.max(most, at[axis] + radius)], [Infinity, -Infinity]);
  return { low, high, middle: (low + high) / 2 };
}

/**
 * Takes in every combatant, and as much of the scenery as leaves them legible, or else all of it.
 * @param {import("./map.js").Board} board @param {Size} size @param {API.Point[]} [also] More points to take in. @returns {Camera}
 */
export function framing(board, { width, height }, also = [], whole = false) {
  const action = [...[...also, ...board.combatants.flatMap((c) => c.position ?? [])].map(dot), ...(board.zones ?? [])];
  const everything = [...action, ...sceneryOf(board)];
  if (!everything.length) return { x: 0, y: 0, scale: CLOSE_SCALE };
  const needed = whole || !action.length ? everything : action;
  const room = { x: width - 2 * MARGIN, y: height - 2 * MARGIN };
  const axes = /** @type {const} */ (["x", "y"]);
  const scaleFor = (/** @type {API.Circle[]} */ circles) => Math.min(...axes.map((axis) => room[axis] / (extent(circles, axis).high - extent(circles, axis).low)));
  const scale = Math.min(CLOSE_SCALE, scaleFor(needed), Math.max(scaleFor(everything), ROOMY_SCALE));
  // The picture is centred on what is needed, and slides to waste no room outside the scenery.
  const [x, y] = axes.map((axis) => {
    const [{ low, high, middle }, half] = [extent(everything, axis), room[axis] / scale / 2];
    return high - low <= 2 * half ? middle : Math.min(Math.max(extent(needed, axis).middle, low + half), high - half);
  });
  return { x, y, scale };
}
