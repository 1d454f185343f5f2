package d6

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Injury is the lasting mark of a critical hit. It stays until the GM treats it (W5).
type Injury struct {
	ID       string `json:"id" required:"false" maxLength:"200" doc:"What a treat ruling takes. Made from the location unless given."`
	Kind     string `json:"kind" required:"false" enum:"trauma,lodged_shot" doc:"trauma unless given."`
	Location string `json:"location" enum:"torso,left_arm,right_arm,right_leg,left_leg,head"`
	Wound    string `json:"wound,omitzero" enum:"bullet,explosive,buckshot,laser"`
	Losses   Losses `json:"losses,omitzero"`
	Disabled bool   `json:"disabled,omitzero" doc:"The limb is useless."`
	TornOff  bool   `json:"torn_off,omitzero"`
	Slowing  string `json:"slowing,omitzero" enum:"slowed,badly_slowed"`
}

// Losses are what an injury takes away.
type Losses struct {
	Strength     int `json:"strength,omitzero" minimum:"0" maximum:"1000"`
	Agility      int `json:"agility,omitzero" minimum:"0" maximum:"1000"`
	Endurance    int `json:"endurance,omitzero" minimum:"0" maximum:"1000"`
	Intelligence int `json:"intelligence,omitzero" minimum:"0" maximum:"1000"`
	Charisma     int `json:"charisma,omitzero" minimum:"0" maximum:"1000"`
	ActionPoints int `json:"action_points,omitzero" minimum:"0" maximum:"20"`
}

// Locations, and the kinds of injury.
const (
	torso, head        = "torso", "head"
	leftArm, rightArm  = "left_arm", "right_arm"
	leftLeg, rightLeg  = "left_leg", "right_leg"
	trauma, lodgedShot = "trauma", "lodged_shot"
)

var (
	// locations are in the order of the d6 that picks one (W3).
	locations = table{
		newRow(torso, "Торс", "Torso", 1),
		newRow(leftArm, "Левая рука", "Left arm", 2),
		newRow(rightArm, "Правая рука", "Right arm", 3),
		newRow(rightLeg, "Правая нога", "Right leg", 4),
		newRow(leftLeg, "Левая нога", "Left leg", 5),
		newRow(head, "Голова", "Head", 6),
	}
	injuryKinds = table{
		newRow(trauma, "Травма", "Trauma", 0),
		newRow(lodgedShot, "Засевшая картечь", "Lodged shot", 0),
	}
	disabledTerm = domain.NewTerm("disabled", "Выбит слот", "Disabled")
	tornOffTerm  = domain.NewTerm("torn_off", "Потеря конечности", "Loss of the limb")
	deathTerm    = domain.NewTerm("death", "Смерть", "Death")
	// losable is what an injury can lower.
	losable = lists.With(characteristics, row{Term: actionPointsTerm})
)

func (l *Losses) at(id string) *int { return (*Effective)(l).at(id) }

func (l *Losses) lines() []game.Modifier {
	var lines []game.Modifier
	for _, r := range losable {
		lines = addLine(lines, r.Term, -*l.at(r.ID), "W4")
	}
	return lines
}

func (i *Injury) term() domain.Term {
	kind, location := injuryKinds.get(i.Kind), locations.get(i.Location)
	return domain.NewTerm(i.ID, kind.Name+" ("+strings.ToLower(location.Name)+")", kind.NameEN+" ("+strings.ToLower(location.NameEN)+")")
}

func (i *Injury) effects() []domain.Term {
	var effects []domain.Term
	switch {
	case i.TornOff:
		effects = append(effects, tornOffTerm)
	case i.Disabled:
		effects = append(effects, disabledTerm)
	}
	if i.Slowing != "" {
		effects = append(effects, conditionTable.get(i.Slowing).Term)
	}
	return effects
}

// freshID names the injury after its place, as in left_arm, left_arm-2 or torso-shot.
func (i *Injury) freshID(taken func(id string) bool) string {
	base := i.Location
	if i.Kind == lodgedShot {
		base += "-shot"
	}
	id := base
	for n := 2; taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}

func (i *Injury) clean(seen names) error {
	i.Kind = cmp.Or(i.Kind, trauma)
	i.Disabled = i.Disabled || i.TornOff
	if i.ID == "" {
		i.ID = i.freshID(func(id string) bool { return seen[id] })
	}
	return domain.Under(seen.add(i.ID), "id")
}

// sound counts the limbs of a pair that no injury disables.
func (s *Sheet) sound(left, right string) int {
	count := 0
	for _, limb := range [...]string{left, right} {
		if !slices.ContainsFunc(s.Injuries, func(i Injury) bool { return i.Disabled && i.Location == limb }) {
			count++
		}
	}
	return count
}

// injure adds an injury, unless the sheet has no room left.
func (s *Sheet) injure(injury Injury) {
	if len(s.Injuries) < maxInjuries {
		s.Injuries = lists.With(s.Injuries, injury)
		s.refresh()
	}
}

func (s *Sheet) hasInjury(id string) bool {
	return slices.ContainsFunc(s.Injuries, func(i Injury) bool { return i.ID == id })
}
