package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
)

// Limits on one expression.
const (
	MaxDice   = 1000 // dice asked for; explosions may add as many again
	MaxSides  = 10000
	MaxLength = 500 // characters
	MaxDepth  = 20  // brackets and signs within one another
	MaxTotal  = 1_000_000_000
)

var (
	tooLong      = domain.Text{EN: "an expression has 500 characters at most", RU: "в выражении не больше 500 знаков"}
	tooDeep      = domain.Text{EN: "brackets go 20 deep at most", RU: "скобки вкладываются не глубже 20"}
	tooManyDice  = domain.Text{EN: "an expression has 1 to 1,000 dice", RU: "в выражении от 1 до 1000 кубиков"}
	badSides     = domain.Text{EN: "a die has 1 to 10,000 sides", RU: "у кубика от 1 до 10000 граней"}
	tooLarge     = domain.Text{EN: "the total could pass 1,000,000,000", RU: "итог может превысить 1000000000"}
	wantOperand  = domain.Text{EN: "expected a number, a die or a bracket", RU: "ожидалось число, кубик или скобка"}
	wantBracket  = domain.Text{EN: "expected a closing bracket", RU: "ожидалась закрывающая скобка"}
	leftOver     = domain.Text{EN: "unexpected text after the expression", RU: "лишний текст после выражения"}
	zeroDivisor  = domain.Text{EN: "the divisor could be zero or change sign", RU: "делитель может оказаться нулём или сменить знак"}
	badSelection = domain.Text{EN: "keep or drop must leave between one die and all of them", RU: "оставить можно от одного кубика до всех"}
	endless      = domain.Text{EN: "a one-sided die cannot explode", RU: "кубик с одной гранью не может взрываться"}
)

// Parse reads dice notation: NdM with any of d D д Д к К, d% for d100, + - * /
// (rounding down), brackets, khN klN dhN dlN, and ! to explode.
//
// Whatever Parse accepts can be rolled. A total that could overflow, or a
// divisor that could be zero, is refused here, because a refusal that depended
// on a face would leak it.
func Parse(text string) (Expression, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return Expression{}, ErrBadExpression.New(MaxLength+1, tooLong)
	}
	p := parser{text: []rune(text)}
	root := p.sum()
	if p.peek() != end {
		p.fail(p.pos, leftOver)
	}
	if p.err != nil {
		return Expression{}, p.err
	}
	// It is stored with "d%" spelled "1d100", and must fit in that form too.
	e := Expression{root}
	if len(e.String()) > MaxLength {
		return Expression{}, ErrBadExpression.New(len(p.text), tooLong)
	}
	return e, nil
}

// MustParse is [Parse] for expressions written in the source.
func MustParse(text string) Expression {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

// parser descends recursively. Its first failure sticks and ends the input.
type parser struct {
	text             []rune
	pos, depth, dice int
	err              error
}

const end rune = -1

func (p *parser) fail(pos int, why domain.Text) node {
	if p.err == nil {
		p.err = ErrBadExpression.New(pos+1, why)
	}
	p.pos = len(p.text)
	return number(1)
}

// peek skips spaces and returns the next character in its canonical form.
func (p *parser) peek() rune {
	for p.pos < len(p.text) && (unicode.IsSpace(p.text[p.pos]) || unicode.Is(unicode.Cf, p.text[p.pos])) {
		p.pos++
	}
	return p.at(p.pos)
}

func (p *parser) at(pos int) rune {
	if pos >= len(p.text) {
		return end
	}
	switch r := unicode.ToLower(p.text[pos]); {
	case r == 'д' || r == 'к':
		return 'd'
	case r == '×':
		return '*'
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	default:
		return r
	}
}

func (p *parser) take(r rune) bool {
	if p.peek() != r {
		return false
	}
	p.pos++
	return true
}

func (p *parser) sum() node     { return p.chain("+-", p.product) }
func (p *parser) product() node { return p.chain("*/", p.operand) }

func (p *parser) chain(operators string, operand func() node) node {
	left := operand()
	for op := p.peek(); op != end && strings.ContainsRune(operators, op); op = p.peek() {
		at := p.pos
		p.pos++
		for op == '+' && p.peek() == '+' {
			p.pos++
		}
		if op == '+' && p.take('-') {
			op = '-'
		}
		right := operand()
		if low, high := right.bounds(); op == '/' && low <= 0 && high >= 0 {
			return p.fail(at, zeroDivisor)
		}
		left = operation{op, left, right}
		if low, high := left.bounds(); low < -MaxTotal || high > MaxTotal {
			return p.fail(at, tooLarge)
		}
	}
	return left
}

func (p *parser) operand() node {
	if p.depth > MaxDepth {
		return p.fail(p.pos, tooDeep)
	}
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.take('+'):
		return p.operand()
	case p.take('-'):
		return negated{p.operand()}
	case p.take('('):
		inner := p.sum()
		if !p.take(')') {
			return p.fail(p.pos, wantBracket)
		}
		return bracket{inner}
	}
	start := p.pos
	n, counted := p.number()
	switch {
	case p.take('d'):
		if !counted {
			n = 1
		}
		return p.pool(start, n)
	case !counted:
		return p.fail(p.pos, wantOperand)
	case n > MaxTotal:
		return p.fail(start, tooLarge)
	}
	return number(n)
}

// number reads digits. Anything past MaxTotal reads as MaxTotal+1.
func (p *parser) number() (n int, ok bool) {
	for r := p.peek(); '0' <= r && r <= '9'; r = p.at(p.pos) {
		n, ok = min(n*10+int(r-'0'), MaxTotal+1), true
		p.pos++
	}
	return n, ok
}

func (p *parser) pool(start, count int) node {
	if p.dice += count; count < 1 || p.dice > MaxDice {
		return p.fail(start, tooManyDice)
	}
	dice, at := pool{count: count, sides: 100}, p.pos
	if !p.take('%') {
		dice.sides, _ = p.number()
	}
	if dice.sides < 1 || dice.sides > MaxSides {
		return p.fail(at, badSides)
	}
	dice.explode = p.take('!')
	if verb, which := p.peek(), p.at(p.pos+1); (verb == 'k' || verb == 'd') && (which == 'h' || which == 'l') {
		if unicode.ToLower(p.text[p.pos]) == 'к' {
			verb = 'k' // typed on a Russian keyboard, where it looks the same
		}
		at, dice.selector = p.pos, string([]rune{verb, which})
		p.pos += 2
		var counted bool
		if dice.n, counted = p.number(); !counted {
			dice.n = 1
		}
		if keep, _ := dice.kept(count); keep < 1 || keep > count {
			return p.fail(at, badSelection)
		}
		dice.explode = dice.explode || p.take('!')
	}
	if dice.explode && dice.sides == 1 {
		return p.fail(at, endless)
	}
	return dice
}
