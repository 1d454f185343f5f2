/** Choosing a point on the map, by pointer or by keyboard. */
import { decimal, place, t } from "../core/language.js";
import { button, div, h, hint, modal, svg } from "./dom.js";
import { drawMap, HEIGHT, projection, WIDTH } from "./map.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {import("./map.js").Board} board
 * @param {API.Point | undefined} start
 * @param {API.Point | undefined} origin Where the distance is measured from.
 * @param {(point: API.Point) => void} choose
 */
export function pickPoint(board, start, origin, choose) {
  let point = start ?? origin ?? { x: 0, y: 0 };
  let zoom = 0.8;
  let view = projection(board, [point], zoom);
  const help = t("Коснитесь карты или двигайте метку стрелками; Enter — выбрать.", "Tap the map, or move the mark with the arrow keys; Enter chooses.");
  const surface = h("div", { class: "picker", tabindex: 0, role: "application", "aria-label": help, autofocus: true });
  const readout = h("output", { class: "grow" });

  const draw = () => {
    const { x, y } = view.toPicture(point);
    const picture = drawMap(board, view);
    picture.append(svg("path", { class: "mark", d: `M${x - 16} ${y}h11m10 0h11M${x} ${y - 16}v11m0 10v11` }));
    surface.replaceChildren(picture);
    const distance = origin && decimal(Math.hypot(point.x - origin.x, point.y - origin.y));
    readout.value = place(point) + (distance ? t(` · ${distance} м`, ` · ${distance} m`) : "");
  };
  const rescale = (/** @type {number} */ factor) => {
    zoom *= factor;
    view = projection(board, [point], zoom);
    draw();
  };
  const finish = () => {
    dialog.close();
    choose(point);
  };

  surface.addEventListener("click", (event) => {
    const box = surface.getBoundingClientRect();
    const { x, y } = view.toField({ x: (event.clientX - box.x) * WIDTH / box.width, y: (event.clientY - box.y) * HEIGHT / box.height });
    point = { x: Math.round(x * 2) / 2 + 0, y: Math.round(y * 2) / 2 + 0 };
    draw();
  });
  surface.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) return finish();
    point = { x: point.x + step[0], y: point.y + step[1] };
    rescale(1);
  });

  draw();
  const dialog = modal(t("Точка на карте", "A point on the map"), surface,
    div("row", readout,
      button("−", () => rescale(1 / 1.5), { "aria-label": t("Отдалить", "Zoom out") }),
      button("+", () => rescale(1.5), { "aria-label": t("Приблизить", "Zoom in") })),
    hint(help),
    div("row", button(t("Выбрать", "Choose"), finish, { class: "primary" }), button(t("Отмена", "Cancel"), () => dialog.close())));
}
