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
  /** The action, by index, for which a fallback is being chosen, and what it may be. @type {{index: number, menu: API.Preview} | undefined} */
  hedging;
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
    this.sendPath = roundPath(now().id, round);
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

  get isSealed() {
    return Boolean(this.figure.sealed?.includes(this.round));
  }

  /** Whether its place has yet to come. */
  get isEarly() {
    const { round, waiting_for } = this.now();
    return round !== this.round || !waiting_for.some(({ kind, combatant }) => combatant === this.first.id && (kind === "plan" || kind === "turn"));
  }

  /** What may be chosen now. */
  get menu() {
    return this.hedging?.menu ?? this.preview;
  }

  /** The action whose choices are open, as it stands now. */
  get option() {
    return this.menu?.options.find(({ action }) => action === this.choosing?.action);
  }

  /** @param {API.Action[]} actions @returns {Promise<API.Preview>} */
  foresee(actions) {
    return ask(`${this.path}/previews`, { combatant: this.first.id, actions });
  }

  /** The actions, were this one chosen from the menu. @param {API.Action} action */
  with(action) {
    return this.hedging ? this.withFallback(this.hedging.index, action) : [...this.actions, action];
  }

  /** @param {number} index @param {API.Action | undefined} otherwise */
  withFallback(index, otherwise) {
    return this.actions.map((action, i) => (i === index ? { ...action, otherwise } : action));
  }

  /** @param {API.Action} action One that might be chosen from the menu. */
  async forecast(action) {
    const { hedging } = this;
    const { actions } = await this.foresee(this.with(action));
    return hedging ? actions[hedging.index].otherwise : actions.at(-1);
  }

  /**
   * What could be done in an action's place, and what only its outcome could allow, such as finishing its target off.
   * @param {number} index @returns {Promise<API.Preview>}
   */
  async fallbacksFor(index) {
    const [before, after] = await Promise.all([index, index + 1].map((count) => this.foresee(this.actions.slice(0, count))));
    return { ...before, options: before.options.map((option, i) => (option.legal || !after.options[i].legal ? option : after.options[i])) };
  }

  /** Turns the menu to choosing a fallback. @param {number} index */
  async hedge(index) {
    const { actions } = this;
    const menu = await this.fallbacksFor(index);
    if (actions === this.actions) [this.hedging, this.choosing] = [{ index, menu }, undefined];
    redraw();
  }

  /** Call it after any change by the reader. */
  keep() {
    const { round, actions, micro } = this;
    const choosing = this.hedging ? undefined : this.choosing;
    this.leftIn = undefined;
    this.kept.write(actions.length || micro || choosing?.changes ? { round, actions, micro, choosing } : undefined);
  }

  /** @param {API.Action[]} actions @param {API.Preview} [preview] */
  become(actions, preview) {
    [this.actions, this.preview, this.trouble] = [actions, preview, ""];
    this.choosing = this.hedging = undefined;
    if (!preview) this.blindEdits++;
    this.keep();
    redraw();
  }

  clear() {
    this.micro = "";
    this.become([]);
  }

  /** Lets go of what another tab has sent or dropped. */
  catchUp() {
    if (this.isEmpty || this.sending || this.kept.read()) return;
    [this.actions, this.micro] = [[], ""];
    this.preview = this.choosing = this.hedging = this.leftIn = undefined;
    this.blindEdits++;
  }

  /** @param {string} action */
  choose(action) {
    this.choosing = { action };
    redraw();
  }

  async review() {
    const { actions, hedging } = this;
    if (this.sending) return;
    const preview = await this.foresee(actions);
    if (hedging) hedging.menu = await this.fallbacksFor(hedging.index);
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
