/** Choosing a point on the map, by pointer or by keyboard. */
import { distance, snapped } from "../core/geometry.js";
import { decimal, place, t } from "../core/language.js";
import { button, div, h, hint, modal } from "./dom.js";
import { crosshair } from "./shapes.js";
import { ARROWS, Viewport } from "./viewport.js";

/** A point that is tapped goes to the nearest of these metres. */
export const PICKING_STEP = 0.5;

/**
 * @param {import("./map.js").Board} board
 * @param {API.Point | undefined} start
 * @param {API.Point | undefined} origin Where the distance is measured from.
 * @param {(point: API.Point) => void} choose
 */
export function pickPoint(board, start, origin, choose) {
  let point = start ?? origin ?? { x: 0, y: 0 };
  const help = t("Коснитесь карты или двигайте метку стрелками, с Shift — мельче; Enter — выбрать.", "Tap the map, or move the mark with the arrow keys, finely with Shift; Enter chooses.");
  const readout = h("output");
  const mark = (/** @type {API.Point} */ next) => {
    point = next;
    const metres = origin && decimal(distance(origin, point));
    readout.value = place(point) + (metres ? t(` · ${metres} м по прямой`, ` · ${metres} m in a straight line`) : "");
    map.draw();
  };
  const finish = () => {
    dialog.close();
    choose(point);
  };
  const map = new Viewport(() => board, "picker", {
    help,
    also: () => [point],
    sketch: (view) => crosshair(view, point),
    tap: (at) => mark(snapped(at, PICKING_STEP)),
    key: ({ key, shiftKey }) => {
      const [arrow, step] = [ARROWS[key], shiftKey ? PICKING_STEP : 1];
      if (key === "Enter") finish();
      if (!arrow) return key === "Enter";
      map.hold();
      mark(snapped({ x: point.x + arrow.x * step, y: point.y + arrow.y * step }));
      map.reveal(point);
      return true;
    },
  });
  mark(point);
  const dialog = modal(t("Точка на карте", "A point on the map"), map.node, readout, hint(help),
    div("row", button(t("Выбрать", "Choose"), finish, { class: "primary" }), button(t("Отмена", "Cancel"), () => dialog.close())));
  map.surface.focus();
}
