package api_test

import "testing"

func TestTheGraveyardReportTellsEachLife(t *testing.T) {
	_, table := newTable(t, "d100")
	report := table.Path + "/graveyard/report?format=text"
	table.Vera.Get(report).Has("parts", "[]")

	bury := func(id, cause, life string) {
		table.GM.Patch("/v1/characters/"+id, `{"status": "dead", "cause": %q, "biography": %q}`, cause, life).OK()
	}
	bury(table.Vera.Character, "Обвал", "Родилась в шахте.\nВышла [b]однажды[/b].")
	bury(table.Rat, "Мышеловка", "Служила барону.")
	bury(addUnseen(table, "Снайпер"), "Упал", "Ждал в засаде.")
	const (
		vera   = "\n\nВера\nПричина смерти: Обвал\nРодилась в шахте.\nВышла [b]однажды[/b]."
		rat    = "\n\nКрыса\nПричина смерти: Мышеловка"
		secret = "\nСлужила барону.\n\nСнайпер\nПричина смерти: Упал\nЖдал в засаде."
	)

	wantEqual(t, "the public's report, though the GM asks", table.GM.Get(report).Text("parts.0"), "Кладбище"+vera+rat)
	wantEqual(t, "the GM's own", table.GM.Get(report+"&audience=gm").Text("parts.0"), "Кладбище"+vera+rat+secret)

	first := table.Oleg.Get(table.Path + "/graveyard/report?lang=en&limit=1")
	wantEqual(t, "the first page, in English and BBCode", first.Text("parts.0"),
		"[b]The graveyard[/b]\n\n[b]Вера[/b]\nCause of death: Обвал\nРодилась в шахте.\nВышла (b)однажды(/b).")
	wantEqual(t, "the second page", table.Oleg.Get(report+"&limit=1&cursor="+first.Text("next")).Text("parts.0"), "Кладбище"+rat)
}
