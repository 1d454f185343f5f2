package web_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

func TestEveryRuleCanBeReadInBothLanguages(t *testing.T) {
	t.Parallel()
	reader := apitest.Start(t).Anonymous
	for _, ruleset := range app.Rulesets() {
		ref := ruleset.Reference()
		russian := html.UnescapeString(reader.With("Accept-Language", "ru-RU,en;q=0.5").Get("/rules/" + ref.ID).OK().Body)
		english := html.UnescapeString(reader.With("Accept-Language", "ru").Get("/rules/" + ref.ID + "?lang=en").OK().Body)
		for _, rule := range ref.Rules {
			for page, texts := range map[string][]string{russian: {rule.Name, rule.Game.RU, rule.Ruling.RU}, english: {rule.NameEN, rule.Game.EN, rule.Ruling.EN}} {
				_, section, _ := strings.Cut(page, `id="`+rule.ID+`"`)
				section, _, _ = strings.Cut(section, "</section>")
				for _, text := range texts {
					if !strings.Contains(section, text) {
						t.Errorf("%s's %s lacks %q", ref.ID, rule.ID, text)
					}
				}
			}
		}
		for _, link := range regexp.MustCompile(`href="#([^"]+)"`).FindAllStringSubmatch(russian, -1) {
			if !strings.Contains(russian, `id="`+link[1]+`"`) {
				t.Errorf("%s cites %s, which is no rule", ref.ID, link[1])
			}
		}
	}
	if missing := reader.Get("/rules/d20"); missing.Status != 404 || !strings.Contains(missing.Body, "<html") {
		t.Errorf("an unknown game gives %d %.80s, want the error page", missing.Status, missing.Body)
	}
}

func TestARollsModifierLinksToItsRule(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	test := table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "difficulty": "hard"}`, table.Vera.Character).OK()
	if page := table.Vera.As("").Get("/r/" + test.Text("id")).OK().Body; !strings.Contains(page, `<a href="../rules/d100#T4">T4</a>`) {
		t.Errorf("the difficulty does not link to T4:\n%s", page)
	}
}
