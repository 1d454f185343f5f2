package campaign

import (
	"roundkeeper/domain/campaign/internal/archive"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/campaign/internal/timers"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/postcode"
)

// What is stored, and the records of an export.
//
//nolint:revive // each is documented where it is declared
type (
	Campaign        = stored.Campaign
	Head            = stored.Head
	EnteredDice     = stored.EnteredDice
	Settings        = stored.Settings
	Synonym         = stored.Synonym
	GearInput       = stored.GearInput
	Role            = stored.Role
	Member          = stored.Member
	CharacterStatus = stored.CharacterStatus
	Character       = stored.Character
	Condition       = stored.Condition
	EntryKind       = stored.EntryKind
	LedgerEntry     = stored.LedgerEntry
	EncounterStatus = stored.EncounterStatus
	Encounter       = stored.Encounter
	Snapshot        = stored.Snapshot
	Conduct         = stored.Conduct
	Terms           = stored.Terms
	Duration        = stored.Duration
	OnDeadline      = stored.OnDeadline
	Clock           = stored.Clock
	Asked           = stored.Asked
	Step            = stored.Step
	Trail           = stored.Trail
	Handover        = stored.Handover
	Submission      = stored.Submission
	RoundEnd        = stored.RoundEnd
	Event           = stored.Event
	Link            = stored.Link
	Location        = stored.Location
	RequestStatus   = stored.RequestStatus
	TestRequest     = stored.TestRequest
	AskedCharacter  = stored.AskedCharacter
	Post            = stored.Post
	PostCommand     = stored.PostCommand
	Visitor         = stored.Visitor

	Thrown  = throws.Thrown
	KeptDie = throws.KeptDie
	Due     = timers.Due

	Webhook            = destination.Webhook
	WebhookKind        = destination.WebhookKind
	WebhookSettings    = destination.WebhookSettings
	WebhookKeys        = destination.WebhookKeys
	WebhookCredentials = destination.WebhookCredentials
	WebhookChange      = destination.WebhookChange
	DisabledReason     = destination.DisabledReason
	Progress           = destination.Progress
	Interval           = destination.Interval

	Archive           = archive.Archive
	Findings          = archive.Findings
	Record            = archive.Record
	CampaignRecord    = archive.CampaignRecord
	MemberRecord      = archive.MemberRecord
	CharacterRecord   = archive.CharacterRecord
	RequestRecord     = archive.RequestRecord
	LinkRecord        = archive.LinkRecord
	SecretChainRecord = archive.SecretChainRecord
	EncounterRecord   = archive.EncounterRecord
	StepRecord        = archive.StepRecord
	EventRecord       = archive.EventRecord
	PostRecord        = archive.PostRecord
	WebhookRecord     = archive.WebhookRecord
)

// The values of those types, and the limits on them.
const (
	EnteredByNobody  = stored.EnteredByNobody
	EnteredByGM      = stored.EnteredByGM
	EnteredByAnyone  = stored.EnteredByAnyone
	GM               = stored.GM
	Player           = stored.Player
	Spectator        = stored.Spectator
	Integration      = stored.Integration
	Alive            = stored.Alive
	Retired          = stored.Retired
	Dead             = stored.Dead
	Award            = stored.Award
	Purchase         = stored.Purchase
	Refund           = stored.Refund
	Open             = stored.Open
	Ended            = stored.Ended
	PlayDefault      = stored.PlayDefault
	OnlyRemind       = stored.OnlyRemind
	RequestOpen      = stored.RequestOpen
	RequestAnswered  = stored.RequestAnswered
	RequestWithdrawn = stored.RequestWithdrawn

	Standard         = destination.Standard
	Discourse        = destination.Discourse
	XenForo          = destination.XenForo
	Discord          = destination.Discord
	Telegram         = destination.Telegram
	DisabledByGM     = destination.DisabledByGM
	DisabledGone     = destination.DisabledGone
	DisabledFailing  = destination.DisabledFailing
	DisabledImported = destination.DisabledImported
	MaxWebhooks      = destination.MaxWebhooks
)

// The failures of an export file, of a webhook's settings, and of a post and its commands.
var (
	ErrNotAnExport     = archive.ErrNotAnExport
	ErrExportCutOff    = archive.ErrExportCutOff
	ErrExportCorrupted = archive.ErrExportCorrupted
	ErrExportTooNew    = archive.ErrExportTooNew
	ErrRecordTooLarge  = archive.ErrRecordTooLarge
	ErrBadRecord       = archive.ErrBadRecord
	ErrBrokenChain     = archive.ErrBrokenChain

	ErrWebhookField  = destination.ErrWebhookField
	ErrWebhookValue  = destination.ErrWebhookValue
	ErrKeyForNewHost = destination.ErrKeyForNewHost

	ErrTooManyCommands = postcode.ErrTooManyCommands
	ErrTagUnclosed     = postcode.ErrTagUnclosed
	ErrTagUnopened     = postcode.ErrTagUnopened
	ErrTagUnknown      = postcode.ErrTagUnknown
	ErrQuoteUnclosed   = postcode.ErrQuoteUnclosed
	ErrCommandTooLong  = postcode.ErrCommandTooLong
	ErrCommandEmpty    = postcode.ErrCommandEmpty
	ErrCommandLacks    = postcode.ErrCommandLacks
	ErrUnknownWord     = postcode.ErrUnknownWord
	ErrAmbiguousWord   = postcode.ErrAmbiguousWord
	ErrBadPoint        = postcode.ErrBadPoint
	ErrSignNeeded      = postcode.ErrSignNeeded
	ErrWhichWay        = postcode.ErrWhichWay
	ErrWhichActor      = postcode.ErrWhichActor
	ErrNoActor         = postcode.ErrNoActor
	ErrSecondPlan      = postcode.ErrSecondPlan
	ErrForeignPost     = postcode.ErrForeignPost
	ErrDiscreet        = postcode.ErrDiscreet
)
