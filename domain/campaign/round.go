package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// RoundView is one round as its events tell it, to one viewer.
type RoundView struct {
	Encounter  domain.ID   `json:"encounter"`
	Round      int         `json:"round"`
	Finished   bool        `json:"finished"`
	Initiative []wire.Raw  `json:"initiative" shape:"filed" doc:"The data of the events that settled the order."`
	Plans      []wire.Raw  `json:"plans" shape:"filed" doc:"The data of the events that declared plans."`
	Events     []EventView `json:"events" doc:"All of them, the voided included."`
}

// Round returns a round that has been opened and not undone.
func (s *Session) Round(ctx context.Context, id domain.ID, round int) (RoundView, error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return RoundView{}, err
	}
	status := e.fight.Status()
	if round < 1 || round > status.Round {
		return RoundView{}, domain.ErrNotFound.New()
	}
	stored, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Encounter: id, Round: round})
	if err != nil {
		return RoundView{}, err
	}
	v := RoundView{Encounter: id, Round: round, Finished: round < status.Round || status.Phase == game.BetweenRounds || !e.open()}
	v.Events, err = s.viewEvents(ctx, stored)
	for _, event := range v.Events {
		if filed, ok := event.Fact.(game.Filed); ok && !event.Voided {
			switch filed.Heading() {
			case game.HeadingInitiative:
				v.Initiative = append(v.Initiative, event.Data)
			case game.HeadingPlans:
				v.Plans = append(v.Plans, event.Data)
			}
		}
	}
	return v, err
}

// Rounds lists an encounter's rounds. Its cursor is a round's number.
func (s *Session) Rounds(ctx context.Context, id domain.ID, r Range[int64]) (Page[RoundView], error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return Page[RoundView]{}, err
	}
	return collectNumbered(r, e.fight.Status().Round, func(n int) (RoundView, bool, error) {
		v, err := s.Round(ctx, id, n)
		return v, true, err
	})
}
