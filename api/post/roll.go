package post

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

var (
	leadingWords = regexp.MustCompile(`^(?:(?:\pL )?[(«“"]?\pL{2,}[^ ,:]*[ ,:]+)+`)
	// notationEnd is where dice may end and their reason start.
	notationEnd = regexp.MustCompile(`[ ,;:#]|\.(?: |$)|$`)
	// moreNotation starts what can only be more dice, gone wrong.
	moreNotation = regexp.MustCompile(`(?i)^[ ,;]*(?:[+*/×÷)]|[−–—xх-] *[\d(]|(?:[−–—-] *)?\d*[dдк][\d%]|[kdк][hl]\d)|^,\d`)
)

// readRoll parts dice notation from the reason after it, or before it.
func readRoll(body string) (expression dice.Expression, reason string, err error) {
	body = strings.Join(strings.Fields(body), " ")
	before := leadingWords.FindString(body)
	text, cut := body[len(before):], -1
	for _, at := range notationEnd.FindAllStringIndex(firstRunes(text, dice.MaxLength), -1) {
		if e, err := dice.Parse(text[:at[0]]); err == nil && strings.Contains(e.String(), "d") {
			expression, cut = e, at[0]
			// Here к is a preposition, as in "+1 к 5 целям".
			if strings.HasPrefix(text[cut:], " к ") {
				break
			}
		}
	}
	if cut >= 0 && !moreNotation.MatchString(text[cut:]) && notationEnd.FindStringIndex(text[cut:])[0] == 0 {
		return expression, freeText(strings.TrimRight(before, " ,:") + " " + freeText(strings.TrimLeft(text[cut:], " ;#"))), nil
	}
	if _, err = dice.Parse(body); err == nil || body == "" {
		err = campaign.ErrCommandEmpty.New(domain.Text{RU: "кубики (например, 2д6+1)", EN: "dice, such as 2d6+1,"})
	}
	return expression, "", err
}

func (r *run) roll(ctx context.Context, st *step, done *campaign.PostCommand) error {
	c := st.command
	expression, reason, err := readRoll(c.body)
	if err != nil {
		return err
	}
	candidates, _, err := r.characters(ctx, c)
	if err != nil {
		return err
	}
	in := campaign.RollInput{Expression: expression.String(), Reason: reason, Throw: r.throw()}
	switch {
	case c.name != "" && len(candidates) > 1:
		return whichCharacter(c, candidates)
	case c.name != "", len(candidates) == 1 && r.author.Role() == campaign.Player && candidates[0].Approved:
		in.Character, done.Actor = candidates[0].ID, refOf(candidates[0])
	}
	done.Body, done.Reading, st.reason = in.Expression, verbatim(in.Expression), reason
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
	// body is the command's, up to its reason.
	body string
	// secret is set if it answers a secret request.
	secret bool
}

func (r *run) test(ctx context.Context, st *step, done *campaign.PostCommand) error {
	// The GM's tests can name what is on secret sheets.
	done.Discreet = done.Discreet || r.author.Role() == campaign.GM
	order, err := r.readTest(ctx, st.command)
	if err != nil {
		return err
	}
	done.Actor, done.Reading, done.Discreet = order.actor, order.reading, done.Discreet || order.secret
	done.Body, st.reason = order.body, order.Reason
	rolled, err := r.author.RollTest(ctx, order.TestInput)
	done.Roll = rolled.ID
	return err
}

// readTest reads a test for the character whom the author means: of several,
// the one whose request it answers.
func (r *run) readTest(ctx context.Context, c command) (testOrder, error) {
	candidates, all, err := r.characters(ctx, c)
	if err != nil {
		return testOrder{}, err
	}
	requests, err := r.author.OpenRequests(ctx)
	if err != nil {
		return testOrder{}, err
	}
	e := r.examiner()
	e.characters = all
	switch len(candidates) {
	case 0:
		return testOrder{}, campaign.ErrNoActor.New()
	case 1:
		return r.orderTest(e, c.body, candidates[0], requests[candidates[0].ID])
	}
	var answers []testOrder
	for _, who := range candidates {
		if len(requests[who.ID]) == 0 {
			continue
		}
		if order, err := r.orderTest(e, c.body, who, requests[who.ID]); err == nil && order.Request != (domain.ID{}) {
			answers = append(answers, order)
		}
	}
	if len(answers) != 1 {
		return testOrder{}, whichCharacter(c, candidates)
	}
	return answers[0], nil
}

// orderTest answers the oldest request for the same subject, on the GM's terms
// whatever others the author wrote. With no body, it answers the oldest of all.
func (r *run) orderTest(e examiner, body string, who campaign.CharacterView, requests []campaign.TestRequest) (testOrder, error) {
	order := testOrder{TestInput: campaign.TestInput{Character: who.ID, Throw: r.throw()}, actor: refOf(who)}
	if who.Sheet == nil {
		return order, campaign.ErrNotYours.New(who.Name)
	}
	if body == "" && len(requests) > 0 {
		return order.answering(requests[0]), nil
	}
	tests := who.Sheet.Tests()
	for _, request := range requests {
		if !request.Secret && !slices.ContainsFunc(tests, func(t game.Testable) bool { return t.Matches(request.Subject.ID) }) {
			tests = append(tests, game.Testable{Term: request.Subject, Fields: wire.Raw("{}")})
		}
	}
	t, reason, err := e.body(body, tests, sectionOf(who.Sheet, "items"))
	if err != nil {
		return order, err
	}
	order.body, order.Reason = t.text, reason
	for _, request := range requests {
		// Dry runs cost nothing, so they must not tell what a secret request is for.
		probed := request.Secret && r.in.DryRun && r.caller.Role() != campaign.GM
		if request.Subject.Matches(t.subject.ID) && !probed {
			return order.answering(request), nil
		}
	}
	subject := cmp.Or(t.subject, fieldTest)
	order.Terms, order.reading = t.raw(), t.reading(nameOf(subject))
	return order, nil
}

func (o testOrder) answering(request campaign.TestRequest) testOrder {
	o.Request, o.secret = request.ID, request.Secret
	o.reading = sayf("%s, по запросу мастера и на его условиях", "%s, as the GM asked and on his terms", nameOf(request.Subject))
	if request.Secret {
		o.reading = domain.Text{RU: "тайный тест по запросу мастера", EN: "a secret test, as the GM asked"}
	}
	return o
}

func withReason(what domain.Text, reason string) domain.Text {
	if reason == "" {
		return what
	}
	return sayf("%s — «%s»", "%s — “%s”", what, reason)
}
