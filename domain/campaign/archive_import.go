package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/audit"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/thread"
)

// importBatch is about how many bytes of a file go to the store at a time.
const importBatch = 1 << 20

// importer checks a file's records, and passes them on in batches. The file is
// input from outside, so it lets in only what the use cases can rely on.
type importer struct {
	svc *Service
	// s is the GM's session in the new campaign; nil before the first record.
	s          *Session
	audit      audit.Audit
	exportedAt time.Time

	write   func(*Changes) error
	batch   Changes
	pending int // bytes
	// section is the place in a [Record] of the kind last read.
	section int
	// diceAhead wait for the record that they belong to.
	diceAhead []KeptDie
	layout    lastLayout

	ids map[domain.ID]bool
	// characters have no sheets: only what the records that name them need.
	characters map[domain.ID]*character
	// unseated are characters who claim an encounter that has not yet shown them.
	unseated   map[domain.ID]bool
	encounters map[domain.ID]*imported
	posts      map[postKey]bool
	threads    []thread.Thread
}

func newImporter(svc *Service, write func(*Changes) error) *importer {
	return &importer{
		svc: svc, write: write, ids: map[domain.ID]bool{}, characters: map[domain.ID]*character{},
		unseated: map[domain.ID]bool{}, encounters: map[domain.ID]*imported{}, posts: map[postKey]bool{},
	}
}

// section is one kind of record, and how to take it in.
type section struct {
	present bool
	take    func() error
}

func sectionOf[R any](record *R, take func(*R) error) section {
	return section{record != nil, func() error { return take(record) }}
}

func (im *importer) add(r Record, size int) error {
	if r.Dice != nil && r == (Record{Dice: r.Dice}) {
		im.diceAhead, im.pending = append(im.diceAhead, r.Dice.Dice...), im.pending+size
		return nil
	}
	if im.diceAhead != nil && !r.joinDice(im.diceAhead) {
		return ErrBadRecord.New("dice go ahead of an encounter or a step, and of nothing else")
	}
	im.diceAhead = nil
	if err := blame(im.take(r)); err != nil {
		return err
	}
	if im.pending += size; im.pending < importBatch && r.Campaign == nil {
		return nil
	}
	return im.flush()
}

func (im *importer) flush() error {
	batch := im.batch
	im.batch, im.pending = Changes{}, 0
	im.s.stampFormats(&batch) // by what the records hold, whatever the file says
	return im.write(&batch)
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
	case i < im.section || (i == 0) != (im.s == nil):
		return errors.New("the records are out of order")
	}
	im.section = i
	return sections[i].take()
}

// blame makes any fault that a check finds the file's.
func blame(err error) error {
	e, coded := errors.AsType[*domain.Error](err)
	switch {
	case err == nil, errors.Is(err, ErrBrokenChain), errors.Is(err, ErrExportTooNew):
		return err
	case coded:
		return ErrBadRecord.New(domain.Text{
			EN: e.Detail(domain.Voice{Lang: domain.English, Terms: domain.English}),
			RU: e.Detail(domain.Voice{Lang: domain.Russian, Terms: domain.Russian}),
		})
	}
	return ErrBadRecord.New(err.Error())
}

// claim admits an id that nothing else in the file has.
func (im *importer) claim(id domain.ID) error {
	if id == (domain.ID{}) || im.ids[id] {
		return fmt.Errorf("the id %s is empty or used twice", id)
	}
	im.ids[id] = true
	return nil
}

// locate claims an id, and enters it in the directory.
func (im *importer) locate(id domain.ID, seq int64) error {
	im.batch.Locations = append(im.batch.Locations, Location{ID: id, Campaign: im.s.campaign.ID, Seq: seq})
	return im.claim(id)
}

