package archive

import (
	"cmp"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/declension"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/thread"
)

// The records are a format of their own, so that the stored structs stay free to
// change, and a new field of theirs cannot leak into a file. What they nest, such
// as a conduct or a ledger, is stored as JSON too and is as permanent.

// Archive is an export file. It is never in memory whole: the type only
// describes it.
type Archive struct {
	Format   string   `json:"format" enum:"roundkeeper-export"`
	Version  int      `json:"version" minimum:"1"`
	Records  []Record `json:"records"`
	Checksum string   `json:"checksum" doc:"The SHA-256, in hex, of records in the canonical form of RFC 8785."`
}

// Record is one line of an export. It has exactly one member, and the records of
// a file come in the order of these.
type Record struct {
	Campaign  *CampaignRecord  `json:"campaign,omitzero"`
	Member    *MemberRecord    `json:"member,omitzero"`
	Character *CharacterRecord `json:"character,omitzero"`
	Request   *RequestRecord   `json:"test_request,omitzero"`
	Link      *LinkRecord      `json:"link,omitzero"`
	Encounter *EncounterRecord `json:"encounter,omitzero"`
	Step      *StepRecord      `json:"step,omitzero"`
	RoundEnd  *roundEndRecord  `json:"round_end,omitzero" since:"2"`
	Event     *EventRecord     `json:"event,omitzero"`
	Post      *PostRecord      `json:"post,omitzero"`
	Webhook   *WebhookRecord   `json:"webhook,omitzero"`
	Bot       *botRecord       `json:"bot,omitzero" since:"2"`
	BotLink   *botLinkRecord   `json:"bot_link,omitzero" since:"2"`

	Thread     *threadRecord     `json:"thread,omitzero" since:"2"`
	ThreadPost *threadPostRecord `json:"thread_post,omitzero" since:"2"`

	Dice *diceRecord `json:"dice,omitzero" since:"2" doc:"Out of order: the first dice of the next encounter or step, if it has very many."`
}

// CampaignRecord is a campaign's settings, and where its log and its chain end.
type CampaignRecord struct {
	ID          domain.ID           `json:"id"`
	Ruleset     string              `json:"ruleset" maxLength:"60"`
	Name        string              `json:"name" minLength:"1" maxLength:"200"`
	Language    domain.Lang         `json:"language" enum:"ru,en"`
	EnteredDice stored.EnteredDice  `json:"entered_dice" enum:"nobody,gm,anyone"`
	PublicLinks bool                `json:"public_links"`
	OpenSheets  bool                `json:"open_sheets"`
	HouseRules  wire.Raw            `json:"house_rules" shape:"houserules"`
	Synonyms    []stored.Synonym    `json:"synonyms,omitzero" since:"2" maxItems:"500"`
	Gear        []stored.GearRecord `json:"gear,omitzero" since:"2" maxItems:"500"`
	Revision    int64               `json:"revision" minimum:"1" maximum:"1000000000"`
	CreatedAt   time.Time           `json:"created_at"`
	ExportedAt  time.Time           `json:"exported_at"`

	LastSeq          int64  `json:"last_seq" minimum:"1"`
	LastLink         int64  `json:"last_link" minimum:"0"`
	Commitment       string `json:"dice_commitment" pattern:"^[0-9a-f]{64}$"`
	SecretCommitment string `json:"secret_dice_commitment" pattern:"^[0-9a-f]{64}$"`
}

func campaignRecord(c stored.Campaign, exportedAt time.Time) *CampaignRecord {
	chain := c.Head.Chain
	return &CampaignRecord{
		ID: c.ID, Ruleset: c.Ruleset, Name: c.Name, Language: c.Language, EnteredDice: c.EnteredDice,
		PublicLinks: c.PublicLinks, OpenSheets: c.OpenSheets, HouseRules: c.HouseRules, Synonyms: c.Synonyms, Gear: c.Gear,
		Revision: c.Revision, CreatedAt: c.CreatedAt, ExportedAt: exportedAt, LastSeq: c.Head.Seq,
		LastLink: chain.Index, Commitment: chain.Key.Commitment(), SecretCommitment: chain.SecretKey.Commitment(),
	}
}

