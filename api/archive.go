package api

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const (
	maxImport = 256 << 20
	// archiveWorkers is how many exports and imports use the database at once.
	archiveWorkers = 2
	// maxDownloads of one campaign may be under way on one server.
	maxDownloads = 8
	// transferPatience is how long a client may take over each part of a file.
	transferPatience = 30 * time.Second
	transferPart     = 64 << 10
)

var (
	errDownloads = codes.Add("exports_busy", domain.Throttled,
		"This campaign is already being downloaded {1} times at once", "Эту кампанию уже скачивают; предел одновременных загрузок — {1}")
	errNoRoom = codes.Add("no_temporary_room", domain.Unavailable,
		"The server's temporary folder is full or cannot be written to; try again later",
		"Временная папка сервера переполнена или недоступна для записи; повторите позже")
	// errImportTooLarge is errTooLarge, with the way round it.
	errImportTooLarge = &domain.Code{ID: "body_too_large", Class: domain.TooLarge, Message: domain.Text{
		RU: "Файл больше предела в {1} байт; администратор сервера может загрузить его командой `roundkeeper import`",
		EN: "The file is over the limit of {1} bytes; the server's operator can load it with `roundkeeper import`",
	}}
)

func archiveRoutes() []route {
	const tag = "Export and import"
	a := &archives{workers: make(chan struct{}, archiveWorkers), downloads: map[domain.ID]int{}}
	return []route{
		newRoute[none, campaign.Archive](operation{
			id: "exportCampaign", tag: tag, path: "/v1/campaigns/{id}/export", access: gmOnly,
			summary: "Export a campaign",
			doc: "The whole campaign at one moment, open fights included, with one record a line. It holds the GM's secrets, " +
				"but no token, no webhook's secret and no unused dice key. The header `Import-With` is `route` if " +
				"`/v1/imports` takes a file so large, and `command` if only the operator's `roundkeeper import` does.",
		}, http.MethodGet, a.export),
		newRoute[campaign.Archive, campaign.FoundedCampaign](operation{
			id: "importCampaign", tag: tag, path: "/v1/imports", access: adminOnly, status: http.StatusCreated,
			summary: "Import a campaign",
			doc: "Takes an export of up to 256 MiB, all or nothing; `roundkeeper import` takes any. Ids are kept, so a clash is 409. " +
				"The first GM gets `gm_token`, and reissues the other members' tokens. Webhooks come in disabled, and the dice chain gains a `restart` link.",
		}, http.MethodPost, a.load),
	}
}

// archives moves campaigns in and out by way of temporary files, so that the
// database never waits for a client, and memory never holds a campaign.
type archives struct {
	workers chan struct{}

	mu        sync.Mutex
	downloads map[domain.ID]int
}

func (a *archives) export(x *exchange) error {
	if err := x.view(call.entitled); err != nil {
		return err
	}
	defer a.count(x.id, -1)
	if a.count(x.id, +1) > maxDownloads {
		return errDownloads.New(maxDownloads)
	}
	return withSpool(func(spool *os.File) error {
		var size exportSize
		err := a.work(x, func() error {
			return x.view(func(c call) error { return c.Export(x.r.Context(), io.MultiWriter(spool, &size)) })
		})
		if err != nil {
			return err
		}
		x.w.Header().Set("Import-With", size.importWith())
		return x.download(spool)
	})
}

// exportSize measures a file that is written to it, with one record a line.
type exportSize struct{ total, line, longestLine int }

func (s *exportSize) Write(p []byte) (int, error) {
	s.total += len(p)
	for part := range bytes.Lines(p) {
		s.line += len(part)
		if s.longestLine = max(s.longestLine, s.line); part[len(part)-1] == '\n' {
			s.line = 0
		}
	}
	return len(p), nil
}

func (s *exportSize) importWith() string {
	if s.total > maxImport || s.longestLine > campaign.MaxRecord {
		return "command"
	}
	return "route"
}

// count changes the number of a campaign's downloads, and returns it.
func (a *archives) count(id domain.ID, by int) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.downloads[id] += by; a.downloads[id] == 0 {
		delete(a.downloads, id)
	}
	return a.downloads[id]
}

func (x *exchange) download(spool *os.File) error {
	info, err := spool.Stat()
	if err != nil {
		return err
	}
	header := x.w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Content-Length", strconv.FormatInt(info.Size(), 10))
	header.Set("Content-Disposition", fmt.Sprintf(`attachment; filename="roundkeeper-%s.json"`, x.id))
	header.Set("Cache-Control", "no-store")
	if copyPatiently(x.w, io.NewSectionReader(spool, 0, info.Size()), http.NewResponseController(x.w).SetWriteDeadline) != nil {
		panic(http.ErrAbortHandler) // so that nobody takes a part for the whole
	}
	return nil
}

func (a *archives) load(x *exchange) error {
	if x.r.ContentLength > maxImport {
		return errImportTooLarge.New(maxImport)
	}
	return withSpool(func(spool *os.File) error {
		if err := x.upload(spool); err != nil {
			return err
		}
		var answer campaign.Answer
		err := a.work(x, func() (err error) {
			answer, err = x.svc.Import(x.r.Context(), x.req, spool, x.founded)
			return err
		})
		return x.finish(answer, err)
	})
}

// upload saves the body, and reads the idempotency key that goes with it.
func (x *exchange) upload(spool *os.File) error {
	control, sum := http.NewResponseController(x.w), sha256.New()
	err := copyPatiently(io.MultiWriter(spool, sum), http.MaxBytesReader(x.w, x.r.Body, maxImport), func(by time.Time) error {
		return errors.Join(control.SetReadDeadline(by), control.SetWriteDeadline(by.Add(transferPatience)))
	})
	if _, disk := errors.AsType[*fs.PathError](err); disk {
		return err
	} else if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return errImportTooLarge.New(maxImport)
	} else if err != nil {
		return unreadable(err)
	}
	return x.keyed(sum.Sum(nil))
}

// work runs fn when a worker is free. The client's time starts again afterwards.
func (a *archives) work(x *exchange, fn func() error) error {
	// If these fail the client has gone, and the request's context says so.
	control := http.NewResponseController(x.w)
	_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Time{})
	defer func() { _ = control.SetWriteDeadline(time.Now().Add(transferPatience)) }()
	select {
	case a.workers <- struct{}{}:
		defer func() { <-a.workers }()
		return fn()
	case <-x.r.Context().Done():
		return x.r.Context().Err()
	}
}

// copyPatiently moves the deadline on for each part, so that a slow client may
// take as long as he needs and a stalled one may not.
func copyPatiently(to io.Writer, from io.Reader, setDeadline func(time.Time) error) error {
	for {
		if err := setDeadline(time.Now().Add(transferPatience)); err != nil {
			return err
		}
		if _, err := io.CopyN(to, from, transferPart); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// withSpool lends out a temporary file. A disk that fails it is, like a full
// database, the operator's to mend and no fault of the program.
func withSpool(use func(*os.File) error) (err error) {
	defer func() {
		if _, disk := errors.AsType[*fs.PathError](err); disk {
			err = fmt.Errorf("%w: %w", errNoRoom.New(), err)
		}
	}()
	spool, err := os.CreateTemp("", "roundkeeper-*.json")
	if err != nil {
		return err
	}
	// Unlinked at once, it cannot outlive a killed server. Windows refuses that.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	return use(spool)
}
