/** Starts the page: the table for a member, the campaigns for the admin, else the welcome. */
import { Problem } from "./core/api.js";
import { resume } from "./core/command.js";
import { language, t } from "./core/language.js";
import { forgetToken, keepToThisTab, rememberIfNew, signInAnew, token } from "./core/session.js";
import { load } from "./core/store.js";
import { follow } from "./core/stream.js";
import { notify, tell } from "./ui/dom.js";
import { redraw } from "./ui/live.js";
import { adminPage } from "./views/admin.js";
import { showLink } from "./views/links.js";
import { shell } from "./views/shell.js";
import { showSecret } from "./views/webhooks.js";
import { settling, unreachable, welcome } from "./views/welcome.js";

/** @param {Element} view */
function show(view) {
  document.getElementById("app")?.replaceChildren(view);
  redraw();
}

/** Finds out what became of a command that a reload cut short, before anything can be built on it. */
async function settleLastCommand() {
  const resumed = resume();
  if (!resumed) return;
  show(settling());
  try {
    const answer = await resumed;
    const issued = answer?.token ?? answer?.gm_token;
    if (issued) showLink({ name: String(answer?.name), token: String(issued) });
    else if (answer?.kind === "standard" && answer.secret) showSecret(String(answer.secret));
    else notify(t("Ваша последняя команда выполнена.", "Your last command has taken effect."));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.status !== 401) tell(error.status ? t("Ваша последняя команда не выполнена", "Your last command was refused") : t("Ваша последняя команда", "Your last command"), error.message);
  }
}

async function firstView() {
  await settleLastCommand();
  if (!token) return welcome();
  try {
    await load();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return turnedAway(error);
  }
  rememberIfNew();
  follow();
  return shell();
}

/** @param {Problem} problem */
function turnedAway(problem) {
  // Only the admin, who is no member, may not ask who he is.
  if (problem.code === "members_only") {
    keepToThisTab();
    return adminPage();
  }
  if (problem.status !== 401) return unreachable(problem);
  if (signInAnew()) return settling();
  forgetToken();
  return welcome({ expired: true });
}

document.documentElement.lang = language;
firstView().then(show);
