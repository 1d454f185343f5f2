package dice

import (
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Expression is parsed dice notation. It is immutable, and its text form is
// its canonical spelling. The zero Expression is 0.
type Expression struct{ root node }

// node is one part of an expression's tree.
type node interface {
	roll(t *throw) int
	// bounds are the least and greatest totals that roll could give.
	bounds() (low, high int)
	write(b *strings.Builder)
}

type (
	number    int
	negated   struct{ of node }
	bracket   struct{ of node }
	operation struct {
		op          rune
		left, right node
	}
	pool struct {
		count, sides int
		explode      bool
		// selector is "kh", "kl", "dh" or "dl", applied to n dice; or empty.
		selector string
		n        int
	}
)

// Result is one throw of an expression.
type Result struct {
	Faces   []int `json:"faces" doc:"Every die, in the order thrown."`
	Dropped []int `json:"dropped,omitzero" doc:"Indexes into faces of the dice that did not count."`
	Total   int   `json:"total"`
}

type throw struct {
	Result
	roller     Roller
	die        Die
	explosions int
}

// Roll throws the dice from left to right. die says what they are for; its
// Sides is ignored.
func (e Expression) Roll(r Roller, die Die) Result {
	t := throw{roller: r, die: die}
	t.Total = e.tree().roll(&t)
	return t.Result
}

// Bounds returns limits that no total can pass.
func (e Expression) Bounds() (low, high int) { return e.tree().bounds() }

// IsZero reports whether e was never given.
func (e Expression) IsZero() bool { return e.root == nil }

func (e Expression) String() string {
	var b strings.Builder
	e.tree().write(&b)
	return b.String()
}

// MarshalText writes the canonical spelling.
func (e Expression) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is [Parse].
func (e *Expression) UnmarshalText(text []byte) (err error) {
	var known bool
	if *e, known = unmarshalled.Get(string(text)); known {
		return nil
	}
	if *e, err = Parse(string(text)); err == nil {
		unmarshalled.Add(string(text), *e)
	}
	return err
}

// unmarshalled lets the many weapons in a server's memory share their few expressions.
var unmarshalled, _ = lru.New[string, Expression](256) // it fails only for a size below 1

// Equal reports whether two expressions are spelled alike.
func (e Expression) Equal(other Expression) bool { return e.String() == other.String() }

func (e Expression) tree() node {
	if e.root == nil {
		return number(0)
	}
	return e.root
}

func (n number) roll(*throw) int          { return int(n) }
func (n number) bounds() (low, high int)  { return int(n), int(n) }
func (n number) write(b *strings.Builder) { b.WriteString(strconv.Itoa(int(n))) }

func (n negated) roll(t *throw) int { return -n.of.roll(t) }

func (n negated) bounds() (low, high int) {
	low, high = n.of.bounds()
	return -high, -low
}

func (n negated) write(b *strings.Builder) {
	b.WriteByte('-')
	n.of.write(b)
}

func (n bracket) roll(t *throw) int       { return n.of.roll(t) }
func (n bracket) bounds() (low, high int) { return n.of.bounds() }

func (n bracket) write(b *strings.Builder) {
	b.WriteByte('(')
	n.of.write(b)
	b.WriteByte(')')
}

func (n operation) roll(t *throw) int {
	left := n.left.roll(t)
	return n.apply(left, n.right.roll(t))
}

func (n operation) apply(a, b int) int {
	switch n.op {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	}
	return FloorDiv(a, b)
}

// Each operator is monotonic in each operand (a divisor never spans zero), so
// its extremes lie at the corners.
func (n operation) bounds() (low, high int) {
	a, b := n.left.bounds()
	c, d := n.right.bounds()
	corners := []int{n.apply(a, c), n.apply(a, d), n.apply(b, c), n.apply(b, d)}
	return slices.Min(corners), slices.Max(corners)
}

func (n operation) write(b *strings.Builder) {
	n.left.write(b)
	b.WriteRune(n.op)
	n.right.write(b)
}

// FloorDiv divides, rounding down even below zero.
func FloorDiv(a, b int) int {
	q := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		q--
	}
	return q
}

// An exploding die's extra dice are thrown straight after it, and are kept or
// dropped as dice of their own.
func (p pool) roll(t *throw) int {
	start := len(t.Faces)
	t.die.Sides = p.sides
	for left := p.count; left > 0; left-- {
		face := t.roller.Roll(t.die)
		t.Faces = append(t.Faces, face)
		if p.explode && face == p.sides && t.explosions < MaxDice {
			t.explosions++
			left++
		}
	}
	faces, total := t.Faces[start:], 0
	for _, face := range faces {
		total += face
	}
	for _, i := range p.dropped(faces) {
		total -= faces[i]
		t.Dropped = append(t.Dropped, start+i)
	}
	return total
}

// kept says how many of so many dice count, and from which end.
func (p pool) kept(thrown int) (n int, highest bool) {
	switch p.selector {
	case "kh", "kl":
		return p.n, p.selector == "kh"
	case "dh", "dl":
		return thrown - p.n, p.selector == "dl"
	}
	return thrown, true
}

// dropped lists the indexes of the faces that do not count. Of equal faces the
// later is dropped.
func (p pool) dropped(faces []int) []int {
	keep, highest := p.kept(len(faces))
	if keep == len(faces) {
		return nil
	}
	order := make([]int, len(faces))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if highest {
			return faces[b] - faces[a]
		}
		return faces[a] - faces[b]
	})
	slices.Sort(order[keep:])
	return order[keep:]
}

func (p pool) bounds() (low, high int) {
	low, _ = p.kept(p.count)
	high = low
	if p.explode {
		high, _ = p.kept(p.count + MaxDice)
	}
	return low, high * p.sides
}

func (p pool) write(b *strings.Builder) {
	b.WriteString(strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides))
	if p.explode {
		b.WriteByte('!')
	}
	if p.selector != "" {
		b.WriteString(p.selector + strconv.Itoa(p.n))
	}
}
