/** The GM's drawing board: a map on which he draws the field and moves the combatants, by mouse, touch or keys. */
import { LIMITS, sizeOf, thingsOf, wallAt } from "../core/floorplan.js";
import { distance, snapped } from "../core/geometry.js";
import { same } from "../core/json.js";
import { decimal, place, t } from "../core/language.js";
import { button, div, fold, h, hint, modal } from "../ui/dom.js";
import { live, redraw, shown, watch } from "../ui/live.js";
import { pieceAt } from "../ui/map.js";
import { crosshair, ring, trace } from "../ui/shapes.js";
import { ARROWS, Viewport } from "../ui/viewport.js";
import { particulars } from "./drafting-particulars.js";
import { erase, thingAt, TOOLS } from "./drafting-tools.js";
import { vttForm } from "./vtt-form.js";

/** @typedef {import("../core/floorplan.js").Plan} Plan */
/** @typedef {import("./drafting-tools.js").Tool} Tool */

/** The grid's steps, in metres. */
const SQUARES = [0.25, 0.5, 1, 1.5, 2, 5];
/** How many pixels from a thing a pointer still finds it. */
const REACH = 12;
const TOO_MANY = {
  segments: t(`Бой вмещает ${LIMITS.segments} отрезков стен.`, `A fight holds ${LIMITS.segments} wall segments.`),
  doors: t(`Бой вмещает ${LIMITS.doors} дверей.`, `A fight holds ${LIMITS.doors} doors.`),
  places: t(`Бой вмещает ${LIMITS.places} мест.`, `A fight holds ${LIMITS.places} places.`),
};
const KEYS = t("Стрелки двигают метку, Enter — касание, Esc прерывает, Delete стирает, Ctrl+Z отменяет, цифры выбирают инструмент.",
  "The arrow keys move the mark, Enter taps, Esc breaks off, Delete erases, Ctrl+Z takes back, and the digits choose a tool.");

/** A plan while it is being drawn, with those before and after it. */
export class Drafting {
  /** @type {Plan[]} */
  past = [];
  /** @type {Plan[]} */
  future = [];
  square = 1;
  /** What is being changed in the fields below the map. @type {import("../core/floorplan.js").Thing | undefined} */
  selected;
  /** Counts selections, and so tells a new one from a change to the old. */
  selections = 0;
  /** Why the last stroke was refused. */
  trouble = "";
  /** @type {{from: API.Point, stroke: import("./drafting-tools.js").Stroke} | undefined} */
  #begun;
  /** Where the pointer or the keys last were. @type {API.Point | undefined} */
  #cursor;

