package render

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// State words how a combatant fares: his gauges or else a word for his health,
// and then his conditions.
func State(lang domain.Lang, ref *game.Reference, s game.Standing) string {
	w := &writer{lang: lang}
	var parts []string
	if len(s.Gauges) == 0 {
		parts = append(parts, healthWords.word(lang, string(s.Health)))
	}
	for _, g := range s.Gauges {
		if g.ID != "fatigue" || g.Value > 0 {
			parts = append(parts, w.inPassing(g.Term)+" "+fraction(g).Text)
		}
	}
	for _, id := range s.Conditions {
		term := domain.Term{Name: id}
		if i := slices.IndexFunc(ref.Conditions, func(t domain.Term) bool { return t.ID == id }); i >= 0 {
			term = ref.Conditions[i]
		}
		if word := w.inPassing(term); !slices.Contains(parts, word) {
			parts = append(parts, word)
		}
	}
	return OneLine(strings.Join(parts, ", "))
}

// standings lists everyone's state, side by side.
func (st *story) standings(all []game.Standing) {
	var sides []string
	for _, s := range all {
		if !slices.Contains(sides, s.Side) {
			sides = append(sides, s.Side)
		}
	}
	for _, side := range sides {
		for _, s := range all {
			if s.Side == side {
				st.open(Item)
				st.write(s.Ref)
				st.workings().add(side).write()
				st.put(": " + State(st.lang, st.s.Reference(), s))
			}
		}
	}
}

// present tells everyone's state as it now is.
func (st *story) present(f *fight) {
	st.open(Heading)
	st.say("Положение сейчас", "How things stand")
	all := make([]game.Standing, len(f.Combatants))
	for i, c := range f.Combatants {
		all[i] = c.Standing
	}
	st.standings(all)
}

// waiting says for whom an encounter is now waiting.
func (st *story) waiting(f *fight) {
	if line := Waiting(st.lang, f.EncounterView); len(line.Spans) > 0 {
		st.enter(f, f.Round)
		st.lines = append(st.lines, line)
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
	w := &writer{lang: lang}
	w.open(Lead)
	if e.Paused {
		w.say("Бой на паузе. ", "The encounter is paused. ")
	}
	if len(awaited) == 0 {
		w.say("Слово за мастером", "Waiting for the GM")
	} else {
		w.awaited(awaited)
	}
	return w.finish()[0]
}
