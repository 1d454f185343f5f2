package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"roundkeeper/api/post"
	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/command"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/telegram"
)

var (
	planTag  = domain.Text{RU: "заявка", EN: command.Plan}
	rollTag  = domain.Text{RU: "бросок", EN: command.Roll}
	testTag  = domain.Text{RU: "тест", EN: command.Test}
	turnTag  = domain.Text{RU: "ход", EN: command.Turn}
	reactTag = domain.Text{RU: "реакция", EN: command.React}
	orderTag = domain.Text{RU: "приказы", EN: command.Orders}
	buyTag   = domain.Text{RU: "покупка", EN: command.Buy}
)

// tags has the tag of a post that each of the bot's commands stands for.
var tags = func() map[string]domain.Text {
	byName := map[string]domain.Text{"r": rollTag}
	for _, tag := range []domain.Text{planTag, rollTag, testTag, turnTag, reactTag, orderTag, buyTag} {
		byName[tag.RU], byName[tag.EN] = tag, tag
	}
	return byName
}()

// How a roll and a test start when they have no label.
var (
	bareDice = regexp.MustCompile(`(?i)^(?:(?:кидаю|бросаю|бросок|roll)\s+)?(\d*[dдк]\d)`)
	bareTest = regexp.MustCompile(`(?i)^(?:тест|проверка|test)\s+`)
)

// fights reports whether a letter can only be meant for a fight.
func (l letter) fights() bool {
	tag := tags[l.Command]
	return tag == planTag || tag == turnTag || tag == reactTag || l.Command == "" && !bareDice.MatchString(l.Text) && !bareTest.MatchString(l.Text) && len(l.labelled(nil)) == 0
}

// labelled finds the commands that the text itself marks. The lexicon may be nil.
func (l letter) labelled(lexicon command.Lexicon) []command.Command {
	return slices.DeleteFunc(command.Natural(markup.Read(l.Text, "bbcode"), lexicon), func(c command.Command) bool { return c.Doubt == command.Unlikely })
}

// asPost gives a letter the tag that a post would need.
func (l letter) asPost(ctx context.Context, s seat) (_ string, err error) {
	tag, text := tags[l.Command], l.Text
	switch {
	case l.Command != "":
	case text == "", len(l.labelled(reader.For(s.Game()))) > 0:
		return text, nil
	case bareDice.MatchString(text):
		tag, text = rollTag, bareDice.ReplaceAllString(text, "$1")
	case bareTest.MatchString(text):
		tag, text = testTag, bareTest.ReplaceAllString(text, "")
	default:
		if tag, err = l.move(ctx, s); err != nil || tag == (domain.Text{}) {
			return text, err
		}
	}
	if tag == planTag && s.Reference().Input != "plans" {
		tag = turnTag
	}
	name := tag.In(s.Lang())
	return "[" + name + "]" + text + "[/" + name + "]", nil
}

// move is the tag of words that have no label: for someone in a fight, they answer
// the hit that waits for him, or else are his plan. A question is never a move, since
// «далеко до крысы?» would read as a step towards it.
func (l letter) move(ctx context.Context, s seat) (tag domain.Text, _ error) {
	if strings.Contains(l.Text, "?") {
		return tag, nil
	}
	me, err := s.Me(ctx)
	if err != nil {
		return tag, err
	}
	if !l.Edited && slices.ContainsFunc(me.WaitingFor, func(p campaign.PromptView) bool { return p.Kind == game.PromptReaction }) {
		return reactTag, nil
	}
	busy, err := fighting(ctx, s.Session)
	if busy || l.Edited || reader.For(s.Game()).Concerns(l.Text) {
		tag = planTag
	}
	return tag, err
}

// at is the time as of which a letter runs. It is zero, for the present, unless the
// letter has been on its way for longer than two clocks may differ.
func (l letter) at() time.Time {
	const slack = 10 * time.Second
	if time.Since(l.Written) < slack {
		return time.Time{}
	}
	return l.Written.Add(time.Second) // Telegram cuts it to the second
}

// play runs a letter as a post of a link's member, and answers it. chosen, if set,
// is what he says that one of its commands means.
func (v *visit) play(ctx context.Context, link chat.Link, l letter, chosen *post.CommandChoice) error {
	groups, err := v.groups(ctx, l)
	if err != nil {
		return err
	}
	reported := slices.ContainsFunc(groups, func(g chat.Group) bool { return g.Campaign == link.Campaign && g.Topic == l.Topic && g.Enabled })
	return v.as(ctx, link, func(ctx context.Context, s seat) (err error) {
		in := post.Input{
			Source: v.source(l, link), PostID: post.ID(l.id()), Reading: post.Natural, Markup: "bbcode",
			Format: render.Telegram, MaxChars: telegram.MaxText, Style: render.Story,
		}
		if chosen != nil {
			in.Choices = &[]post.CommandChoice{*chosen}
		}
		if in.Text, err = l.asPost(ctx, s); err != nil {
			return err
		}
		before := s.LastSeq()
		account, err := post.RunWritten(ctx, s.Session, in, post.Written{At: l.at()})
		result := account.Result
		if err != nil || result.Repeat && chosen == nil {
			return err
		}
		o := offerOf(l, result)
		if l.Chat.Private() {
			return s.answerInPrivate(ctx, before, result, o, len(v.links) > 1)
		}
		s.answerInGroup(result, o, reported)
		return nil
	})
}

// offerOf gathers the candidates of a post's mistakes.
func offerOf(l letter, result post.Result) offer {
	o := offer{Letter: l}
	for _, e := range result.Errors {
		if e.Candidates != nil {
			for _, c := range *e.Candidates {
				o.Options = append(o.Options, option{Label: c.Reading, Choice: &post.CommandChoice{Number: e.Number, Body: c.Body}})
			}
		}
	}
	return o
}
