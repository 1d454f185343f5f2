package webhook_test

import (
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func TestAStoryIsPostedWithItsWorkingsFoldedOrLinked(t *testing.T) {
	t.Parallel()
	for kind, want := range map[string][]string{
		"xenforo":   {`[SPOILER="Расчёты"]`, "[img]"},
		"discourse": {`[details="Расчёты"]`, "![Поле боя]("},
		"discord":   {"[Поле боя](", "[Все броски]("},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			h, seen := attach(t, apitest.Start(t, brisk).NewTable("d100"), kind), 0
			h.GM.Patch(h.path, `{"style": "story"}`).OK()
			fight := h.Skirmish("")
			h.GM.Post(fight+"/rounds", `{}`).OK()
			h.news(&seen)
			h.GM.Post(fight+"/rounds/1/plans", "%s", aiming("vera", "oleg", "rat-1", "rat-2")).OK()
			posted := oneMessage(t, h.news(&seen), append(want, "целятся", "До противников", "through=")...)
			if folded := kind != "discord"; strings.Contains(posted, "Проворность") != folded {
				t.Errorf("the workings are in the wrong place:\n%s", posted)
			}
		})
	}
}
