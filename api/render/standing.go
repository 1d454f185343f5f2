package render

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

// State words how a combatant fares: his gauges or else a word for his health,
// and then his conditions and effects.
func State(lang domain.Lang, ref *game.Reference, s game.Standing) string {
	return stateOf(lang, ref, s, false)
}

// stateOf is [State]. In brief, health goes unnamed, and a weapon that is full or
// whose owner is down goes untold.
func stateOf(lang domain.Lang, ref *game.Reference, s game.Standing, brief bool) string {
	w := &prose.Writer{Lang: lang}
	if slices.Contains(s.Conditions, "dead") { // nothing else about him matters
		s = game.Standing{Conditions: []string{"dead"}}
	}
	var parts []string
	down := slices.ContainsFunc(s.Conditions, func(id string) bool {
		return id == "dead" || id == "down" || slices.Contains(prose.StatesOf(ref).Down, id)
	})
	if len(s.Gauges) == 0 && !down {
		parts = append(parts, prose.HealthWords.Word(lang, string(s.Health)))
	}
	for _, g := range s.Gauges {
		switch {
		case g.ID == "fatigue" && g.Value == 0, brief && strings.HasPrefix(g.ID, "ammo:") && (down || g.Value == g.Max):
		case brief && g.ID == "health":
			parts = append(parts, prose.Fraction(g).Text)
		default:
			parts = append(parts, w.InPassing(g.Term)+" "+prose.Fraction(g).Text)
		}
	}
	for _, id := range s.Conditions {
		term, _ := lists.Find(ref.Conditions, func(t domain.Term) bool { return t.ID == id })
		if word := cmp.Or(w.InPassing(term), id); !slices.Contains(parts, word) {
			parts = append(parts, word)
		}
	}
	for _, e := range s.Effects {
		if parts = append(parts, e.Name); e.Rounds > 0 {
			parts[len(parts)-1] += w.Pick(" (ещё ", " (for ") + w.Count(e.Rounds, prose.Rounds) + ")"
		}
	}
	return OneLine(strings.Join(parts, ", "))
}

// standings lists everyone's state, side by side.
func (st *teller) standings(all []game.Standing) {
	for _, s := range bySide(all, func(s game.Standing) string { return s.Side }) {
		st.Open(Item)
		st.Write(s.Ref)
		st.Workings().Add(s.Side).Write()
		st.Put(": " + State(st.Lang, st.s.Reference(), s))
	}
}

// bySide puts those of one side together, and the sides in the order of their first members.
func bySide[T any](all []T, side func(T) string) []T {
	return slices.Concat(lists.GroupBy(all, side)...)
}

// present tells everyone's state as it now is.
func (st *teller) present(f *fight) {
	st.Open(Heading)
	st.Say("Положение сейчас", "How things stand")
	st.standings(lists.Map(f.Combatants, func(c game.Figure) game.Standing { return c.Standing }))
}

// waiting says for whom an encounter is now waiting.
func (st *teller) waiting(f *fight) {
	if line := Waiting(st.Lang, f.EncounterView); len(line.Spans) > 0 {
		st.enter(f, f.Round)
		st.Lines = append(st.Lines, line)
	}
}

// Waiting says for whom an encounter is waiting, and until when. The line is
// empty once it has ended.
func Waiting(lang domain.Lang, e campaign.EncounterView) Line {
	if len(e.WaitingFor) == 0 {
		return Line{}
	}
	var awaited []campaign.Awaited
	for _, p := range e.WaitingFor {
		if p.Kind != game.PromptGM && p.Kind != game.PromptContinue {
			a := campaign.Awaited{Ref: game.Ref{ID: p.Combatant, Name: p.Name}, Kind: p.Kind}
			if p.DueAt != nil {
				a.DueAt = *p.DueAt
			}
			awaited = append(awaited, a)
		}
	}
	w := &prose.Writer{Lang: lang}
	w.Open(Lead)
	if e.Paused {
		w.Say("Бой на паузе. ", "The encounter is paused. ")
	}
	if len(awaited) == 0 {
		w.Say("Слово за мастером", "Waiting for the GM")
	} else {
		sayAwaited(w, awaited)
	}
	return w.Finish()[0]
}
