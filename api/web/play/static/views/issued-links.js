/** The sign-in links of players who were added from a list. The server gives each once, so this tab keeps them until the GM puts them away. */
import { t } from "../core/language.js";
import { linkFor } from "../core/session.js";
import { me, members } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { card, div, hint } from "../ui/dom.js";
import { drasticAction } from "../ui/form.js";
import { redraw, shown } from "../ui/live.js";

const key = () => `roundkeeper.links.${me.member.id}`;

/** Tokens, by member. @returns {Record<string, string | undefined>} */
const kept = () => JSON.parse(sessionStorage.getItem(key()) ?? "{}");

/** With no token, it forgets a link that no longer works. @param {{id: string, token?: string}} invitation */
export const keepLink = ({ id, token }) => sessionStorage.setItem(key(), JSON.stringify({ ...kept(), [id]: token }));

export const forgetLinks = () => sessionStorage.removeItem(key());

const lines = () => members.flatMap(({ id, name }) => {
  const token = kept()[id];
  return token ? `${name}: ${linkFor(token)}` : [];
});

export const issuedLinks = () => shown(lines, (all) => all.length > 0 && card(t("Ссылки для входа", "Sign-in links"),
  copyBox(t("Каждому свою, личным сообщением", "Send each his own, in a private message"), all.join("\n"), { rows: 4 }).node,
  hint(t("Они здесь, пока открыта эта вкладка браузера. Кто играет только постами на форуме, тому ссылка не нужна.",
    "They stay here while this browser tab is open. Whoever plays only by posts on the forum needs none.")),
  div("row", drasticAction(t("Убрать ссылки", "Put the links away"), t("Убрать ссылки? Снова их не показать, можно только выдать новые.", "Put the links away? They cannot be shown again, only replaced."),
    async () => {
      forgetLinks();
      redraw();
    }))));
