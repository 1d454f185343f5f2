/**
 * Who is signed in. Each tab keeps its own token, and a new tab starts as
 * whoever signed in last.
 */
const KEY = "roundkeeper.token";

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
  localStorage.setItem(KEY, linked);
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

export function forgetToken() {
  sessionStorage.setItem(KEY, "");
  if (localStorage.getItem(KEY) === token) localStorage.removeItem(KEY);
}

export function signOut() {
  forgetToken();
  location.reload();
}
