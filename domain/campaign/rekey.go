package campaign

import (
	"context"
	"errors"
	"fmt"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// Rekey gives every campaign fresh dice keys, says so in its log, and returns
// how many campaigns that was. It is for the operator, and servers may be running.
func (s *Service) Rekey(ctx context.Context) (int, error) {
	campaigns, err := s.store.Campaigns(ctx, Range[domain.ID]{})
	if err != nil {
		return 0, err
	}
	done := 0
	for _, c := range campaigns {
		_, err := s.Command(ctx, Request{Caller: Caller{Campaign: c.ID, role: GM}}, func(_ context.Context, session *Session) (Answer, error) {
			session.restartChain(session.campaign.Head.Chain.End(), func(commitment string) game.Fact {
				return KeysReplaced{Commitment: commitment}
			})
			return Answer{}, nil
		})
		if err == nil {
			done++
		} else if !errors.Is(err, domain.ErrNotFound) {
			return done, fmt.Errorf("campaign %s: %w", c.ID, err)
		}
	}
	return done, nil
}

// restartChain follows the last link with a restart, and logs the reason for it.
func (s *Session) restartChain(last dice.Proof, reason func(commitment string) game.Fact) {
	var restart Link
	restart.Proof, s.campaign.Head.Chain = dice.Restart(last)
	s.out.Links = append(s.out.Links, restart)
	s.record(game.Event{Fact: reason(restart.NextCommitment), Audience: game.Everyone}, eventOrigin{link: &restart})
}
