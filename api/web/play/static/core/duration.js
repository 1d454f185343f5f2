/** Lengths of time as people write them. */

const HOUR = 3600_000;

/** Milliseconds in each unit. No unit at all is hours. @type {[RegExp, number][]} */
const UNITS = [
  [/^(ms|мс)$/, 1],
  [/^(s|secs?|seconds?|с|сек|секунд[ауы]?)$/, 1000],
  [/^(m|mins?|minutes?|м|мин|минут[ауы]?)$/, 60_000],
  [/^(|h|hrs?|hours?|ч|час(а|ов)?)$/, HOUR],
  [/^(d|days?|д|дн|день|дня|дней|сут|сутки|суток)$/, 24 * HOUR],
  [/^(w|weeks?|нед|недел[ьиюя])$/, 7 * 24 * HOUR],
];

/** Reads "48", "1,5 часа", "сутки" or "2 days and 12h" as milliseconds; NaN if it cannot. @param {string} typed */
export function parseDuration(typed) {
  const text = typed.toLowerCase().replace(/\s(и|and)\s|,\s|\.(?!\d)/g, " ").trim();
  const parts = [...text.matchAll(/(?=\S)(\d+(?:[.,]\d+)?)?\s*(\p{L}*)\s*/guy)].filter(([whole]) => whole);
  const understood = parts.map(([whole]) => whole).join("") === text && (parts.length === 1 || parts.every(([, number, unit]) => number && unit));
  const lengths = parts.map(([, number = "1", unit]) => Number(number.replace(",", ".")) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN));
  return understood ? Math.round(lengths.reduce((sum, ms) => sum + ms, 0)) : NaN;
}