func (r *CampaignRecord) stored() stored.Campaign {
	return stored.Campaign{
		ID: r.ID, Ruleset: r.Ruleset, Synonyms: r.Synonyms, Gear: r.Gear, Revision: r.Revision, CreatedAt: r.CreatedAt.UTC(), Head: stored.Head{Seq: r.LastSeq},
		Settings: stored.Settings{
			Name: r.Name, Language: r.Language, EnteredDice: r.EnteredDice, PublicLinks: r.PublicLinks, OpenSheets: r.OpenSheets, HouseRules: r.HouseRules,
		},
	}
}

// MemberRecord is a member, with nothing of his token.
type MemberRecord struct {
	ID        domain.ID   `json:"id"`
	Name      string      `json:"name" minLength:"1" maxLength:"200"`
	Role      stored.Role `json:"role" enum:"gm,player,spectator,integration"`
	Handle    string      `json:"handle,omitzero" maxLength:"600"` // NFC can triple the 200 that were sent
	CreatedAt time.Time   `json:"created_at"`
}

// CharacterRecord is a character, deleted or not.
type CharacterRecord struct {
	ID        domain.ID              `json:"id"`
	Revision  int64                  `json:"revision" minimum:"1" maximum:"1000000000"`
	Name      string                 `json:"name" minLength:"1" maxLength:"200"`
	Owner     domain.ID              `json:"owner,omitzero"`
	Biography string                 `json:"biography,omitzero" maxLength:"50000"`
	Orders    wire.Raw               `json:"orders" shape:"orders"`
	Approved  bool                   `json:"approved"`
	Sheet     wire.Raw               `json:"sheet" shape:"sheet"`
	Status    stored.CharacterStatus `json:"status" enum:"alive,retired,dead"`
	Cause     string                 `json:"cause,omitzero" maxLength:"2000"`
	Encounter domain.ID              `json:"encounter,omitzero" doc:"The open encounter that holds his live sheet."`
	Ledger    []stored.LedgerEntry   `json:"ledger" maxItems:"5000"`
	Deleted   bool                   `json:"deleted,omitzero"`
	Exposure  stored.Exposure        `json:"exposure,omitzero" since:"2" enum:"unseen,seen" doc:"Absent unless the GM has ever kept him from the players."`
	Template  bool                   `json:"template,omitzero" since:"2"`
	CreatedAt time.Time              `json:"created_at"`
	declension.Naming
}

func characterRecord(c stored.Character) *CharacterRecord {
	return &CharacterRecord{
		ID: c.ID, Revision: c.Revision, Name: c.Name, Naming: c.Naming, Owner: c.Owner, Biography: c.Biography, Orders: c.Orders,
		Approved: c.Approved, Sheet: c.Sheet, Status: c.Status, Cause: c.Cause, Encounter: c.Encounter,
		Ledger: c.Ledger, Deleted: c.Deleted, Exposure: c.Exposure, Template: c.Template, CreatedAt: c.CreatedAt,
	}
}

func (r *CharacterRecord) stored() stored.Character {
	return stored.Character{
		ID: r.ID, Revision: r.Revision, Name: r.Name, Naming: r.Naming, Owner: r.Owner, Biography: r.Biography, Orders: r.Orders,
		Approved: r.Approved, Condition: stored.Condition{Sheet: r.Sheet, Status: r.Status, Cause: r.Cause}, Encounter: r.Encounter,
		Ledger: r.Ledger, Deleted: r.Deleted, Exposure: r.Exposure, Template: r.Template, CreatedAt: r.CreatedAt,
	}
}

// RequestRecord is a test request.
type RequestRecord struct {
	ID        domain.ID               `json:"id"`
	Status    stored.RequestStatus    `json:"status" enum:"open,answered,cancelled"`
	Subject   domain.Term             `json:"subject"`
	Terms     wire.Raw                `json:"terms,omitzero" shape:"test"`
	Reason    string                  `json:"reason,omitzero" maxLength:"2000"`
	Secret    bool                    `json:"secret,omitzero"`
	Asked     []stored.AskedCharacter `json:"asked" minItems:"1" maxItems:"200"`
	CreatedAt time.Time               `json:"created_at"`
}

