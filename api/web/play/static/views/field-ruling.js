/** Redrawing the field during a fight, as one ruling. */
import { refusal } from "../core/api.js";
import { edited, editsOf, isEmpty, planOf } from "../core/floorplan.js";
import { same } from "../core/json.js";
import { t } from "../core/language.js";
import { draftOf, revise } from "../core/store.js";
import { button, div, notify, span } from "../ui/dom.js";
import { field, fields } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { redraw, when } from "../ui/live.js";
import { Drafting, openDrafting } from "./drafting.js";
import { TOOLS } from "./drafting-tools.js";
import { roll } from "./roll.js";

/** @typedef {import("../core/floorplan.js").Edits} Edits */

/** How many changes one ruling holds. */
const MAX_CHANGES = 50;

/**
 * Only what the GM has touched is sent, so a door that a player has opened meanwhile stays open.
 * Old walls go before the combatants move, and new ones rise after, so that nobody is ever on one.
 * @param {API.Encounter} latest @param {Edits} edits @returns {API.Fields[]}
 */
function changesFor(latest, edits) {
  const now = planOf(latest);
  const { walls, places, smoke } = edits;
  const { covers, positions } = edited(now, edits);
  // A patch of smoke is changed by laying it anew.
  const gone = new Set([...edits.removed, ...smoke.map(({ id }) => id)]);
  const remove = [...now.walls, ...now.places, ...now.smoke].flatMap(({ id }) => (id && gone.has(id) ? [id] : []));
  const drawn = walls.map((wall) => (wall.kind === "door" ? { open: false, locked: false, ...wall } : wall));
  const spots = places.map((place) => ({ ...place, radius: place.radius ?? 0 }));
  return [
    remove.length > 0 && { kind: "field", remove },
    !same(covers, now.covers) && { kind: "covers", covers },
    ...Object.entries(positions).map(([id, to]) => !same(to, now.positions[id]) && { kind: "place", combatants: [id], to }),
    drawn.length + places.length > 0 && { kind: "field", walls: drawn.length ? drawn : undefined, places: spots.length ? spots : undefined },
    ...smoke.map(({ at, radius, rounds }) => ({ kind: "smoke", area: { at, radius }, rounds })),
  ].filter((change) => !!change);
}

/** @param {() => API.Encounter} now */
export function redrawField(now) {
  const path = `/encounters/${now().id}`;
  /** @type {import("../core/drafts.js").Kept<Edits>} */
  const draft = draftOf(`${path}/field`);
  const open = () => {
    const [before, kept] = [planOf(now()), draft.read()];
    const drafting = new Drafting(now().combatants, kept ? edited(before, kept) : before, Object.values(TOOLS), (plan) => {
      const edits = editsOf(before, plan);
      draft.write(isEmpty(edits) ? undefined : edits);
    });
    const reason = fields([field("text", "reason", "Причина, для журнала", "Reason, for the log", { required: true })], { reason: t("Обстановка меняется", "The field changes") });
    const apply = async (/** @type {API.Encounter} */ latest, /** @type {string | undefined} */ tag) => {
      const changes = changesFor(latest, editsOf(before, drafting.plan));
      if (!changes.length) throw refusal("", t("На поле ничего не изменено.", "Nothing on the field is changed."));
      if (changes.length > MAX_CHANGES) {
        throw refusal("", t(`В одном решении не больше ${MAX_CHANGES} изменений, а здесь ${changes.length}: передвигайте бойцов частями.`,
          `A ruling holds ${MAX_CHANGES} changes, and this has ${changes.length}: move fewer combatants at a time.`));
      }
      await roll(`${path}/rulings`, { ...reason.read(), changes }, "POST", { tag, draft: draft.key });
    };
    openDrafting(drafting, (close) => form(reason.node, t("Применить", "Apply"), async () => {
      await revise(path, apply);
      close();
      notify(t("Решение записано в журнал", "The ruling is in the log"));
    }, button(t("Закрыть", "Close"), close)));
  };
  const drop = () => {
    draft.write(undefined);
    redraw();
  };
  return div("stack", div("row", button(t("Изменить поле", "Redraw the field"), open)), when(() => draft.read(), () => div("row unsent",
    span("warning grow", t("Ваши правки поля ещё не применены.", "Your changes to the field are not yet applied.")), button(t("Отбросить", "Drop them"), drop, { class: "quiet" }))));
}
