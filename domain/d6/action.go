package d6

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Action is one thing done in a turn, as it is sent.
type Action struct {
	Action         string `json:"action" minLength:"1" maxLength:"200" doc:"shoot, throw, reload, strike, use_ability, escape, take_cover, finish_off, carry_out or custom."`
	Target         string `json:"target,omitzero" maxLength:"200"`
	Weapon         string `json:"weapon,omitzero" maxLength:"200" doc:"The first that fits unless given; unarmed is the fist."`
	Cover          string `json:"cover,omitzero" maxLength:"200" doc:"light, medium, heavy, or none to leave it; the best to be had unless given."`
	Ability        string `json:"ability,omitzero" maxLength:"200"`
	Characteristic string `json:"characteristic,omitzero" maxLength:"200" doc:"The key characteristic of an ability that the sheet lacks."`
	Difficulty     string `json:"difficulty,omitzero" maxLength:"200" doc:"simple, medium or hard, which is the default."`
	Item           string `json:"item,omitzero" maxLength:"200" doc:"Used up, whatever comes of it."`
	AP             *int   `json:"ap,omitzero" minimum:"0" maximum:"5" doc:"What a custom action costs; 0 unless given."`
	Test           *Trial `json:"test,omitzero"`
	Text           string `json:"text,omitzero" maxLength:"2000"`
}

// The ids of the actions.
const (
	shoot      = "shoot"
	throw      = "throw"
	reload     = "reload"
	strike     = "strike"
	useAbility = "use_ability"
	escape     = "escape"
	takeCover  = "take_cover"
	finishOff  = "finish_off"
	carryOut   = "carry_out"
	custom     = "custom"
)

// action is one row of the table of actions.
type action struct {
	domain.Term
	minAP, maxAP int
	takes        []string
	ours         bool // a ruling, not the game's own
	attacks      bool // it rolls to hit
	method
}

// method is how an action works. Its methods are in the order in which they run.
type method interface {
	// forms lists the ways to send the action, whether legal or not.
	forms(d *draft, act *action) []Action
	// fill completes a move from the fields that are its own. It fails for what
	// is wrong whatever the state of the fight.
	fill(f *fight, m *move, a Action) error
	// blocked says why the move cannot be made as things stand, AP aside.
	blocked(f *fight, m move) error
	// forecast gives the odds of the move's rolls.
	forecast(o *oracle, m move) []game.RollForecast
	// begin does what is certain, and resolve whatever takes dice.
	begin(p play, m move)
	resolve(p play, m move)
}

// diceless is embedded in a method that rolls nothing.
type diceless struct{}

func (diceless) forecast(*oracle, move) []game.RollForecast { return nil }
func (diceless) resolve(play, move)                         {}

var (
	armed = []string{"target", "weapon"}

	actions = []*action{
		{Term: domain.NewTerm(shoot, "Выстрел", "Shoot"), minAP: 1, maxAP: 3, takes: armed, attacks: true, method: shot{}},
		{Term: domain.NewTerm(throw, "Бросок", "Throw"), minAP: 2, maxAP: 2, takes: armed, attacks: true, method: shot{}},
		{Term: domain.NewTerm(reload, "Смена обоймы", "Reload"), minAP: 2, maxAP: 4, takes: []string{"weapon"}, method: reloading{}},
		{Term: domain.NewTerm(strike, "Удар", "Strike"), minAP: 1, maxAP: 3, takes: armed, attacks: true, method: blow{}},
		{
			Term: domain.NewTerm(useAbility, "Использование способности", "Use an ability"), minAP: 2, maxAP: 4,
			takes: []string{"ability", "characteristic", "difficulty", "item", "target"}, method: abilityUse{},
		},
		{Term: escapeTerm, method: flight{}},
		{Term: domain.NewTerm(takeCover, "Занять укрытие", "Take cover"), takes: []string{"cover"}, ours: true, method: sheltering{}},
		{Term: domain.NewTerm(finishOff, "Добить", "Finish off"), minAP: 1, maxAP: 3, takes: armed, ours: true, method: killing{}},
		{Term: domain.NewTerm(carryOut, "Вынести с поля боя", "Carry out"), minAP: 2, maxAP: 2, takes: []string{"target"}, ours: true, method: rescue{}},
		{
			Term: domain.NewTerm(custom, "Особое действие", "Custom action"), maxAP: 5,
			takes: []string{"text", "ap", "test", "item", "target"}, ours: true, method: improvising{},
		},
	}
)

// actionNamed returns the action that someone has named, or nil.
func actionNamed(typed string) *action {
	if found := pick(actions, typed, func(a **action) domain.Term { return (*a).Term }); found != nil {
		return *found
	}
	return nil
}

