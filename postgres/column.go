package postgres

import (
	"bytes"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// The domain uses zero values where a column holds NULL, and UTC throughout.
// These adapters, for arguments and for scanning, bridge the two.

func key(id domain.ID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: true} }

func ref(id domain.ID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: id != domain.ID{}} }

func keys(ids []domain.ID) []pgtype.UUID {
	var all []pgtype.UUID
	for _, id := range ids {
		all = append(all, key(id))
	}
	return all
}

func moment(t time.Time) pgtype.Timestamptz { return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()} }

// text passes JSON on as it is; none at all is NULL.
func text(raw wire.Raw) []byte {
	if len(raw) == 0 {
		return nil
	}
	return raw
}

func document(v any) []byte { return wire.Encode(v) }

func documentIfAny[T any](list []T) []byte {
	if len(list) == 0 {
		return nil
	}
	return document(list)
}

// idList is the text form of a uuid[].
func idList(ids []domain.ID) pgtype.Text {
	if len(ids) == 0 {
		return pgtype.Text{}
	}
	return pgtype.Text{String: "{" + strings.Join(uuid.UUIDs(ids).Strings(), ",") + "}", Valid: true}
}

// column makes an array argument of one value from each record. Of a single
// record it gives the value itself, which costs both ends less.
func column[Record, Value any](records []Record, value func(*Record) Value) any {
	if len(records) == 1 {
		return value(&records[0])
	}
	values := make(pgtype.FlatArray[Value], len(records))
	for i := range records {
		values[i] = value(&records[i])
	}
	return values
}

type idColumn domain.ID

func intoID(id *domain.ID) *idColumn { return (*idColumn)(id) }

func (c *idColumn) ScanUUID(v pgtype.UUID) error {
	*c = v.Bytes
	return nil
}

type timeColumn struct{ into *time.Time }

func intoTime(t *time.Time) *timeColumn { return &timeColumn{t} }

func (c *timeColumn) ScanTimestamptz(v pgtype.Timestamptz) error {
	*c.into = v.Time.UTC()
	return nil
}

// bytesColumn scans a json or bytea column that is not NULL. The bytes are the
// driver's, and last only for the call.
type bytesColumn struct{ use func([]byte) error }

func (c *bytesColumn) ScanBytes(b []byte) error {
	if b == nil {
		return nil
	}
	return c.use(b)
}

func intoText(raw *wire.Raw) *bytesColumn {
	return &bytesColumn{func(b []byte) error {
		*raw = bytes.Clone(b)
		return nil
	}}
}

func intoDocument(v any) *bytesColumn {
	return &bytesColumn{func(b []byte) error { return wire.Unmarshal(b, v) }}
}
