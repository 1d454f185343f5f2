package api_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

var updateExamples = flag.Bool("update-examples", false, "record examples.json for the operations that lack one")

// Who succeeds, by initial: Gm, the Player who owns the thing, anOther player,
// Spectator, Integration, Admin, a Foreign campaign's GM, and Nobody (no token).
const (
	gm        = "G"
	owner     = "GP"
	playing   = "GPO"
	anyMember = "GPOSI"
	admin     = "A"
	everyone  = "GPOSIAFN"
)

// access is one operation, with a request that works for those who may.
type access struct {
	may  string
	body string
	// ruleset is "d100" unless given.
	ruleset string
	// query is added to the path.
	query string
	// prepare brings the table to where the request works, and may set $names.
	prepare func(*stage)
	// refusals are the statuses that differ from the rule: 401 with no token, 404
	// for a foreign GM on a path that names something, and otherwise 403.
	refusals map[rune]int
}

// stage is a table, and the values of the $names in a row's path and body.
type stage struct {
	*apitest.Table
	server *apitest.Server
	names  map[string]string
}

func (s *stage) expand(text string) string {
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(s.names))) {
		text = strings.ReplaceAll(text, "$"+name, s.names[name])
	}
	return text
}

// post makes something as the GM, and names its id.
func (s *stage) post(name, path, body string) {
	s.names[name] = s.GM.Do(http.MethodPost, s.expand(path), s.expand(body)).OK().Text("id")
}

func (s *stage) fight() string { return "/v1/encounters/" + s.names["encounters"] }

func withTest(s *stage) {
	s.post("tests", s.Path+"/tests", `{"character": "$characters", "skill": "dodge", "difficulty": "hard", "reason": "Через провал"}`)
}

func withRoll(s *stage) {
	s.post("rolls", s.Path+"/rolls", `{"expression": "2d6+1", "reason": "Урон"}`)
}

func withRequest(s *stage) {
	s.post("test-requests", s.Path+"/test-requests", `{"characters": ["$characters"], "skill": "dodge"}`)
}

func withFight(s *stage) {
	s.names["encounters"] = strings.TrimPrefix(s.Skirmish(`"deadline": "48h"`), "/v1/encounters/")
}

func withGrave(s *stage) {
	s.GM.Patch("/v1/characters/"+s.Oleg.Character, `{"status": "dead", "cause": "Обвал"}`).OK()
}

func withRound(s *stage) {
	withFight(s)
	s.GM.Post(s.fight()+"/rounds", `{}`).OK()
}

func withPages(s *stage) {
	withTest(s)
	withRound(s)
	s.names["r"], s.names["e"] = s.names["tests"], s.names["encounters"]
}

func withTopic(s *stage) {
	withRound(s)
	withThread(s)
	s.names["t"], s.names["topic"] = s.names["threads"], url.QueryEscape(s.server.URL+"/viewtopic.php?id=7")
}

