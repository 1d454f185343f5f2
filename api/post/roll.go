package post

import (
	"cmp"
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/command"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/reader"
)

func (r *run) roll(ctx context.Context, st *step, done *campaign.PostCommand) error {
	expression, reason, err := reader.Roll(st.Body)
	if st.choice != nil {
		expression, err = dice.Parse(st.choice.Body.Expression)
	}
	if err != nil {
		r.offer(st, err, func(text string) (candidate, error) {
			expression, _, err := reader.Roll(text)
			if err != nil {
				return candidate{}, err
			}
			return candidate{reader.Verbatim(expression.String()), &CommandBody{Expression: expression.String()}}, nil
		})
		return err
	}
	meant, err := r.characters(ctx, st.Command)
	if err != nil {
		return err
	}
	in := campaign.RollInput{Expression: expression.String(), Reason: reason, Throw: r.throw()}
	switch {
	case st.Name != "" && len(meant) > 1:
		return whichCharacter(st.Command, meant)
	case st.Name != "", len(meant) == 1 && r.author.Role() == campaign.Player && meant[0].Approved:
		in.Character, done.Actor = meant[0].ID, refOf(meant[0])
	}
	done.Body, done.Reading, st.reason = in.Expression, reader.Verbatim(in.Expression), reason
	if st.Kind != command.Roll {
		done.Request = (&CommandBody{Expression: in.Expression}).encode()
	}
	if err := validate(in); err != nil {
		return err
	}
	rolled, err := r.author.RollDice(ctx, in)
	done.Roll = rolled.ID
	return err
}

// testOrder is a test that is ready to send.
type testOrder struct {
	campaign.TestInput
	actor   game.Ref
	reading domain.Text
	// text is the command's, without its reason.
	text string
	// secret is set if it answers a secret request.
	secret bool
}

func (o testOrder) body() *CommandBody {
	return &CommandBody{Character: o.Character, Request: o.Request, Terms: o.Terms}
}

func (r *run) test(ctx context.Context, st *step, done *campaign.PostCommand) error {
	// The GM's tests can name what is on secret sheets.
	done.Discreet = done.Discreet || r.author.Role() == campaign.GM
	order, err := r.readTest(ctx, st.Command, st.choice)
	if err != nil {
		r.offer(st, err, func(text string) (candidate, error) {
			rewritten := st.Command
			rewritten.Body = text
			order, err := r.readTest(ctx, rewritten, nil)
			return candidate{readingOf(campaign.PostCommand{Actor: order.actor, Reading: order.reading}), order.body()}, err
		})
		return err
	}
	done.Actor, done.Reading, done.Discreet = order.actor, order.reading, done.Discreet || order.secret
	done.Body, done.Request, st.reason = order.text, order.body().encode(), order.Reason
	rolled, err := r.author.RollTest(ctx, order.TestInput)
	done.Roll = rolled.ID
	return r.game.Reword(err)
}

// readTest reads a test for the character whom the author means: of several,
// the one whose request it answers.
func (r *run) readTest(ctx context.Context, c command.Command, choice *CommandChoice) (testOrder, error) {
	if choice != nil && choice.Body.Character != (domain.ID{}) {
		c.Name = choice.Body.Character.String()
	}
	meant, err := r.characters(ctx, c)
	if err != nil {
		return testOrder{}, err
	}
	if r.requests == nil {
		if r.requests, err = r.author.OpenRequests(ctx); err != nil {
			return testOrder{}, err
		}
	}
	if len(meant) == 1 {
		return r.orderTest(c.Body, choice, meant[0], r.requests[meant[0].ID])
	}
	var answers []testOrder
	for _, who := range meant {
		if len(r.requests[who.ID]) == 0 {
			continue
		}
		if order, err := r.orderTest(c.Body, choice, who, r.requests[who.ID]); err == nil && order.Request != (domain.ID{}) {
			answers = append(answers, order)
		}
	}
	if len(answers) != 1 {
		return testOrder{}, whichCharacter(c, meant)
	}
	return answers[0], nil
}

// orderTest answers the oldest request for the same subject, on the GM's terms
// whatever others the author wrote. With no subject, it answers the oldest of all.
func (r *run) orderTest(text string, choice *CommandChoice, who campaign.CharacterView, requests []campaign.TestRequest) (testOrder, error) {
	order := testOrder{TestInput: campaign.TestInput{Character: who.ID, Throw: r.throw()}, actor: refOf(who)}
	if who.Sheet == nil {
		return order, campaign.ErrNotYours.New(who.Name)
	}
	var asked []domain.Term
	for _, request := range requests {
		if choice != nil && choice.Body.Request == request.ID {
			return order.answering(request), nil
		}
		if !request.Secret {
			asked = append(asked, request.Subject)
		}
	}
	test, err := r.examiner().Test(text, castOf(who), asked...)
	switch {
	case choice != nil:
		test = r.examiner().Chosen(who.Sheet, choice.Body.Terms)
	case reader.IsEmpty(err) && len(requests) > 0:
		return order.answering(requests[0]), nil
	case err != nil:
		return order, err
	}
	order.text, order.Reason = test.Text, test.Reason
	for _, request := range requests {
		// Dry runs cost nothing, so they must not tell what a secret request is for.
		probed := request.Secret && r.in.DryRun && r.caller.Role() != campaign.GM
		if request.Subject.Matches(test.Subject.ID) && !probed {
			return order.answering(request), nil
		}
	}
	order.Terms, order.reading = test.Terms, r.examiner().Say(who.Sheet, test.Terms)
	return order, nil
}

func (o testOrder) answering(request campaign.TestRequest) testOrder {
	o.Request, o.secret = request.ID, request.Secret
	o.reading = reader.Sayf("%s, по запросу мастера и на его условиях", "%s, as the GM asked and on his terms", reader.NameOf(request.Subject))
	if request.Secret {
		o.reading = domain.Text{RU: "тайный тест по запросу мастера", EN: "a secret test, as the GM asked"}
	}
	return o
}

func (r *run) buy(ctx context.Context, st *step, done *campaign.PostCommand) error {
	meant, err := r.characters(ctx, st.Command)
	if err != nil || len(meant) != 1 {
		return cmp.Or(err, whichCharacter(st.Command, meant))
	}
	who := meant[0]
	done.Actor, done.Discreet = refOf(who), done.Discreet || who.Owner == nil
	prices, err := r.author.Prices(ctx, who.ID)
	if err != nil {
		return err
	}
	forSale := lists.Map(prices.Items, func(price campaign.PriceView) game.Purchase { return price.Purchase })
	read := func(text string) (candidate, error) {
		wish, err := r.game.Purchase(text, castOf(who), forSale)
		return candidate{readingOf(campaign.PostCommand{Actor: done.Actor, Reading: r.game.SayPurchase(wish)}), &CommandBody{Buy: &wish}}, err
	}
	meaning, err := read(st.Body)
	switch {
	case st.choice != nil && st.choice.Body.Buy == nil:
		return domain.ErrRequired.New("buy")
	case st.choice != nil:
		meaning.body = &CommandBody{Buy: st.choice.Body.Buy}
	case err != nil:
		r.offer(st, err, read)
		return err
	}
	done.Reading, done.Request = r.game.SayPurchase(*meaning.body.Buy), meaning.body.encode()
	if err := validate(*meaning.body.Buy); err != nil {
		return err
	}
	_, err = r.author.Buy(ctx, who.ID, *meaning.body.Buy)
	return err
}
