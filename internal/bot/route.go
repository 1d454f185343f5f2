package bot

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/telegram"
)

// letter is a message that is to be run as a post.
type letter struct {
	Chat    telegram.Chat `json:"chat"`
	Topic   int64         `json:"topic,omitzero"`
	Message int64         `json:"message"`
	// Written is when it got its present text.
	Written time.Time `json:"written"`
	// Command is the name after its slash, if it has one, and Text the rest.
	Command string `json:"command,omitzero"`
	Text    string `json:"text"`
	Edited  bool   `json:"edited,omitzero"`
}

// source and id name the letter as a post. The log may tell them to anyone, so
// they hold no account's id.
func (v *visit) source(l letter, link chat.Link) string {
	source := fmt.Sprintf("telegram/%d/%s", v.self.ID, link.ID)
	if !l.Chat.Private() {
		source += fmt.Sprint("/", l.Chat.ID)
	}
	return source
}

func (l letter) id() string { return strconv.FormatInt(l.Message, 10) }

// answerTo is where a letter's own chat is answered.
func (l letter) answerTo() address { return address{l.Chat.ID, l.Topic, l.Message} }

// route runs a letter in the campaign that it is for, or asks which that is.
func (v *visit) route(ctx context.Context, l letter) error {
	groups, err := v.groups(ctx, l)
	if err != nil {
		return err
	}
	links := lists.Without(v.links, func(link chat.Link) bool {
		return len(groups) > 0 && !slices.ContainsFunc(groups, func(g chat.Group) bool { return g.Campaign == link.Campaign })
	})
	if len(links) == 0 {
		v.answer(ctx, notInThisGame)
		return nil
	}
	games, err := v.survey(ctx, l, links)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(games, func(g standing) bool { return g.ran }); i >= 0 {
		return v.play(ctx, games[i].link, l, nil)
	}
	// What he wrote before he was linked anew may have run under the earlier link.
	if l.Edited && slices.ContainsFunc(links, func(link chat.Link) bool { return v.message.Written().Before(link.LinkedAt.Truncate(time.Second)) }) {
		v.answer(ctx, tooOld)
		return nil
	}
	if busy := lists.Keep(games, func(g standing) bool { return g.busy }); len(busy) == 1 && l.fights() {
		games = busy
	}
	if len(games) == 1 {
		return v.play(ctx, games[0].link, l, nil)
	}
	return v.as(ctx, games[0].link, func(_ context.Context, s seat) error {
		o := offer{Letter: l}
		for _, g := range games {
			o.Options = append(o.Options, option{Label: g.name, Campaign: g.link.Campaign})
		}
		s.queue(s.messages(l.answerTo(), plain(s.say("Для какой это кампании?", "Which campaign is that for?")), s.offer(o)...))
		return nil
	})
}

// groups returns the webhooks to a letter's topic, or with none, to its whole group.
func (v *visit) groups(ctx context.Context, l letter) ([]chat.Group, error) {
	if l.Chat.Private() {
		return nil, nil
	}
	groups, err := v.Store.Groups(ctx, v.key, l.Chat.ID, l.Chat.Username)
	if here := lists.Keep(groups, func(g chat.Group) bool { return g.Topic == l.Topic }); len(here) > 0 {
		return here, err
	}
	return groups, err
}

// standing is how a letter's author stands in one of his campaigns.
type standing struct {
	link chat.Link
	name string
	// ran is set if the letter has come there before, and busy if he is in a fight.
	ran, busy bool
}

func (v *visit) survey(ctx context.Context, l letter, links []chat.Link) ([]standing, error) {
	games := make([]standing, len(links))
	for i, link := range links {
		err := v.view(ctx, link, func(s *campaign.Session) error {
			post, err := s.Post(ctx, v.source(l, link), l.id())
			if err != nil {
				return err
			}
			games[i] = standing{link: link, name: s.Campaign().Name, ran: post.Digest != ""}
			if len(links) > 1 {
				games[i].busy, err = fighting(ctx, s)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return games, nil
}

// fighting reports whether a member has a part in a fight that is open.
func fighting(ctx context.Context, s *campaign.Session) (bool, error) {
	if s.Role() == campaign.GM {
		open, err := s.Encounters(ctx, campaign.EncounterQuery{Range: campaign.Range[domain.ID]{Limit: 1}, Status: campaign.Open})
		return len(open.Items) > 0, err
	}
	me, err := s.Me(ctx)
	return slices.ContainsFunc(me.Characters, func(c campaign.CharacterView) bool { return c.Encounter != domain.ID{} }), err
}
