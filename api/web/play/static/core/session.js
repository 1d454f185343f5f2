/**
 * Who is signed in. Each tab keeps its own token, and a new tab starts as
 * whoever signed in last.
 */
const KEY = "roundkeeper.token";
/** Marks a token that has come by a link, and is not yet known to be a member's. */
const UNTRIED = "roundkeeper.token.untried";
/** A token that its holder has asked to replace, and its replacement. */
const SUCCESSION = "roundkeeper.token.succession";

/** @param {string} link A sign-in link, or only its fragment. */
export const tokenIn = (link) => /#token=([^&\s]+)/.exec(link)?.[1];

/** @param {string} secret */
export const linkFor = (secret) => `${location.origin}${location.pathname}#token=${secret}`;

/** Takes a token out of the address bar, and says whether there was one. */
function adoptLink() {
  const linked = tokenIn(location.hash);
  if (!linked) return false;
  history.replaceState(null, "", location.pathname);
  sessionStorage.setItem(KEY, linked);
  sessionStorage.setItem(UNTRIED, "yes");
  return true;
}

adoptLink();
addEventListener("hashchange", () => adoptLink() && location.reload());

export const token = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "";
sessionStorage.setItem(KEY, token);

/** @param {string} secret */
export function signIn(secret) {
  location.hash = `token=${secret}`;
}

/** Makes a member's token the one that new tabs start with. @param {string} secret */
export const remember = (secret) => localStorage.setItem(KEY, secret);

/** Remembers this tab's token if it is new, now that it has opened a table. */
export function rememberIfNew() {
  if (sessionStorage.getItem(UNTRIED)) remember(token);
  sessionStorage.removeItem(UNTRIED);
}

/** Keeps this tab's token from new tabs. */
export function keepToThisTab() {
  if (localStorage.getItem(KEY) === token) localStorage.removeItem(KEY);
}

/** Notes the token that is about to replace this one, in case the answer gets lost. @param {string} next */
export const expectToken = (next) => localStorage.setItem(SUCCESSION, JSON.stringify([token, next]));

/** @returns {string[]} */
const succession = () => JSON.parse(localStorage.getItem(SUCCESSION) ?? "[]");

/** Signs in with the replacement of a dead token, and says whether it has one. */
export function signInAnew() {
  const [old, next] = succession();
  if (old === token) signIn(next);
  return old === token;
}

export function signOut() {
  if (succession().includes(token)) localStorage.removeItem(SUCCESSION);
  forgetToken();
  location.reload();
}

export function forgetToken() {
  sessionStorage.setItem(KEY, "");
  keepToThisTab();
}
