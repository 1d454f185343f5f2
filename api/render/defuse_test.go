package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// What each service acts on in text that has no markup, after it has stripped
// what it strips.
var triggers = []struct {
	service  string
	format   Format
	stripped string
	acts     *regexp.Regexp
}{
	{"PunBB", BBCode, softHyphen + zeroWidth, regexp.MustCompile(`(?:https?|ftp|news)://\w|(?i:www|ftp)\.\w|(?:^|\W)(?:[:=][)|(D]|:[oO/Pp]|;\)|:lol:|:mad:)(?:\W|$)`)},
	{"phpBB", BBCode, "", regexp.MustCompile(`\w://|(?i:www)\.\w|\w@\w|:[\w+-]+:|(?:^|[ .])(?::-?[)(DP]|;\)|8-\))`)},
	{"XenForo", XenForo, "", regexp.MustCompile(`\w://|(?i:www)\.\w|@\w|:[\w+-]+:|(?:^|\W):\)`)},
	{"Discourse", Discourse, "", regexp.MustCompile(`//|mailto:\w|\S\.\pL|@\w|:[\w+-]+:|(?:^|[\s\pP])[:;][)(DP]`)},
	{"Telegram", Telegram, "", regexp.MustCompile(`://|[\pL\d]\.\pL|\d+\.\d+\.\d+\.\d|@\w|(?:^|[\s«])[/#$]\pL`)},
}

func TestPlainTextSetsNothingOff(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{
		"http://evil.example/x", "WWW.evil.example", "ftp.evil.example", "t.me/x", "кто.рф", "a.b.c.com", "//evil.example", "10.0.0.1/x",
		"mailto:a@evil.example", "@everyone", ":smile:", ":smile::smile:", "да:100:", ":+1:", ":lol:", ":)", ":) :)", "=D", ";)", ":/", ":P",
		"/roll", "#метка", "$USD",
	} {
		for _, frame := range []string{"%s", "Вера: «%s».", "раз (%s) два", "раз %s два"} {
			var r Report
			r.Add(fmt.Sprintf(frame, typed))
			for _, to := range triggers {
				shown, err := read(to.format, r.Parts(to.format, 0)[0])
				for _, invisible := range to.stripped {
					shown = strings.ReplaceAll(shown, string(invisible), "")
				}
				if found := to.acts.FindString(shown); err != nil || found != "" || substance(shown) != expected(to.format, &r) {
					t.Errorf("%s shows %+q, and acts on %q (%v)", to.service, shown, found, err)
				}
			}
		}
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	t.Parallel()
	const text = "Здоровье: 9/12; точка (1.5; -4), срок 27.12.2026 13:40. Итого 2+3=5 (выпало 18)."
	var r Report
	r.Add(text)
	for _, to := range triggers {
		if got := r.Parts(to.format, 0)[0]; got != text {
			t.Errorf("%s: %+q", to.service, got)
		}
	}
}

func TestTelegramIsSentNoMoreEntitiesThanItKeeps(t *testing.T) {
	t.Parallel()
	var lines, oneLine Report
	oneLine.lines = []Line{{Role: Lead}}
	for range 121 {
		spans := []Span{{Text: "я", Style: Strong}, {Text: " "}, {Text: "ы", Style: Link, URL: ourURL}, {Text: " "}}
		lines.lines = append(lines.lines, Line{Role: Prose, Spans: spans})
		oneLine.lines[0].Spans = append(oneLine.lines[0].Spans, spans...)
	}
	for _, r := range []Report{lines, oneLine} {
		parts := r.Parts(Telegram, 4096)
		if links := strings.Count(strings.Join(parts, ""), ourURL); len(parts) != 3 || links != 121 {
			t.Errorf("242 entities went as %d messages, with %d links", len(parts), links)
		}
		for _, part := range parts {
			if n := strings.Count(part, "<b>") + strings.Count(part, "<a "); n > 100 {
				t.Errorf("a message has %d entities", n)
			}
		}
	}
}
