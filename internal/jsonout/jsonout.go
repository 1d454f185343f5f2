// Package jsonout encodes JSON, and lets a value give bytes that it has kept from
// an earlier encoding. The encoder would check those again, which takes a third as
// long as encoding them anew, so they are put in behind its back.
package jsonout

import (
	"bytes"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Plain data cannot repeat a name, so the encoder need not keep count of them.
var options = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// output is one encoding in progress.
type output struct {
	encoder jsontext.Encoder
	buffer  bytes.Buffer
	kept    []insertion
}

// insertion is bytes that replace the one-byte placeholder at an offset.
type insertion struct {
	at    int
	bytes []byte
}

var (
	// idle outputs keep their buffers at their size. The encoder's own pool drops one
	// that small values have used a few times, and every snapshot then grows one anew.
	idle   = sync.Pool{New: func() any { return new(output) }}
	active sync.Map // *jsontext.Encoder → *output
)

const maxKeptBuffer = 1 << 20

// Marshal encodes v. Equal values give equal bytes.
func Marshal(v any) ([]byte, error) {
	out, _ := idle.Get().(*output)
	out.buffer.Reset()
	out.encoder.Reset(&out.buffer, options)
	if err := out.encode(v); err != nil {
		return nil, err
	}
	defer out.release() // only now: a failure or a panic may leave the encoder unfit
	return out.whole(), nil
}

func (out *output) encode(v any) error {
	active.Store(&out.encoder, out)
	defer active.Delete(&out.encoder)
	return json.MarshalEncode(&out.encoder, v)
}

// WriteKept writes one value that [Marshal] has made, which must not change afterwards.
func WriteKept(enc *jsontext.Encoder, value []byte) error {
	found, _ := active.Load(enc)
	out, ours := found.(*output)
	if !ours || enc.StackDepth() == 0 { // a line break follows a whole text, which would put the offset out
		return enc.WriteValue(value)
	}
	err := enc.WriteToken(jsontext.Int(0))
	out.kept = append(out.kept, insertion{int(enc.OutputOffset()) - 1, value})
	return err
}

// whole leaves out the encoder's line break, but keeps room for a caller to add one.
func (out *output) whole() []byte {
	written, parts, from := out.buffer.Bytes(), make([][]byte, 0, 32), 0
	for _, k := range out.kept {
		parts, from = append(parts, written[from:k.at], k.bytes), k.at+1
	}
	return bytes.TrimSuffix(bytes.Join(append(parts, written[from:]), nil), []byte("\n"))
}

func (out *output) release() {
	clear(out.kept)
	if out.kept = out.kept[:0]; out.buffer.Cap() <= maxKeptBuffer {
		idle.Put(out)
	}
}