// LinkRecord is a link of the dice chain, with the keys that it spent.
type LinkRecord struct {
	Index          int64             `json:"index"`
	Subject        string            `json:"subject" maxLength:"200"`
	Salt           string            `json:"salt" maxLength:"1000"`
	Key            dice.Key          `json:"key"`
	Commitment     string            `json:"commitment"`
	NextCommitment string            `json:"next_commitment"`
	Dice           []dice.Draw       `json:"dice"`
	PreviousHash   string            `json:"previous_hash"`
	Hash           string            `json:"hash"`
	SecretChain    SecretChainRecord `json:"secret_chain"`
	Encounter      domain.ID         `json:"encounter,omitzero"`
	Revealed       bool              `json:"revealed,omitzero"`
}

// SecretChainRecord is a link's second key. A restart has no key and no dice.
type SecretChainRecord struct {
	Commitment     string       `json:"commitment"`
	NextCommitment string       `json:"next_commitment"`
	Key            *dice.Key    `json:"key,omitzero"`
	Dice           *[]dice.Draw `json:"dice,omitzero"`
}

func linkRecord(l stored.Link) *LinkRecord {
	return &LinkRecord{
		Index: l.Index, Subject: l.Subject, Salt: l.Salt, Key: l.Key, Commitment: l.Commitment, NextCommitment: l.NextCommitment,
		Dice: l.Dice, PreviousHash: l.PreviousHash, Hash: l.Hash, SecretChain: SecretChainRecord(l.SecretChain),
		Encounter: l.Encounter, Revealed: l.Revealed,
	}
}

func (r *LinkRecord) stored() stored.Link {
	return stored.Link{Encounter: r.Encounter, Revealed: r.Revealed, Proof: dice.Proof{
		Index: r.Index, Subject: r.Subject, Salt: r.Salt, Key: r.Key, Commitment: r.Commitment, NextCommitment: r.NextCommitment,
		Dice: r.Dice, PreviousHash: r.PreviousHash, Hash: r.Hash, SecretChain: dice.SecretChain(r.SecretChain),
	}}
}

// EncounterRecord is a fight, open or ended.
type EncounterRecord struct {
	ID        domain.ID              `json:"id"`
	Revision  int64                  `json:"revision" minimum:"1" maximum:"1000000000"`
	Status    stored.EncounterStatus `json:"status" enum:"open,ended"`
	CreatedAt time.Time              `json:"created_at"`
	Conduct   stored.Conduct         `json:"conduct"`
	Format    int                    `json:"format" minimum:"1" doc:"Of the snapshot."`
	Snapshot  wire.Raw               `json:"snapshot" doc:"The fight's state, in its game's own form."`
}

// StepRecord is what undo needs of one command in an open encounter.
type StepRecord struct {
	Encounter domain.ID    `json:"encounter"`
	Number    int          `json:"number"`
	Trail     stored.Trail `json:"trail"`
	Format    int          `json:"format" minimum:"1" doc:"Of the snapshot."`
	Snapshot  wire.Raw     `json:"snapshot" doc:"The state that the step left."`

	SameLayout bool `json:"same_layout,omitzero" since:"2" doc:"The snapshot leaves out its layout, the walls and places, as it is that of the step or round_end before."`
}

// EventRecord is an entry of the log.
type EventRecord struct {
	Seq        int64           `json:"seq"`
	Kind       string          `json:"kind" maxLength:"200"`
	At         time.Time       `json:"at"`
	Format     int             `json:"format" minimum:"1" doc:"Of the data."`
	Encounter  domain.ID       `json:"encounter,omitzero"`
	Round      int             `json:"round,omitzero" minimum:"0" maximum:"1000000000"`
	Step       int             `json:"step,omitzero" minimum:"0" maximum:"1000000000"`
	Voided     bool            `json:"voided,omitzero"`
	Member     domain.ID       `json:"member,omitzero"`
	Roll       domain.ID       `json:"roll,omitzero" doc:"The id of the test or roll that it records."`
	Link       int64           `json:"link,omitzero" minimum:"0"`
	Dice       []throws.Thrown `json:"dice,omitzero"`
	Audience   game.Audience   `json:"audience" enum:"everyone,open_sheets,owners,confided,gm"`
	Insiders   []domain.ID     `json:"insiders,omitzero" doc:"The characters whose owners may read it."`
	Characters []domain.ID     `json:"characters,omitzero"`
	Data       wire.Raw        `json:"data" shape:"fact"`
	Public     wire.Raw        `json:"public,omitzero" shape:"fact" doc:"What those from whom the GM's sheets are kept read instead."`
}

