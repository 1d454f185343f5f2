/** What the admin token leads to: every campaign, and a way to start another. */
import { getAll } from "../core/api.js";
import { t } from "../core/language.js";
import { signIn, signOut } from "../core/session.js";
import { button, card, div, h, hint, span } from "../ui/dom.js";
import { loaded } from "../ui/live.js";
import { newLink, showLink } from "./links.js";
import { founded, newCampaign, page } from "./welcome.js";

export const adminPage = () => page(
  card(t("Кампании", "Campaigns"), loaded(founded, campaigns)),
  newCampaign(),
  div("row", button(t("Выйти", "Sign out"), signOut, { class: "quiet danger" })));

async function campaigns() {
  /** @type {(API.Campaign & {gms: API.Member[]})[]} */
  const all = await getAll("/campaigns", "&order=desc");
  if (!all.length) return hint(t("Кампаний пока нет.", "There are none yet."));
  const issued = (/** @type {API.Invitation} */ gm) => showLink(gm, button(t("Открыть стол", "Open the table"), () => signIn(gm.token)));
  return [
    hint(t("За стол входят по ссылке мастера. Если она потеряна, выдайте новую.", "A table opens by its GM's link. If that is lost, issue a new one.")),
    h("ul", { class: "lines" }, all.map(({ name, ruleset, gms }) => h("li", {},
      div("chips", h("strong", {}, name), span("tag", ruleset)),
      gms.map((gm) => div("row", span("grow", gm.name), newLink(gm.id, issued)))))),
  ];
}