func (im *importer) knows(characters ...domain.ID) error {
	for _, id := range characters {
		if im.characters[id] == nil {
			return ErrUnknownCharacter.New(id)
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

func checkFormat(format int) error {
	if format > Format {
		return ErrExportTooNew.New(format, Format)
	}
	return nil
}

func (im *importer) campaign(r *CampaignRecord) error {
	ruleset, err := im.svc.Ruleset(r.Ruleset)
	if err != nil {
		return ErrUnknownRuleset.New(r.Ruleset)
	}
	settings, _, err := SettingsInput{r.Name, r.Language, r.EnteredDice, &r.PublicLinks, r.OpenSheets, r.HouseRules}.check(ruleset)
	if err := cmp.Or(err, im.claim(r.ID), checkTimes(r.CreatedAt, r.ExportedAt)); err != nil {
		return err
	}
	st, err := im.svc.loadCampaign(Campaign{
		ID: r.ID, Ruleset: r.Ruleset, Settings: settings, Synonyms: r.Synonyms, Revision: r.Revision, CreatedAt: r.CreatedAt.UTC(), Head: Head{Seq: r.LastSeq},
	}, nil)
	if err != nil {
		return err
	}
	im.audit.Head, im.exportedAt, im.batch.Effect = r.head(), r.ExportedAt.UTC(), Created
	if im.s, err = im.svc.open(st, Request{Caller: Caller{role: GM}}); err != nil {
		return err
	}
	return im.gear(r.Gear)
}

// member gives him a token that nobody is told.
func (im *importer) member(r *MemberRecord) error {
	if len(im.s.members) >= MaxMembers {
		return domain.ErrTooMany.New(MaxMembers)
	}
	m, err := im.s.describe(Member{ID: r.ID, CreatedAt: r.CreatedAt.UTC()}, MemberInput{r.Name, r.Role, r.Handle})
	im.s.issueToken(m)
	return cmp.Or(err, im.locate(r.ID, 0), checkTimes(r.CreatedAt))
}

func (im *importer) character(r *CharacterRecord) (err error) {
	c := &character{Character: r.stored()}
	if err := cmp.Or(im.claim(c.ID), checkTimes(c.CreatedAt)); err != nil {
		return err
	}
	// The deleted keep an owner who has since left.
	if owner, err := im.s.findMember(c.Owner); !c.isGMs() && !c.Deleted && (err != nil || !owner.plays()) {
		return ErrUnknownOwner.New()
	}
	if c.Orders, err = im.s.rules.ParseOrders(c.Orders); err != nil {
		return err
	}
	if c.sheet, err = im.condition(&c.Condition); err != nil {
		return err
	}
	if err := im.ledger(c); err != nil {
		return err
	}
	if c.fighting() {
		im.unseated[c.ID] = true
	}
	im.characters[c.ID] = &character{Character: Character{ID: c.ID, Name: c.Name, Owner: c.Owner, Encounter: c.Encounter}}
	im.batch.Characters = append(im.batch.Characters, c.Character)
	return nil
}

// condition checks a sheet as if it were typed, and respells it as it would have
// been stored, since undo compares sheets byte for byte.
func (im *importer) condition(c *Condition) (game.Sheet, error) {
	if !slices.Contains([]CharacterStatus{Alive, Retired, Dead}, c.Status) {
		return nil, fmt.Errorf("a character cannot be %q", c.Status)
	}
	sheet, err := im.s.rules.ParseSheet(c.Sheet)
	if err == nil {
		c.Sheet = wire.Encode(sheet)
	}
	return sheet, err
}

func (im *importer) ledger(c *character) error {
	if len(c.Ledger) == 0 {
		return nil
	}
	shop, err := im.s.advancer()
	if err != nil {
		return err
	}
	balance := 0
	for _, entry := range c.Ledger {
		if balance += entry.Experience; balance != entry.Balance || (entry.Purchase == nil) != (entry.Kind == Award) {
			return fmt.Errorf("the ledger of %s does not add up", c.Name)
		}
		if err := checkTimes(entry.At); err != nil {
			return err
		}
		if entry.Kind == Purchase {
			_, _ = shop.Refund(c.sheet, *entry.Purchase) // it may refuse, but must not panic
		}
	}
	return nil
}

func (im *importer) request(r *RequestRecord) error {
	if len(r.Terms) > 0 && r.Terms.Kind() != '{' {
		return errors.New("the terms of a test are an object")
	}
	err := cmp.Or(im.claim(r.ID), checkTimes(r.CreatedAt))
	for _, asked := range r.Asked {
		err = cmp.Or(err, im.knows(asked.Character))
	}
	im.batch.Requests = append(im.batch.Requests, r.stored())
	return err
}

func (im *importer) link(r *LinkRecord) error {
	link := r.stored()
	im.batch.Links = append(im.batch.Links, link)
	return im.audit.Link(link.Proof)
}

func (im *importer) event(r *EventRecord) error {
	e := r.stored()
	if err := cmp.Or(checkFormat(e.Format), im.audit.Event(r.audited()), checkTimes(e.At), im.knows(e.Characters...), im.knows(e.Insiders...)); err != nil {
		return err
	}
	if in := im.encounters[e.Encounter]; e.Encounter != (domain.ID{}) && (in == nil || e.Step > in.lastStep) {
		return fmt.Errorf("there is no step %d of an encounter %s", e.Step, e.Encounter)
	}
	var err error
	if e.fact, err = im.fact(e, e.Data); err == nil && len(e.Public) > 0 {
		e.public, err = im.fact(e, e.Public)
	}
	if isRoll(e.Kind) {
		err = cmp.Or(err, im.locate(e.Roll, e.Seq))
	}
	im.batch.Events = append(im.batch.Events, e)
	return err
}

// fact checks that one form of an event can be read and put into words.
func (im *importer) fact(e Event, data wire.Raw) (game.Fact, error) {
	fact, err := im.s.decodeFact(e, data)
	switch {
	case errors.Is(err, ErrNewerFormat):
		return nil, fmt.Errorf("the game has no event of the kind %q", e.Kind)
	case err != nil:
		return nil, err
	case data.Kind() != '{':
		return nil, errors.New("an event's data is an object")
	}
	head := headOf(fact)
	if head.ID != e.Roll || isRoll(e.Kind) && head.Entered != (e.Link == 0) {
		return nil, errors.New("the event and its data are not of the same roll")
	}
	view := EventView{Seq: e.Seq, Kind: e.Kind, At: e.At, Round: e.Round, Step: e.Step, Dice: e.Dice, Proof: e.Link, Data: data, Fact: fact}
	im.svc.cfg.Wording(im.s.Lang(), view)
	return fact, nil
}

// finish checks that nothing is missing, and restarts the chain. It returns the
// last changes, which are yet to be written.
func (im *importer) finish() (FoundedCampaign, *Changes, error) {
	if err := cmp.Or(finishAudit(&im.audit), blame(im.checkFights())); err != nil {
		return FoundedCampaign{}, nil, err
	}
	s := im.s
	first := slices.IndexFunc(s.members, func(m Member) bool { return m.Role == GM })
	if first < 0 {
		return FoundedCampaign{}, nil, blame(ErrLastGM.New())
	}
	gm := s.issueToken(s.members[first])

	last, _ := im.audit.End() // finish has checked it
	s.restartChain(last, func(commitment string) game.Fact {
		return CampaignImported{ExportedAt: im.exportedAt, Commitment: commitment}
	})
	err := im.flush() // first, since it may raise the campaign's format
	return FoundedCampaign{s.Campaign(), gm.MemberView, gm.Token}, s.changes(), err
}
