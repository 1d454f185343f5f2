package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
)

// Me is where a member stands.
type Me struct {
	Member         MemberView      `json:"member"`
	Campaign       CampaignView    `json:"campaign"`
	Characters     []CharacterView `json:"characters" doc:"All that he owns. Past about 4 MB they come with no biography, sheet or orders: see characters_next."`
	CharactersNext string          `json:"characters_next,omitzero" doc:"Present if some came without. It is the cursor from which the list of characters, by this owner, gives them whole."`
	WaitingFor     []PromptView    `json:"waiting_for" doc:"Every prompt that is his to answer. The GM gets his own and his characters', not the players'."`
}

// Me returns the caller, his characters and all that waits for him.
func (s *Session) Me(ctx context.Context) (Me, error) {
	me := Me{Member: viewMember(s.member), Campaign: s.Campaign()}
	if !s.member.Plays() {
		return me, nil
	}
	owned, err := s.findCharacters(ctx, CharacterQuery{Owner: s.member.ID})
	if err != nil {
		return me, err
	}
	budget := readBudget{size: MaxPageSize}
	for i, c := range owned {
		v, err := s.viewCharacter(ctx, c)
		if err != nil {
			return me, err
		}
		if me.CharactersNext == "" && !budget.spend(v) && i > 0 {
			me.CharactersNext = owned[i-1].ID.String()
		}
		if me.CharactersNext != "" {
			v.Biography, v.Sheet, v.Orders = nil, nil, nil
		}
		me.Characters = append(me.Characters, v)
	}
	if me.WaitingFor, err = s.fightPrompts(ctx); err != nil {
		return me, err
	}
	tests, err := s.testPrompts(ctx)
	me.WaitingFor = append(me.WaitingFor, tests...)
	return me, err
}

// answersFor is narrower than plays: the GM can act for a player's character,
// but it does not wait for him.
func (s *Session) answersFor(c *character) bool {
	return c.Owner == s.member.ID || s.isGM() && c.isGMs()
}

func (s *Session) fightPrompts(ctx context.Context) (prompts []PromptView, err error) {
	open, err := s.openEncounters(ctx)
	if err != nil {
		return nil, err
	}
	for _, e := range open {
		sc, err := s.sceneOf(ctx, e)
		if err != nil {
			return nil, err
		}
		for _, p := range sc.promptViews() {
			if p.Yours && (stored.ForGM(p.Kind) || s.answersFor(sc.cast[p.Combatant])) {
				prompts = append(prompts, p)
			}
		}
	}
	return prompts, nil
}

func (s *Session) testPrompts(ctx context.Context) (prompts []PromptView, err error) {
	open, err := s.findRequests(ctx, RequestQuery{Status: RequestOpen})
	if err != nil {
		return nil, err
	}
	for _, r := range open {
		v, _, err := s.viewRequest(ctx, r)
		if err != nil {
			return nil, err
		}
		var pending map[domain.ID]*character
		if pending, err = s.charactersByID(ctx, v.Pending...); err != nil {
			return nil, err
		}
		for _, id := range v.Pending {
			if c := pending[id]; s.answersFor(c) && c.requireActive() == nil {
				prompts = append(prompts, PromptView{ID: r.ID.String(), Kind: PromptTest, Character: id, Name: c.Name, Yours: true, Request: &v})
			}
		}
	}
	return prompts, nil
}
