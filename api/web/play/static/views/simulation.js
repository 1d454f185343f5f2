/** How the fight would end, played many times on autopilot. */
import { LONG_PATIENCE_MS, request } from "../core/api.js";
import { decimal, percent, t } from "../core/language.js";
import { me } from "../core/store.js";
import { div, h, hint, span, svg } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { redraw, watch } from "../ui/live.js";
import { sideClass } from "../ui/map.js";
import { histogram } from "../ui/numbers.js";

/** @param {() => API.Encounter} now */
export function simulationForm(now) {
  const input = fields([field("integer", "runs", "Сколько раз сыграть", "Runs", { default: 1000 })]);
  const result = h("div", { class: "stack", role: "status" });
  const position = () => JSON.stringify([now().step, me.campaign.house_rules]);
  let simulated = "";
  watch(result, () => {
    if (!simulated || simulated === position()) return;
    simulated = "";
    result.replaceChildren(h("p", { class: "warning" }, t("С прошлого расчёта положение изменилось. Рассчитайте заново.", "Things have changed since the last simulation. Run it again.")));
  });
  return [
    hint(t("Доигрывает бой с этого места за всех. На игру и кубики не влияет.", "Plays the fight out from here, for everyone. It touches neither the game nor its dice.")),
    form(input.node, t("Рассчитать", "Simulate"), async () => {
      const from = position();
      /** @type {API.Simulation} */
      const simulation = await request("POST", `/encounters/${now().id}/simulations`, { body: input.read(), patience: LONG_PATIENCE_MS });
      result.replaceChildren(wins(now(), simulation), length(simulation), losses(simulation));
      simulated = from;
      redraw();
    }),
    result,
  ];
}

/** @param {API.Encounter} encounter @param {API.Simulation} simulation */
function wins(encounter, { sides, draws, stalemates, runs, runs_asked }) {
  const bars = sides.map(({ side, win_rate, interval: { low, high } }) => div(`wins ${sideClass(encounter, side)}`,
    div("row", span("grow", side), h("strong", {}, percent(win_rate)), span("hint", `${decimal(low * 100)}–${decimal(high * 100)}%`)),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, svg("rect", { width: win_rate, height: 1 }))));
  return h("figure", { class: "stack" }, h("figcaption", {}, t("Шанс победы и его 95-процентный интервал", "Chance to win, with its 95% interval")), bars,
    runs_asked !== undefined && hint(t(`Бой долгий, поэтому прогонов меньше: ${runs} из ${runs_asked}.`, `The fight is long, so it was played ${runs} times of ${runs_asked}.`)),
    draws + stalemates > 0 && hint(t("Без победителя: ", "With no winner: "), percent((draws + stalemates) / runs)));
}

/** @param {API.Simulation} simulation */
const length = ({ rounds: { mean, distribution } }) => histogram(
  t(`В каком раунде кончится бой (в среднем ${decimal(mean)})`, `The round in which it ends (${decimal(mean)} on average)`),
  distribution.map(({ round, rate }) => [round, rate]));

/** @param {API.Simulation} simulation */
const losses = ({ combatants }) => h("table", {},
  h("thead", {}, h("tr", {}, [t("Боец", "Combatant"), t("Выбудет", "Down"), t("Погибнет", "Dead"), t("Патроны", "Ammo")].map((title) => h("th", { scope: "col" }, title)))),
  h("tbody", {}, combatants.map(({ name, down_rate, death_rate, ammo_used }) =>
    h("tr", {}, h("th", { scope: "row" }, name), [percent(down_rate), percent(death_rate), decimal(ammo_used)].map((value) => h("td", {}, value))))));
