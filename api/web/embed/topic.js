// In a topic that the server follows: how each post was read, who is awaited, and a
// button that fills the reply box with what the topic has not yet been told.
//
// All of it is public, and comes in the campaign's language. The script holds no token:
// the server answers whoever knows one of the campaign's public addresses.

/**
 * @typedef {object} Board
 * @property {string} thread
 * @property {"mybb" | "phpbb" | "discourse" | "xenforo"} kind
 * @property {{post_id: number, notes: {ok: boolean, text: string}[]}[]} posts
 * @property {{name: string, url: string, waiting: string, picture?: string}[]} fights
 * @property {{insert: string, next: string, nothing: string, failed: string}} labels
 */

const BOARD_REFRESH_MS = 30_000;
/** How many of a page's links are asked whether their campaign follows it. */
const MOST_LEADS = 3;

/** Where each engine has a post's text, the reply box, and the form around that. */
const ENGINES = {
  mybb: { post: "#pID .post-content", reply: "#main-reply", form: "form" },
  phpbb: { post: "#pID .content", reply: "textarea[name=message]", form: "form" },
  xenforo: { post: "#js-post-ID .message-body", reply: ".js-quickReply .fr-element, .js-quickReply textarea[name=message]", form: "form" },
  discourse: { post: "article[data-post-id='ID'] .cooked:not(.embedded-posts *)", reply: ".d-editor-input", form: ".d-editor-textarea-column" },
};

const BOARD_STYLES = `
  .note { padding: 6px 10px; border-left: 4px solid #1e6b3a; border-radius: 4px; }
  .note.wrong { border-left-color: #a82a22; }
  .note + .note { margin-top: 4px; }
  .fight { margin-bottom: 10px; }
  a { color: #2f4b7c; font-weight: 700; }
  img { display: block; width: 100%; margin-top: 6px; border-radius: 4px; }
  button { min-height: 40px; padding: 8px 16px; border: 0; border-radius: 6px; background: #2f4b7c; color: #fff; font: inherit; font-weight: 700; cursor: pointer; }
  button:disabled { opacity: .6; }
  [role=status]:not(:empty) { margin-top: 6px; color: #5f594d; }`;

/** @param {string} path @param {Record<string, string>} query @returns {Promise<Response>} */
const fetchPublic = (path, query) =>
  fetch(new URL(`t/${path}?${new URLSearchParams(query)}`, home), { credentials: "omit", signal: AbortSignal.timeout(BOARD_REFRESH_MS) });

/** XenForo keeps both of its editors on the page, and hides one. @param {Board["kind"]} kind */
function replyBox(kind) {
  const editors = [...document.querySelectorAll(ENGINES[kind].reply)];
  return editors.find((editor) => editor.getClientRects().length > 0) ?? editors[0] ?? null;
}

/** The links to this server that the page holds outside editors, the latest first. */
const ourLinks = () => [...document.links].reverse()
  .flatMap((link) => (link instanceof HTMLAnchorElement && !link.isContentEditable && pageAt(targetOf(link)) ? [targetOf(link)] : []));

/** What the server has of the topic at one address. Discourse goes from topic to topic with no reload. */
class FollowedTopic {
  address = location.href;
  /** @type {Board | undefined} */
  board;
  /** The ids that have answered about this address. @type {Set<string>} */
  asked = new Set();
  finding = false;
  /** In milliseconds. It doubles with each answer that is lost. */
  pause = 500;
  /** Set once the page shows another topic. */
  left = false;
  /** What has been drawn, by the element that it stands beside. @type {Map<Element, {host: Element, of: string}>} */
  drawn = new Map();

  /** A topic's later pages may hold no link of ours, so its thread is remembered. */
  get memory() {
    const topic = /[?&](?:id|t)=(\d+)/.exec(location.search) ?? /\/(?:t\/[^/]+\/|threads\/(?:[^/]*\.)?)(\d+)/.exec(location.pathname);
    return `roundkeeper.thread.${topic?.[1] ?? ""}`;
  }

  /** The ids by which the page may be known, the most trusted first. The table's link to a topic names its thread. */
  get leads() {
    const named = (script.dataset.threads ?? "").split(/[\s,]+/);
    const fromTable = /#roundkeeper=(.*)/.exec(this.address)?.[1];
    const linked = ourLinks().slice(0, MOST_LEADS).map((link) => pageAt(link)?.slice(2));
    return [...named, fromTable, localStorage.getItem(this.memory), ...linked].map((id) => id ?? "").filter((id) => ID.test(id));
  }

  /** Asks each lead in turn whether its campaign follows this topic. One that has not answered keeps its place. */
  async find() {
    if (this.finding) return;
    this.finding = true;
    for (let id; !this.board && !this.left && (id = this.leads.find((lead) => !this.asked.has(lead)));) {
      if (await this.read(id)) this.asked.add(id);
      else await new Promise((resume) => setTimeout(resume, (this.pause = Math.min(2 * this.pause, BOARD_REFRESH_MS))));
    }
    this.finding = false;
  }

