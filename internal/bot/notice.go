package bot

import (
	"context"
	"errors"
	"slices"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/chat"
)

// Someone who has long been away is told only the end of what he has missed.
const (
	maxNewsEvents   = 400
	maxNewsMessages = 3
)

// notify stores the messages for each linked member whose campaign has moved on.
func (b *bot) notify(ctx context.Context) error {
	links, err := b.Store.LinksBehind(ctx, b.key)
	for _, link := range links {
		var messages []chat.Message
		progress := link.Progress
		failure := b.view(ctx, link, func(s *campaign.Session) (err error) {
			progress.Seen = s.LastSeq()
			messages, err = seat{s, link}.catchUp(ctx, &progress)
			return err
		})
		if passing(failure) {
			continue
		}
		// A log that cannot be worded is passed over, or it would fail for ever.
		err = errors.Join(err, failure, b.Store.Advance(ctx, link, progress, messages))
	}
	return err
}

// catchUp words what the member is now to be told, and moves his progress on. He
// hears of his fights when he is awaited, when something befalls his combatant,
// and when they end or are undone: each time, all that has happened since the last.
func (s seat) catchUp(ctx context.Context, progress *chat.Progress) ([]chat.Message, error) {
	me, err := s.Me(ctx)
	if err != nil {
		return nil, err
	}
	own := newRoster(s, me)
	recent, err := own.events(ctx, max(s.link.Seen, s.link.Told))
	if err != nil {
		return nil, err
	}
	warning, late := s.reminder(recent)
	var due []campaign.PromptView
	progress.Asked = nil
	for _, p := range me.WaitingFor {
		progress.Asked = append(progress.Asked, promptKey(p))
		if !slices.Contains(s.link.Asked, promptKey(p)) || late[fighter{p.Encounter, p.Combatant}] {
			due = append(due, p)
		}
	}
	if !slices.ContainsFunc(due, func(p campaign.PromptView) bool { return late[fighter{p.Encounter, p.Combatant}] }) {
		warning = ""
	}
	var news []string
	if len(due) > 0 || slices.ContainsFunc(recent, own.befalls) {
		if news, err = s.news(ctx, own, slices.ContainsFunc(due, inWords)); err != nil {
			return nil, err
		}
		progress.Told = s.LastSeq()
	}
	asked, err := s.ask(ctx, due, warning, len(news) == 0)
	return append(s.messages(s.inPrivate(), news), asked...), err
}

// news tells the member's fights since he was last told of them. If he is to move,
// it ends with where everyone now stands.
func (s seat) news(ctx context.Context, own *roster, toMove bool) ([]string, error) {
	events, err := own.events(ctx, s.link.Told)
	if err != nil {
		return nil, err
	}
	tell := render.Story.Events
	if toMove {
		tell = render.Story.Latest
	}
	report, err := tell(ctx, s.Session, slices.DeleteFunc(events, noNews))
	if err != nil {
		return nil, err
	}
	return endOf(report), nil
}

func endOf(story *render.Report) []string {
	parts := inParts(story)
	return parts[max(0, len(parts)-maxNewsMessages):]
}

// noNews reports whether an event is better told by a question, or by the answer
// to the letter that made it.
func noNews(e campaign.EventView) bool {
	switch e.Fact.(type) {
	case campaign.Awaiting, campaign.DeadlineNear, game.OrdersChanged:
		return true
	}
	return slices.Contains([]string{"plan_sealed", "plan_withdrawn", "turn_sealed", "turn_withdrawn"}, e.Kind)
}

// fighter is a combatant in his fight.
type fighter struct {
	encounter domain.ID
	combatant string
}

// reminder finds those whose time, by some events, is running out or is up.
func (s seat) reminder(events []campaign.EventView) (warning string, late map[fighter]bool) {
	late = map[fighter]bool{}
	for _, e := range events {
		switch fact := e.Fact.(type) {
		case campaign.DeadlineNear:
			warning = s.say("Напоминаю: срок подходит к концу.", "A reminder: time is running out.")
		case campaign.DeadlinePassed:
			if fact.Defaulted {
				continue
			}
			warning = s.say("Срок вышел, но вас всё ещё ждут.", "Time is up, but you are still awaited.")
		default:
			continue
		}
		for _, who := range e.Fact.Concerns() {
			late[fighter{*e.Encounter, who.ID}] = true
		}
	}
	return warning, late
}

// roster knows which fights a member has a part in, and through whom.
type roster struct {
	s          seat
	characters map[domain.ID]bool
	// his has an entry for each fight that has been looked at.
	his        map[domain.ID]bool
	combatants map[fighter]bool
}

func newRoster(s seat, me campaign.Me) *roster {
	r := &roster{s: s, characters: map[domain.ID]bool{}, his: map[domain.ID]bool{}, combatants: map[fighter]bool{}}
	for _, c := range me.Characters {
		r.characters[c.ID] = true
	}
	return r
}

// events returns those of his fights past a seq, as he may read them. Every fight is the GM's.
func (r *roster) events(ctx context.Context, after int64) (his []campaign.EventView, _ error) {
	last := r.s.LastSeq()
	events, err := r.s.Stretch(ctx, max(after, last-maxNewsEvents), last)
	if err != nil {
		return nil, err
	}
	for _, e := range events {
		if e.Encounter == nil {
			continue
		}
		if err := r.look(ctx, *e.Encounter); err != nil {
			return nil, err
		}
		if r.his[*e.Encounter] {
			his = append(his, e)
		}
	}
	return his, nil
}

func (r *roster) look(ctx context.Context, id domain.ID) error {
	if _, known := r.his[id]; known {
		return nil
	}
	view, err := r.s.Encounter(ctx, id)
	r.his[id] = r.s.Role() == campaign.GM
	for _, f := range view.Combatants {
		if r.characters[f.Character] {
			r.his[id], r.combatants[fighter{id, f.ID}] = true, true
		}
	}
	return err
}

// befalls reports whether an event of one of his fights is worth a message of its own.
func (r *roster) befalls(e campaign.EventView) bool {
	switch e.Fact.(type) {
	case campaign.EncounterEnded, campaign.Undone:
		return true
	}
	return !noNews(e) && slices.ContainsFunc(e.Fact.Concerns(), func(who game.Ref) bool { return r.combatants[fighter{*e.Encounter, who.ID}] })
}
