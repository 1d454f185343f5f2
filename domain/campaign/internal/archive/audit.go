package archive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Findings is what an export's log showed, once its dice have been verified.
type Findings struct {
	Events int64
	// Entered counts the dice that were typed in, and so cite no link.
	Entered int
}

// Verify checks a file's dice, and last of all its checksum. It gives each link
// that has passed to each.
func Verify(file File, each func(dice.Proof)) (Findings, error) {
	damage := file.Inspect()
	if damage != nil && !errors.Is(damage, ErrExportCorrupted) {
		return Findings{}, damage
	}
	a := audit{everyFact: true}
	err := file.read(func(r Record, _ int) error {
		switch {
		case r.Campaign != nil:
			a.head = *r.Campaign
		case r.Link != nil:
			proof := r.Link.stored().Proof
			if err := a.link(proof); err != nil {
				return err
			}
			each(proof)
		case r.Event != nil:
			return a.event(r.Event)
		}
		return nil
	})
	return a.Findings, cmp.Or(err, a.finish(), damage)
}

// audit follows a file's links, and then its events. It checks that the chain is
// whole, and that every face in the log is the one that the cited link drew.
type audit struct {
	// head says where the log and the chain end.
	head CampaignRecord
	// everyFact looks for faces in the games' own facts too. An import leaves that
	// out: a game that words its facts oddly must not cost anyone his backup.
	everyFact bool
	// Findings are those so far.
	Findings

	chain dice.Verifier
	links []drawn
}

// drawn is what events need of a link.
type drawn struct {
	subject      string
	open, secret []dice.Draw
	cited        bool
}

func broken(format string, args ...any) error {
	return ErrBrokenChain.New(fmt.Sprintf(format, args...))
}

// link checks the next link of the chain.
func (a *audit) link(p dice.Proof) error {
	if err := a.chain.Check(p); err != nil {
		return broken("%v", err)
	}
	link := drawn{subject: p.Subject, open: p.Dice, cited: p.Subject == dice.SubjectRestart}
	if p.SecretChain.Dice != nil {
		link.secret = *p.SecretChain.Dice
	} else if p.Subject != dice.SubjectRestart {
		return broken("link %d: its secret key is missing", p.Index)
	}
	a.links = append(a.links, link)
	return nil
}

// end returns the last link, which must be the one that the campaign says is.
// With no links, it holds only the commitments.
func (a *audit) end() (dice.Proof, error) {
	last := a.chain.Last
	if last.Index == 0 {
		last.NextCommitment, last.SecretChain.NextCommitment = a.head.Commitment, a.head.SecretCommitment
	}
	if last.Index > a.head.LastLink {
		return last, broken("link %d: the campaign says that its chain ends before it", a.head.LastLink+1)
	}
	if last.Index < a.head.LastLink || last.NextCommitment != a.head.Commitment || last.SecretChain.NextCommitment != a.head.SecretCommitment {
		return last, broken("link %d: it is missing: the chain stops short of the campaign's commitment", last.Index+1)
	}
	return last, nil
}

// event checks the next event of the log.
func (a *audit) event(e *EventRecord) error {
	if _, err := a.end(); err != nil {
		return err
	}
	if a.Events++; e.Seq != a.Events {
		return broken("event %d is missing: event %d stands in its place", a.Events, e.Seq)
	}
	if err := a.checkEvent(e); err != nil {
		return broken("event %d: %v", e.Seq, err)
	}
	return nil
}

func (a *audit) checkEvent(e *EventRecord) error {
	if e.Link > int64(len(a.links)) {
		return fmt.Errorf("it cites link %d, which is missing", e.Link)
	}
	if e.Link > 0 {
		a.links[e.Link-1].cited = true
	}
	for i, d := range e.Dice {
		if err := a.checkDie(d); err != nil {
			return fmt.Errorf("die %d %w", i+1, err)
		}
		if d.Proof == 0 {
			a.Entered++
		}
	}
	if isRoll(e.Kind) {
		return cmp.Or(a.checkRoll(e), checkFaces(e), checkTotal(e, e.Data), checkTotal(e, e.Public))
	}
	if a.everyFact {
		return checkFaces(e)
	}
	return nil
}

// kept checks the dice that are kept for undo.
func (a *audit) kept(dice []throws.KeptDie) error {
	for _, d := range dice {
		if err := a.checkDie(d.Thrown); err != nil {
			return broken("a die kept for undo %v", err)
		}
	}
	return nil
}

