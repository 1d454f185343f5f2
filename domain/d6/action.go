package d6

import (
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/internal/lists"
)

// Action is one thing done in a turn, as it is sent.
type Action struct {
	Action string `json:"action" values:"actions" minLength:"1" maxLength:"200" doc:"shoot, throw, reload, strike, use_ability, escape, take_cover, finish_off, carry_out, use or custom."`
	Target string `json:"target,omitzero" maxLength:"200" since:"2:nearest" doc:"A combatant's id or name, or nearest: the first joined enemy who can act, the engaged first (N1)."`
	// Targets is a pointer so that actions stay comparable.
	Targets        *[]string `json:"targets,omitzero" minItems:"1" maxItems:"20" since:"2" doc:"For a use that may name several, in place of target."`
	Weapon         string    `json:"weapon,omitzero" maxLength:"200" doc:"The first that fits unless given; unarmed is the fist."`
	Cover          string    `json:"cover,omitzero" maxLength:"200" doc:"light, medium, heavy, or none to leave it; the best to be had unless given."`
	Ability        string    `json:"ability,omitzero" maxLength:"200"`
	Characteristic string    `json:"characteristic,omitzero" maxLength:"200" doc:"The key characteristic of an ability that the sheet lacks."`
	Difficulty     string    `json:"difficulty,omitzero" maxLength:"200" doc:"simple, medium or hard, which is the default."`
	Item           string    `json:"item,omitzero" maxLength:"200" doc:"Used up, whatever comes of it."`
	AP             *int      `json:"ap,omitzero" minimum:"0" maximum:"5" doc:"What a custom action costs; 0 unless given."`
	Test           *Trial    `json:"test,omitzero"`
	Text           string    `json:"text,omitzero" maxLength:"2000"`

	Otherwise *Action `json:"otherwise,omitzero" since:"2" doc:"A fallback, with none of its own. It is played in this action's place if this would be skipped, or its target is down (N2)."`
}

// at returns the action with a target.
func (a Action) at(target string) Action {
	a.Target = target
	return a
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
	useThing   = "use"
	custom     = "custom"
)

// actionDef is one row of the table of actions.
type actionDef struct {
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
	forms(d *draft, def *actionDef) []Action
	// fill completes an action from the fields that are its own. It fails for what
	// is wrong whatever the state of the fight.
	fill(f *fight, act *boundAction, a Action) error
	// blocked says why the action cannot be made as things stand, AP aside.
	blocked(f *fight, act boundAction) error
	// forecast gives the odds of the action's rolls.
	forecast(fc *forecaster, act boundAction) []game.RollForecast
	// begin does what is certain, and resolve whatever takes dice.
	begin(p play, act boundAction)
	resolve(p play, act boundAction)
}

// diceless is embedded in a method that rolls nothing.
type diceless struct{}

func (diceless) forecast(*forecaster, boundAction) []game.RollForecast { return nil }
func (diceless) resolve(play, boundAction)                             {}

var (
	armed = fields.Set{"target", "weapon"}

	actions = []*actionDef{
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
			Term: domain.NewTerm(useThing, "Применение", "Use"), maxAP: maxActionPoints,
			takes: fields.Set{"item", "weapon", "target", "targets"}, ours: true, method: using{},
		},
		{
			Term: domain.NewTerm(custom, "Особое действие", "Custom action"), maxAP: 5,
			takes: fields.Set{"text", "ap", "test", "item", "target"}, ours: true, method: improvising{},
		},
	}
)

// actionNamed returns the action that someone has named, or nil.
func actionNamed(typed string) *actionDef {
	if found := lists.Named(actions, typed, func(a **actionDef) domain.Term { return (*a).Term }); found != nil {
		return *found
	}
	return nil
}

// boundAction is an [Action] with its names looked up. It holds until the actor's sheet changes.
type boundAction struct {
	*actionDef
	actor, target *fighter
	// nearest is set if the action asks for the nearest enemy. There may be none.
	nearest bool
	ap      int
	weapon  *Weapon
	item    *Item
	test    *check
	cover   row
	text    string
	// use is set for that action, and targets then lists all whom it names, in join order.
	use     *Use
	targets []*fighter
}

