package d6_test

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// TestScenarios plays the files that testdata/README.md explains, and then
// fails for any part of the game that none of them showed.
func TestScenarios(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/scenarios/*")
	if err != nil || len(paths) == 0 {
		t.Fatal("no scenarios: ", err)
	}
	shown, played := map[string]bool{}, 0
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			played++
			s := &scenario{stage: newStage(t, ""), shown: shown}
			datadriven.RunTest(t, path, s.run)
		})
	}
	if played < len(paths) {
		return // -run chose only some
	}
	for _, part := range partsOfTheGame() {
		if !shown[part] {
			t.Errorf("no scenario shows %s", part)
		}
	}
}

func partsOfTheGame() []string {
	var parts []string
	add := func(sort, id string) { parts = append(parts, sort+" "+id) }
	ref := d6.New().Reference()
	for _, action := range ref.Actions {
		add("action", action.ID)
	}
	for _, rule := range ref.Rules {
		add("rule", rule.ID)
	}
	for _, kind := range ref.Forms.Changes {
		add("ruling", kind.ID)
	}
	for _, cell := range ref.Table("criticals") {
		add("critical", cell.ID)
	}
	for _, condition := range ref.Conditions {
		add("condition", condition.ID)
	}
	for _, modifier := range ref.Modifiers {
		add("modifier", fmt.Sprint(modifier.ID, modifier.Value))
	}
	for _, fact := range d6.New().Shapes().Facts {
		add("fact", fact.Kind())
	}
	for _, option := range ref.HouseRules {
		add("house rule", option.ID)
		for _, value := range option.Values {
			if string(value) != string(option.Default) {
				add("house rule", option.ID+"="+strings.Trim(string(value), `"`))
			}
		}
	}
	return parts
}

// scenario is one file being played.
type scenario struct {
	*stage
	shown     map[string]bool
	purchases []game.Purchase
}

func (s *scenario) shows(sort, id string) { s.shown[sort+" "+id] = true }

// command is one directive of a file.
type command struct {
	who   string   // its first bare word
	args  object   // the other words
	words []string // all of them, as written
	lines []string
	table *game.Table
}

var ruleID = regexp.MustCompile(`^[KBNUWX]\d$`)

func (s *scenario) run(t *testing.T, d *datadriven.TestData) string {
	t.Helper()
	c := command{lines: slices.DeleteFunc(strings.Split(d.Input, "\n"), func(line string) bool { return line == "" })}
	var faces []int
	for _, arg := range d.CmdArgs {
		switch {
		case arg.Key == "faces":
			d.ScanArgs(t, "faces", &faces)
		case ruleID.MatchString(arg.Key):
			s.shows("rule", arg.Key)
		case len(arg.Vals) == 0:
			c.who, c.words = cmp.Or(c.who, arg.Key), append(c.words, arg.Key)
		default:
			c.words = append(c.words, arg.Key+"="+strings.Join(arg.Vals, ","))
		}
	}
	c.args = settings(c.words)
	delete(c.args, c.who)
	entered := dice.NewEntered(faces)
	c.table = &game.Table{Dice: entered, Pace: s.pace}

	var before wire.Raw
	if s.fight != nil {
		before = s.fight.Snapshot()
	}
	out, err := s.do(d.Cmd, c)
	if err = cmp.Or(err, entered.Err()); err != nil {
		s.reload(before)
		return s.refusal(err)
	}
	if s.fight != nil {
		s.reload(s.fight.Snapshot())
	}
	return strings.Join(append(s.tell(c.table.Events), out...), "\n")
}

// reload goes on from a snapshot, as every command of a real campaign does.
func (s *scenario) reload(snapshot wire.Raw) {
	if snapshot != nil {
		var err error
		s.fight, err = s.rules.LoadFight(snapshot)
		s.must(err)
	}
}

func (s *scenario) refusal(err error) string {
	e, ok := errors.AsType[*domain.Error](err)
	if !ok {
		s.tb.Fatal(err)
	}
	for _, lang := range []domain.Lang{domain.Russian, domain.English} {
		if detail := e.Detail(domain.Voice{Lang: lang, Terms: lang}); strings.ContainsAny(detail, "{}") {
			s.tb.Errorf("%s is badly worded: %s", e.Code.ID, detail)
		}
	}
	location := e.Location
	if len(e.Fields) > 0 {
		location = e.Fields[0].Location
	}
	return strings.TrimSuffix("refused: "+e.Code.ID+" at "+location, " at ")
}

func (s *scenario) do(name string, c command) ([]string, error) {
	switch name {
	case "house":
		return nil, s.setHouseRules(c.lines)
	case "people":
		s.entries(c.lines)
		return nil, nil
	case "show":
		return []string{s.show(c.who, c.words[1:])}, nil
	case "prompts":
		return s.prompts(), nil
	case "options":
		return s.options(c.who), nil
	case "test":
		return s.test(c)
	case "rule-on":
		fate, err := s.rules.Rule(c.table, s.people[c.who], s.changes(c.lines))
		if err == nil {
			s.writeBack(fate)
		}
		return nil, err
	case "buy":
		return s.buy(c)
	case "refund":
		return nil, s.refund(c)
	case "end":
		return s.end(c)
	}
	err := s.send(name, c)
	if err == nil {
		s.fight.Advance(c.table)
	}
	return nil, err
}

// send gives the fight one of the commands that Advance follows.
func (s *scenario) send(name string, c command) error {
	switch name {
	case "fight":
		pace, _ := c.args["pace"].(string)
		delete(c.args, "pace")
		s.pace = cmp.Or(game.Pace(pace), game.PaceRound)
		c.table.Pace = s.pace
		return s.begin(c.table, c.args, c.lines)
	case "open":
		return s.fight.OpenRound(c.table)
	case "turn", "act":
		return s.fight.(game.TurnTaker).TakeTurn(c.table, c.who, game.Turn{Actions: bodies("action", c.lines...), EndTurn: new(name == "turn")})
	case "early":
		round, _ := strconv.Atoi(fmt.Sprint(c.args["round"]))
		turn := game.Turn{Actions: bodies("action", c.lines...), EndTurn: new(c.args["more"] == nil)}
		return s.fight.(game.EarlyTurnTaker).SealTurn(c.table, round, c.who, turn)
	case "withdraw":
		round, _ := strconv.Atoi(fmt.Sprint(c.args["round"]))
		s.fight.(game.EarlyTurnTaker).Withdraw(c.table, round, c.who)
	case "continue":
		return s.fight.Answer(c.table, s.fight.Prompts()[0], game.ChoiceContinue)
	case "deadline":
		for _, prompt := range s.fight.Prompts() {
			s.fight.Default(c.table, prompt)
			s.fight.Advance(c.table)
		}
	case "orders":
		return s.fight.SetOrders(c.table, c.who, wire.Encode(c.args))
	case "join":
		return s.fight.Join(c.table, s.entries(c.lines), s.cast)
	case "remove":
		s.fight.Remove(c.table, c.who)
	case "rule":
		return s.fight.Rule(c.table, s.changes(c.lines))
	default:
		s.tb.Fatal("unknown command ", name)
	}
	return nil
}

func (s *scenario) changes(lines []string) []wire.Raw {
	for _, line := range lines {
		s.shows("ruling", strings.Fields(line)[0])
	}
	return bodies("kind", lines...)
}

func (s *scenario) setHouseRules(lines []string) error {
	rules, err := d6.New().With(wire.Encode(settings(lines)))
	if err != nil {
		return err
	}
	s.rules = rules
	for _, line := range lines {
		option, _, _ := strings.Cut(line, "=")
		s.shows("house rule", option)
		s.shows("house rule", line)
	}
	return nil
}

func (s *scenario) test(c command) ([]string, error) {
	fields := settings(strings.Fields(strings.Join(c.lines, " ")))
	if patient, ok := fields["patient"].(string); ok {
		fields["patient"] = s.people[patient].ID
	}
	test, err := s.rules.ParseTest(wire.Encode(fields), s.people[c.who], s.cast)
	if err != nil {
		return nil, err
	}
	result, fates := test.Roll(c.table)
	for _, fate := range fates {
		if !slices.Contains(test.Changes(), fate.Character) {
			s.tb.Errorf("the test changed %s unannounced", fate.Character)
		}
	}
	s.writeBack(fates...)
	out := []string{result.Subject.ID + ": " + s.check(result.Check)}
	if t := result.Treatment; t != nil {
		out = append(out, fmt.Sprintf("%s heals %s by %d", t.Item.ID, t.Patient.Name, t.Healed))
	}
	return out, nil
}

func (s *scenario) end(c command) ([]string, error) {
	var leftBehind []string
	if c.who == "leaving" {
		leftBehind = append([]string{}, c.words[1:]...)
	}
	fates, err := s.fight.End(c.table, leftBehind)
	if err != nil {
		return nil, err
	}
	s.writeBack(fates...)
	s.fight = nil
	var out []string
	for _, fate := range fates {
		character, _ := s.cast(fate.Character)
		out = append(out, character.Name+either(fate.Dead, " is buried: "+fate.Cause.In(domain.English), " lives"))
	}
	return out, nil
}

func (s *scenario) buy(c command) ([]string, error) {
	means := struct {
		Experience int `json:"experience"`
		Missions   int `json:"missions"`
	}{Experience: 100_000}
	var wish game.Wish
	s.must(wire.Unmarshal(wire.Encode(c.args), &means))
	s.must(wire.Decode(wire.Encode(settings(strings.Fields(c.lines[0]))), &wish))
	buyer := s.people[c.who]
	sheet, bought, err := s.rules.(game.Advancer).Buy(buyer.Sheet, game.Means(means), wish)
	if err != nil {
		return nil, err
	}
	s.writeBack(game.Fate{Character: buyer.ID, Sheet: sheet})
	s.purchases = append(s.purchases, bought)
	return []string{fmt.Sprintf("#%d %s: %+d for %d", len(s.purchases), bought.What.In(domain.English), bought.Gain, bought.Price)}, nil
}

func (s *scenario) refund(c command) error {
	n, err := strconv.Atoi(c.words[1])
	s.must(err)
	buyer := s.people[c.who]
	sheet, err := s.rules.(game.Advancer).Refund(buyer.Sheet, s.purchases[n-1])
	if err == nil {
		s.writeBack(game.Fate{Character: buyer.ID, Sheet: sheet})
	}
	return err
}
