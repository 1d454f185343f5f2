package campaign

import "roundkeeper/internal/postcode"

// The failures of a post and of its commands, under their released names.
var (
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
