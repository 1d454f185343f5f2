package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// subject is what a test is of: a characteristic, or a skill on one.
type subject struct {
	domain.Term
	characteristic string
	base           int
}

// bonus is a characteristic's whole tens (S1).
func (s *Sheet) bonus(characteristic domain.Term) int {
	return s.Characteristics[characteristic.ID] / 10
}

// on is a test of one of the sheet's characteristics.
func (s *Sheet) on(characteristic domain.Term) subject {
	return subject{Term: characteristic, characteristic: characteristic.ID, base: s.Characteristics[characteristic.ID]}
}

// onSkill is a test of a skill (T2).
func (s *Sheet) onSkill(name domain.Term, skill Skill) subject {
	value := s.Characteristics[skill.Characteristic]
	base := value + 10*(skill.Level-1)
	if skill.Level == 0 {
		base = (value + 1) / 2
	}
	return subject{Term: name, characteristic: skill.Characteristic, base: base}
}

func (s *Sheet) characteristic(typed string) (domain.Term, bool) {
	if term, ok := termOf(characteristics, typed); ok {
		return term, true
	}
	return termOf(s.characteristicTerms(), typed)
}

func skillTerm(name string) domain.Term  { return freeTerm([]domain.Term{dodge}, name) }
func talentTerm(name string) domain.Term { return freeTerm([]domain.Term{stunTerm, swiftTerm}, name) }

// skill finds a skill. One that the sheet lacks is level 0, and, unless it is
// dodge, has no characteristic (T2).
func (s *Sheet) skill(typed string) (domain.Term, Skill) {
	wanted := skillTerm(typed)
	if skill, ok := s.Skills[wanted.ID]; ok {
		return wanted, skill
	}
	for name, skill := range s.Skills { // no two names match alike
		if wanted.Matches(name) {
			return skillTerm(name), skill
		}
	}
	if wanted == dodge {
		return dodge, Skill{Characteristic: agility.ID}
	}
	return wanted, Skill{}
}

// touches reports whether the GM's modifier applies to a test. One on a
// characteristic also touches the skills on it.
func (e Effect) touches(of subject) bool {
	if len(e.Tests) == 0 {
		return true
	}
	keys := []string{domain.Fold(of.ID), domain.Fold(of.characteristic)}
	return slices.ContainsFunc(e.Tests, func(name string) bool { return slices.Contains(keys, domain.Fold(name)) })
}

// setting says whether a test is made in a fight.
type setting bool

const (
	inCombat    setting = true
	outOfCombat setting = false
)

// target settles a test's target number. It adds what the roller brings to any
// such test (M2, G1), then ideal conditions (T7) and the house's cap.
func (r *rules) target(s *Sheet, isProne bool, of subject, l lines, where setting) *game.Target {
	fighting := of.Term == melee || of.Term == shooting || of.Term == parry
	l.when(isProne && fighting, modProne)
	l.when(isProne && of.Term == dodge, modProneDodge)
	l.when(s.Fatigue > 0 && (fighting && where == inCombat || r.house.FatigueAppliesTo == "all_tests"), modFatigue)
	for _, e := range s.Modifiers {
		l.when(e.touches(of), game.Modifier{Term: domain.Term{ID: byRuling.ID, Name: e.Name}, Value: e.Value, Rule: "G1"})
	}

	ideal := r.house.IdealConditions == "always" || r.house.IdealConditions == "out_of_combat" && where == outOfCombat
	l.when(ideal && !l.anyNegative(), worth(modIdeal, game.Sum(l)))
	if limit := r.house.ModifierCap; limit != nil {
		sum := game.Sum(l)
		l.add(worth(modCap, min(max(sum, -*limit), *limit)-sum))
	}
	return game.NewTarget(of.base, l, game.AtOrBelow)
}

// result is how a face fares against a target.
type result struct {
	passed  bool
	degrees int
	natural bool
}

// judge passes a face at or under the target (T1), with a degree for each full ten
// between them (T3). A face that the house rule turns round has no degrees.
func (r *rules) judge(target, face int) result {
	passed := face <= target
	if r.house.NaturalExtremes && (face == 1 && !passed || face == 100 && passed) {
		return result{passed: !passed, natural: true}
	}
	return result{passed: passed, degrees: max(target-face, face-target) / 10}
}

func (r result) check(target *game.Target, face int) game.Check {
	return game.Check{Target: target, Faces: []int{face}, Roll: face, Success: r.passed, Degrees: &r.degrees, Natural: r.natural}
}

// signed counts a failure's degrees as negative (T8).
func (r result) signed() int {
	if r.passed {
		return r.degrees
	}
	return -r.degrees
}

// beats reports whether he wins an opposed test: he passes, and the opponent fails
// or has no more degrees (T8).
func (r result) beats(opponent result) bool {
	return r.passed && (!opponent.passed || opponent.degrees <= r.degrees)
}
