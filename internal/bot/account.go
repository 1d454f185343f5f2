package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/botsetup"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/telegram"
	"roundkeeper/internal/words"
)

// link ties the user to the member whose invite he has opened.
func (v *visit) link(ctx context.Context, code string) error {
	const longestName = 100
	invite, err := v.Store.BotInvite(ctx, v.key, chat.Hash(code))
	if errors.Is(err, domain.ErrNotFound) {
		v.answer(ctx, spentInvite)
		return nil
	} else if err != nil {
		return err
	}
	link := chat.Link{
		Campaign: invite.Campaign, Member: invite.Member, ID: uuid.New(),
		User: v.user.ID, Name: words.Clip(domain.Tidy(v.user.Name()), longestName), LinkedAt: time.Now(),
	}
	return v.as(ctx, link, func(_ context.Context, s seat) error {
		member, err := s.Member(link.Member)
		s.link.Told = s.LastSeq()
		s.Chat().Links = append(s.Chat().Links, s.link)
		welcome := escape(s.say("Готово: в кампании «%s» вы — %s.", "Done: in the campaign “%s” you are %s.", s.Campaign().Name, member.Name))
		s.queue(s.messages(s.inPrivate(), []string{welcome + "\n\n" + privateHelp.In(s.Lang())}))
		return err
	})
}

// unlink parts the user from all of the bot's campaigns.
func (v *visit) unlink(ctx context.Context) error {
	return v.inEach(ctx, func(_ context.Context, s seat) error {
		s.queue(s.messages(s.inPrivate(), plain(s.say(
			"Вы отключены от кампании «%s». Вернуться можно по новой ссылке со страницы игры.",
			"You are unlinked from the campaign “%s”. A new link from the table page brings you back.", s.Campaign().Name))))
		return botsetup.Unlink(s.Session, s.link.Member)
	})
}

// status tells the user again all that waits for him.
func (v *visit) status(ctx context.Context) error {
	return v.inEach(ctx, func(ctx context.Context, s seat) error {
		me, err := s.Me(ctx)
		if err != nil {
			return err
		}
		messages, err := s.ask(ctx, me.WaitingFor, "", true)
		if len(messages) == 0 {
			messages = s.messages(s.inPrivate(), plain(s.say("%s: сейчас от вас ничего не ждут.", "%s: nothing waits for you now.", s.Campaign().Name)))
		}
		s.queue(messages)
		return err
	})
}

func (v *visit) inEach(ctx context.Context, do func(context.Context, seat) error) error {
	for _, link := range v.links {
		if err := v.as(ctx, link, do); err != nil {
			return err
		}
	}
	return nil
}

// reportHere gives a campaign a webhook to the group, at the word of its GM.
// named is the campaign's id, which he may leave out if he runs only one.
func (v *visit) reportHere(ctx context.Context, named string) error {
	id, _ := uuid.Parse(named) // anything else names none
	var run []chat.Link
	for _, link := range v.links {
		err := v.view(ctx, link, func(s *campaign.Session) error {
			if s.Role() == campaign.GM && (named == "" || link.Campaign == id) {
				run = append(run, link)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	switch {
	case len(run) == 0:
		v.answer(ctx, notTheGM)
		return nil
	case len(run) > 1:
		v.answer(ctx, whichCampaignHere)
		return nil
	}
	m := v.message
	groups, err := v.Store.Groups(ctx, v.key, m.Chat.ID, m.Chat.Username)
	if err != nil {
		return err
	}
	return v.as(ctx, run[0], func(ctx context.Context, s seat) (err error) {
		hook := campaign.WebhookChange{
			WebhookSettings: campaign.WebhookSettings{URL: v.api.URL, ChatID: wire.Raw(telegram.ChatID(m.Chat.ID)), MessageThreadID: m.Topic()},
			WebhookKeys:     campaign.WebhookKeys{BotToken: v.api.Token}, Enabled: new(true),
		}
		if i := slices.IndexFunc(groups, func(g chat.Group) bool { return g.Campaign == s.link.Campaign && g.Topic == m.Topic() }); i >= 0 {
			_, err = s.PatchWebhook(ctx, groups[i].Webhook, wire.Encode(hook))
		} else {
			hook.Style = "story"
			_, err = s.AddWebhook(ctx, campaign.WebhookInput{Kind: campaign.Telegram, WebhookChange: hook})
		}
		done := escape(s.say("Отчёты кампании «%s» будут приходить сюда.", "The campaign “%s” will report here.", s.Campaign().Name))
		s.queue(s.messages(address{m.Chat.ID, m.Topic(), m.ID}, []string{done + "\n\n" + groupHelp.In(s.Lang())}))
		return err
	})
}
