package campaign

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/cache"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// SettingsInput is [Settings] as it is sent.
type SettingsInput struct {
	Name        string      `json:"name" minLength:"1" maxLength:"200"`
	Language    domain.Lang `json:"language,omitzero" enum:"ru,en" doc:"Of reports and of the log's text; ru unless given."`
	EnteredDice EnteredDice `json:"entered_dice,omitzero" enum:"nobody,gm,anyone" doc:"Who may send faces; nobody unless given."`
	PublicLinks *bool       `json:"public_links,omitzero" doc:"Whether rolls and encounters have pages that need no token; true unless given."`
	OpenSheets  bool        `json:"open_sheets,omitzero" doc:"Whether everyone sees the GM's sheets."`
	HouseRules  wire.Raw    `json:"house_rules,omitzero" shape:"houserules"`
}

func inputOf(s Settings) SettingsInput {
	return SettingsInput{s.Name, s.Language, s.EnteredDice, &s.PublicLinks, s.OpenSheets, s.HouseRules}
}

func (in SettingsInput) check(ruleset game.Ruleset) (Settings, game.Rules, error) {
	name, err := cleanName(in.Name)
	if err != nil {
		return Settings{}, nil, err
	}
	rules, err := ruleset.With(in.HouseRules)
	if err != nil {
		return Settings{}, nil, domain.Under(err, "house_rules")
	}
	return Settings{
		Name: name, Language: cmp.Or(in.Language, domain.Russian), EnteredDice: cmp.Or(in.EnteredDice, EnteredByNobody),
		PublicLinks: in.PublicLinks == nil || *in.PublicLinks, OpenSheets: in.OpenSheets, HouseRules: rules.HouseRules(),
	}, rules, nil
}

// CampaignView is a campaign as any member sees it.
type CampaignView struct {
	ID      domain.ID `json:"id"`
	Ruleset string    `json:"ruleset" values:"rulesets"`
	Settings
	DiceCommitment       string    `json:"dice_commitment" doc:"The SHA-256 of the key that the next roll will use."`
	SecretDiceCommitment string    `json:"secret_dice_commitment" doc:"The same for the secret chain."`
	LastSeq              int64     `json:"last_seq" doc:"The end of the log."`
	CreatedAt            time.Time `json:"created_at"`

	tag string
}

// Tag changes whenever the settings do.
func (v CampaignView) Tag() string { return v.tag }

// tagOf is the tag of a record at a revision.
func tagOf(revision int64) string { return strconv.FormatInt(revision, 10) }

func viewCampaign(c Campaign) CampaignView {
	return CampaignView{
		ID: c.ID, Ruleset: c.Ruleset, Settings: c.Settings, LastSeq: c.Head.Seq, CreatedAt: c.CreatedAt, tag: tagOf(c.Revision),
		DiceCommitment: c.Head.Chain.Key.Commitment(), SecretDiceCommitment: c.Head.Chain.SecretKey.Commitment(),
	}
}

// Campaign returns the session's campaign.
func (s *Session) Campaign() CampaignView { return viewCampaign(s.campaign) }

// PatchCampaign changes the settings. Only the GM may. New house rules apply
// from the next command, in open fights too.
func (s *Session) PatchCampaign(patch wire.Raw) (CampaignView, error) {
	if err := cmp.Or(s.requireGM(), s.requireMatch(tagOf(s.campaign.Revision))); err != nil {
		return CampaignView{}, err
	}
	old := s.campaign.Settings
	in, err := wire.Patch(inputOf(old), patch)
	if err != nil {
		return CampaignView{}, err
	}
	// A patch of single options is left to the game, which knows how its names match.
	if part := wire.Member(patch, "house_rules"); part.Kind() == '{' {
		if in.HouseRules, err = s.rules.MergeHouseRules(part); err != nil {
			return CampaignView{}, domain.Under(err, "house_rules")
		}
	}
	settings, rules, err := in.check(s.ruleset)
	if err != nil {
		return CampaignView{}, err
	}
	if changed := changedMembers(old, settings); len(changed) > 0 {
		s.campaign.Settings, s.rules, s.out.Effect = settings, rules, Edited
		s.campaign.Revision++
		s.encounters = &cache.Records[*encounter]{} // their fights are bound to the old rules
		s.announce(CampaignChanged{
			Changed: changed, Settings: settings, HouseRulesChanged: changedMembers(old.HouseRules, settings.HouseRules),
		})
	}
	return s.Campaign(), nil
}

// DeleteCampaign removes the campaign and all in it for good. Only the GM may.
func (s *Session) DeleteCampaign() error {
	if err := cmp.Or(s.requireGM(), s.requireMatch(tagOf(s.campaign.Revision))); err != nil {
		return err
	}
	s.out.Effect = Deleted
	return nil
}

// changedMembers names, in order, the JSON members in which two objects differ.
func changedMembers[T any](before, after T) []string {
	var a, b map[string]wire.Raw
	if err := cmp.Or(wire.Unmarshal(wire.Encode(before), &a), wire.Unmarshal(wire.Encode(after), &b)); err != nil {
		panic(err) // T is not an object
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(names)
	return lists.Without(slices.Compact(names), func(name string) bool { return bytes.Equal(a[name], b[name]) })
}
