package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/archive"
	"roundkeeper/domain/campaign/internal/format"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// ErrIDTaken refuses the import of what is here already.
var ErrIDTaken = Codes.Add("id_taken", domain.Conflict,
	"This server already holds the campaign, or something else with one of its ids",
	"На этом сервере уже есть эта кампания или что-то с тем же идентификатором")

const (
	// ArchiveFormat tells an export from any other JSON.
	ArchiveFormat = archive.Format
	// ArchiveVersion is the newest that this program reads. A file's version is
	// its campaign's format, so it is no newer than what the campaign has used.
	ArchiveVersion = Format
	// MaxRecord is the most bytes that one record of an import may take, unless
	// the [Operator] imports it.
	MaxRecord = 32 << 20
)

// ArchiveStore reads and writes whole campaigns. Neither method may keep a
// command waiting, however long it takes.
type ArchiveStore interface {
	// Dump visits all of a campaign as it stood at one moment, holding one
	// record at a time. It stops at the visitor's first error.
	Dump(ctx context.Context, campaign domain.ID, v Visitor) error
	// Restore stores all that fill writes, or none of it. It fails with
	// [ErrIDTaken] or [ErrReceiptExists] if something of it is there already.
	Restore(ctx context.Context, fill func(write func(*Changes) error) error) error
}

// Export writes the whole campaign as an [Archive]. Only the GM may. The store
// holds its snapshot for as long as that takes, so w should be quick.
func (s *Session) Export(ctx context.Context, w io.Writer) error {
	if err := s.requireGM(); err != nil {
		return err
	}
	// The first release may have kept any number of dice without raising the campaign's format.
	open, err := s.svc.store.Encounters(ctx, s.campaign.ID, EncounterQuery{Status: Open, Bare: true})
	if err != nil {
		return err
	}
	version := format.First
	for _, e := range open {
		version = max(version, archive.FormatForDice(e.KeptDice))
	}
	return archive.Export(w, version, s.now, func(v Visitor) error {
		begin := v.Campaign
		v.Campaign = func(c Campaign) error { return cmp.Or(refuseNewer(c.Head.Format), begin(c)) }
		return s.svc.store.Dump(ctx, s.campaign.ID, v)
	})
}

// Import makes a campaign from an [Archive], all or nothing. Only the admin may.
// present words the answer, which is stored with the campaign.
func (s *Service) Import(ctx context.Context, req Request, file io.ReadSeeker, present func(FoundedCampaign) Answer) (Answer, error) {
	if !req.Caller.IsAdmin() {
		return Answer{}, ErrAdminOnly.New()
	}
	if first, err := s.replay(ctx, req); !errors.Is(err, errNoReceipt) {
		return first, err
	}
	source := archive.File{ReadSeeker: file, MaxRecord: MaxRecord}
	if req.Caller.token == "" { // the operator, who answers for his own memory
		source.MaxRecord = math.MaxInt64
	}
	if err := source.Inspect(); err != nil {
		return Answer{}, err
	}
	var answer Answer
	err := s.store.Restore(ctx, func(write func(*Changes) error) error {
		im := &importer{svc: s, write: write, effect: Created}
		if err := archive.Import(source, im); err != nil {
			return err
		}
		answer = present(FoundedCampaign{im.s.Campaign(), im.gm.MemberView, im.gm.Token})
		last := im.s.changes()
		last.Receipt = req.receipt(answer)
		return write(last)
	})
	// The clash may be with the first try of this very request.
	if errors.Is(err, ErrIDTaken) || errors.Is(err, ErrReceiptExists) {
		if first, replayErr := s.replay(ctx, req); !errors.Is(replayErr, errNoReceipt) {
			return first, replayErr
		}
	}
	return answer, err
}

// VerifyExport checks an export's dice chain, holds the faces in its log against
// the links that they cite, and last of all checks its checksum. It gives each
// link that has passed to each, and needs neither a store nor a ruleset.
func VerifyExport(file io.ReadSeeker, each func(dice.Proof)) (Findings, error) {
	return archive.Verify(archive.File{ReadSeeker: file, MaxRecord: math.MaxInt64}, each)
}

// importer is the [archive.Target]: it holds what a file says to the checks of the use cases.
type importer struct {
	svc   *Service
	write func(*Changes) error
	// effect is that of the next batch.
	effect Effect
	// s is the GM's session in the new campaign, and gm the first GM that the file names.
	s          *Session
	gm         Invitation
	exportedAt time.Time
}

func (im *importer) Found(c Campaign, exportedAt time.Time) (_ game.Rules, err error) {
	im.exportedAt = exportedAt
	if im.s, err = im.svc.found(c, inputOf(c.Settings)); err != nil {
		return nil, err
	}
	for i, g := range c.Gear {
		if im.s.campaign.Gear[i].Gear, err = im.s.parseGear(g.Gear); err != nil {
			return nil, err
		}
	}
	return im.s.rules, nil
}

