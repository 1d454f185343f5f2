/** The field of a fight that is being set up. It is kept in the set-up form's own value, and so in its draft. */
import { get } from "../core/api.js";
import { planOf } from "../core/floorplan.js";
import { rounded } from "../core/geometry.js";
import { listOf, objectOf, pointOf } from "../core/json.js";
import { nameIn, t } from "../core/language.js";
import { campaignPath, characters } from "../core/store.js";
import { button, div, fold, hint } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { confirmed } from "../ui/form.js";
import { loaded, redraw } from "../ui/live.js";
import { Drafting, openDrafting } from "./drafting.js";
import { TOOLS } from "./drafting-tools.js";
import { liveMap } from "./field.js";

/** @typedef {ReturnType<typeof import("../ui/edit.js").editable>} Input */

/** Metres between neighbours, as they are first drawn up. */
export const SPACING = 2;
const MAX_COPIES = 200;
const EARLIER_FIGHTS = 50;

/** What the form holds for the drawing board, and does not show. */
export const drawnFields = [field("held", "walls", "Стены", "Walls"), field("held", "places", "Места", "Places")];

/**
 * Where an entry's copies stand. Its "formation" is the page's own: each copy's offset from
 * the position, so that they move together with it, and their number may still change.
 * @param {API.Fields} entry
 */
function positionsOf({ copies, position, formation }) {
  const at = pointOf(position);
  return Array.from({ length: Math.min(Number(copies) || 1, MAX_COPIES) }, (_, n) => {
    const offset = pointOf(listOf(formation)[n]) ?? { x: 0, y: n * SPACING };
    return at && { x: rounded(at.x + offset.x), y: rounded(at.y + offset.y) };
  });
}

/** The map as the form describes it. @param {API.Fields} setup @returns {import("../ui/map.js").Board} */
export function boardOf(setup) {
  const combatants = listOf(setup.combatants).map(objectOf).flatMap((entry, i) => {
    const name = nameIn(characters, String(entry.character ?? ""));
    return positionsOf(entry).map((position, n) => ({ id: `${i}-${n}`, name: entry.copies ? `${name}-${n + 1}` : name, side: String(entry.side), position }));
  });
  const covers = listOf(setup.covers).map(objectOf).flatMap(({ id, at, radius, armour }) => {
    const centre = pointOf(at);
    return centre ? [{ id: String(id ?? ""), at: centre, radius: Number(radius) || 0, armour: Number(armour) || 0 }] : [];
  });
  return { combatants, covers, walls: /** @type {API.Wall[]} */ (listOf(setup.walls)), places: /** @type {API.Place[]} */ (listOf(setup.places)) };
}

/** The form's value as the API takes it. @param {API.Fields} setup @returns {API.Fields} */
export const withPositions = (setup) => ({
  ...setup,
  combatants: listOf(setup.combatants).map(objectOf).map(({ formation, ...entry }) => {
    const positions = positionsOf({ ...entry, formation }).filter((at) => !!at);
    return formation && positions.length > 1 ? { ...entry, position: undefined, positions } : entry;
  }),
});

/** Writes a plan into the form. A cover that has no point yet is on no map, and stays. @param {Input} input @param {Omit<import("../core/floorplan.js").Plan, "smoke">} plan */
function write(input, { walls, places, covers, positions }) {
  const setup = input.read();
  const combatants = listOf(setup.combatants).map(objectOf).map((entry, i) => {
    const all = positionsOf(entry).flatMap((_, n) => positions[`${i}-${n}`] ?? []);
    const formation = all.length > 1 ? all.map(({ x, y }) => ({ x: rounded(x - all[0].x), y: rounded(y - all[0].y) })) : undefined;
    return all.length ? { ...entry, position: all[0], formation } : entry;
  });
  const unplaced = listOf(setup.covers).filter((cover) => !pointOf(objectOf(cover).at));
  input.write({ ...setup, combatants, covers: [...covers, ...unplaced], walls: walls.length ? walls : undefined, places: places.length ? places : undefined });
}

/** @param {import("../ui/map.js").Board} board */
const isFurnished = ({ walls = [], places = [], covers = [] }) => walls.length + places.length + covers.length > 0;

/** @param {Input} input @param {() => void} taken */
async function earlierFields(input, taken) {
  /** @type {API.Page<API.Encounter>} */
  const { items } = await get(`${campaignPath()}/encounters?order=desc&limit=${EARLIER_FIGHTS}`);
  const offers = items.filter(isFurnished).map((fight) => button(fight.name, () => {
    const take = async () => {
      write(input, { ...planOf(fight), positions: {} });
      taken();
      redraw();
    };
    if (isFurnished(boardOf(input.read()))) confirmed(t("Заменить", "Replace"), t(`Заменить нарисованное полем боя «${fight.name}»?`, `Replace what is drawn with the field of “${fight.name}”?`), take);
    else take();
  }));
  return offers.length
    ? [hint(t("Стены, двери, места и укрытия — какими их оставил тот бой.", "Its walls, doors, places and covers, as that fight left them.")), div("row", offers)]
    : hint(t("В прошлых боях поле было пустым.", "No earlier fight has anything on its field."));
}

/** The map beside the set-up form, and the ways to fill it. @param {Input} input */
export function fieldSetup(input) {
  const board = () => boardOf(input.read());
  const draw = () => {
    const tools = Object.values(TOOLS).filter((tool) => tool !== TOOLS.smoke);
    openDrafting(new Drafting(board().combatants, planOf(board()), tools, (plan) => write(input, plan)), (close) => div("row", button(t("Готово", "Done"), close, { class: "primary" })));
  };
  /** @type {HTMLDetailsElement} */
  const earlier = fold(t("Взять поле прошлого боя", "Use an earlier fight's field"), () => loaded(() => earlier.open, () => earlierFields(input, () => void (earlier.open = false))), "more");
  return div("draft-map stack", liveMap(board, board), div("row", button(t("Нарисовать поле и расставить бойцов", "Draw the field and place the combatants"), draw)), earlier);
}