// gmAudience spells out [game.GMOnly], which is empty.
const gmAudience game.Audience = "gm"

func eventRecord(e stored.Event) *EventRecord {
	return &EventRecord{
		Seq: e.Seq, Kind: e.Kind, At: e.At, Format: e.Format, Encounter: e.Encounter, Round: e.Round, Step: e.Step,
		Voided: e.Voided, Member: e.Member, Roll: e.Roll, Link: e.Link, Dice: e.Dice, Audience: cmp.Or(e.Audience, gmAudience),
		Insiders: e.Insiders, Characters: e.Characters, Data: e.Data, Public: e.Public,
	}
}

func (r *EventRecord) stored() stored.Event {
	e := stored.Event{
		Seq: r.Seq, Kind: r.Kind, At: r.At, Format: r.Format, Encounter: r.Encounter, Round: r.Round, Step: r.Step,
		Voided: r.Voided, Member: r.Member, Roll: r.Roll, Link: r.Link, Dice: r.Dice, Audience: r.Audience,
		Insiders: r.Insiders, Characters: r.Characters, Data: r.Data, Public: r.Public,
	}
	if e.Audience == gmAudience {
		e.Audience = game.GMOnly
	}
	return e
}

// roundEndRecord is a [stored.RoundEnd].
type roundEndRecord struct {
	Encounter domain.ID `json:"encounter"`
	Step      int       `json:"step" minimum:"1" doc:"The command that ended the round."`
	Format    int       `json:"format" minimum:"1" doc:"Of the snapshot."`
	Snapshot  wire.Raw  `json:"snapshot" doc:"The state that the round left."`

	SameLayout bool `json:"same_layout,omitzero" since:"2" doc:"The snapshot leaves out its layout, the walls and places, as it is that of the step or round_end before."`
}

// PostRecord is a forum post that held commands. It keeps the post from rolling
// again when its forum next sends it.
type PostRecord struct {
	Source   string               `json:"source" minLength:"1" maxLength:"200"`
	ID       string               `json:"post_id" minLength:"1" maxLength:"200"`
	Author   domain.ID            `json:"author"`
	Vouched  bool                 `json:"vouched,omitzero" doc:"A GM or an integration has sent it, so it runs for no other author."`
	Digest   string               `json:"digest" maxLength:"200"`
	Commands []stored.PostCommand `json:"commands"`
}

// WebhookRecord is where a webhook sends, with no credential and no deliveries.
type WebhookRecord struct {
	ID        domain.ID                   `json:"id"`
	Kind      destination.WebhookKind     `json:"kind" enum:"standard,discourse,xenforo,discord,telegram"`
	Settings  destination.WebhookSettings `json:"settings"`
	CreatedAt time.Time                   `json:"created_at"`
}

// botRecord is where a campaign's Telegram bot is reached, with no token.
type botRecord struct {
	URL       string    `json:"url" maxLength:"2000"`
	CreatedAt time.Time `json:"created_at"`
}

// botLinkRecord is a member's Telegram account.
type botLinkRecord struct {
	ID       domain.ID `json:"id"`
	Member   domain.ID `json:"member"`
	User     int64     `json:"user_id" minimum:"1" maximum:"9007199254740991"`
	Account  string    `json:"account" maxLength:"200"`
	LinkedAt time.Time `json:"linked_at"`
}

// threadRecord is a thread and how far it has been read, with no key.
type threadRecord struct {
	ID domain.ID `json:"id"`
	thread.Settings
	thread.Cursor
	Reported  int64     `json:"reported_through,omitzero" minimum:"0"`
	CreatedAt time.Time `json:"created_at"`
}

// threadPostRecord is a post of a thread that held a command, and what became of it.
type threadPostRecord thread.Entry

// diceRecord holds the first dice of the next encounter's kept_dice, or of the
// next step's trail.
type diceRecord struct {
	Dice []throws.KeptDie `json:"dice" maxItems:"30000"`
}
