package api

import (
	"cmp"
	_ "embed"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
)

var (
	//go:embed conventions.md
	conventions string
	// examplesJSON holds real exchanges, by operation id, as the access test recorded them.
	//
	//go:embed examples.json
	examplesJSON []byte
)

type example struct {
	Request  wire.Raw `json:"request,omitzero"`
	Response wire.Raw `json:"response,omitzero"`
}

// OpenAPI returns the API's reference, as YAML.
func OpenAPI(rulesets []game.Ruleset) ([]byte, error) {
	spec, err := published(rulesets)
	if err != nil {
		return nil, err
	}
	return spec.YAML()
}

// published is the reference as clients get it, in standard keywords only.
func published(rulesets []game.Ruleset) (*huma.OpenAPI, error) {
	spec, err := reference(rulesets)
	if err != nil {
		return nil, err
	}
	// Requests refuse unknown fields, but responses may gain them, and many
	// schemas serve both.
	for _, schema := range spec.Components.Schemas.Map() {
		if _, closed := schema.AdditionalProperties.(bool); closed {
			schema.AdditionalProperties = nil
		}
		for _, property := range schema.Properties {
			describePattern(property)
		}
	}
	return spec, nil
}

// describePattern moves huma's own keyword for a pattern's meaning into the description.
func describePattern(s *huma.Schema) {
	if s.PatternDescription != "" {
		s.Description = strings.TrimSpace(s.Description + " Made of: " + s.PatternDescription)
		s.PatternDescription = ""
	}
	if strings.Contains(s.Pattern, `\p{`) { // Many validators lack Unicode classes.
		s.Pattern = ""
	}
	if s.Items != nil {
		describePattern(s.Items)
	}
}

func reference(rulesets []game.Ruleset) (*huma.OpenAPI, error) {
	var examples map[string]example
	if err := wire.Unmarshal(examplesJSON, &examples); err != nil {
		return nil, err
	}
	schemas := newSchemas(rulesets)
	spec := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Roundkeeper", Version: "1", Description: conventions},
		Servers: []*huma.Server{{URL: "/", Description: "The server that serves this file."}},
		Components: &huma.Components{
			Schemas:         schemas.Registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer", Description: whereTokensComeFrom}},
			Parameters:      headerParams(),
			Responses: map[string]*huma.Response{"Problem": {
				Description: "A refusal or a failure. The schema `Problem` lists every `code`.",
				Content:     map[string]*huma.MediaType{"application/problem+json": {Schema: schemas.of(reflect.TypeFor[Problem]())}},
			}},
		},
	}
	for _, rt := range routes() {
		if !slices.ContainsFunc(spec.Tags, func(t *huma.Tag) bool { return t.Name == rt.tag }) {
			spec.Tags = append(spec.Tags, &huma.Tag{Name: rt.tag})
		}
		spec.AddOperation(describe(rt, schemas, examples[rt.id]))
	}
	schemas.finish()
	imported := spec.Paths["/v1/imports"].Post.RequestBody.Content["application/json"]
	imported.Schema = schemas.withKnownFacts(imported.Schema, nil)
	schemas.Map()["Problem"].Description = codeTable(rulesets)
	return spec, nil
}

const whereTokensComeFrom = "`roundkeeper serve` prints the admin token at its first start, unless `ROUNDKEEPER_ADMIN_TOKEN` sets it, " +
	"and `roundkeeper token` makes a new one. Creating a campaign gives the GM's token, and adding a member gives his."

var whoMay = map[access]string{
	members:     "Any member may.",
	players:     "For the GM, and for a player with his own characters.",
	gmOnly:      "GM only.",
	adminOnly:   "Takes the admin token.",
	adminOrGM:   "For the GM or the admin.",
	ticketed:    "Any member may.",
	open:        "Takes no token.",
	openService: "Takes no token, and has no rate limit.",
}

func describe(rt route, schemas *schemas, ex example) *huma.Operation {
	success := &huma.Response{Description: http.StatusText(rt.status)}
	op := &huma.Operation{
		OperationID: rt.id, Method: rt.method, Path: rt.path, Tags: []string{rt.tag},
		Summary: rt.summary, Description: rt.doc + "\n\n" + whoMay[rt.access], Parameters: parameters(rt),
		Responses: map[string]*huma.Response{strconv.Itoa(rt.status): success, "default": {Ref: "#/components/responses/Problem"}},
	}
	op.Security = []map[string][]string{} // none is needed, as against none being stated
	if rt.access < open {
		op.Security = []map[string][]string{{"token": {}}}
	}
	if content := contentOf(schemas, rt.in, rt.bodyMedia, ex.Request); content != nil {
		op.RequestBody = &huma.RequestBody{Required: rt.in == nil || schemas.requires(rt.in), Content: content}
		if rt.method == http.MethodPatch {
			content["application/merge-patch+json"] = content["application/json"]
		}
	}
	success.Content = contentOf(schemas, rt.out, rt.media, ex.Response)
	// What embed.js reads has no promised fields. A roll's card was released as a string, and must stay so.
	if rt.media == "application/json" && rt.id != "getRollCard" {
		success.Content[rt.media].Schema.Type = huma.TypeObject
	}
	if rt.out != nil && rt.out.Implements(reflect.TypeFor[interface{ Tag() string }]()) {
		success.Headers = map[string]*huma.Param{"ETag": {Description: "For If-Match.", Schema: &huma.Schema{Type: huma.TypeString}}}
	}
	return op
}

