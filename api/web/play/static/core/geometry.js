/** Points and segments, in metres or in pixels alike. */

/** @typedef {[API.Point, API.Point]} Segment */

/** @param {API.Point} a @param {API.Point} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** The point that lies a share of the way along a segment. @param {Segment} segment @param {number} share */
export const along = ([a, b], share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** How far along a segment's line a point lies, as a share of its length. @param {Segment} segment @param {API.Point} p */
export const shareOf = ([a, b], p) => ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);

/** The point of a segment that is nearest to another. @param {Segment} segment @param {API.Point} p */
export const nearestOn = (segment, p) => along(segment, Math.min(Math.max(shareOf(segment, p), 0), 1));

/** @param {API.Point[]} points @returns {Segment[]} */
export const segmentsOf = (points) => points.slice(1).map((point, i) => [points[i], point]);

/** To the centimetre, as the server keeps it. Adding zero turns −0 into 0. @param {number} metres */
export const rounded = (metres) => Math.round(metres * 100) / 100 + 0;

/** The nearest point of a grid. @param {API.Point} point @returns {API.Point} */
export const snapped = ({ x, y }, step = 0.01) => ({ x: rounded(Math.round(x / step) * step), y: rounded(Math.round(y / step) * step) });

/** The item that is nearest by some measure, if any is within reach. @template T @param {T[]} items @param {(item: T) => number} measure @param {number} reach */
export function nearest(items, measure, reach) {
  /** @type {T | undefined} */
  let best;
  for (const item of items) {
    const gap = measure(item);
    if (gap <= reach) [best, reach] = [item, gap];
  }
  return best;
}

/** Whether a segment passes through an upright rectangle. @param {Segment} segment @param {API.Point & {width: number, height: number}} box */
export function crosses([a, b], { x, y, width, height }) {
  if (Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > x + width || Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > y + height) return false;
  const [across, up] = [b.x - a.x, b.y - a.y];
  return Math.abs(across * (y + height / 2 - a.y) - up * (x + width / 2 - a.x)) <= (Math.abs(across) * height + Math.abs(up) * width) / 2;
}

/**
 * The outline of what is in a clear line from a circle's centre, to a degree. A segment that the centre lies on hides nothing.
 * @param {API.Circle} circle @param {Segment[]} segments
 */
export function inLineFrom({ at, radius }, segments) {
  const near = segments.filter((segment) => distance(at, nearestOn(segment, at)) < radius);
  return Array.from({ length: 361 }, (_, degrees) => {
    const [x, y] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
    const length = near.reduce((least, [a, b]) => {
      const [across, up] = [b.x - a.x, b.y - a.y];
      const [metres, share] = [(a.x - at.x) * up - (a.y - at.y) * across, (a.x - at.x) * y - (a.y - at.y) * x].map((n) => n / (x * up - y * across));
      return metres > 0.01 && share >= 0 && share <= 1 ? Math.min(least, metres) : least;
    }, radius);
    return { x: at.x + x * length, y: at.y + y * length };
  });
}
