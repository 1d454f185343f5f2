/** The GM's tab: members, their links, and the campaign's settings. */
import { nameIn, t, term } from "../core/language.js";
import { campaignPath, characters, me, members, send } from "../core/store.js";
import { card, div, fold, h, span } from "../ui/dom.js";
import { editor } from "../ui/edit.js";
import { field, fields } from "../ui/fields.js";
import { confirmed, drasticAction, form } from "../ui/form.js";
import { live, shown } from "../ui/live.js";
import { botCard } from "./bot.js";
import { handlesForm } from "./handles.js";
import { issuedLinks } from "./issued-links.js";
import { newLink, newOwnLink, showLink } from "./links.js";
import { exportButton, settingsForm } from "./settings.js";
import { webhooksCard } from "./webhooks.js";

const ROLES = [term("player", "Игрок", "Player"), term("spectator", "Зритель", "Spectator"), term("gm", "Мастер", "GM"), term("integration", "Бот или форум", "Bot or forum")];

const MEMBER_FIELDS = [
  field("text", "name", "Имя", "Name", { required: true }),
  field("text", "handle", "Ник на форуме", "Handle on the forum"),
  field("choice", "role", "Роль", "Role", { required: true, choices: ROLES }),
];

export const campaignTab = () => div("pair",
  div("stack",
    card(t("Пригласить", "Invite"), invitationForm(), fold(t("Списком ников", "From a list of handles"), handlesForm)), issuedLinks(),
    card(t("Участники", "Members"), live(div("folds"), () => members.map((member) => [member.id, () => memberRow(member)]))),
    botCard(), webhooksCard()),
  div("stack",
    card(t("Настройки", "Settings"), settingsForm()),
    card(t("Копия кампании", "Export"), exportButton())));

function invitationForm() {
  const input = fields(MEMBER_FIELDS);
  return form(input.node, t("Создать ссылку", "Make a link"), async () => {
    showLink(await send(`${campaignPath()}/members`, input.read()));
    input.reset();
  });
}

/** What a member loses by a new role, if it is anything that a change back would not return. @param {API.Member} member @param {API.Json | undefined} role */
function lossBy(member, role) {
  const own = characters.filter(({ owner }) => owner === member.id).map(({ name }) => name).join(", ");
  const stopsPlaying = role && role !== "player" && role !== "gm";
  return [
    role && member.id === me.member.id && t("Вы перестанете быть мастером и сами вернуть эту роль не сможете.", "You will stop being a GM, and cannot take the role back yourself."),
    role === "gm" && t("Он увидит все тайны мастера.", "He will see all of the GM's secrets."),
    stopsPlaying && own && t(`Мастеру перейдут персонажи: ${own}.`, `These characters will pass to the GM: ${own}.`),
  ].filter(Boolean).join(" ");
}

/** @param {API.Member} first */
function memberRow(first) {
  const { id } = first;
  const now = () => members.find((member) => member.id === id) ?? first;
  const path = `/members/${id}`;
  /** @param {API.Fields} patch @param {import("../core/command.js").Terms} terms */
  const save = (patch, terms) => {
    const [run, loss] = [() => send(path, patch, "PATCH", terms), lossBy(now(), patch.role)];
    return loss ? confirmed(t("Сменить роль", "Change the role"), t(`Сменить роль участника «${now().name}»?`, `Change the role of “${now().name}”?`), run, h("p", {}, loss)) : run();
  };
  const remove = (/** @type {string} */ name) => drasticAction(t("Исключить", "Remove"),
    t(`Исключить участника «${name}»? Персонажи перейдут мастеру.`, `Remove “${name}”? His characters pass to the GM.`), () => send(path, undefined, "DELETE"));
  return fold(shown(now, ({ name, role, handle }) => span("chips", h("strong", {}, name), span("tag", nameIn(ROLES, role)), handle && span("hint", handle))), () =>
    editor({ path, now, specs: () => MEMBER_FIELDS, save }, id === me.member.id ? newOwnLink(id) : newLink(id), shown(() => now().name, remove)));
}
