package api

import (
	"net/http"
	"strings"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

const returnMinimal = "return=minimal"

// prefersMinimal reads the Prefer header (RFC 7240), in which the first mention
// of a preference counts, and whatever is not understood is passed over.
func prefersMinimal(r *http.Request) bool {
	for _, header := range r.Header.Values("Prefer") {
		for preference := range strings.SplitSeq(header, ",") {
			preference, _, _ = strings.Cut(preference, ";")
			if name, value, _ := strings.Cut(preference, "="); strings.EqualFold(strings.TrimSpace(name), "return") {
				return strings.EqualFold(strings.Trim(value, " \t\""), "minimal")
			}
		}
	}
	return false
}

// minimalOutcome is an outcome with no combatants. A field hides the one of the
// same name in what is embedded beside it.
type minimalOutcome struct {
	Encounter struct {
		campaign.EncounterView
		Combatants none `json:"combatants,omitzero"`
	} `json:"encounter"`
	campaign.Outcome
}

// preferred returns a result in the form that the request prefers.
func (x *exchange) preferred(out any) any {
	outcome, ok := out.(campaign.Outcome)
	if !ok || !x.op.minimal || !prefersMinimal(x.r) {
		return out
	}
	minimal := &minimalOutcome{Outcome: outcome}
	minimal.Encounter.EncounterView = outcome.Encounter
	return minimal
}

// isMinimal reports whether an answer leaves the combatants out. A repeat gets the
// first request's answer, whichever form it prefers itself.
func (x *exchange) isMinimal(answer campaign.Answer) bool {
	switch {
	case !x.op.minimal:
		return false
	case answer.Replayed:
		return wire.Member(wire.Member(answer.Body, "encounter"), "combatants") == nil
	}
	return prefersMinimal(x.r)
}
