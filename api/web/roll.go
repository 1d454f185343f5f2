package web

import (
	"context"
	"net/http"
	"slices"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// neighbours is how many of a player's rolls a page shows on each side of its own.
const neighbours = 5

type rollPage struct {
	frame
	Card   render.Card
	Member string
	// Ruleset is the id of the game, whose rules the modifiers link to.
	Ruleset string
	Proof   *proof
	// Rolls are the player's, oldest first, with this one among them.
	Rolls []neighbour
}

type neighbour struct {
	ID   domain.ID
	This bool
	// Index is its link of the dice chain, or 0 if the dice were entered.
	Index int64
	When  string
	Line  render.Line
}

// proof is a link of the dice chain, and the language to show it in.
type proof struct {
	frame
	dice.Proof
}

// Roll serves the page of a test or a free roll.
func (p Pages) Roll(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serveCard(w, r, id, func(s *campaign.Session, roll campaign.Rolled, card render.Card) (content, error) {
		data := rollPage{
			frame: frame{Lang: s.Lang(), Title: card.Title(), Description: card.Text, URL: roll.URL, Image: roll.URL + ".png"},
			Card:  card, Member: roll.MemberName, Ruleset: s.Campaign().Ruleset,
		}
		if roll.Proof != nil {
			data.Proof = &proof{data.frame, *roll.Proof}
		}
		var err error
		if data.Rolls, err = around(r.Context(), s, roll); err != nil {
			return content{}, err
		}
		return page("roll.html", data)
	})
}

// Picture serves a roll's card as a PNG.
func (p Pages) Picture(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serveCard(w, r, id, func(_ *campaign.Session, _ campaign.Rolled, card render.Card) (content, error) {
		picture, err := card.PNG()
		w.Header().Set("Cache-Control", "public, max-age=300")
		return content{"image/png", picture}, err
	})
}

// Card serves a roll's card as JSON, for embed.js.
func (p Pages) Card(w http.ResponseWriter, r *http.Request, id domain.ID) {
	p.serveCard(w, r, id, func(_ *campaign.Session, _ campaign.Rolled, card render.Card) (content, error) {
		return content{"application/json", wire.Encode(card)}, nil
	})
}

func (p Pages) serveCard(w http.ResponseWriter, r *http.Request, id domain.ID, build func(*campaign.Session, campaign.Rolled, render.Card) (content, error)) {
	p.serve(w, r, id, func(s *campaign.Session) (content, error) {
		roll, err := s.Rolled(r.Context(), "", id)
		if err != nil {
			return content{}, err
		}
		return build(s, roll, render.NewCard(s.Lang(), s.Campaign().Name, roll))
	})
}

// around lists a roll among the same member's others. Proofs cannot stop a
// player from rolling twice and pasting the better one, but this shows it.
func around(ctx context.Context, s *campaign.Session, roll campaign.Rolled) ([]neighbour, error) {
	q := campaign.EventQuery{Member: roll.Member, Range: campaign.Range[int64]{After: roll.Seq, Limit: neighbours}}
	after, err := s.Rolls(ctx, q)
	if err != nil {
		return nil, err
	}
	q.Descending = true
	before, err := s.Rolls(ctx, q)
	if err != nil {
		return nil, err
	}
	slices.Reverse(before.Items)
	var list []neighbour
	for _, other := range slices.Concat(before.Items, []campaign.Rolled{roll}, after.Items) {
		n := neighbour{
			ID: other.ID, This: other.ID == roll.ID, When: render.Moment(s.Lang(), other.At),
			Line: render.EventLine(s.Lang(), campaign.EventView{Fact: other.Fact}),
		}
		if other.Proof != nil {
			n.Index = other.Proof.Index
		}
		list = append(list, n)
	}
	return list, nil
}
