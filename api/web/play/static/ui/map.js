/** The field as an SVG picture: a grid in metres, walls, doors, places, covers, smoke, fire zones and combatants. */
import { along, crosses, distance, segmentsOf } from "../core/geometry.js";
import { decimal, place, t } from "../core/language.js";
import { div, span, svg } from "./dom.js";
import { ring, trace } from "./shapes.js";

/** @typedef {Pick<API.Figure, "id" | "name" | "side" | "position"> & Partial<API.Figure>} Piece */
/**
 * An encounter, or the draft of one. Pieces are drawn with the classes that stress gives them, and the grid in steps of square.
 * @typedef {Pick<API.Encounter, "walls" | "places" | "covers" | "smoke" | "zones" | "acting"> & {combatants: Piece[], stress?: (piece: Piece) => string | false, square?: number}} Board
 */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {import("./camera.js").Projection} Projection */

const TOKEN = 11;
/** A token's letters times their font size, at the most that fits it. */
const LABEL_WIDTH = 26;
const SIDE_COLOURS = 5;

/** What each line on a map means, by its class. */
const SIGNS = {
  wall: t("стена", "wall"),
  barrier: t("преграда", "barrier"),
  "door open": t("открытая дверь", "open door"),
  "door shut": t("закрытая дверь", "shut door"),
  "door locked": t("запертая дверь", "locked door"),
};

/** @param {API.Wall} wall @returns {keyof typeof SIGNS} */
const signOf = ({ kind, open, locked }) => (kind !== "door" ? kind : open ? "door open" : locked ? "door locked" : "door shut");

/** The class that gives a side its colour. @param {Board} board @param {string} side */
export const sideClass = (board, side) => `side-${[...new Set(board.combatants.map((c) => c.side))].indexOf(side) % SIDE_COLOURS}`;

/** A name's first letters, and the number of a copy. @param {string} name @param {number} count */
function initials(name, count) {
  const [first = "", ...rest] = (name.toLowerCase().match(/\p{L}/gu) ?? []).slice(0, count);
  return first.toUpperCase() + rest.join("") + (/\d{1,3}$/.exec(name)?.[0] ?? "");
}

/** @type {WeakMap<Piece[], string[]>} */
const everyInitial = new WeakMap();

/** One letter, or two if another piece has the same. @param {Board} board @param {Piece} piece */
function labelOf({ combatants }, { name }) {
  const all = everyInitial.get(combatants) ?? combatants.map((piece) => initials(piece.name, 1));
  everyInitial.set(combatants, all);
  const short = initials(name, 1);
  return all.indexOf(short) === all.lastIndexOf(short) ? short : initials(name, 2);
}

/** Whether he is hidden. Whoever is shown him at all is the GM or his player. @param {Piece} piece */
export const hides = ({ conditions }) => Boolean(conditions?.includes("hidden"));

/** The classes that say how a piece is drawn. @param {Board} board @param {Piece} piece */
const marksOf = (board, piece) => [sideClass(board, piece.side), piece.down && "down", hides(piece) && "hides"].filter(Boolean).join(" ");

/** A piece in words, for those who cannot see the picture. @param {Piece} piece */
const described = (piece) => [piece.name, piece.position && place(piece.position), piece.down && t("вне боя", "down"), hides(piece) && t("скрыт", "hidden")].filter(Boolean).join(" ");

/** A combatant's token, for use in text. @param {Board} board @param {Piece} piece */
export function badge(board, piece) {
  const node = span(`token ${marksOf(board, piece)}`, labelOf(board, piece));
  node.setAttribute("aria-hidden", "true");
  return node;
}