func (a *audit) checkDie(d throws.Thrown) error {
	if d.Proof < 0 || d.Proof > int64(len(a.links)) {
		return fmt.Errorf("cites link %d, which is missing", d.Proof)
	}
	if d.Proof == 0 {
		if d.Face < 1 || d.Face > d.Sides {
			return fmt.Errorf("shows %d, which a d%d cannot", d.Face, d.Sides)
		}
		return nil
	}
	draws := a.links[d.Proof-1].open
	if d.Secret {
		draws = a.links[d.Proof-1].secret
	}
	if d.Position < 1 || d.Position > len(draws) {
		return fmt.Errorf("cites draw %d of link %d, which has %d", d.Position, d.Proof, len(draws))
	}
	if drew := draws[d.Position-1]; drew != (dice.Draw{Sides: d.Sides, Face: d.Face}) {
		return fmt.Errorf("shows %d on a d%d, but link %d drew %d on a d%d", d.Face, d.Sides, d.Proof, drew.Face, drew.Sides)
	}
	return nil
}

// isRoll reports whether a kind of event is that of a test or of a free roll.
func isRoll(kind string) bool { return kind == "test" || kind == "roll" }

// checkRoll holds a test or a free roll against its link, which is all its own.
func (a *audit) checkRoll(e *EventRecord) error {
	if e.Link == 0 {
		return nil
	}
	link := a.links[e.Link-1]
	if link.subject != dice.SubjectSecret && link.subject != e.Kind+":"+e.Roll.String() {
		return fmt.Errorf("it cites link %d, which was drawn for %s", e.Link, link.subject)
	}
	whole := len(e.Dice) == len(link.open)+len(link.secret)
	for i, d := range e.Dice {
		whole = whole && d.Proof == e.Link && d.Position == i+1
	}
	if !whole {
		return fmt.Errorf("its dice are not those of link %d", e.Link)
	}
	return nil
}

// checkTotal works a test's roll or a free roll's total out from the event's dice.
func checkTotal(e *EventRecord, data wire.Raw) error {
	var shown struct {
		Expression dice.Expression `json:"expression"`
		Faces      []int           `json:"faces"`
		Roll       int             `json:"roll"`
		Total      int             `json:"total"`
	}
	if len(data) == 0 {
		return nil
	}
	if err := wire.Unmarshal(data, &shown); err != nil {
		return err
	}
	total, faces := 0, facesOf(e)
	if e.Kind == "roll" {
		total = shown.Expression.Roll(dice.NewEntered(faces), dice.Die{}).Total
	} else {
		shown.Total = shown.Roll
		for _, face := range faces[:min(len(faces), len(shown.Faces))] {
			total += face
		}
	}
	if total != shown.Total {
		return fmt.Errorf("its total is %d, but its dice give %d", shown.Total, total)
	}
	return nil
}

func facesOf(e *EventRecord) []int {
	return lists.Map(e.Dice, func(d throws.Thrown) int { return d.Face })
}

// checkFaces checks that every list of faces in a fact is a run of its event's dice.
func checkFaces(e *EventRecord) error {
	thrown := facesOf(e)
	for _, faces := range slices.Concat(facesIn(e.Data), facesIn(e.Public)) {
		if !hasRun(thrown, faces) {
			return fmt.Errorf("it shows the faces %v, but its dice are %v", faces, thrown)
		}
	}
	return nil
}

// facesIn finds the lists of numbers named "faces" at any depth.
func facesIn(raw wire.Raw) (found [][]int) {
	d := jsontext.NewDecoder(bytes.NewReader(raw))
	for token, err := d.ReadToken(); err == nil; token, err = d.ReadToken() {
		// Within an object, names and values alternate.
		if within, count := d.StackIndex(d.StackDepth()); within != '{' || count%2 == 0 || token.String() != "faces" {
			continue
		}
		var faces []int
		if value, _ := d.ReadValue(); wire.Unmarshal(value, &faces) == nil {
			found = append(found, faces)
		} else {
			found = append(found, facesIn(value)...)
		}
	}
	return found
}

func hasRun(all, run []int) bool {
	for start := 0; start+len(run) <= len(all); start++ {
		if slices.Equal(all[start:start+len(run)], run) {
			return true
		}
	}
	return false
}

// finish checks that nothing has been dropped from the end of the chain or the log.
func (a *audit) finish() error {
	if a.head.LastSeq == 0 {
		return ErrBadRecord.New("it has no campaign")
	}
	if _, err := a.end(); err != nil {
		return err
	}
	if i := slices.IndexFunc(a.links, func(l drawn) bool { return !l.cited }); i >= 0 {
		return broken("link %d: no event records it", i+1)
	}
	if a.Events != a.head.LastSeq {
		return broken("the log has %d events, and the campaign says %d", a.Events, a.head.LastSeq)
	}
	return nil
}
