// Package telegramtest is a stand-in for Telegram's Bot API, written from its
// documented answers. It shares no code with the client that it tests.
package telegramtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/net/html"
)

// Check says why Telegram would refuse a text in its HTML, or drop some of its entities.
func Check(markup string) error {
	_, err := parse(markup)
	return err
}

// parse returns the text that a reader sees.
func parse(markup string) (string, error) {
	var (
		text     strings.Builder
		open     []string
		entities int
	)
	for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
		switch t := z.Token(); {
		case t.Type == html.TextToken:
			text.WriteString(t.Data)
		case t.Type == html.StartTagToken && slices.Contains([]string{"b", "i", "u", "s", "a", "code", "pre", "blockquote"}, t.Data):
			open = append(open, t.Data)
			entities++
		case t.Type == html.EndTagToken && len(open) > 0 && open[len(open)-1] == t.Data:
			open = open[:len(open)-1]
		default:
			return "", fmt.Errorf("can't parse entities: unexpected %s", t)
		}
	}
	switch {
	case len(open) > 0:
		return "", errors.New("can't parse entities: can't find end tag")
	case strings.TrimSpace(text.String()) == "":
		return "", errors.New("message text is empty")
	case len(utf16.Encode([]rune(text.String()))) > 4096:
		return "", errors.New("message is too long")
	case entities > 100:
		return "", fmt.Errorf("%d entities would be dropped", entities-100)
	}
	return text.String(), nil
}
