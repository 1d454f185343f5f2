package postgres

import (
	"bytes"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/klauspost/compress/zstd"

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

// Compressing here is several times faster than leaving it to Postgres, and
// keeps most rows out of its TOAST tables. Neither constructor can fail with
// these options.
var (
	packer, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithZeroFrames(true))
	unpacker, _ = zstd.NewReader(nil)
)

func packed(b []byte) []byte { return packer.EncodeAll(b, make([]byte, 0, len(b)/3+32)) }

func intoUnpacked[B ~[]byte](into *B) *bytesColumn {
	return &bytesColumn{func(b []byte) (err error) {
		*into, err = unpacker.DecodeAll(b, nil)
		return err
	}}
}

func intoPackedDocument(v any) *bytesColumn {
	return &bytesColumn{func(b []byte) error {
		raw, err := unpacker.DecodeAll(b, nil)
		if err != nil {
			return err
		}
		return wire.Unmarshal(raw, v)
	}}
}