// Admit gives a member a token, which nobody is told unless he is the first GM.
func (im *importer) Admit(m Member) error {
	if len(im.s.members) >= MaxMembers {
		return domain.ErrTooMany.New(MaxMembers)
	}
	m, err := im.s.describe(m, MemberInput{m.Name, m.Role, m.Handle})
	if invitation := im.s.issueToken(m); m.Role == GM && im.gm.Token == "" {
		im.gm = invitation
	}
	return err
}

func (im *importer) Resume(record *Encounter, fight game.Fight) (err error) {
	e, now, ids := &encounter{Encounter: *record, fight: fight}, im.s.now, map[int]bool{}
	fits := slices.EqualFunc(e.Asked, e.prompts(), func(a Asked, p game.Prompt) bool {
		ids[a.ID] = true
		return a.Key == p.Key && a.Kind == p.Kind && a.Combatant == p.Combatant && a.ID <= e.LastPrompt && (a.Timed() || a.Clock == Clock{})
	})
	switch {
	case len(absencesAmong(fight.Roster(), e.Absences)) != len(e.Absences):
		return errors.New("someone is absent who is not in the fight")
	case !fits || len(ids) != len(e.Asked):
		return errors.New("the prompts are not those that the fight is waiting on")
	}
	// Players get the time that they had left, if it ran out while the campaign was
	// in a file. Nobody has a token yet to have answered with.
	lapsed := func(a Asked) bool { return a.DueAt.After(im.exportedAt) && reached(a.DueAt, now) }
	if !e.paused() && slices.ContainsFunc(e.Asked, lapsed) {
		e.eachClock(func(c *Clock) { *c = shifted(*c, now.Sub(im.exportedAt)) })
	}
	e.Terms, err = checkTerms(e.Terms)
	record.Conduct, record.DueAt = e.Conduct, e.nextTimer(now)
	return err
}

func (im *importer) Show(record Encounter, fight game.Fight, characters map[domain.ID]Character) (game.Viewer, int) {
	e, who := &encounter{Encounter: record, fight: fight, roster: fight.Roster()}, cast{}
	for _, c := range e.roster {
		who[c.ID] = &character{Character: characters[c.Character]}
	}
	e.ask(im.s.now)
	gm := scene{encounter: e, s: im.s, cast: who}
	wire.Encode(gm.view())
	wire.Encode(scene{encounter: e, s: im.s.AsSpectator(), cast: who}.view())
	return gm.viewer(), im.s.require(fight)
}

func (im *importer) Word(e *Event) (err error) {
	if e.Fact, err = im.fact(*e, e.Data); err == nil && len(e.Public) > 0 {
		e.PublicFact, err = im.fact(*e, e.Public)
	}
	return err
}

// fact checks one form of an event: its data, or its public data.
func (im *importer) fact(e Event, data wire.Raw) (game.Fact, error) {
	fact, err := im.s.decodeFact(e, data)
	switch head := headOf(fact); {
	case errors.Is(err, ErrNewerFormat):
		return nil, fmt.Errorf("the game has no event of the kind %q", e.Kind)
	case err != nil:
		return nil, err
	case data.Kind() != '{':
		return nil, errors.New("an event's data is an object")
	case head.ID != e.Roll, e.Roll != domain.ID{} && head.Entered != (e.Link == 0):
		return nil, errors.New("the event and its data are not of the same roll")
	}
	view := EventView{Seq: e.Seq, Kind: e.Kind, At: e.At, Round: e.Round, Step: e.Step, Dice: e.Dice, Proof: e.Link, Data: data, Fact: fact}
	im.svc.cfg.Wording(im.s.Lang(), view)
	return fact, nil
}

func (im *importer) Restart(last dice.Proof) error {
	if im.gm.Token == "" {
		return ErrLastGM.New()
	}
	im.s.restartChain(last, func(commitment string) game.Fact {
		return CampaignImported{ExportedAt: im.exportedAt, Commitment: commitment}
	})
	return nil
}

// Write stamps records by what they hold, whatever the file says.
func (im *importer) Write(b archive.Batch) error {
	c := &Changes{
		Effect: im.effect, Characters: b.Characters, Requests: b.Requests, Links: b.Links, Encounters: b.Encounters, Steps: b.Steps,
		RoundEnds: b.RoundEnds, Events: b.Events, Locations: b.Locations, Chat: b.Chat, Threads: b.Threads,
		PostChanges: PostChanges{b.Posts}, WebhookChanges: WebhookChanges{Webhooks: b.Webhooks},
	}
	im.effect = Untouched
	im.s.require(b.Chat.Bot, b.RoundEnds)
	im.s.stampFormats(c)
	return im.write(c)
}
