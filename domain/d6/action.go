package d6

import (
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
)

// Action is one thing done in a turn, as it is sent.
type Action struct {
	Action         string `json:"action" values:"actions" minLength:"1" maxLength:"200" doc:"shoot, throw, reload, strike, use_ability, escape, take_cover, finish_off, carry_out or custom."`
	Target         string `json:"target,omitzero" maxLength:"200" since:"2:nearest" doc:"A combatant's id or name, or nearest: the first joined enemy who can act, the engaged first (N1)."`
	Weapon         string `json:"weapon,omitzero" maxLength:"200" doc:"The first that fits unless given; unarmed is the fist."`
	Cover          string `json:"cover,omitzero" maxLength:"200" doc:"light, medium, heavy, or none to leave it; the best to be had unless given."`
	Ability        string `json:"ability,omitzero" maxLength:"200"`
	Characteristic string `json:"characteristic,omitzero" maxLength:"200" doc:"The key characteristic of an ability that the sheet lacks."`
	Difficulty     string `json:"difficulty,omitzero" maxLength:"200" doc:"simple, medium or hard, which is the default."`
	Item           string `json:"item,omitzero" maxLength:"200" doc:"Used up, whatever comes of it."`
	AP             *int   `json:"ap,omitzero" minimum:"0" maximum:"5" doc:"What a custom action costs; 0 unless given."`
	Test           *Trial `json:"test,omitzero"`
	Text           string `json:"text,omitzero" maxLength:"2000"`

	Otherwise *Action `json:"otherwise,omitzero" since:"2" doc:"A fallback, with none of its own. It is played in this action's place if this would be skipped, or its target is down (N2)."`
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
	takes        fields.Set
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
	armed = fields.Set{"target", "weapon"}

	actions = []*action{
		{Term: domain.NewTerm(shoot, "Выстрел", "Shoot"), minAP: 1, maxAP: 3, takes: armed, attacks: true, method: shot{}},
		{Term: domain.NewTerm(throw, "Бросок", "Throw"), minAP: 2, maxAP: 2, takes: armed, attacks: true, method: shot{}},
		{Term: domain.NewTerm(reload, "Смена обоймы", "Reload"), minAP: 2, maxAP: 4, takes: fields.Set{"weapon"}, method: reloading{}},
		{Term: domain.NewTerm(strike, "Удар", "Strike"), minAP: 1, maxAP: 3, takes: armed, attacks: true, method: blow{}},
		{
			Term: domain.NewTerm(useAbility, "Использование способности", "Use an ability"), minAP: 2, maxAP: 4,
			takes: fields.Set{"ability", "characteristic", "difficulty", "item", "target"}, method: abilityUse{},
		},
		{Term: escapeTerm, method: flight{}},
		{Term: domain.NewTerm(takeCover, "Занять укрытие", "Take cover"), takes: fields.Set{"cover"}, ours: true, method: sheltering{}},
		{Term: domain.NewTerm(finishOff, "Добить", "Finish off"), minAP: 1, maxAP: 3, takes: armed, ours: true, method: killing{}},
		{Term: domain.NewTerm(carryOut, "Вынести с поля боя", "Carry out"), minAP: 2, maxAP: 2, takes: fields.Set{"target"}, ours: true, method: rescue{}},
		{
			Term: domain.NewTerm(custom, "Особое действие", "Custom action"), maxAP: 5,
			takes: fields.Set{"text", "ap", "test", "item", "target"}, ours: true, method: improvising{},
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
	// nearest is set if the action asks for the nearest enemy. There may be none.
	nearest bool
	ap      int
	weapon  *Weapon
	item    *Item
	test    *check
	cover   row
	text    string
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
	err := fields.Given(&a).Within(act.takes.With("action", "otherwise"), act.Term)
	if err != nil {
		return m, err
	}
	if a.Target != "" {
		m.target, err = f.find(a.Target, actor.sees)
		if m.nearest = errors.Is(err, game.ErrUnknownCombatant) && game.MeansNearest(a.Target); m.nearest {
			m.target = f.nearestEnemy(actor)
		} else if err != nil {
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

// nearestEnemy is the first joined of the enemies who can act and are not hidden,
// those in melee with c first; nil if there is none. The game has no map (N1).
func (f *fight) nearestEnemy(c *fighter) *fighter {
	for _, other := range append(f.opponents(c), f.Fighters...) {
		if other.Side != c.Side && !other.Hidden && other.canAct() {
			return other
		}
	}
	return nil
}

// sees reports whether c may name other in an action.
func (c *fighter) sees(other *fighter) bool { return other == c || !other.Hidden }

// needsOther refuses a move with no target but its actor.
func (m *move) needsOther() error {
	switch {
	case m.target == nil && !m.nearest:
		return domain.ErrRequired.New("target").At("target")
	case m.target == m.actor:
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
	if a.Action, a.Target = m.ID, m.target.ref().ID; m.nearest {
		a.Target = game.Nearest
	}
	if m.weapon != nil {
		a.Weapon = m.weapon.ID
	}
	return a
}

// obstacle says why the move cannot be made as things stand, AP aside.
func (m move) obstacle(f *fight) error {
	if m.nearest && f.nearestEnemy(m.actor) == nil {
		return ErrNoTarget.New(m.Term).At("target")
	}
	if m.target != nil && m.target.is(offField) {
		return domain.Under(m.target.onField(), "target")
	}
	if m.weapon != nil && !m.actor.Sheet.wields(m.weapon) {
		return ErrArmsDisabled.New(m.actor.Name, m.weapon.term()).At("weapon")
	}
	if err := m.actor.Sheet.mayUse(m.actor.Name, m.item); err != nil {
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
