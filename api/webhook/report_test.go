package webhook_test

import (
	"fmt"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// news waits for the webhook, and returns what was posted since the last call.
func (h hook) news(seen *int) []string {
	h.t.Helper()
	posted := h.settle()[*seen:]
	*seen += len(posted)
	return posted
}

// oneMessage fails the test unless there is one, with all of these words.
func oneMessage(t *testing.T, posted []string, words ...string) string {
	t.Helper()
	if len(posted) != 1 {
		t.Fatalf("want one message, got %q", posted)
	}
	for _, word := range words {
		if !strings.Contains(posted[0], word) {
			t.Errorf("%q is not in:\n%s", word, posted[0])
		}
	}
	return posted[0]
}

// aiming is a body in which each combatant plans to aim.
func aiming(combatants ...string) string {
	for i, c := range combatants {
		combatants[i] = fmt.Sprintf(`{"combatant": %q, "actions": [{"action": "aim", "ap": 2}]}`, c)
	}
	return `{"plans": [` + strings.Join(combatants, ",") + `]}`
}

func TestARoundIsOneReportAndEveryWaitIsTold(t *testing.T) {
	t.Parallel()
	h, seen := attach(t, apitest.Start(t, brisk).NewTable("d100"), "xenforo"), 0
	fight := h.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}, "orders": {"reaction": "ask"}},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 1, "y": 0}}]`, h.Vera.Character, h.Rat))
	oneMessage(t, h.news(&seen), "Засада", "Вера", "Крыса")

	// Вера plans first, and Крыса acts first.
	h.GM.Post(fight+"/rounds", `{"faces": [1, 10]}`).OK()
	oneMessage(t, h.news(&seen), "раунд 1", "Ждём заявку")
	h.GM.Post(fight+"/rounds/1/plans", "%s", aiming("vera")).OK()
	oneMessage(t, h.news(&seen), "Вера", "Прицеливание", "Ждём заявку: [b]Крыса")
	h.GM.Post(fight+"/rounds/1/plans", `{"faces": [1, 10, 12], "plans": [{"combatant": "rat", "actions": [{"action": "attack", "target": "vera"}]}]}`).OK()
	oneMessage(t, h.news(&seen), "Ходит Крыса", "Ждём реакцию: [b]Вера")
	h.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "dodge", "faces": [1]}`, h.GM.Get(fight).Text("waiting_for.0.id")).OK()
	oneMessage(t, h.news(&seen), "Уклонение", "Ходит Вера", "Конец раунда 1")
}

func TestABacklogIsToldRoundByRound(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discourse", `"enabled": false`)
	fight := h.Skirmish("")
	for round := 1; round <= 2; round++ {
		h.GM.Post(fight+"/rounds", `{}`).OK()
		for _, c := range []string{"vera", "oleg", "rat-1", "rat-2"} {
			h.GM.Post(fmt.Sprintf("%s/rounds/%d/plans", fight, round), "%s", aiming(c)).OK()
		}
	}
	h.GM.Patch(h.path, `{"enabled": true}`).OK()
	posted := h.settle()
	if len(posted) != 2 {
		t.Fatalf("want a message for each round, got %q", posted)
	}
	if first := oneMessage(t, posted[:1], "Ходит Вера", "Ходит Олег", "Конец раунда 1"); strings.Contains(first, "Ждём") {
		t.Errorf("an answered notice is told: %s", first)
	}
	oneMessage(t, posted[1:], "Ходит Вера", "Ходит Олег", "Конец раунда 2")
}

func TestARoundOfThirtySplitsForDiscord(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discord")
	fight := h.Encounter(fmt.Sprintf(`"combatants": [{"id": "a", "character": %[1]q, "side": "a", "copies": 15},
		{"id": "b", "character": %[1]q, "side": "b", "copies": 15}]`, h.Rat))
	var ids []string
	for _, id := range h.GM.Post(fight+"/rounds", `{}`).OK().Get("encounter.combatants.#.id").Array() {
		ids = append(ids, id.Str)
	}
	seen := len(h.settle())
	h.GM.Post(fight+"/rounds/1/plans", "%s", aiming(ids...)).OK()
	posted := h.news(&seen)
	h.GM.Get(h.path+"/deliveries?order=desc").Has("items.0.sent_parts", fmt.Sprint(len(posted)))
	if all := strings.Join(posted, "\n"); len(posted) < 2 || strings.Count(all, "Ходит") != 30 {
		t.Errorf("%d parts:\n%s", len(posted), all)
	}
}

func TestDeadlinesNameWhoIsAwaited(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "telegram")
	h.GM.Post(h.Skirmish(`"deadline": "1s", "on_deadline": "remind"`)+"/rounds", `{}`).OK()
	var all string
	apitest.Eventually(t, "the deadline is told", func() bool {
		all = strings.Join(h.posted(), "\n")
		return strings.Contains(all, "Срок вышел")
	})
	_, late, _ := strings.Cut(all, "Срок вышел")
	reminded := h.GM.Get(h.Path + "/events").Get(`items.#(kind=="deadline_reminder")`).Exists()
	if !strings.Contains(late, "Вера") || strings.Contains(all, "Срок подходит к концу") != reminded {
		t.Errorf("posted:\n%s", all)
	}
}

func TestHousekeepingMakesNoNoise(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t, brisk).NewTable("d100")
	fight := table.Skirmish("")
	h, seen := attach(t, table, "discord"), 0
	h.AddPlayer("Ника", "nika")
	h.GM.Patch(h.Path, `{"name": "Улей"}`).OK()
	h.GM.Patch(fight, `{"pace": "turn"}`).OK()
	h.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	h.Vera.Post(fight+"/rounds/1/plans", "%s", aiming("vera")).OK()
	secret := h.GM.Post(h.Path+"/rolls", `{"expression": "d6", "reason": "hushed", "secret": true}`).OK()
	if posted := h.news(&seen); len(posted) != 0 {
		t.Errorf("posted %q", posted)
	}
	h.GM.Post("/v1/rolls/"+secret.Text("id")+"/reveal", `{}`).OK()
	oneMessage(t, h.news(&seen), "раскрывает", "hushed")
}
