// Package migrations embeds the database's schema, as numbered steps up and down.
//
// The package is kept for compatibility, and is not meant for outside use.
package migrations

import "embed"

// Files holds NNNN_name.up.sql and NNNN_name.down.sql. A released one is never edited.
//
//go:embed *.sql
var Files embed.FS