// move is an [Action] with its names looked up. It holds until the actor's sheet changes.
type move struct {
	*action
	actor, target *fighter
	ap            int
	weapon        *Weapon
	item          *Item
	test          *check
	cover         row
	text          string
}

// field is one of a request's optional fields, and whether it was given.
type field struct {
	name  string
	given bool
}

// onlyTakes refuses the first field that was given and is not taken.
func onlyTakes(what domain.Term, takes []string, fields []field) error {
	for _, f := range fields {
		if f.given && !slices.Contains(takes, f.name) {
			return game.ErrFieldNotTaken.New(what, f.name).At(f.name)
		}
	}
	return nil
}

func (f *fight) bind(actor *fighter, a Action) (move, error) {
	act := actionNamed(a.Action)
	if act == nil {
		return move{}, game.ErrUnknownAction.New(a.Action).At("action")
	}
	if !actor.canAct() {
		return move{}, ErrCannotAct.New(actor.Name)
	}
	m := move{action: act, actor: actor, ap: act.minAP}
	err := onlyTakes(act.Term, act.takes, []field{
		{"target", a.Target != ""}, {"weapon", a.Weapon != ""}, {"cover", a.Cover != ""}, {"ability", a.Ability != ""},
		{"characteristic", a.Characteristic != ""}, {"difficulty", a.Difficulty != ""}, {"item", a.Item != ""},
		{"ap", a.AP != nil}, {"test", a.Test != nil}, {"text", a.Text != ""},
	})
	if err != nil {
		return m, err
	}
	if a.Target != "" {
		if m.target, err = f.find(a.Target, actor.sees); err != nil {
			return m, domain.Under(err, "target")
		}
	}
	if a.Item != "" {
		if m.item, err = actor.Sheet.item(actor.Name, a.Item); err != nil {
			return m, err
		}
	}
	err = act.fill(f, &m, a)
	return m, err
}

// sees reports whether c may name other in an action.
func (c *fighter) sees(other *fighter) bool { return other == c || !other.Hidden }

// needsOther refuses a move with no target but its actor.
func (m *move) needsOther() error {
	switch m.target {
	case nil:
		return domain.ErrRequired.New("target").At("target")
	case m.actor:
		return ErrSelfTarget.New(m.Term).At("target")
	}
	return nil
}

// arm gives the move the weapon that was named, which must fit. If none was, it
// takes the first that fits, and if it can one that he wields and that is handy.
func (m *move) arm(typed string, fits, handy func(*Weapon) bool) error {
	sheet := &m.actor.Sheet
	if typed != "" {
		if m.weapon = sheet.weapon(typed); m.weapon == nil {
			return game.ErrUnknownWeapon.New(m.actor.Name, typed).At("weapon")
		}
		if !fits(m.weapon) {
			return ErrWrongWeapon.New(m.Term, m.weapon.term()).At("weapon")
		}
		return nil
	}
	if m.weapon = sheet.firstWeapon(func(w *Weapon) bool { return fits(w) && sheet.wields(w) && handy(w) }); m.weapon == nil {
		m.weapon = sheet.firstWeapon(fits)
	}
	if m.weapon == nil {
		return ErrNoWeapon.New(m.actor.Name, m.Term).At("weapon")
	}
	return nil
}

func anyWeapon(*Weapon) bool { return true }

// pin returns a with the move's choices written in, so that later it means the same.
func (m move) pin(a Action) Action {
	a.Action, a.Target = m.ID, m.target.ref().ID
	if m.weapon != nil {
		a.Weapon = m.weapon.ID
	}
	return a
}

// obstacle says why the move cannot be made as things stand, AP aside.
func (m move) obstacle(f *fight) error {
	if m.target != nil && m.target.is(offField) {
		return domain.Under(m.target.onField(), "target")
	}
	if m.weapon != nil && !m.actor.Sheet.wields(m.weapon) {
		return ErrArmsDisabled.New(m.actor.Name, m.weapon.term()).At("weapon")
	}
	if err := m.item.inStock(m.actor.Name); err != nil {
		return err
	}
	return m.blocked(f, m)
}

func (m move) affordable() error {
	if m.ap > m.actor.apLeft() {
		return game.ErrTooManyAP.New(m.actor.Now.Spent+m.ap, m.actor.Sheet.Effective.ActionPoints)
	}
	return nil
}

// allows says why a move cannot be made this moment.
func (f *fight) allows(m move) error {
	if err := m.obstacle(f); err != nil {
		return err
	}
	return m.affordable()
}

func (p play) perform(m move) {
	m.actor.Now.Spent += m.ap
	m.actor.Now.Acted = true
	m.begin(p, m)
	m.resolve(p, m)
}
