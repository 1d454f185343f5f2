package d100

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// The lowest faces that jam a weapon (A3).
const (
	shotJamsFrom  = 96
	burstJamsFrom = 86
)

// maxHits keeps one burst within reason, whatever its target number.
const maxHits = 100

// outcome is what one face of a roll to hit comes to.
type outcome struct {
	result
	hits   int
	jammed bool
}

// outcome reads a face: a high one jams a gun (A3), and a burst gains a hit for
// every two degrees (A4). target is nil for a blow that needs no roll.
func (r *rules) outcome(act boundAction, target *game.Target, face int) outcome {
	if target == nil {
		return outcome{result: result{passed: true}, hits: 1}
	}
	o := outcome{result: r.judge(target.Number, face)}
	o.jammed = act.weaponUse == toBurst && face >= burstJamsFrom || act.weaponUse == toShoot && face >= shotJamsFrom && !act.weapon.Primitive
	switch {
	case !o.passed:
	case o.jammed:
		o.result = result{}
	case act.weaponUse == toBurst:
		o.hits = min(1+o.degrees/2, act.weapon.loaded(), maxHits)
	default:
		o.hits = 1
	}
	return o
}

// attack resolves a blow or a shot at one target.
func (p play) attack(act boundAction) {
	unseen := act.actor.is(hidden)
	o, face := p.rollToHit(act, true)
	if o.hits > 0 {
		p.pushVolley(act, p.allot(act, o.hits, face), unseen)
	}
}

// rollToHit reveals the attacker, rolls, and spends his aim and ammunition. The
// face is 0 if no roll was needed.
func (p play) rollToHit(act boundAction, anyoneToHit bool) (o outcome, face int) {
	c, target := act.actor, p.toHit(act)
	p.lift(c, hidden)
	fact := AttackRolled{About: c.about(act.target), Action: act.Term, Blow: act.blow, Weapon: act.weapon.term()}
	if target != nil {
		face = p.roll(c, nil, 100, "hit")
	}
	if o = p.outcome(act, target, face); !anyoneToHit {
		o.hits = 0
	}
	if act.weapon.ranged() {
		fact.Spent, fact.Loaded = c.fire(act, o)
	}
	if p.quiet() {
		return o, face
	}
	if target != nil {
		fact.Check = new(o.check(target, face))
	}
	if act.trigger != nil {
		fact.Trigger = *act.trigger
	}
	fact.Location, _ = termOf(locations, act.plan.Location)
	fact.Hits, fact.Jammed = o.hits, o.jammed
	p.log(fact)
	return o, face
}

// hit is one hit that has yet to land. With no location, it rolls its own (H1).
type hit struct {
	Target   string `json:"target"`
	Location string `json:"location,omitzero"`
}

// allot gives out an attack's hits (H1, A4, A11).
func (f *fight) allot(act boundAction, n, face int) []hit {
	hits := append(make([]hit, 0, n), hit{Target: act.target.ID, Location: act.plan.Location})
	if act.plan.Location == "" && face != 0 {
		hits[0].Location = locationOf(swapped(face)).ID
	}
	for _, id := range act.plan.Spread {
		if other := f.visible(id); len(hits) < n && other != nil && f.exposedBeside(other, act.target) && f.inLine(act.actor.At, other.At) {
			hits = append(hits, hit{Target: id})
		}
	}
	for len(hits) < n {
		hits = append(hits, hit{Target: act.target.ID})
	}
	return hits
}

// exposedBeside reports whether a burst at main can spread to c (A4).
func (f *fight) exposedBeside(c, main *fighter) bool {
	const spread = 2 * metre
	protection := func(c *fighter) int { return c.Sheet.Armour.Body + f.shelter(c) }
	return c != main && !c.is(dead) && c.At.within(spread, main.At) && protection(c) <= protection(main)
}

// volley is the frame of an attack's hits, from the roll until they land.
type volley struct {
	Serial int    `json:"serial"`
	Action string `json:"action"`
	// Weapon is as it was when he attacked, whatever a ruling has done since.
	Weapon *Weapon `json:"weapon"`
	Hits   []hit   `json:"hits"`
	// Unseen hits allow no reaction (F7).
	Unseen bool `json:"unseen,omitzero"`
	// Finishing is set if he struck at someone who was helpless at the time (M1).
	Finishing bool `json:"finishing,omitzero"`
	// Answered lists the targets who have reacted or declined to.
	Answered []string `json:"answered,omitzero"`
}

func (p play) pushVolley(act boundAction, hits []hit, unseen bool) {
	p.push(frame{Actor: act.actor.ID, Volley: &volley{
		Serial: p.nextSerial(), Action: act.ID, Weapon: act.weapon, Hits: hits, Unseen: unseen, Finishing: act.finishing(),
	}})
}

func (v *volley) step(p play, attacker *fighter) bool {
	if defender := p.nextDefender(attacker, v); defender != nil {
		reaction, known := p.standingReaction(defender, v.Weapon, p.table.Unattended)
		if known {
			p.react(attacker, v, defender, reaction)
		}
		return known
	}
	p.pop()
	for _, h := range v.Hits {
		act := boundAction{actionDef: p.actions[v.Action], actor: attacker, target: p.fighter(h.Target), weapon: v.Weapon}
		if act.then != nil {
			act.then(p, act)
		} else {
			p.wound(act, h.Location, v.Finishing)
		}
	}
	return true
}

func (v *volley) hitsOn(c *fighter) int {
	n := 0
	for _, h := range v.Hits {
		if h.Target == c.ID {
			n++
		}
	}
	return n
}

// cancel takes away the first n hits on c (A2).
func (v *volley) cancel(c *fighter, n int) {
	v.Hits = lists.Without(v.Hits, func(h hit) bool {
		if h.Target != c.ID {
			return false
		}
		n--
		return n >= 0
	})
}

// nextDefender is the first of those hit who may still react, or nil.
func (f *fight) nextDefender(attacker *fighter, v *volley) *fighter {
	if v.Unseen || attacker.is(hidden) {
		return nil
	}
	for _, h := range v.Hits {
		c := f.fighter(h.Target)
		if !slices.Contains(v.Answered, c.ID) && (c.mayReact(dodge, v.Weapon) || c.mayReact(parry, v.Weapon)) {
			return c
		}
	}
	return nil
}