func withSealedPlan(s *stage) {
	withFight(s)
	s.Vera.Post(s.fight()+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "aim", "ap": 2}]}]}`).OK()
}

func withEarlyTurn(s *stage) {
	withFight(s)
	s.Vera.Post(s.fight()+"/rounds/1/turns", `{"combatant": "vera", "early": true, "actions": [{"action": "shoot", "target": "nearest"}]}`).OK()
}

func withExperience(s *stage) {
	s.post("award", "/v1/characters/$characters/awards", `{"experience": 500}`)
}

func withPurchase(s *stage) {
	withExperience(s)
	s.post("purchase", "/v1/characters/$characters/purchases", `{"tier": "agility"}`)
}

// accessTable has a row for every operation.
var accessTable = merged(playAccess, sheetAccess, armouryAccess, postAccess, webhookAccess, threadAccess, botAccess, archiveAccess)

func merged(tables ...map[string]access) map[string]access {
	all := map[string]access{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

var playAccess = map[string]access{
	"listRulesets": {may: everyone},
	"getRuleset":   {may: everyone},
	"getHealth":    {may: everyone},
	"getReadiness": {may: everyone},
	"getOpenAPI":   {may: everyone},
	"getMetrics":   {may: admin},

	"createCampaign": {may: admin, body: `{"name": "Подулей", "ruleset": "d100"}`},
	"listCampaigns":  {may: admin, query: "?limit=1"},
	"getCampaign":    {may: anyMember},
	"updateCampaign": {may: gm, body: `{"house_rules": {"natural_extremes": true}}`},
	"deleteCampaign": {may: gm},
	"getMe":          {may: anyMember + "F", prepare: withRound},

	"createMember": {may: gm, body: `{"name": "Ника", "role": "player", "handle": "nika"}`},
	"listMembers":  {may: anyMember},
	"getMember":    {may: anyMember},
	"updateMember": {may: gm, body: `{"handle": "Вера_2"}`},
	"deleteMember": {may: gm},
	"reissueToken": {may: gm},

	"createCharacter":    {may: playing, body: `{"name": "Ника", "biography": "Выросла у шлюзов.", "sheet": ` + apitest.D100Sheet + `}`},
	"listCharacters":     {may: anyMember},
	"getCharacter":       {may: anyMember},
	"getOutline":         {may: anyMember},
	"updateCharacter":    {may: owner, body: `{"orders": {"reaction": "ask"}}`},
	"deleteCharacter":    {may: gm},
	"ruleOnCharacter":    {may: gm, body: `{"reason": "Сорвалась с лестницы", "changes": [{"kind": "damage", "amount": "1d5", "soak": false}]}`},
	"listGraveyard":      {may: anyMember, prepare: withGrave},
	"getGraveyardReport": {may: anyMember, prepare: withGrave},

	"createAward":     {may: gm, ruleset: "d6", body: `{"experience": 300, "missions": 1, "reason": "Конвой"}`},
	"createPurchase":  {may: owner, ruleset: "d6", body: `{"tier": "agility"}`, prepare: withExperience},
	"refundPurchase":  {may: gm, ruleset: "d6", body: `{"reason": "Ошибка"}`, prepare: withPurchase},
	"listLedger":      {may: anyMember, ruleset: "d6", prepare: withPurchase},
	"previewPurchase": {may: anyMember, ruleset: "d6", body: `{"ability": "Взлом", "characteristic": "agility"}`, prepare: withExperience},
	"listPrices":      {may: anyMember, ruleset: "d6", prepare: withExperience},

	"createTest":      {may: owner, body: `{"character": "$characters", "skill": "dodge", "difficulty": "hard", "salt": "мой кубик"}`},
	"listTests":       {may: anyMember, prepare: withTest},
	"getTest":         {may: anyMember, prepare: withTest},
	"blankTestReason": {may: gm, body: `{"reason": ""}`, prepare: withTest},
	"revealTest":      {may: gm, prepare: withTest},
	"createRoll":      {may: playing, body: `{"expression": "4д6kh3+2", "reason": "Урон"}`},
	"listRolls":       {may: anyMember, prepare: withRoll},
	"getRoll":         {may: anyMember, prepare: withRoll},
	"blankRollReason": {may: gm, body: `{"reason": ""}`, prepare: withRoll},
	"revealRoll":      {may: gm, prepare: withRoll},

	"createTestRequest": {may: gm, body: `{"characters": ["$characters"], "characteristic": "perception", "light": "dark", "reason": "Шорох"}`},
	"listTestRequests":  {may: anyMember, prepare: withRequest},
	"getTestRequest":    {may: anyMember, prepare: withRequest},
	"cancelTestRequest": {may: gm, prepare: withRequest},

	"createEncounter": {may: gm, body: `{"name": "Засада", "deadline": "48h", "scene": {"light": "dim"}, "combatants": [
		{"id": "vera", "character": "$characters", "side": "gang"},
		{"id": "rat", "character": "$rat", "side": "rats", "copies": 3, "ambushed": true}]}`},
	"listEncounters":  {may: anyMember, prepare: withFight},
	"getEncounter":    {may: anyMember, prepare: withRound},
	"updateEncounter": {may: gm, body: `{"paused": true}`, prepare: withRound},
	"revealEncounter": {may: gm, prepare: func(s *stage) {
		withFight(s)
		s.GM.Post(s.fight()+"/end", `{}`).OK()
	}},
	"listRounds": {may: anyMember, prepare: withRound},
	"getRound":   {may: anyMember, prepare: withRound},

	"openRound": {may: gm, body: `{}`, prepare: withFight},
	"sendPlans": {may: owner, prepare: withRound, body: `{"plans": [{"combatant": "vera", "micro": ["Кричит"],
		"actions": [{"action": "aim", "ap": 1}, {"action": "shoot", "target": "rat-1"}]}]}`},
	"getSealedPlan":     {may: owner, prepare: withSealedPlan},
	"withdrawPlan":      {may: owner, prepare: withSealedPlan},
	"takeTurn":          {may: owner, ruleset: "d6", prepare: withRound, body: `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}]}`},
	"getEarlyTurn":      {may: owner, ruleset: "d6", prepare: withEarlyTurn},
	"withdrawEarlyTurn": {may: owner, ruleset: "d6", prepare: withEarlyTurn},
	"answerPrompt":      {may: gm, body: `{"prompt": "1", "choice": "continue"}`, prepare: withFight},
	"setOrders":         {may: owner, body: `{"reaction": "ask", "autopilot": "on_deadline"}`, prepare: withFight},
	"addCombatants":     {may: gm, body: `{"combatants": [{"id": "rat", "character": "$rat", "side": "rats", "copies": 1}]}`, prepare: withRound},
	"makeRuling": {may: gm, prepare: withRound, body: `{"reason": "Граната",
		"changes": [{"kind": "damage", "combatants": ["rat-1", "rat-2"], "amount": "2d10", "location": "body"}]}`},
	"removeCombatant": {may: gm, body: `{"salt": "на случай броска"}`, prepare: withRound},
	"listSteps":       {may: gm, prepare: withRound},
	"previewUndo":     {may: gm, body: `{}`, prepare: withRound},
	"undo":            {may: gm, body: `{"reason": "Забыл про дым"}`, prepare: withRound},
	"endEncounter":    {may: gm, body: `{}`, prepare: withFight},

	"getOptions":    {may: owner, prepare: withRound},
	"createPreview": {may: owner, body: `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}]}`, prepare: withRound},
	"getOdds":       {may: anyMember, body: `{"character": "$characters", "skill": "dodge", "difficulty": "hard"}`},
	"simulate":      {may: gm, body: `{"runs": 100, "seed": 7}`, prepare: withFight},

	"getTestReport":       {may: anyMember, prepare: withTest},
	"getRollReport":       {may: anyMember, prepare: withRoll},
	"getCharacterReport":  {may: anyMember},
	"getStory":            {may: anyMember, prepare: withRound},
	"getRoundReport":      {may: anyMember, prepare: withRound},
	"getEncounterReport":  {may: anyMember, prepare: withFight},
	"getLogReport":        {may: anyMember, prepare: withTest},
	"getRollPage":         {may: everyone, prepare: withPages},
	"getRollPicture":      {may: everyone, prepare: withPages},
	"getRollCard":         {may: everyone, prepare: withPages},
	"getTopicBoard":       {may: everyone, prepare: withTopic, query: "?page=$topic"},
	"getTopicReport":      {may: everyone, prepare: withTopic},
	"getEncounterPage":    {may: everyone, prepare: withPages},
	"getEncounterPicture": {may: everyone, prepare: withPages},
	"getEmbedScript":      {may: everyone},
	"getRulesPage":        {may: everyone},

	"listEvents":   {may: anyMember, query: "?order=desc", prepare: withTest},
	"listProofs":   {may: anyMember, prepare: withTest},
	"getProof":     {may: anyMember, prepare: withTest},
	"streamEvents": {may: anyMember},
	"createTicket": {may: anyMember + "F"},
}

// TestAccess tries every operation with every kind of caller. Those who are
// refused go first, and must leave the log as it was.
func TestAccess(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	foreign, ref := server.NewTable("d100"), newReference(t)
	for id := range accessTable {
		if _, ok := ref.operations[id]; !ok {
			t.Errorf("the row %s has no operation", id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(ref.operations)) {
		row, ok := accessTable[id]
		if !ok {
			t.Errorf("%s has no row in the access table", id)
			continue
		}
		t.Run(id, func(t *testing.T) { trial{t, server.In(t), foreign, ref, id, row}.run() })
	}
	if *updateExamples {
		ref.saveExamples(t)
	}
}

type trial struct {
	t       *testing.T
	server  *apitest.Server
	foreign *apitest.Table
	ref     *reference
	id      string
	access
}

func (tr trial) run() {
	op, s := tr.ref.operations[tr.id], tr.newStage()
	logged := s.GM.Get(s.Path).OK().Text("last_seq")
	for _, who := range everyone {
		if strings.ContainsRune(tr.may, who) {
			continue
		}
		want := map[rune]int{'N': http.StatusUnauthorized}
		if strings.Contains(op.Path, "{id}") {
			want['F'] = http.StatusNotFound
		}
		if got, want := tr.send(s, who), cmp.Or(tr.refusals[who], want[who], http.StatusForbidden); got.Status != want {
			tr.t.Errorf("%c: got %d %.300s, want %d", who, got.Status, got.Body, want)
		}
	}
	s.GM.Get(s.Path).Has("last_seq", logged)

	for i, who := range tr.may {
		if i > 0 && op.Method != http.MethodGet {
			s = tr.newStage()
		}
		got := tr.send(s, who).OK()
		tr.ref.check(tr.t, tr.id, s.expand(tr.body), got)
		if i == 0 {
			tr.ref.record(tr.id, s.expand(tr.body), got, tr.server.URL)
		}
	}
}

func (tr trial) newStage() *stage {
	table := tr.server.NewTable(cmp.Or(tr.ruleset, "d100"))
	s := &stage{Table: table, server: tr.server, names: map[string]string{
		"campaigns": table.ID, "members": table.Vera.ID, "characters": table.Vera.Character, "rat": table.Rat,
		"rulesets": "d100", "ruleset": "d100", "combatant": "vera", "round": "1", "index": "1",
	}}
	if tr.prepare != nil {
		tr.prepare(s)
	}
	return s
}

// send fills the path in: {id} is the $name of the collection before it.
func (tr trial) send(s *stage, who rune) apitest.Response {
	op := tr.ref.operations[tr.id]
	segments := strings.Split(op.Path, "/")
	for i, segment := range segments {
		if strings.HasPrefix(segment, "{id}") {
			segment = strings.Replace(segment, "id", segments[i-1], 1)
		}
		segments[i] = strings.NewReplacer("{", "$", "}", "").Replace(segment)
	}
	path := s.expand(strings.Join(segments, "/") + tr.query)
	client := map[rune]apitest.Client{
		'G': s.GM.Client, 'P': s.Vera.Client, 'O': s.Oleg.Client, 'S': s.Spectator.Client, 'I': s.Integration.Client,
		'A': tr.server.Admin, 'F': tr.foreign.GM.In(tr.t), 'N': tr.server.Anonymous,
	}[who]
	if tr.id != "streamEvents" {
		return client.Do(op.Method, path, s.expand(tr.body))
	}
	events, got := client.Stream(path)
	if events != nil {
		got.Body = fmt.Sprintf("id: 1\ndata: %s\n\n", events.Next().Raw)
		events.Close()
	}
	return got
}
