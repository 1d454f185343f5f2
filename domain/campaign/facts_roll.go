package campaign

import (
	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// RollHead is what a test and a free roll have in common.
type RollHead struct {
	ID         domain.ID `json:"id"`
	Member     domain.ID `json:"member" doc:"Who rolled."`
	MemberName string    `json:"member_name"`
	Character  domain.ID `json:"character,omitzero"`
	Name       string    `json:"name,omitzero" doc:"The character's, at the time."`
	Reason     string    `json:"reason" doc:"Empty if none was given, or the GM has blanked it."`
	Secret     bool      `json:"secret" doc:"It was rolled on the secret chain. Others see it only once it is revealed."`
	Entered    bool      `json:"entered" doc:"The faces were typed in, so there is no proof."`
}

// Concerns implements [game.Fact].
func (h RollHead) Concerns() []game.Ref {
	if h.Character == (domain.ID{}) {
		return nil
	}
	return []game.Ref{{ID: h.Character.String(), Name: h.Name}}
}

// headOf is zero for a fact that is neither a test nor a free roll.
func headOf(fact game.Fact) RollHead {
	switch fact := fact.(type) {
	case TestRolled:
		return fact.RollHead
	case DiceRolled:
		return fact.RollHead
	}
	return RollHead{}
}

// TestRolled is a test. This event is the only record of it.
type TestRolled struct {
	RollHead
	Request domain.ID `json:"request,omitzero" doc:"The test request that it answers."`
	game.TestResult
}

// Kind implements [game.Fact].
func (TestRolled) Kind() string { return "test" }

// Concerns implements [game.Fact].
func (f TestRolled) Concerns() []game.Ref {
	refs := append(f.RollHead.Concerns(), f.Helpers...)
	if a := f.Against; a != nil {
		refs = append(append(refs, game.Ref{ID: a.Character, Name: a.Name}), a.Helpers...)
	}
	if t := f.Treatment; t != nil && t.Patient.ID != "" {
		refs = append(refs, t.Patient)
	}
	return refs
}

// Public implements [game.Fact].
func (f TestRolled) Public(secret game.Secrecy) game.Fact {
	hidden := secret(f.Character.String())
	public := game.TestResult{Check: f.Check.Public(hidden), Passed: f.Passed, Helpers: f.Helpers}
	if !hidden {
		public.Subject, public.Treatment = f.Subject, f.Treatment
	} else if t := f.Treatment; t != nil {
		public.Treatment = &game.Treatment{Patient: t.Patient, Faces: t.Faces, Healed: t.Healed}
	}
	if a := f.Against; a != nil {
		public.Against = a
		if secret(a.Character) {
			public.Against = &game.Opponent{Character: a.Character, Name: a.Name, Check: a.Public(true), Helpers: a.Helpers}
		}
	}
	return TestRolled{RollHead: f.RollHead, Request: f.Request, TestResult: public}
}

// DiceRolled is a free roll. This event is the only record of it.
type DiceRolled struct {
	RollHead
	Expression string `json:"expression" doc:"In its canonical spelling."`
	dice.Result
}

// Kind implements [game.Fact].
func (DiceRolled) Kind() string { return "roll" }

// Public implements [game.Fact].
func (f DiceRolled) Public(game.Secrecy) game.Fact { return f }

// RollAmended records the only two things that can happen to a test or a roll.
type RollAmended struct {
	game.General
	Change string    `json:"change" enum:"revealed,reason_blanked"`
	Roll   domain.ID `json:"roll"`
	Seq    int64     `json:"seq" doc:"Of the event that records it."`
}

// Kind implements [game.Fact].
func (RollAmended) Kind() string { return "roll_amended" }

// Public implements [game.Fact].
func (f RollAmended) Public(game.Secrecy) game.Fact { return f }

// TestRequested is logged when the GM asks for a test.
type TestRequested struct {
	Request    domain.ID   `json:"request"`
	Characters []game.Ref  `json:"characters"`
	Subject    domain.Term `json:"subject,omitzero" doc:"Absent if the request is secret."`
	Reason     string      `json:"reason,omitzero" doc:"Of a secret request, only the GM reads it here."`
}

// Kind implements [game.Fact].
func (TestRequested) Kind() string { return "test_requested" }

// Concerns implements [game.Fact].
func (f TestRequested) Concerns() []game.Ref { return f.Characters }

// Public implements [game.Fact]. What the GM asks of his own characters is his
// own business.
func (f TestRequested) Public(secret game.Secrecy) game.Fact {
	open := lists.Without(f.Characters, func(c game.Ref) bool { return secret(c.ID) })
	if len(open) == 0 {
		return nil
	}
	return TestRequested{Request: f.Request, Characters: open, Subject: f.Subject, Reason: f.Reason}
}

// RequestCancelled is logged when the GM takes a test request back.
type RequestCancelled struct {
	game.General
	Request domain.ID `json:"request"`
}

// Kind implements [game.Fact].
func (RequestCancelled) Kind() string { return "test_request_cancelled" }

// Public implements [game.Fact].
func (f RequestCancelled) Public(game.Secrecy) game.Fact { return f }
