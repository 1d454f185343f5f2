package campaign

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/archive"
	"roundkeeper/domain/campaign/internal/audit"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/thread"
)

// Failures of an export file.
var (
	ErrNotAnExport     = archive.ErrNotAnExport
	ErrExportCutOff    = archive.ErrExportCutOff
	ErrExportCorrupted = archive.ErrExportCorrupted
	ErrExportTooNew    = archive.ErrExportTooNew
	ErrRecordTooLarge  = archive.ErrRecordTooLarge
	ErrBadRecord       = Codes.Add("bad_export_record", domain.Invalid,
		"The file does not hold a working campaign: {1}", "Кампания в этом файле неработоспособна: {1}")
	ErrBrokenChain = audit.ErrBrokenChain
	ErrIDTaken     = Codes.Add("id_taken", domain.Conflict,
		"This server already holds the campaign, or something else with one of its ids",
		"На этом сервере уже есть эта кампания или что-то с тем же идентификатором")
)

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

// Archive is an export file. It is never in memory whole: the type only
// describes it.
type Archive struct {
	Format   string   `json:"format" enum:"roundkeeper-export"`
	Version  int      `json:"version" minimum:"1"`
	Records  []Record `json:"records"`
	Checksum string   `json:"checksum" doc:"The SHA-256, in hex, of records in the canonical form of RFC 8785."`
}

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

// Visitor is given a campaign's records in the order of these fields, and each
// kind in the order of its key.
type Visitor struct {
	Campaign  func(Campaign) error
	Member    func(Member) error
	Character func(Character) error
	Request   func(TestRequest) error
	Link      func(Link) error
	Encounter func(Encounter) error
	Step      func(Step) error
	RoundEnd  func(RoundEnd) error // may be nil
	Event     func(Event) error
	Post      func(Post) error
	Webhook   func(Webhook) error
	Bot       func(chat.Bot) error // may be nil, and BotLink with it
	BotLink   func(chat.Link) error

	// These may both be nil.
	Thread      func(thread.Thread) error
	ThreadEntry func(thread.Entry) error
}

// Export writes the whole campaign as an [Archive]. Only the GM may. The store
// holds its snapshot for as long as that takes, so w should be quick.
func (s *Session) Export(ctx context.Context, w io.Writer) error {
	if err := s.requireGM(); err != nil {
		return err
	}
	version, err := s.formatForKeptDice(ctx)
	if err != nil {
		return err
	}
	var layout lastLayout
	file := archive.NewWriter(w)
	err = s.svc.store.Dump(ctx, s.campaign.ID, Visitor{
		Campaign: func(c Campaign) error {
			version = max(version, c.Head.Format)
			file.Begin(version)
			return cmp.Or(refuseNewer(c.Head.Format), file.Add(Record{Campaign: c.record(s.now)}))
		},
		Member:    func(m Member) error { return file.Add(Record{Member: m.record()}) },
		Character: func(c Character) error { return file.Add(Record{Character: c.record()}) },
		Request:   func(r TestRequest) error { return file.Add(Record{Request: r.record()}) },
		Link:      func(l Link) error { return file.Add(Record{Link: l.record()}) },
		Encounter: func(e Encounter) error {
			r := e.record()
			return withDice(file, Record{Encounter: r}, &r.Conduct.KeptDice)
		},
		Step: func(st Step) error {
			r := st.record()
			r.Snapshot, r.SameLayout = layout.cut(r.Snapshot)
			return withDice(file, Record{Step: r}, &r.Trail.Dice)
		},
		RoundEnd: func(end RoundEnd) error {
			if version < roundEndFormat {
				return nil
			}
			r := end.record()
			r.Snapshot, r.SameLayout = layout.cut(r.Snapshot)
			return file.Add(Record{RoundEnd: r})
		},
		Event:   func(e Event) error { return file.Add(Record{Event: e.record()}) },
		Post:    func(p Post) error { return file.Add(Record{Post: p.record()}) },
		Webhook: func(w Webhook) error { return file.Add(Record{Webhook: w.record()}) },
		Bot:     func(b chat.Bot) error { return file.Add(Record{Bot: recordOfBot(b)}) },
		BotLink: func(l chat.Link) error { return file.Add(Record{BotLink: recordOfBotLink(l)}) },

		Thread:      func(t thread.Thread) error { return file.Add(Record{Thread: recordOfThread(t)}) },
		ThreadEntry: func(e thread.Entry) error { return file.Add(Record{ThreadPost: (*threadPostRecord)(&e)}) },
	})
	if err != nil {
		return err
	}
	return file.Close()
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
	switch intact, err := source.Inspect(ArchiveVersion); {
	case err != nil:
		return Answer{}, err
	case !intact:
		return Answer{}, ErrExportCorrupted.New()
	}
	var answer Answer
	err := s.store.Restore(ctx, func(write func(*Changes) error) error {
		im := newImporter(s, write)
		if err := archive.Read(source, im.add); err != nil {
			return err
		}
		founded, last, err := im.finish()
		if err != nil {
			return err
		}
		answer = present(founded)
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

// Findings is what an export's log showed, once its dice have been verified.
type Findings struct {
	Events int64
	// Entered counts the dice that were typed in, and so cite no link.
	Entered int
}

// VerifyExport checks an export's dice chain, holds the faces in its log against
// the links that they cite, and last of all checks its checksum. It gives each
// link that has passed to each, and needs neither a store nor a ruleset.
func VerifyExport(file io.ReadSeeker, each func(dice.Proof)) (Findings, error) {
	source := archive.File{ReadSeeker: file, MaxRecord: math.MaxInt64}
	intact, err := source.Inspect(ArchiveVersion)
	if err != nil {
		return Findings{}, err
	}
	a := audit.Audit{EveryFact: true}
	err = archive.Read(source, func(r Record, _ int) error {
		switch {
		case r.Campaign != nil:
			a.Head = r.Campaign.head()
		case r.Link != nil:
			link := r.Link.stored()
			if err := a.Link(link.Proof); err != nil {
				return err
			}
			each(link.Proof)
		case r.Event != nil:
			return a.Event(r.Event.audited())
		}
		return nil
	})
	if err == nil {
		err = finishAudit(&a)
	}
	if err == nil && !intact {
		err = ErrExportCorrupted.New()
	}
	return Findings{a.Events, a.Entered}, err
}

func finishAudit(a *audit.Audit) error {
	if a.Head == (audit.Head{}) {
		return ErrBadRecord.New("it has no campaign")
	}
	return a.Finish()
}

func (r *CampaignRecord) head() audit.Head {
	return audit.Head{LastSeq: r.LastSeq, LastLink: r.LastLink, Commitment: r.Commitment, SecretCommitment: r.SecretCommitment}
}

func (r *EventRecord) audited() audit.Event {
	e := audit.Event{Seq: r.Seq, Link: r.Link, FreeRoll: r.Kind == DiceRolled{}.Kind(), Data: r.Data, Public: r.Public}
	if isRoll(r.Kind) {
		e.Subject = r.Kind + ":" + r.Roll.String()
	}
	for _, d := range r.Dice {
		e.Dice = append(e.Dice, audit.Die(d))
	}
	return e
}

func isRoll(kind string) bool { return kind == TestRolled{}.Kind() || kind == DiceRolled{}.Kind() }
