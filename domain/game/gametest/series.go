package gametest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// suite is what all the fights of one [Run] share.
type suite struct {
	Game
	kinds             map[string]reflect.Type
	orders            []game.Field
	ruled, reinforced atomic.Bool
}

func newSuite(g Game) *suite {
	g.Rounds = cmp.Or(g.Rounds, 4)
	s := &suite{Game: g, kinds: map[string]reflect.Type{}, orders: g.Ruleset.Reference().Forms.Orders}
	for _, fact := range slices.Concat(game.Facts(), g.Ruleset.Shapes().Facts) {
		s.kinds[fact.Kind()] = reflect.TypeOf(fact)
	}
	return s
}

// series is the fights of one seed, which share a setup.
type series struct {
	*suite
	rng        *rand.Rand
	setup      Setup
	rules      game.Rules
	characters map[domain.ID]game.Character
	secret     map[domain.ID]bool
	// repertoire holds the options that each combatant was last offered.
	repertoire map[string][]game.Option
	// inspected counts the facts of each kind that have had the costly checks.
	inspected map[string]int
	// transcript is the present fight's commands, worded only if it fails.
	transcript []command
}

// violation is a broken contract. It unwinds a series as a panic, which spares
// every check an error result.
type violation string

func violate(format string, args ...any) { panic(violation(fmt.Sprintf(format, args...))) }

func must(err error, what string) {
	if err != nil {
		violate("%s: %v", what, err)
	}
}

// playSeed returns the first violation or panic in a seed's fights.
func (s *suite) playSeed(seed uint64) (err error) {
	r := &series{
		suite: s, rng: seeded(seed),
		characters: map[domain.ID]game.Character{}, secret: map[domain.ID]bool{},
		repertoire: map[string][]game.Option{}, inspected: map[string]int{},
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case violation:
			err = fmt.Errorf("%s\n%s", cause, r.describe())
		default:
			err = fmt.Errorf("panic: %v\n%s\n%s", cause, debug.Stack(), r.describe())
		}
	}()
	r.setup = s.Setup(r.rng)
	r.parse()
	opening := r.begin()
	for i := range fightsPerSeed {
		r.transcript = nil
		opening.again(i == 0 && seed%seedsPerAudit == 0).playOut()
	}
	return nil
}

func seeded(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0x9e3779b97f4a7c15)) //nolint:gosec // reproducible on purpose
}

func (r *series) parse() {
	var err error
	r.rules, err = r.Ruleset.With(r.setup.HouseRules)
	must(err, "the house rules are refused")
	for _, c := range r.setup.Characters {
		sheet, err := r.rules.ParseSheet(c.Sheet)
		must(err, "the sheet of "+c.Name+" is refused")
		orders, err := r.rules.ParseOrders(c.Orders)
		must(err, "the orders of "+c.Name+" are refused")
		r.characters[c.ID] = game.Character{ID: c.ID, Name: c.Name, Sheet: sheet, Orders: orders}
		r.secret[c.ID] = c.Secret
	}
}

func (r *series) cast(id domain.ID) (game.Character, error) {
	c, ok := r.characters[id]
	if !ok {
		return c, domain.ErrNotFound.New()
	}
	return c, nil
}

func (r *series) describe() string {
	var b strings.Builder
	fmt.Fprintf(&b, "house rules: %s\nsetup: %s\n", r.setup.HouseRules, r.setup.Body)
	for _, c := range r.setup.Characters {
		fmt.Fprintf(&b, "%s %s (secret: %t): %s %s\n", c.ID, c.Name, c.Secret, c.Sheet, c.Orders)
	}
	for i, c := range r.transcript {
		fmt.Fprintf(&b, "%3d. %s %s\n", i+1, c.kind, wire.Encode(c.body))
	}
	return b.String()
}

// oneIn is true once in n times.
func (r *series) oneIn(n int) bool { return r.rng.IntN(n) == 0 }

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func filter[T any](from []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(from), func(x T) bool { return !keep(x) })
}
