package campaign_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// cluster is two servers on one database, and the GM of a campaign in it.
type cluster struct {
	t           *testing.T
	here, there *campaign.Service
	gm          campaign.Request
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCluster(t *testing.T) cluster {
	t.Helper()
	t.Parallel()
	store := must(postgres.Open(t.Context(), pgtest.URL(t)))
	t.Cleanup(store.Close)
	cfg := campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText}
	c := cluster{t: t, here: campaign.NewService(cfg), there: campaign.NewService(cfg)}
	made := must(c.here.CreateCampaign(t.Context(), campaign.Request{Caller: campaign.Operator()},
		campaign.NewCampaign{Ruleset: "d6", SettingsInput: campaign.SettingsInput{Name: "Подулей"}},
		func(f campaign.FoundedCampaign) campaign.Answer { return campaign.Answer{Body: []byte(f.GMToken)} }))
	c.gm.Caller = must(c.here.Identify(t.Context(), string(made.Body)))
	return c
}

// admit is work that adds a player, whose handle must be new, and answers with his token.
func admit(name string) campaign.Work {
	return func(_ context.Context, s *campaign.Session) (campaign.Answer, error) {
		added, err := s.AddMember(campaign.MemberInput{Name: name, Role: campaign.Player, Handle: name})
		return campaign.Answer{Body: []byte(added.Token), Confidential: true}, err
	}
}

// wantAdmitted checks whom the stored log says were added, after the GM.
func (c cluster) wantAdmitted(want ...string) {
	c.t.Helper()
	var got []string
	err := c.there.View(c.t.Context(), c.gm, func(s *campaign.Session) error {
		events, _, err := s.Follow(c.t.Context(), campaign.EventQuery{})
		for i, e := range events {
			if e.Seq != int64(i+1) {
				c.t.Errorf("event %d stands in place %d", e.Seq, i+1)
			}
			if added, ok := e.Fact.(campaign.MemberChanged); ok && added.Role == campaign.Player {
				got = append(got, added.Name)
			}
		}
		return err
	})
	if err != nil || !slices.Equal(got, want) {
		c.t.Errorf("the log admits %q (%v), want %q", got, err, want)
	}
}

func TestACommandThatLosesARaceRunsAgainAndIsStoredOnce(t *testing.T) {
	c, runs := newCluster(t), 0
	answer := must(c.here.Command(t.Context(), c.gm, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
		if runs++; runs == 1 {
			must(c.there.Command(ctx, c.gm, admit("oleg")))
		}
		return admit("vera")(ctx, s)
	}))
	if runs != 2 {
		t.Errorf("the work ran %d times, want 2", runs)
	}
	if _, err := c.there.Identify(t.Context(), string(answer.Body)); err != nil {
		t.Errorf("the answer is not that of the run that was stored: %v", err)
	}
	c.wantAdmitted("oleg", "vera")
}

func TestARefusalOnOutdatedStateIsNotTheVerdict(t *testing.T) {
	c := newCluster(t)
	must(c.there.Command(t.Context(), c.gm, admit("oleg")))
	_, err := c.here.Command(t.Context(), c.gm, func(_ context.Context, s *campaign.Session) (campaign.Answer, error) {
		_, err := s.For("oleg") // of whom this server has not heard
		return campaign.Answer{}, err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestARepeatGetsTheFirstAnswer(t *testing.T) {
	c := newCluster(t)
	keyed := c.gm
	keyed.Key, keyed.Fingerprint = "k", []byte("vera")
	first := must(c.here.Command(t.Context(), keyed, admit("vera")))
	for name, work := range map[string]campaign.Work{"refused": admit("vera"), "accepted": admit("oleg")} {
		again, err := c.there.Command(t.Context(), keyed, work)
		if err != nil || first.Replayed || !again.Replayed || string(again.Body) != string(first.Body) {
			t.Errorf("a repeat that would be %s: got %+v, %v; want %+v again", name, again, err, first)
		}
	}
	keyed.Fingerprint = []byte("oleg")
	if _, err := c.here.Command(t.Context(), keyed, admit("oleg")); !errors.Is(err, campaign.ErrKeyReused) {
		t.Errorf("another request under the key: got %v, want key_reused", err)
	}
	c.wantAdmitted("vera")
}

func TestARefusalDoesNotUseUpItsKey(t *testing.T) {
	c := newCluster(t)
	c.gm.Key, c.gm.Fingerprint = "k", []byte("vera")
	if _, err := c.here.Command(t.Context(), c.gm, admit(" ")); !domain.IsRefusal(err) {
		t.Fatalf("a blank name: got %v, want a refusal", err)
	}
	must(c.here.Command(t.Context(), c.gm, admit("vera")))
	c.wantAdmitted("vera")
}

func TestTryTakesBackOnlyThePartThatFailed(t *testing.T) {
	c, regret := newCluster(t), errors.New("on second thoughts")
	must(c.here.Command(t.Context(), c.gm, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
		must(admit("vera")(ctx, s))
		commitment := s.Campaign().DiceCommitment
		err := s.Try(func() error {
			must(admit("oleg")(ctx, s))
			must(s.RollDice(ctx, campaign.RollInput{Expression: "2d6"}))
			return regret
		})
		if !errors.Is(err, regret) || s.Campaign().DiceCommitment != commitment {
			t.Errorf("got %v, and the commitment %s for %s", err, s.Campaign().DiceCommitment, commitment)
		}
		if _, err := s.For("oleg"); !errors.Is(err, campaign.ErrUnknownHandle) {
			t.Errorf("the member who was taken back: got %v, want unknown_handle", err)
		}
		return campaign.Answer{}, s.Try(func() error {
			_, err := admit("nika")(ctx, s)
			return err
		})
	}))
	c.wantAdmitted("vera", "nika")
}
