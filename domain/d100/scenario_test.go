package d100_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// TestScenarios plays the files that testdata/README.md explains, and then fails
// for whatever in the reference none of them has shown.
func TestScenarios(t *testing.T) {
	t.Parallel()
	met := map[string]bool{}
	paths, played := must(filepath.Glob("testdata/scenarios/*")), 0
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			played++
			datadriven.RunTest(t, path, (&scenario{met: met}).run)
		})
	}
	if played < len(paths) {
		return // -run chose only some
	}
	reference := d100.New().Reference()
	var wanted []string
	for _, a := range reference.Actions {
		wanted = append(wanted, "action "+a.ID)
	}
	for _, m := range reference.Modifiers {
		wanted = append(wanted, either(m.Value == 0, "modifier "+m.ID, fmt.Sprintf("modifier %s %s %d", m.AppliesTo, m.ID, m.Value)))
	}
	for _, r := range reference.Rules {
		wanted = append(wanted, "rule "+r.ID)
	}
	for _, h := range reference.HouseRules {
		wanted = append(wanted, "house rule "+h.ID)
		for _, v := range h.Values[min(1, len(h.Values)):] {
			wanted = append(wanted, "house rule "+h.ID+" "+strings.Trim(string(v), `"`))
		}
	}
	for _, kind := range reference.Forms.Changes {
		wanted = append(wanted, "ruling "+kind.ID)
	}
	for _, what := range wanted {
		if !met[what] {
			t.Errorf("no scenario shows %s", what)
		}
	}
}

// scenario is the state of one file.
type scenario struct {
	*stage
	met   map[string]bool
	fight game.Fight
	pace  game.Pace
	order map[string]int
}

func arguments(d *datadriven.TestData, key string) []string {
	arg, _ := d.Arg(key)
	return arg.Vals
}

func (s *scenario) run(t *testing.T, d *datadriven.TestData) string {
	t.Helper()
	if d.Cmd == "fight" {
		s.begin(t, d)
		return ""
	}
	var faces []int
	for _, face := range arguments(d, "faces") {
		faces = append(faces, must(strconv.Atoi(face)))
	}
	lines := slices.Collect(strings.FieldsFuncSeq(d.Input, func(r rune) bool { return r == '\n' }))
	var plans []game.Plan
	for _, line := range lines {
		if d.Cmd == "round" || d.Cmd == "plan" {
			plans = append(plans, planOf(line))
			s.order = orderOf(plans)
		}
	}
	entered, words := dice.NewEntered(faces), transcript{met: s.met, initiative: d.HasArg("initiative")}
	table := &game.Table{Dice: loaded{entered, s.order}, Pace: s.pace}
	if words.initiative {
		table.Dice = entered
	}

	// Every command starts from the snapshot, as after a restart.
	f := must(s.rules.LoadFight(s.fight.Snapshot()))
	out, err := s.command(d, f, table, lines, plans)
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		return refused(t, refusal)
	}
	f.Advance(table)
	s.fight = f
	for _, e := range table.Events {
		if line := words.line(e.Fact); line != "" {
			out = append(out, either(e.Audience == game.Everyone, "", "(hidden) ")+line)
		}
	}
	if err := errors.Join(err, entered.Err()); err != nil {
		out = append(out, err.Error())
	}
	return strings.Join(append(out, awaited(d, f)...), "\n")
}

// refused gives a refusal's code and place, once its wording is seen to be whole.
func refused(t *testing.T, e *domain.Error) string {
	t.Helper()
	for _, lang := range []domain.Lang{domain.Russian, domain.English} {
		if detail := e.Detail(domain.Voice{Lang: lang, Terms: lang}); strings.ContainsAny(detail, "{}") {
			t.Errorf("%s is badly worded: %s", e.Code.ID, detail)
		}
	}
	location := e.Location
	if len(e.Fields) > 0 {
		location = e.Fields[0].Location
	}
	return strings.TrimSuffix("refused: "+e.Code.ID+" at "+location, " at ")
}

