/** The fight as everyone sees it: the map, the scene, the orders and the combatants. */
import { nameIn, nameOf, t } from "../core/language.js";
import { game } from "../core/store.js";
import { div, h, hint, span } from "../ui/dom.js";
import { live, shown } from "../ui/live.js";
import { badge, drawMap, sideClass } from "../ui/map.js";
import { gaugeBar, healthWord } from "../ui/numbers.js";
import { coverName, describe, nameOfFigure } from "./actions.js";
import { latest } from "./log.js";

/** @param {() => API.Encounter} now */
export function battlefield(now) {
  const sides = () => [...new Set(now().combatants.map((c) => c.side))];
  return [
    shown(() => [now().step, now().combatants.length], () => {
      const parts = [game.map && drawMap(now()), scene(now()), order(now(), "planning_order"), order(now(), "turn_order")].filter((part) => !!part);
      return parts.length > 0 && div("card board", parts);
    }),
    latest(now().id),
    live(div("stack"), () => sides().map((side) => [[side, sideClass(now(), side)], () => roster(now, side)])),
  ];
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
    [[figure, awaited(figure)], () => figureRow(now(), figure, awaited(figure))]));
  return h("section", { class: `card roster ${sideClass(now(), side)}` }, h("h3", {}, side), figures);
}

/** @param {API.Encounter} encounter @param {API.Figure} figure @param {boolean} awaited */
function figureRow(encounter, figure, awaited) {
  const { gauges, conditions, cover, engaged, plan, sealed } = figure;
  const declared = plan && [...plan.actions.map((action) => describe(action, encounter, figure)), ...(plan.micro ?? [])];
  return h("li", { class: figure.health === "down" ? "figure down" : "figure" },
    badge(encounter, figure),
    div("about",
      div("chips", h("strong", {}, figure.name),
        !gauges && healthWord(figure.health),
        conditions.filter((id) => gauges || id !== figure.health).map((id) => span("tag wounded", nameIn(game.conditions, id))),
        cover && cover !== "none" && span("tag", coverName(cover)),
        sealed?.length ? span("tag unhurt", t("заявка запечатана", "plan sealed")) : null,
        awaited && span("tag awaited", t("ждём", "awaited"))),
      gauges && div("gauges", gauges.filter((gauge) => gauge.id !== "fatigue" || gauge.value > 0).map(gaugeBar)),
      engaged && hint(t("В ближнем бою: ", "In melee: "), engaged.map((id) => nameOfFigure(encounter, id)).join(", ")),
      declared && hint(t("Заявка: ", "Plan: "), declared.join("; ") || t("ничего не делать", "do nothing"))));
}
