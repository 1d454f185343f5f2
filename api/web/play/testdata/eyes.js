/** Finds things on the page as a person does: by the words on them. Tests evaluate it in the page. */
var eyes = {
  /** @param {Element} node */
  words: (node) => (node instanceof HTMLElement ? node.innerText : "").replace(/\s+/g, " ").trim(),

  /** What is visible within a scope, or within the dialog that covers it. @param {string} scope @param {string} selector */
  visible(scope, selector) {
    const roots = document.querySelector("dialog[open]") ? "dialog[open]" : scope;
    return [...document.querySelectorAll(`:is(${roots}) :is(${selector})`)].filter((node) => node.checkVisibility());
  },

  /** @param {string} scope @param {string} text */
  sees: (scope, text) => [...document.querySelectorAll(scope)].some((node) => node.checkVisibility() && eyes.words(node).includes(text)),

  /** The last thing to press with this label, or else one whose label starts so. @param {string} scope @param {string} label */
  pressable(scope, label) {
    const all = eyes.visible(scope, "button, a, summary, label").filter((node) => !node.closest("[aria-disabled]"));
    const name = (/** @type {Element} */ node) => node.ariaLabel ?? eyes.words(node);
    return all.findLast((node) => name(node) === label) ?? all.findLast((node) => name(node).startsWith(label));
  },

  /** The last field with this label. @param {string} scope @param {string} label */
  field(scope, label) {
    const input = eyes.visible(scope, "label > .label").findLast((node) => eyes.words(node) === label)?.nextElementSibling;
    return /** @type {HTMLInputElement | HTMLSelectElement | undefined} */ (input);
  },

  /** @param {string} scope @param {string} label @param {string} option */
  choose(scope, label, option) {
    const select = eyes.field(scope, label);
    const found = select instanceof HTMLSelectElement && [...select.options].find(({ text }) => text.startsWith(option));
    if (!found) return false;
    found.selected = true;
    for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
    return true;
  },

  /** Whether a node is on the screen, with nothing over it. @param {Element} node */
  inSight(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  },

  /** Where on the screen a map has a point of the field, by the numbers on its grid. @param {Element} surface @param {number} x @param {number} y */
  onMap(surface, x, y) {
    const numbered = [...surface.querySelectorAll(".grid line + text")].flatMap((text) => {
      const [metres, line] = [Number(text.textContent?.replace("−", "-")), text.previousElementSibling?.getBoundingClientRect()];
      return line && !Number.isNaN(metres) ? [{ metres, upright: line.height > line.width, x: line.x + line.width / 2, y: line.y + line.height / 2 }] : [];
    });
    const [[left, right], [level]] = [true, false].map((upright) => numbered.filter((line) => line.upright === upright));
    const scale = (right.x - left.x) / (right.metres - left.metres);
    return { x: left.x + (x - left.metres) * scale, y: level.y - (y - level.metres) * scale };
  },

  /** Puts the cursor in a field, over its text. @param {Element | undefined} field */
  enter(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false;
    field.focus();
    field.select();
    return document.activeElement === field;
  },

  /** What lies under a dialog may be waiting for it. */
  busy: () => !document.querySelector("#app > *") || Boolean((document.querySelector("dialog[open]") ?? document).querySelector("[aria-busy]")),

  /** A link or a fold takes effect a moment after its click, so this lets a frame pass. */
  async atRest() {
    if (!document.hidden) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
    return !eyes.busy();
  },

  /** @type {AbortController | undefined} */
  guard: undefined,

  /**
   * Where to click a node. If the page shifts before the click lands, the click is swallowed.
   * A hit is noted in sessionStorage, which outlives a reload.
   * @param {Element | undefined} node
   */
  aim(node) {
    if (!node || eyes.busy()) return null;
    node.scrollIntoView({ block: "center" });
    sessionStorage.removeItem("hit");
    eyes.guard?.abort();
    const guard = (eyes.guard = new AbortController());
    for (const kind of ["mousedown", "click"]) {
      addEventListener(kind, (event) => {
        if (!event.composedPath().includes(node)) {
          event.preventDefault();
          event.stopImmediatePropagation();
        } else if (kind === "click") {
          sessionStorage.setItem("hit", "yes");
          guard.abort();
        }
      }, { capture: true, signal: guard.signal });
    }
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  },
};
