package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"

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

var bareDice = regexp.MustCompile(`(?i)^\d*[dдк]\d`)

// fights reports whether a letter can only be meant for a fight.
func (l letter) fights() bool {
	tag := tags[l.Command]
	return tag == planTag || tag == turnTag || tag == reactTag || l.Command == "" && !bareDice.MatchString(l.Text) && len(l.labelled(nil)) == 0
}

// labelled finds the commands that the text itself marks. The lexicon may be nil.
func (l letter) labelled(lexicon command.Lexicon) []command.Command {
	return slices.DeleteFunc(command.Natural(markup.Read(l.Text, "bbcode"), lexicon), func(c command.Command) bool { return c.Doubt == command.Unlikely })
}

// asPost gives a letter the tag that a post would need. In private, words with no
// label are a plan or a turn, unless they only chat.
func (l letter) asPost(ctx context.Context, s seat) (string, error) {
	tag, tagged := tags[l.Command]
	switch lexicon := reader.For(s.Game()); {
	case tagged:
	case l.Text == "", len(l.labelled(lexicon)) > 0:
		return l.Text, nil
	case bareDice.MatchString(l.Text):
		tag = rollTag
	case l.Edited || slices.ContainsFunc(strings.Split(l.Text, "\n"), lexicon.Concerns):
		tag = planTag
	default:
		// He may have used a word that only the campaign knows, or made a slip.
		me, err := s.Me(ctx)
		if !slices.ContainsFunc(me.WaitingFor, func(p campaign.PromptView) bool { return p.Combatant != "" && p.Kind != game.PromptGM }) {
			return l.Text, err
		}
		tag = planTag
	}
	if tag == planTag && s.Reference().Input != "plans" {
		tag = turnTag
	}
	name := tag.In(s.Lang())
	return "[" + name + "]" + l.Text + "[/" + name + "]", nil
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
		result, err := post.Run(ctx, s.Session, in)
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
