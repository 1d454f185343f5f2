/** The GM's tab: members, their links, and the campaign's settings. */
import { mergePatch } from "../core/json.js";
import { nameIn, t, term } from "../core/language.js";
import { linkFor, signIn } from "../core/session.js";
import { campaignPath, me, members, send } from "../core/store.js";
import { copyBox } from "../ui/clipboard.js";
import { button, card, div, fold, h, hint, modal, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { drasticAction, form } from "../ui/form.js";
import { live } from "../ui/live.js";
import { exportButton, settingsForm } from "./settings.js";

const ROLES = [term("player", "Игрок", "Player"), term("spectator", "Зритель", "Spectator"), term("gm", "Мастер", "GM"), term("integration", "Бот или форум", "Bot or forum")];

const MEMBER_FIELDS = [
  field("text", "name", "Имя", "Name", { required: true }),
  field("text", "handle", "Ник на форуме", "Handle on the forum"),
  field("choice", "role", "Роль", "Role", { required: true, choices: ROLES }),
];

export const campaignTab = () => div("pair",
  div("stack",
    card(t("Пригласить", "Invite"), invitationForm()),
    card(t("Участники", "Members"), live(div("folds"), () => members.map((member) => [member, () => memberRow(member)])))),
  div("stack",
    card(t("Настройки", "Settings"), settingsForm()),
    card(t("Копия кампании", "Export"), exportButton())));

/** @param {API.Invitation} invitation */
function showLink({ name, token }) {
  const dialog = modal(t(`Ссылка для входа: ${name}`, `The sign-in link for ${name}`),
    copyBox(t("Отправьте её личным сообщением", "Send it in a private message"), linkFor(token), { rows: 2 }).node,
    hint(t("Ссылка показывается один раз. Если она потеряется, выдайте новую.", "It is shown only once. If it gets lost, issue a new one.")),
    div("row", button(t("Закрыть", "Close"), () => dialog.close(), { class: "primary" })));
}

function invitationForm() {
  const input = fields(MEMBER_FIELDS);
  return form(input.node, t("Создать ссылку", "Make a link"), async () => {
    showLink(await send(`${campaignPath()}/members`, input.read()));
    input.reset();
  });
}

/** @param {API.Member} member */
function memberRow({ id, name, role, handle }) {
  const path = `/members/${id}`;
  const reissue = async () => {
    /** @type {API.Invitation} */
    const invitation = await send(`${path}/token`, {});
    if (id === me.member.id) signIn(invitation.token);
    else showLink(invitation);
  };
  return fold(span("chips", h("strong", {}, name), span("tag", nameIn(ROLES, role)), handle && span("hint", handle)), () => {
    const before = { name, role, handle: handle ?? undefined };
    const input = fields(MEMBER_FIELDS, before);
    return form(input.node, t("Сохранить", "Save"), () => send(path, mergePatch(before, input.read()), "PATCH"),
      drasticAction(t("Новая ссылка", "New link"), t("Прежняя ссылка перестанет действовать. Выдать новую?", "The old link will stop working. Issue a new one?"), reissue),
      drasticAction(t("Исключить", "Remove"), t(`Исключить участника «${name}»? Персонажи перейдут мастеру.`, `Remove “${name}”? His characters pass to the GM.`), () => send(path, undefined, "DELETE")));
  });
}
