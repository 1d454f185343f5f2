/** Starts the page: the table for someone who is signed in, else the welcome. */
import { Problem } from "./core/api.js";
import { language } from "./core/language.js";
import { forgetToken, token } from "./core/session.js";
import { load } from "./core/store.js";
import { follow } from "./core/stream.js";
import { redraw } from "./ui/live.js";
import { shell } from "./views/shell.js";
import { unreachable, welcome } from "./views/welcome.js";

async function firstView() {
  if (!token) return welcome();
  try {
    await load();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.status !== 401) return unreachable(error);
    forgetToken();
    return welcome({ expired: true });
  }
  follow();
  return shell();
}

document.documentElement.lang = language;
firstView().then((view) => {
  document.getElementById("app")?.replaceChildren(view);
  redraw();
});
