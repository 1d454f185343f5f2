/** What someone sees before he is signed in. */
import { get, refusal } from "../core/api.js";
import { command } from "../core/command.js";
import { language, switchLanguage, t } from "../core/language.js";
import { linkFor, remember, signIn, signOut, token, tokenIn } from "../core/session.js";
import { switchTheme } from "../core/theme.js";
import { copyBox } from "../ui/clipboard.js";
import { button, card, div, h, hint } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form, noAnswerYet } from "../ui/form.js";
import { live, loaded, redraw } from "../ui/live.js";

const FOUNDED = "roundkeeper.founded";
/** What a new campaign starts with, in the games that have these rules. @type {API.Fields} */
const HOUSE_RULES = { downed_target: "stale" };

export const preferences = () => div("row",
  button(t("English", "Русский"), switchLanguage, { lang: t("en", "ru") }),
  button(t("Сменить тему", "Switch theme"), switchTheme));

/** @param {...import("../ui/dom.js").Child} children */
export const page = (...children) => h("main", { class: "welcome stack" },
  h("h1", {}, "Roundkeeper"),
  h("p", {}, t("Стол для форумных ролевых игр: ведёт бой по правилам и бросает кубики, которые можно проверить.", "A table for play-by-post games. It referees the fight, and rolls dice that anyone can check.")),
  ...children, preferences());

export const welcome = ({ expired = false } = {}) => page(
  expired && h("p", { class: "banner", role: "alert" }, t("Эта ссылка больше не действует. Попросите у мастера новую.", "That link no longer works. Ask the GM for a new one.")),
  card(t("Войти", "Sign in"), signInForm()),
  newCampaign({ askToken: true }));

export const settling = () => page(h("p", { role: "status" }, t("Узнаём, чем кончилась ваша последняя команда…", "Finding out what became of your last command…")), noAnswerYet());

/** @param {import("../core/api.js").Problem} problem */
export const unreachable = (problem) => page(
  card(t("Стол не открылся", "The table did not open"), hint(problem.message), div("row",
    button(t("Повторить", "Try again"), () => location.reload(), { class: "primary" }),
    problem.status > 0 && problem.status < 500 && button(t("Выйти", "Sign out"), signOut, { class: "quiet danger" }))));

function signInForm() {
  const input = fields([field("password", "link", "Ссылка или токен от мастера", "The link or token from your GM", { required: true })]);
  return form(input.node, t("Войти", "Sign in"), async () => {
    const typed = String(input.read().link ?? "");
    if (!typed) throw refusal("body.link", t("Вставьте ссылку", "Paste the link"));
    signIn(tokenIn(typed) ?? typed);
  });
}

/** The token of the GM of a campaign that has just been made. It stays on the page, through reloads too, until he has used it. */
export const founded = () => sessionStorage.getItem(FOUNDED);

export const newCampaign = ({ askToken = false } = {}) => card(t("Новая кампания", "New campaign"), live(div("live"), () => {
  const secret = founded();
  return [[secret, () => (secret ? founderLink(secret) : loaded(() => null, () => campaignForm(askToken)))]];
}));

/** @param {string} secret */
function founderLink(secret) {
  const leave = (/** @type {() => void} */ then) => () => {
    sessionStorage.removeItem(FOUNDED);
    then();
  };
  return div("stack", copyBox(t("Ссылка мастера. Сохраните её: это ваш вход.", "The GM's link. Keep it: it is how you sign in."), linkFor(secret), { rows: 3 }).node,
    div("row", button(t("Открыть стол", "Open the table"), leave(() => signIn(secret)), { class: "primary" }),
      button(t("Ссылка сохранена", "I have kept the link"), leave(redraw), { class: "quiet" })));
}

/** @param {boolean} askToken */
async function campaignForm(askToken) {
  /** @type {API.Page<API.Term>} */
  const rulesets = await get("/rulesets");
  const input = fields([
    field("text", "name", "Название", "Name", { required: true }),
    field("choice", "ruleset", "Игра", "Game", { required: true, choices: rulesets.items }),
    askToken && field("password", "admin", "Токен администратора", "Admin token", {
      required: true, hint: t("Сервер печатает его при первом запуске.", "The server prints it at its first start."),
    }),
  ].filter((spec) => !!spec));
  return form(input.node, t("Создать кампанию", "Create the campaign"), async () => {
    const { admin = askToken ? "" : token, ...body } = input.read();
    /** @type {API.Ruleset} */
    const game = await get(`/rulesets/${body.ruleset}`);
    const house_rules = Object.fromEntries(game.house_rules.map(({ id }) => [id, HOUSE_RULES[id]]));
    /** @type {{gm_token: string}} */
    const made = await command("POST", "/campaigns", { ...body, language, house_rules }, { bearer: String(admin) }).catch((problem) => {
      throw [401, 403].includes(problem.status) ? refusal("body.admin", t("Это не токен администратора", "That is not the admin token")) : problem;
    });
    sessionStorage.setItem(FOUNDED, made.gm_token);
    remember(made.gm_token);
    redraw();
  });
}
