// Beside each link to a roll, the roll as the server has it, so that a result forged
// in a post does not match. Links that only look like this server's are marked.

/**
 * @typedef {object} Throw
 * @property {string} who
 * @property {string} what
 * @property {number} roll
 * @property {string} [verdict]
 * @property {"success" | "failure"} [outcome]
 * @property {string} [workings]
 *
 * @typedef {object} Card
 * @property {string} url
 * @property {string} campaign
 * @property {string} [reason]
 * @property {Throw[]} throws
 * @property {string[]} [notes]
 * @property {string} stamp
 * @property {string} proof
 *
 * @typedef {keyof typeof WARNINGS} Warning
 * @typedef {Card | Warning | undefined} Answer A true link to a fight needs no comment.
 */

const WARNINGS = /^en/i.test(document.documentElement.lang)
  ? {
      missing: "The server has no such roll.",
      noFight: "The server has no such fight.",
      elsewhere: "This link does not lead where it says.",
      closed: "This campaign has no public pages, so the link cannot be checked.",
      unreachable: "The link could not be checked just now.",
    }
  : {
      missing: "\u041d\u0430 \u0441\u0435\u0440\u0432\u0435\u0440\u0435 \u043d\u0435\u0442 \u0442\u0430\u043a\u043e\u0433\u043e \u0431\u0440\u043e\u0441\u043a\u0430.",
      noFight: "\u041d\u0430 \u0441\u0435\u0440\u0432\u0435\u0440\u0435 \u043d\u0435\u0442 \u0442\u0430\u043a\u043e\u0433\u043e \u0431\u043e\u044f.",
      elsewhere: "\u042d\u0442\u0430 \u0441\u0441\u044b\u043b\u043a\u0430 \u0432\u0435\u0434\u0451\u0442 \u043d\u0435 \u0442\u0443\u0434\u0430, \u043a\u0443\u0434\u0430 \u043d\u0430\u043f\u0438\u0441\u0430\u043d\u043e.",
      closed: "\u0423 \u044d\u0442\u043e\u0439 \u043a\u0430\u043c\u043f\u0430\u043d\u0438\u0438 \u043d\u0435\u0442 \u043e\u0442\u043a\u0440\u044b\u0442\u044b\u0445 \u0441\u0442\u0440\u0430\u043d\u0438\u0446, \u043f\u043e\u044d\u0442\u043e\u043c\u0443 \u0441\u0441\u044b\u043b\u043a\u0443 \u043d\u0435 \u043f\u0440\u043e\u0432\u0435\u0440\u0438\u0442\u044c.",
      unreachable: "\u0421\u0435\u0439\u0447\u0430\u0441 \u043d\u0435 \u0443\u0434\u0430\u043b\u043e\u0441\u044c \u043f\u0440\u043e\u0432\u0435\u0440\u0438\u0442\u044c \u0441\u0441\u044b\u043b\u043a\u0443.",
    };

const CARD_STYLES = `
  .throw { --tint: #2f4b7c; display: flex; gap: 12px; align-items: center; margin-bottom: 8px; }
  .success { --tint: #1e6b3a; }
  .failure { --tint: #a82a22; }
  .tile { flex: none; min-width: 40px; max-width: 40%; padding: 10px 8px; border-radius: 6px; background: var(--tint);
    color: #fff; font-size: 26px; font-weight: 700; text-align: center; }
  .title { font-size: 16px; font-weight: 700; }
  .verdict { color: var(--tint); font-weight: 600; }
  .note { font-weight: 600; }
  .aside, .unreachable, .closed { color: #5f594d; }
  .foot { margin-top: 8px; padding-top: 6px; border-top: 1px solid #d9d3c5; color: #5f594d; font-size: 12px; }
  .missing, .noFight, .elsewhere { border-color: #a82a22; color: #a82a22; font-weight: 700; }`;

/** @type {Map<string, Promise<Answer>>} */
const answers = new Map();

/**
 * @param {string} page Such as r/ID or e/ID.
 * @returns {Promise<Answer>}
 */
async function ask(page) {
  const isRoll = page.startsWith("r/");
  const missing = isRoll ? "missing" : "noFight";
  if (!ID.test(page.slice(2))) return missing;
  try {
    const response = await fetch(new URL(isRoll ? `${page}.json` : page, home), { credentials: "omit", method: isRoll ? "GET" : "HEAD" });
    if (response.status === 404) return response.headers.has("Public-Links") ? "closed" : missing;
    if (!response.ok) return "unreachable";
    return isRoll ? await response.json() : undefined;
  } catch {
    return "unreachable";
  }
}

/** @param {Throw} t */
function drawThrow(t) {
  const words = box("", box("title", `${t.who}: ${t.what}`), box("verdict", t.verdict), box("aside", t.workings));
  return box(`throw ${t.outcome ?? ""}`, box("tile", String(t.roll)), words);
}

/** @param {Card | Warning} answer */
function draw(answer) {
  if (typeof answer === "string") return box(`card ${answer}`, WARNINGS[answer]);
  const card = document.createElement("a");
  card.className = "card";
  card.href = answer.url;
  card.append(
    ...answer.throws.map(drawThrow),
    box("", answer.reason),
    ...(answer.notes ?? []).map((note) => box("note", note)),
    box("foot", box("", answer.campaign), box("", answer.stamp), box("", answer.proof)),
  );
  return card;
}

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<Answer> | Answer}
 */
function judge(link) {
  const shown = pageAt((link.textContent ?? "").replace(/[\s\p{Cf}]/gu, ""));
  const page = pageAt(targetOf(link));
  if (!page) return shown ? "elsewhere" : undefined;
  if (!answers.has(page)) answers.set(page, ask(page));
  return answers.get(page);
}

/** @param {HTMLAnchorElement} link */
async function check(link) {
  // A card inside an editor would become part of the post.
  if (link.isContentEditable) return;
  const verdict = judge(link);
  if (!verdict) return;
  link.dataset.roundkeeperSeen = "";
  const answer = await verdict;
  if (answer) link.after(sealed("roundkeeper-card", CARD_STYLES, draw(answer)));
}

asPageChanges(() => {
  for (const link of document.querySelectorAll("a[href]:not([data-roundkeeper-seen])")) {
    if (link instanceof HTMLAnchorElement) void check(link);
  }
});
