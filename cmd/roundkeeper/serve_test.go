package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"roundkeeper/api/apitest"
)

// installation is the built program, with a data folder and an address of its own.
type installation struct {
	t      *testing.T
	dir    string
	client apitest.Client
	env    []string
}

func install(t *testing.T) *installation {
	t.Helper()
	// Under root, Postgres runs as an account that cannot enter t.TempDir.
	dir, err := os.MkdirTemp("", "roundkeeper-") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := os.Chmod(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-o", dir, ".", "tool").CombinedOutput(); err != nil {
		t.Fatalf("build: %v\n%s", err, out)
	}
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer port.Close()
	return &installation{
		t: t, dir: dir, client: apitest.Client{TB: t, URL: "http://" + port.Addr().String()},
		env: []string{
			"PATH=" + os.Getenv("PATH"), "ROUNDKEEPER_ADDR=" + port.Addr().String(), "ROUNDKEEPER_DATA_DIR=" + filepath.Join(dir, "data"),
			"ROUNDKEEPER_RATE_LIMIT=", "ROUNDKEEPER_LOG_LEVEL= ", // which count as unset
		},
	}
}

func (in *installation) command(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(in.dir, "roundkeeper"), args...)
	cmd.Dir, cmd.Env = in.dir, in.env
	return cmd
}

// demo starts serve --demo, and returns what it prints.
func (in *installation) demo() (server *exec.Cmd, printed string) {
	in.t.Helper()
	out, err := os.CreateTemp(in.dir, "out")
	if err != nil {
		in.t.Fatal(err)
	}
	defer out.Close()
	server = in.command("serve", "--demo")
	server.Stdout, server.Stderr = out, out
	if err := server.Start(); err != nil {
		in.t.Fatal(err)
	}
	in.t.Cleanup(func() {
		if server.Process.Signal(syscall.SIGTERM) == nil {
			_ = server.Wait()
		}
	})
	apitest.Eventually(in.t, "the demo is printed", func() bool {
		text, _ := os.ReadFile(out.Name())
		if printed = string(text); strings.Contains(printed, "roundkeeper: error") {
			in.t.Fatal(printed)
		}
		return strings.Contains(printed, "Проба")
	})
	return server, printed
}

func TestTheProgramFromFirstStartThroughAKillToShutdown(t *testing.T) {
	t.Parallel()
	in, links := install(t), regexp.MustCompile(`/play#token=(\S+)`)
	for _, command := range []string{"token", "rekey"} {
		if out, err := in.command(command).CombinedOutput(); err == nil || !strings.Contains(string(out), "there is no database in") {
			t.Errorf("%s on a folder that no server has used: %v, %s", command, err, out)
		}
	}
	server, printed := in.demo()
	seats := links.FindAllStringSubmatch(printed, -1)
	if len(seats) != 6 || strings.Count(printed, ".png?round=1") != 2 || !strings.Contains(printed, "Admin token") {
		t.Fatalf("want a round of each game, six links and the admin token:\n%s", printed)
	}
	if out, err := in.command("serve").CombinedOutput(); err == nil || !strings.Contains(string(out), "in use") {
		t.Errorf("a second server on the folder: %v, %s", err, out)
	}

	// The d100 round, with its door and its grenade, needed no word from the GM.
	gm := in.client.As(seats[0][1])
	path := "/v1/campaigns/" + gm.Get("/v1/me").OK().Text("campaign.id")
	gm.Get(path+"/encounters").Has("items.0.[round,phase]", `[1,"between_rounds"]`)

	// A fight of the GM's own stops between a swift attack's two blows.
	twin := gm.Post(path+"/characters", `{"name": "Близнец", "orders": {"reaction": "ask"}, "sheet": %s}`, apitest.D100Sheet).OK().Text("id")
	fight := "/v1/encounters/" + gm.Post(path+"/encounters", `{"name": "Дуэль", "combatants": [
		{"id": "a", "character": %q, "side": "a", "copies": 1, "position": {"x": 0, "y": 0}},
		{"id": "b", "character": %[1]q, "side": "b", "position": {"x": 1, "y": 0}}]}`, twin).OK().Text("id")
	gm.Post(fight+"/rounds", `{}`).OK()
	answer := func(to apitest.Response, choice, faces string) apitest.Response {
		return gm.Post(fight+"/answers", `{"prompt": %q, "choice": %q, "faces": %s}`, to.Text("encounter.waiting_for.0.id"), choice, faces).OK()
	}
	first := gm.Post(fight+"/rounds/1/plans", `{"faces": [10, 1, 5],
		"plans": [{"combatant": "a-1", "actions": [{"action": "swift_attack", "target": "b"}]}, {"combatant": "b"}]}`).OK()
	second := answer(first, "none", "[3, 5]").Has("encounter.waiting_for.#.kind", `["reaction"]`)

	if err := server.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = server.Wait()
	server, printed = in.demo()
	if again := links.FindAllStringSubmatch(printed, -1); !slices.EqualFunc(again, seats, slices.Equal) || strings.Contains(printed, "Admin token") {
		t.Errorf("want the same links, and no admin token:\n%s", printed)
	}
	// The first blow did 3 + SB 4 - TB 4, and a dodge on 5 avoids the second.
	answer(second, "dodge", "[5]").Has("encounter.phase", `"between_rounds"`).Has("encounter.combatants.1.sheet.health", "9")

	token, err := in.command("token").Output()
	if err != nil {
		t.Fatalf("token, while the server runs: %v", err)
	}
	in.client.As(strings.TrimSpace(string(token))).Get("/v1/campaigns").Has("items.#.ruleset", `["d100","d6"]`)
	if out, err := in.command("health").CombinedOutput(); err != nil {
		t.Errorf("health: %v, %s", err, out)
	}

	// A campaign comes back from its export, and the running server knows its new token.
	owner, saved := in.client.As(seats[3][1]), filepath.Join(in.dir, "campaign.json")
	other := "/v1/campaigns/" + owner.Get("/v1/me").OK().Text("campaign.id")
	if err := os.WriteFile(saved, []byte(owner.Get(other+"/export").OK().Body), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := in.command("import", saved).CombinedOutput(); err == nil || !strings.Contains(string(out), "already holds") {
		t.Errorf("import, beside the campaign itself: %v, %s", err, out)
	}
	owner.Delete(other).OK()
	imported, err := in.command("import", saved).CombinedOutput()
	if err != nil {
		t.Fatalf("import: %v, %s", err, imported)
	}
	in.client.As(regexp.MustCompile(`rk_\S+`).FindString(string(imported))).Get(other).Has("ruleset", `"d6"`)

	stream, opened := gm.Stream(fmt.Sprint(path, "/stream?after=", gm.Get(path).Text("last_seq")))
	if err := server.Process.Signal(syscall.SIGTERM); err != nil || opened.Status != http.StatusOK {
		t.Fatal(err, opened.Body)
	}
	if stream.Next().Exists() {
		t.Error("the stream should have ended")
	}
	if err := server.Wait(); err != nil {
		t.Errorf("shutdown: %v", err)
	}
	if in.command("health").Run() == nil {
		t.Error("health passes with no server")
	}
}
