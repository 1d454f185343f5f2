// Roundkeeper's script for forums. The server joins the files of this folder into one
// function, this one first, so they share their names and the forum sees none.
//
// Keep them in ASCII: a windows-1251 page may read the script in its own encoding.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

// Only links to the server that this script came from are trusted.
const home = new URL(".", script.src);

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const BASE_STYLES = `
  :host { all: initial; display: block; clear: both; margin: 8px 0; }
  .card { display: block; box-sizing: border-box; max-width: 480px; padding: 12px; border: 1px solid #d9d3c5;
    border-radius: 8px; background: #fdfbf6; color: #201d18; font: 14px/1.35 system-ui, sans-serif;
    text-decoration: none; overflow-wrap: anywhere; }`;

/**
 * @param {string} className
 * @param {...(Node | string | undefined)} children Strings become text, never markup.
 */
function box(className, ...children) {
  const element = document.createElement("div");
  element.className = className;
  element.append(...children.filter((child) => child !== undefined));
  return element;
}

/**
 * Puts something in a shadow root, which keeps the forum's styles out, and ours in.
 * @param {string} className @param {string} styles @param {Node} content
 */
function sealed(className, styles, content) {
  const host = box(className);
  const style = document.createElement("style");
  style.textContent = BASE_STYLES + styles;
  host.attachShadow({ mode: "open" }).append(style, content);
  return host;
}

/**
 * @param {string} address
 * @returns {string | undefined} The page of a roll or a fight that it names on this server, however
 * it is spelled: with either scheme, in capitals, or with a sentence's punctuation after it.
 */
function pageAt(address) {
  const bare = address.toLowerCase().replace(/^https?:\/\/([^/]*@)?/, "").replace(/^([^/:]+)\.(?=[/:])/, "$1").replace(/\/+/g, "/");
  const start = (home.host + home.pathname).toLowerCase();
  if (!bare.startsWith(start)) return undefined;
  const page = /^([re]\/)([^?#]*)/.exec(bare.slice(start.length));
  return page ? page[1] + page[2].replace(/(\W|%[\da-f]{2})+$/, "").replace(/\.(png|json)$/, "") : undefined;
}

/** Where a link leads. Forums pass outward links through a redirect of their own. @param {HTMLAnchorElement} link */
function targetOf(link) {
  if (link.origin !== location.origin || pageAt(link.href)) return link.href;
  const unescaped = link.search.replace(/%(2f|3a|3f|3d|23)/gi, (escape) => decodeURIComponent(escape));
  return unescaped.match(/https?:[^&]*/)?.[0] ?? link.href;
}

/** Runs now, and again when posts arrive: as the page loads, or after a quick reply. @param {() => void} scan */
function asPageChanges(scan) {
  let due = false;
  new MutationObserver(() => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      scan();
    }, 100);
  }).observe(document.documentElement, { childList: true, subtree: true });
  scan();
}
