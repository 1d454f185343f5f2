/** Forms and buttons that send something: once at a time, with errors beside their fields. */
import { Problem } from "../core/api.js";
import { stopWaiting, unanswered } from "../core/command.js";
import { t } from "../core/language.js";
import { plainly } from "../core/plain.js";
import { button, div, h, modal, tell } from "./dom.js";
import { when } from "./live.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {() => Promise<unknown>} Run */

let errorCount = 0;

/** A field's place in the request's body, from the data-key of each level. @param {Element} field @param {Element} scope */
function pathOf(field, scope) {
  const keys = [];
  for (let node = /** @type {Element | null} */ (field); node && node !== scope; node = node.parentElement) {
    if (node.hasAttribute("data-key")) keys.unshift(node.getAttribute("data-key"));
  }
  return `body.${keys.join(".")}.`;
}

/** The deepest field that holds a location such as body.sheet.weapons[0].damage. @param {Element} scope @param {string} location */
function fieldAt(scope, location) {
  const wanted = `${location.replace(/\[(\d+)]/g, ".$1")}.`;
  return [...scope.querySelectorAll("[data-key]")].findLast((field) => wanted.startsWith(pathOf(field, scope)));
}

/** The label of the nearest field with this name. @param {Element} near @param {Element} scope @param {string} id */
function labelOf(near, scope, id) {
  const selector = `[data-key="${CSS.escape(id)}"]`;
  const field = near.closest(selector) ?? near.parentElement?.closest(".fields")?.querySelector(selector) ?? scope.querySelector(selector);
  return field?.querySelector(".label, legend, summary, .flag > label")?.textContent ?? undefined;
}

/** @param {Element} scope */
function clearErrors(scope) {
  scope.querySelectorAll(".error").forEach((error) => error.remove());
  for (const input of scope.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
}

/** @param {Element} scope @param {Problem} problem */
function showErrors(scope, problem) {
  if (!scope.isConnected) return tell(t("Ваша последняя команда", "Your last command"), problem.message);
  const faults = problem.faults.length ? problem.faults : [{ location: "", message: problem.message }];
  for (const { location, message } of faults) {
    const field = fieldAt(scope, location);
    showError(scope, field, plainly(message, (id) => labelOf(field ?? scope, scope, id)));
  }
  turnToErrors(scope);
}

/** @param {Element} scope @param {Element | null | undefined} field @param {string} message */
function showError(scope, field, message) {
  const error = h("p", { class: "error", role: "alert", id: `error-${++errorCount}` }, message);
  (field ?? scope).append(error);
  // A fault in a named item is in its value.
  const input = field?.querySelector("input:not([name='$name']), select, textarea");
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-errormessage", error.id);
  for (let fold = error.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/** @param {Element} scope */
function turnToErrors(scope) {
  const first = scope.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
  scope.querySelector(".error")?.scrollIntoView({ block: "nearest" });
}

/** Marks what is typed in a way that has no one reading, and says whether all is well. @param {HTMLFormElement} scope */
function readable(scope) {
  const doubtful = [...scope.querySelectorAll("input")].filter(({ validity }) => validity.customError || validity.badInput);
  for (const input of doubtful) {
    const message = input.validity.badInput ? t("Укажите и дату, и время", "Give both the date and the time") : input.validationMessage;
    showError(scope, input.closest("[data-key]"), message);
  }
  turnToErrors(scope);
  return !doubtful.length;
}

/** Says so while a command has no answer. */
export const noAnswerYet = () => when(() => unanswered, () => h("p", { class: "banner unanswered", role: "alert" },
  t("Сервер не отвечает. Повторяем команду: дважды она не выполнится. ", "The server does not answer. Your command is being sent again, and will not run twice. "),
  button(t("Не ждать", "Stop waiting"), stopWaiting)));

/** Runs a command unless one is running in the same scope, which its errors then go into. @param {Element} scope @param {Run} run */
export async function attempt(scope, run) {
  if (scope.hasAttribute("aria-busy")) return;
  const buttons = scope.querySelectorAll(".sends");
  scope.setAttribute("aria-busy", "true");
  buttons.forEach((node) => node.setAttribute("aria-disabled", "true"));
  clearErrors(scope);
  // The table has a banner of its own, which a dialog would cover.
  const delay = scope.closest(".shell") ? undefined : scope.appendChild(noAnswerYet());
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    showErrors(scope, error);
  } finally {
    delay?.remove();
    scope.removeAttribute("aria-busy");
    buttons.forEach((node) => node.removeAttribute("aria-disabled"));
  }
}

// A quick server answers between the halves of a double click, or the repeats of a held key.
addEventListener("click", (event) => {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest(".sends")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}, { capture: true });

/** @param {Child} content @param {string} label @param {Run} run @param {...Child} others More buttons. */
export function form(content, label, run, ...others) {
  const node = h("form", { class: "stack", novalidate: true }, content, div("row", h("button", { class: "primary sends" }, label), ...others));
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(node, async () => readable(node) && run());
  });
  return node;
}

/** A button that sends a command. @param {Child} label @param {Run} run */
export function action(label, run, className = "") {
  const node = button(label, () => attempt(node.form ?? node.parentElement ?? node, run), { class: `sends ${className}` });
  return node;
}

/**
 * Asks before it runs a command that cannot be taken back.
 * @param {string} label @param {string} question @param {Run} run @param {Child} [particulars]
 * @returns {Promise<boolean>} Whether the command was run and accepted.
 */
export function confirmed(label, question, run, particulars) {
  return new Promise((resolve) => {
    const confirm = async () => {
      await run();
      resolve(true);
      dialog.close();
    };
    // A command that is on its way may yet be accepted, so there is no leaving until the answer comes.
    const sending = () => sender.hasAttribute("aria-busy");
    const sender = form(particulars, label, confirm, button(t("Отмена", "Cancel"), () => sending() || dialog.close(), { autofocus: true }));
    const dialog = modal(question, sender);
    dialog.addEventListener("cancel", (event) => sending() && event.preventDefault());
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** A button for a command that cannot be taken back. @param {string} label @param {string} question @param {Run} run */
export const drasticAction = (label, question, run) => button(label, () => confirmed(label, question, run), { class: "quiet danger" });
