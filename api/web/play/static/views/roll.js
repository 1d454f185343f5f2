/** Commands that may roll: with the server's dice, or with the reader's own, entered one by one. */
import { Problem, refusal } from "../core/api.js";
import { listOf } from "../core/json.js";
import { t } from "../core/language.js";
import { encounters, isGM, me, send, sendSalted } from "../core/store.js";
import { button, div, h, hint, modal } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { redraw, watch, when } from "../ui/live.js";
import { dieFace } from "../ui/numbers.js";
import { purposeName } from "./wording.js";

let ownDice = false;

const mayEnter = () => me.campaign.entered_dice === "anyone" || (me.campaign.entered_dice === "gm" && isGM());

/** The switch between the two, for those whom the campaign allows it. All such switches move together. */
export const ownDiceSwitch = () => when(mayEnter, () => {
  const box = h("input", { type: "checkbox", name: "own_dice" });
  box.addEventListener("change", () => {
    ownDice = box.checked;
    redraw();
  });
  return div("field flag", h("label", {}, watch(box, () => void (box.checked = ownDice)), t("Бросаю свои кубики", "I throw my own dice")));
});

/** @template T @param {string} path @param {API.Fields} [body] @param {import("../core/command.js").Terms} [terms] @returns {Promise<T>} */
export async function roll(path, body, method = "POST", terms) {
  const entering = ownDice && mayEnter() && (isGM() || !path.startsWith("/encounters/"));
  if (!entering) return sendSalted(path, body, method, terms);
  /** @type {Attempt<T>} */
  const attempt = (faces) => send(path, { ...body, faces }, method, terms).then((answer) => ({ answer }), (error) => {
    if (error instanceof Problem && error.needed) return { needed: error.needed };
    throw error;
  });
  const first = await attempt([]);
  return "needed" in first ? askForFaces(first.needed, attempt, encounters.get(path.split("/")[2])?.combatants ?? []) : first.answer;
}

/** Sends a command with these faces. The server carries it out, or names the next die. @template T @typedef {(faces: API.Json[]) => Promise<{answer: T} | {needed: API.NeededDie}>} Attempt */

/** @template T @param {API.NeededDie} needed @param {Attempt<T>} attempt @param {API.Encounter["combatants"]} fighters @returns {Promise<T>} */
function askForFaces(needed, attempt, fighters) {
  /** @type {API.Json[]} */
  let faces = [];
  const [entered, slot] = [div("chips"), div("stack")];
  let input = fields([]);
  const askFor = (/** @type {API.NeededDie} */ { sides, purpose, combatant }) => {
    const whose = fighters.find(({ id }) => id === combatant)?.name;
    const [n, what] = [faces.length + 1, purposeName(purpose) + (whose ? ` (${whose})` : "")];
    input = fields([field("integers", "faces", `Кубик № ${n}: d${sides}, ${what}`, `Die ${n}: d${sides}, ${what}`, {
      required: true, hint: t("Можно сразу несколько, через пробел.", "You may enter several, with spaces between."),
    })]);
    entered.replaceChildren(...faces.map((face) => dieFace(Number(face))));
    slot.replaceChildren(input.node);
    slot.querySelector("input")?.focus();
  };
  return new Promise((resolve, reject) => {
    const next = async () => {
      const all = [...faces, ...listOf(input.read().faces)];
      const outcome = await attempt(all);
      faces = all;
      if ("needed" in outcome) return askFor(outcome.needed);
      resolve(outcome.answer);
      dialog.close();
    };
    // Faces that are on their way may yet be accepted, so there is no leaving until the answer comes.
    const sending = () => sender.hasAttribute("aria-busy");
    const cancel = () => sending() || dialog.close();
    const sender = form([entered, slot], t("Дальше", "Next"), next, button(t("Отмена", "Cancel"), cancel));
    const dialog = modal(t("Что выпало", "What the dice show"),
      hint(t("В журнале будет сказано, что грани введены вручную.", "The log will say that the faces were entered by hand.")), sender);
    dialog.addEventListener("cancel", (event) => sending() && event.preventDefault());
    dialog.addEventListener("close", () => reject(refusal("", t("Ввод кубиков отменён.", "No dice were entered."))));
    askFor(needed);
  });
}
