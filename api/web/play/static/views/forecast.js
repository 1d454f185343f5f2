/** The odds of a chosen action. */
import { decimal, percent, t } from "../core/language.js";
import { fold, h, hint, span } from "../ui/dom.js";
import { histogram, targetSum } from "../ui/numbers.js";

/** @type {Record<string, string | undefined>} */
const PURPOSES = {
  hit: t("Попасть", "To hit"),
  random_hit: t("Случайное попадание", "A stray hit"),
  defence: t("Защита цели", "The target's defence"),
  resist: t("Сопротивление цели", "The target's resistance"),
  contest: t("Одолеть", "To win"),
  stun: t("Оглушить", "To stun"),
  nerve: t("Цель не дрогнет", "The target keeps his nerve"),
  parting_blow: t("Удар вдогонку", "A parting blow"),
};

/** @param {string} title @param {API.Spread} spread */
export const spreadChart = (title, spread) => histogram(title, spread.distribution.map(({ total, chance }) => [total, chance.value]));

/** @param {API.Forecast} forecast */
export const forecastOf = ({ warning, caution, travel, rolls }) =>
  [...[caution, warning].map((note) => note && h("p", { class: "warning" }, note.detail)), travel && travelOf(travel), ...rolls.map(rollForecast)];

/** @param {API.Travel} travel */
export const travelOf = ({ distance, short }) => (short
  ? h("small", { class: "travel warning" }, t(`Не дойдёт: ${decimal(distance)} м из ${decimal(distance + short)}`, `Falls short: ${decimal(distance)} m of ${decimal(distance + short)}`))
  : h("small", { class: "travel" }, t(`${decimal(distance)} м`, `${decimal(distance)} m`)));

/** @param {API.RollForecast} roll */
function rollForecast(roll) {
  const { purpose, target, chance, jam, damage } = roll;
  const summary = span("",
    purpose === "damage" && target ? `${target.name}:` : PURPOSES[purpose] ?? t("Успех", "Success"), " ", h("strong", { class: "chance" }, percent(chance.value)),
    damage && t(` · урон в среднем ${decimal(damage.mean.value)}`, ` · ${decimal(damage.mean.value)} damage on average`));
  return fold(summary, () => [
    target && hint(t("Цель: ", "Target: "), target.name),
    targetSum(roll),
    jam && hint(t("Оружие заклинит: ", "The weapon jams: "), percent(jam.value)),
    damage && spreadChart(t("Сколько здоровья потеряет цель", "Health that the target loses"), damage),
  ], "more");
}