func contentOf(schemas *schemas, t reflect.Type, media string, example wire.Raw) map[string]*huma.MediaType {
	content := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}}
	if len(example) > 0 {
		content.Example = example
	}
	if t != nil {
		content.Schema, media = schemas.of(t), cmp.Or(media, "application/json")
	}
	if media == "" {
		return nil
	}
	return map[string]*huma.MediaType{media: content}
}

var pathParam = regexp.MustCompile(`\{(\w+)\}`)

func parameters(rt route) []*huma.Param {
	var params []*huma.Param
	for _, match := range pathParam.FindAllStringSubmatch(rt.path, -1) {
		p := &huma.Param{Name: match[1], In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}
		switch {
		case p.Name == "round" || p.Name == "index":
			p.Schema, p.Example = &huma.Schema{Type: huma.TypeInteger, Minimum: new(1.0)}, 1
		case p.Name == "combatant":
			p.Description, p.Example = "His id or his name.", "vera"
		case p.Name == "word":
			p.Example = "кэп"
		case rt.under("rulesets"), p.Name == "ruleset":
			p.Example = "d100"
		default:
			p.Schema.Format, p.Example = "uuid", "019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47"
		}
		params = append(params, p)
	}
	for _, p := range rt.params {
		params = append(params, &huma.Param{Name: p.name, In: "query", Description: p.doc, Schema: &p.schema})
	}
	for _, p := range params {
		// These come from answers, where they are int64. A format would narrow what
		// the release accepted, so only Go's generators are told.
		if p.Schema.Type == huma.TypeInteger && slices.Contains([]string{"round", "index", "after"}, p.Name) {
			p.Schema.Extensions = map[string]any{"x-go-type": "int64"}
		}
	}
	header := func(applies bool, name string) {
		if applies {
			params = append(params, &huma.Param{Ref: "#/components/parameters/" + name})
		}
	}
	header(rt.method == http.MethodPost && rt.access < open, "Idempotency-Key")
	header(rt.matches, "If-Match")
	header(rt.minimal, "Prefer")
	header(rt.access == members || rt.access == players || rt.access == ticketed, "Acting-For")
	return params
}

func headerParams() map[string]*huma.Param {
	params := map[string]*huma.Param{}
	for name, doc := range map[string]string{
		"Idempotency-Key": "Any text of up to 255 bytes. A repeat gets the first answer, and does nothing.",
		"If-Match":        "The ETag that you last read. If the resource has changed since, the answer is 412.",
		"Prefer":          "With `return=minimal`, the answer leaves out `encounter.combatants`, though its schema requires them, and has `Preference-Applied`.",
		"Acting-For":      "A player's handle, percent-encoded. For the GM and for integrations.",
	} {
		params[name] = &huma.Param{Name: name, In: "header", Description: doc, Schema: &huma.Schema{Type: huma.TypeString}}
	}
	return params
}

// catalogue lists every failure that a caller can be shown.
func catalogue(rulesets []game.Ruleset) domain.Catalogue {
	all := slices.Concat(domain.Codes, dice.Codes, game.Codes, campaign.Codes, armoury.Codes, codes)
	for _, rs := range rulesets {
		all = append(all, rs.Codes()...)
	}
	slices.SortStableFunc(all, func(a, b *domain.Code) int {
		return cmp.Or(statuses[a.Class]-statuses[b.Class], strings.Compare(a.ID, b.ID))
	})
	return all
}

var placeholder = regexp.MustCompile(`\{\d\}`)

func codeTable(rulesets []game.Ruleset) string {
	var b strings.Builder
	b.WriteString("An error response, after RFC 9457. Its codes:\n\n| Status | `code` | `detail` |\n|---|---|---|\n")
	for _, code := range slices.CompactFunc(catalogue(rulesets), func(a, b *domain.Code) bool { return a.ID == b.ID }) {
		message := strings.NewReplacer("<", "&lt;", "|", `\|`).Replace(placeholder.ReplaceAllString(code.Message.EN, "…"))
		fmt.Fprintf(&b, "| %d | `%s` | %s |\n", statuses[code.Class], code.ID, message)
	}
	return b.String()
}
