package campaign

import (
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// RulingInput is the GM's word on what happens.
type RulingInput struct {
	Reason  string     `json:"reason" minLength:"1" maxLength:"2000" doc:"Everyone reads it, if they can see anything that the ruling does."`
	Changes []wire.Raw `json:"changes" nulls:"keep" maxItems:"50" shape:"change" doc:"With none, the ruling is the GM's narration: everyone reads its reason, where it falls."`
	Throw
}

func (in RulingInput) fact() Ruled { return Ruled{Reason: in.Reason, Narration: len(in.Changes) == 0} }

// EncounterRuling is a ruling in a fight.
type EncounterRuling struct {
	RulingInput
	Continue bool `json:"continue,omitzero" doc:"Also answers the GM's prompt that holds up the round, if there is one."`
}

// CharacterOutcome is the answer to a command on a character.
type CharacterOutcome struct {
	Character CharacterView `json:"character"`
	Events    []EventView   `json:"events"`
	Proof     *dice.Proof   `json:"proof" doc:"Null if no die was drawn."`
}

// RuleCharacter applies a ruling between fights. Only the GM may.
func (s *Session) RuleCharacter(ctx context.Context, id domain.ID, in RulingInput) (CharacterOutcome, error) {
	c, err := s.characterForGM(ctx, id)
	if err != nil {
		return CharacterOutcome{}, err
	}
	if err := c.requireAtRest(); err != nil {
		return CharacterOutcome{}, err
	}
	out, err := s.ruleBetweenFights(ctx, []*character{c}, in, "character:"+id.String())
	if err != nil {
		return CharacterOutcome{}, err
	}
	return CharacterOutcome{Character: out.Characters[0], Events: out.Events, Proof: out.Proof}, nil
}

// Rule applies a ruling at any moment of a fight. Only the GM may.
func (s *Session) Rule(ctx context.Context, id domain.ID, in EncounterRuling) (Outcome, error) {
	return s.gmCommand(ctx, id, in.Throw, func(c *command) error {
		waiting := slices.IndexFunc(c.Asked, func(a Asked) bool { return a.Kind == game.PromptGM || a.Kind == game.PromptContinue })
		midRound := c.Held || c.fight.Status().Phase != game.BetweenRounds

		changes, err := s.Armoury().Supply(in.Changes)
		if err != nil {
			return domain.Under(err, "changes")
		}
		if len(c.fight.Snapshot())+growth(changes, len(c.roster)) > maxFightBytes {
			return ErrFightTooLarge.New(maxFightBytes >> 20).At("changes")
		}
		c.log(in.fact(), game.GMOnly)
		if err := c.fight.Rule(c.table, changes); err != nil {
			return domain.Under(err, "changes")
		}
		// The reason may name whom the ruling touches.
		if len(in.Changes) == 0 || slices.ContainsFunc(c.table.Events[1:], c.isPublic) {
			c.table.Events[0].Audience = game.Everyone
		}
		if !in.Continue || waiting < 0 || !midRound {
			return nil
		}
		// The ruling may have made the prompt moot.
		if p, ok := c.prompt(c.Asked[waiting].Key); ok {
			return c.answer(p, game.ChoiceContinue)
		}
		return nil
	})
}

// maxFightBytes keeps a step well within one record of an export.
const maxFightBytes = MaxRecord / 2

// growth is about the most that changes can add to a fight, since each may be
// copied onto the sheet of everyone whom it names. A side or an area may hold all.
func growth(changes []wire.Raw, combatants int) (bytes int) {
	for _, change := range changes {
		named := wire.Member(change, "combatants")
		var each []wire.Raw
		switch {
		case wire.Unmarshal(named, &each) == nil && len(each) > 0:
			bytes += len(each) * (len(change) - len(named))
		case wire.Member(change, "side") != nil, wire.Member(change, "area") != nil:
			bytes += combatants * len(change)
		}
	}
	return bytes
}

func (sc scene) isPublic(e game.Event) bool {
	return e.Audience == game.Everyone && (sc.s.campaign.OpenSheets || e.Fact.Public(sc.cast.secret) != nil)
}
