package apitest

import (
	"cmp"
	"fmt"
)

// Sheets with round numbers, so that a test can work its results out by hand.
const (
	// D100Sheet has 40 in everything (so every bonus is 4), 12 health, no armour,
	// dodge at level 1, a sword (1d10) and a rapid-fire gun (1d10+2, range 30).
	D100Sheet = `{
		"characteristics": {"melee": 40, "shooting": 40, "strength": 40, "toughness": 40, "agility": 40, "perception": 40, "willpower": 40},
		"skills": {"dodge": {"characteristic": "agility", "level": 1}}, "talents": ["swift_attack"], "max_health": 12,
		"weapons": [
			{"id": "sword", "name": "Тесак", "kind": "melee", "damage": "1d10", "hand": "main"},
			{"id": "gun", "name": "Трещотка", "kind": "ranged", "damage": "1d10+2", "range": 30, "rate": 3, "magazine": 18, "reload": 2, "hand": "off"}],
		"items": [{"id": "grenade", "name": "Граната", "count": 2}]}`

	// D6Sheet has 10 in every characteristic (so every modifier is 0), 14 in
	// shooting and fighting, 12 health, a pistol (2d6) and two medkits.
	D6Sheet = `{
		"characteristics": {"strength": 10, "agility": 10, "endurance": 10, "intelligence": 10, "charisma": 10},
		"stats": {"shooting": 14, "fighting": 14}, "max_health": 12,
		"abilities": {"Медицина": {"characteristic": "intelligence", "level": 11}},
		"weapons": [{"id": "pistol", "name": "Пистолет", "class": "pistol", "damage": "2d6", "wound": "bullet", "magazine": 8}],
		"items": [{"id": "medkit", "name": "Аптечка", "count": 2, "ability": "Медицина", "difficulty": "medium", "heal": "1d6"}]}`
)

// Member is a client with a member's token.
type Member struct {
	Client
	ID, Handle string
	// Character is the id of a player's character.
	Character string
}

// Table is a campaign that is ready to play, in which the GM may enter faces.
type Table struct {
	ID string
	// Path is "/v1/campaigns/" and the id.
	Path string
	// Sheet is the one that every character starts with.
	Sheet string

	GM, Spectator, Integration Member
	// Vera and Oleg are players, with the handles "вера" and "oleg" and the
	// characters Вера and Олег.
	Vera, Oleg Member
	// Rat is the id of the GM's character, Крыса.
	Rat string
}

// NewTable creates a campaign of "d100" or "d6", with its members and characters.
func (s *Server) NewTable(ruleset string) *Table {
	s.tb.Helper()
	return NewTable(s.Admin, ruleset)
}

// NewTable is [Server.NewTable] on any server, such as one in another process.
func NewTable(admin Client, ruleset string) *Table {
	admin.TB.Helper()
	made := admin.Post("/v1/campaigns", `{"name": "Подулей", "ruleset": %q, "entered_dice": "gm"}`, ruleset).OK()
	t := &Table{
		ID: made.Text("id"), Path: "/v1/campaigns/" + made.Text("id"),
		Sheet: map[string]string{"d100": D100Sheet, "d6": D6Sheet}[ruleset],
		GM:    Member{Client: admin.As(made.Text("gm_token")), ID: made.Text("gm.id")},
	}
	t.Vera, t.Oleg = t.AddPlayer("Вера", "вера"), t.AddPlayer("Олег", "oleg")
	t.Spectator, t.Integration = t.AddMember("Зритель", "spectator", ""), t.AddMember("Форум", "integration", "")
	t.Rat = t.GM.Post(t.Path+"/characters", `{"name": "Крыса", "sheet": %s}`, t.Sheet).OK().Text("id")
	return t
}

// AddMember adds a member.
func (t *Table) AddMember(name, role, handle string) Member {
	t.GM.TB.Helper()
	made := t.GM.Post(t.Path+"/members", `{"name": %q, "role": %q, "handle": %q}`, name, role, handle).OK()
	return Member{Client: t.GM.As(made.Text("token")), ID: made.Text("id"), Handle: handle}
}

// AddPlayer adds a player, and an approved character of the same name.
func (t *Table) AddPlayer(name, handle string) Member {
	t.GM.TB.Helper()
	m := t.AddMember(name, "player", handle)
	m.Character = t.GM.Post(t.Path+"/characters", `{"name": %q, "owner": %q, "sheet": %s}`, name, m.ID, t.Sheet).OK().Text("id")
	return m
}

// Skirmish sets up "vera" and "oleg", of side "gang", against the copies "rat-1"
// and "rat-2", and returns the encounter's path. terms are more members of the
// body, such as `"deadline": "1h"`, and may be empty.
func (t *Table) Skirmish(terms string) string {
	t.GM.TB.Helper()
	return t.Encounter(fmt.Sprintf(`%s, "combatants": [
		{"id": "vera", "character": %q, "side": "gang"},
		{"id": "oleg", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "copies": 2}]`,
		cmp.Or(terms, `"deadline": null`), t.Vera.Character, t.Oleg.Character, t.Rat))
}

// Encounter sets up an encounter from members of its body, and returns its path.
func (t *Table) Encounter(members string) string {
	t.GM.TB.Helper()
	return "/v1/encounters/" + t.GM.Post(t.Path+"/encounters", `{"name": "Засада", %s}`, members).OK().Text("id")
}
