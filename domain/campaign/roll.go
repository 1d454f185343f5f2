package campaign

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// RollInput is the body of a free roll.
type RollInput struct {
	Expression string    `json:"expression" minLength:"1" doc:"Dice notation, 500 characters at most."`
	Character  domain.ID `json:"character,omitzero" doc:"For whom it is rolled."`
	Reason     string    `json:"reason,omitzero" maxLength:"2000"`
	Secret     bool      `json:"secret,omitzero" doc:"Only the GM may set it."`
	Throw
}

// RollFoot is what the log adds to a test or a roll.
type RollFoot struct {
	Seq      int64       `json:"seq" doc:"Of the event that records it."`
	At       time.Time   `json:"at"`
	Revealed bool        `json:"revealed,omitzero" doc:"It was secret, and now is not."`
	Withheld bool        `json:"withheld,omitzero" doc:"You answered a secret request: the result is the GM's, and the fields that would hold it are empty."`
	Proof    *dice.Proof `json:"proof" doc:"Null for entered dice."`
	URL      string      `json:"url,omitzero" doc:"Its public page, if it has one."`
}

// RollView is a free roll as one viewer may see it.
type RollView struct {
	DiceRolled
	RollFoot
}

// Rolled is a test or a free roll, whichever it is.
type Rolled struct {
	RollHead
	RollFoot
	// Fact is a [TestRolled] or a [DiceRolled].
	Fact game.Fact
}

// Test returns the view of a test.
func (r Rolled) Test() TestView {
	fact, _ := r.Fact.(TestRolled)
	return TestView{fact, r.RollFoot}
}

// Roll returns the view of a free roll.
func (r Rolled) Roll() RollView {
	fact, _ := r.Fact.(DiceRolled)
	return RollView{fact, r.RollFoot}
}

// RollDice makes a free roll. The GM and players may.
func (s *Session) RollDice(ctx context.Context, in RollInput) (RollView, error) {
	actor, err := s.authorizeRoll(ctx, in.Character, in.Secret)
	if err != nil {
		return RollView{}, err
	}
	expression, err := dice.Parse(in.Expression)
	if err != nil {
		return RollView{}, domain.Under(err, "expression")
	}
	concealed, err := s.anyConcealed(ctx, actor)
	if err != nil {
		return RollView{}, err
	}
	head, who := s.rollHead(actor, in.Throw), cast{}
	head.Reason, head.Secret = in.Reason, in.Secret || concealed
	if actor != nil {
		who = castOf(actor)
	}
	event, err := s.throw(in.Throw, head, who, func(t *game.Table) game.Fact {
		return DiceRolled{RollHead: head, Expression: expression.String(), Result: expression.Roll(t, dice.Die{Purpose: "roll"})}
	})
	if err != nil {
		return RollView{}, err
	}
	rolled, err := s.viewRoll(ctx, event)
	return rolled.Roll(), err
}

// authorizeRoll checks the caller's right to roll, and returns the character if he
// named one.
func (s *Session) authorizeRoll(ctx context.Context, id domain.ID, secret bool) (*character, error) {
	if err := s.requirePlayer(); err != nil {
		return nil, err
	}
	if secret && !s.isGM() {
		return nil, ErrGMOnly.New().At("secret")
	}
	if id == (domain.ID{}) {
		return nil, nil
	}
	c, err := s.named(ctx, id)
	if err == nil && !s.plays(c) {
		err = ErrNotYours.New(c.Name)
	}
	if err == nil {
		err = s.requireLiving(ctx, c)
	}
	return c, domain.Under(err, "character")
}

func (s *Session) rollHead(actor *character, t Throw) RollHead {
	head := RollHead{ID: newID(), Member: s.member.ID, MemberName: s.member.Name, Entered: t.Faces != nil}
	if actor != nil {
		head.Character, head.Name = actor.ID, actor.Name
	}
	return head
}

// throw rolls a test or a free roll on its own link, and logs it.
func (s *Session) throw(how Throw, head RollHead, who cast, roll func(*game.Table) game.Fact) (Event, error) {
	roller, err := s.newCommandDice(how, false)
	if err != nil {
		return Event{}, err
	}
	roller.secret, roller.always = head.Secret, true
	e := game.Event{Fact: roll(&game.Table{Dice: roller}), Audience: game.Everyone}
	e.Thrown = len(roller.thrown)
	if head.Secret {
		e.Audience = game.GMOnly
	}
	link, err := s.extendChain(roller, e.Fact.Kind()+":"+head.ID.String(), domain.ID{})
	if err != nil {
		return Event{}, err
	}
	event := s.record(e, eventOrigin{cast: who, roller: roller, link: link, roll: head.ID})
	s.out.Locations = append(s.out.Locations, Location{ID: head.ID, Campaign: s.campaign.ID, Seq: event.Seq})
	return event, nil
}

// rolled returns a roll's view, bar its proof.
func (s *Session) rolled(ctx context.Context, e Event) (Rolled, bool, error) {
	v, visible, err := s.filter(ctx, e)
	if err != nil || !visible {
		return Rolled{}, false, err
	}
	r := Rolled{RollHead: headOf(v.Fact), Fact: v.Fact, RollFoot: RollFoot{Seq: e.Seq, At: e.At}}
	if e.Link != 0 {
		r.Proof = &dice.Proof{Index: e.Link}
	}
	if e.Audience == game.Everyone {
		r.Revealed, r.URL = r.Secret, s.RollURL(e.Roll)
	}
	return r, true, nil
}

