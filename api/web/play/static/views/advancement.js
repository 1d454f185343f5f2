/** Earning and spending experience. */
import { ask, getAll } from "../core/api.js";
import { moment, nameOf, signed, t } from "../core/language.js";
import { game, isGM, me, revision, send } from "../core/store.js";
import { div, fold, h, hint, notify, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { action, form } from "../ui/form.js";
import { loaded, shown } from "../ui/live.js";

/** @param {() => API.Character} now */
export function advancement(now) {
  const path = `/characters/${now().id}`;
  const means = () => [now().experience, now().missions];
  return [
    shown(means, ([experience, missions]) => h("p", { class: "means" }, t("Опыт: ", "Experience: "), h("strong", {}, experience), t(" · Заданий: ", " · Missions: "), h("strong", {}, missions))),
    isGM() && awardForm(path),
    loaded(() => [means(), now().encounter, now().sheet, now().approved, now().status, me.campaign.house_rules], async () => priceList(path, await getAll(`${path}/prices`))),
    fold(t("Новая способность", "A new ability"), () => abilityForm(path), "more"),
    // A purchase and its refund leave the means as they were, so this follows the log.
    fold(t("История", "History"), () => loaded(() => me.campaign.last_seq, async () => ledger(path, await getAll(`${path}/ledger`))), "more"),
  ];
}

/** @param {string} path @param {API.Fields} wish */
async function buy(path, wish) {
  await send(`${path}/purchases`, wish);
  notify(t("Куплено", "Bought"));
}

/** What blocks every purchase alike is said once. @param {string} path @param {API.Price[]} prices */
function priceList(path, prices) {
  const reasons = new Set(prices.map(({ blocked }) => blocked?.detail));
  const [common] = reasons.size === 1 ? reasons : [];
  return [common && hint(common), h("ul", { class: "lines" }, prices.map(({ what, gain, price, buy: wish, available, blocked }) => h("li", { class: "row" },
    span("grow", h("strong", {}, nameOf(what)), gain > 0 && ` ${signed(gain)}`, blocked && !common && h("small", {}, blocked.detail)),
    available ? action(t(`Купить за ${price}`, `Buy for ${price}`), () => buy(path, wish)) : price > 0 && span("hint", t(`цена ${price}`, `costs ${price}`)))))];
}

/** @param {string} path */
function abilityForm(path) {
  const input = fields([
    field("text", "ability", "Название", "Name", { required: true }),
    field("choice", "characteristic", "Ключевая характеристика", "Key characteristic", { required: true, choices: game.tables.find(({ id }) => id === "characteristics")?.rows }),
  ]);
  const price = loaded(() => [revision(), input.read()], async () => {
    /** Any name that he lacks costs the same, so the price shows before one is typed. @type {API.Price} */
    const { price: cost, blocked } = await ask(`${path}/purchase-previews`, { ability: t("новая способность", "a new ability"), ...input.read() });
    return h("p", {}, t("Цена: ", "Price: "), h("strong", {}, cost), blocked && h("small", { class: "warning" }, blocked.detail));
  });
  return form([input.node, price], t("Изучить", "Learn"), () => buy(path, input.read()).then(input.reset));
}

/** @param {string} path */
function awardForm(path) {
  const input = fields([field("integer", "experience", "Опыт", "Experience"), field("integer", "missions", "Заданий", "Missions"), field("text", "reason", "За что", "For what")]);
  return form(input.node, t("Начислить", "Award"), () => send(`${path}/awards`, input.read()).then(input.reset));
}

/** @param {string} path @param {API.LedgerEntry[]} entries */
function ledger(path, entries) {
  const kinds = { award: t("Награда", "Award"), purchase: t("Покупка", "Purchase"), refund: t("Возврат", "Refund") };
  const refunded = new Set(entries.map(({ refunds }) => refunds));
  return h("ul", { class: "lines" }, entries.reverse().map(({ id, kind, at, purchase, reason, experience, missions, balance }) => h("li", { class: "row" },
    div("grow", [kinds[kind], purchase && nameOf(purchase.what), reason].filter(Boolean).join(" · "),
      h("small", {}, moment(at), missions !== 0 && t(` · заданий ${signed(missions)}`, ` · missions ${signed(missions)}`))),
    isGM() && kind === "purchase" && !refunded.has(id) && action(t("Вернуть", "Refund"), () => send(`${path}/purchases/${id}/refund`, {}), "quiet"),
    div("amount", h("strong", {}, signed(experience)), h("small", {}, t(`остаток ${balance}`, `balance ${balance}`))))));
}
