/** A combatant's plan or turn while it is being put together. It is kept until it is sent, whatever becomes of its round. */
import { ask } from "../core/api.js";
import { draftOf, game } from "../core/store.js";
import { redraw } from "../ui/live.js";

/** The action whose choices are open: which is picked, as JSON, and how it is adjusted. @typedef {{action: string, pick?: string, changes?: API.Fields}} Choosing */
/** @typedef {{round: number, actions: API.Action[], micro: string, choosing?: Choosing}} Unsent */

/** @param {string} encounter @param {string} combatant @returns {import("../core/drafts.js").Kept<Unsent>} */
export const unsent = (encounter, combatant) => draftOf(`/encounters/${encounter}/combatants/${combatant}`);

/** Where a round's plans or turns are sent. @param {string} encounter @param {number} round */
const roundPath = (encounter, round) => `/encounters/${encounter}/rounds/${round}/${game.input}`;

/** @param {string} encounter @param {number} round @param {string} combatant */
export const sealedPath = (encounter, round, combatant) => `${roundPath(encounter, round)}/${encodeURIComponent(combatant)}`;

/** The actions chosen so far, and what the server last said of them. */
export class Draft {
  /** @type {API.Preview | undefined} */
  preview;
  /** Why the actions will no longer do. */
  trouble = "";
  sending = false;
  /** Counts the changes that came with no preview, and so call for one. */
  blindEdits = 0;

  /** @param {() => API.Encounter} now @param {API.Figure} figure @param {number} round */
  constructor(now, figure, round) {
    this.now = now;
    this.first = figure;
    this.round = round;
    this.path = `/encounters/${now().id}`;
    this.plansPath = roundPath(now().id, round);
    this.sealedPath = sealedPath(now().id, round, figure.id);
    this.kept = unsent(now().id, figure.id);
    const kept = this.kept.read();
    this.actions = kept?.actions ?? [];
    this.micro = kept?.micro ?? "";
    this.choosing = kept?.choosing;
    /** The round that it was begun for, if the reader has not touched it since it was brought back. */
    this.leftIn = kept?.round;
  }

  get figure() {
    return this.now().combatants.find(({ id }) => id === this.first.id) ?? this.first;
  }

  get isEmpty() {
    return !this.actions.length && !this.micro.trim();
  }

  /** The action whose choices are open, as it stands now. */
  get option() {
    return this.preview?.options.find(({ action }) => action === this.choosing?.action);
  }

  /** @param {API.Action[]} actions @returns {Promise<API.Preview>} */
  foresee(actions) {
    return ask(`${this.path}/previews`, { combatant: this.first.id, actions });
  }

  /** Call it after any change by the reader. */
  keep() {
    const { round, actions, micro, choosing } = this;
    this.leftIn = undefined;
    this.kept.write(actions.length || micro || choosing?.changes ? { round, actions, micro, choosing } : undefined);
  }

  /** @param {API.Action[]} actions @param {API.Preview} [preview] */
  become(actions, preview) {
    [this.actions, this.preview, this.trouble, this.choosing] = [actions, preview, "", undefined];
    if (!preview) this.blindEdits++;
    this.keep();
    redraw();
  }

  clear() {
    this.micro = "";
    this.become([]);
  }

  /** @param {string} action */
  choose(action) {
    this.choosing = { action };
    redraw();
  }

  async review() {
    const { actions } = this;
    if (this.sending) return;
    const preview = await this.foresee(actions);
    if (actions === this.actions) [this.preview, this.trouble] = [preview, ""];
  }

  /** @param {(terms: import("../core/command.js").Terms) => Promise<unknown>} command */
  async submit(command) {
    this.sending = true;
    try {
      await command({ draft: this.kept.key });
    } finally {
      this.sending = false;
    }
    this.clear();
  }
}
