/** Sign-in links: showing one that is new, and replacing one. */
import { Problem, randomText } from "../core/api.js";
import { command } from "../core/command.js";
import { t } from "../core/language.js";
import { expectToken, linkFor, signIn, token } from "../core/session.js";
import { me } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { button, div, hint, modal } from "../ui/dom.js";
import { confirmed, drasticAction } from "../ui/form.js";
import { redraw } from "../ui/live.js";
import { keepLink } from "./issued-links.js";

const NEW_LINK = t("Новая ссылка", "New link");

/** @param {{name: string, token: string}} invitation @param {import("../ui/dom.js").Child} [other] Another button. */
export function showLink({ name, token: secret }, other) {
  const dialog = modal(t(`Ссылка для входа: ${name}`, `The sign-in link for ${name}`),
    copyBox(t("Отправьте её личным сообщением", "Send it in a private message"), linkFor(secret), { rows: 3 }).node,
    hint(t("Ссылка показывается один раз. Если она потеряется, выдайте новую.", "It is shown only once. If it gets lost, issue a new one.")),
    div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary" }), other));
}

/** Replaces someone else's link. @param {string} member @param {(invitation: API.Invitation) => void} [issued] */
export const newLink = (member, issued = showLink) => drasticAction(NEW_LINK,
  t("Прежняя ссылка перестанет действовать. Выдать новую?", "The old link will stop working. Issue a new one?"),
  async () => {
    if (me) keepLink({ id: member }); // the admin is no member, and keeps none
    issued(await command("POST", `/members/${member}/token`, {}));
    redraw();
  });

/**
 * Replaces the reader's own link. The page makes the new one and shows it first,
 * since the old one can no longer ask for an answer that gets lost.
 * @param {string} member
 */
export const newOwnLink = (member) => button(NEW_LINK, () => {
  const next = token.replace(/[^_]+$/, randomText());
  const replace = async () => {
    expectToken(next);
    await command("POST", `/members/${member}/token`, { token: next }).catch((error) => {
      if (!(error instanceof Problem && error.status === 401)) throw error;
    });
    signIn(next);
  };
  confirmed(t("Заменить ссылку", "Replace my link"), t("Заменить вашу ссылку для входа?", "Replace your sign-in link?"), replace, [
    copyBox(t("Ваша новая ссылка. Сначала сохраните её.", "Your new link. Keep it first."), linkFor(next), { rows: 3 }).node,
    hint(t("После замены она начнёт действовать, а прежняя перестанет, в закладках и на других устройствах тоже.",
      "Once you replace it, this one works and the old one does not, in bookmarks and on other devices too.")),
  ]);
}, { class: "quiet danger" });
