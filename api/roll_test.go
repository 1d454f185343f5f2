package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func TestATestShowsItsParts(t *testing.T) {
	_, table := newTable(t, "d100")
	made := table.GM.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "difficulty": "hard", "light": "dim",
		"modifiers": [{"name": "Скользко", "value": -10}], "reason": "Через провал", "faces": [42]}`, table.Vera.Character).OK()
	made.Has("base", "40").Has("target_number", "10").Has("roll", "42").Has("success", "false").Has("degrees", "3").
		Has("entered", "true").Has("proof", "null").
		Has("modifiers.#.name", `["Тяжело","Скользко"]`).Has("modifiers.#.value", "[-20,-10]").Has("modifiers.0.rule", `"T4"`)
	wantEqual(t, "the test read back", table.Spectator.Get("/v1/tests/"+made.Text("id")).Body, made.Body)
	table.Spectator.Get("/v1/rolls/"+made.Text("id")).Refused(http.StatusNotFound, "not_found")
}

func TestAnOpposedTestIsWonOnDegrees(t *testing.T) {
	_, table := newTable(t, "d100")
	body := fmt.Sprintf(`"character": %q, "characteristic": "strength", "against": {"character": %q, "characteristic": "strength"}`, table.Vera.Character, table.Rat)

	// Against 40, a 25 passes by one degree and a 15 by two.
	lost := table.GM.Post(table.Path+"/tests", `{%s, "faces": [25, 15]}`, body).OK().
		Has("success", "false").Has("passed", "true").Has("against.target_number", "40")
	table.GM.Post(table.Path+"/tests", `{%s, "faces": [25, 21]}`, body).OK().Has("success", "true")

	table.Vera.Get("/v1/tests/"+lost.Text("id")).Has("against.faces", "[15]").Has("against.target_number", "").Has("against.base", "")
	table.Vera.Post(table.Path+"/tests", `{%s}`, body).Refused(http.StatusForbidden, "secret_sheet")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	table.Vera.Get("/v1/tests/"+lost.Text("id")).Has("against.target_number", "40")
	table.Vera.Post(table.Path+"/tests", `{%s}`, body).OK()
}

// This follows the published description, and shares no code with the server.
func TestAProofCanBeRecomputedFromItsDescription(t *testing.T) {
	_, table := newTable(t, "d100")
	sha := func(b []byte) string { return fmt.Sprintf("%x", sha256.Sum256(b)) }
	previous := ""
	for index, salt := range []string{"", "соль: ё\n", "0"} {
		promised := table.Vera.Get(table.Path).Text("dice_commitment")
		roll := table.Vera.Post(table.Path+"/rolls", `{"expression": "3д6 + d%%", "salt": %q}`, salt).OK()
		key, _ := hex.DecodeString(roll.Text("proof.key"))
		wantEqual(t, "the commitment", sha(key), promised)

		var thrown []string
		total := 0
		for i, sides := range []uint64{6, 6, 6, 100} {
			mac := hmac.New(sha256.New, key)
			mac.Write([]byte(salt + ":" + strconv.Itoa(i)))
			face := int(binary.BigEndian.Uint64(mac.Sum(nil))%sides + 1)
			roll.Has(fmt.Sprint("faces.", i), strconv.Itoa(face))
			thrown, total = append(thrown, fmt.Sprintf("%d:%d", sides, face)), total+face
		}
		previous = sha([]byte(strings.Join([]string{
			previous, strconv.Itoa(index + 1), "roll:" + roll.Text("id"), roll.Text("proof.key"), hex.EncodeToString([]byte(salt)),
			strings.Join(thrown, ","), roll.Text("proof.next_commitment"), roll.Text("proof.secret_chain.next_commitment"),
		}, "\n")))
		roll.Has("total", strconv.Itoa(total)).Has("proof.hash", strconv.Quote(previous)).Has("expression", `"3d6+1d100"`).
			Has("proof.secret_chain.key", "null").Has("proof.secret_chain.dice", "null")
	}
}

func TestEnteredDice(t *testing.T) {
	_, table := newTable(t, "d100")
	roll := func(who apitest.Member, faces string) apitest.Response {
		return who.Post(table.Path+"/rolls", `{"expression": "1d6+1d8", "faces": %s}`, faces)
	}
	roll(table.GM, "[1]").Refused(http.StatusUnprocessableEntity, "dice_needed").Has("sides", "8").Has("purpose", `"roll"`)
	roll(table.GM, "[]").Refused(http.StatusUnprocessableEntity, "dice_needed").Has("sides", "6")
	roll(table.GM, "[1, 2, 3]").Refused(http.StatusUnprocessableEntity, "dice_left_over")
	roll(table.GM, "[7, 1]").Refused(http.StatusUnprocessableEntity, "bad_die").Has("errors.0.location", `"body.faces[0]"`)
	roll(table.Vera, "[1, 8]").Refused(http.StatusForbidden, "entered_dice_forbidden")
	wantEqual(t, "rolls made", len(logged(table, table.GM, "roll")), 0)

	table.GM.Patch(table.Path, `{"entered_dice": "anyone"}`).OK()
	roll(table.Vera, "[1, 8]").OK().Has("total", "9").Has("entered", "true")
	table.Vera.Post(table.Skirmish("")+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}], "faces": []}`).
		Refused(http.StatusForbidden, "entered_dice_forbidden")
	table.GM.Patch(table.Path, `{"entered_dice": null}`).OK()
	roll(table.GM, "[1, 8]").Refused(http.StatusForbidden, "entered_dice_forbidden")
	wantEqual(t, "links", wantChain(t, table), 0)
}