  /** @param {import("../ui/map.js").Piece[]} pieces @param {Plan} plan @param {Tool[]} tools @param {(plan: Plan) => void} keep Is given each new plan. */
  constructor(pieces, plan, tools, keep) {
    this.pieces = pieces;
    this.plan = plan;
    this.tools = tools;
    this.tool = tools[0];
    this.keep = keep;
    this.readout = h("output");
    this.map = new Viewport(() => this.#board(), "drawing", {
      help: KEYS,
      sketch: (view) => this.#sketch(view),
      tap: (point) => this.#tap(point),
      hover: (point) => this.#point(point),
      grab: (point) => this.#grab(point),
      key: (event) => this.#key(event),
    });
  }

  /** @param {Tool} tool */
  take(tool) {
    this.tool = tool;
    this.#select(undefined);
  }

  /** Goes on to a plan, if a fight could hold it. What is new in it is selected. @param {Plan} plan */
  draw(plan) {
    const size = sizeOf(plan);
    const excess = /** @type {(keyof typeof LIMITS)[]} */ (Object.keys(LIMITS)).find((what) => size[what] > LIMITS[what]);
    const old = new Set(thingsOf(this.plan));
    if (!excess && !same(plan, this.plan)) this.#become(plan, this.past, []);
    const added = thingsOf(this.plan).filter((thing) => !old.has(thing) && (thing.id || "at" in thing));
    this.#select(added.length === 1 ? added[0] : undefined, excess && TOO_MANY[excess]);
  }

  /** Changes the selected thing. A run of such changes is taken back as one. @param {Plan} plan @param {import("../core/floorplan.js").Thing} thing @param {boolean} first */
  amend(plan, thing, first) {
    this.#become(plan, first ? this.past : [], []);
    this.selected = thing;
    this.map.draw();
  }

  takeBack() {
    const plan = this.past.pop();
    if (plan) this.#become(plan, this.future, this.future);
    this.#select(undefined);
  }

  redo() {
    const plan = this.future.pop();
    if (plan) this.#become(plan, this.past, this.future);
    this.#select(undefined);
  }

  /** @param {Plan} plan @param {Plan[]} pile Where the present one goes. @param {Plan[]} future */
  #become(plan, pile, future) {
    this.map.hold();
    pile.push(this.plan);
    [this.plan, this.future] = [plan, future];
    this.keep(plan);
  }

  /** Ends any stroke. @param {Drafting["selected"]} thing */
  #select(thing, trouble = "") {
    [this.selected, this.trouble, this.#begun] = [thing, trouble, undefined];
    this.selections++;
    this.map.draw();
    redraw();
  }

  /** The plan as it would be if the stroke ended here. */
  #board() {
    const plan = this.#begun && this.#cursor ? this.#begun.stroke(this.#cursor) : this.plan;
    return { ...plan, square: this.square, combatants: this.pieces.map((piece) => ({ ...piece, position: plan.positions[piece.id] })) };
  }

  /** @returns {import("./drafting-tools.js").Desk} */
  get #desk() {
    const { plan, square, map: { view } } = this;
    return { plan, square, reach: REACH / view.scale, pieceAt: (point) => pieceAt(this.#board(), view, point)?.id };
  }

  /** @param {import("../ui/camera.js").Projection} view */
  #sketch(view) {
    const { selected } = this;
    const at = this.#cursor && this.#mark(this.#cursor);
    return [
      selected && ("at" in selected ? ring(view, "selected", selected) : trace(view, "selected", selected.points)),
      this.#begun && ring(view, "stop", { at: this.#begun.from }),
      at && crosshair(view, at),
    ];
  }

  /** An eraser acts where it is, until it is dragged. @param {API.Point} point */
  #mark(point) {
    return this.tool === TOOLS.erase && !this.#begun ? snapped(point) : this.tool.snap(this.#desk, point);
  }

  /** @param {API.Point} point */
  #point(point) {
    this.map.hold();
    this.#cursor = point;
    const at = this.#mark(point);
    const metres = this.#begun && decimal(distance(this.#begun.from, at));
    this.readout.value = place(at) + (metres ? t(` · ${metres} м`, ` · ${metres} m`) : "");
    this.map.drawSoon();
  }

  /** @param {API.Point} point */
  #begin(point) {
    this.#begun = undefined;
    const stroke = this.tool.begin(this.#desk, point);
    this.#begun = stroke && { from: this.tool.snap(this.#desk, point), stroke };
    this.#point(point);
    return stroke;
  }

  /** @param {API.Point} point */
  #tap(point) {
    const [{ tool }, begun, desk] = [this, this.#begun, this.#desk];
    this.#point(point);
    if (begun) {
      this.draw(begun.stroke(point));
      if (tool.chains && !this.trouble && !same(begun.from, tool.snap(desk, point))) this.#begin(point);
    } else if (tool.tap) this.draw(tool.tap(desk, point));
    else if (tool === TOOLS.move && !desk.pieceAt(point)) this.#select(thingAt(desk, point));
    else this.#begin(point);
  }

  /** @param {API.Point} point @returns {import("../ui/viewport.js").Drag | undefined} */
  #grab(point) {
    const stroke = this.#begin(point);
    return stroke && { move: (to) => this.#point(to), drop: (to) => this.draw(to ? stroke(to) : this.plan) };
  }

  /** @param {KeyboardEvent} event */
  #key({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    const step = this.tool.fine ? this.square / 2 : this.square;
    const at = this.#cursor ?? snapped(this.map.camera, this.square);
    const [arrow, tool] = [ARROWS[key], this.tools[Number(key) - 1]];
    if (ctrlKey || metaKey || altKey) {
      // By the key's place, which is the same in a Russian layout.
      if (altKey || (code !== "KeyZ" && code !== "KeyY")) return false;
      if (shiftKey || code === "KeyY") this.redo();
      else this.takeBack();
    } else if (arrow) {
      const next = snapped({ x: at.x + arrow.x * step, y: at.y + arrow.y * step }, step);
      this.#point(next);
      this.map.reveal(next);
    } else if (tool) this.take(tool);
    else if (key === "Enter" || key === " ") this.#tap(at);
    else if (key === "Delete" || key === "Backspace") this.draw(erase(this.#desk, at));
    else if (key === "Escape" && this.#begun) this.#select(undefined);
    else return false;
    return true;
  }
}

/** @param {Drafting} drafting */
function palette(drafting) {
  const tools = drafting.tools.map((tool, i) => {
    const node = button(tool.name, () => {
      drafting.take(tool);
      drafting.map.surface.focus({ preventScroll: true });
    }, { "aria-keyshortcuts": i + 1, title: `${tool.name} (${i + 1})` });
    return watch(node, () => node.setAttribute("aria-pressed", String(drafting.tool === tool)));
  });
  const turn = (/** @type {string} */ label, /** @type {() => void} */ press, /** @type {() => Plan[]} */ pile) => {
    const node = button(label, press);
    return watch(node, () => void (node.disabled = !pile().length));
  };
  const grid = h("select", { "aria-label": t("Шаг сетки", "The grid's step") });
  live(grid, () => [...new Set([...SQUARES, drafting.square])].sort((a, b) => a - b).map((metres) =>
    [metres, () => h("option", { value: metres }, t(`сетка ${metres.toLocaleString("ru")} м`, `${metres} m grid`))]));
  watch(grid, () => void (grid.value = String(drafting.square)));
  grid.addEventListener("input", () => {
    drafting.square = Number(grid.value);
    drafting.map.draw();
  });
  return div("row palette", tools,
    turn(t("Отменить", "Take back"), () => drafting.takeBack(), () => drafting.past), turn(t("Вернуть", "Redo"), () => drafting.redo(), () => drafting.future), grid);
}

/** Names those who stand on a wall, which the server would refuse. @param {Drafting} drafting */
function warnings({ pieces, plan, trouble }) {
  const stuck = pieces.filter(({ id }) => plan.positions[id] && wallAt(plan.walls, plan.positions[id], 0.005)).map(({ name }) => name).join(", ");
  return [trouble, stuck && t(`На стене стоять нельзя, передвиньте: ${stuck}.`, `Nobody may stand on a wall, so move: ${stuck}.`)].filter(Boolean);
}

/** Opens the drawing board. @param {Drafting} drafting @param {(close: () => void) => import("../ui/dom.js").Child} footer */
export function openDrafting(drafting, footer) {
  const { map } = drafting;
  const loader = fold(t("Загрузить карту Universal VTT", "Load a Universal VTT map"), () => vttForm(drafting, () => void (loader.open = false)), "more");
  const dialog = modal(t("Поле боя", "The field"), palette(drafting), map.node,
    div("row", drafting.readout),
    shown(() => [drafting.selections, drafting.tool.name], () => (drafting.selected ? particulars(drafting, drafting.selected) : hint(drafting.tool.help))),
    shown(() => [drafting.selections, drafting.past.length], () => warnings(drafting).map((text) => h("p", { class: "warning", role: "alert" }, text))),
    footer(() => dialog.close()), loader, fold(t("Клавиши и жесты", "Keys and gestures"), () => [hint(KEYS),
      hint(t("Масштаб меняют колесо, два пальца и клавиши + и −. Карту двигают два пальца или правая кнопка мыши.", "The wheel, two fingers and the keys + and − zoom. Two fingers or the right mouse button move the map."))], "more"));
  dialog.classList.add("drafting");
  watch(map.surface, () => map.surface.classList.toggle("moving", drafting.tool === TOOLS.move));
  map.surface.focus();
}
