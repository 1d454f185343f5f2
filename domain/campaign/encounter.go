package campaign

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

func checkTerms(t Terms) (Terms, error) {
	name, err := cleanName(t.Name)
	t.Name, t.Pace, t.OnDeadline = name, cmp.Or(t.Pace, game.PaceRound), cmp.Or(t.OnDeadline, PlayDefault)
	return t, err
}

// encounter is an [Encounter] with its fight decoded.
type encounter struct {
	Encounter
	fight  game.Fight
	roster []game.Combatant
	// diceOfSteps holds the dice of some KeptSteps, by step, to save reading them
	// for each command. It is replaced and never changed.
	diceOfSteps map[int][]KeptDie
}

func (e *encounter) open() bool { return e.Status == Open }

func (e *encounter) tag() string { return tagOf(e.Revision) }

func (e *encounter) rosterByID() map[string]game.Combatant {
	byID := make(map[string]game.Combatant, len(e.roster))
	for _, c := range e.roster {
		byID[c.ID] = c
	}
	return byID
}

// combatantOf finds the combatant who is the character himself, and no copy.
func (e *encounter) combatantOf(character domain.ID) (game.Combatant, bool) {
	return lists.Find(e.roster, func(c game.Combatant) bool { return c.Character == character && !c.Copy })
}

func (s *Session) knownEncounter(id domain.ID) (*encounter, bool) {
	if e, ok := s.changedEncounters[id]; ok {
		return e, true
	}
	return s.encounters.Get(id)
}

// findEncounters asks the store, and applies the session's changes to what it finds.
func (s *Session) findEncounters(ctx context.Context, q EncounterQuery) ([]*encounter, error) {
	records, err := s.svc.store.Encounters(ctx, s.campaign.ID, q)
	if err != nil {
		return nil, err
	}
	found := make([]*encounter, len(records))
	for i, record := range records {
		var known bool
		if found[i], known = s.knownEncounter(record.ID); known {
			continue
		}
		if q.Bare {
			q.Bare = false
			return s.findEncounters(ctx, q)
		}
		if found[i], err = s.decodeEncounter(record); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// openEncounters reads no snapshot if all are known, as they mostly are.
func (s *Session) openEncounters(ctx context.Context) ([]*encounter, error) {
	return s.findEncounters(ctx, EncounterQuery{Status: Open, Bare: true})
}

// decodeEncounter decodes a fight unless an earlier state holds the very same.
func (s *Session) decodeEncounter(record Encounter) (_ *encounter, err error) {
	e := &encounter{Encounter: record}
	if old, ok := s.encounters.Earlier(e.ID); ok && old.Snapshot.Format == e.Snapshot.Format && bytes.Equal(old.Snapshot.Fight, e.Snapshot.Fight) {
		e.fight, e.Snapshot = old.fight, old.Snapshot
	} else if e.fight, err = s.loadFight(e.Snapshot); err != nil {
		return nil, err
	}
	if e.roster = e.fight.Roster(); e.open() {
		s.encounters.Put(e.ID, e)
	}
	return e, nil
}

func (s *Session) encounter(ctx context.Context, id domain.ID) (*encounter, error) {
	if e, ok := s.knownEncounter(id); ok {
		return e, nil
	}
	found, err := s.findEncounters(ctx, EncounterQuery{ID: id, Range: Range[domain.ID]{Limit: 1}})
	if len(found) == 0 || found[0].ID != id {
		return nil, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return found[0], nil
}

// scene is an encounter with the characters behind its combatants, for one viewer.
type scene struct {
	*encounter
	s    *Session
	cast cast
}

func (s *Session) sceneOf(ctx context.Context, e *encounter) (scene, error) {
	sc := scene{encounter: e, s: s, cast: make(cast, len(e.roster))}
	return sc, sc.fillCast(ctx)
}

func (s *Session) scene(ctx context.Context, id domain.ID) (scene, error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return scene{}, err
	}
	return s.sceneOf(ctx, e)
}

// fillCast adds the roster to the cast. Those who have left stay in it.
func (sc scene) fillCast(ctx context.Context) error {
	ids := lists.Map(sc.roster, func(c game.Combatant) domain.ID { return c.Character })
	characters, err := sc.s.charactersByID(ctx, ids...)
	if err != nil {
		return err
	}
	for _, c := range sc.roster {
		if sc.cast[c.ID] = characters[c.Character]; sc.cast[c.ID] == nil {
			return errors.New("a combatant's character is not stored: " + c.Character.String())
		}
	}
	return nil
}

// commands reports whether the viewer plays a combatant.
func (sc scene) commands(id string) bool { return sc.cast[id] != nil && sc.s.plays(sc.cast[id]) }

// sees reports whether a combatant exists for the viewer.
func (sc scene) sees(c game.Combatant) bool { return !c.Hidden || sc.Revealed || sc.commands(c.ID) }

func (sc scene) viewer() game.Viewer {
	return game.Viewer{
		Voice:    sc.s.Voice(),
		Secret:   func(id string) bool { return sc.cast[id] == nil || !sc.s.seesSheet(sc.cast[id]) },
		Commands: sc.commands,
	}
}

// own finds a combatant whom the viewer plays, by his id or name as typed.
func (sc scene) own(typed string) (game.Combatant, error) {
	i := slices.IndexFunc(sc.roster, func(c game.Combatant) bool { return c.ID == typed })
	if i >= 0 && sc.commands(typed) {
		return sc.roster[i], nil
	}
	c, err := game.Find(lists.Without(sc.roster, func(c game.Combatant) bool { return !sc.sees(c) }), typed)
	if err == nil && !sc.commands(c.ID) {
		err = ErrNotYours.New(c.Name)
	}
	return c, err
}

// ownInPath is own for a name that is part of a resource's address.
func (sc scene) ownInPath(typed string) (game.Combatant, error) {
	c, err := sc.own(typed)
	if errors.Is(err, game.ErrUnknownCombatant) {
		err = domain.ErrNotFound.New()
	}
	return c, err
}

// openWinner is the winner as everyone may know him: a side of which only hidden
// combatants stand is not named.
func (e *encounter) openWinner() string {
	winner := e.fight.Status().Winner
	if slices.ContainsFunc(e.roster, func(c game.Combatant) bool { return c.Side == winner && !c.Down && (!c.Hidden || e.Revealed) }) {
		return winner
	}
	return ""
}
