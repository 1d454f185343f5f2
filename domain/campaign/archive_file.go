package campaign

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

const (
	// ArchiveFormat tells an export from any other JSON.
	ArchiveFormat = "roundkeeper-export"
	// ArchiveVersion is the newest that this program reads. A file's version is
	// its campaign's format, so it is no newer than what the campaign has used.
	ArchiveVersion = Format
	// MaxRecord is the most bytes that one record of an import may take.
	MaxRecord = 32 << 20
)

// Archive is an export file. It is never in memory whole: the type only
// describes it.
type Archive struct {
	Format   string   `json:"format" enum:"roundkeeper-export"`
	Version  int      `json:"version" minimum:"1"`
	Records  []Record `json:"records"`
	Checksum string   `json:"checksum" doc:"The SHA-256, in hex, of records in the canonical form of RFC 8785."`
}

// checksum is taken over the canonical form, so that re-saving a file keeps it.
type checksum struct {
	hash    hash.Hash
	records int
	scratch wire.Raw
}

func newChecksum() *checksum {
	c := &checksum{hash: sha256.New()}
	c.hash.Write([]byte("["))
	return c
}

func (c *checksum) add(record wire.Raw) error {
	c.scratch = append(c.scratch[:0], record...)
	if err := c.scratch.Canonicalize(); err != nil {
		return err
	}
	if c.records++; c.records > 1 {
		c.hash.Write([]byte(","))
	}
	c.hash.Write(c.scratch)
	return nil
}

func (c *checksum) finish() string {
	c.hash.Write([]byte("]"))
	return fmt.Sprintf("%x", c.hash.Sum(nil))
}

// archiveWriter writes one record a line. Its buffer keeps the first error.
type archiveWriter struct {
	out *bufio.Writer
	sum *checksum
}

func newArchiveWriter(w io.Writer) archiveWriter {
	return archiveWriter{out: bufio.NewWriterSize(w, 64<<10), sum: newChecksum()}
}

func (a archiveWriter) begin(version int) {
	_, _ = fmt.Fprintf(a.out, `{"format":%q,"version":%d,"records":[`, ArchiveFormat, version)
}

func (a archiveWriter) add(r Record) error {
	raw, err := wire.Marshal(r)
	if err != nil {
		return err
	}
	if a.sum.records > 0 {
		_ = a.out.WriteByte(',')
	}
	_ = a.out.WriteByte('\n')
	if _, err := a.out.Write(raw); err != nil {
		return err
	}
	return a.sum.add(raw)
}

func (a archiveWriter) close() error {
	_, _ = fmt.Fprintf(a.out, "\n],\"checksum\":%q}\n", a.sum.finish())
	return a.out.Flush()
}

// inspectArchive refuses a file that is not a whole export of a known version,
// and reports whether it matches its checksum. It has a pass of its own, because
// a tool that sorts keys puts the version after the records.
func inspectArchive(file io.ReadSeeker) (intact bool, err error) {
	sum := newChecksum()
	envelope, err := scanArchive(file, sum.add)
	if err != nil {
		return false, err
	}
	version, _ := strconv.Atoi(string(envelope.version))
	switch {
	case envelope.format != ArchiveFormat || version < 1:
		return false, ErrNotAnExport.New()
	case version > ArchiveVersion:
		return false, ErrExportTooNew.New(version, ArchiveVersion)
	}
	return envelope.checksum == sum.finish(), nil
}

// readRecords decodes each record of an inspected file, and says where one fails.
func readRecords(file io.ReadSeeker, visit func(r Record, size int) error) error {
	place := -1
	_, err := scanArchive(file, func(raw wire.Raw) error {
		place++
		// Decode checks, but it would drop the nulls inside facts and snapshots.
		var r Record
		err := wire.Decode(raw, new(Record))
		if err == nil {
			err = errors.Join(raw.Compact(), wire.Unmarshal(raw, &r))
		}
		if err == nil {
			err = visit(r, len(raw))
		}
		return domain.Under(err, "records[%d]", place)
	})
	return err
}

// envelope is what a file says of itself.
type envelope struct {
	format, checksum string
	version          wire.Raw
}

// scanner reads a file's JSON, with a limit on each value that it holds.
type scanner struct {
	*jsontext.Decoder
	allowed *io.LimitedReader
	records int
}

// scanArchive reads a file from its start, whatever the order of its members.
func scanArchive(file io.ReadSeeker, visit func(record wire.Raw) error) (envelope, error) {
	var e envelope
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return e, err
	}
	text := bufio.NewReaderSize(file, 64<<10)
	if first, _, err := text.ReadRune(); err == nil && first != '\uFEFF' {
		_ = text.UnreadRune()
	}
	s := &scanner{allowed: &io.LimitedReader{R: text, N: MaxRecord}}
	s.Decoder = jsontext.NewDecoder(s.allowed)
	if err := s.enter('{'); err != nil {
		return e, err
	}
	for members := 0; s.PeekKind() != '}'; members++ {
		if members == maxEnvelopeMembers {
			return e, ErrNotAnExport.New()
		}
		if err := s.member(&e, visit); err != nil {
			return e, err
		}
	}
	_, _ = s.ReadToken() // the brace that has been seen
	if _, err := s.ReadToken(); !errors.Is(err, io.EOF) {
		return e, domain.ErrBadJSON.New(domain.Text{EN: "there is text after the end", RU: "после конца есть лишний текст"})
	}
	return e, nil
}

// maxEnvelopeMembers leaves room for a later version's, so that it is refused by name.
const maxEnvelopeMembers = 16

func (s *scanner) member(e *envelope, visit func(wire.Raw) error) error {
	token, err := s.ReadToken()
	if err != nil {
		return s.refusal(err)
	}
	name := token.String()
	if name == "records" && s.PeekKind() == '[' {
		return s.each(visit)
	}
	value, err := s.value()
	// A member of the wrong type stays empty, which no check passes.
	switch name {
	case "format":
		_ = wire.Unmarshal(value, &e.format)
	case "checksum":
		_ = wire.Unmarshal(value, &e.checksum)
	case "version":
		e.version = value
	}
	return err
}

func (s *scanner) each(visit func(wire.Raw) error) error {
	if err := s.enter('['); err != nil {
		return err
	}
	for ; s.PeekKind() != ']'; s.records++ {
		record, err := s.value()
		if err == nil {
			err = visit(record)
		}
		if err != nil {
			return err
		}
	}
	_, err := s.ReadToken()
	return err
}

func (s *scanner) enter(kind jsontext.Kind) error {
	token, err := s.ReadToken()
	if err != nil {
		return s.refusal(err)
	}
	if token.Kind() != kind {
		return ErrNotAnExport.New()
	}
	return nil
}

func (s *scanner) value() (wire.Raw, error) {
	value, err := s.ReadValue()
	if err != nil {
		return nil, s.refusal(err)
	}
	if len(value) > MaxRecord {
		return nil, ErrRecordTooLarge.New(MaxRecord)
	}
	s.allowed.N = MaxRecord
	return value.Clone(), nil
}

func (s *scanner) refusal(err error) error {
	syntax, malformed := errors.AsType[*jsontext.SyntacticError](err)
	switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
	case ended && s.allowed.N == 0:
		return ErrRecordTooLarge.New(MaxRecord)
	case ended:
		return ErrExportCutOff.New(s.records)
	case malformed:
		return domain.ErrBadJSON.New(fmt.Sprintf("%v at byte %d", syntax.Err, syntax.ByteOffset))
	}
	return err
}
