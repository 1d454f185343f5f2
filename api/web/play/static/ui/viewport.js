/** A map that zooms and pans: by wheel, pinch, drag, buttons and keys. */
import { along, distance } from "../core/geometry.js";
import { t } from "../core/language.js";
import { framing, projection } from "./camera.js";
import { button, div, h } from "./dom.js";
import { drawMap } from "./map.js";

/** @typedef {import("./camera.js").Projection} Projection */
/** What follows a pointer that has taken hold of something. It is dropped nowhere if a second finger comes down. @typedef {{move: (point: API.Point) => void, drop: (point?: API.Point) => void}} Drag */
/**
 * What a map is used for, besides looking. Points are on the field.
 * @typedef {object} Use
 * @property {(view: Projection) => import("./dom.js").Child} [sketch] What to draw over the field, and under the combatants.
 * @property {() => API.Point[]} [also] More points to take in.
 * @property {(point: API.Point) => void} [tap]
 * @property {(point: API.Point) => void} [hover]
 * @property {(point: API.Point) => Drag | undefined} [grab] A drag that it does not take pans the map.
 * @property {(event: KeyboardEvent) => boolean} [key] Says whether it took the key.
 * @property {string} [help] For those who cannot see it.
 */

/** @type {Record<string, API.Point | undefined>} */
export const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 } };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const [MIN_SCALE, MAX_SCALE] = [0.001, 200];
/** Pixels that a tap may stray, that an arrow key pans, and that are kept between a cursor and the edge. */
const [SLIP, STRIDE, EDGE] = [6, 50, 30];
/** A wheel that was scrolling the page this lately goes on scrolling it. */
const SCROLLING_MS = 400;

let lastScroll = -Infinity;
addEventListener("scroll", () => void (lastScroll = performance.now()), { passive: true });

export class Viewport {
  /** Unless the reader has set it, the camera follows the fight. @type {import("./camera.js").Camera | undefined} */
  #camera;
  #size = { width: 400, height: 280 };
  /** Where each pointer that is down was last seen, in the picture. @type {Map<number, API.Point>} */
  #pointers = new Map();
  /** A press that may yet be a tap. @type {API.Point | undefined} */
  #pressed;
  /** @type {Drag | undefined} */
  #drag;
  #frame = 0;

  /** @param {() => import("./map.js").Board} board @param {string} className @param {Use} [use] */
  constructor(board, className, use = {}) {
    this.board = board;
    this.use = use;
    const help = [use.help ?? t("Стрелки двигают карту.", "The arrow keys move the map."), t("Плюс и минус меняют масштаб, 0 возвращает его.", "Plus and minus zoom, and 0 goes back.")].join(" ");
    this.surface = h("div", { class: `surface ${className}`, tabindex: 0, role: "application", "aria-label": help });
    this.node = div("viewport", this.surface, div("zoom",
      button("+", () => this.zoom(1.5), { "aria-label": t("Приблизить", "Zoom in") }),
      button("−", () => this.zoom(1 / 1.5), { "aria-label": t("Отдалить", "Zoom out") }),
      button("▣", () => this.fit(), { "aria-label": t("Вписать в окно", "Fit the map") })));
    this.#listen();
    this.draw();
  }

  get camera() {
    return this.#camera ?? framing(this.board(), this.#size, this.use.also?.());
  }

