// Package archive writes and reads an export: a JSON document with a version, a
// list of records and their checksum. It holds one record in memory at a time.
//
//	file       the envelope, which does not know what a record means
//	record     the records, and what is stored of each
//	export     writing a campaign out
//	import*    what a file must hold to be let in
//	audit      checking the dice, for an import or on its own
package archive

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"

	"roundkeeper/domain/campaign/internal/format"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/jsonfault"
)

// Format tells an export from any other JSON.
const Format = "roundkeeper-export"

// Codes lists this package's failures.
var Codes domain.Catalogue

// Failures of a file.
var (
	ErrNotAnExport = Codes.Add("not_an_export", domain.Invalid,
		"This is not a Roundkeeper export", "Это не файл экспорта Roundkeeper")
	ErrExportCutOff = Codes.Add("export_cut_off", domain.Malformed,
		"The file is cut off: it stops after {1} records", "Файл оборван; целых записей в нём: {1}")
	ErrExportCorrupted = Codes.Add("export_corrupted", domain.Invalid,
		"The file is corrupted or has been edited: it does not match its checksum",
		"Файл повреждён или изменён: не сходится контрольная сумма")
	ErrExportTooNew = Codes.Add("export_too_new", domain.Invalid,
		"The file has format version {1}, and this Roundkeeper reads up to {2}: upgrade it",
		"Версия формата у файла — {1}, а этот Roundkeeper читает версии не выше {2}: обновите его")
	ErrRecordTooLarge = Codes.Add("export_record_too_large", domain.TooLarge,
		"A record of the file is over the limit of {1} bytes; the server's operator can load it with `roundkeeper import`",
		"Одна из записей файла больше предела в {1} байт; администратор сервера может загрузить его командой `roundkeeper import`")
	ErrBrokenChain = Codes.Add("dice_chain_broken", domain.Invalid,
		"The dice do not verify: {1}", "Кубики не проходят проверку: {1}")
	ErrBadRecord = Codes.Add("bad_export_record", domain.Invalid,
		"The file does not hold a working campaign: {1}", "Кампания в этом файле неработоспособна: {1}")
)

// checksum is taken over the canonical form, so that re-saving a file keeps it.
type checksum struct {
	hash hash.Hash
	// comma comes before each record but the first.
	comma   string
	scratch wire.Raw
}

func newChecksum() *checksum {
	c := &checksum{hash: sha256.New()}
	c.hash.Write([]byte("["))
	return c
}

func (c *checksum) add(record wire.Raw) error {
	c.scratch = append(c.scratch[:0], record...)
	err := c.scratch.Canonicalize()
	c.hash.Write([]byte(c.comma))
	c.hash.Write(c.scratch)
	c.comma = ","
	return err
}

func (c *checksum) finish() string {
	c.hash.Write([]byte("]"))
	return fmt.Sprintf("%x", c.hash.Sum(nil))
}

// File is an export to be read.
type File struct {
	io.ReadSeeker
	// MaxRecord is the most bytes that a record may take.
	MaxRecord int64
}

// Inspect refuses a file that is not a whole export of a version that this program
// reads, and last of all, with [ErrExportCorrupted], one that does not match its
// checksum. It has a pass of its own, because a tool that sorts keys puts the
// version after the records.
func (file File) Inspect() error {
	sum := newChecksum()
	envelope, err := file.scan(sum.add)
	switch {
	case err != nil:
		return err
	case envelope.format != Format || envelope.version < format.First:
		return ErrNotAnExport.New()
	case envelope.version <= format.Newest && envelope.checksum != sum.finish():
		return ErrExportCorrupted.New()
	}
	return checkFormat(envelope.version)
}

func checkFormat(n int) error {
	if n > format.Newest {
		return ErrExportTooNew.New(n, format.Newest)
	}
	return nil
}

// read decodes each record of an inspected file, and says where one fails.
func (file File) read(visit func(r Record, size int) error) error {
	place := -1
	_, err := file.scan(func(raw wire.Raw) error {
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
	version          int
}

// scanner reads a file's JSON, with a limit on each value that it holds.
type scanner struct {
	*jsontext.Decoder
	allowed *io.LimitedReader
	limit   int64
	records int
}

// scan reads a file from its start, whatever the order of its members.
func (file File) scan(visit func(record wire.Raw) error) (envelope, error) {
	var e envelope
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return e, err
	}
	text := bufio.NewReaderSize(file, 64<<10)
	if first, _, err := text.ReadRune(); err == nil && first != '\uFEFF' {
		_ = text.UnreadRune()
	}
	s := &scanner{allowed: &io.LimitedReader{R: text, N: file.MaxRecord}, limit: file.MaxRecord}
	s.Decoder = jsontext.NewDecoder(s.allowed)
	if token, err := s.ReadToken(); err != nil || token.Kind() != '{' {
		return e, cmp.Or[error](s.refusal(err), ErrNotAnExport.New())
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
		_ = wire.Unmarshal(value, &e.version)
	}
	return err
}

func (s *scanner) each(visit func(wire.Raw) error) error {
	_, _ = s.ReadToken() // the bracket that has been seen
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

func (s *scanner) value() (wire.Raw, error) {
	value, err := s.ReadValue()
	if err != nil {
		return nil, s.refusal(err)
	}
	if int64(len(value)) > s.limit {
		return nil, ErrRecordTooLarge.New(s.limit)
	}
	s.allowed.N = s.limit
	return value.Clone(), nil
}

func (s *scanner) refusal(err error) error {
	_, malformed := errors.AsType[*jsontext.SyntacticError](err)
	switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
	case ended && s.allowed.N == 0:
		return ErrRecordTooLarge.New(s.limit)
	case ended:
		return ErrExportCutOff.New(s.records)
	case malformed:
		return jsonfault.Error(err)
	}
	return err
}
