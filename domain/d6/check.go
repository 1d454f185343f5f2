package d6

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Trial says what is tested and how hard it is. It names exactly one of an
// ability, a stat, a characteristic and a save.
type Trial struct {
	Ability        string                `json:"ability,omitzero" maxLength:"200" doc:"One that the sheet lacks is at level 0, and needs characteristic."`
	Stat           string                `json:"stat,omitzero" maxLength:"200" doc:"shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech."`
	Characteristic string                `json:"characteristic,omitzero" maxLength:"200" doc:"strength, agility, endurance, intelligence or charisma."`
	Save           wire.Raw              `json:"save,omitzero" types:"boolean,integer,string,object" doc:"For a save against being immobilised: true, the threshold, or a word for what is resisted."`
	Threshold      int                   `json:"threshold,omitzero" minimum:"1" maximum:"1000" doc:"What a save must reach; 4 unless given."`
	Difficulty     string                `json:"difficulty,omitzero" maxLength:"200" doc:"simple, medium or hard, which is the default. A save has none."`
	Modifiers      []game.CustomModifier `json:"modifiers,omitzero" maxItems:"50" doc:"Above 0 they help; so a save shows them negated, as lowering its threshold."`
}

const (
	combatDice       = 4 // for a shot, a blow, a defence and an escape (B1, B2, B4)
	defaultThreshold = 4 // what a save must reach (K5)
	maxThreshold     = 1000
)

// check is a roll that is ready to be made: so many d6 against a target.
type check struct {
	subject    domain.Term
	difficulty domain.Term
	dice       int
	target     *game.Target
}

// d6s holds the distribution of the sum of 0 to 4 dice.
var d6s = func() (dists [combatDice + 1]dice.Distribution) {
	dists[0] = dice.Certain(0)
	for n := range combatDice {
		dists[n+1] = dists[n].Plus(dice.Uniform(6))
	}
	return dists
}()

func (c check) passes(roll int) bool { return c.target.Comparison.Passes(roll, c.target.Number) }

func (c check) chance() dice.Chance { return d6s[c.dice].Chance(c.passes) }

// branch is the distribution of a number that depends on how the check goes.
func (c check) branch(passed, failed dice.Distribution) dice.Distribution {
	return d6s[c.dice].Then(func(roll int) dice.Distribution {
		if c.passes(roll) {
			return passed
		}
		return failed
	})
}

// roll throws the dice, for which die is the model.
func (c check) roll(r dice.Roller, die dice.Die) game.Check {
	result := game.Check{Target: c.target, Faces: make([]int, c.dice)}
	die.Sides = 6
	for i := range result.Faces {
		result.Faces[i] = r.Roll(die)
		result.Roll += result.Faces[i]
	}
	result.Success = c.passes(result.Roll)
	return result
}

// checkFor works out the check for a trial, made with an item or with nil.
func (s *Sheet) checkFor(t Trial, item *Item, comparison game.Comparison) (check, error) {
	threshold, err := t.saveThreshold()
	err = cmp.Or(err,
		stats.normalise(&t.Stat, "stat"),
		characteristics.normalise(&t.Characteristic, "characteristic"),
		difficulties.normalise(&t.Difficulty, "difficulty"))
	if err == nil && item != nil {
		err = t.fixBy(item)
	}
	if err != nil {
		return check{}, err
	}
	if given(t.Ability != "" || t.Characteristic != "", t.Stat != "", threshold > 0) != 1 {
		return check{}, domain.ErrOneOf.New("ability, stat, characteristic, save")
	}
	custom := lists.Map(t.Modifiers, game.CustomModifier.Modifier)
	if threshold > 0 {
		return s.save(threshold, custom), nil
	}
	difficulty := difficulties.get(cmp.Or(t.Difficulty, hard))
	c := check{difficulty: difficulty.Term, dice: difficulty.value}
	var base int
	var lines []game.Modifier
	switch {
	case t.Ability != "":
		name, ability, err := s.ability(t.Ability, t.Characteristic)
		if err != nil {
			return c, err
		}
		c.subject, base, lines = named(name), ability.Level, s.modifierLines(ability.Characteristic, "K2")
	case t.Stat != "":
		c.subject, base, lines = stats.get(t.Stat).Term, *s.score(t.Stat), s.statLines(t.Stat)
	default: // a characteristic also passes on a tie (K4)
		c.subject, base, comparison = characteristics.get(t.Characteristic).Term, *s.Effective.at(t.Characteristic), game.AtOrBelow
	}
	c.target = game.NewTarget(base, append(s.addBonuses(lines, c.subject.ID), custom...), comparison)
	return c, nil
}

