/** Adding players from a list of their handles on the forum. */
import { refusal } from "../core/api.js";
import { command } from "../core/command.js";
import { t } from "../core/language.js";
import { campaignPath, members, refresh } from "../core/store.js";
import { editable } from "../ui/edit.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { keepLink } from "./issued-links.js";

/** A handle may hold a comma, so commas part them only on a single line. @param {string} list */
function handlesIn(list) {
  const parts = list.split(/[\n\t]/.test(list) ? /[,;]?\s*[\n\t]/ : /[,;]|\s+(?=@)/);
  return [...new Set(parts.map((part) => part.trim().replace(/^(\d+[.)]\s|[-–—•*]\s)?\s*@?/, "").normalize()).filter(Boolean))];
}

export function handlesForm() {
  const input = editable("handles", () => [field("prose", "handles", "Ники на форуме, столбиком или через запятую", "Their handles on the forum, one to a line or with commas")], undefined, { quiet: true });
  const add = async () => {
    const handles = handlesIn(String(input.read().handles ?? "")).filter((handle) => !members.some((member) => member.handle === handle));
    if (!handles.length) throw refusal("body.handles", t("Здесь нет новых ников", "There is no new handle here"));
    try {
      for (const handle of handles) keepLink(await command("POST", `${campaignPath()}/members`, { name: handle, handle, role: "player" }));
      input.reset();
    } finally {
      await refresh();
    }
  };
  return form(input.node, t("Добавить игроков", "Add the players"), add);
}
