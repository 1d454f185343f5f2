/** The field as an SVG picture: a grid in metres, covers, fire zones and combatants. */
import { decimal, place, t } from "../core/language.js";
import { span, svg } from "./dom.js";

/** @typedef {Pick<API.Figure, "id" | "name" | "side" | "position"> & Partial<API.Figure>} Piece */
/** An encounter, or the draft of one. @typedef {{combatants: Piece[], covers?: API.Cover[], zones?: API.Zone[], acting?: string}} Board */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const WIDTH = 400;
export const HEIGHT = 280;
const TOKEN = 11;
/** A token's letters times their font size, at the most that fits it. */
const LABEL_WIDTH = 26;
const SIDE_COLOURS = 5;
const MARGIN_METRES = 3;

/** The class that gives a side its colour. @param {Board} board @param {string} side */
export const sideClass = (board, side) => `side-${[...new Set(board.combatants.map((c) => c.side))].indexOf(side) % SIDE_COLOURS}`;

/** A first letter, and the number of a copy. @param {string} name */
const initials = (name) => ([...name][0] ?? "").toUpperCase() + (/\d{1,3}$/.exec(name)?.[0] ?? "");

/** Whether he is hidden. Whoever is shown him at all is the GM or his player. @param {Piece} piece */
export const hides = ({ conditions }) => Boolean(conditions?.includes("hidden"));

/** The classes that say how a piece is drawn. @param {Board} board @param {Piece} piece */
const marksOf = (board, piece) => [sideClass(board, piece.side), piece.down && "down", hides(piece) && "hides"].filter(Boolean).join(" ");

/** A piece in words, for those who cannot see the picture. @param {Piece} piece */
const described = (piece) => [piece.name, piece.position && place(piece.position), piece.down && t("вне строя", "down"), hides(piece) && t("скрыт", "hidden")].filter(Boolean).join(" ");

/** A combatant's token, for use in text. @param {Board} board @param {Piece} piece */
export function badge(board, piece) {
  const node = span(`token ${marksOf(board, piece)}`, initials(piece.name));
  node.setAttribute("aria-hidden", "true");
  return node;
}

/** Fits a board into the picture. @param {Board} board @param {API.Point[]} [also] More points to take in. */
export function projection(board, also = [], zoom = 1) {
  const points = [...also, ...board.combatants.flatMap((c) => c.position ?? [])];
  const circles = [...points.map((at) => ({ at, radius: 0 })), ...(board.covers ?? []), ...(board.zones ?? [])];
  /** @param {"x" | "y"} axis */
  const extent = (axis) => {
    const ends = circles.length ? circles.flatMap(({ at, radius }) => [at[axis] - radius, at[axis] + radius]) : [0];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    return { middle: (low + high) / 2, size: Math.max(high - low, 6) * 1.15 + 2 * MARGIN_METRES };
  };
  const [across, up] = [extent("x"), extent("y")];
  const scale = Math.min(WIDTH / across.size, HEIGHT / up.size) * zoom;
  return {
    scale,
    /** @param {API.Point} metres */
    toPicture: ({ x, y }) => ({ x: WIDTH / 2 + (x - across.middle) * scale, y: HEIGHT / 2 - (y - up.middle) * scale }),
    /** @param {API.Point} pixels */
    toField: ({ x, y }) => ({ x: across.middle + (x - WIDTH / 2) / scale, y: up.middle - (y - HEIGHT / 2) / scale }),
  };
}

/** @typedef {ReturnType<typeof projection>} Projection */

/** @param {Projection} view */
function grid({ scale, toPicture, toField }) {
  const least = 30 / scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = Math.max(1, power * ([1, 2, 5].find((n) => n * power >= least) ?? 10));
  const [from, to] = [toField({ x: 24, y: HEIGHT - 18 }), toField({ x: WIDTH - 8, y: 8 })];
  const lines = [];
  for (let metres = Math.ceil(from.x / step) * step; metres < to.x; metres += step) {
    const { x } = toPicture({ x: metres, y: 0 });
    lines.push(svg("line", { x1: x, x2: x, y2: HEIGHT - 14 }), svg("text", { x, y: HEIGHT - 4, "text-anchor": "middle" }, decimal(metres + 0)));
  }
  for (let metres = Math.ceil(from.y / step) * step; metres < to.y; metres += step) {
    const { y } = toPicture({ x: 0, y: metres });
    lines.push(svg("line", { x1: 20, x2: WIDTH, y1: y, y2: y }), svg("text", { x: 3, y: y + 3 }, decimal(metres + 0)));
  }
  return svg("g", { class: "grid" }, lines, svg("text", { x: 3, y: HEIGHT - 4 }, t("м", "m")));
}

