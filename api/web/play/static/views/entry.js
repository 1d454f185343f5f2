/** One event of the log. A roll opens into its parts and its proof. */
import { get } from "../core/api.js";
import { isObject } from "../core/json.js";
import { t } from "../core/language.js";
import { canCheck, flawIn } from "../core/proof.js";
import { campaignPath, isGM, send } from "../core/store.js";
import { events } from "../core/stream.js";
import { div, fold, h, hint, notify, span } from "../ui/dom.js";
import { drasticAction } from "../ui/form.js";
import { loaded } from "../ui/live.js";
import { dieFace, modifierLines, rows, targetSum } from "../ui/numbers.js";
import { copyRoll } from "./forum.js";

/** @param {API.Event} event */
export function entry(event) {
  const text = span("", secrecyTag(event), h(event.voided ? "s" : "span", {}, event.text));
  const rolled = event.dice?.length || event.kind === "roll";
  return h("li", { class: `entry ${rolled ? "rolled" : ""}`, "data-kind": event.kind },
    rolled ? keptInSight(fold(text, () => workings(event), "more")) : text);
}

/** Marks what the others at the table cannot read. @param {API.Event} event */
function secrecyTag({ audience, data }) {
  const words = audience === "gm" ? t("только мастеру", "GM only")
    : audience === "owners" ? t("скрыто от других", "hidden from others")
    : data.secret_reason && t("причина скрыта", "secret reason");
  return words ? [span("tag secret", String(words)), " "] : null;
}

/** Scrolls a fold's content into sight as it opens and fills, until the reader scrolls himself. @param {HTMLDetailsElement} node */
function keptInSight(node) {
  node.addEventListener("toggle", () => {
    if (!node.open) return;
    const growth = new ResizeObserver(() => (node.open ? node.scrollIntoView({ block: "nearest" }) : growth.disconnect()));
    growth.observe(node);
    for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) addEventListener(kind, () => growth.disconnect(), { once: true, passive: true });
  });
  return node;
}

/** @param {API.Event} event */
export function workings(event) {
  const dice = event.dice ?? [];
  const links = new Set(dice.flatMap(({ proof }) => proof ?? []));
  return div("stack workings",
    div("chips", dice.map(({ sides, face }) => dieFace(face, sides))),
    sums(event.data),
    dice.some(({ kept }) => kept) && hint(t("Эти грани выпали до отката и сохранены.", "These faces fell before an undo, and were kept.")),
    dice.some(({ proof }) => !proof) && hint(t("Грани введены вручную: проверить их нельзя.", "The faces were typed in, so there is nothing to check.")),
    [...links].map((index) => loaded(() => index, () => verdict(index, dice.filter(({ proof }) => proof === index)))),
    (event.kind === "test" || event.kind === "roll") && rollButtons(event));
}

/** Every target number and list of modifiers, wherever in the data it lies. @param {API.Json | undefined} data @returns {Element[]} */
function sums(data) {
  if (Array.isArray(data)) {
    const areModifiers = data.length > 0 && data.every((item) => isObject(item) && "name" in item && "value" in item && !("max" in item));
    return areModifiers ? [rows(modifierLines(/** @type {API.Modifier[]} */ (data)))] : data.flatMap(sums);
  }
  if (!isObject(data)) return [];
  const target = targetSum(/** @type {API.Target} */ (data));
  return target ? [target, ...sums({ ...data, base: undefined, modifiers: undefined })] : Object.values(data).flatMap(sums);
}

/** @param {number} index @returns {Promise<API.Proof>} */
const linkAt = (index) => get(`${campaignPath()}/proofs/${index}`);

/** @param {number} index @param {API.Thrown[]} dice */
async function verdict(index, dice) {
  const [link, previous] = await Promise.all([linkAt(index), index > 1 ? linkAt(index - 1) : undefined]);
  const chain = dice.some(({ secret }) => secret) ? link.secret_chain : link;
  const particulars = fold(t(`Звено № ${index}`, `Link ${index}`), () => rows([
    [t("Обещанный хеш ключа", "Commitment"), chain.commitment], [t("Ключ", "Key"), chain.key ?? "—"],
    [t("Соль", "Salt"), link.salt || "—"], [t("Хеш звена", "The link's hash"), link.hash],
  ], "code"), "more");
  if (!chain.key) return [hint(t("Ключ этого броска пока знает только мастер.", "So far only the GM knows this roll's key.")), particulars];
  if (!canCheck()) return [hint(t("Браузер проверяет броски только по https или на localhost.", "The browser can check rolls only over https, or on localhost.")), particulars];
  const flaw = await flawIn(dice, link, previous);
  return [
    flaw
      ? h("p", { class: "verdict failed", role: "alert" }, t(`✗ Проверка не прошла: ${flaw}`, `✗ The check failed: ${flaw}`))
      : h("p", { class: "verdict proved" }, t("✓ Проверено в вашем браузере: грани следуют из заранее обещанного ключа", "✓ Checked in your browser: the faces follow from a key promised beforehand")),
    particulars,
  ];
}

/** @param {API.Event} event */
function rollButtons({ kind, data }) {
  const path = `/${kind}s/${data.id}`;
  if (!isGM() || !data.secret) return div("row", copyRoll(path));
  // The event says that the roll was made in secret, but not whether it still is one.
  return loaded(() => events.findLast((later) => later.kind === "roll_amended")?.seq, async () => {
    const { revealed } = /** @type {API.Rolled} */ (await get(path));
    return div("row", copyRoll(path, !revealed),
      !revealed && drasticAction(t("Раскрыть", "Reveal"), t("Показать этот бросок всем?", "Show this roll to everyone?"), () => send(`${path}/reveal`, {}).then(() => notify(t("Бросок раскрыт", "The roll is revealed")))));
  });
}
