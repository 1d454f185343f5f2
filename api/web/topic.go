package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/follow"
	"roundkeeper/internal/thread"
)

const (
	// boardPosts is how many of a topic's latest posts with commands get their notes.
	boardPosts = 100
	// boardFights is how many open fights stand above a reply box.
	boardFights = 3
)

// board is what embed.js shows on the page of a followed topic.
type board struct {
	Thread domain.ID          `json:"thread"`
	Kind   thread.Kind        `json:"kind"`
	Posts  []follow.PostNotes `json:"posts"`
	Fights []boardFight       `json:"fights"`
	Labels boardLabels        `json:"labels"`
}

type boardFight struct {
	Name    string `json:"name"`
	URL     string `json:"url"`
	Waiting string `json:"waiting"`
	Picture string `json:"picture"`
}

// boardLabels come from the server, since the script must stay in ASCII.
type boardLabels struct {
	Insert  string `json:"insert"`
	Next    string `json:"next"`
	Nothing string `json:"nothing"`
	Failed  string `json:"failed"`
}

// Board serves what embed.js shows on the forum's page at ?page=, if the campaign
// follows that topic, and else 204. The id is of anything public in the campaign.
func (p Pages) Board(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serve(w, r, id, func(s *campaign.Session) (content, error) {
		t, err := follow.AtPage(r.Context(), s, r.URL.Query().Get("page"))
		if errors.Is(err, domain.ErrNotFound) {
			return content{}, nil // most topics are not followed, and a 404 would fill their consoles
		}
		if err != nil {
			return content{}, err
		}
		say := frame{Lang: s.Lang()}.Say
		b := board{Thread: t.ID, Kind: t.Kind, Labels: boardLabels{
			Insert:  say("Вставить отчёт", "Insert the report"),
			Next:    say("Вставить следующую часть отчёта", "Insert the report's next part"),
			Nothing: say("В теме уже есть всё, что произошло.", "The topic already has all that has happened."),
			Failed:  say("Сервер не ответил. Нажмите ещё раз.", "The server did not answer. Press again."),
		}}
		if b.Posts, err = follow.Notes(r.Context(), s, t.ID, boardPosts); err != nil {
			return content{}, err
		}
		open, err := s.Encounters(r.Context(), campaign.EncounterQuery{Status: campaign.Open, Range: campaign.Range[domain.ID]{Descending: true, Limit: boardFights}})
		for _, fight := range open.Items {
			b.Fights = append(b.Fights, boardFight{
				Name: render.OneLine(fight.Name), URL: fight.URL, Waiting: render.Waiting(s.Lang(), fight).Text(),
				Picture: fmt.Sprintf("%s.png?step=%d", fight.URL, fight.Step), // a new address makes the browser ask again
			})
		}
		return content{"application/json", wire.Encode(b)}, err
	})
}

// Unposted serves the story that a thread's topic has not been told, as posts for
// its forum. ?after= is how far the reports go on the page that asks, which may be
// newer than the server's last reading.
func (p Pages) Unposted(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serve(w, r, id, func(s *campaign.Session) (content, error) {
		t, err := follow.ByID(r.Context(), s, id)
		if err != nil {
			return content{}, err
		}
		onPage, _ := strconv.ParseInt(r.URL.Query().Get("after"), 10, 64) // the route has checked it
		after, err := toldThrough(r.Context(), s, t, onPage)
		if err != nil {
			return content{}, err
		}
		report, _, err := render.Story.Since(r.Context(), s, after)
		if err != nil {
			return content{}, err
		}
		forum := render.Forum(t.Kind)
		parts, err := report.For(forum).PartsContext(r.Context(), forum.Format(), 0)
		return content{"application/json", wire.Encode(struct {
			Parts []string `json:"parts"`
		}{parts})}, err
	})
}

// toldThrough is the last event that a topic need not be told. One that holds no
// report yet starts with the campaign's latest fight, and not with all its past.
func toldThrough(ctx context.Context, s *campaign.Session, t follow.PublicThread, onPage int64) (int64, error) {
	if onPage > s.LastSeq() { // it is another campaign's
		onPage = 0
	}
	if told := max(onPage, t.ReportedThrough); told > 0 {
		return told, nil
	}
	latest, err := s.Events(ctx, campaign.EventQuery{Kind: campaign.EncounterCreated{}.Kind(), Range: campaign.Range[int64]{Descending: true, Limit: 1}})
	if len(latest.Items) == 0 {
		return 0, err
	}
	return latest.Items[0].Seq - 1, nil
}
