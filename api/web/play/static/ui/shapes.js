/** Things on the field as parts of a picture. Their colours are in map.css. */
import { inLineFrom, segmentsOf } from "../core/geometry.js";
import { svg } from "./dom.js";

/** @typedef {import("./camera.js").Projection} Projection */

/** Lines through points, as one element however many there are. @param {Projection} view @param {string} className @param {...API.Point[]} lines */
export const trace = (view, className, ...lines) => svg("path", {
  class: className, d: lines.map((points) => `M${points.map(view.toPicture).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`).join(""),
});

/** A circle that is never too small to see. @param {Projection} view @param {string} className @param {{at: API.Point, radius?: number}} circle */
export function ring(view, className, { at, radius = 0 }) {
  const { x, y } = view.toPicture(at);
  return svg("circle", { class: className, cx: x, cy: y, r: Math.max(radius * view.scale, 3) });
}

/** As much of a blast's circle as walls and shut doors let it reach. @param {Projection} view @param {API.Circle} circle @param {API.Wall[]} walls */
export const blastOf = (view, circle, walls = []) =>
  trace(view, "blast", inLineFrom(circle, walls.filter(({ kind, open }) => kind !== "barrier" && !open).flatMap(({ points }) => segmentsOf(points))));

/** @param {Projection} view @param {API.Point} point */
export function crosshair(view, point) {
  const { x, y } = view.toPicture(point);
  return svg("path", { class: "mark", d: `M${x - 16} ${y}h11m10 0h11M${x} ${y - 16}v11m0 10v11` });
}