func TestASecretTestIsTheGMsUntilHeRevealsIt(t *testing.T) {
	server, table := newTable(t, "d100")
	body := fmt.Sprintf(`{"character": %q, "characteristic": "perception", "secret": true}`, table.Vera.Character)
	table.Vera.Do(http.MethodPost, table.Path+"/tests", body).Refused(http.StatusForbidden, "gm_only")
	secret := table.GM.Do(http.MethodPost, table.Path+"/tests", body).OK().Has("proof.subject", `"secret"`).Has("proof.dice", "[]").Has("url", "")
	secret.Has("proof.secret_chain.dice.0.face", secret.Text("roll"))
	path := "/v1/tests/" + secret.Text("id")

	table.Vera.Get(path).Refused(http.StatusNotFound, "not_found")
	table.Vera.Get(table.Path+"/tests").Has("items", "[]")
	table.Vera.Get(table.Path+"/proofs").Has("items.#.index", "[1]").Has("items.0.secret_chain.key", "null")
	wantEqual(t, "the public page", server.Anonymous.Get("/r/"+secret.Text("id")).Status, http.StatusNotFound)

	table.GM.Post(path+"/reveal", ``).OK()
	table.Vera.Get(path).OK().Has("revealed", "true").Has("proof", secret.Get("proof").Raw).Has("roll", secret.Text("roll"))
}

