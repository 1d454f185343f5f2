/** The card in which the reader plans or takes a turn, for one of his combatants at a time. */
import { get } from "../core/api.js";
import { deadline, t } from "../core/language.js";
import { game, me } from "../core/store.js";
import { button, card, div, h, hint, span } from "../ui/dom.js";
import { live, loaded, redraw, shown, watch } from "../ui/live.js";
import { describe, describePlan } from "./actions.js";
import { composer } from "./composer.js";
import { sealedPath, unsent } from "./draft.js";

/** Someone who may send actions for a round. @typedef {{figure: API.Figure, round: number, prompt?: API.Prompt, mine: boolean}} Seat */

/** @param {Seat} seat */
const isAwaited = ({ prompt }) => Boolean(prompt);

/** The first round in which someone who is not awaited has yet to act. @param {API.Encounter} encounter @param {API.Figure} figure */
function nextRound({ round, phase, waiting_for }, { id, ap_left }) {
  const begun = waiting_for.some(({ kind, combatant }) => kind === "gm" && combatant === id);
  return game.input === "turns" && phase === "turns" && ap_left && !begun ? round : round + 1;
}

/** Those who wait for the reader come first, and then others who are awaited. @param {API.Encounter} encounter @returns {Seat[]} */
function seatsOf(encounter) {
  return encounter.combatants.flatMap((figure) => {
    const prompt = encounter.waiting_for.find((p) => p.yours && p.combatant === figure.id && (p.kind === "plan" || p.kind === "turn"));
    if (!prompt && (encounter.winner || !figure.orders || figure.down)) return [];
    const round = prompt ? encounter.round : figure.sealed?.[0] ?? nextRound(encounter, figure);
    const mine = me.waiting_for.some(({ id, encounter: where }) => where === encounter.id && id === prompt?.id);
    return [{ figure, round, prompt, mine }];
  }).sort((a, b) => Number(b.mine) - Number(a.mine) || Number(isAwaited(b)) - Number(isAwaited(a)));
}

/** @param {Seat} seat */
function titleOf({ figure, round, prompt, mine }) {
  if (mine) return prompt?.kind === "turn" ? t(`Ваш ход: ${figure.name}`, `Your turn: ${figure.name}`) : t(`Ваша заявка: ${figure.name}`, `Your plan: ${figure.name}`);
  if (prompt) return t(`Сыграть за игрока: ${figure.name}`, `Act for the player: ${figure.name}`);
  const sealed = figure.sealed?.includes(round);
  if (game.input === "turns") {
    return sealed ? t(`Ход запечатан: ${figure.name}`, `The turn is sealed: ${figure.name}`) : t(`Ход на раунд ${round} заранее`, `An early turn for round ${round}`);
  }
  if (sealed) return t(`Заявка запечатана: ${figure.name}`, `The plan is sealed: ${figure.name}`);
  return t(`Заявка на раунд ${round} заранее`, `Plan ahead for round ${round}`);
}

/** What is sealed, which shows even while its card is folded. @param {() => API.Encounter} now @param {() => Seat | undefined} seat */
function sealedPlan(now, seat) {
  return live(div("live sealed"), () => {
    const { figure, round = 0 } = seat() ?? {};
    return [figure?.sealed?.includes(round) && [[figure.id, round], () => loaded(() => now().step, async () =>
      describePlan(await get(sealedPath(now().id, round, figure.id)), now(), figure))]];
  });
}

/** Drafts of those who cannot act just now, such as after an undo. @param {() => API.Encounter} now */
function shelvedDrafts(now) {
  const shelved = () => {
    const seated = seatsOf(now()).map(({ figure }) => figure.id);
    return now().combatants.filter(({ id, orders }) => orders && !seated.includes(id)).flatMap((figure) => {
      const draft = unsent(now().id, figure.id).read();
      return draft ? { id: figure.id, name: figure.name, text: draft.actions.map((action) => describe(action, now(), figure)).join("; ") } : [];
    });
  };
  const discard = (/** @type {string} */ id) => {
    unsent(now().id, id).write(undefined);
    redraw();
  };
  return shown(shelved, (drafts) => drafts.map(({ id, name, text }) => card(t(`Не отправлено: ${name}`, `Not sent: ${name}`), text && h("p", {}, text),
    hint(t("Черновик вернётся, когда боец снова сможет действовать.", "The draft will be back when he can act again.")),
    div("row", button(t("Удалить черновик", "Discard the draft"), () => discard(id), { class: "quiet danger" })))));
}

/** @param {() => API.Encounter} now */
export const composers = (now) => [composerCard(now), shelvedDrafts(now)];

/** @param {() => API.Encounter} now */
function composerCard(now) {
  /** @type {Seat[]} */
  let seats = [];
  /** Whom the reader has begun on, and so must not be taken away from. */
  let begun = seatsOf(now()).find(({ figure }) => unsent(now().id, figure.id).read())?.figure.id ?? "";
  let urgent = false;
  const seat = () => seats.find(({ figure }) => figure.id === begun) ?? seats.at(0);

  const [title, due] = [new Text(), new Text()];
  const frame = h("details", { class: "card fold composer", open: Boolean(begun) }, h("summary", {}, h("h2", {}, title), span("due", due), sealedPlan(now, seat)));
  watch(frame, () => {
    seats = seatsOf(now());
    const active = seat();
    frame.hidden = !active;
    if (active?.figure.id !== begun) begun = "";
    if (urgent !== Boolean(active?.mine) && !(urgent && begun)) frame.open = urgent = Boolean(active?.mine);
    frame.classList.toggle("task", Boolean(active?.mine));
    title.data = active ? titleOf(active) : "";
    due.data = active?.prompt?.due_at ? deadline(active.prompt.due_at) : "";
  });

  const select = live(h("select", { name: "combatant" }), () => now().combatants.map(({ id, name }) => {
    const offered = seats.find(({ figure }) => figure.id === id);
    const label = name + (offered?.prompt ? t(" — ждём", " — awaited") : "");
    return offered && [[id, label], () => h("option", { value: id }, label)];
  }));
  select.addEventListener("change", () => {
    begun = select.value;
    redraw();
  });
  const chooser = h("label", {}, span("label", t("За кого", "For whom")), select);
  watch(select, () => {
    chooser.hidden = seats.length < 2;
    select.value = seat()?.figure.id ?? "";
  });

  // The card folds up, which would leave a phone at the foot of the page.
  const sent = () => {
    begun = "";
    frame.parentElement?.scrollIntoView({ block: "start" });
  };
  const drafts = live(div("live"), () => seats.map(({ figure, round }) => [[figure.id, round], () => {
    const node = composer(now, figure, round, sent);
    for (const kind of ["click", "input"]) node.addEventListener(kind, () => void (begun = figure.id), { capture: true });
    return watch(node, () => void (node.hidden = seat()?.figure.id !== figure.id));
  }]));
  frame.append(div("stack", chooser, drafts));
  return frame;
}
