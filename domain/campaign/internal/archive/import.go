package archive

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/thread"
)

// Target is the campaign that an import makes. It checks what only the use cases
// can, and any error but one of Write is the file's fault.
type Target interface {
	// Found makes the campaign, and returns its rules. It comes first.
	Found(c stored.Campaign, exportedAt time.Time) (game.Rules, error)
	// Admit adds a member.
	Admit(m stored.Member) error
	// Resume checks that an encounter's conduct fits its fight, and sets its clocks going.
	Resume(e *stored.Encounter, fight game.Fight) error
	// Show builds what readers will ask for of a fight in one state. It returns the
	// GM as a viewer of it, and the format that the state needs.
	Show(e stored.Encounter, fight game.Fight, characters map[domain.ID]stored.Character) (gm game.Viewer, format int)
	// Word decodes an event, and checks that it can be put into words.
	Word(e *stored.Event) error
	// Restart gives the dice chain new keys, after its last link. It follows the last record.
	Restart(last dice.Proof) error
	// Write stores records that have passed.
	Write(b Batch) error
}

// Batch is the records of about a megabyte of a file.
type Batch struct {
	Characters []stored.Character
	Requests   []stored.TestRequest
	Links      []stored.Link
	Encounters []stored.Encounter
	Steps      []stored.Step
	RoundEnds  []stored.RoundEnd
	Events     []stored.Event
	Locations  []stored.Location
	Posts      []stored.Post
	Webhooks   []destination.Webhook
	Chat       chat.Changes
	Threads    thread.Changes
}

const batchBytes = 1 << 20

// Import checks the records of an inspected file, and passes them on. The file is
// input from outside, so it lets in only what the use cases can rely on.
func Import(file File, to Target) error {
	im := &importer{
		to: to, ids: map[domain.ID]bool{}, players: map[domain.ID]bool{}, characters: map[domain.ID]stored.Character{},
		unseated: map[domain.ID]bool{}, encounters: map[domain.ID]*imported{}, posts: map[postKey]bool{},
	}
	if err := cmp.Or(file.read(im.add), im.audit.finish(), blame(im.checkFights())); err != nil {
		return err
	}
	last, _ := im.audit.end() // finish has checked it
	if err := to.Restart(last); err != nil {
		return blame(err)
	}
	return to.Write(im.batch)
}

// importer remembers what later records need of earlier ones.
type importer struct {
	to Target
	// rules are nil before the first record.
	rules game.Rules
	audit audit

	batch   Batch
	pending int // bytes
	// section is the place in a [Record] of the kind last read.
	section int
	// diceAhead wait for the record that they belong to.
	diceAhead []throws.KeptDie
	// layout is that of the last step or round's end, or nil if that had none.
	layout wire.Raw

	ids, players map[domain.ID]bool
	// characters have no sheets: only what the records that name them need.
	characters map[domain.ID]stored.Character
	// unseated are characters who claim an encounter that has not yet shown them.
	unseated   map[domain.ID]bool
	encounters map[domain.ID]*imported
	posts      map[postKey]bool
	webhooks   int
	hasBot     bool
	botLinks   []chat.Link
	threads    []thread.Thread
}

func (im *importer) add(r Record, size int) error {
	im.pending += size
	switch {
	case r.Dice != nil && r == (Record{Dice: r.Dice}):
		im.diceAhead = append(im.diceAhead, r.Dice.Dice...)
		return nil
	case im.diceAhead == nil:
	case r.Encounter != nil:
		r.Encounter.Conduct.KeptDice = slices.Concat(im.diceAhead, r.Encounter.Conduct.KeptDice)
	case r.Step != nil:
		r.Step.Trail.Dice = slices.Concat(im.diceAhead, r.Step.Trail.Dice)
	default:
		return ErrBadRecord.New("dice go ahead of an encounter or a step, and of nothing else")
	}
	im.diceAhead = nil
	// The campaign's own record goes alone, so that a clash of ids is found at once.
	if err := im.take(r); err != nil || im.pending < batchBytes && r.Campaign == nil {
		return blame(err)
	}
	batch := im.batch
	im.batch, im.pending = Batch{}, 0
	return im.to.Write(batch)
}

