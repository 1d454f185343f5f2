//go:build e2e

package play_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

func TestNoLinkIsLostOnTheWayIn(t *testing.T) {
	server := apitest.Start(t)
	table, network := server.NewTable("d6"), newNetwork(t, server.URL)
	u := newUser(t, network.url+"/play")
	u.provokes("401", "403", "net::ERR_")
	tokenOf := func(link string) apitest.Client { return table.GM.As(strings.Split(link, "#token=")[1]) }

	u.fill("The link or token from your GM", apitest.AdminToken)
	u.press("Sign in")
	u.see("Подулей")
	u.fill("Name", "Second")
	u.press("Create the campaign")
	founder := u.value("The GM's link. Keep it: it is how you sign in.")
	u.in(".lines").see("Second")
	u.press("Русский")
	wantEqual(t, "the link in the other language", u.value("Ссылка мастера. Сохраните её: это ваш вход."), founder)
	tokenOf(founder).Get("/v1/me").Has("campaign.name", `"Second"`)
	u.press("English")
	wantEqual(t, "the admin token kept for other tabs", u.holds(js("JSON.stringify(localStorage).includes(%s)", apitest.AdminToken)), false)

	u.in(".lines li:last-child").press("New link", "New link")
	u.press("Open the table")
	u.in("header").see("Подулей")

	// The GM replaces his own link, and the answer is lost for good.
	old := read[string](u, `sessionStorage.getItem("roundkeeper.token")`)
	u.press("Game")
	u.in("main").press("Мастер", "New link")
	next := u.value("Your new link. Keep it first.")
	network.set(losesAnswers)
	u.click(u.pressable("Replace my link"))
	apitest.Eventually(t, "the old link is dead", func() bool { return table.GM.As(old).Get("/v1/me").Status == 401 })
	tokenOf(next).Get("/v1/me").Has("member.role", `"gm"`)
	other := u.newTab("about:blank")
	other.provokes("401")
	other.Do(chromedp.Navigate(network.url + "/play"))
	other.in("header").press("Мастер")
	wantEqual(t, "the link of a new tab", other.value("Your sign-in link"), next)
}

func TestWhatCannotBeTakenBackIsAskedAbout(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "aim"}]}]}`).OK()
	gm := seat(t, table.GM)
	backOut := func(question string, labels ...string) {
		t.Helper()
		gm.in("main").press(labels...)
		gm.in("dialog").see(question)
		gm.press("Cancel")
	}

	backOut("Withdraw the plan?", "The plan is sealed", "Withdraw")
	backOut("Replace the sealed plan with one that has no actions?", "Replace it with an empty plan")
	backOut("End the fight “Засада”?", "End of the fight", "End the fight")
	table.GM.Get(fight+"/rounds/1/plans/vera").Has("actions.#", "1")

	gm.press("Game")
	gm.in("main").press("Олег")
	member := gm.in("main .folds")
	member.choose("Role", "Spectator")
	member.press("Save")
	gm.in("dialog").see("These characters will pass to the GM: Олег.")
	gm.press("Cancel")
	table.GM.Get("/v1/members/"+table.Oleg.ID).Has("role", `"player"`)
	member.press("Save", "Change the role")
	table.GM.Get("/v1/characters/"+table.Oleg.Character).Has("owner", "null")
}

func TestTheMenuOffersFirstWhatIsMeant(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d100")
	table.Skirmish("")
	vera := seat(t, table.Vera)
	picked := func() string {
		return read[string](vera, `eyes.visible("main", ".variant:has(:checked)").map(eyes.words).join()`)
	}

	// Only Олег is within her reach.
	vera.press("Plan ahead for round 1")
	vera.await(actionButton("shoot"))
	wantEqual(t, "an attack among the first actions", vera.offered("attack"), false)
	vera.press("The other actions")
	vera.click(actionButton("attack"))
	vera.in(".variant").see("Олег, Тесак the target is an ally")
	wantEqual(t, "the ally picked", strings.Contains(picked(), "Олег"), false)
	vera.press("Back")

	vera.click(actionButton("move"))
	vera.in(".variant").see("toward: Крыса-1 Falls short: 4 m of 9")
	vera.fill("x", "0")
	vera.fill("y", "-3")
	vera.in(".travel").see("3 m")
	vera.fill("y", "-7")
	vera.in(".composer").press("Add")
	vera.in(".chosen").see("Falls short: 4 m of 7")

	pilots := server.NewTable("d6")
	fight := pilots.Skirmish("")
	pilots.GM.Post(fight+"/rulings", `{"reason": "Fall", "changes": [{"kind": "damage", "combatants": ["oleg"], "amount": 3, "soak": false}]}`).OK()
	pilots.GM.Post(fight+"/rounds", `{}`).OK()
	vera = vera.newTab(link(server.URL, pilots.Vera.Token))
	vera.click(actionButton("use_ability"))
	vera.in(".variant").see("→ Вера there is no wound to heal")
	wantEqual(t, "the wounded picked in "+picked(), strings.Contains(picked(), "→ Олег"), true)
}

func TestReinforcementsJoinASideThatTheFightHas(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	late := table.AddPlayer("Павел", "pavel")
	fight := table.Skirmish("")
	gm := seat(t, table.GM)
	tools := gm.in(".tools")

	tools.press("Who fights")
	tools.fill("Copies", "2")
	tools.press("Add: Reinforcements")
	tools.choose("Character", "Павел")
	wantEqual(t, "a player's side", tools.value("Side"), "gang")
	tools.fill("Side", "Gangs")
	tools.see("This fight has no side “Gangs”")
	tools.fill("Side", "Gang")
	tools.unsee("This fight has no side")
	tools.press("Bring them in")
	table.GM.Get(fight).Has("combatants.#.name", `["Вера","Олег","Крыса-1","Крыса-2","Крыса-3","Крыса-4","Павел"]`).
		Has("combatants.#.side", `["gang","gang","rats","rats","rats","rats","gang"]`).Has("combatants.6.character", `"`+late.Character+`"`)
}
