package campaign

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/archive"
	"roundkeeper/domain/campaign/internal/cache"
	"roundkeeper/domain/campaign/internal/format"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Format is the newest form of stored data that this program knows.
//
// Each record is stamped with the lowest format that holds it, and its campaign
// with the highest of those, in [Head.Format]. A server refuses a campaign or a
// record that is newer than it knows, so it never drops a field and writes the
// rest back.
const Format = format.Newest

// stampFormats gives each record its format, and raises the campaign's to match.
// Only a snapshot comes with its own, since its fight is gone by now.
func (s *Session) stampFormats(c *Changes) {
	for i := range c.Characters {
		c.Characters[i].Format = s.require(&c.Characters[i])
	}
	for i := range c.Encounters {
		e := &c.Encounters[i]
		e.Snapshot.Format = max(e.Snapshot.Format, s.require(e))
	}
	for i := range c.Steps {
		step := &c.Steps[i]
		step.Snapshot.Format = max(step.Snapshot.Format, s.require(step))
		s.campaign.Head.Format = max(s.campaign.Head.Format, archive.FormatForDice(step.Dice))
	}
	for i := range c.Events {
		e := &c.Events[i]
		e.Format = s.require(e, e.Fact, e.PublicFact)
	}
	for i := range c.Posts {
		c.Posts[i].Format = s.require(&c.Posts[i])
	}
	requireEach(s, c.Members)
	requireEach(s, c.Requests)
	requireEach(s, c.Links)
	requireEach(s, c.Webhooks)
	requireEach(s, c.Deliveries)
	requireEach(s, c.Threads.Threads)
	houseRules := s.campaign.HouseRules
	if c.Effect == Created || c.Effect == Edited {
		s.require(&s.campaign)
		houseRules, _ = s.trimHouseRules(houseRules)
	}
	c.Campaign = s.campaign
	c.Campaign.HouseRules = houseRules
}

// require returns the lowest format that holds all the parts of a record, and
// raises the campaign's format to it.
func (s *Session) require(parts ...any) int {
	needed := format.First
	for _, part := range parts {
		needed = max(needed, format.Of(part, s.formatOfShape))
	}
	s.campaign.Head.Format = max(s.campaign.Head.Format, needed)
	return needed
}

func requireEach[Record any](s *Session, records []Record) {
	for i := range records {
		s.require(&records[i])
	}
}

func (st *state) formatOfShape(shape string, raw wire.Raw) int {
	var t reflect.Type
	switch shapes := st.shapes; shape {
	case "houserules":
		_, needed := st.trimHouseRules(raw)
		return needed
	case "sheet":
		t = shapes.Sheet
	case "orders":
		t = shapes.Orders
	case "test":
		t = shapes.Test
	case "action":
		t = shapes.Action
	case "change":
		t = shapes.Change
	case "scene":
		t = shapes.Scene
	}
	return format.OfJSON(t, raw, st.formatOfShape)
}

// trimHouseRules leaves out the newer house rules that are at their defaults, so
// that a campaign which has not chosen them stays in the older format.
func (st *state) trimHouseRules(all wire.Raw) (stored wire.Raw, needed int) {
	defaults, err := st.ruleset.With(nil)
	if err != nil { // a game may insist on a choice, and then has no defaults
		return format.Trim(st.shapes.HouseRules, all, nil)
	}
	return format.Trim(st.shapes.HouseRules, all, defaults.HouseRules())
}

// What follows is the one place where stored records are read, and so where an
// older form is upgraded. Format 2 only adds to format 1: a field that is absent
// means what the first release did, and a house rule takes its default.

func refuseNewer(stamp int) error {
	if stamp > Format {
		return ErrNewerFormat.New()
	}
	return nil
}

// loadCampaign binds a stored campaign to its game.
func (s *Service) loadCampaign(c Campaign, members []Member) (*state, error) {
	ruleset, err := s.Ruleset(c.Ruleset)
	if err != nil || c.Head.Format > Format {
		return nil, ErrNewerFormat.New()
	}
	rules, err := ruleset.With(c.HouseRules)
	if err != nil {
		return nil, fmt.Errorf("stored house rules: %v", err) //nolint:errorlint // not the caller's fault
	}
	c.HouseRules = rules.HouseRules()
	return &state{
		campaign: c, members: members, ruleset: ruleset, shapes: new(ruleset.Shapes()), rules: rules,
		characters: &cache.Records[*character]{}, encounters: &cache.Records[*encounter]{},
	}, nil
}

func (st *state) loadCharacter(record Character) (*character, error) {
	if err := refuseNewer(record.Format); err != nil {
		return nil, err
	}
	if old, ok := st.characters.Earlier(record.ID); ok && bytes.Equal(old.Sheet, record.Sheet) {
		return &character{Character: record, sheet: old.sheet}, nil
	}
	return &character{Character: record, sheet: storedSheet(st.rules, record.Sheet)}, nil
}

// storedSheet puts off decoding a sheet. It was checked before it was stored, and its
// format is known, so only a damaged database can make that fail.
func storedSheet(rules game.Rules, stored wire.Raw) func() game.Sheet {
	return sync.OnceValue(func() game.Sheet {
		sheet, err := rules.LoadSheet(stored)
		if err != nil {
			panic(fmt.Errorf("a stored sheet: %w", err))
		}
		return sheet
	})
}

func (st *state) loadFight(snapshot Snapshot) (game.Fight, error) {
	if err := refuseNewer(snapshot.Format); err != nil {
		return nil, err
	}
	fight, err := st.rules.LoadFight(snapshot.Fight)
	if err != nil {
		return nil, fmt.Errorf("stored fight: %v", err) //nolint:errorlint // not the caller's fault
	}
	return fight, nil
}

// fightAt reads the fight that one of an encounter's steps left.
func (s *Session) fightAt(ctx context.Context, encounter domain.ID, step int) (game.Fight, error) {
	snapshot, err := s.svc.store.Snapshot(ctx, s.campaign.ID, encounter, step)
	if err != nil {
		return nil, err
	}
	return s.loadFight(snapshot)
}

// decodeFact reads one form of an event: its data, or its public data.
func (s *Session) decodeFact(e Event, data wire.Raw) (game.Fact, error) {
	t, known := s.svc.facts[[2]string{s.campaign.Ruleset, e.Kind}]
	if !known || e.Format > Format {
		return nil, ErrNewerFormat.New()
	}
	into := reflect.New(t)
	if err := wire.Unmarshal(data, into.Interface()); err != nil {
		return nil, fmt.Errorf("event %d: %w", e.Seq, err)
	}
	fact, _ := reflect.TypeAssert[game.Fact](into.Elem())
	return fact, nil
}
