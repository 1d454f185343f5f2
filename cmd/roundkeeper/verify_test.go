package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// rolledTable has been imported once. Its chain is a d100 (1), a secret d100 (2),
// a restart (3), a ruling's d5 (4) and 2d6 (5); two more dice were entered.
func rolledTable(t *testing.T) (*apitest.Server, *apitest.Table) {
	t.Helper()
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "salt": "соль 🎲"}`, table.Vera.Character).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d%%", "secret": true}`).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "2d6", "faces": [1, 2]}`).OK()

	file := table.GM.Get(table.Path + "/export").OK().Body
	table.GM.Delete(table.Path).OK()
	table.GM.Token = server.Admin.Do(http.MethodPost, "/v1/imports", file).OK().Text("gm_token")
	table.Vera.Token = table.GM.Post("/v1/members/"+table.Vera.ID+"/token", `{}`).OK().Text("token")

	table.GM.Post("/v1/characters/"+table.Vera.Character+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "amount": "1d5", "location": "body"}]}`).OK()
	table.Vera.Post(table.Path+"/rolls", `{"expression": "2d6"}`).OK()
	return server, table
}

func saved(t *testing.T, content string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "saved")
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// wantVerdict checks whether a command passes, and what it says.
func wantVerdict(t *testing.T, c verifyCommand, passes bool, phrases ...string) {
	t.Helper()
	var out strings.Builder
	err := c.verify(t.Context(), &out)
	if err != nil {
		out.WriteString(err.Error())
	}
	if (err == nil) != passes {
		t.Errorf("passed: %t, want %t: %s", err == nil, passes, &out)
	}
	for _, phrase := range phrases {
		if !strings.Contains(out.String(), phrase) {
			t.Errorf("%q does not say %q", &out, phrase)
		}
	}
}

// replacing returns JSON with the value at a path replaced.
func replacing(t *testing.T, doc, path, value string) string {
	t.Helper()
	old := gjson.Get(doc, path)
	if old.Index == 0 {
		t.Fatalf("no %s", path)
	}
	return doc[:old.Index] + value + doc[old.Index+len(old.Raw):]
}

// otherFace changes a face to another that any die here has.
func otherFace(t *testing.T, doc, path string) string {
	t.Helper()
	return replacing(t, doc, path, fmt.Sprint(gjson.Get(doc, path).Int()%5+1))
}

// without returns JSON with an element of an array dropped, which is not its first.
func without(doc, path string) string {
	old := gjson.Get(doc, path)
	return doc[:strings.LastIndex(doc[:old.Index], ",")] + doc[old.Index+len(old.Raw):]
}

// record is the path of the first record of an export that fits a query.
func record(export, query string) string {
	found := gjson.Get(export, "records.#("+query+")").Raw
	return fmt.Sprint("records.", slices.IndexFunc(gjson.Get(export, "records").Array(), func(r gjson.Result) bool { return r.Raw == found }))
}

func TestVerifyAnExport(t *testing.T) {
	_, table := rolledTable(t)
	export := table.GM.Get(table.Path + "/export").OK().Body
	link := func(n int) string { return record(export, fmt.Sprint("link.index==", n)) }
	hash := gjson.Get(export, link(2)+".link.hash").Str[:16]
	wantVerdict(t, verifyCommand{Source: saved(t, "\uFEFF"+export), Hash: " `" + strings.ToUpper(hash) + "`."}, true,
		"Links: 5. Dice: 5.", "is that of link 2", "nothing proves: 2.", "at these links: 3.")

	test, harm := record(export, `event.kind=="test"`), record(export, `event.dice.0.proof==4`)
	for want, file := range map[string]string{
		"link 1: die 1 shows":                    otherFace(t, export, link(1)+".link.dice.0.face"),
		"link 2: secret chain: die 1 shows":      otherFace(t, export, link(2)+".link.secret_chain.dice.0.face"),
		"link 1: ":                               replacing(t, export, link(1)+".link.salt", `"перец"`),
		"link 2: it is missing":                  without(export, link(2)),
		"link 5: it is missing":                  without(export, link(5)),
		"link 5: it is missing: the chain stops": replacing(t, without(export, link(5)), "records.0.campaign.last_link", "4"),
		"event 10 is missing":                    without(export, test),
		"but link 1 drew":                        otherFace(t, export, test+".event.dice.0.face"),
		"event 10: it shows the faces":           otherFace(t, export, test+".event.data.faces.0"),
		"event 10: its total":                    otherFace(t, export, test+".event.data.roll"),
		"it shows the faces":                     otherFace(t, export, harm+".event.data.faces.0"),
		"does not match its checksum":            strings.Replace(export, "Обвал", "Оползень", 1),
		"cut off":                                export[:len(export)/2],
		"neither an export nor":                  `{"name": "Подулей"}`,
	} {
		t.Run(want, func(t *testing.T) { wantVerdict(t, verifyCommand{Source: saved(t, file)}, false, want) })
	}
	wantVerdict(t, verifyCommand{Source: saved(t, export), Hash: "0123456789abcdef"}, false, "none of the 5 links")
	wantVerdict(t, verifyCommand{Source: saved(t, export), Hash: hash[:3]}, false, "8 to 64 hex digits")
}

func TestVerifyAURL(t *testing.T) {
	server, table := rolledTable(t)
	for range 200 {
		table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	}
	address := server.URL + table.Path
	for _, source := range []string{address, address + "/", address + "/proofs?limit=2&order=desc"} {
		wantVerdict(t, verifyCommand{Source: source, Token: table.Vera.Token}, true, "Links: 205. Dice: 204.")
	}
	wantVerdict(t, verifyCommand{Source: address + "/export", Token: table.GM.Token}, true, "Links: 205. Dice: 205.", "The log agrees")
	wantVerdict(t, verifyCommand{Source: address + "/export", Token: table.Vera.Token}, false, "403", "Only the GM")
	wantVerdict(t, verifyCommand{Source: address}, false, "--token")
	wantVerdict(t, verifyCommand{Source: server.URL + "/docs", Token: table.GM.Token}, false, "must end in")
	unrolled := server.NewTable("d6")
	wantVerdict(t, verifyCommand{Source: server.URL + unrolled.Path, Token: unrolled.Vera.Token}, true, "no links")

	// A server that keeps quiet about the end of its chain, or about all of it.
	honest, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	for hidden, want := range map[string]string{"cursor=200": "link 201: it is missing", "cursor=": "link 1: it is missing"} {
		liar := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.RawQuery, hidden) {
				r.URL.RawQuery = "cursor=205"
			}
			httputil.NewSingleHostReverseProxy(honest).ServeHTTP(w, r)
		}))
		wantVerdict(t, verifyCommand{Source: liar.URL + table.Path, Token: table.Vera.Token}, false, want)
		liar.Close()
	}
}