// section is one kind of record, and how to take it in.
type section struct {
	present bool
	take    func() error
}

func sectionOf[R any](record *R, take func(*R) error) section {
	return section{record != nil, func() error { return take(record) }}
}

func (im *importer) take(r Record) (err error) {
	// The games trust their own stored data, and may trip over what is not.
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the rules cannot work with it (%v)", p)
		}
	}()
	sections := []section{
		sectionOf(r.Campaign, im.campaign), sectionOf(r.Member, im.member), sectionOf(r.Character, im.character),
		sectionOf(r.Request, im.request), sectionOf(r.Link, im.link), sectionOf(r.Encounter, im.encounter),
		sectionOf(r.Step, im.step), sectionOf(r.RoundEnd, im.roundEnd),
		sectionOf(r.Event, im.event), sectionOf(r.Post, im.post), sectionOf(r.Webhook, im.webhook),
		sectionOf(r.Bot, im.bot), sectionOf(r.BotLink, im.botLink),
		sectionOf(r.Thread, im.thread), sectionOf(r.ThreadPost, im.threadPost),
	}
	present := func(s section) bool { return s.present }
	i := slices.IndexFunc(sections, present)
	switch {
	case i < 0 || r.Dice != nil || slices.ContainsFunc(sections[i+1:], present):
		return errors.New("a record has exactly one member")
	case i < im.section || (i == 0) != (im.rules == nil):
		return errors.New("the records are out of order")
	}
	im.section = i
	return sections[i].take()
}

// blame makes any fault that a check finds the file's.
func blame(err error) error {
	e, coded := errors.AsType[*domain.Error](err)
	switch {
	case err == nil, errors.Is(err, ErrBadRecord), errors.Is(err, ErrBrokenChain), errors.Is(err, ErrExportTooNew):
		return err
	case coded:
		return ErrBadRecord.New(domain.Text{
			EN: e.Detail(domain.Voice{Lang: domain.English, Terms: domain.English}),
			RU: e.Detail(domain.Voice{Lang: domain.Russian, Terms: domain.Russian}),
		})
	}
	return ErrBadRecord.New(err.Error())
}

// claim admits an id that nothing else in the file has, and the time of its making.
func (im *importer) claim(id domain.ID, made time.Time) error {
	if id == (domain.ID{}) || im.ids[id] {
		return fmt.Errorf("the id %s is empty or used twice", id)
	}
	im.ids[id] = true
	return checkTimes(made)
}

// locate claims an id, and enters it in the directory.
func (im *importer) locate(id domain.ID, made time.Time, seq int64) error {
	im.batch.Locations = append(im.batch.Locations, stored.Location{ID: id, Campaign: im.audit.head.ID, Seq: seq})
	return im.claim(id, made)
}

func (im *importer) knows(characters ...domain.ID) error {
	for _, id := range characters {
		if _, known := im.characters[id]; !known {
			return ErrBadRecord.New(domain.Text{RU: "В кампании нет персонажа " + id.String(), EN: "This campaign has no character " + id.String()})
		}
	}
	return nil
}

// checkTimes admits times that can be stored, shown and subtracted.
func checkTimes(times ...time.Time) error {
	for _, t := range times {
		if t.Year() < 1970 || t.Year() > 2200 {
			return fmt.Errorf("the time %s is not between 1970 and 2200", t.Format(time.RFC3339))
		}
	}
	return nil
}

func (im *importer) campaign(r *CampaignRecord) (err error) {
	im.audit.head = *r
	im.rules, err = im.to.Found(r.stored(), r.ExportedAt.UTC())
	err = cmp.Or(err, im.claim(r.ID, r.CreatedAt), checkTimes(r.ExportedAt))
	for _, g := range r.Gear {
		err = cmp.Or(err, im.claim(g.ID, g.CreatedAt))
	}
	return err
}