  get view() {
    return projection(this.camera, this.#size);
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    const { view } = this;
    this.surface.replaceChildren(drawMap(this.board(), view, this.use.sketch?.(view)));
  }

  /** Draws once for however many moves come before the next frame. */
  drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.draw());
  }

  /** Keeps the picture still, whatever becomes of the board. */
  hold() {
    this.#camera = this.camera;
  }

  /** Follows the fight again. If it does already, it shows the whole field. */
  fit(whole = !this.#camera) {
    this.#camera = whole ? framing(this.board(), this.#size, this.use.also?.(), true) : undefined;
    this.surface.classList.remove("zoomed");
    this.draw();
  }

  /** @param {number} factor @param {API.Point} [from] The point of the picture that stays put, or that moves @param {API.Point} [to] here. */
  zoom(factor, from = { x: this.#size.width / 2, y: this.#size.height / 2 }, to = from) {
    const { view } = this;
    const [anchor, scale] = [view.toField(from), Math.min(Math.max(view.scale * factor, MIN_SCALE), MAX_SCALE)];
    this.#camera = { x: anchor.x - (to.x - view.width / 2) / scale, y: anchor.y + (to.y - view.height / 2) / scale, scale };
    // A finger scrolls the page past a map until the reader has zoomed it.
    if (factor !== 1) this.surface.classList.add("zoomed");
    this.drawSoon();
  }

  /** Pans as little as brings a point into sight. @param {API.Point} point */
  reveal(point) {
    const { width, height, toPicture } = this.view;
    const at = toPicture(point);
    this.zoom(1, at, { x: Math.min(Math.max(at.x, EDGE), width - EDGE), y: Math.min(Math.max(at.y, EDGE), height - EDGE) });
  }

  #listen() {
    const { surface } = this;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#lift(event));
    surface.addEventListener("pointercancel", (event) => this.#lift(event));
    surface.addEventListener("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), { passive: false });
    surface.addEventListener("contextmenu", (event) => this.use.grab && event.preventDefault());
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    new ResizeObserver(([{ contentRect: { width, height } }]) => {
      if (!width) return;
      // A wide picture is drawn a little larger, and not only wider.
      const unit = Math.min(Math.max(width / 420, 1), 1.2);
      this.#size = { width: width / unit, height: height / unit };
      this.draw();
    }).observe(surface);
  }

  /** @param {MouseEvent} event */
  #spotOf({ clientX, clientY }) {
    const { x, y, width } = this.surface.getBoundingClientRect();
    return { x: (clientX - x) * this.#size.width / width, y: (clientY - y) * this.#size.width / width };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.surface.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#spotOf(event));
    this.#drag?.drop();
    this.#drag = undefined;
    this.#pressed = this.#pointers.size === 1 && event.button === 0 ? this.#spotOf(event) : undefined;
    if (this.use.tap) this.hold();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#spotOf(event)];
    if (!from) return this.use.hover?.(this.view.toField(to));
    if (this.#pressed) {
      if (distance(this.#pressed, to) < SLIP) return;
      this.#drag = this.use.grab?.(this.view.toField(this.#pressed));
      this.#pressed = undefined;
    }
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.zoom(distance(other, to) / (distance(other, from) || 1), along([other, from], 0.5), along([other, to], 0.5));
    else if (this.#drag) this.#drag.move(this.view.toField(to));
    else this.zoom(1, from, to);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const [pressed, drag] = [this.#pressed, this.#drag];
    this.#pressed = this.#drag = undefined;
    const point = event.type === "pointerup" ? this.view.toField(this.#spotOf(event)) : undefined;
    if (pressed && point) this.use.tap?.(point);
    drag?.drop(point);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // The page keeps a wheel that only passes over the map, or that could show no more of it.
    const showsAll = () => this.camera.scale <= framing(this.board(), this.#size, [], true).scale * 1.01;
    const forThePage = performance.now() - lastScroll < SCROLLING_MS || (event.deltaY > 0 && showsAll());
    if (forThePage && !event.ctrlKey && !this.surface.closest("dialog")) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 33;
    this.zoom(2 ** -Math.min(Math.max(pixels / (event.ctrlKey ? 100 : 300), -0.5), 0.5), this.#spotOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.use.key?.(event)) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (arrow) this.zoom(1, { x: 0, y: 0 }, { x: -arrow.x * STRIDE, y: arrow.y * STRIDE });
    else if (factor) this.zoom(factor);
    else if (event.key === "0") this.fit();
    else return false;
    return true;
  }
}
