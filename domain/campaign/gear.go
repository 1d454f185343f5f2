package campaign

import (
	"cmp"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
	"roundkeeper/internal/lists"
)

// The limits of an armoury, which is read with its campaign.
const (
	maxGear      = 500
	maxGearBytes = 4 << 10
)

// GearView is a weapon or an item of the armoury.
type GearView struct {
	ID   domain.ID `json:"id"`
	Name string    `json:"name" doc:"What from takes."`
	armoury.Gear
	Summary   string    `json:"summary" doc:"Its numbers in words."`
	Listed    bool      `json:"listed"`
	Example   bool      `json:"example" doc:"It is one of Roundkeeper's examples, unchanged, and not from the game's rules."`
	CreatedAt time.Time `json:"created_at"`

	tag string
}

// Tag changes whenever the gear does.
func (v GearView) Tag() string { return v.tag }

func (s *Session) viewGear(g stored.GearRecord) GearView {
	return GearView{
		ID: g.ID, Name: g.Term().Name, Gear: g.Gear, Summary: s.describeGear(g.Gear), Listed: g.Listed, Example: g.Example,
		CreatedAt: g.CreatedAt, tag: tagOf(g.Revision),
	}
}

func (s *Session) describeGear(g armoury.Gear) string {
	if keeper, err := s.keeper(); err == nil {
		return keeper.DescribeGear(g).In(s.Lang())
	}
	return ""
}

func (s *Session) keeper() (armoury.Keeper, error) {
	keeper, ok := s.rules.(armoury.Keeper)
	if !ok {
		return nil, game.ErrNotInThisGame.New(domain.Text{RU: "снаряжение", EN: "gear"})
	}
	return keeper, nil
}

// knownGear is the one filter between the armoury and a caller.
func (s *Session) knownGear() []stored.GearRecord {
	return lists.Without(s.campaign.Gear, func(g stored.GearRecord) bool { return !g.Listed && !s.isGM() })
}

// Armoury is the gear that the caller may name: all of it for the GM, and what
// is listed for anyone else.
func (s *Session) Armoury() armoury.Armoury { return armouryOf(s.knownGear()) }

func armouryOf(records []stored.GearRecord) armoury.Armoury {
	return armoury.New(lists.Map(records, func(g stored.GearRecord) armoury.Gear { return g.Gear })...)
}

// equip reads a sheet, or a patch to one, that may name gear of the armoury.
func (s *Session) equip(sent wire.Raw, read func(whole wire.Raw) (game.Sheet, error)) (game.Sheet, error) {
	keeper, ok := s.rules.(armoury.Keeper)
	if !ok || !armoury.Copies(sent, "weapons") && !armoury.Copies(sent, "items") {
		return read(sent)
	}
	whole, err := s.Armoury().Equip(sent)
	if err != nil {
		return nil, err
	}
	sheet, err := read(whole)
	if err == nil && armoury.Copies(sent, "weapons") {
		sheet = keeper.Arm(sheet)
	}
	return sheet, err
}

// GearList lists the gear that the caller may know of.
func (s *Session) GearList(r Range[domain.ID]) (Page[GearView], error) {
	return collectByID(r, s.knownGear(),
		func(g stored.GearRecord) domain.ID { return g.ID },
		func(g stored.GearRecord) (GearView, bool, error) { return s.viewGear(g), true, nil })
}

// Gear returns a weapon or an item that the caller may know of.
func (s *Session) Gear(id domain.ID) (GearView, error) {
	g, err := s.findGear(id)
	if err != nil {
		return GearView{}, err
	}
	return s.viewGear(g), nil
}

func (s *Session) findGear(id domain.ID) (stored.GearRecord, error) {
	return find(s.knownGear(), func(g stored.GearRecord) bool { return g.ID == id })
}

// CreateGear adds to the armoury. Only the GM may.
func (s *Session) CreateGear(in GearInput) (GearView, error) {
	if err := s.requireGM(); err != nil {
		return GearView{}, err
	}
	return s.saveGear(stored.GearRecord{ID: newID(), Revision: 1, GearInput: in, CreatedAt: s.now})
}

// StarterInput is the body that adds the starter set.
type StarterInput struct {
	Listed bool `json:"listed,omitzero" doc:"Players see all of it."`
}

// AddStarterGear adds our examples in the campaign's language, bar those whose
// names are taken, and returns what it added. Only the GM may.
func (s *Session) AddStarterGear(in StarterInput) (added Page[GearView], err error) {
	keeper, err := s.keeper()
	if err := cmp.Or(s.requireGM(), err); err != nil {
		return added, err
	}
	for _, example := range keeper.Examples() {
		g := example.In(s.campaign.Language)
		if _, taken := s.Armoury().Holds(g); taken {
			continue
		}
		v, err := s.saveGear(stored.GearRecord{ID: newID(), Revision: 1, GearInput: GearInput{Gear: g, Listed: in.Listed}, Example: true, CreatedAt: s.now})
		if err != nil {
			return added, err
		}
		added.Items = append(added.Items, v)
	}
	return added, nil
}

// PatchGear applies a merge patch. Only the GM may. Copies that are already on
// sheets stay as they are.
func (s *Session) PatchGear(id domain.ID, patch wire.Raw) (GearView, error) {
	g, err := s.gearToChange(id)
	if err != nil {
		return GearView{}, err
	}
	old := g.Stated()
	if g.GearInput, err = wire.Patch(GearInput{Gear: old, Listed: g.Listed}, patch); err != nil {
		return GearView{}, err
	}
	g.Revision++
	g.Example = g.Example && len(changedMembers(old, g.Stated())) == 0
	return s.saveGear(g)
}

// DeleteGear removes a weapon or an item, but none of its copies. Only the GM may.
func (s *Session) DeleteGear(id domain.ID) error {
	if _, err := s.gearToChange(id); err != nil {
		return err
	}
	s.campaign.Gear, s.out.Effect = s.gearBut(id), Edited
	return nil
}

func (s *Session) gearToChange(id domain.ID) (stored.GearRecord, error) {
	g, err := s.findGear(id)
	return g, cmp.Or(err, s.requireGM(), s.requireMatch(tagOf(g.Revision)))
}

func (s *Session) gearBut(id domain.ID) []stored.GearRecord {
	return lists.Without(s.campaign.Gear, func(g stored.GearRecord) bool { return g.ID == id })
}

// saveGear checks a record, and keeps it in place of any with its id.
func (s *Session) saveGear(g stored.GearRecord) (_ GearView, err error) {
	if g.Gear, err = s.parseGear(g.Gear); err != nil {
		return GearView{}, err
	}
	others := s.gearBut(g.ID)
	if len(others) >= maxGear {
		return GearView{}, domain.ErrTooMany.New(maxGear)
	}
	if name, taken := armouryOf(others).Holds(g.Gear); taken {
		return GearView{}, armoury.ErrNameTaken.New(name).At(g.Field() + ".name")
	}
	s.campaign.Gear, s.out.Effect = slices.Concat(others, []stored.GearRecord{g}), Edited
	return s.viewGear(g), nil
}

func (s *Session) parseGear(g armoury.Gear) (armoury.Gear, error) {
	keeper, err := s.keeper()
	if err != nil {
		return g, err
	}
	if (g.Weapon == nil) == (g.Item == nil) {
		return g, domain.ErrOneOf.New("weapon, item")
	}
	if g, err = keeper.ParseGear(g); err == nil && len(g.Weapon)+len(g.Item) > maxGearBytes {
		err = armoury.ErrGearTooLarge.New(maxGearBytes >> 10).At(g.Field())
	}
	return g, err
}
