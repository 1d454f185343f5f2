/** The actions that a combatant may add, with those that can work as things stand first. */
import { actionPoints, nameOf, percent, t } from "../core/language.js";
import { button, div, fold, h, hint, span } from "../ui/dom.js";

/** What the list shows of a preview. @param {API.Preview} preview */
export const menuOf = ({ ap_left, options }) => ({
  apLeft: ap_left,
  entries: options.map(({ action, name, name_en, ap, legal, reason, choices }) => {
    // The cost and the odds must be of one choice: the one that the action opens on.
    const sound = choices.find(({ warning, caution }) => !warning && !caution);
    return { action, name, name_en, ap: sound?.ap ?? ap, legal, reason, sound: Boolean(sound), chance: sound?.chance?.value };
  }),
});

/** @param {API.Preview} preview @param {(action: string) => void} choose */
export function optionList(preview, choose) {
  const { apLeft, entries } = menuOf(preview);
  /** @param {typeof entries} offered */
  const buttons = (offered) => offered.length > 0 && div("options", offered.map((entry) => button([
    span("", nameOf(entry)),
    span("cost", actionPoints(entry.ap), entry.chance !== undefined && [" · ", h("strong", { class: "chance" }, percent(entry.chance))]),
  ], () => choose(entry.action), { "data-action": entry.action })));
  const others = () => [
    entries.some(({ legal, sound }) => legal && !sound) && hint(t("Эти можно заявить, но в нынешнем положении они сорвутся или достанут только своих.", "You may declare these, but as things stand they would come to nothing, or reach only a friend.")),
    buttons(entries.filter(({ legal, sound }) => legal && !sound)),
    ...entries.filter(({ legal }) => !legal).map((entry) => hint(h("strong", {}, nameOf(entry)), ". ", entry.reason?.detail)),
  ];
  const ready = entries.filter(({ sound }) => sound);
  const list = [
    buttons([...ready.filter(({ chance }) => chance !== undefined), ...ready.filter(({ chance }) => chance === undefined)]),
    fold(t("Остальные действия", "The other actions"), others, "more"),
  ];
  return div("stack menu", h("p", {}, t("Осталось ", "Left: "), h("strong", {}, actionPoints(apLeft))), list);
}