func (im *importer) member(r *MemberRecord) error {
	m := stored.Member{ID: r.ID, Name: r.Name, Role: r.Role, Handle: r.Handle, CreatedAt: r.CreatedAt.UTC()}
	im.players[m.ID] = m.Plays()
	return cmp.Or(im.to.Admit(m), im.locate(r.ID, r.CreatedAt, 0))
}

func (im *importer) character(r *CharacterRecord) (err error) {
	c := r.stored()
	// The deleted keep an owner who has since left.
	if c.Owner != (domain.ID{}) && !c.Deleted && !im.players[c.Owner] {
		return ErrBadRecord.New(domain.Text{RU: "Владельцем может быть игрок или мастер этой кампании", EN: "The owner must be a player or a GM of this campaign"})
	}
	if c.Orders, err = im.rules.ParseOrders(c.Orders); err != nil {
		return err
	}
	sheet, err := im.condition(&c.Condition)
	if err != nil {
		return err
	}
	if c.Encounter != (domain.ID{}) {
		im.unseated[c.ID] = true
	}
	im.characters[c.ID] = stored.Character{ID: c.ID, Name: c.Name, Owner: c.Owner, Encounter: c.Encounter}
	im.batch.Characters = append(im.batch.Characters, c)
	return cmp.Or(im.claim(c.ID, c.CreatedAt), im.ledger(c, sheet))
}

// condition checks a sheet as if it were typed, and respells it as it would have
// been stored, since undo compares sheets byte for byte.
func (im *importer) condition(c *stored.Condition) (game.Sheet, error) {
	if !slices.Contains([]stored.CharacterStatus{stored.Alive, stored.Retired, stored.Dead}, c.Status) {
		return nil, fmt.Errorf("a character cannot be %q", c.Status)
	}
	sheet, err := im.rules.ParseSheet(c.Sheet)
	if err == nil {
		c.Sheet = wire.Encode(sheet)
	}
	return sheet, err
}

func (im *importer) ledger(c stored.Character, sheet game.Sheet) error {
	shop, advances := im.rules.(game.Advancer)
	if !advances && len(c.Ledger) > 0 {
		return game.ErrNotInThisGame.New(domain.Text{RU: "опыт", EN: "experience"})
	}
	balance := 0
	for _, entry := range c.Ledger {
		if balance += entry.Experience; balance != entry.Balance || (entry.Purchase == nil) != (entry.Kind == stored.Award) {
			return fmt.Errorf("the ledger of %s does not add up", c.Name)
		}
		if err := checkTimes(entry.At); err != nil {
			return err
		}
		if entry.Kind == stored.Purchase {
			_, _ = shop.Refund(sheet, *entry.Purchase) // it may refuse, but must not panic
		}
	}
	return nil
}

func (im *importer) request(r *RequestRecord) error {
	if len(r.Terms) > 0 && r.Terms.Kind() != '{' {
		return errors.New("the terms of a test are an object")
	}
	im.batch.Requests = append(im.batch.Requests, stored.TestRequest(*r))
	asked := lists.Map(r.Asked, func(a stored.AskedCharacter) domain.ID { return a.Character })
	return cmp.Or(im.claim(r.ID, r.CreatedAt), im.knows(asked...))
}

func (im *importer) link(r *LinkRecord) error {
	link := r.stored()
	im.batch.Links = append(im.batch.Links, link)
	return im.audit.link(link.Proof)
}

func (im *importer) event(r *EventRecord) error {
	e := r.stored()
	if err := cmp.Or(checkFormat(e.Format), im.audit.event(r), checkTimes(e.At), im.knows(e.Characters...), im.knows(e.Insiders...)); err != nil {
		return err
	}
	if in := im.encounters[e.Encounter]; e.Encounter != (domain.ID{}) && (in == nil || e.Step > in.lastStep) {
		return fmt.Errorf("there is no step %d of an encounter %s", e.Step, e.Encounter)
	}
	err := im.to.Word(&e)
	if isRoll(e.Kind) {
		err = cmp.Or(err, im.locate(e.Roll, e.At, e.Seq))
	}
	im.batch.Events = append(im.batch.Events, e)
	return err
}