func (s *scenario) begin(t *testing.T, d *datadriven.TestData) {
	t.Helper()
	house := object{}
	s.pace, s.order = game.PaceRound, map[string]int{}
	for _, arg := range d.CmdArgs {
		switch {
		case len(arg.Vals) == 0:
			s.met["rule "+arg.Key] = true
		case arg.Key == "pace":
			s.pace = game.Pace(arg.Vals[0])
		default:
			house[arg.Key] = value(arg.Vals[0])
			s.met["house rule "+arg.Key], s.met["house rule "+arg.Key+" "+arg.Vals[0]] = true, true
		}
	}
	s.stage = newStage(t, house)
	s.fight = s.stage.fight(d.Input)
}

// awaited lists the prompts, bar the usual one between rounds.
func awaited(d *datadriven.TestData, f game.Fight) (lines []string) {
	if f.Status().Phase == game.BetweenRounds || d.Cmd == "show" {
		return nil
	}
	for _, p := range f.Prompts() {
		lines = append(lines, words("awaited:", string(p.Kind), p.Combatant, strings.Join(p.Choices, "/"))+matter(p.Matter))
	}
	return lines
}

func (s *scenario) command(d *datadriven.TestData, f game.Fight, t *game.Table, lines []string, plans []game.Plan) ([]string, error) {
	switch d.Cmd {
	case "round":
		return nil, playRound(f, t, plans)
	case "open":
		return nil, f.OpenRound(t)
	case "plan":
		return nil, f.(game.Planner).Seal(t, must(strconv.Atoi(arguments(d, "round")[0])), plans[0].Combatant, plans[0])
	case "answer":
		return nil, f.Answer(t, f.Prompts()[0], d.CmdArgs[0].Key)
	case "deadline":
		f.Default(t, f.Prompts()[0])
	case "rule":
		return nil, f.Rule(t, s.changes(lines))
	case "join":
		return nil, f.Join(t, []wire.Raw{wire.Encode(s.entry(strings.Fields(d.Input)))}, s.cast)
	case "remove":
		f.Remove(t, d.CmdArgs[0].Key)
	case "show":
		return show(f), nil
	case "test":
		return s.test(t, d.CmdArgs[0].Key, d.Input)
	case "between":
		c := s.named[d.CmdArgs[0].Key]
		fate, err := s.rules.Rule(t, c, s.changes(lines))
		if err == nil {
			c.Sheet, t.Events = fate.Sheet, nil
			s.named[c.Name], s.characters[c.ID] = c, c
		}
		return nil, err
	default:
		return nil, os.ErrInvalid
	}
	return nil, nil
}

// changes reads "kind who,who field=value…".
func (s *scenario) changes(lines []string) (changes []wire.Raw) {
	for _, line := range lines {
		words := strings.Fields(line)
		change := settings(words[2:])
		if change["kind"] = words[0]; words[1] != "-" {
			change["combatants"] = strings.Split(words[1], ",")
		}
		s.met["ruling "+words[0]] = true
		changes = append(changes, wire.Encode(change))
	}
	return changes
}

// test reads a test's body, in which $name stands for a character's id.
func (s *scenario) test(t *game.Table, who, body string) ([]string, error) {
	body = os.Expand(body, func(name string) string { return s.named[name].ID.String() })
	test, err := s.rules.ParseTest(wire.Raw(body), s.named[who], s.cast)
	if err != nil {
		return nil, err
	}
	result, _ := test.Roll(t)
	words := transcript{met: s.met}
	if result.Against != nil {
		return []string{words.roll("test", result.Check) + " against " + words.roll("test", result.Against.Check) + either(result.Success, " wins", " loses")}, nil
	}
	return []string{fmt.Sprintf("%s by %d", words.check("test", result.Check), *result.Degrees)}, nil
}

func show(f game.Fight) (lines []string) {
	for _, c := range f.View(gm).Combatants {
		line := words(c.ID, place(*c.Position), strings.Join(c.Conditions, " "))
		for _, e := range c.Effects {
			line += fmt.Sprintf(" %s:%d", e.Name, e.Rounds)
		}
		lines = append(lines, line)
	}
	return lines
}
