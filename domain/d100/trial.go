package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Trial is what one character is tested on, and how hard it is.
type Trial struct {
	Skill          string                `json:"skill,omitzero" maxLength:"200"`
	Characteristic string                `json:"characteristic,omitzero" maxLength:"200" doc:"Alone, or with a skill that the sheet lacks."`
	Difficulty     string                `json:"difficulty,omitzero" maxLength:"200" doc:"elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one."`
	Light          string                `json:"light,omitzero" maxLength:"200" doc:"bright, lit, dim or dark, or the game's name for one."`
	Modifiers      []game.CustomModifier `json:"modifiers,omitzero" maxItems:"50"`
}

// Test is the game's part of a request for a test.
type Test struct {
	Trial
	Helpers []domain.ID `json:"helpers,omitzero" maxItems:"50" doc:"The characters who help (T6)."`
	Against *Opposition `json:"against,omitzero" doc:"Makes it an opposed test (T8)."`
}

// Opposition is the other half of an opposed test.
type Opposition struct {
	Character domain.ID `json:"character"`
	Trial
	Helpers []domain.ID `json:"helpers,omitzero" maxItems:"50"`
}

// basis reads a trial against the sheet of the one who makes it: what is tested
// (T2), and its modifiers for difficulty (T4) and light (T5).
func (t Trial) basis(who string, s *Sheet) (subject, lines, error) {
	of, err := t.subject(who, s)
	difficulty, badDifficulty := oneOf(difficulties.terms(), t.Difficulty, "difficulty")
	light, badLight := oneOf(lights.terms(), t.Light, "light")
	var l lines
	l.add(difficultyLine(difficulties.at(difficulty)))
	l.add(lightLine(lights.at(light)))
	return of, append(l, lists.Map(t.Modifiers, game.CustomModifier.Modifier)...), cmp.Or(err, badDifficulty, badLight)
}

// suits reports whether a sheet has what the trial tests.
func (t Trial) suits(s *Sheet) bool {
	_, _, err := t.basis("", s)
	return err == nil
}

func (t Trial) subject(who string, s *Sheet) (subject, error) {
	on, known := s.characteristic(t.Characteristic)
	hasSkill := domain.Fold(t.Skill) != ""
	switch {
	case t.Characteristic != "" && !known:
		return subject{}, game.ErrUnknownCharacteristic.New(who, t.Characteristic).At("characteristic")
	case !hasSkill && !known:
		return subject{}, domain.ErrRequired.New("skill / characteristic").At("skill")
	case !hasSkill:
		return s.on(on), nil
	}
	name, skill := s.skill(domain.Tidy(t.Skill))
	if skill.Characteristic = cmp.Or(on.ID, skill.Characteristic); skill.Characteristic != "" {
		return s.onSkill(name, skill), nil
	}
	if on, known = s.characteristic(t.Skill); known { // people call shooting a skill
		return s.on(on), nil
	}
	return subject{}, ErrUnlearnedSkill.New(who, t.Skill).At("skill")
}

// contender is one side of a test outside a fight.
type contender struct {
	game.Ref
	subject domain.Term
	target  *game.Target
	helpers []game.Ref
}

// settledTest implements [game.Test].
type settledTest struct {
	*rules
	actor    contender
	opponent *contender
}

func (r *rules) ParseTest(raw wire.Raw, actor game.Character, cast game.Cast) (game.Test, error) {
	var body Test
	if err := wire.Decode(raw, &body); err != nil {
		return nil, err
	}
	cast = eachOnce(cast, actor.ID)
	first, err := r.contender(actor, body.Trial, body.Helpers, cast)
	if err != nil {
		return nil, err
	}
	test := settledTest{rules: r, actor: first}
	if body.Against == nil {
		return test, nil
	}
	opponent, err := cast(body.Against.Character)
	if err != nil {
		return nil, domain.Under(err, "against.character")
	}
	second, err := r.contender(opponent, body.Against.Trial, body.Against.Helpers, cast)
	if err != nil {
		return nil, domain.Under(err, "against")
	}
	test.opponent = &second
	return test, nil
}

// eachOnce refuses to give anyone a second part in a test.
func eachOnce(cast game.Cast, taken ...domain.ID) game.Cast {
	return func(id domain.ID) (game.Character, error) {
		c, err := cast(id)
		if err == nil && slices.Contains(taken, id) {
			err = ErrTwoParts.New(c.Name)
		}
		taken = append(taken, id)
		return c, err
	}
}

func (r *rules) contender(c game.Character, trial Trial, helpers []domain.ID, cast game.Cast) (contender, error) {
	sheet := sheetOf(c.Sheet)
	of, l, err := trial.basis(c.Name, &sheet)
	if err != nil {
		return contender{}, err
	}
	side := contender{Ref: c.Ref(), subject: of.Term}
	for i, id := range helpers {
		helper, err := cast(id)
		if err != nil {
			return contender{}, domain.Under(err, "helpers[%d]", i)
		}
		own := sheetOf(helper.Sheet)
		_, skill := own.skill(trial.Skill) // level 0 in a characteristic test (T6)
		line := worth(modHelp, modHelp.Value*(skill.Level+1))
		line.Name, line.NameEN = line.Name+": "+helper.Name, line.NameEN+": "+helper.Name
		l.add(line)
		side.helpers = append(side.helpers, helper.Ref())
	}
	side.target = r.target(&sheet, conditionList(sheet.Conditions).has(prone), of, l, outOfCombat)
	return side, nil
}

func (t settledTest) Subject() domain.Term { return t.actor.subject }

func (settledTest) Changes() []domain.ID { return nil }

func (t settledTest) Roll(table *game.Table) (game.TestResult, []game.Fate) {
	roll := func(c contender, purpose string) (result, game.Check) {
		face := table.Roll(dice.Die{Sides: 100, Purpose: purpose})
		r := t.judge(c.target.Number, face)
		return r, r.check(c.target, face)
	}
	own, check := roll(t.actor, "test")
	rolled := game.TestResult{Subject: t.actor.subject, Check: check, Helpers: t.actor.helpers}
	if o := t.opponent; o != nil {
		theirs, check := roll(*o, "against")
		rolled.Against = &game.Opponent{Character: o.ID, Name: o.Name, Subject: o.subject, Check: check, Helpers: o.helpers}
		rolled.Passed, rolled.Success = &own.passed, own.beats(theirs)
	}
	return rolled, nil
}

func (t settledTest) Odds() game.TestOdds {
	own := t.actor.target
	odds := game.TestOdds{Target: own, Chance: t.chanceToPass(own)}
	if t.opponent != nil {
		odds.Chance = t.contestDist(own, t.opponent.target, result.beats).Chance(isSome)
	}
	for _, o := range t.faceDist(own).Spread().Distribution {
		r := t.judge(own.Number, o.Total)
		odds.Degrees = append(odds.Degrees, game.DegreeOdds{Success: r.passed, Degrees: r.degrees, Chance: o.Chance})
	}
	return odds
}
