package main

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	posts "roundkeeper/api/post"
	"roundkeeper/app"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

//go:embed demo/*.json
var demoFiles embed.FS

// demoScript is one sample campaign. In its bodies, "$name" stands for the id of
// the character with that name.
type demoScript struct {
	Campaign campaign.NewCampaign `json:"campaign"`
	Cast     []struct {
		// Player is the name and handle of the character's player; the GM's have none.
		Player    string   `json:"player"`
		Character wire.Raw `json:"character"`
		Award     wire.Raw `json:"award"`
	} `json:"cast"`
	Encounter wire.Raw `json:"encounter"`
	// Round is what the players post in round 1. The GM's side is on autopilot.
	Round []struct {
		Player string `json:"player"`
		Post   string `json:"post"`
	} `json:"round"`
}

// demo sets the sample campaigns up through the server's own API, once.
type demo struct {
	server *app.App
	out    io.Writer
	// tokens are by member id. The database holds only their hashes, so they are
	// kept in the data folder, to be printed again at the next start.
	tokens map[domain.ID]string
}

// seat is a member of a sample campaign.
type seat struct {
	campaign.MemberView
	client
}

func runDemo(ctx context.Context, server *app.App, dataDir string, out io.Writer) error {
	d, file := demo{server: server, out: out, tokens: map[domain.ID]string{}}, filepath.Join(dataDir, "demo-tokens.json")
	if saved, err := os.ReadFile(file); err == nil {
		_ = wire.Unmarshal(saved, &d.tokens) // those that are missing are reissued
	}
	var next string
	for _, ruleset := range []string{"d100", "d6"} {
		hint, err := d.show(ctx, ruleset)
		if err != nil {
			return fmt.Errorf("the %s demo: %w", ruleset, err)
		}
		next = cmp.Or(next, hint)
	}
	if err := errors.Join(os.MkdirAll(dataDir, 0o750), os.WriteFile(file, wire.Encode(d.tokens), 0o600)); err != nil {
		fmt.Fprintf(out, "\nThe next start will replace these tokens, as they could not be saved: %v\n", err)
	}
	fmt.Fprintf(out, "\nOpen one of the links above to play, or roll from a shell:\n\n%s\n\n", next)
	return nil
}

// show prints one sample campaign, and returns a command to try on it.
func (d demo) show(ctx context.Context, ruleset string) (string, error) {
	var script demoScript
	file, err := demoFiles.ReadFile("demo/" + ruleset + ".json")
	if err := cmp.Or(err, wire.Unmarshal(file, &script)); err != nil {
		return "", err
	}
	c, isNew, err := d.campaign(ctx, script.Campaign)
	if err != nil {
		return "", err
	}
	path := "/v1/campaigns/" + c.ID.String()
	gm, err := d.seat(ctx, c.GMs[0], d.reissueAsOperator)
	if err == nil && isNew {
		err = d.play(ctx, gm.client, path, script)
	}
	if err != nil {
		return "", err
	}
	fmt.Fprintf(d.out, "\n===== %s (%s) =====\n\n", c.Name, ruleset)
	for _, sent := range script.Round {
		fmt.Fprintf(d.out, "%s:\n> %s\n\n", sent.Player, strings.ReplaceAll(sent.Post, "\n", "\n> "))
	}
	if err := d.printFight(ctx, gm.client, path); err != nil {
		return "", err
	}
	last, err := d.printSeats(ctx, gm, path)
	return fmt.Sprintf("  curl %s%s/rolls \\\n    -H 'Authorization: Bearer %s' \\\n    -d '{\"expression\": \"2d6+1\", \"reason\": \"Проба\"}'",
		d.server.LocalURL, path, last.token), err
}

// campaign finds the sample campaign by its name, or creates it. The admin's
// token is not known here, so this alone does not go through HTTP.
func (d demo) campaign(ctx context.Context, in campaign.NewCampaign) (c campaign.ListedCampaign, isNew bool, err error) {
	for r := (campaign.Range[domain.ID]{Limit: campaign.MaxPageSize}); ; {
		page, err := d.server.Service.Campaigns(ctx, campaign.Operator(), r)
		if err != nil {
			return c, false, err
		}
		for _, c := range page.Items {
			if r.After = c.ID; c.Name == in.Name && c.Ruleset == in.Ruleset {
				return c, false, nil
			}
		}
		if page.Next == nil {
			break
		}
	}
	_, err = d.server.Service.CreateCampaign(ctx, campaign.Request{Caller: campaign.Operator()}, in, func(made campaign.FoundedCampaign) campaign.Answer {
		c, d.tokens[made.GM.ID] = campaign.ListedCampaign{CampaignView: made.CampaignView, GMs: []campaign.MemberView{made.GM}}, made.GMToken
		return campaign.Answer{}
	})
	return c, true, err
}

