package web

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/fieldmap"
)

// painted holds the latest PNGs by their tags, since everyone who reads a thread asks
// for the same few, and painting is the dear part. A tag is of what is drawn, so an
// entry is never out of date.
var painted, _ = lru.New[string, []byte](64) // only a size below 1 fails

// EncounterPicture serves a fight's map and line-up as a PNG. With ?round=n, it
// shows them as that round left them, or as they stand while it is in play.
func (p Pages) EncounterPicture(w http.ResponseWriter, r *http.Request, id domain.ID) {
	w.Header().Set("Cache-Control", "no-cache")
	var picture *fieldmap.Picture
	var settled bool
	err := p.Service.ViewPublic(r.Context(), id, "", func(s *campaign.Session) (err error) {
		round, _ := strconv.Atoi(r.URL.Query().Get("round")) // the route has checked it
		picture, settled, err = pictureOf(r.Context(), s, id, round)
		return err
	})
	if err != nil {
		p.Fail(w, r, err)
		return
	}
	if settled { // only an undo, a reveal or closing the links changes it
		w.Header().Set("Cache-Control", "public, max-age=300")
	}
	// The tag is of what is drawn, so it tells of no step that a spectator cannot see.
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(fmt.Append(nil, *picture)))
	w.Header().Set("ETag", tag)
	if strings.Contains(r.Header.Get("If-None-Match"), tag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body, found := painted.Get(tag)
	if !found {
		if body, err = picture.PNG(); err != nil {
			p.Fail(w, r, err)
			return
		}
		painted.Add(tag, body)
	}
	send(w, http.StatusOK, content{"image/png", body})
}

// pictureOf lays out the end of a round, or else the present, and reports which.
func pictureOf(ctx context.Context, s *campaign.Session, id domain.ID, round int) (*fieldmap.Picture, bool, error) {
	fight, err := s.Encounter(ctx, id)
	if err != nil {
		return nil, false, err
	}
	if round > fight.Round {
		return nil, false, domain.ErrNotFound.New()
	}
	poster := fieldmap.Poster{Title: fight.Name, Moment: momentOf(fight).In(s.Lang()), View: fight.View}
	poster.State = func(f game.Figure) string { return briefState(s, poster.View, f) }
	if round == 0 {
		return poster.Draw(s.Lang()), false, nil
	}
	ends, err := s.Events(ctx, campaign.EventQuery{
		Encounter: id, Round: round, Kind: game.RoundEnded{}.Kind(), Range: campaign.Range[int64]{Limit: campaign.MaxPageSize, Descending: true},
	})
	if err != nil {
		return nil, false, err
	}
	i := slices.IndexFunc(ends.Items, func(e campaign.EventView) bool { return !e.Voided })
	if i >= 0 {
		poster.Moment = afterRound(round).In(s.Lang())
		if poster.View, _, err = fieldAtEnd(ctx, s, id, ends.Items[i]); err != nil {
			return nil, false, err
		}
	}
	return poster.Draw(s.Lang()), i >= 0, nil
}

// fieldAtEnd returns the field as it was at the event that ended a round. If that
// is not kept, it reports false, and gives the line-up that the event records.
func fieldAtEnd(ctx context.Context, s *campaign.Session, id domain.ID, end campaign.EventView) (game.View, bool, error) {
	then, kept, err := s.FieldAfter(ctx, id, end.Step)
	if ended, ok := end.Fact.(game.RoundEnded); ok && !kept {
		for _, standing := range ended.Standings {
			then.Combatants = append(then.Combatants, game.Figure{Standing: standing, Down: standing.Health == game.Down})
		}
	}
	return then, kept, err
}

func afterRound(n int) domain.Text {
	return domain.Text{RU: fmt.Sprint("Окончен раунд ", n), EN: fmt.Sprint("After round ", n)}
}

// momentOf says where a fight stands, for its page and its picture.
func momentOf(fight campaign.EncounterView) domain.Text {
	switch {
	case fight.Status == campaign.Ended:
		return domain.Text{RU: "Бой окончен", EN: "The encounter is over"}
	case fight.Round == 0:
		return domain.Text{RU: "Бой ещё не начался", EN: "The first round is yet to open"}
	case fight.Phase == game.BetweenRounds:
		return afterRound(fight.Round)
	}
	return domain.Text{RU: fmt.Sprint("Идёт раунд ", fight.Round), EN: fmt.Sprint("In round ", fight.Round)}
}

// briefState words a figure's health and conditions, and whom he is in melee with
// where no map shows it.
func briefState(s *campaign.Session, view game.View, f game.Figure) string {
	f.Gauges = f.Gauges[:min(len(f.Gauges), 1)]
	state := render.State(s.Lang(), s.Reference(), f.Standing)
	var enemies []string
	for _, other := range view.Combatants {
		if f.Position == nil && slices.Contains(f.Engaged, other.ID) {
			enemies = append(enemies, other.Name)
		}
	}
	if len(enemies) > 0 {
		state += domain.Text{RU: " · в ближнем бою: ", EN: " · in melee: "}.In(s.Lang()) + strings.Join(enemies, ", ")
	}
	return state
}
