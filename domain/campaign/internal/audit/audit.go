// Package audit checks the dice of an export: that its chain is whole, and that
// every face in its log is the one that the cited link drew.
package audit

import (
	"cmp"
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// Codes lists this package's failures.
var Codes domain.Catalogue

// ErrBrokenChain is the failure of every check.
var ErrBrokenChain = Codes.Add("dice_chain_broken", domain.Invalid,
	"The dice do not verify: {1}", "Кубики не проходят проверку: {1}")

// Head is where a campaign says that its log and its chain end.
type Head struct {
	LastSeq, LastLink            int64
	Commitment, SecretCommitment string
}

// Event is what an audit reads of an entry of the log.
type Event struct {
	Seq, Link int64
	Dice      []Die
	// Subject is what the link of a test or a free roll must have been drawn
	// for. It is empty for any other event.
	Subject string
	// FreeRoll tells a roll of an expression from a test.
	FreeRoll     bool
	Data, Public wire.Raw
}

// Die is a face, and the draw that it cites. Proof is 0 if it was typed in.
type Die struct {
	Sides, Face  int
	Proof        int64
	Position     int
	Secret, Kept bool
}

// Audit follows a file's links, and then its events.
type Audit struct {
	Head Head
	// EveryFact looks for faces in the games' own facts too. An import leaves that
	// out: a game that words its facts oddly must not cost anyone his backup.
	EveryFact bool

	// Events counts those checked so far, and Entered their dice that were typed in.
	Events  int64
	Entered int

	chain dice.Verifier
	links []drawn
}

// drawn is what events need of a link.
type drawn struct {
	subject      string
	open, secret []dice.Draw
	cited        bool
}

func broken(err error) error {
	if err == nil {
		return nil
	}
	return ErrBrokenChain.New(err.Error())
}

// Link checks the next link of the chain.
func (a *Audit) Link(p dice.Proof) error {
	if err := a.chain.Check(p); err != nil {
		return broken(err)
	}
	link := drawn{subject: p.Subject, open: p.Dice, cited: p.Subject == dice.SubjectRestart}
	if p.SecretChain.Dice != nil {
		link.secret = *p.SecretChain.Dice
	} else if p.Subject != dice.SubjectRestart {
		return broken(fmt.Errorf("link %d: its secret key is missing", p.Index))
	}
	a.links = append(a.links, link)
	return nil
}

// End returns the last link, which must be the one that the campaign says is.
// With no links, it holds only the commitments.
func (a *Audit) End() (dice.Proof, error) {
	last := a.chain.Last
	if last.Index == 0 {
		last.NextCommitment, last.SecretChain.NextCommitment = a.Head.Commitment, a.Head.SecretCommitment
	}
	if last.Index > a.Head.LastLink {
		return last, broken(fmt.Errorf("link %d: the campaign says that its chain ends before it", a.Head.LastLink+1))
	}
	if last.Index < a.Head.LastLink || last.NextCommitment != a.Head.Commitment || last.SecretChain.NextCommitment != a.Head.SecretCommitment {
		return last, broken(fmt.Errorf("link %d: it is missing: the chain stops short of the campaign's commitment", last.Index+1))
	}
	return last, nil
}

// Event checks the next event of the log.
func (a *Audit) Event(e Event) error {
	if _, err := a.End(); err != nil {
		return err
	}
	if a.Events++; e.Seq != a.Events {
		return broken(fmt.Errorf("event %d is missing: event %d stands in its place", a.Events, e.Seq))
	}
	if err := a.checkEvent(e); err != nil {
		return broken(fmt.Errorf("event %d: %w", e.Seq, err))
	}
	return nil
}

func (a *Audit) checkEvent(e Event) error {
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
	if e.Subject != "" {
		return cmp.Or(a.checkRoll(e), checkFaces(e), checkTotal(e, e.Data), checkTotal(e, e.Public))
	}
	if a.EveryFact {
		return checkFaces(e)
	}
	return nil
}

// Kept checks a die that is kept for undo.
func (a *Audit) Kept(d Die) error {
	if err := a.checkDie(d); err != nil {
		return broken(fmt.Errorf("a die kept for undo %w", err))
	}
	return nil
}

func (a *Audit) checkDie(d Die) error {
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

// checkRoll holds a test or a free roll against its link, which is all its own.
func (a *Audit) checkRoll(e Event) error {
	if e.Link == 0 {
		return nil
	}
	link := a.links[e.Link-1]
	if link.subject != dice.SubjectSecret && link.subject != e.Subject {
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
func checkTotal(e Event, data wire.Raw) error {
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
	total, faces := 0, e.faces()
	if e.FreeRoll {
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

func (e Event) faces() []int {
	faces := make([]int, len(e.Dice))
	for i, d := range e.Dice {
		faces[i] = d.Face
	}
	return faces
}

// checkFaces checks that every list of faces in a fact is a run of its event's dice.
func checkFaces(e Event) error {
	thrown := e.faces()
	for _, faces := range slices.Concat(facesIn(e.Data), facesIn(e.Public)) {
		if !hasRun(thrown, faces) {
			return fmt.Errorf("it shows the faces %v, but its dice are %v", faces, thrown)
		}
	}
	return nil
}

// facesIn finds the members named "faces" at any depth.
func facesIn(raw wire.Raw) (lists [][]int) {
	var (
		members map[string]wire.Raw
		inner   []wire.Raw
	)
	// The JSON is valid, and what is not of the type expected holds no faces.
	switch raw.Kind() {
	case '[':
		_ = wire.Unmarshal(raw, &inner)
	case '{':
		_ = wire.Unmarshal(raw, &members)
	}
	for name, value := range members {
		var faces []int
		if name == "faces" && wire.Unmarshal(value, &faces) == nil {
			lists = append(lists, faces)
		}
		inner = append(inner, value)
	}
	for _, value := range inner {
		lists = append(lists, facesIn(value)...)
	}
	return lists
}

func hasRun(all, run []int) bool {
	for start := 0; start+len(run) <= len(all); start++ {
		if slices.Equal(all[start:start+len(run)], run) {
			return true
		}
	}
	return false
}

// Finish checks that nothing has been dropped from the end of the chain or the log.
func (a *Audit) Finish() error {
	if _, err := a.End(); err != nil {
		return err
	}
	if i := slices.IndexFunc(a.links, func(l drawn) bool { return !l.cited }); i >= 0 {
		return broken(fmt.Errorf("link %d: no event records it", i+1))
	}
	if a.Events != a.Head.LastSeq {
		return broken(fmt.Errorf("the log has %d events, and the campaign says %d", a.Events, a.Head.LastSeq))
	}
	return nil
}
