package api

import (
	"maps"
	"path"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/casing"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// The names of the schemas of events' data.
const (
	anyFact     = "AnyFact"     // of any kind, today's or not
	knownFact   = "KnownFact"   // of one of today's kinds
	eventByKind = "EventByKind" // each of today's, paired with its kind
	pairSuffix  = "Event"       // of each such pair, as in AttackRolledEvent
)

func (s *schemas) facts() []game.Fact {
	all := slices.Concat(campaign.Facts(), game.Facts())
	for _, rs := range s.rulesets {
		all = append(all, rs.Shapes().Facts...)
	}
	return all
}

// dataOf returns a reference to a fact's schema.
func (s *schemas) dataOf(f game.Fact) *huma.Schema { return s.Schema(reflect.TypeOf(f), true, "") }

// filedFacts is the union of the facts that a round's summary lists.
func (s *schemas) filedFacts() *huma.Schema {
	filed := lists.Keep(s.facts(), func(f game.Fact) bool { _, ok := f.(game.Filed); return ok })
	return &huma.Schema{Description: "An event's data. Each schema's title is the `kind` that has it.", AnyOf: lists.Map(filed, s.dataOf)}
}

// pairKinds ties an event's data to its kind, so that a generated client that
// has tested the one knows the type of the other.
func (s *schemas) pairKinds(event *huma.Schema) {
	byKind := map[string][]*huma.Schema{}
	for _, f := range s.facts() {
		s.Schema(reflect.TypeOf(f), false, "").Title = f.Kind()
		byKind[f.Kind()] = append(byKind[f.Kind()], s.dataOf(f))
	}
	// Each pair has a name, or generators would number them, and anew with every kind added.
	pair := func(name string, kind, data *huma.Schema) *huma.Schema {
		return s.define(casing.Camel(name)+pairSuffix, &huma.Schema{
			Type: huma.TypeObject, Required: []string{"kind", "data"},
			Properties: map[string]*huma.Schema{"kind": kind, "data": data},
			// Or Redocly would hold the event's other fields against every example.
			Extensions: map[string]any{"unevaluatedProperties": true},
		})
	}
	kinds := slices.Sorted(maps.Keys(byKind))
	union := &huma.Schema{Description: "The `data` that goes with each `kind`. A kind that two games log has the form of the campaign's."}
	for _, kind := range kinds {
		data := byKind[kind][0]
		if len(byKind[kind]) > 1 {
			data = &huma.Schema{AnyOf: byKind[kind]}
		}
		union.AnyOf = append(union.AnyOf, pair(kind, &huma.Schema{Type: huma.TypeString, Enum: []any{kind}}, data))
	}
	// A bare object admits any data, yet adds no field to the types above. Were its
	// members declared free, no test of the kind could rule them out.
	later := &huma.Schema{Type: huma.TypeString, Not: &huma.Schema{Enum: anys(kinds)}}
	union.AnyOf = append(union.AnyOf, pair("unknown", later, &huma.Schema{Type: huma.TypeObject}))
	event.AllOf = []*huma.Schema{s.define(eventByKind, union)}

	event.Properties["kind"].Description = "Ignore kinds that you do not know."
	listValues(event.Properties["kind"], kinds)
}

// withKnownFacts returns a request's schema with every event's data in it
// listed by kind, as an import checks it. The same type in an answer has no such
// list, which each new kind would outdate, so what changes is defined anew.
func (s *schemas) withKnownFacts(schema *huma.Schema, seen []string) *huma.Schema {
	changed := *schema
	switch name := path.Base(schema.Ref); {
	case name == anyFact:
		known := &huma.Schema{Description: "An event's data, of a kind that this server knows.", AnyOf: lists.Map(s.facts(), s.dataOf)}
		known.AnyOf = append(known.AnyOf, &huma.Schema{Ref: schema.Ref}) // so that an export's type fits
		changed.Ref = s.define(knownFact, known).Ref
	case schema.Ref != "" && !slices.Contains(seen, name):
		if inner := s.withKnownFacts(s.Map()[name], append(seen, name)); inner != s.Map()[name] {
			changed.Ref = s.define(name+"Input", inner).Ref
		}
	case schema.Items != nil:
		changed.Items = s.withKnownFacts(schema.Items, seen)
	default:
		changed.Properties = maps.Clone(schema.Properties)
		for name, property := range schema.Properties {
			changed.Properties[name] = s.withKnownFacts(property, seen)
		}
	}
	if changed.Ref == schema.Ref && changed.Items == schema.Items && maps.Equal(changed.Properties, schema.Properties) {
		return schema
	}
	return &changed
}