// given counts the alternatives that someone has chosen.
func given(alternatives ...bool) int {
	return len(lists.Without(alternatives, func(chosen bool) bool { return !chosen }))
}

// statLines is what the characteristics add to a stat (K2).
func (s *Sheet) statLines(stat string) []game.Modifier {
	if stat != shooting {
		return nil
	}
	return s.modifierLines(agility, "K2")
}

// ability returns the one that someone has named. If it is unlearned it is at
// level 0 (K3), and needs the id of a key characteristic.
func (s *Sheet) ability(typed, characteristic string) (string, Ability, error) {
	name, learned := keyOf(s.Abilities, typed)
	switch {
	case learned:
		return name, s.Abilities[name], nil
	case domain.Fold(name) == "":
		return "", Ability{}, ErrBadName.New(maxName).At("ability")
	case characteristic == "":
		return "", Ability{}, ErrUnlearned.New(name).At("ability")
	}
	return name, Ability{Characteristic: characteristic}, nil
}

// save is d6 + Endurance's modifier against a threshold (K5). Whatever the rule
// adds to the die is taken off the target, so that the parts add up.
func (s *Sheet) save(threshold int, custom []game.Modifier) check {
	lines := append(s.addBonuses(s.modifierLines(endurance, "K5"), saveTerm.ID), custom...)
	for i := range lines {
		lines[i].Value = -lines[i].Value
	}
	return check{subject: saveTerm, dice: 1, target: game.NewTarget(threshold, lines, game.AtOrAbove)}
}

// saveThreshold is 0 unless the trial is a save. Besides true and a number, save
// may be a word for what is resisted, or an object with a threshold.
func (t *Trial) saveThreshold() (int, error) {
	threshold := defaultThreshold
	switch t.Save.Kind() {
	case 0, 'f':
		if t.Threshold > 0 {
			return 0, domain.ErrRequired.New("save").At("save")
		}
		return 0, nil
	case 't':
	case '{':
		body := struct {
			Threshold int `json:"threshold,omitzero"`
		}{threshold}
		if err := wire.Decode(t.Save, &body); err != nil {
			return 0, domain.Under(err, "save")
		}
		threshold = body.Threshold
	case '"':
		var word string
		_ = wire.Unmarshal(t.Save, &word) // it is a string
		if word = domain.Fold(word); word == "" || word == "false" || strings.ContainsFunc(word, unicode.IsDigit) {
			threshold, _ = strconv.Atoi(word)
		}
	default:
		threshold, _ = strconv.Atoi(string(t.Save)) // 0 for anything but a whole number
	}
	if threshold < 1 || threshold > maxThreshold {
		return 0, ErrBadSave.New(maxThreshold).At("save")
	}
	return cmp.Or(t.Threshold, threshold), nil
}

// fixBy takes on the ability and the difficulty that an item fixes. Someone who
// lacks that ability goes by Intelligence, unless he names a characteristic.
func (t *Trial) fixBy(item *Item) error {
	if item.Difficulty != "" {
		if t.Difficulty != "" && t.Difficulty != item.Difficulty {
			return ErrItemFixesCheck.New(item.term(), difficulties.get(item.Difficulty).Term).At("difficulty")
		}
		t.Difficulty = item.Difficulty
	}
	if item.Ability != "" {
		if t.Stat != "" || len(t.Save) > 0 && t.Save.Kind() != 'f' || t.Ability != "" && !domain.SameName(t.Ability, item.Ability) {
			return ErrItemFixesCheck.New(item.term(), item.Ability).At("item")
		}
		t.Ability, t.Characteristic = item.Ability, cmp.Or(t.Characteristic, intelligence)
	}
	return nil
}
