package campaign

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// TestInput is the body of a test.
type TestInput struct {
	_         wire.Open `additionalProperties:"true"`
	Character domain.ID `json:"character"`
	Request   domain.ID `json:"request,omitzero" doc:"A test request to answer. It fixes the terms, so send no others."`
	Reason    string    `json:"reason,omitzero" maxLength:"2000"`
	Secret    bool      `json:"secret,omitzero" doc:"Only the GM may set it."`
	Throw
	// Terms are the game's own fields.
	Terms wire.Raw `json:",embed" hidden:"true" shape:"test"`
}

// TestView is a test as one viewer may see it.
type TestView struct {
	TestRolled
	RollFoot
}

// preparedTest is a test that is ready to roll, and all who take part in it.
type preparedTest struct {
	game.Test
	cast cast
}

// requireAtRest admits a test that changes no sheet which a fight holds.
func (t preparedTest) requireAtRest() error {
	for _, id := range t.Changes() {
		if err := t.cast[id.String()].requireAtRest(); err != nil {
			return err
		}
	}
	return nil
}

func (t preparedTest) involvesGM() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(t.cast)), (*character).isGMs)
}

// prepare settles a test's terms. The caller may name only characters whose
// sheets he sees, unless the terms are the GM's.
func (s *Session) prepare(ctx context.Context, actor *character, fields wire.Raw, byGM bool) (preparedTest, error) {
	asker, t := s, preparedTest{cast: castOf(actor)}
	if byGM {
		asker = s.as(Member{Role: GM})
	}
	now, _, err := s.live(ctx, actor)
	if err != nil {
		return t, err
	}
	t.Test, err = s.rules.ParseTest(fields, now, func(id domain.ID) (game.Character, error) {
		c, err := asker.named(ctx, id)
		if err != nil {
			return game.Character{}, err
		}
		if !asker.seesSheet(c) {
			return game.Character{}, ErrSecretSheet.New(c.Name)
		}
		t.cast[id.String()] = c
		other, _, err := asker.live(ctx, c)
		return other, cmp.Or(err, asker.requireLiving(ctx, c))
	})
	return t, err
}

// RollTest rolls a test for a character whom the caller plays. A player who
// answers a secret request is told only that he has.
func (s *Session) RollTest(ctx context.Context, in TestInput) (TestView, error) {
	actor, err := s.authorizeRoll(ctx, in.Character, in.Secret)
	if err != nil {
		return TestView{}, err
	}
	if actor == nil {
		return TestView{}, ErrUnknownCharacter.New(in.Character).At("character")
	}
	requested := in.Request != domain.ID{}
	fact := TestRolled{RollHead: s.rollHead(actor, in.Throw), Request: in.Request}
	if requested {
		if in, err = s.answerRequest(ctx, actor, in, fact.ID); err != nil {
			return TestView{}, err
		}
	}
	test, err := s.prepare(ctx, actor, in.Terms, requested)
	if err == nil {
		err = test.requireAtRest()
	}
	// Why the GM's terms fail may tell what they are, or whom they name.
	if domain.IsRefusal(err) && requested && !s.isGM() && (in.Secret || test.involvesGM()) {
		err = ErrRequestOutdated.New().At("request")
	}
	if err != nil {
		return TestView{}, err
	}
	concealed, err := s.anyConcealed(ctx, slices.Collect(maps.Values(test.cast))...)
	if err != nil {
		return TestView{}, err
	}
	// A player knows of those whom he names, and secrecy would tell him that one hides.
	fact.Reason, fact.Secret = in.Reason, in.Secret || concealed && (s.isGM() || requested)

	var fates []game.Fate
	event, err := s.throw(in.Throw, fact.RollHead, test.cast, func(t *game.Table) game.Fact {
		fact.TestResult, fates = test.Roll(t)
		return fact
	})
	if err != nil {
		return TestView{}, err
	}
	for _, fate := range fates {
		s.settle(test.cast[fate.Character.String()], fate)
	}
	if fact.Secret && !s.isGM() {
		return TestView{TestRolled: TestRolled{RollHead: fact.RollHead, Request: fact.Request}, RollFoot: RollFoot{Seq: event.Seq, At: event.At, Withheld: true}}, nil
	}
	rolled, err := s.viewRoll(ctx, event)
	return rolled.Test(), err
}

// OddsInput is a test's body, or an expression.
type OddsInput struct {
	_          wire.Open `additionalProperties:"true"`
	Expression string    `json:"expression,omitzero"`
	Character  domain.ID `json:"character,omitzero"`
	Request    domain.ID `json:"request,omitzero"`
	Reason     string    `json:"reason,omitzero" maxLength:"2000" doc:"Ignored, as are secret and salt, so that a test's body can be sent as it is."`
	Secret     bool      `json:"secret,omitzero"`
	Salt       string    `json:"salt,omitzero" maxLength:"1000"`
	Terms      wire.Raw  `json:",embed" hidden:"true" shape:"test"`
}

// Odds is the forecast of a test or of an expression.
type Odds struct {
	*game.TestOdds
	Expression string `json:"expression,omitzero"`
	*dice.Spread
}

// Odds works out exact chances. Anyone may, for characters whose sheets he sees.
func (s *Session) Odds(ctx context.Context, in OddsInput) (Odds, error) {
	if (in.Expression == "") == (in.Character == domain.ID{}) || in.Expression != "" && len(in.Terms) > 0 {
		return Odds{}, domain.ErrOneOf.New("expression, character").At("expression")
	}
	if in.Expression != "" {
		odds, err := expressionOdds(in.Expression)
		return odds, domain.Under(err, "expression")
	}
	actor, err := s.named(ctx, in.Character)
	if err != nil {
		return Odds{}, domain.Under(err, "character")
	}
	if !s.seesSheet(actor) {
		return Odds{}, ErrSecretSheet.New(actor.Name).At("character")
	}
	if in.Request != (domain.ID{}) {
		request, err := s.requestFor(ctx, in.Request, actor, in.Terms)
		if err != nil {
			return Odds{}, err
		}
		if may, err := s.maySeeTestFields(ctx, request, actor); !may {
			return Odds{}, cmp.Or[error](err, ErrGMOnly.New().At("request"))
		}
		in.Terms = request.Terms
	}
	test, err := s.prepare(ctx, actor, in.Terms, false)
	if err != nil {
		return Odds{}, err
	}
	return Odds{TestOdds: new(test.Odds())}, nil
}

func expressionOdds(text string) (Odds, error) {
	expression, err := dice.Parse(text)
	if err != nil {
		return Odds{}, err
	}
	law, err := expression.Distribution()
	if err != nil {
		return Odds{}, err
	}
	return Odds{Expression: expression.String(), Spread: new(law.Spread())}, nil
}
