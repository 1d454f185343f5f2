/** Adding players from a list of their handles on the forum. */
import { refusal } from "../core/api.js";
import { command } from "../core/command.js";
import { t } from "../core/language.js";
import { linkFor } from "../core/session.js";
import { campaignPath, members, refresh } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { div, hint } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { shown } from "../ui/live.js";

/** A handle may hold a comma, so commas part them only on a single line. @param {string} list */
function handlesIn(list) {
  const parts = list.split(/[\n\t]/.test(list) ? /[,;]?\s*[\n\t]/ : /[,;]|\s+(?=@)/);
  return [...new Set(parts.map((part) => part.trim().replace(/^(\d+[.)]\s|[-–—•*]\s)?\s*@?/, "").normalize()).filter(Boolean))];
}

export function handlesForm() {
  const input = fields([field("prose", "handles", "Ники на форуме, столбиком или через запятую", "Their handles on the forum, one to a line or with commas")]);
  /** @type {string[]} */
  const links = [];
  const add = async () => {
    const handles = handlesIn(String(input.read().handles ?? "")).filter((handle) => !members.some((member) => member.handle === handle));
    if (!handles.length) throw refusal("body.handles", t("Здесь нет новых ников", "There is no new handle here"));
    try {
      for (const handle of handles) {
        /** @type {API.Invitation} */
        const { token } = await command("POST", `${campaignPath()}/members`, { name: handle, handle, role: "player" });
        links.push(`${handle}: ${linkFor(token)}`);
      }
      input.reset();
    } finally {
      await refresh();
    }
  };
  return div("stack", form(input.node, t("Добавить игроков", "Add the players"), add), shown(() => links.length, (count) => count > 0 && [
    copyBox(t("Ссылки для входа: каждому свою, личным сообщением", "Sign-in links: send each his own, in a private message"), links.join("\n"), { rows: 3 }).node,
    hint(t("Скопируйте их сейчас: они показываются один раз. Кто играет только постами на форуме, тому ссылка не нужна.", "Copy them now: they are shown only once. Whoever plays only by posts on the forum needs none.")),
  ]));
}
