package gametest

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Marker stands on a line of its own before a manual's generated part, and
// again after it.
const Marker = "<!-- generated -->"

// Update is the flag -update, which a test that imports this package cannot
// declare again.
var Update = flag.Bool("update", false, "rewrite generated files instead of checking them")

// Doc fails unless the Markdown file at path holds the reference's tables, under
// second-level headings, between two of [Marker]. With -update it writes them.
func Doc(tb testing.TB, path string, reference *game.Reference) {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	parts := strings.Split(string(text), Marker)
	if len(parts) != 3 {
		tb.Fatalf("%s must hold %s twice, around its tables", path, Marker)
	}
	tables := "\n\n" + markdown(reference)
	switch {
	case parts[1] == tables:
	case *Update:
		parts[1] = tables
		if err := os.WriteFile(path, []byte(strings.Join(parts, Marker)), 0o600); err != nil { //nolint:gosec // The test names its own manual.
			tb.Fatal(err)
		}
	default:
		tb.Errorf("%s is stale: run this test with -update", path)
	}
}

func markdown(r *game.Reference) string {
	var b strings.Builder
	writeTable(&b, "## Rules", r.Rules, []string{"The game says", "We rule"}, func(rule game.RuleInfo) (domain.Term, []string) {
		return rule.Term, []string{rule.Game.EN, rule.Ruling.EN}
	})
	writeTable(&b, "## Actions", r.Actions, []string{"AP", "Takes", "Effect", "Source"}, func(a game.ActionInfo) (domain.Term, []string) {
		cost, source := strconv.Itoa(a.MinAP), "game"
		if a.MaxAP > a.MinAP {
			cost += "–" + strconv.Itoa(a.MaxAP)
		}
		if a.Ruling {
			source = "ruling"
		}
		return a.Term, []string{cost, list(a.Takes, code), a.Effect.EN, source}
	})
	nameOnly := func(t domain.Term) (domain.Term, []string) { return t, nil }
	writeTable(&b, "## Reactions", r.Reactions, nil, nameOnly)
	writeTable(&b, "## Modifiers", r.Modifiers, []string{"Applies to", "Value", "Rule"}, func(m game.ModifierInfo) (domain.Term, []string) {
		return m.Term, []string{m.AppliesTo, fmt.Sprintf("%+d", m.Value), m.Rule}
	})
	writeTable(&b, "## Conditions", r.Conditions, nil, nameOnly)
	if len(r.Tables) > 0 {
		b.WriteString("## Tables\n\n")
	}
	for _, t := range r.Tables {
		var columns []string
		if slices.ContainsFunc(t.Rows, func(row game.TableRow) bool { return len(row.Values) > 0 }) {
			columns = []string{"Values"}
		}
		heading := fmt.Sprintf("### %s (%s)", t.In(domain.English), t.Name)
		writeTable(&b, heading, t.Rows, columns, func(row game.TableRow) (domain.Term, []string) {
			return row.Term, []string{list(row.Values, strconv.Itoa)}[:len(columns)]
		})
	}
	literal := func(raw wire.Raw) string { return code(string(raw)) }
	writeTable(&b, "## House rules", r.HouseRules, []string{"Default", "Values", "Effect"}, func(h game.HouseRuleInfo) (domain.Term, []string) {
		return h.Term, []string{literal(h.Default), list(h.Values, literal), h.Effect.EN}
	})
	return b.String()
}

// writeTable gives each item a row: its id, its two names, and then its cells.
func writeTable[T any](b *strings.Builder, heading string, items []T, columns []string, cells func(T) (domain.Term, []string)) {
	if len(items) == 0 {
		return
	}
	columns = append([]string{"Id", "Russian", "English"}, columns...)
	b.WriteString(heading + "\n\n" + row(columns) + strings.Repeat("|---", len(columns)) + "|\n")
	for _, item := range items {
		term, rest := cells(item)
		b.WriteString(row(append([]string{code(term.ID), term.Name, term.NameEN}, rest...)))
	}
	b.WriteString("\n")
}

var cellEscaper = strings.NewReplacer("|", `\|`, "\n", " ")

func row(cells []string) string {
	var b strings.Builder
	for _, cell := range cells {
		b.WriteString("| " + cellEscaper.Replace(cell) + " ")
	}
	return b.String() + "|\n"
}

func code(text string) string { return "`" + text + "`" }

func list[T any](items []T, word func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return strings.Join(words, ", ")
}
