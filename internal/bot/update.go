package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/telegram"
)

// visit is one update from one user, being dealt with.
type visit struct {
	*bot
	update int64
	user   telegram.User
	// links are his in all of the bot's campaigns.
	links []chat.Link
	// message is the one that he has written, or whose button he has pressed.
	message telegram.Message
}

func (b *bot) handle(ctx context.Context, u telegram.Update) (err error) {
	defer loop.Recover(&err)
	v := &visit{bot: b, update: u.ID}
	switch {
	case u.Membership != nil && u.Membership.Chat.Private():
		return b.Store.SetBlocked(ctx, b.key, u.Membership.Chat.ID, u.Membership.Blocked())
	case u.Press != nil:
		v.user, v.message = u.Press.From, u.Press.Message
	case u.Message != nil:
		v.user, v.message = u.Message.From, *u.Message
	case u.Edited != nil:
		v.user, v.message = u.Edited.From, *u.Edited
	default:
		return nil
	}
	if v.links, err = b.Store.LinksOfUser(ctx, b.key, v.user.ID); err != nil {
		return err
	}
	if v.message.Chat.Private() && slices.ContainsFunc(v.links, func(l chat.Link) bool { return l.Blocked }) {
		if err := b.Store.SetBlocked(ctx, b.key, v.user.ID, false); err != nil {
			return err
		}
	}
	if u.Press != nil {
		return v.press(ctx, *u.Press)
	}
	if err = v.read(ctx, u.Edited != nil); err != nil && !passing(err) {
		v.answer(ctx, v.failure(ctx, err))
	}
	return err
}

// read deals with a message. In a group, only commands are for the bot.
func (v *visit) read(ctx context.Context, edited bool) error {
	m, private := v.message, v.message.Chat.Private()
	name, rest, ours := telegram.Command(m.Words(), v.self.Username)
	_, plays := tags[name]
	switch {
	case !ours, !private && (name == "" || m.Origin != nil), edited && name != "" && !plays:
	case m.Origin != nil:
		v.answer(ctx, forwarded)
	case name == "start" && private && rest != "":
		return v.link(ctx, rest)
	case !private && (name == "here" || name == "start" && rest != ""):
		return v.reportHere(ctx, rest)
	case name == "start" || name == "help":
		v.answer(ctx, v.help())
	case !private && !plays:
	case len(v.links) == 0:
		v.answer(ctx, unlinked)
	case name == "stop":
		return v.unlink(ctx)
	case name == "status":
		return v.status(ctx)
	case name != "" && !plays, name == "" && rest == "" && !edited:
		v.answer(ctx, v.help())
	default:
		return v.route(ctx, letter{
			Chat: m.Chat, Topic: m.Topic(), Message: m.ID, Written: m.Revised(), Command: name, Text: rest, Edited: edited,
		})
	}
	return nil
}

// as runs a command as a link's member. If the update has run before, nothing is stored.
func (v *visit) as(ctx context.Context, link chat.Link, do func(context.Context, seat) error) error {
	caller, err := v.Service.Linked(ctx, link.Campaign, link.Member)
	if err != nil {
		return err
	}
	req := campaign.Request{Caller: caller, Key: fmt.Sprintf("telegram:%d:%d:%d", v.self.ID, v.user.ID, v.update), Fingerprint: []byte("update")}
	_, err = v.Service.Command(ctx, req, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
		return campaign.Answer{Body: []byte("{}")}, do(ctx, seat{s, link})
	})
	return err
}

// answer sends a message that changes nothing, and so is tried only once.
func (v *visit) answer(ctx context.Context, html domain.Text) {
	m := v.message
	_ = v.api.Send(ctx, telegram.HTML(telegram.ChatID(m.Chat.ID), m.Topic(), html.In(v.lang(ctx))).Answering(m.ID))
}

// lang is that of the user's newest campaign, or with none, the nearest to his own.
func (v *visit) lang(ctx context.Context) domain.Lang {
	lang := domain.English
	if slices.Contains([]string{"", "ru", "be", "uk", "kk"}, v.user.Language) {
		lang = domain.Russian
	}
	if len(v.links) > 0 {
		_ = v.view(ctx, v.links[len(v.links)-1], func(s *campaign.Session) error {
			lang = s.Lang()
			return nil
		})
	}
	return lang
}

// failure words an error for the user. A group is never told the particulars.
func (v *visit) failure(ctx context.Context, err error) domain.Text {
	refusal, coded := errors.AsType[*domain.Error](err)
	if !coded || !domain.IsRefusal(err) || !v.message.Chat.Private() && !errors.Is(err, domain.ErrTooMany) {
		return broken
	}
	lang := v.lang(ctx)
	text := escape(refusal.Detail(domain.Voice{Lang: lang, Terms: lang}))
	return domain.Text{RU: text, EN: text}
}
