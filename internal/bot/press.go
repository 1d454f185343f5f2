package bot

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/api/post"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/telegram"
)

// A button's data is one of:
//
//	offer:<the offer's id>:<the option's index>
//	<the campaign's id>:<the prompt's key>:<the choice>
//
// Either is looked up among what belongs to the user who pressed.
const offerMark = "offer"

var errStale = errors.New("the button is for what is over, or for someone else")

// offer is a question about a letter, whose answers do not fit in a button's data.
// A link holds only its latest, so an old button cannot undo a newer plan.
type offer struct {
	ID      string   `json:"id"`
	Letter  letter   `json:"letter"`
	Options []option `json:"options"`
}

// option says which campaign the letter is for, or what one of its commands means.
type option struct {
	Label    string              `json:"-"`
	Campaign domain.ID           `json:"campaign,omitzero"`
	Choice   *post.CommandChoice `json:"choice,omitzero"`
}

// offer replaces the member's offer, and returns its buttons.
func (s seat) offer(o offer) (buttons []telegram.Button) {
	o.ID, s.link.Offer = rand.Text(), nil
	for i, option := range o.Options {
		if _, deeds, said := strings.Cut(option.Label, ": "); option.Choice != nil && said {
			option.Label = fmt.Sprintf("%d) %s", i+1, deeds)
		}
		buttons = append(buttons, button(option.Label, fmt.Sprintf("%s:%s:%d", offerMark, o.ID, i)))
	}
	if len(buttons) > 0 {
		s.link.Offer = wire.Encode(o)
	}
	s.Chat().Offers = append(s.Chat().Offers, s.link)
	return buttons
}

// promptKey is short, and differs for every prompt of a campaign.
func promptKey(p campaign.PromptView) string {
	return chat.Hash(fmt.Sprint(p.Encounter, p.ID, p.Character))[:10]
}

func (s seat) promptButton(p campaign.PromptView, choice, label string) telegram.Button {
	return button(label, hex.EncodeToString(s.link.Campaign[:])+":"+promptKey(p)+":"+choice)
}

// press deals with a button. What it then shows on the user's screen may fail
// unnoticed, as it does once a press is a minute old.
func (v *visit) press(ctx context.Context, p telegram.Press) error {
	scope, rest, _ := strings.Cut(p.Data, ":")
	key, choice, _ := strings.Cut(rest, ":")
	var err error
	if scope == offerMark {
		err = v.takeOffer(ctx, key, choice)
	} else {
		err = v.answerPrompt(ctx, scope, key, choice)
	}
	var note domain.Text
	switch {
	case passing(err):
		return err
	case errors.Is(err, errStale), domain.IsRefusal(err):
		note, err = stale, nil
	case err != nil:
		note = broken
	}
	_ = v.api.Acknowledge(ctx, p, note.In(v.lang(ctx)))
	if note == (domain.Text{}) || note == stale && p.Message.Chat.Private() {
		_ = v.api.RemoveButtons(ctx, p.Message)
	}
	return err
}

func (v *visit) takeOffer(ctx context.Context, id, index string) error {
	for _, link := range v.links {
		var o offer
		i, err := strconv.Atoi(index)
		if err != nil || wire.Unmarshal(link.Offer, &o) != nil || o.ID != id || i < 0 || i >= len(o.Options) {
			continue
		}
		if chosen := o.Options[i].Choice; chosen != nil {
			return v.play(ctx, link, o.Letter, chosen)
		}
		games, err := v.survey(ctx, o.Letter, v.links)
		if err != nil {
			return err
		}
		meant := slices.IndexFunc(games, func(g standing) bool { return g.link.Campaign == o.Options[i].Campaign })
		if meant >= 0 && !slices.ContainsFunc(games, func(g standing) bool { return g.ran }) {
			return v.play(ctx, games[meant].link, o.Letter, nil)
		}
	}
	return errStale
}

// answerPrompt reacts to a hit, rolls a test that the GM has asked for, or for the GM
// lets play go on, or ends it.
func (v *visit) answerPrompt(ctx context.Context, campaignID, key, choice string) error {
	i := slices.IndexFunc(v.links, func(l chat.Link) bool { return hex.EncodeToString(l.Campaign[:]) == campaignID })
	if i < 0 {
		return errStale
	}
	return v.as(ctx, v.links[i], func(ctx context.Context, s seat) error {
		me, err := s.Me(ctx)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(me.WaitingFor, func(p campaign.PromptView) bool { return promptKey(p) == key })
		if i < 0 {
			return errStale
		}
		switch p := me.WaitingFor[i]; {
		case p.Request != nil:
			err = v.rollRequest(ctx, s, p)
		case decided(p):
			_, err = s.End(ctx, p.Encounter, campaign.EndInput{LeftBehind: []string{}})
		default:
			_, err = s.Answer(ctx, p.Encounter, campaign.AnswerInput{Prompt: p.ID, Choice: choice})
		}
		return err
	})
}

func (v *visit) rollRequest(ctx context.Context, s seat, p campaign.PromptView) error {
	l := letter{Chat: telegram.Chat{ID: s.link.User, Type: "private"}, Message: v.message.ID, Command: testTag.EN}
	text, err := l.asPost(ctx, s)
	if err != nil {
		return err
	}
	before := s.LastSeq()
	result, err := post.Run(ctx, s.Session, post.Input{
		Source: v.source(l, s.link), PostID: post.ID(promptKey(p)), Text: text,
		Choices: &[]post.CommandChoice{{Number: 1, Body: &post.CommandBody{Character: p.Character, Request: p.Request.ID}}},
	})
	if err != nil {
		return err
	}
	return s.answerInPrivate(ctx, before, result, offer{Letter: l}, false)
}
