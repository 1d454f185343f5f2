//go:build e2e

package play_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed of the random fights")
	seeds     = flag.Uint64("seeds", 2, "how many random fights to play")
)

// mishap is what befalls one step of a random fight.
type mishap struct {
	name string
	loss loss
	// reloadBefore falls between preparing a command and sending it, and reloadAfter while it has no answer.
	reloadBefore, reloadAfter bool
	givesUp, stalls           bool
}

// A fight meets each of these twice, in an order of its own, but for the stall, which takes long to notice.
var mishaps = []mishap{
	{name: "no mishap"},
	{name: "a lost answer", loss: losesAnswers},
	{name: "a lost request", loss: losesRequests},
	{name: "a lost answer and a reload", loss: losesAnswers, reloadAfter: true},
	{name: "a lost request and a reload", loss: losesRequests, reloadAfter: true},
	{name: "a lost request, given up", loss: losesRequests, givesUp: true},
	{name: "a reload first", reloadBefore: true},
	{name: "a reload first, and a lost answer", reloadBefore: true, loss: losesAnswers},
}

// The seed chooses the game, the seat, the commands and the mishaps. The dice are the server's own.
func TestThePageAgreesWithTheServerThroughRandomFightsOnABadNetwork(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel() // a fight mostly waits, for retries and refreshes
			f := newRandomFight(t, seed)
			script := slices.Concat(mishaps, mishaps, []mishap{{name: "a stalled stream", stalls: true}})
			f.rand.Shuffle(len(script), func(i, j int) { script[i], script[j] = script[j], script[i] })
			for _, m := range script {
				f.play(m)
				f.agree()
				f.meanwhile(m.stalls)
				f.agree()
			}
		})
	}
}

// randomFight has one person at a browser, who plays Вера. Everyone else is on autopilot.
type randomFight struct {
	user
	rand    *rand.Rand
	network *network
	table   *apitest.Table
	// member is the person at the browser, asking the API directly.
	member apitest.Member
	path   string
	plans  bool
}

func newRandomFight(t *testing.T, seed uint64) *randomFight {
	t.Helper()
	f := &randomFight{rand: rand.New(rand.NewPCG(seed, 0)), plans: seed%2 == 0}
	f.table = apitest.Start(t).NewTable([]string{"d100", "d6"}[seed%2])
	f.member = []apitest.Member{f.table.Vera, f.table.GM, f.table.GM, f.table.Vera}[seed%4]
	for _, id := range []string{f.table.Vera.Character, f.table.Oleg.Character, f.table.Rat} {
		f.table.GM.Patch("/v1/characters/"+id, `{"sheet": {"max_health": 900, "health": 900}, "orders": {"autopilot": "always"}}`).OK()
	}
	f.table.GM.Patch("/v1/characters/"+f.table.Vera.Character, `{"orders": {"autopilot": "off"}}`).OK()
	f.path = f.table.Skirmish("")
	f.user, f.network = seatBehind(t, f.member)
	f.Resize(phone, 844)
	return f
}

func (f *randomFight) isGM() bool { return f.member.ID == f.table.GM.ID }

// awaited is the kind of prompt at which the fight stands.
func (f *randomFight) awaited() string {
	return f.table.GM.Get(f.path).Text("waiting_for.#(blocking==true).kind")
}

// tally counts the commands that have taken effect: each is one step of the fight, or one free roll.
func (f *randomFight) tally() int {
	return int(f.table.GM.Get(f.path).Get("step").Int()) + len(f.table.GM.All(f.table.Path+"/rolls"))
}

