/** The days between fights: rest, supplies and awards for the whole party at one press. */
import { refusal } from "../core/api.js";
import { listOf } from "../core/json.js";
import { t } from "../core/language.js";
import { activeCharacters, campaignPath, game, send } from "../core/store.js";
import { fold, hint, notify } from "../ui/dom.js";
import { editable } from "../ui/edit.js";
import { field, named } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { when } from "../ui/live.js";
import { gearField, needingGear } from "./armoury.js";

/** The players' characters who are in no fight. */
const party = () => activeCharacters().filter(({ owner, encounter }) => owner && !encounter);

const partyFields = () => [
  field("characters", "characters", "Кто", "Who", { options: () => named(party()) }),
  field("flag", "rest", "Отдохнуть и перезарядиться", "Rest and reload"),
  field("integer", "magazines", "Магазинов в запас", "Spare magazines"),
  field("list", "supplies", "Каждому из арсенала", "For each, from the armoury", {
    fields: [{ ...gearField("Что", "What"), required: true }, field("integer", "count", "Сколько", "How many", { example: "1" })],
  }),
  ...(game.advancement ? [field("integer", "experience", "Опыт", "Experience"), field("integer", "missions", "Миссии", "Missions")] : []),
  field("text", "reason", "Причина, для журнала", "Reason, for the log", { example: t("Передышка", "A respite") }),
];

function partyForm() {
  const input = editable("party", partyFields, () => ({ characters: party().map(({ id }) => id), rest: true }));
  return form(needingGear(input.node), t("Применить ко всем", "Apply to them all"), async () => {
    const { characters, rest, magazines, supplies, experience, missions, reason = t("Передышка", "A respite") } = input.read();
    const changes = [
      ...listOf(supplies).map((thing) => ({ kind: "item", count: 1, .../** @type {API.Fields} */ (thing) })),
      ...(magazines ? [{ kind: "ammunition", magazines }] : []),
      ...(rest ? [{ kind: "rest" }] : []), // last, so that it loads the new rounds
    ];
    if (!characters) throw refusal("body.characters", t("Отметьте, кого это касается", "Tick whom it is about"));
    if (!changes.length && !experience && !missions) throw refusal("", t("Ничего не выбрано.", "Nothing is chosen."));
    const award = experience || missions ? { characters, reason, experience, missions } : undefined;
    if (changes.length) {
      // Whatever becomes of the award, a second press must not repeat the ruling.
      await send(`${campaignPath()}/rulings`, { characters, reason, changes }, "POST", award ? input.leaving(award) : { draft: input.draft });
      if (award) input.write(award);
    }
    if (award) await send(`${campaignPath()}/awards`, award, "POST", { draft: input.draft });
    input.reset();
    notify(t("Записано в листы и в журнал", "It is on the sheets and in the log"));
  });
}

export const partyCard = () => fold(t("Между боями", "Between fights"), () => [
  when(() => !party().length, () => hint(t("Все персонажи игроков сейчас в бою, или их ещё нет.", "The players' characters are all in a fight, or there are none yet."))),
  when(() => party().length, partyForm),
], "card fold party");
