/** The API's refusals, which are written for programmers, in the words of someone who fills in a form. */
import { language, t } from "./language.js";

/** Words for the API's name of a field, or for several such names. @typedef {(ids: string) => string} Naming */

/** Each matches in both languages. @type {[RegExp, (found: string, name: Naming) => string][]} */
const PHRASES = [
  [/^(?:The field (.+) is required here|Здесь нужно поле (.+))$/, (ids, name) => t(`Укажите: ${name(ids)}`, `Please give ${name(ids)}`)],
  [/^(?:Give exactly one of|Укажите ровно одно из): (.+)$/, (ids, name) => t(`Укажите что-то одно: ${name(ids)}`, `Give just one of ${name(ids)}`)],
  [/(?: takes no (\w+)|: поле (\w+) здесь не нужно)$/, (id, name) => t(`Оставьте пустым: ${name(id)}`, `Leave ${name(id)} empty`)],
  [/^(?:required|обязательное поле|expected length >= 1|знаков должно быть не меньше 1|expected string to be more than spaces)$/, () => t("Заполните это поле", "Fill this in")],
  [/^(?:expected array length >= 1|элементов должно быть не меньше 1)$/, () => t("Нужно хотя бы одно", "Give at least one")],
  [/^(?:expected array length >=|элементов должно быть не меньше) (\d+)$/, (n) => t(`Нужно не меньше ${n} значений`, `Give at least ${n} of these`)],
  [/^(?:expected array length <=|expected object with at most|(?:элементов|полей) должно быть не больше) (\d+)/, (n) => t(`Слишком много: можно не больше ${n}`, `Too many: ${n} at most`)],
  [/^(?:expected length <=|знаков должно быть не больше) (\d+)$/, (n) => t(`Слишком длинно: знаков может быть не больше ${n}`, `Too long: ${n} characters at most`)],
  [/^expected number >= (.+)$/, (n) => `Enter ${n} or more`],
  [/^expected number <= (.+)$/, (n) => `Enter ${n} or less`],
  [/^expected number$/, () => "Enter a number"],
  [/^(?:expected integer|expected a whole number|нужно целое число)/, () => t("Нужно целое число", "Enter a whole number")],
  [/^expected array items to be unique$/, () => "Something is listed twice"],
  [/^expected string to be letters/, () => "Use only letters, digits and _ . -"],
  [/^(?:expected value to be one of|нужно одно из:)|UUID/i, () => t("Выберите из списка", "Choose one from the list")],
  [/^(?:expected hours|нужны часы)/, () => t("Срок должен быть больше нуля и не больше года", "A deadline is more than nothing, and a year at most")],
  [/^(?:expected |нужен (?:текст по образцу|объект|список)|не подходит ни под один)/, () => t("Такое значение здесь не подходит", "This value does not fit here")],
];

/** In English a name with no underscore may be an ordinary word. What stands in quotes is the reader's own. */
const STRAY_NAME = language === "ru" ? /«[^»]*»|\b[a-z][a-z_]+\b/g : /\b[a-z]+_[a-z_]+\b|\bcopies\b/g;

/** @param {string} message @param {(id: string) => string | undefined} [labelOf] The form's label for a field. */
export function plainly(message, labelOf = () => undefined) {
  const quoted = (/** @type {string} */ id) => {
    const label = labelOf(id);
    return label ? t(`«${label}»`, `“${label}”`) : id;
  };
  /** Those that the form lacks are no help. @type {Naming} */
  const name = (ids) => {
    const all = ids.split(/\s*[,/]\s*/);
    return (all.some(labelOf) ? all.filter(labelOf) : all).map(quoted).join(t(" или ", " or "));
  };
  for (const [pattern, word] of PHRASES) {
    const found = pattern.exec(message);
    if (found) return word(found[1] ?? found[2], name);
  }
  return message.replace(STRAY_NAME, quoted);
}
