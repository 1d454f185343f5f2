package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/telegram"
)

// ask puts prompts to the member: one message for each that buttons answer, and one
// for all the plans or turns of a fight. warning, if any, comes first in each, and
// with recap a plan or a turn is asked for after the story of its round so far.
func (s seat) ask(ctx context.Context, prompts []campaign.PromptView, warning string, recap bool) (messages []chat.Message, _ error) {
	for len(prompts) > 0 {
		p, n := prompts[0], 1
		for n < len(prompts) && inWords(p) && inWords(prompts[n]) && prompts[n].Encounter == p.Encounter {
			n++
		}
		var fight campaign.EncounterView
		if p.Request == nil {
			var err error
			if fight, err = s.Encounter(ctx, p.Encounter); err != nil {
				return nil, err
			}
			fight.WaitingFor = prompts[:n]
		}
		if recap && inWords(p) {
			story, err := render.Story.Encounter(ctx, s.Session, p.Encounter)
			if err != nil {
				return nil, err
			}
			messages = append(messages, s.messages(s.inPrivate(), endOf(story))...)
		}
		lines, buttons := s.question(p, fight)
		parts := plain(slices.Concat([]string{warning, s.whereabouts(fight)}, lines)...)
		messages, prompts = append(messages, s.messages(s.inPrivate(), parts, buttons...)...), prompts[n:]
	}
	return messages, nil
}

func inWords(p campaign.PromptView) bool {
	return p.Kind == game.PromptPlan || p.Kind == game.PromptTurn
}

// decided reports whether a prompt is the one that leaves the GM nothing to continue with.
func decided(p campaign.PromptView) bool { return p.Kind == game.PromptGM && len(p.Choices) == 0 }

func (s seat) whereabouts(fight campaign.EncounterView) string {
	place := s.Campaign().Name
	if fight.Name != "" {
		place += " · " + fight.Name
	}
	if fight.Round > 0 {
		place += s.say(", раунд %d", ", round %d", fight.Round)
	}
	return place
}

func (s seat) question(p campaign.PromptView, fight campaign.EncounterView) (lines []string, buttons []telegram.Button) {
	if p.Request != nil {
		line := s.say("Мастер просит тест: %s, %s.", "The GM asks for a test: %s, %s.", p.Name, p.Request.Subject.In(s.Lang()))
		return []string{strings.Replace(line, ", .", ".", 1), p.Request.Reason}, []telegram.Button{s.promptButton(p, "", s.say("Бросить", "Roll"))}
	}
	if hit := p.Hit; hit != nil {
		blow := hit.Action.In(s.Lang())
		if hit.Attacker.Name != "" {
			blow = hit.Attacker.Name + ": " + blow
		}
		lines = append(lines, s.say("%s — попадание!", "%s — a hit!", blow))
	}
	lines = append(lines, render.Waiting(s.Lang(), fight).Text())
	if inWords(p) {
		return append(lines, s.say("Ваш ход: напишите, что делаете.", "Your move: write what you do.")), nil
	}
	if decided(p) {
		line := s.say("Исход боя решён. Кнопка закончит бой, никого не бросив; всё остальное — на странице игры.",
			"The fight is decided. The button ends it and leaves nobody behind; anything else is on the table page.")
		return []string{line}, []telegram.Button{s.promptButton(p, "", s.say("Закончить бой", "End the fight"))}
	}
	for _, choice := range p.Choices {
		buttons = append(buttons, s.promptButton(p, choice, s.choiceLabel(p, choice)))
	}
	return lines, buttons
}

func (s seat) choiceLabel(p campaign.PromptView, choice string) string {
	if p.Hit != nil {
		for _, r := range p.Hit.Reactions {
			if r.ID == choice && r.Target != nil {
				return fmt.Sprintf("%s (%d)", r.In(s.Lang()), r.Number)
			}
		}
	}
	terms := append([]domain.Term{domain.NewTerm(game.ChoiceContinue, "Продолжить", "Continue")}, s.Reference().Reactions...)
	if i := slices.IndexFunc(terms, func(t domain.Term) bool { return t.ID == choice }); i >= 0 {
		return terms[i].In(s.Lang())
	}
	return choice
}
