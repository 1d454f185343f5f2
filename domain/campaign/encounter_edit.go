package campaign

import (
	"cmp"
	"context"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// EncounterInput is the body that sets up an encounter.
type EncounterInput struct {
	_ wire.Open `additionalProperties:"true"`
	Terms
	// Setup is the game's own fields, the combatants among them.
	Setup wire.Raw `json:",embed" hidden:"true" shape:"setup"`
}

// CreateEncounter sets up a fight, which then waits for its first round to be
// opened. Only the GM may.
func (s *Session) CreateEncounter(ctx context.Context, in EncounterInput) (EncounterView, error) {
	terms, err := checkTerms(in.Terms)
	if err := cmp.Or(s.requireGM(), err); err != nil {
		return EncounterView{}, err
	}
	e := &encounter{Encounter: Encounter{ID: newID(), Status: Open, CreatedAt: s.now, Conduct: Conduct{Terms: terms}}}
	c, err := s.newCommand(scene{encounter: e, s: s, cast: cast{}}, Throw{})
	if err != nil {
		return EncounterView{}, err
	}
	c.log(EncounterCreated{Name: terms.Name}, game.Everyone)
	if c.fight, err = s.rules.NewFight(c.table, in.Setup, s.recruit(ctx)); err != nil {
		return EncounterView{}, err
	}
	if _, err := c.finish(ctx); err != nil {
		return EncounterView{}, err
	}
	return c.view(), nil
}

// recruit looks up those who are to join a fight.
func (s *Session) recruit(ctx context.Context) game.Cast {
	return func(id domain.ID) (game.Character, error) {
		c, err := s.named(ctx, id)
		if err != nil {
			return game.Character{}, err
		}
		recruit := game.Character{ID: c.ID, Name: c.Name, Sheet: c.sheet(), Orders: c.Orders, Template: c.Template}
		if c.Template {
			recruit.Sheet = s.fresh(c.sheet())
		}
		return recruit, c.requireActive()
	}
}

// EncounterPatch is what a merge patch may change about an encounter.
type EncounterPatch struct {
	Terms
	Paused bool       `json:"paused,omitzero" doc:"Stops the clocks, or starts them again with the time that they had left."`
	DueAt  *time.Time `json:"due_at,omitzero" doc:"Moves the deadline of every prompt that now waits for a player."`
}

// PatchEncounter changes the terms and the clocks. Only the GM may. A new
// deadline starts the present clocks again.
func (s *Session) PatchEncounter(ctx context.Context, id domain.ID, patch wire.Raw) (EncounterView, error) {
	sc, err := s.sceneToChange(ctx, id, s.requireGM())
	if err != nil {
		return EncounterView{}, err
	}
	in, err := wire.Patch(EncounterPatch{Terms: sc.Terms, Paused: sc.paused()}, patch)
	if err != nil {
		return EncounterView{}, err
	}
	terms, err := checkTerms(in.Terms)
	if err != nil {
		return EncounterView{}, err
	}
	changed := changedMembers(sc.Terms, terms)
	sc.Terms = terms
	if in.Paused != sc.paused() {
		sc.setPaused(in.Paused, s.now)
		sc.note(EncounterPaused{Paused: in.Paused}, game.Everyone)
	}
	fact := EncounterChanged{Changed: changed, Terms: terms}
	if slices.Contains(changed, "deadline") {
		sc.setClocks(sc.freshClock(s.now))
	}
	if in.DueAt != nil {
		fact.Changed = append(fact.Changed, "due_at")
		fact.DueAt = in.DueAt.UTC().Truncate(time.Microsecond)
		if err := sc.moveDeadline(fact.DueAt, s.now); err != nil {
			return EncounterView{}, err
		}
	}
	if len(fact.Changed) > 0 {
		sc.note(fact, game.Everyone)
	}
	sc.AttendedRound = sc.fight.Status().Round
	sc.save()
	return sc.view(), nil
}

// RevealEncounter shows what was hidden in a fight that has ended, and the keys
// of its secret dice. Only the GM may.
func (s *Session) RevealEncounter(ctx context.Context, id domain.ID) (EncounterView, error) {
	sc, err := s.scene(ctx, id)
	if err := cmp.Or(err, s.requireGM()); err != nil {
		return EncounterView{}, err
	}
	if sc.open() {
		return EncounterView{}, ErrStillOpen.New()
	}
	if !sc.Revealed {
		if err := s.exposeEncounter(ctx, id); err != nil {
			return EncounterView{}, err
		}
		sc.encounter = sc.copy()
		sc.Revealed = true
		s.out.RevealedEncounters = append(s.out.RevealedEncounters, id)
		sc.note(EncounterRevealed{Name: sc.Terms.Name}, game.Everyone)
		sc.save()
	}
	return sc.view(), nil
}

// sceneToChange returns a private copy of an open encounter, bar its fight.
// It fails with forbidden, unless that is nil, once the encounter is known to exist.
func (s *Session) sceneToChange(ctx context.Context, id domain.ID, forbidden error) (scene, error) {
	sc, err := s.scene(ctx, id)
	if err := cmp.Or(err, forbidden); err != nil {
		return sc, err
	}
	sc.encounter = sc.copy()
	return sc, cmp.Or(sc.requireOpen(), s.requireMatch(sc.tag()))
}

func (e *encounter) copy() *encounter {
	next := *e
	next.Asked, next.KeptTurns = slices.Clone(e.Asked), slices.Clone(e.KeptTurns)
	return &next
}

// note logs a fact that belongs to no step, and that no undo voids.
func (sc scene) note(f game.Fact, audience game.Audience, insiders ...string) {
	e := game.Event{Fact: f, Round: sc.fight.Status().Round, Audience: audience, Insiders: insiders}
	sc.s.record(e, eventOrigin{cast: sc.cast, encounter: sc.ID})
}

func (sc scene) save() {
	sc.Revision++
	sc.DueAt = sc.nextTimer(sc.s.now)
	sc.s.changedEncounters[sc.ID] = sc.encounter
}