// play gives one command, and checks that it took effect once, or that the page says that it may not have.
func (f *randomFight) play(m mishap) {
	f.t.Helper()
	label := f.prepare(m)
	f.t.Logf("%s, with %s", label, m.name)
	want := f.tally() + 1
	sender := f.in("main")
	if m.loss == losesNothing {
		sender.press(label)
	} else {
		sender.pressUnanswered(f.network, m.loss, label)
		f.insist(label)
	}
	switch {
	case m.givesUp:
		f.insist("Stop waiting")
		f.in(".error").see("may or may not have arrived")
		want--
	case m.reloadAfter:
		f.reload()
		f.see("Finding out what became of your last command")
	}
	f.reconnect(f.network)
	f.awaitStream()
	wantEqual(f.t, "commands that took effect", f.tally(), want)
	if m.givesUp {
		sender.press(label)
		wantEqual(f.t, "commands that took effect, once it was repeated", f.tally(), want+1)
	}
	wantEqual(f.t, "errors, and drafts of what was sent", read[string](f.user, `eyes.visible("body", ".error, .chosen, .unsent").map(eyes.words).join()`), "")
	f.await(`(document.querySelector("dialog")?.close(), location.hash = "table")`)
	f.settle()
}

// prepare gets a command ready, and returns the label of the button that sends it.
func (f *randomFight) prepare(m mishap) string {
	f.t.Helper()
	awaited, errand := f.awaited(), f.rand.IntN(6)
	acts := awaited == "plan" || awaited == "turn"
	switch {
	case acts && (errand > 1 || m.reloadBefore):
		return f.prepareAction(m)
	case awaited == "continue" && f.isGM():
		f.reloadIf(m.reloadBefore)
		return read[string](f.user, `eyes.words(eyes.visible(".duties .task", "button.primary")[0])`)
	case errand%2 == 0 && !f.isGM():
		f.unfoldCard("Standing orders")
		f.choose("Autopilot", map[string]string{"off": map[bool]string{true: "When", false: "At"}[f.plans], "on_deadline": "Off"}[f.value("Autopilot")])
		f.reloadIf(m.reloadBefore)
		f.unfoldCard("Standing orders")
		return "Save the orders"
	}
	f.reloadIf(m.reloadBefore)
	f.in("nav").press("Dice")
	f.fill("Dice", fmt.Sprintf("%dd6", 1+f.rand.IntN(3)))
	f.see("on average")
	return "Roll"
}

func (f *randomFight) prepareAction(m mishap) string {
	f.t.Helper()
	f.openComposer()
	offered := read[[]string](f.user, `eyes.visible(".composer", ".menu > .options [data-action]").map((option) => option.dataset.action)`)
	// These would stop the round for the GM, or take a combatant out of it.
	offered = slices.DeleteFunc(offered, func(id string) bool { return slices.Contains([]string{"custom", "finish_off", "carry_out"}, id) })
	if len(offered) == 0 {
		return map[bool]string{true: "Do nothing", false: "End the turn"}[f.plans]
	}
	f.addAction(offered[f.rand.IntN(len(offered))])
	drafted := read[string](f.user, `eyes.words(document.querySelector(".chosen"))`)
	f.reloadIf(m.reloadBefore)
	f.in(".chosen").see(drafted)
	switch {
	case f.plans:
		return "Send the plan"
	case f.rand.IntN(2) == 0 && f.in(".composer").sees("Play, then go on"):
		return "Play, then go on"
	}
	return "Take the turn"
}

func (f *randomFight) openComposer() {
	f.t.Helper()
	f.await(`document.querySelector(".composer").open = true`)
	f.in(".composer").see("Left: ")
	f.settle()
}

func (f *randomFight) unfoldCard(title string) {
	f.t.Helper()
	if !f.holds(f.pressable(title) + ".parentElement.open") {
		f.press(title)
	}
}

func (f *randomFight) reloadIf(wanted bool) {
	f.t.Helper()
	if wanted {
		f.reload()
		f.awaitStream()
		f.settle()
	}
}