// prove fills in the proofs of which rolled set only the index.
func (s *Session) prove(ctx context.Context, rolls []Rolled) error {
	var indexes []int64
	for _, r := range rolls {
		if r.Proof != nil {
			indexes = append(indexes, r.Proof.Index)
		}
	}
	proofs, err := s.proofsByIndex(ctx, indexes)
	for i, r := range rolls {
		if r.Proof != nil {
			rolls[i].Proof = proofs[r.Proof.Index]
		}
	}
	return err
}

func (s *Session) viewRoll(ctx context.Context, e Event) (Rolled, error) {
	r, visible, err := s.rolled(ctx, e)
	if !visible {
		return r, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	rolls := []Rolled{r}
	err = s.prove(ctx, rolls)
	return rolls[0], err
}

// RollURL is the public page of a test or a roll, or "" with no public links.
func (s *Session) RollURL(id domain.ID) string { return s.publicURL("/r/", id) }

// EncounterURL is the public page of an encounter, or "" with no public links.
func (s *Session) EncounterURL(id domain.ID) string { return s.publicURL("/e/", id) }

func (s *Session) publicURL(path string, id domain.ID) string {
	if !s.campaign.PublicLinks {
		return ""
	}
	return s.svc.cfg.PublicURL + path + id.String()
}

// rollEvent finds the event of a test or a roll; an empty kind finds either.
func (s *Session) rollEvent(ctx context.Context, kind string, id domain.ID) (Event, error) {
	if i := slices.IndexFunc(s.out.Events, func(e Event) bool { return e.Roll == id && e.Roll != domain.ID{} }); i >= 0 {
		return s.out.Events[i], nil
	}
	at, err := s.svc.store.Locate(ctx, id)
	if err != nil || at.Campaign != s.campaign.ID || at.Seq == 0 {
		return Event{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	events, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Range: Range[int64]{After: at.Seq - 1, Limit: 1}})
	if len(events) == 0 || kind != "" && events[0].Kind != kind {
		return Event{}, cmp.Or[error](err, domain.ErrNotFound.New())
	}
	return events[0], nil
}

// Rolled returns a "test" or a "roll"; an empty kind finds either.
func (s *Session) Rolled(ctx context.Context, kind string, id domain.ID) (Rolled, error) {
	e, err := s.rollEvent(ctx, kind, id)
	if err != nil {
		return Rolled{}, err
	}
	return s.viewRoll(ctx, e)
}

// Rolls lists the tests and free rolls that match q.
func (s *Session) Rolls(ctx context.Context, q EventQuery) (Page[Rolled], error) {
	q.Rolls = true
	page, err := collect(q.Range, s.fetchEvents(ctx, q), eventSeq, func(e Event) (Rolled, bool, error) { return s.rolled(ctx, e) })
	if err != nil {
		return page, err
	}
	if err := s.prove(ctx, page.Items); err != nil {
		return page, err
	}
	// Their proofs are as large again.
	budget := readBudget{size: q.Limit}
	for i, roll := range page.Items {
		if !budget.spend(roll) && i > 0 {
			return Page[Rolled]{Items: page.Items[:i], Next: new(fmt.Sprint(page.Items[i-1].Seq))}, nil
		}
	}
	return page, nil
}

// Reveal makes a secret test or roll public, with its key. Only the GM may.
func (s *Session) Reveal(ctx context.Context, kind string, id domain.ID) (Rolled, error) {
	return s.amend(ctx, kind, id, "revealed", func(e *Event) (bool, error) {
		if e.Audience == game.Everyone {
			return false, nil
		}
		e.Audience = game.Everyone
		s.out.RevealedLinks = append(s.out.RevealedLinks, e.Link)
		return true, s.exposeNamed(ctx, *e)
	})
}

// RollPatch is the one edit that a test or a roll allows.
type RollPatch struct {
	Reason string `json:"reason,omitzero" maxLength:"0" doc:"Empty or null."`
}

// PatchRoll erases the reason of a test or a roll. Only the GM may.
func (s *Session) PatchRoll(ctx context.Context, kind string, id domain.ID, patch wire.Raw) (Rolled, error) {
	blank := wire.Raw(`{"reason":""}`)
	return s.amend(ctx, kind, id, "reason_blanked", func(e *Event) (changed bool, err error) {
		if err := wire.Decode(patch, &RollPatch{}); err != nil || !slices.Contains(wire.Members(patch), "reason") {
			return false, err
		}
		if e.Data, err = wire.Merge(e.Data, blank); err == nil && len(e.Public) > 0 {
			e.Public, err = wire.Merge(e.Public, blank)
		}
		return true, cmp.Or(err, s.eraseDeliveries(ctx, *e))
	})
}

func (s *Session) amend(ctx context.Context, kind string, id domain.ID, change string, edit func(*Event) (bool, error)) (Rolled, error) {
	e, err := s.rollEvent(ctx, kind, id)
	if err != nil {
		return Rolled{}, err
	}
	if _, err := s.viewRoll(ctx, e); err != nil || !s.isGM() {
		return Rolled{}, cmp.Or(err, s.requireGM())
	}
	changed, err := edit(&e)
	if err != nil {
		return Rolled{}, err
	}
	if changed {
		s.out.Amended = append(s.out.Amended, e)
		s.record(game.Event{Fact: RollAmended{Change: change, Roll: id, Seq: e.Seq}, Audience: e.Audience}, eventOrigin{})
	}
	return s.viewRoll(ctx, e)
}
