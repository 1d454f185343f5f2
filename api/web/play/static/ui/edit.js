/** Forms that lose nothing: neither what the reader has typed, nor what others have changed meanwhile. */
import { Problem } from "../core/api.js";
import { mergePatch, objectOf, same } from "../core/json.js";
import { t } from "../core/language.js";
import { merge } from "../core/merge.js";
import { draftOf, revise, send } from "../core/store.js";
import { button, div, notify, span } from "./dom.js";
import { fields } from "./fields.js";
import { form } from "./form.js";
import { redraw, shown, watch } from "./live.js";

/** @typedef {import("./inputs.js").Spec} Spec */
/** @typedef {import("./dom.js").Child} Child */

/** @param {Spec[]} specs @param {API.Fields} whole */
const only = (specs, whole) => Object.fromEntries(specs.map(({ id }) => [id, whole[id]]));

/** @param {import("../core/merge.js").Clash} clash @param {string} location @returns {API.Fault} */
function clashFault({ path, theirs }, location) {
  const value = typeof theirs === "string" || typeof theirs === "number" ? String(theirs).slice(0, 80) : "";
  return {
    location: [location, ...path].join("."),
    message: t(`Пока вы правили, это изменили${value && ` на «${value}»`}. Отправьте ещё раз, чтобы осталось ваше.`,
      `While you were editing, this was changed${value && ` to “${value}”`}. Send it again to keep yours.`),
  };
}

/**
 * Fields that follow the state until the reader sets to work in them, and from
 * then on keep what he types as a draft.
 * @param {string} name The draft's. @param {() => Spec[]} specsNow @param {() => API.Fields} [current]
 * @param {import("./fields.js").Context & {quiet?: boolean}} [context] Quiet fields are a part of a form, and leave it to another to speak of the draft.
 */
export function editable(name, specsNow, current = () => ({}), context = {}) {
  /** @type {import("../core/drafts.js").Kept<{seen: API.Fields, typed: API.Fields}>} */
  const draft = draftOf(name);
  const slot = div("live");
  const kept = draft.read();
  let [specs, input, touched, restored] = [specsNow(), fields([]), Boolean(kept), Boolean(kept)];
  /** Whether the draft has been stored, so that its absence means that another tab has sent or dropped it. */
  let stored = Boolean(kept);
  /** The value that the reader began from. @type {API.Fields} */
  let seen = {};

  /** A value as the fields would read it back, with their defaults. @param {API.Fields} value */
  const asRead = (value) => fields(specs, only(specs, value), context).read();
  /** @param {API.Fields} value @param {API.Fields} [typed] */
  const show = (value, typed) => {
    const open = [...slot.querySelectorAll("details[open][data-key]")].map((fold) => fold.getAttribute("data-key"));
    seen = only(specs, value);
    input = fields(specs, typed ?? seen, context);
    slot.replaceChildren(input.node);
    for (const fold of slot.querySelectorAll("details")) fold.open = open.includes(fold.getAttribute("data-key"));
  };
  const keep = () => {
    touched = true;
    try {
      draft.write({ seen, typed: input.read() });
      stored = true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error; // it is kept once it can be read again
    }
  };
  const follow = () => {
    specs = specsNow();
    show(current());
  };
  const reset = () => {
    draft.write(undefined);
    touched = restored = stored = false;
    follow();
    redraw();
  };
  const outdated = () => !same(seen, only(specs, current())) || specsNow().length !== specs.length;

  show(kept?.seen ?? current(), kept && only(specs, kept.typed));
  slot.addEventListener("input", keep);
  const node = watch(div("stack"), () => {
    if (slot.querySelector(":is(input, textarea, select):focus")) return;
    const gone = stored && !draft.read();
    if (gone) touched = restored = stored = false;
    if (gone || (!touched && outdated())) follow();
  });
  node.append(slot, shown(() => [outdated(), restored], ([changed]) => (changed || restored) && !context.quiet && div("row unsent",
    span("warning grow", changed
      ? t("С тех пор как вы начали, здесь что-то изменили. Чужие правки не пропадут.", "Something here has changed since you began. Those changes will not be lost.")
      : t("Это ваш неотправленный черновик.", "This is your unsent draft.")),
    button(t("Начать заново", "Start afresh"), reset, { class: "quiet" }))));

  /** @param {API.Fields} latest */
  const mergeWith = (latest) => {
    const theirs = asRead(latest);
    const { value, clashes } = merge(asRead(seen), input.read(), theirs);
    return { theirs, merged: objectOf(value), clashes };
  };
  return {
    node,
    reset,
    /** For the command that sends it. */
    draft: draft.key,
    /** For a command that sends only a part of it. @param {API.Fields} typed What is then left to send. */
    leaving: (typed) => ({ draft: draft.key, remainder: { seen, typed } }),
    read: () => input.read(),
    /** Fills the fields in for the reader, as if he had typed it. @param {API.Fields} typed */
    write(typed) {
      show(seen, typed);
      keep();
    },
    /** The reader's changes as a merge patch to any value, whose lists keep their other items. @param {API.Fields} value */
    patchFor(value) {
      const { theirs, merged } = mergeWith(value);
      return mergePatch(theirs, merged);
    },
    /**
     * Takes in what has changed since the reader began. If he has changed the same thing, it refuses, once.
     * @param {API.Fields} latest @param {string} [location] Of these fields, in the request.
     */
    catchUp(latest, location = "body") {
      if (same(seen, only(specs, latest))) return;
      const { merged, clashes } = mergeWith(latest);
      show(latest, merged);
      keep();
      const faults = clashes.map((clash) => clashFault(clash, location));
      if (faults.length) throw new Problem(409, faults[0].message, faults);
    },
  };
}

/**
 * A form that patches a resource with what the reader changed, and nothing else.
 * @template T
 * @param {object} what
 * @param {string} what.path Where the resource is read.
 * @param {() => T} what.now The resource as the store has it.
 * @param {() => Spec[]} what.specs
 * @param {(resource: T) => API.Fields} [what.part] What is edited, if not the resource itself.
 * @param {string} [what.name] The draft's, if not the path.
 * @param {string} [what.label]
 * @param {(patch: API.Fields, terms: import("../core/command.js").Terms) => Promise<unknown>} [what.save] Gives false if the reader backs out.
 * @param {...Child} others More buttons.
 */
export function editor({ path, now, specs, part = (resource) => /** @type {API.Fields} */ (resource), name = path, label = t("Сохранить", "Save"), save }, ...others) {
  const input = editable(name, specs, () => part(now()));
  return form(input.node, label, () => revise(path, async (/** @type {T} */ latest, tag) => {
    input.catchUp(part(latest));
    const [patch, terms] = [input.patchFor(part(latest)), { tag, draft: input.draft }];
    const changed = Object.keys(patch).length > 0;
    if (changed && (await (save ? save(patch, terms) : send(path, patch, "PATCH", terms))) === false) return;
    input.reset();
    notify(changed ? t("Сохранено", "Saved") : t("Менять нечего", "There is nothing to change"));
  }), ...others);
}
