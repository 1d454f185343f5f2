package web

import (
	"cmp"
	"net/http"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

type rulesPage struct {
	frame
	Game *game.Reference
}

// Rules serves a game's rules as they are refereed, each under its id, to which
// other pages link. They are the same for every campaign.
func (p Pages) Rules(w http.ResponseWriter, r *http.Request, ruleset string, lang domain.Lang) {
	found, err := p.Service.Ruleset(ruleset)
	if err != nil {
		p.Fail(w, r, err)
		return
	}
	data := rulesPage{frame{Lang: cmp.Or(lang, domain.Russian)}, found.Reference()}
	data.Title = data.Say("Правила: ", "The rules: ") + data.Game.In(data.Lang)
	c, err := page("rules.html", data)
	if err != nil {
		p.Fail(w, r, err)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=3600")
	w.Header().Add("Vary", "Accept-Language")
	send(w, http.StatusOK, c)
}
