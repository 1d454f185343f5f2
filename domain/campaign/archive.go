package campaign

import (
	"cmp"
	"context"
	"errors"
	"io"

	"roundkeeper/domain"
)

// Failures of an export file.
var (
	ErrNotAnExport = Codes.Add("not_an_export", domain.Invalid,
		"This is not a Roundkeeper export", "Это не файл экспорта Roundkeeper")
	ErrExportCutOff = Codes.Add("export_cut_off", domain.Malformed,
		"The file is cut off: it stops after {1} records", "Файл оборван; целых записей в нём: {1}")
	ErrExportCorrupted = Codes.Add("export_corrupted", domain.Invalid,
		"The file is corrupted or has been edited: it does not match its checksum",
		"Файл повреждён или изменён: не сходится контрольная сумма")
	ErrExportTooNew = Codes.Add("export_too_new", domain.Invalid,
		"The file has format version {1}, and this Roundkeeper reads up to {2}: upgrade it",
		"Версия формата у файла — {1}, а этот Roundkeeper читает версии не выше {2}: обновите его")
	ErrRecordTooLarge = Codes.Add("export_record_too_large", domain.TooLarge,
		"A record of the file is over the limit of {1} bytes", "Одна из записей файла больше предела в {1} байт")
	ErrBadRecord = Codes.Add("bad_export_record", domain.Invalid,
		"The file does not hold a working campaign: {1}", "Кампания в этом файле неработоспособна: {1}")
	ErrBrokenChain = Codes.Add("dice_chain_broken", domain.Invalid,
		"The dice do not verify: {1}", "Кубики не проходят проверку: {1}")
	ErrIDTaken = Codes.Add("id_taken", domain.Conflict,
		"This server already holds the campaign, or something else with one of its ids",
		"На этом сервере уже есть эта кампания или что-то с тем же идентификатором")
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
	Event     func(Event) error
	Post      func(Post) error
	Webhook   func(Webhook) error
}

// Export writes the whole campaign as an [Archive]. Only the GM may. The store
// holds its snapshot for as long as that takes, so w should be quick.
func (s *Session) Export(ctx context.Context, w io.Writer) error {
	if err := s.requireGM(); err != nil {
		return err
	}
	file := newArchiveWriter(w)
	err := s.svc.store.Dump(ctx, s.campaign.ID, Visitor{
		Campaign: func(c Campaign) error {
			file.begin(max(c.Head.Format, 1))
			return cmp.Or(refuseNewer(c.Head.Format), file.add(Record{Campaign: c.record(s.now)}))
		},
		Member:    func(m Member) error { return file.add(Record{Member: m.record()}) },
		Character: func(c Character) error { return file.add(Record{Character: c.record()}) },
		Request:   func(r TestRequest) error { return file.add(Record{Request: r.record()}) },
		Link:      func(l Link) error { return file.add(Record{Link: l.record()}) },
		Encounter: func(e Encounter) error { return file.add(Record{Encounter: e.record()}) },
		Step:      func(st Step) error { return file.add(Record{Step: st.record()}) },
		Event:     func(e Event) error { return file.add(Record{Event: e.record()}) },
		Post:      func(p Post) error { return file.add(Record{Post: p.record()}) },
		Webhook:   func(w Webhook) error { return file.add(Record{Webhook: w.record()}) },
	})
	if err != nil {
		return err
	}
	return file.close()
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
	switch intact, err := inspectArchive(file); {
	case err != nil:
		return Answer{}, err
	case !intact:
		return Answer{}, ErrExportCorrupted.New()
	}
	var answer Answer
	err := s.store.Restore(ctx, func(write func(*Changes) error) error {
		im := newImporter(s, write)
		if err := readRecords(file, im.add); err != nil {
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
