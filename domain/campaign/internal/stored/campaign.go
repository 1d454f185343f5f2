// Package stored declares what a campaign is made of, as the database and an export
// hold it. A change to any of it is a change of format: see package format.
//
// Package campaign has the use cases, and offers these types under the same names.
package stored

import (
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
	"roundkeeper/internal/declension"
)

// Campaign is one table's game: the unit of locking, ordering and export.
type Campaign struct {
	ID      domain.ID
	Ruleset string
	Settings
	// Synonyms are no setting, since they may name what only the GM knows of.
	Synonyms []Synonym `since:"2"`
	// Gear is the armoury, which is as secret.
	Gear []GearRecord `since:"2"`
	// Revision counts changes to the settings.
	Revision  int64
	CreatedAt time.Time
	Head      Head
}

// Head is the part of a campaign that every command moves on.
type Head struct {
	// Stamp is drawn anew by every commit. It is random rather than a count, so
	// that it cannot come round again after a backup is restored.
	Stamp int64
	// Seq is that of the last event.
	Seq   int64
	Chain dice.Chain
	// Format is the highest that any of the campaign's records has needed.
	Format int
}

// EnteredDice says who may enter faces thrown elsewhere.
type EnteredDice string

// The settings of entered_dice.
const (
	EnteredByNobody EnteredDice = "nobody"
	EnteredByGM     EnteredDice = "gm"
	EnteredByAnyone EnteredDice = "anyone"
)

// Settings is what the GM can change about a campaign.
type Settings struct {
	Name        string      `json:"name"`
	Language    domain.Lang `json:"language" enum:"ru,en"`
	EnteredDice EnteredDice `json:"entered_dice" enum:"nobody,gm,anyone"`
	PublicLinks bool        `json:"public_links"`
	OpenSheets  bool        `json:"open_sheets"`
	HouseRules  wire.Raw    `json:"house_rules" shape:"houserules"`
}

// Synonym is a campaign's own word in posts. It has exactly one meaning.
type Synonym struct {
	Word      string    `json:"word" minLength:"1" maxLength:"60" pattern:"[\\p{L}\\p{N}]" patternDescription:"at least one letter or digit" doc:"A word or a few. It is understood in its other cases and persons too, and before any meaning that it had."`
	Action    string    `json:"action,omitzero" maxLength:"200" doc:"An action's id or name."`
	Character domain.ID `json:"character,omitzero"`
	Weapon    string    `json:"weapon,omitzero" maxLength:"200" doc:"The name of a weapon or an item, on any sheet."`
}

// GearInput is the body that adds a weapon or an item to the armoury.
type GearInput struct {
	armoury.Gear
	Listed bool `json:"listed,omitzero" doc:"Players see it, and may name it in their sheets. To them, the rest does not exist."`
}

// GearRecord is a weapon or an item of the armoury, as stored and as exported.
type GearRecord struct {
	ID       domain.ID `json:"id"`
	Revision int64     `json:"revision" minimum:"1" maximum:"1000000000"`
	GearInput
	Example   bool      `json:"example,omitzero"`
	CreatedAt time.Time `json:"created_at"`
}

// Role says what a member may do.
type Role string

// The roles.
const (
	GM          Role = "gm"
	Player      Role = "player"
	Spectator   Role = "spectator"
	Integration Role = "integration" // reads what is public, and acts for any player
)

// Member is the holder of one token.
type Member struct {
	ID   domain.ID
	Name string
	Role Role
	// Handle is his name on the forum, in NFC. It may be empty.
	Handle    string
	TokenHash []byte
	CreatedAt time.Time
}

// Plays reports whether he takes part in the game, and so may own characters.
func (m Member) Plays() bool { return m.Role == GM || m.Role == Player }

// CharacterStatus says whether a character is still in the story.
type CharacterStatus string

// The statuses.
const (
	Alive   CharacterStatus = "alive"
	Retired CharacterStatus = "retired"
	Dead    CharacterStatus = "dead"
)

// Character is a character as stored.
type Character struct {
	ID       domain.ID
	Revision int64
	Name     string
	declension.Naming
	// Owner is zero for the GM's characters, whose sheets are secret.
	Owner     domain.ID
	Biography string
	Orders    wire.Raw `holds:"orders"`
	Approved  bool
	Exposure  Exposure `since:"2"`
	// A Template joins every fight as fresh copies.
	Template bool `since:"2"`
	Condition
	// Encounter, unless zero, is the open encounter that holds his live sheet.
	Encounter domain.ID
	Ledger    []LedgerEntry
	// Deleted characters are kept for the fights and events that name them.
	Deleted   bool
	CreatedAt time.Time
	Format    int
}

// Condition is the part of a character that a fight writes back.
type Condition struct {
	Sheet  wire.Raw        `json:"sheet" holds:"sheet"`
	Status CharacterStatus `json:"status"`
	Cause  string          `json:"cause,omitzero"`
}

// Exposure says whether the players know of one of the GM's characters. It is
// empty for one whom the GM has never kept from them.
type Exposure string

// The exposures.
const (
	Unseen Exposure = "unseen"
	// Seen is for one who was unseen, and has since appeared openly.
	Seen Exposure = "seen"
)

// EntryKind says what a [LedgerEntry] records.
type EntryKind string

// The kinds of entry.
const (
	Award    EntryKind = "award"
	Purchase EntryKind = "purchase"
	Refund   EntryKind = "refund"
)

// LedgerEntry is one change to a character's experience. His balance is stored
// nowhere else, so the ledger always adds up to it.
type LedgerEntry struct {
	ID         domain.ID      `json:"id"`
	Kind       EntryKind      `json:"kind" enum:"award,purchase,refund"`
	At         time.Time      `json:"at"`
	Experience int            `json:"experience" doc:"The change; negative for a purchase."`
	Missions   int            `json:"missions"`
	Balance    int            `json:"balance" doc:"The experience left after this entry."`
	Reason     string         `json:"reason,omitzero"`
	Purchase   *game.Purchase `json:"purchase,omitzero" doc:"What was bought or refunded."`
	Refunds    domain.ID      `json:"refunds,omitzero" doc:"The purchase that a refund takes back."`
}
