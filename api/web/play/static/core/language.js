/** The reader's language, and numbers and times as it writes them. */
const KEY = "roundkeeper.language";

const preferred = localStorage.getItem(KEY) ?? (navigator.languages.some((tag) => tag.startsWith("ru")) ? "ru" : "en");
export const language = preferred === "ru" ? "ru" : "en";

export function switchLanguage() {
  localStorage.setItem(KEY, language === "ru" ? "en" : "ru");
  location.reload();
}

/** Chooses between two wordings. @param {string} ru @param {string} en */
export const t = (ru, en) => (language === "ru" ? ru : en);

/** @param {{name: string, name_en?: string}} term */
export const nameOf = (term) => t(term.name, term.name_en || term.name);

/** Names an id, which stands for itself if no term has it. @param {API.Term[]} terms @param {string} id */
export const nameIn = (terms, id) => nameOf(terms.find((term) => term.id === id) ?? { name: id });

/** @param {string} id @param {string} name @param {string} name_en @returns {API.Term} */
export const term = (id, name, name_en) => ({ id, name, name_en });

const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/** @param {number} n */
export const decimal = (n) => decimals.format(n).replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? "+" : "") + decimal(n);

/** Never rounds a possibility to an impossibility or a certainty. @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/** @param {number} n */
export const actionPoints = (n) => t(`${n} ОД`, `${n} AP`);

/** @param {API.Point} point */
export const place = ({ x, y }) => `(${decimal(x)}; ${decimal(y)})`;

const dates = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hour12: false });
const spans = new Intl.RelativeTimeFormat(language);

/** @param {string} time */
export const moment = (time) => dates.format(new Date(time));

/** @param {string} time */
export function deadline(time) {
  const minutes = Math.ceil((Date.parse(time) - Date.now()) / 60_000);
  if (minutes <= 0) return t(`срок вышел ${moment(time)}`, `was due ${moment(time)}`);
  const left = minutes < 120 ? spans.format(minutes, "minute") : spans.format(Math.round(minutes / 60), "hour");
  return t(`до ${moment(time)} (${left})`, `by ${moment(time)} (${left})`);
}
