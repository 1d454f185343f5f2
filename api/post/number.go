package post

import (
	"regexp"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

const (
	// An editor may turn a minus into any dash.
	minuses = "−‐‑‒–—-"
	sign    = `[+` + minuses + `]?`
	// A comma parts a point's two numbers, so it can be their decimal mark only
	// where something else does that.
	dotted  = `(` + sign + `\d+(?:\.\d+)?)`
	commaed = `(` + sign + `\d+,\d+)`
	decimal = `(` + sign + `\d+(?:[.,]\d+)?)`
)

var (
	pointForms = []*regexp.Regexp{
		regexp.MustCompile(`^` + decimal + ` *; *` + decimal),
		regexp.MustCompile(`^` + commaed + `,? +` + commaed),
		regexp.MustCompile(`^` + dotted + ` *[,: ] *` + dotted),
	}
	bracketedPoint = regexp.MustCompile(`\( *` + decimal + ` *; *` + decimal + ` *\)`)
	decimalNumber  = regexp.MustCompile(`^` + decimal)
	moreDigits     = regexp.MustCompile(`^(?:[.,]\d+)+`)
	// looseMinus may be a number's sign, or a dash before it.
	looseMinus = regexp.MustCompile(`[−-] +$`)
)

// parseNumber reads what the patterns matched. One past all bounds is left to
// the game to refuse.
func parseNumber(text string) float64 {
	const far = 1e9
	number, _ := strconv.ParseFloat(strings.Replace(domain.Fold(text), ",", ".", 1), 64)
	return min(max(number, -far), far)
}

// sign is the one that is typed right before the next word, if any.
func (p *phrase) sign() string {
	gap := p.gap()
	for _, sign := range "+" + minuses {
		if strings.HasSuffix(gap, string(sign)) {
			return string(sign)
		}
	}
	return ""
}

func (p *phrase) atNumber() bool { return !p.done() && p.words[0].isNumber() }

// integer reads the next word, which is a number, with its sign.
func (p *phrase) integer() int {
	number := parseNumber(p.sign() + p.words[0].folded)
	p.skip(1)
	return int(number)
}

// length reads a number that may have a fraction.
func (p *phrase) length() float64 {
	start := p.words[0].start - len(p.sign())
	text := decimalNumber.FindString(p.text[start:])
	if text == "" { // digits of another script
		return float64(p.integer())
	}
	p.skipTo(start + len(text))
	return parseNumber(text)
}

// point reads two numbers.
func (p *phrase) point() (game.Point, error) {
	start := p.words[0].start - len(p.sign())
	text := p.text[start:]
	if loose := looseMinus.FindString(p.gap()); loose != "" {
		return game.Point{}, campaign.ErrBadPoint.New(loose + p.peek(1))
	}
	for _, form := range pointForms {
		found := form.FindStringSubmatch(text)
		if found == nil {
			continue
		}
		if more := moreDigits.FindString(text[len(found[0]):]); more != "" {
			return game.Point{}, campaign.ErrBadPoint.New(found[0] + more)
		}
		p.skipTo(start + len(found[0]))
		return game.Point{X: parseNumber(found[1]), Y: parseNumber(found[2])}, nil
	}
	return game.Point{}, campaign.ErrBadPoint.New(decimalNumber.FindString(text))
}

func numberText(number float64) domain.Text {
	text := strconv.FormatFloat(number, 'f', -1, 64)
	return domain.Text{RU: strings.Replace(text, ".", ",", 1), EN: text}
}

func pointText(at game.Point) domain.Text {
	return sayf("(%s; %s)", "(%s; %s)", numberText(at.X), numberText(at.Y))
}
