package d100

import "roundkeeper/internal/schemaname"

//nolint:gochecknoinits // A type's schema must have one name from the start.
func init() { schemaname.Register(ruleset{}, "d100") }