/** Numbered lines far enough apart to read, and finer ones for each square if there is room. @param {Projection} view @param {number} square */
function grid({ scale, width, height, toPicture, toField }, square) {
  const least = 30 / scale / square;
  const power = 10 ** Math.floor(Math.log10(least));
  const every = Math.max(1, power * ([1, 2, 5].find((n) => n * power >= least) ?? 10));
  const stride = square * scale >= 10 ? 1 : every;
  const [from, to] = [toField({ x: 24, y: height - 18 }), toField({ x: width - 8, y: 8 })];
  /** @param {"x" | "y"} axis @param {(at: API.Point, number: string | false) => import("./dom.js").Leaf[]} draw */
  const lines = (axis, draw) => {
    /** @type {import("./dom.js").Leaf[]} */
    const drawn = [];
    for (let n = Math.ceil(from[axis] / square / stride) * stride; n * square < to[axis]; n += stride) {
      drawn.push(...draw(toPicture({ x: n * square, y: n * square }), n % every === 0 && decimal(n * square + 0)));
    }
    return drawn;
  };
  return svg("g", { class: "grid" },
    lines("x", ({ x }, number) => [svg("line", { class: number ? "" : "fine", x1: x, x2: x, y2: height - 14 }), number && svg("text", { x, y: height - 4, "text-anchor": "middle" }, number)]),
    lines("y", ({ y }, number) => [svg("line", { class: number ? "" : "fine", x1: 20, x2: width, y1: y, y2: y }), number && svg("text", { x: 3, y: y + 3 }, number)]),
    svg("text", { x: 3, y: height - 4 }, t("м", "m")));
}

/**
 * Places captions beside what they name, and leaves out one that has no room. One keeps off the walls if it can, since it would look like a gap.
 * @param {Projection} view @param {Box[]} taken @param {API.Wall[]} walls
 */
