/** The fight as everyone sees it: the map, the scene, the orders and the combatants. */
import { nameIn, nameOf, signed, t } from "../core/language.js";
import { game, isGM } from "../core/store.js";
import { div, h, hint, span } from "../ui/dom.js";
import { live, shown, watch, when } from "../ui/live.js";
import { badge, hides, mapKey, sideClass } from "../ui/map.js";
import { gaugeBar, healthWord } from "../ui/numbers.js";
import { Viewport } from "../ui/viewport.js";
import { coverName, describePlan, nameOfFigure } from "./actions.js";
import { redrawField } from "./field-ruling.js";
import { latest } from "./log.js";

const SEALED = { plans: t("заявка запечатана", "plan sealed"), turns: t("ход запечатан", "turn sealed") };

/** A map that is drawn again when its key changes, and keeps its zoom. @param {() => import("../ui/map.js").Board} board @param {() => unknown} key */
export function liveMap(board, key) {
  const map = new Viewport(board, "");
  let drawn = JSON.stringify(key());
  return watch(div("stack", map.node, shown(key, () => mapKey(board()))), () => {
    const wanted = JSON.stringify(key());
    if (wanted !== drawn) map.draw();
    drawn = wanted;
  });
}

/** @param {() => API.Encounter} now */
export function battlefield(now) {
  const sides = () => [...new Set(now().combatants.map((c) => c.side))];
  const state = () => [now().step, now().combatants.length];
  const notes = () => [game.map && legend(now()), scene(now()), order(now(), "planning_order"), order(now(), "turn_order")].filter((part) => !!part);
  return [
    game.map
      ? div("card board", liveMap(now, state), shown(state, notes), when(() => isGM() && now().status === "open", () => redrawField(now)))
      : shown(state, () => notes().length > 0 && div("card board", notes())),
    latest(now().id),
    live(div("stack"), () => sides().map((side) => [[side, sideClass(now(), side)], () => roster(now, side)])),
  ];
}

/** @param {API.Encounter} encounter */
function legend({ combatants, revealed }) {
  const notes = [
    !revealed && combatants.some(hides) && t("Пунктиром — скрытые: другие игроки их не видят.", "A dashed token is hidden: other players do not see it."),
    combatants.some(({ down }) => down) && t("Крестом — те, кто вне боя.", "A cross is someone who is down."),
  ].filter(Boolean);
  return notes.length > 0 && hint(notes.join(" "));
}

/** Names whatever in the scene is not as usual. @param {API.Encounter} encounter */
function scene({ scene: values = {} }) {
  const described = game.forms.setup.find(({ id }) => id === "scene")?.fields ?? [];
  const unusual = described.filter((spec) => values[spec.id] && values[spec.id] !== spec.default);
  return unusual.length > 0 && div("chips", unusual.map((spec) =>
    span("tag", nameOf(spec), spec.choices && `: ${nameIn(spec.choices, String(values[spec.id]))}`)));
}

/** @param {API.Encounter} encounter @param {"planning_order" | "turn_order"} which */
function order(encounter, which) {
  const figures = encounter[which].flatMap((id) => encounter.combatants.find((c) => c.id === id) ?? []);
  const title = which === "turn_order" ? t("Порядок ходов", "Turn order") : t("Порядок заявок", "Planning order");
  return figures.length > 0 && div("order", span("label", title), h("ol", { "aria-label": title }, figures.map((figure) =>
    h("li", { "aria-current": figure.id === encounter.acting && "step" }, badge(encounter, figure), figure.name))));
}

/** @param {() => API.Encounter} now @param {string} side */
function roster(now, side) {
  const awaited = (/** @type {API.Figure} */ figure) => now().waiting_for.some((prompt) => prompt.combatant === figure.id);
  const figures = live(h("ul"), () => now().combatants.map((figure) => figure.side === side &&
    [[figure, awaited(figure), now().absent], () => figureRow(now(), figure, awaited(figure))]));
  return h("section", { class: `card roster ${sideClass(now(), side)}` }, h("h3", {}, side), figures);
}

/** @param {API.Encounter} encounter @param {API.Figure} figure @param {boolean} awaited */
function figureRow(encounter, figure, awaited) {
  const { gauges, conditions, cover, engaged, plan, sealed } = figure;
  return h("li", { class: figure.down ? "figure down" : "figure" },
    badge(encounter, figure),
    div("about",
      div("chips", h("strong", {}, figure.name),
        !gauges && !figure.down && healthWord(figure.health),
        conditions.map((id) => span(`tag ${id === "hidden" ? "secret" : figure.down ? "down" : "wounded"}`, nameIn(game.conditions, id))),
        figure.effects?.map(({ name, rounds }) => span("tag wounded", name, lasting(rounds))),
        sheetTags(figure.sheet),
        cover && cover !== "none" && span("tag", coverName(cover)),
        sealed?.length ? span("tag unhurt", SEALED[game.input]) : null,
        encounter.absent?.includes(figure.id) && span("tag wounded", t("не отвечает: автопилот", "absent: on autopilot")),
        awaited && span("tag awaited", t("ждём", "awaited"))),
      gauges && div("gauges", gauges.filter((gauge) => gauge.id !== "fatigue" || gauge.value > 0).map(gaugeBar)),
      engaged && hint(t("В ближнем бою: ", "In melee: "), engaged.map((id) => nameOfFigure(encounter, id)).join(", ")),
      plan && hint(t("Заявка: ", "Plan: "), describePlan(plan, encounter, figure))));
}

/** @param {number} [rounds] */
const lasting = (rounds) => (rounds ? t(`, раундов: ${rounds}`, `, rounds: ${rounds}`) : "");

/** What on a sheet changes his rolls, and no gauge or condition shows. @param {API.Sheet} [sheet] */
const sheetTags = ({ weapons = [], modifiers = [] } = {}) => [
  ...weapons.filter(({ jammed }) => jammed).map(({ name }) => span("tag down", t(`заклинило: ${name}`, `jammed: ${name}`))),
  ...modifiers.map(({ name, value, rounds }) =>
    span(`tag ${value < 0 ? "wounded" : "unhurt"}`, `${name} ${signed(value)}`, lasting(rounds))),
];
