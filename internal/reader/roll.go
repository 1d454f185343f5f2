package reader

import (
	"regexp"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/words"
)

var (
	leadingWords = regexp.MustCompile(`^(?:(?:\pL )?[(«“"]?\pL{2,}[^ ,:]*[ ,:]+(?:[—–] )?)+`)
	// notationEnd is where dice may end and their reason start.
	notationEnd = regexp.MustCompile(`[ ,;:#]|\.(?: |$)|$`)
	// moreNotation starts what can only be more dice, gone wrong.
	moreNotation = regexp.MustCompile(`(?i)^[ ,;]*(?:[+*/×÷)]|[−–—xх-] *[\d(]|(?:[−–—-] *)?\d*[dдк][\d%]|[kdк][hl]\d)|^,\d`)
	// countingReason starts with a dash that is no minus: "— 1 попытка", "- 2-й бросок".
	countingReason = regexp.MustCompile(`(?i)^ (?:— \d+[ -]\pL|[–-] \d+(?:-\pL| (?:попыт|раз|брос|атак|выстрел|удар|try|attempt)))`)

	die = regexp.MustCompile(`(?i)(?:^|[^\pL\d])((?:\d+ ?)?[dдк] ?(?:\d+|%))(?:$|[^\pL\d]|[kdк][hl])`)
	// repeated is "3#1d100": so many separate rolls.
	repeated = regexp.MustCompile(`^((?:\pL+[ ,:]+)*)(\d{1,3}) ?# ?(\d*[dDдДкК][\d%].*)$`)
	rollsEnd = regexp.MustCompile(`[;\n]|[,.] | и | and `)
	// spokenOf comes before dice that a reason only mentions.
	spokenOf = regexp.MustCompile(`(?i) (?:от|если|вместо|чем|if|of|than) $`)
	operator = regexp.MustCompile(`[-+*/(−] ?$`)
)

// HasDice reports whether a text holds anything like dice notation.
func HasDice(text string) bool { return len(findDice(text)) > 0 }

// findDice lists where dice start, leaving out the к of "+1 к 5 целям".
func findDice(text string) (starts []int) {
	for at := 0; at < len(text); {
		found := die.FindStringSubmatchIndex(text[at:])
		if found == nil {
			break
		}
		if notation := text[at+found[2] : at+found[3]]; len(starts) == 0 || !strings.Contains(notation, " ") {
			starts = append(starts, at+found[2])
		}
		at += found[3]
	}
	return starts
}

// SplitRolls parts a command into its separate rolls, each with its reason. It
// stops counting once there are more than most.
func SplitRolls(text string, most int) (rolls []string) {
	for _, one := range splitDice(text) {
		times := 1
		if found := repeated.FindStringSubmatch(one); found != nil {
			if times, _ = strconv.Atoi(found[2]); times > 0 {
				one = found[1] + found[3]
			}
		}
		for range min(max(times, 1), most+1-len(rolls)) {
			rolls = append(rolls, one)
		}
	}
	return rolls
}

func splitDice(text string) (rolls []string) {
	starts, from := findDice(text), 0
	for i := 1; i < len(starts); i++ {
		between := text[starts[i-1]:starts[i]]
		ends := rollsEnd.FindAllStringIndex(between, -1)
		if operator.MatchString(between) && !strings.Contains(between, "\n") || ends == nil || spokenOf.MatchString(between) {
			continue
		}
		cut := ends[len(ends)-1]
		rolls, from = append(rolls, strings.TrimSpace(text[from:starts[i-1]+cut[0]])), starts[i-1]+cut[1]
	}
	return append(rolls, strings.TrimSpace(text[from:]))
}

// Roll parts dice notation from the reason after it, or before it.
func Roll(text string) (expression dice.Expression, reason string, err error) {
	text = strings.Join(strings.Fields(text), " ")
	before := leadingWords.FindString(text)
	rest, cut := text[len(before):], -1
	for _, at := range notationEnd.FindAllStringIndex(words.Clip(rest, dice.MaxLength), -1) {
		if e, err := dice.Parse(rest[:at[0]]); err == nil && strings.Contains(e.String(), "d") {
			expression, cut = e, at[0]
			// Here к is a preposition, as in "+1 к 5 целям".
			if strings.HasPrefix(rest[cut:], " к ") || countingReason.MatchString(rest[cut:]) {
				break
			}
		}
	}
	if cut >= 0 && (countingReason.MatchString(rest[cut:]) || !moreNotation.MatchString(rest[cut:])) && notationEnd.FindStringIndex(rest[cut:])[0] == 0 {
		after := tidy(strings.TrimLeft(rest[cut:], " ;#"))
		// Dice in a reason would look rolled, unless they are only quoted or noted.
		if more := findDice("1d6 " + after); len(more) > 1 && !spokenOf.MatchString(("1d6 " + after)[:more[1]]) && !strings.Contains(rest[cut:], "«") && !strings.Contains(rest[cut:], "“") {
			at := len(text) - len(after) + more[1] - len("1d6 ")
			return expression, "", blame(postcode.ErrUndecided, text, span{at, len(text)}).rewrite(text, span{at, len(text)}, "")
		}
		return expression, tidy(strings.TrimRight(before, " ,:—–") + " " + after), nil
	}
	if _, err = dice.Parse(text); err == nil || text == "" {
		err = postcode.ErrCommandEmpty.New(domain.Text{RU: "кубики (например, 2д6+1)", EN: "dice, such as 2d6+1,"})
	}
	return expression, "", err
}