function captions(view, taken, walls) {
  const lines = walls.flatMap(({ points }) => segmentsOf(points.map(view.toPicture))).filter((line) => crosses(line, { x: 0, y: 0, ...view }));
  /** @param {Box} a */
  const free = (a) => a.x > 0 && a.y > 0 && a.x + a.width < view.width && a.y + a.height < view.height - 12 &&
    !taken.some((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height);
  return (/** @type {string} */ whole, /** @type {API.Point} */ { x, y }, /** @type {number} */ radius, className = "caption") => {
    const letters = [...whole];
    const text = letters.length > 22 ? `${letters.slice(0, 21).join("")}…` : whole;
    const [width, height, gap] = [text.length * 6.6, 13, radius + 4];
    const within = radius > 2 * TOKEN ? [[x - width / 2, y - height / 2], [x - width / 2, y + TOKEN + 1]] : [];
    const spots = [...within, [x + gap, y - height / 2], [x - gap - width, y - height / 2], [x - width / 2, y - gap - height], [x - width / 2, y + gap]];
    const boxes = spots.map(([left, top]) => ({ x: left, y: top, width, height })).filter(free);
    const box = boxes.find((spot) => !lines.some((line) => crosses(line, spot))) ?? boxes.at(0);
    if (box) taken.push(box);
    return box && svg("text", { class: className, x: box.x + width / 2, y: box.y + 10, "text-anchor": "middle" }, text);
  };
}

/** Tokens that would hide each other are moved apart a little. @param {Board} board @param {Projection} view */
function seats(board, view) {
  /** @type {{piece: Piece, at: API.Point}[]} */
  const seated = [];
  for (const piece of board.combatants) {
    if (!piece.position) continue;
    const centre = view.toPicture(piece.position);
    const around = [0, 1, 2, 3, 4, 5].map((i) => ({ x: centre.x + 18 * Math.cos(i * Math.PI / 3), y: centre.y + 18 * Math.sin(i * Math.PI / 3) }));
    seated.push({ piece, at: [centre, ...around].find((spot) => seated.every((other) => distance(other.at, spot) > 14)) ?? centre });
  }
  return seated;
}

/** The piece whose token is drawn over a point of the field. @param {Board} board @param {Projection} view @param {API.Point} point */
export function pieceAt(board, view, point) {
  const gap = (/** @type {{at: API.Point}} */ { at }) => distance(at, view.toPicture(point));
  return seats(board, view).filter((seat) => gap(seat) <= TOKEN + 4).sort((a, b) => gap(a) - gap(b)).at(0)?.piece;
}

/** @param {Board} board @param {Piece} piece @param {API.Point} at */
function token(board, piece, { x, y }) {
  const label = labelOf(board, piece);
  const size = Math.min(10, LABEL_WIDTH / label.length);
  return svg("g", { class: ["piece", marksOf(board, piece), piece.id === board.acting && "acting", board.stress?.(piece)].filter(Boolean).join(" ") },
    svg("title", {}, described(piece)),
    svg("circle", { cx: x, cy: y, r: TOKEN }),
    piece.down
      ? svg("path", { d: `M${x - 5} ${y - 5}l10 10m0 -10l-10 10` })
      : svg("text", { x, y: y + size * 0.36, "font-size": size, "text-anchor": "middle" }, label));
}

/** @param {Board} board @param {Projection} view @param {import("./dom.js").Child} [sketch] What to draw over the field, and under the combatants. */
export function drawMap(board, view, sketch) {
  const { walls = [] } = board;
  const pieces = seats(board, view);
  const seatOf = (/** @type {string} */ id) => pieces.find(({ piece }) => piece.id === id)?.at;
  const caption = captions(view, pieces.map(({ at }) => ({ x: at.x - TOKEN, y: at.y - TOKEN, width: 2 * TOKEN, height: 2 * TOKEN })), walls);
  const names = pieces.map(({ piece, at }) => caption(piece.name, at, TOKEN, piece.down ? "caption down" : "caption"));
  /** @param {{at: API.Point, radius?: number}} circle @param {string} kind @param {string} label */
  const area = (circle, kind, label) => {
    names.push(caption(label, view.toPicture(circle.at), (circle.radius ?? 0) * view.scale, "caption faint"));
    return svg("g", { class: kind }, svg("title", {}, label), ring(view, "", circle));
  };
  const doors = walls.filter(({ kind }) => kind === "door").map((door) => {
    const [sign, at] = [signOf(door), along([door.points[0], door.points[1]], 0.5)];
    names.push(caption(door.id ?? "", view.toPicture(at), 4, "caption faint"));
    return svg("g", { class: sign }, svg("title", {}, `${door.id}: ${SIGNS[sign]}`), trace(view, "", door.points), sign === "door locked" && ring(view, "keyhole", { at }));
  });
  /** @param {string} className @param {API.Point} [from] @param {API.Point} [to] */
  const line = (className, from, to) => from && to && svg("line", { class: className, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  const description = pieces.map(({ piece }) => described(piece)).join(", ");
  return svg("svg", { class: "map", viewBox: `0 0 ${view.width} ${view.height}`, role: "img", "aria-label": `${t("Карта", "Map")}: ${description}` },
    grid(view, board.square ?? 1),
    board.places?.map((spot) => area(spot, "place", spot.id)),
    board.covers?.map((cover) => area(cover, "cover", t(`${cover.id}, броня ${cover.armour}`, `${cover.id}, armour ${cover.armour}`))),
    board.smoke?.map((patch) => area(patch, "smoke", t(`дым, раундов: ${patch.rounds}`, `smoke, rounds: ${patch.rounds}`))),
    board.zones?.map((zone) => [
      line(`sight ${zone.kind}`, seatOf(zone.combatant), view.toPicture(zone.at)),
      area(zone, `zone ${zone.kind}`, zone.kind === "suppression" ? t("под огнём", "under fire") : t("под прицелом", "watched")),
    ]),
    ["barrier", "wall"].map((sort) => walls.some(({ kind }) => kind === sort) &&
      svg("g", { class: sort }, trace(view, "", ...walls.filter(({ kind }) => kind === sort).map(({ points }) => points)))),
    doors,
    sketch,
    pieces.map(({ piece, at }) => (piece.engaged ?? []).map((id) => line("melee", at, seatOf(id)))),
    pieces.toSorted((a, b) => Number(!a.piece.down) - Number(!b.piece.down)).map(({ piece, at }) => token(board, piece, at)),
    names);
}

/** Says what the lines on a map mean. Its circles have captions of their own. @param {Board} board */
export function mapKey({ walls = [] }) {
  const used = new Set(walls.map(signOf));
  return walls.length > 0 && div("chips map-key", Object.entries(SIGNS).map(([sign, name]) => used.has(/** @type {keyof typeof SIGNS} */ (sign)) && span("",
    svg("svg", { viewBox: "0 0 22 10", "aria-hidden": "true" },
      svg("g", { class: sign }, svg("path", { d: "M3 5h16" }), sign === "door locked" && svg("circle", { class: "keyhole", cx: 11, cy: 5, r: 3 }))), name)));
}
