package postgres

import (
	"bytes"
	_ "embed"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"

	"roundkeeper/domain/wire"
)

// Compressing here is many times faster than leaving it to Postgres, and keeps most
// rows out of its TOAST tables.

// dictionary is what fights commonly say, with the names left out. Stored rows point
// into it, so not a byte of it may ever change.
//
//go:embed dictionary.txt
var dictionary []byte

// None of these can fail with a dictionary of that size.
var (
	s2Dictionary   = s2.MakeDict(dictionary, nil)
	zstdEncoder, _ = zstd.NewWriter(nil, zstd.WithEncoderDictRaw(0, dictionary), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(128<<10))
	zstdDecoder, _ = zstd.NewReader(nil, zstd.WithDecoderDictRaw(0, dictionary))
)

// packed compresses to an S2 block that the first release can read.
func packed(b []byte) []byte { return packWith(s2.Encode, b) }

// packedTight leans on the dictionary, and saves a third of a fight's rows. It is
// only for a campaign behind the [fence].
func packedTight(b []byte) []byte { return packWith(s2Dictionary.Encode, b) }

func packWith(encode func(room, b []byte) []byte, b []byte) []byte {
	// The encoder wants room for the worst case, and needs a fifth of that.
	room, _ := scratch.Get().(*[]byte)
	defer scratch.Put(room)
	*room = encode(*room, b)
	return bytes.Clone(*room)
}

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// unpacked reads either kind of block.
func unpacked(block []byte) ([]byte, error) { return s2Dictionary.Decode(nil, block) }

func intoPackedDocument(v any) *bytesColumn {
	return &bytesColumn{func(b []byte) error {
		raw, err := unpacked(b)
		if err != nil {
			return err
		}
		return wire.Unmarshal(raw, v)
	}}
}