  /** @param {string} id @returns {Promise<boolean>} Whether the server has said yes or no. */
  async read(id) {
    try {
      const response = await fetchPublic(`${id}.json`, { page: this.address });
      if (response.status !== 200) return response.status < 500 && response.status !== 429;
      this.board = /** @type {Board} */ (await response.json());
      if (this.left) return true;
      localStorage.setItem(this.memory, this.board.thread);
      this.draw();
      return true;
    } catch {
      return false;
    }
  }

  draw() {
    const { board } = this;
    if (!board) return;
    const engine = ENGINES[board.kind];
    for (const { post_id, notes } of board.posts) {
      this.place(document.querySelector(engine.post.replace("ID", String(post_id))), "afterend", notes, () =>
        sealed("roundkeeper-notes", BOARD_STYLES, box("", ...notes.map(({ ok, text }) => box(`card note ${ok ? "" : "wrong"}`, text)))));
    }
    const reply = replyBox(board.kind);
    this.place(reply?.closest(engine.form) ?? reply, "beforebegin", board.fights, () =>
      sealed("roundkeeper-board", BOARD_STYLES, box("card", ...board.fights.map(drawFight), ...insertButton(board))));
  }

  /**
   * Draws beside an element, unless the same is there already.
   * @param {Element | null} anchor @param {InsertPosition} where @param {object} content @param {() => Element} build
   */
  place(anchor, where, content, build) {
    if (!anchor) return;
    const [before, of] = [this.drawn.get(anchor), JSON.stringify(content)];
    if (before?.of === of && before.host.isConnected) return;
    before?.host.remove();
    const host = build();
    this.drawn.set(anchor, { host, of });
    anchor.insertAdjacentElement(where, host);
  }

  forget() {
    this.left = true;
    for (const { host } of this.drawn.values()) host.remove();
  }
}

/** @param {Board["fights"][number]} fight */
function drawFight({ name, url, waiting, picture }) {
  const title = Object.assign(document.createElement("a"), { href: url, textContent: name });
  const map = picture ? Object.assign(document.createElement("img"), { src: picture, alt: name }) : undefined;
  return box("fight", title, box("", waiting), map);
}

/** A report that is longer than a post goes in a part at a time, and the rest waits in the tab. @param {Board} board */
function insertButton({ thread, kind, labels }) {
  const key = `roundkeeper.parts.${thread}`;
  /** @returns {string[]} */
  const waiting = () => JSON.parse(sessionStorage.getItem(key) ?? "[]");
  const label = () => (waiting().length ? labels.next : labels.insert);
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label() });
  const status = box("");
  status.role = "status";
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      const [first, ...rest] = waiting().length ? waiting() : await unposted(thread);
      if (first) typeInto(replyBox(kind), first);
      sessionStorage.setItem(key, JSON.stringify(rest));
      status.textContent = first ? "" : labels.nothing;
    } catch {
      status.textContent = labels.failed;
    }
    Object.assign(button, { disabled: false, textContent: label() });
  });
  return [button, status];
}

/**
 * The server knows how far the topic's reports go, as of its last reading. The page may be newer.
 * @param {string} thread @returns {Promise<string[]>}
 */
async function unposted(thread) {
  const after = Math.max(0, ...ourLinks().map((link) => Number(/[?&#]through=(\d{1,15})/.exec(link)?.[1] ?? 0)));
  const response = await fetchPublic(`${thread}/report.json`, { after: String(after) });
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()).parts;
}

/** Adds to what the GM has written, once. @param {Element | null} editor @param {string} text */
function typeInto(editor, text) {
  if (editor instanceof HTMLTextAreaElement) {
    if (!editor.value.includes(text)) editor.value = [editor.value.trimEnd(), text].filter(Boolean).join("\n\n");
    editor.dispatchEvent(new Event("input", { bubbles: true }));
    editor.focus();
  } else if (editor instanceof HTMLElement) {
    editor.focus();
    const [lastLink] = /through=\d+/.exec(text) ?? [];
    if (!lastLink || !editor.innerHTML.includes(lastLink)) appendRich(editor, text);
  }
}

/** Discourse's rich editor reads Markdown only when it is pasted. XenForo's takes BBCode as it is typed. @param {HTMLElement} editor @param {string} text */
function appendRich(editor, text) {
  getSelection()?.selectAllChildren(editor);
  getSelection()?.collapseToEnd();
  // Nothing newer than execCommand reaches a rich editor's own state.
  if (editor.innerText.trim()) document.execCommand("insertParagraph");
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const pasted = editor.matches(".ProseMirror") && !editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  if (!pasted) document.execCommand("insertText", false, text);
}

// A forum may include the script twice.
if (!("roundkeeper" in document.documentElement.dataset)) {
  document.documentElement.dataset.roundkeeper = "";
  let topic = new FollowedTopic();
  const withoutPost = (/** @type {string} */ address) => address.replace(/#.*/, "").replace(/(\/t\/[^/]+\/\d+)\/\d+/, "$1");
  asPageChanges(() => {
    if (withoutPost(location.href) !== withoutPost(topic.address)) {
      topic.forget();
      topic = new FollowedTopic();
    }
    if (topic.board) topic.draw();
    else if (/viewtopic|\/t\/|threads\//.test(location.href)) void topic.find();
  });
  setInterval(() => document.hidden || void (topic.board && topic.read(topic.board.thread)), BOARD_REFRESH_MS);
}