func (f *fight) bind(actor *fighter, a Action) (boundAction, error) {
	def := actionNamed(a.Action)
	if def == nil {
		return boundAction{}, game.ErrUnknownAction.New(a.Action).At("action")
	}
	if !actor.canAct() {
		return boundAction{}, ErrCannotAct.New(actor.Name)
	}
	act := boundAction{actionDef: def, actor: actor, ap: def.minAP}
	err := fields.Given(&a).Within(def.takes.With("action", "otherwise"), def.Term)
	if err != nil {
		return act, err
	}
	if a.Target != "" {
		act.target, err = f.find(a.Target, actor.sees)
		if act.nearest = errors.Is(err, game.ErrUnknownCombatant) && game.MeansNearest(a.Target); act.nearest {
			act.target = f.nearestEnemy(actor)
		} else if err != nil {
			return act, domain.Under(err, "target")
		}
	}
	if a.Item != "" {
		if act.item, err = actor.Sheet.item(actor.Name, a.Item); err != nil {
			return act, err
		}
	}
	err = def.fill(f, &act, a)
	return act, err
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

// needsOther refuses an action with no target but its actor.
func (act *boundAction) needsOther() error {
	switch {
	case act.target == nil && !act.nearest:
		return domain.ErrRequired.New("target").At("target")
	case act.target == act.actor:
		return ErrSelfTarget.New(act.Term).At("target")
	}
	return nil
}

// chooseWeapon gives the action the weapon that was named, which must fit. If none was, it
// takes the first that fits, and if it can one that he wields and that is handy.
func (act *boundAction) chooseWeapon(typed string, fits, handy func(*Weapon) bool) error {
	sheet := &act.actor.Sheet
	if typed != "" {
		if act.weapon = sheet.weapon(typed); act.weapon == nil {
			return game.ErrUnknownWeapon.New(act.actor.Name, typed).At("weapon")
		}
		if !fits(act.weapon) {
			return ErrWrongWeapon.New(act.Term, act.weapon.term()).At("weapon")
		}
		return nil
	}
	if act.weapon = sheet.firstWeapon(func(w *Weapon) bool { return fits(w) && sheet.wields(w) && handy(w) }); act.weapon == nil {
		act.weapon = sheet.firstWeapon(fits)
	}
	if act.weapon == nil {
		return ErrNoWeapon.New(act.actor.Name, act.Term).At("weapon")
	}
	return nil
}

func anyWeapon(*Weapon) bool { return true }

// withChoices returns a with the action's choices written in, so that later it means the same.
func (act boundAction) withChoices(a Action) Action {
	if a.Action, a.Target = act.ID, act.target.ref().ID; act.nearest {
		a.Target = game.Nearest
	}
	if a.Targets != nil {
		a.Target, a.Targets = "", new(idsOf(act.targets))
	}
	if act.weapon != nil {
		a.Weapon = act.weapon.ID
	}
	return a
}

// obstacle says why the action cannot be made as things stand, AP aside.
func (act boundAction) obstacle(f *fight) error {
	if act.nearest && f.nearestEnemy(act.actor) == nil {
		return ErrNoTarget.New(act.Term).At("target")
	}
	if act.target != nil && act.target.is(offField) {
		return domain.Under(act.target.requireOnField(), "target")
	}
	if act.weapon != nil && !act.actor.Sheet.wields(act.weapon) {
		return ErrArmsDisabled.New(act.actor.Name, act.weapon.term()).At("weapon")
	}
	if err := act.actor.Sheet.mayUse(act.actor.Name, act.item); err != nil {
		return err
	}
	return act.blocked(f, act)
}

func (act boundAction) affordable() error {
	if act.ap > act.actor.apLeft() {
		return game.ErrTooManyAP.New(act.actor.Now.Spent+act.ap, act.actor.Sheet.Effective.ActionPoints)
	}
	return nil
}

// allows says why an action cannot be made this moment.
func (f *fight) allows(act boundAction) error {
	if err := act.obstacle(f); err != nil {
		return err
	}
	return act.affordable()
}

func (p play) perform(act boundAction) {
	act.actor.Now.Spent += act.ap
	act.actor.Now.Acted = true
	act.begin(p, act)
	act.resolve(p, act)
}
