package render

import (
	"slices"
	"testing"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
)

func TestANoticeStandsUntilItIsAnswered(t *testing.T) {
	t.Parallel()
	vera, oleg := game.Ref{ID: "vera"}, game.Ref{ID: "oleg"}
	ask := func(kind game.PromptKind, who ...game.Ref) (f campaign.Awaiting) {
		for _, ref := range who {
			f.Awaited = append(f.Awaited, campaign.Awaited{Ref: ref, Kind: kind})
		}
		return f
	}
	plans := ask(game.PromptPlan, vera, oleg)
	for name, c := range map[string]struct {
		then game.Fact
		want []string
	}{
		"a plan":         {d100.PlanDeclared{Intent: d100.Intent{Actor: vera}}, []string{"oleg plan"}},
		"a turn":         {game.TurnBegan{About: game.About{Actor: oleg}}, []string{"vera plan"}},
		"a new question": {ask(game.PromptReaction, vera), []string{"oleg plan", "vera reaction"}},
		"a ruling":       {campaign.Ruled{}, []string{"vera plan", "oleg plan"}},
		"a round's end":  {game.RoundEnded{}, nil},
	} {
		var (
			f   fight
			got []string
		)
		f.note(plans)
		f.note(c.then)
		for _, a := range f.awaited {
			got = append(got, a.ID+" "+string(a.Kind))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("after %s: got %q, want %q", name, got, c.want)
		}
	}
}