func (d demo) reissueAsOperator(ctx context.Context, member domain.ID) (made campaign.Invitation, err error) {
	operator, err := d.server.Service.Enter(ctx, campaign.Operator(), member)
	if err != nil {
		return made, err
	}
	_, err = d.server.Service.Command(ctx, campaign.Request{Caller: operator}, func(_ context.Context, s *campaign.Session) (campaign.Answer, error) {
		made, err = s.ReissueToken(member)
		return campaign.Answer{}, err
	})
	return made, err
}

// seat returns a member with his saved token, or with a new one if that is no good.
func (d demo) seat(ctx context.Context, m campaign.MemberView, reissue func(context.Context, domain.ID) (campaign.Invitation, error)) (seat, error) {
	if _, err := d.server.Service.Identify(ctx, d.tokens[m.ID]); err != nil {
		made, err := reissue(ctx, m.ID)
		if err != nil {
			return seat{}, err
		}
		d.tokens[m.ID] = made.Token
	}
	return seat{m, client{d.server.LocalURL, d.tokens[m.ID]}}, nil
}

// created is all that the demo reads of what it makes.
type created struct {
	ID    domain.ID `json:"id"`
	Name  string    `json:"name"`
	Token string    `json:"token"`
}

// play fills a new campaign, and plays its first round.
func (d demo) play(ctx context.Context, gm client, path string, script demoScript) error {
	players, encounter := map[string]client{}, string(script.Encounter)
	for _, role := range script.Cast {
		body := role.Character
		if role.Player != "" {
			member, err := post[created](ctx, gm, path+"/members", campaign.MemberInput{Name: role.Player, Role: campaign.Player, Handle: role.Player})
			if err != nil {
				return err
			}
			players[role.Player], d.tokens[member.ID] = client{gm.url, member.Token}, member.Token
			body = wire.Raw(strings.Replace(string(body), "{", `{"owner": "`+member.ID.String()+`",`, 1))
		}
		character, err := post[created](ctx, gm, path+"/characters", body)
		if err == nil && role.Award != nil {
			_, err = post[created](ctx, gm, "/v1/characters/"+character.ID.String()+"/awards", role.Award)
		}
		if err != nil {
			return err
		}
		encounter = strings.ReplaceAll(encounter, "$"+character.Name, character.ID.String())
	}
	fight, err := post[created](ctx, gm, path+"/encounters", wire.Raw(encounter))
	if err != nil {
		return err
	}
	if _, err := post[struct{}](ctx, gm, "/v1/encounters/"+fight.ID.String()+"/rounds", struct{}{}); err != nil {
		return err
	}
	for _, sent := range script.Round {
		in := posts.Input{Source: "demo", PostID: posts.ID(sent.Player), Text: sent.Post, Reading: posts.Natural}
		read, err := post[struct {
			Errors []struct {
				Detail string `json:"detail"`
			} `json:"errors"`
		}](ctx, players[sent.Player], path+"/posts", in)
		if err != nil {
			return err
		}
		if len(read.Errors) > 0 {
			return fmt.Errorf("the post of %s: %s", sent.Player, read.Errors[0].Detail)
		}
	}
	return nil
}

func (d demo) printFight(ctx context.Context, gm client, path string) error {
	fights, err := get[campaign.Page[created]](ctx, gm, path+"/encounters?order=desc&limit=1")
	if err != nil || len(fights.Items) == 0 {
		return err
	}
	report, err := get[struct {
		Parts []string `json:"parts"`
	}](ctx, gm, "/v1/encounters/"+fights.Items[0].ID.String()+"/report?style=story&format=text")
	fmt.Fprintf(d.out, "%s\n\n", strings.Join(report.Parts, "\n"))
	return err
}

// printSeats prints a sign-in link for the GM and each player, and returns the last.
func (d demo) printSeats(ctx context.Context, gm seat, path string) (last seat, err error) {
	players, err := get[campaign.Page[campaign.MemberView]](ctx, gm.client, path+"/members?role=player")
	if err != nil {
		return last, err
	}
	for _, m := range append([]campaign.MemberView{gm.MemberView}, players.Items...) {
		last, err = d.seat(ctx, m, func(ctx context.Context, id domain.ID) (campaign.Invitation, error) {
			return post[campaign.Invitation](ctx, gm.client, "/v1/members/"+id.String()+"/token", struct{}{})
		})
		if err != nil {
			return last, err
		}
		fmt.Fprintf(d.out, "%s (%s)\n  token: %s\n  link:  %s/play#token=%[3]s\n", m.Name, m.Role, last.token, d.server.Service.PublicURL())
	}
	return last, nil
}