// meanwhile is what others do, of which the page hears only by its stream.
func (f *randomFight) meanwhile(unheard bool) {
	f.t.Helper()
	if unheard {
		f.network.stall()
	}
	gm := f.table.GM
	switch n := f.rand.IntN(6); {
	case n == 0 && gm.Get(f.path).Get("round").Int() > 0:
		gm.Post(f.path+"/undo", `{"keep_plans": false}`).OK()
	case n < 3:
		gm.Post(f.path+"/rulings", `{"reason": "Luck", "changes": [{"kind": "modifier", "combatants": ["vera"], "name": "Luck", "value": %d}]}`, f.rand.IntN(7)-3).OK()
	default:
		gm.Post(f.path+"/rulings", `{"reason": "Rubble", "changes": [{"kind": "damage", "combatants": ["vera", "rat-1"], "amount": "1d6", "soak": false}]}`).OK()
	}
	if prompt := gm.Get(f.path).Get(`waiting_for.#(kind=="continue").id`); prompt.Exists() && !f.isGM() {
		gm.Post(f.path+"/answers", `{"prompt": %s, "choice": "continue"}`, prompt.Raw).OK()
	}
}

// agree waits until the page shows what the API tells the same person.
func (f *randomFight) agree() {
	f.t.Helper()
	fight := f.member.Get(f.path).OK()
	stage := map[string]string{"between_rounds": "After round %d", "planning": "Round %d: planning", "turns": "Round %d: turns"}[fight.Text("phase")]
	if round := fight.Get("round").Int(); round > 0 {
		f.in(".heading").see(fmt.Sprintf(stage, round))
	} else {
		f.in(".heading").see("Before the first round")
	}

	var gauges []string
	for _, gauge := range fight.Get("combatants.#.gauges|@flatten").Array() {
		if gauge.Get("id").String() != "fatigue" || gauge.Get("value").Int() > 0 {
			gauges = append(gauges, gauge.Get("value").Raw+"/"+gauge.Get("max").Raw)
		}
	}
	f.await(js(`[...document.querySelectorAll(".roster .gauge .value")].map((value) => value.textContent).join() === %s`, strings.Join(gauges, ",")))

	waiting := len(f.member.Get("/v1/me").Get("waiting_for").Array())
	f.await(js(`Number(document.querySelector("nav a .count").textContent) === %s`, waiting))
	f.agreeOnTheLog()
	if kind := f.awaited(); kind == "plan" || kind == "turn" {
		f.agreeOnTheOdds()
	}
	f.await(`document.querySelector("[data-connection=live]")`)
}

// agreeOnTheLog compares the latest entries, and which of them are struck out.
func (f *randomFight) agreeOnTheLog() {
	f.t.Helper()
	var want []string
	for _, e := range slices.Backward(f.member.With("Accept-Language", "en").Get(f.table.Path + "/events?order=desc&limit=60").Get("items").Array()) {
		if kind := e.Get("kind").String(); kind != "round_opened" && kind != "awaiting" {
			want = append(want, fmt.Sprint(e.Get("voided").Bool(), e.Get("text").String()))
		}
	}
	f.await(js(`((want) => document.querySelectorAll(".log .numbers").forEach((numbers) => numbers.open = true) ??
		[...document.querySelectorAll(".log .entry:not(.private *)")].slice(-want.length).filter((entry, i) => {
		const [, voided, text] = /^(true|false)(.*)$/s.exec(want[i]);
		return entry.textContent.includes(text) && String(Boolean(entry.querySelector("s"))) === voided;
	}).length === want.length)(%s)`, want))
}

// agreeOnTheOdds checks the AP that are left, and that each chance in the menu is one that the API gives for that action.
func (f *randomFight) agreeOnTheOdds() {
	f.t.Helper()
	preview := f.member.Post(f.path+"/previews", `{"combatant": "vera", "actions": []}`).OK()
	odds := map[string][]string{}
	for _, option := range preview.Get("options").Array() {
		option.Get("choices.#.chance.value").ForEach(func(_, chance gjson.Result) bool {
			odds[option.Get("action").String()] = append(odds[option.Get("action").String()], percent(chance.Float()))
			return true
		})
	}
	f.openComposer()
	f.in(".composer").see("Left: " + preview.Text("ap_left") + " AP")
	f.await(js(`eyes.visible(".composer", "[data-action] .chance").every((chance) => (%s)[chance.closest("[data-action]").dataset.action]?.includes(chance.textContent))`, odds))
}
