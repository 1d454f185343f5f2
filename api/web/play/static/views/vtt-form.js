/** Loading the walls of a Universal VTT file onto the drawing board. */
import { refusal } from "../core/api.js";
import { freeName, sizeOf } from "../core/floorplan.js";
import { t } from "../core/language.js";
import { readOutline, wallsOf } from "../core/vtt.js";
import { div, h, hint, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";

const [MIN_SQUARE, MAX_SQUARE] = [0.1, 100];

/** @param {import("./drafting.js").Drafting} drafting @param {() => void} loaded */
export function vttForm(drafting, loaded) {
  const chooser = h("input", { type: "file", name: "vtt" });
  const input = fields([
    field("number", "square", "Сторона клетки, м", "Length of a square, m", { required: true }),
    field("flag", "furnished", "Колонны и обстановка — тоже стены", "Pillars and furniture are walls too"),
  ], { square: 1.5, furnished: true });
  const load = async () => {
    const [file, { square, furnished }] = [chooser.files?.[0], input.read()];
    if (!file) throw refusal("", t("Выберите файл.", "Choose a file."));
    if (typeof square !== "number" || square < MIN_SQUARE || square > MAX_SQUARE) {
      throw refusal("body.square", t(`Нужно число от 0,1 до ${MAX_SQUARE}`, `Give a number from ${MIN_SQUARE} to ${MAX_SQUARE}`));
    }
    const walls = wallsOf(await readOutline(file), square, Boolean(furnished));
    const plan = { ...drafting.plan, walls };
    for (const wall of walls) if (wall.kind === "door") wall.id = freeName(plan, t("дверь", "door"));
    drafting.square = square;
    drafting.draw(plan);
    drafting.map.fit(true);
    const { segments, doors } = sizeOf(drafting.plan);
    drafting.readout.value = t(`Отрезков: ${segments}, из них дверей: ${doors}.`, `Segments: ${segments}, of which doors: ${doors}.`);
    loaded();
    drafting.map.surface.focus();
  };
  return form([
    hint(t("Файл .dd2vtt, .df2vtt или .uvtt заменит стены и двери; окна станут преградами. Он читается здесь, в браузере, и его картинка никуда не уходит.",
      "A .dd2vtt, .df2vtt or .uvtt file replaces the walls and doors, and its windows become barriers. It is read here in the browser, and its picture goes nowhere.")),
    div("field", h("label", {}, span("label", t("Файл", "File")), chooser)), input.node,
  ], t("Загрузить", "Load"), load);
}
