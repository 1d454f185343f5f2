package archive

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"time"

	"roundkeeper/domain/campaign/internal/format"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/snapshot"
	"roundkeeper/internal/thread"
)

const (
	// The dice that undo remembers are the bulk of any large record: one round of a
	// big fight can throw 400,000. So a long list of them is written in parts.
	dicePerRecord = 30_000
	// partsFormat is the first in which a file may hold such parts, or the ends of
	// rounds. A campaign that needs it for nothing else is exported without the ends,
	// so that it can still move to an older server.
	partsFormat = 2
)

// FormatForDice is the format in which a list of dice makes small records.
func FormatForDice(dice []throws.KeptDie) int {
	if len(dice) > dicePerRecord {
		return partsFormat
	}
	return format.First
}

// Export writes out the campaign that dump visits, one record a line. The file's
// version is the campaign's format, or the one given if that is higher.
func Export(out io.Writer, version int, at time.Time, dump func(stored.Visitor) error) error {
	w := &writer{out: bufio.NewWriterSize(out, 64<<10), sum: newChecksum(), version: version}
	if err := dump(w.visitor(at)); err != nil {
		return err
	}
	_, _ = fmt.Fprintf(w.out, "\n],\"checksum\":%q}\n", w.sum.finish())
	return w.out.Flush()
}

// writer is an export under way. Its buffer keeps the first error.
type writer struct {
	out     *bufio.Writer
	sum     *checksum
	version int
	// layout is that of the last step or round's end, or nil if that had none.
	layout wire.Raw
}

func (w *writer) visitor(at time.Time) stored.Visitor {
	return stored.Visitor{
		Campaign: func(c stored.Campaign) error {
			w.version = max(w.version, c.Head.Format)
			_, _ = fmt.Fprintf(w.out, `{"format":%q,"version":%d,"records":[`, Format, w.version)
			return w.add(Record{Campaign: campaignRecord(c, at)})
		},
		Member: func(m stored.Member) error {
			return w.add(Record{Member: &MemberRecord{ID: m.ID, Name: m.Name, Role: m.Role, Handle: m.Handle, CreatedAt: m.CreatedAt}})
		},
		Character: func(c stored.Character) error { return w.add(Record{Character: characterRecord(c)}) },
		Request:   func(r stored.TestRequest) error { return w.add(Record{Request: new(RequestRecord(r))}) },
		Link:      func(l stored.Link) error { return w.add(Record{Link: linkRecord(l)}) },
		Encounter: func(e stored.Encounter) error {
			r := &EncounterRecord{
				ID: e.ID, Revision: e.Revision, Status: e.Status, CreatedAt: e.CreatedAt, Conduct: e.Conduct,
				Format: e.Snapshot.Format, Snapshot: e.Snapshot.Fight,
			}
			return w.addWithDice(Record{Encounter: r}, &r.Conduct.KeptDice)
		},
		Step: func(s stored.Step) error {
			r := &StepRecord{Encounter: s.Encounter, Number: s.Number, Trail: s.Trail, Format: s.Snapshot.Format}
			r.Snapshot, r.SameLayout = w.cutLayout(s.Snapshot.Fight)
			return w.addWithDice(Record{Step: r}, &r.Trail.Dice)
		},
		RoundEnd: func(end stored.RoundEnd) error {
			if w.version < partsFormat {
				return nil
			}
			r := &roundEndRecord{Encounter: end.Encounter, Step: end.Step, Format: end.Snapshot.Format}
			r.Snapshot, r.SameLayout = w.cutLayout(end.Snapshot.Fight)
			return w.add(Record{RoundEnd: r})
		},
		Event: func(e stored.Event) error { return w.add(Record{Event: eventRecord(e)}) },
		Post: func(p stored.Post) error {
			return w.add(Record{Post: &PostRecord{Source: p.Source, ID: p.ID, Author: p.Author, Vouched: p.Vouched, Digest: p.Digest, Commands: p.Commands}})
		},
		Webhook: func(h destination.Webhook) error {
			return w.add(Record{Webhook: &WebhookRecord{ID: h.ID, Kind: h.Kind, Settings: h.Settings, CreatedAt: h.CreatedAt}})
		},
		Bot: func(b chat.Bot) error { return w.add(Record{Bot: &botRecord{URL: b.URL, CreatedAt: b.CreatedAt}}) },
		BotLink: func(l chat.Link) error {
			return w.add(Record{BotLink: &botLinkRecord{ID: l.ID, Member: l.Member, User: l.User, Account: l.Name, LinkedAt: l.LinkedAt}})
		},
		Thread: func(t thread.Thread) error {
			return w.add(Record{Thread: &threadRecord{ID: t.ID, Settings: t.Settings, Cursor: t.Cursor, Reported: t.Reported, CreatedAt: t.CreatedAt}})
		},
		ThreadEntry: func(e thread.Entry) error { return w.add(Record{ThreadPost: new(threadPostRecord(e))}) },
	}
}

func (w *writer) add(r Record) error {
	raw, err := wire.Marshal(r)
	if err != nil {
		return err
	}
	_, _ = w.out.WriteString(w.sum.comma + "\n")
	_, err = w.out.Write(raw)
	return cmp.Or(err, w.sum.add(raw))
}

// addWithDice writes the record that holds a list of dice, after as many of them as
// must go ahead of it.
func (w *writer) addWithDice(r Record, dice *[]throws.KeptDie) error {
	for w.version >= partsFormat && len(*dice) > dicePerRecord {
		if err := w.add(Record{Dice: &diceRecord{(*dice)[:dicePerRecord]}}); err != nil {
			return err
		}
		*dice = (*dice)[dicePerRecord:]
	}
	return w.add(r)
}

// cutLayout takes the layout out of a snapshot if it is the same as the last.
func (w *writer) cutLayout(whole wire.Raw) (rest wire.Raw, same bool) {
	if snapshot.Has(whole, w.layout) {
		return snapshot.Without(whole, w.layout), true
	}
	w.layout = snapshot.Layout(whole)
	return whole, false
}
