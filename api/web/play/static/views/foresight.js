/** A map of what an action would do: a move's way, who is in a shot's line, and whom a blast would catch. */
import { snapped } from "../core/geometry.js";
import { objectOf, pointOf } from "../core/json.js";
import { decimal, nameOf, place, t } from "../core/language.js";
import { div, h } from "../ui/dom.js";
import { watch } from "../ui/live.js";
import { pieceAt } from "../ui/map.js";
import { PICKING_STEP } from "../ui/pick.js";
import { blastOf, crosshair, ring, trace } from "../ui/shapes.js";
import { Viewport } from "../ui/viewport.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** An action, and what the server says of it, once it has. @typedef {{action: API.Action} & Pick<API.Choice, "travel" | "blast" | "warning">} Outlook */

/** @param {{name: string}[]} people */
const names = (people) => people.map(({ name }) => name).join(", ");

/** @param {API.Option} option */
const takesPoint = ({ adjustable = [] }) => adjustable.includes("to") || adjustable.includes("area");

/** Whether an action is at a place or a person, and so can be drawn. @param {API.Option} option */
export const hasOutlook = (option) => takesPoint(option) || option.choices.some(({ action, travel, blast }) => travel || blast || action.target || action.area);

/** The moves that come before the action being chosen. @param {Draft} draft */
const earlierWays = ({ preview, hedging }) => (preview?.actions ?? []).slice(0, hedging?.index).flatMap(({ travel }) => (travel?.way ? [travel.way] : []));

/** Where he will stand when the action comes. @param {Draft} draft */
const originOf = (draft) => earlierWays(draft).at(-1)?.at(-1) ?? draft.figure.position;

/** The standing enemies whom a shot could and could not reach. Both are empty unless walls could matter. @param {Draft} draft @param {Outlook} [outlook] */
function linesOf(draft, outlook) {
  const inLine = outlook?.action.target && !outlook.travel && !outlook.blast ? draft.menu?.in_line : undefined;
  const enemies = inLine ? draft.now().combatants.filter(({ side, down }) => side !== draft.figure.side && !down) : [];
  return { clear: enemies.filter(({ id }) => inLine?.includes(id)), blocked: enemies.filter(({ id }) => !inLine?.includes(id)) };
}

/** @param {Draft} draft @param {Outlook | undefined} outlook @param {import("../ui/camera.js").Projection} view */
function sketch(draft, outlook, view) {
  const { action, travel, blast, warning } = outlook ?? {};
  const [origin, goal, zone] = [originOf(draft), pointOf(action?.to), objectOf(action?.area)];
  const [centre, aim] = [pointOf(zone.at), blast?.at ?? draft.now().combatants.find(({ id }) => id === action?.target)?.position];
  return [
    trace(view, "way earlier", ...earlierWays(draft)),
    origin && trace(view, "in-line", ...linesOf(draft, outlook).clear.flatMap(({ position }) => (position ? [[origin, position]] : []))),
    blast && blastOf(view, blast, draft.now().walls),
    !blast && centre && ring(view, "blast", { at: centre, radius: Number(zone.radius) || 0 }),
    !travel && origin && aim && trace(view, warning?.code === "no_line" ? "shot blocked" : "shot", [origin, aim]),
    travel?.rest && trace(view, "way rest", travel.rest),
    travel?.way && trace(view, "way", travel.way),
    travel?.to && ring(view, "stop", { at: travel.to, radius: 5 / view.scale }),
    goal && crosshair(view, goal),
  ];
}

/** The picture in words. @param {Draft} draft @param {Outlook} [outlook] */
function caption(draft, outlook) {
  const [{ travel, blast, warning }, { clear, blocked }] = [outlook ?? {}, linesOf(draft, outlook)];
  if (travel?.to) {
    const [metres, left, end] = [decimal(travel.distance), decimal(travel.short), place(travel.to)];
    return t(`Пройдёт ${metres} м и встанет в ${end}`, `Goes ${metres} m, and stops at ${end}`) + (travel.short ? t(`; останется ${left} м.`, `, ${left} m short.`) : ".");
  }
  if (blast) return blast.caught.length ? t(`Заденет: ${names(blast.caught)}.`, `It catches: ${names(blast.caught)}.`) : t("Никого не заденет.", "It catches nobody.");
  return [
    clear.length > 0 && t(`На линии огня: ${names(clear)}.`, `In line: ${names(clear)}.`),
    blocked.length > 0 && t(`Нет линии: ${names(blocked)}.`, `No line: ${names(blocked)}.`),
  ].filter(Boolean).join(" ") || warning?.detail;
}

/**
 * @param {Draft} draft @param {API.Option} option @param {() => Outlook | undefined} outlook
 * @param {(point: API.Point, piece?: string) => void} tap Is given the id of the combatant who is there, if any is.
 */
export function foresight(draft, option, outlook, tap) {
  const invitation = takesPoint(option) ? t("Точку можно указать на карте.", "You can tap a point on the map.") : t("Цель можно указать на карте.", "You can tap the target on the map.");
  /** @returns {import("../ui/map.js").Board} */
  const board = () => {
    const [now, { blocked }] = [outlook(), linesOf(draft, outlook())];
    return {
      ...draft.now(), acting: draft.figure.id,
      stress: ({ id }) => (now?.blast?.caught.some((victim) => victim.id === id) ? "caught" : blocked.some((enemy) => enemy.id === id) && "out-of-line"),
    };
  };
  const map = new Viewport(board, "aims", {
    also: () => [outlook()?.travel?.way ?? [], outlook()?.travel?.rest ?? [], outlook()?.blast?.at ?? []].flat(),
    sketch: (view) => sketch(draft, outlook(), view),
    tap: (point) => tap(snapped(point, PICKING_STEP), pieceAt(draft.now(), map.view, point)?.id),
  });
  const words = h("output");
  let drawn = "";
  return watch(div("foresight", map.node, words), () => {
    const key = JSON.stringify([outlook(), draft.now().step, draft.menu?.in_line]);
    if (key === drawn) return;
    drawn = key;
    map.draw();
    words.value = [caption(draft, outlook()), invitation].filter(Boolean).join(" ");
  });
}

/** An action that waits for the GM's word, with its area and those inside it. @param {() => API.Encounter} now @param {API.Prompt} prompt */
export function matter(now, { action, text, area, inside = [] }) {
  const title = action && h("p", {}, h("strong", {}, nameOf(action)), text && `: ${text}`);
  if (!area) return [title];
  const { at, radius } = area;
  const map = new Viewport(() => ({ ...now(), stress: ({ id }) => inside.some((victim) => victim.id === id) && "caught" }), "area", {
    also: () => [-radius, radius].map((offset) => ({ x: at.x + offset, y: at.y + offset })),
    sketch: (view) => blastOf(view, area, now().walls),
  });
  const where = t(`В ${decimal(radius)} м от ${place(at)}`, `Within ${decimal(radius)} m of ${place(at)}`);
  return [title, map.node, h("p", {}, `${where}: ${names(inside) || t("никого", "nobody")}.`)];
}
