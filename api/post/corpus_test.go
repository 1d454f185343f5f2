package post_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain"
)

var otherCorpus = flag.String("corpus", "", "score this file of posts too, in the form of testdata/posts.jsonl")

// What may become of a post.
const (
	right = "right"
	// refused is an error, or silence, where a GM would have understood.
	refused = "refused"
	// misread is anything run that was not meant.
	misread = "misread"
	// noisy is an error for prose, and silent none for a post that needs one.
	noisy, silent = "noisy", "silent"
)

// Each line of a corpus is a post and what it means: see testdata/README.md.
func TestPostsAsPlayersWriteThem(t *testing.T) {
	server := apitest.Start(t)
	scenes := map[string]scene{}
	for name := range strings.FieldsSeq("d100 d6 indoors supplies") {
		scenes[name] = newScene(t, server, name)
	}
	for name := range strings.FieldsSeq("testdata/posts.jsonl testdata/more.jsonl testdata/indoors.jsonl " + *otherCorpus) {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		plain, all := map[string]int{}, map[string]int{}
		for line := range strings.Lines(string(file)) {
			post := gjson.Parse(line)
			s, author, text := scenes[cmp.Or(post.Get("scene").Str, post.Get("game").Str)], post.Get("author").Str, post.Get("text").Str
			got := s.post(1, author, text, dryRun)
			verdict := judge(post.Get("expect"), got)
			if all[verdict]++; !post.Get("expect.nothing").Bool() && !post.Get("expect.refuse").Bool() {
				plain[verdict]++
			}
			if report := fmt.Sprintf("%s: %s: %q\n\t%s %s", verdict, author, text, got.Get("results.#.reading"), got.Get("errors.#.detail")); verdict == refused {
				t.Log(report)
			} else if verdict != right {
				t.Error(report)
			}
			s.readBack(t, author, got)
		}
		share := float64(plain[right]) / float64(plain[right]+plain[refused]+plain[misread])
		t.Logf("%s: %.1f%% of the clear posts are understood: %v; of all: %v", name, 100*share, plain, all)
		if !(share >= 0.95) {
			t.Errorf("%s: fewer than 95%% are understood", name)
		}
	}
}

// readBack posts each reading of an answer as it is, and wants the same body.
func (s scene) readBack(t *testing.T, author string, got apitest.Response) {
	t.Helper()
	check := func(kind string, said gjson.Result) {
		again := s.post(100, author, fmt.Sprintf("[%s]%s[/%[1]s]", kind, said.Get("reading").Str), dryRun)
		if body := again.Get("results.0.body").Raw; body != said.Get("body").Raw {
			t.Errorf("%q reads back as %s %s, want %s", said.Get("reading").Str, body, again.Get("errors.#.detail"), said.Get("body").Raw)
		}
	}
	for _, result := range got.Get("results").Array() {
		check(result.Get("kind").Str, result)
	}
	for _, e := range got.Get("errors").Array() {
		for _, candidate := range e.Get("candidates").Array() {
			check(e.Get("kind").Str, candidate)
		}
	}
}

func judge(expect gjson.Result, got apitest.Response) string {
	results, errors := got.Get("results").Array(), len(got.Get("errors").Array())
	switch prose, unclear := expect.Get("nothing").Bool(), expect.Get("refuse").Bool(); {
	case (prose || unclear) && len(results) > 0:
		return misread
	case prose && errors > 0:
		return noisy
	case unclear && errors == 0:
		return silent
	case prose, unclear:
		return right
	case len(results) == 0:
		return refused
	case len(results) > 1 || errors > 0 || !means(expect, results[0].Get("body")):
		return misread
	}
	return right
}

func means(expect, body gjson.Result) bool {
	switch {
	case expect.Get("roll").Exists():
		return body.Get("expression").Str == expect.Get("roll").Str
	case expect.Get("test").Exists():
		return states(expect.Get("test"), body, "skill", "ability", "difficulty", "modifiers")
	}
	want, got := expect.Get("actions").Array(), body.Get("actions").Array()
	for i := range min(len(want), len(got)) {
		if !states(want[i], got[i], "location", "otherwise", "spread") {
			return false
		}
	}
	return len(want) == len(got) && expect.Get("micro").Int() == body.Get("micro.#").Int()
}

// states reports whether a body has all that a post states, and none of the
// fields that are never implied. A scene's ids are its names.
func states(want, got gjson.Result, neverImplied ...string) bool {
	for field, value := range want.Map() {
		held := got.Get(field)
		if field == "target" && !held.Exists() {
			held = got.Get("cover") // the centre of a fire zone
		}
		if value.IsObject() && !states(value, held) || !value.IsObject() && !slices.EqualFunc(names(value), names(held), domain.SameName) {
			return false
		}
	}
	for _, field := range neverImplied {
		if got.Get(field).Exists() && !want.Get(field).Exists() {
			return false
		}
	}
	return true
}

// names lists a field's values. An empty one is as good as none.
func names(field gjson.Result) (all []string) {
	for _, value := range field.Array() {
		if value.String() != "" {
			all = append(all, value.String())
		}
	}
	return all
}