/** Places captions beside what they name, and leaves out one that has no room. @param {Box[]} taken */
function captions(taken) {
  /** @param {Box} a */
  const free = (a) => a.x > 0 && a.y > 0 && a.x + a.width < WIDTH && a.y + a.height < HEIGHT - 12 &&
    !taken.some((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height);
  return (/** @type {string} */ whole, /** @type {API.Point} */ { x, y }, /** @type {number} */ radius, className = "caption") => {
    const letters = [...whole];
    const text = letters.length > 22 ? `${letters.slice(0, 21).join("")}…` : whole;
    const [width, height, gap] = [text.length * 6.6, 13, radius + 4];
    const spots = [[x + gap, y - height / 2], [x - gap - width, y - height / 2], [x - width / 2, y - gap - height], [x - width / 2, y + gap]];
    const box = spots.map(([left, top]) => ({ x: left, y: top, width, height })).find(free);
    if (box) taken.push(box);
    return box && svg("text", { class: className, x: box.x + width / 2, y: box.y + 10, "text-anchor": "middle" }, text);
  };
}

/** Tokens that would hide each other are moved apart a little. @param {Board} board @param {Projection} view */
function seats(board, view) {
  /** @type {Map<string, {piece: Piece, at: API.Point}>} */
  const seated = new Map();
  for (const piece of board.combatants) {
    if (!piece.position) continue;
    const centre = view.toPicture(piece.position);
    const around = [0, 1, 2, 3, 4, 5].map((i) => ({ x: centre.x + 18 * Math.cos(i * Math.PI / 3), y: centre.y + 18 * Math.sin(i * Math.PI / 3) }));
    const at = [centre, ...around].find((spot) => [...seated.values()].every((other) => Math.hypot(other.at.x - spot.x, other.at.y - spot.y) > 14));
    seated.set(piece.id, { piece, at: at ?? centre });
  }
  return seated;
}

/** @param {Board} board @param {Piece} piece @param {API.Point} at */
function token(board, piece, { x, y }) {
  const label = initials(piece.name);
  const size = Math.min(10, LABEL_WIDTH / label.length);
  return svg("g", { class: `piece ${marksOf(board, piece)} ${piece.id === board.acting ? "acting" : ""}` },
    svg("title", {}, described(piece)),
    svg("circle", { cx: x, cy: y, r: TOKEN }),
    piece.down
      ? svg("path", { d: `M${x - 5} ${y - 5}l10 10m0 -10l-10 10` })
      : svg("text", { x, y: y + size * 0.36, "font-size": size, "text-anchor": "middle" }, label));
}

/** @param {Board} board @param {Projection} [view] */
export function drawMap(board, view = projection(board)) {
  const seated = seats(board, view);
  const pieces = [...seated.values()];
  const caption = captions(pieces.map(({ at }) => ({ x: at.x - TOKEN, y: at.y - TOKEN, width: 2 * TOKEN, height: 2 * TOKEN })));
  const names = pieces.map(({ piece, at }) => caption(piece.name, at, TOKEN, piece.down ? "caption down" : "caption"));
  /** @param {API.Circle} circle @param {string} kind @param {string} label */
  const area = ({ at, radius }, kind, label) => {
    const [centre, r] = [view.toPicture(at), Math.max(radius * view.scale, 3)];
    return svg("g", { class: kind }, svg("title", {}, label), svg("circle", { cx: centre.x, cy: centre.y, r }), caption(label, centre, r, "caption faint"));
  };
  /** @param {string} className @param {API.Point} [from] @param {API.Point} [to] */
  const line = (className, from, to) => from && to && svg("line", { class: className, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  const description = pieces.map(({ piece }) => described(piece)).join(", ");
  return svg("svg", { class: "map", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${t("Карта", "Map")}: ${description}` },
    grid(view),
    board.covers?.map((cover) => area(cover, "cover", t(`${cover.id}, броня ${cover.armour}`, `${cover.id}, armour ${cover.armour}`))),
    board.zones?.map((zone) => [
      line(`sight ${zone.kind}`, seated.get(zone.combatant)?.at, view.toPicture(zone.at)),
      area(zone, `zone ${zone.kind}`, zone.kind === "suppression" ? t("под огнём", "under fire") : t("под прицелом", "watched")),
    ]),
    pieces.map(({ piece, at }) => (piece.engaged ?? []).map((id) => line("melee", at, seated.get(id)?.at))),
    pieces.toSorted((a, b) => Number(!a.piece.down) - Number(!b.piece.down)).map(({ piece, at }) => token(board, piece, at)),
    names);
}
