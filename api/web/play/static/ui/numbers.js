/** Numbers laid out for a reader: sums, gauges and charts. */
import { decimal, language, nameOf, percent, signed, t } from "../core/language.js";
import { game } from "../core/store.js";
import { div, h, span, svg } from "./dom.js";

const SIGNS = { at_or_below: "≤", below: "<", at_or_above: "≥" };

/** @param {API.Health} health */
export const healthWord = (health) => span(`tag ${health}`, {
  unhurt: t("без ран", "unhurt"), wounded: t("лёгкие раны", "wounded"), badly_wounded: t("тяжёлые раны", "badly wounded"), down: t("вне боя", "down"),
}[health]);

/** @param {number} face @param {number} [sides] */
export const dieFace = (face, sides) => span("die", h("strong", {}, face), sides && h("small", {}, `d${sides}`));

/** What a roll must be to pass, such as "≤ 45". @param {API.Target} target */
export const needed = ({ target_number, comparison }) =>
  (target_number === undefined ? "" : `${SIGNS[comparison ?? "at_or_below"]} ${decimal(target_number)}`);

/** @typedef {[import("./dom.js").Child, string]} Row */

/** @param {Row[]} lines */
export const rows = (lines, className = "") =>
  h("dl", { class: `rows ${className}` }, lines.map(([name, value]) => div("", h("dt", {}, name), h("dd", {}, value))));

/** Opens the game's rules beside the table, at one of them if its id is given. @param {string} label */
export const rulesLink = (label, id = "") =>
  h("a", { href: new URL(`../../rules/${game.id}?lang=${language}#${id}`, import.meta.url).href, target: "roundkeeper-rules" }, label);

/** @param {API.Modifier[]} modifiers @returns {Row[]} */
export const modifierLines = (modifiers) => modifiers.map((m) => [[nameOf(m), m.rule && [" (", rulesLink(m.rule, m.rule), ")"]], signed(m.value)]);

/** A target number as the sum of its parts. @param {API.Target} target */
export const targetSum = (target) => target.base !== undefined && rows([
  [t("База", "Base"), decimal(target.base)], ...modifierLines(target.modifiers ?? []), [t("Нужно выбросить", "The roll must be"), needed(target)],
], "sum");

/** @param {API.Gauge} gauge */
export const gaugeBar = (gauge) => div(`gauge ${gauge.id === "health" ? "health" : ""}`,
  span("name", nameOf(gauge)), span("value", `${decimal(gauge.value)}/${gauge.max}`),
  h("progress", { value: Math.max(gauge.value, 0), max: gauge.max || 1, "aria-label": nameOf(gauge) }));

/** A column chart of how likely each number is. @param {string} title @param {[number, number][]} shares In rising order of number. */
export function histogram(title, shares) {
  const [width, height, top] = [400, 84, 14];
  const first = shares[0]?.[0] ?? 0;
  const slots = (shares.at(-1)?.[0] ?? 0) - first + 1;
  const slot = Math.min(width / slots, 44);
  const peak = shares.reduce((most, [, share]) => Math.max(most, share), 0);
  const every = Math.ceil(30 / slot);
  /** @param {number} n @param {number} y @param {string} text */
  const label = (n, y, text) => svg("text", { x: Math.min(Math.max((n - first + 0.5) * slot, 3.5 * text.length), width - 3.5 * text.length), y, "text-anchor": "middle" }, text);
  const axis = Array.from({ length: Math.ceil(slots / every) }, (_, i) => label(first + i * every, top + height + 13, decimal(first + i * every)));
  const columns = shares.map(([n, share]) => {
    const [x, tall] = [(n - first) * slot, Math.max((share / peak) * height, 0.5)];
    return [
      svg("rect", { x: x + slot * 0.1, width: slot * 0.8, y: top + height - tall, height: tall }, svg("title", {}, `${n}: ${percent(share)}`)),
      slot >= 30 && label(n, top + height - tall - 3, percent(share)),
    ];
  });
  return h("figure", {}, h("figcaption", {}, title),
    svg("svg", { class: "chart", viewBox: `0 0 ${width} ${top + height + 16}`, role: "img", "aria-label": title }, columns, axis));
}
