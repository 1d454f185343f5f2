package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"time"

	"roundkeeper/api"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

const fetchTimeout = 15 * time.Minute

var campaignURL = regexp.MustCompile(`^([^?#]+/v1/campaigns/[^/?#]+)(/proofs|/export)?/?([?#].*)?$`)

// remote is a campaign on a server.
type remote struct{ url, token string }

// fetch verifies what a URL names.
func fetch(ctx context.Context, address, token string, t *tally) error {
	match := campaignURL.FindStringSubmatch(address)
	switch {
	case match == nil:
		return errors.New("the URL must end in /v1/campaigns/ID, or in that and /proofs or /export")
	case token == "":
		return errors.New("a URL needs a member's token: give --token or set ROUNDKEEPER_TOKEN")
	}
	r := remote{match[1], token}
	if match[2] != "/export" {
		return r.proofs(ctx, t)
	}
	data, err := r.get(ctx, "/export")
	if err != nil {
		return err
	}
	return t.file(data)
}

// proofs reads the campaign first. Play may go on meanwhile, so the chain must
// reach the commitment that it then had, and may go beyond.
func (r remote) proofs(ctx context.Context, t *tally) error {
	var head campaign.CampaignView
	if err := r.decode(ctx, "", &head); err != nil {
		return err
	}
	for cursor := new(""); cursor != nil; {
		var page campaign.Page[dice.Proof]
		if err := r.decode(ctx, fmt.Sprintf("/proofs?limit=%d&cursor=%s", campaign.MaxPageSize, url.QueryEscape(*cursor)), &page); err != nil {
			return err
		}
		if err := t.check(page.Items); err != nil {
			return err
		}
		for _, p := range page.Items {
			t.whole = t.whole || p.Commitment == head.DiceCommitment || p.NextCommitment == head.DiceCommitment
		}
		if cursor = page.Next; len(page.Items) == 0 {
			break
		}
	}
	if t.last.Index == 0 {
		return r.unrolled(ctx, head, t)
	}
	if !t.whole {
		return stopsShort(t.last.Index)
	}
	return nil
}

// unrolled accepts a chain with no links if the campaign still has its first key.
func (r remote) unrolled(ctx context.Context, head campaign.CampaignView, t *tally) error {
	var log campaign.Page[struct {
		Data campaign.CampaignCreated `json:"data"`
	}]
	if err := r.decode(ctx, "/events?limit=1", &log); err != nil {
		return err
	}
	if t.whole = len(log.Items) > 0 && log.Items[0].Data.Commitment == head.DiceCommitment; !t.whole {
		return stopsShort(0)
	}
	return nil
}

func stopsShort(last int64) error {
	return campaign.ErrBrokenChain.New(fmt.Sprintf("link %d: it is missing: the chain stops short of the campaign's commitment", last+1))
}

func (r remote) decode(ctx context.Context, path string, into any) error {
	body, err := r.get(ctx, path)
	if err == nil && wire.Unmarshal(body, into) != nil {
		return fmt.Errorf("%s did not answer as Roundkeeper does", r.url+path)
	}
	return err
}

// get waits out a rate limit, which a long chain can reach.
func (r remote) get(ctx context.Context, path string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, r.url+path, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", "Bearer "+r.token)
	for {
		response, err := http.DefaultClient.Do(req)
		if err != nil {
			return nil, err
		}
		body, err := io.ReadAll(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			return nil, fmt.Errorf("the answer was cut off: %w", err)
		}
		if response.StatusCode == http.StatusOK {
			return body, nil
		}
		wait, err := time.ParseDuration(response.Header.Get("Retry-After") + "s")
		if response.StatusCode != http.StatusTooManyRequests || err != nil {
			var problem api.Problem
			_ = wire.Unmarshal(body, &problem) // a proxy's page has no detail
			return nil, fmt.Errorf("the server answered %s. %s", response.Status, problem.Detail)
		}
		select {
		case <-time.After(max(wait, time.Second)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
