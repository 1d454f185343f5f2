package campaign

import (
	"context"
	"crypto/rand"
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/lists"
)

// MakeAdminToken stores a new admin token and returns it. Unless replace is
// set, it leaves one that exists alone and returns "".
func MakeAdminToken(ctx context.Context, store Store, replace bool) (string, error) {
	token := "rka_" + rand.Text()
	if stored, err := store.SetAdminTokenHash(ctx, hashToken(token), replace); err != nil || !stored {
		return "", err
	}
	return token, nil
}

// Operator is the admin without a token, for code inside the server's process.
func Operator() Caller { return Caller{role: admin} }

func (s *Service) adminHash(ctx context.Context) ([]byte, error) {
	if s.cfg.AdminToken != "" {
		return hashToken(s.cfg.AdminToken), nil
	}
	return s.store.AdminTokenHash(ctx)
}

// NewCampaign is the body that creates a campaign.
type NewCampaign struct {
	Ruleset string `json:"ruleset" values:"rulesets" maxLength:"60" doc:"The id of a game in /v1/rulesets. It cannot be changed."`
	SettingsInput
}

// FoundedCampaign is a new campaign, with the only copy of its GM's token.
type FoundedCampaign struct {
	CampaignView
	GM      MemberView `json:"gm"`
	GMToken string     `json:"gm_token"`
}

// CreateCampaign makes a campaign and its first GM. Only the admin may. present
// words the answer, which is stored with the campaign.
func (s *Service) CreateCampaign(ctx context.Context, req Request, in NewCampaign, present func(FoundedCampaign) Answer) (Answer, error) {
	if !req.Caller.IsAdmin() {
		return Answer{}, ErrAdminOnly.New()
	}
	return s.once(ctx, req, func() (Answer, *Changes, error) {
		c := Campaign{ID: newID(), Ruleset: in.Ruleset, Revision: 1, CreatedAt: now(), Head: Head{Chain: dice.NewChain()}}
		session, err := s.found(c, in.SettingsInput)
		if err != nil {
			return Answer{}, nil, err
		}
		c = session.campaign
		session.out.Effect = Created
		session.announce(CampaignCreated{Name: c.Name, Ruleset: c.Ruleset, Commitment: c.Head.Chain.Key.Commitment()})
		gm, err := session.AddMember(MemberInput{Name: firstGM.In(c.Language), Role: GM})
		if err != nil {
			return Answer{}, nil, err
		}
		return present(FoundedCampaign{session.Campaign(), gm.MemberView, gm.Token}), session.changes(), nil
	})
}

// found checks a new campaign's settings, and opens a GM's session in it.
func (s *Service) found(c Campaign, in SettingsInput) (*Session, error) {
	ruleset, err := s.Ruleset(c.Ruleset)
	if err != nil {
		return nil, ErrUnknownRuleset.New(c.Ruleset).At("ruleset")
	}
	if c.Settings, _, err = in.check(ruleset); err != nil {
		return nil, err
	}
	st, err := s.loadCampaign(c, nil)
	if err != nil {
		return nil, err
	}
	return s.open(st, Request{Caller: Caller{role: GM}})
}

var firstGM = domain.Text{RU: "Мастер", EN: "GM"}

// ListedCampaign is a campaign as the admin sees it.
type ListedCampaign struct {
	CampaignView
	GMs []MemberView `json:"gms" doc:"Those whose tokens the admin can reissue."`
}

// Campaigns lists every campaign. Only the admin may.
func (s *Service) Campaigns(ctx context.Context, caller Caller, r Range[domain.ID]) (Page[ListedCampaign], error) {
	if !caller.IsAdmin() {
		return Page[ListedCampaign]{}, ErrAdminOnly.New()
	}
	return collect(r,
		func(r Range[domain.ID]) ([]Campaign, error) { return s.store.Campaigns(ctx, r) },
		func(c Campaign) domain.ID { return c.ID },
		func(c Campaign) (ListedCampaign, bool, error) {
			_, members, err := s.store.Campaign(ctx, c.ID)
			if errors.Is(err, domain.ErrNotFound) {
				return ListedCampaign{}, false, nil
			}
			if st, err := s.loadCampaign(c, nil); err == nil { // a newer one is listed as it is stored
				c = st.campaign
			}
			gms := lists.Keep(members, func(m Member) bool { return m.Role == GM })
			return ListedCampaign{viewCampaign(c), lists.Map(gms, viewMember)}, true, err
		})
}

// Enter returns the admin as a caller in the campaign of a member, where all
// that he may do is [Session.ReissueToken]. Anyone else is returned as he is.
func (s *Service) Enter(ctx context.Context, caller Caller, member domain.ID) (Caller, error) {
	if !caller.IsAdmin() {
		return caller, nil
	}
	at, err := s.store.Locate(ctx, member)
	caller.Campaign = at.Campaign
	return caller, err
}
