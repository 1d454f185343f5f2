/** Words for the ids that the API gives without a name. An id that is not here stands for itself. */
import { nameIn, term } from "../core/language.js";
import { game } from "../core/store.js";

/** The values of house rules. */
const VARIANTS = [
  term("always", "Всегда", "Always"),
  term("out_of_combat", "Только вне боя", "Only outside fights"),
  term("off", "Никогда", "Never"),
  term("fizzle", "Действие срывается", "The action fizzles"),
  term("retarget", "Сменить цель", "Change the target"),
  term("strike", "Бить всё равно", "Strike all the same"),
  term("stale", "Атака устаревает", "Stale"),
  term("combat", "Атаки в бою", "Attacks in a fight"),
  term("all_tests", "Все тесты", "Every test"),
  term("by_degrees", "По степеням успеха", "By degrees"),
  term("one_hit", "Одно попадание", "One hit"),
  term("all_attacks", "Против всех атак", "Against every attack"),
  term("melee_only", "Только против ударов", "Only against blows"),
  term("below", "Строго меньше", "Strictly below"),
  term("at_or_below", "Меньше или равно", "At or below"),
  term("flat", "Постоянный штраф", "A flat penalty"),
  term("rising", "Растущий штраф", "A rising penalty"),
  term("modified", "С модификатором", "With the modifier"),
  term("natural", "Без модификатора", "No modifier"),
  term("posting", "По постам", "As posted"),
  term("listed", "По списку", "As listed"),
  term("rolled", "По броску", "By a roll"),
];

/** What a die is thrown for, unless it is for an action. */
const PURPOSES = [
  term("roll", "бросок", "the roll"),
  term("test", "тест", "the test"),
  term("check", "проверка", "the check"),
  term("against", "тест соперника", "the opponent's test"),
  term("surprise", "внезапность", "surprise"),
  term("awareness", "внимательность", "awareness"),
  term("agility", "проворность", "agility"),
  term("turn_order", "порядок ходов", "turn order"),
  term("hit", "попадание", "to hit"),
  term("target", "в кого попало", "who is hit"),
  term("reaction", "реакция", "the reaction"),
  term("defence", "защита", "the defence"),
  term("contest", "встречный тест", "the opposed test"),
  term("resist", "ответный тест", "the opponent's test"),
  term("resist_stun", "против оглушения", "against the stun"),
  term("nerve", "устоять под огнём", "nerve under fire"),
  term("recovery", "прийти в себя", "recovery"),
  term("micro_action", "микродействие", "the micro-action"),
  term("location", "часть тела", "the location"),
  term("damage", "урон", "damage"),
  term("ruling_damage", "урон", "damage"),
  term("helpless", "урон беспомощной цели", "damage to the helpless"),
  term("resistance", "сопротивление урону", "resistance"),
  term("injury", "травма", "the injury"),
  term("death", "риск смерти", "the risk of death"),
  term("lost_limb", "риск потерять конечность", "the risk to a limb"),
  term("heal", "лечение", "healing"),
  term("healing", "лечение", "healing"),
  term("fatigue", "усталость", "fatigue"),
];

/** @param {string} id */
export const variantName = (id) => nameIn(VARIANTS, id);

/** @param {string} id */
export const purposeName = (id) => nameIn([...PURPOSES, ...game.actions], id).toLowerCase();
