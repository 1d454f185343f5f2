package reader

import (
	"slices"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/vocabulary"
)

// Teach finds the one synonym with which a command that is not understood would
// be read as a script, if there is one.
func (a *Actor) Teach(text string, meant Script) (_ campaign.Synonym, ok bool) {
	_, err := a.Script(text)
	if err == nil || AsMistake(err).Word == "" {
		return campaign.Synonym{}, false
	}
	var meanings []campaign.Synonym
	for _, raw := range meant.Actions {
		action := objectOf(raw)
		meanings = append(meanings, campaign.Synonym{Action: action.text("action")})
		for _, f := range a.fields {
			id := action.text(f.ID)
			if who := a.figures[id]; who != nil && f.Holds == vocabulary.Combatant && !who.Copy {
				meanings = append(meanings, campaign.Synonym{Character: who.Character})
			}
			if i := slices.IndexFunc(a.kit.Things, func(t vocabulary.Thing) bool { return t.ID == id }); i >= 0 {
				meanings = append(meanings, campaign.Synonym{Weapon: a.kit.Things[i].Name})
			}
		}
	}
	const mostTries = 6
	for _, synonym := range meanings[:min(len(meanings), mostTries)] {
		synonym.Word = AsMistake(err).Word
		taught := a.Game.Scene(a.view, a.round, append(slices.Clip(a.synonyms), synonym)).Actor(a.self)
		if read, err := taught.Script(text); err == nil && taught.Say(read) == taught.Say(meant) {
			return synonym, wire.Decode(wire.Encode(synonym), new(campaign.Synonym)) == nil
		}
	}
	return campaign.Synonym{}, false
}
