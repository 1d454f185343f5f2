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
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/format"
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
	case envelope.Format != Format || envelope.Version < format.First:
		return ErrNotAnExport.New()
	case envelope.Version <= format.Newest && envelope.Checksum != sum.finish():
		return ErrExportCorrupted.New()
	}
	return checkFormat(envelope.Version)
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

// envelope is a file as it is read. Any other members, as of a later version, are passed over.
type envelope struct {
	Format   string  `json:"format"`
	Version  int     `json:"version"`
	Records  records `json:"records"`
	Checksum any     `json:"checksum"`
}

// records hands each record on as it is decoded, and keeps none.
type records struct {
	visit func(record wire.Raw) error
	// allowed lets the decoder read limit bytes for each.
	allowed *io.LimitedReader
	limit   int64
	count   int
	// refusal is the error that stopped the decoder, if it was none of its own.
	refusal error
}

func (r *records) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	if d.PeekKind() != '[' {
		return d.SkipValue()
	}
	_, _ = d.ReadToken() // the bracket that has been seen
	for ; d.PeekKind() != ']'; r.count++ {
		record, err := d.ReadValue()
		switch {
		case err != nil:
			return err
		case int64(len(record)) > r.limit:
			r.refusal = ErrRecordTooLarge.New(r.limit)
		default:
			r.allowed.N, r.refusal = r.limit, r.visit(record.Clone())
		}
		if r.refusal != nil {
			return r.refusal
		}
	}
	_, err := d.ReadToken()
	return err
}

// scan reads a file from its start, whatever the order of its members.
func (file File) scan(visit func(record wire.Raw) error) (e envelope, _ error) {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return e, err
	}
	text := bufio.NewReaderSize(file, 64<<10)
	if first, _, err := text.ReadRune(); err == nil && first != '\uFEFF' {
		_ = text.UnreadRune()
	}
	allowed := &io.LimitedReader{R: text, N: file.MaxRecord}
	e.Records = records{visit: visit, allowed: allowed, limit: file.MaxRecord}
	d := jsontext.NewDecoder(allowed)
	err := json.UnmarshalDecode(d, &e)
	_, malformed := errors.AsType[*jsontext.SyntacticError](err)
	_, mistyped := errors.AsType[*json.SemanticError](err)
	switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
	case e.Records.refusal != nil:
		return e, e.Records.refusal
	case ended && allowed.N == 0:
		return e, ErrRecordTooLarge.New(file.MaxRecord)
	case ended:
		return e, ErrExportCutOff.New(e.Records.count)
	case malformed:
		return e, jsonfault.Error(err)
	case mistyped:
		return e, ErrNotAnExport.New()
	case err != nil:
		return e, err
	}
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return e, domain.ErrBadJSON.New(domain.Text{EN: "there is text after the end", RU: "после конца есть лишний текст"})
	}
	return e, nil
}