func TestOnlyAReasonCanBeBlanked(t *testing.T) {
	_, table := newTable(t, "d100")
	path := "/v1/rolls/" + table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "брань"}`).OK().Text("id")
	table.GM.Patch(path, `{"reason": "другое"}`).Refused(http.StatusUnprocessableEntity, "invalid")
	table.GM.Patch(path, `{"total": 6}`).Refused(http.StatusUnprocessableEntity, "invalid")
	table.GM.Patch(path, `{}`).OK().Has("reason", `"брань"`)
	table.GM.Delete(path).Refused(http.StatusMethodNotAllowed, "method_not_allowed")

	table.GM.Patch(path, `{"reason": null}`).OK().Has("reason", `""`)
	if log := table.GM.Get(table.Path + "/events").Body; strings.Contains(log, "брань") || !strings.Contains(log, "reason_blanked") {
		t.Errorf("the log should tell of the blanking, and not hold the reason: %s", log)
	}
}

func TestARequestedTestIsAnsweredOnceOnItsOwnTerms(t *testing.T) {
	_, table := newTable(t, "d100")
	request := table.GM.Post(table.Path+"/test-requests", `{"characters": [%q, %q], "skill": "dodge", "difficulty": "hard", "reason": "Обвал"}`,
		table.Vera.Character, table.Oleg.Character).OK().Text("id")
	answer := func(who apitest.Member, more string) apitest.Response {
		return who.Post(table.Path+"/tests", `{"request": %q, "character": %q %s}`, request, who.Character, more)
	}
	table.Vera.Get("/v1/me").Has("waiting_for.#.kind", `["test"]`).Has("waiting_for.0.id", strconv.Quote(request))
	table.Vera.Post(table.Path+"/odds", `{"request": %q, "character": %q}`, request, table.Vera.Character).Has("chance.value", "0.2")

	answer(table.Vera, `, "difficulty": "easy"`).Refused(http.StatusUnprocessableEntity, "terms_fixed")
	answer(table.Vera, "").OK().Has("target_number", "20").Has("reason", `"Обвал"`)
	answer(table.Vera, "").Refused(http.StatusConflict, "request_closed")
	table.Vera.Get("/v1/me").Has("waiting_for", "[]")

	table.GM.Delete("/v1/test-requests/" + request).OK()
	answer(table.Oleg, "").Refused(http.StatusConflict, "request_closed")
	table.GM.Get(table.Path+"/test-requests?status=cancelled").Has("items.0.answers.#", "1")
}

func TestAPlayerWhoAnswersASecretRequestLearnsNothing(t *testing.T) {
	_, table := newTable(t, "d100")
	request := table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "perception", "secret": true}`, table.Vera.Character).OK().Text("id")
	table.Vera.Get("/v1/test-requests/"+request).OK().Has("terms", "").Has("subject", "")
	answer := table.Vera.Post(table.Path+"/tests", `{"request": %q, "character": %q}`, request, table.Vera.Character).OK().
		Has("withheld", "true").Has("faces", "[]").Has("target_number", "").Has("proof", "null")
	table.GM.Get("/v1/tests/"+answer.Text("id")).Has("target_number", "40").Has("faces.#", "1")
}

func TestOddsAreExactAndUseNoDice(t *testing.T) {
	_, table := newTable(t, "d6")
	table.Spectator.Post(table.Path+"/odds", `{"character": %q, "stat": "shooting"}`, table.Vera.Character).
		Has("chance.numerator", `"575"`).Has("chance.denominator", `"1296"`)
	table.Spectator.Post(table.Path+"/odds", `{"expression": "4d6kh3"}`).
		Has("mean.numerator", `"15869"`).Has("mean.denominator", `"1296"`).Has("distribution.#", "16")
	table.Spectator.Post(table.Path+"/odds", `{"expression": "1d6!"}`).Refused(http.StatusUnprocessableEntity, "odds_too_costly")
	table.Spectator.Post(table.Path+"/odds", `{"character": %q, "stat": "shooting"}`, table.Rat).Refused(http.StatusForbidden, "secret_sheet")

	fight := table.Skirmish("")
	first := table.GM.Post(fight+"/simulations", `{"runs": 200, "seed": 5}`).OK().Has("runs", "200").Has("sides.#.side", `["gang","rats"]`)
	wantEqual(t, "a simulation with the same seed", table.GM.Post(fight+"/simulations", `{"runs": 200, "seed": 5}`).Body, first.Body)
	table.Vera.Get(fight+"/combatants/vera/options").Has(`actions.#(action=="shoot").targets.0.chance.numerator`, `"575"`)
	table.GM.Get(fight).Has("step", "0")
	wantEqual(t, "links", wantChain(t, table), 0)
}
