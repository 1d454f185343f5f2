//go:build e2e

package play_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

// onMap is someone at one of the page's maps. He finds a point by the numbers on its grid.
type onMap struct {
	user
	surface string
}

func (u user) atMap(selector string) onMap {
	u.t.Helper()
	m := onMap{u, js("document.querySelector(%s)", selector+" .surface")}
	u.await(m.surface + `?.scrollIntoView({block: "nearest"}) ?? ` + m.surface)
	u.settle()
	return m
}

// spot is where on the screen a point of the field is drawn.
func (m onMap) spot(x, y float64) spot {
	m.t.Helper()
	m.settle()
	return read[spot](m.user, fmt.Sprintf("eyes.onMap(%s, %g, %g)", m.surface, x, y))
}

// scale is the screen's pixels to a metre.
func (m onMap) scale() float64 { return m.spot(1, 0).X - m.spot(0, 0).X }

func (m onMap) mouse(kind input.DispatchMouseEventType, at spot) {
	m.t.Helper()
	browsertest.Send(m.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1})
}

func (m onMap) tap(x, y float64) {
	m.t.Helper()
	m.drag(x, y, x, y)
}

func (m onMap) drag(x1, y1, x2, y2 float64) {
	m.t.Helper()
	from, to := m.spot(x1, y1), m.spot(x2, y2)
	m.mouse("mousePressed", from)
	m.mouse("mouseMoved", spot{(from.X + to.X) / 2, (from.Y + to.Y) / 2})
	m.mouse("mouseMoved", to)
	m.mouse("mouseReleased", to)
}

// touch puts fingers down at the first spots, moves them through the rest, and lifts them.
func (m onMap) touch(frames ...[]spot) {
	m.t.Helper()
	kind := input.DispatchTouchEventType("touchStart")
	for _, fingers := range frames {
		var points []*input.TouchPoint
		for i, at := range fingers {
			points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i + 1))})
		}
		browsertest.Send(m.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		kind = "touchMove"
		m.settle()
	}
	browsertest.Send(m.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

func (m onMap) swipe(x1, y1, x2, y2 float64) {
	m.t.Helper()
	from, to := m.spot(x1, y1), m.spot(x2, y2)
	m.touch([]spot{from}, []spot{{(from.X + to.X) / 2, (from.Y + to.Y) / 2}}, []spot{to})
}

// keys presses keys by their names, such as "ArrowUp*2 Enter".
func (m onMap) keys(names string) {
	m.t.Helper()
	for name := range strings.FieldsSeq(names) {
		key, count, _ := strings.Cut(name, "*")
		times, _ := strconv.Atoi(count) // 0 if there is none
		for range max(times, 1) {
			m.keyDown(key)
		}
	}
}

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.03*math.Abs(want)+0.1 {
		t.Errorf("%s: got %.1f, want %.1f", what, got, want)
	}
}

// wantWalls compares a fight's walls, each as its kind and its points, in order.
func wantWalls(t *testing.T, fight apitest.Response, want ...string) {
	t.Helper()
	var got []string
	for _, wall := range fight.Get("walls").Array() {
		text := wall.Get("kind").Str
		for _, p := range wall.Get("points").Array() {
			text += fmt.Sprintf(" %s,%s", p.Get("x"), p.Get("y"))
		}
		got = append(got, text)
	}
	wantEqual(t, "the walls", strings.Join(got, "\n"), strings.Join(want, "\n"))
}

// setUp opens the drawing board of a fight of Vera at (0; 0), Oleg at (0; 2) and two rats at (10; 0) and (10; 2).
func setUp(gm user, name string) onMap {
	gm.t.Helper()
	gm.press("New fight")
	gm.fill("Name of the fight", name)
	gm.press("Add: Combatants")
	gm.fill("Copies", "2")
	gm.press("Draw the field")
	return gm.atMap("dialog")
}

func latestFight(table *apitest.Table) apitest.Response {
	table.GM.TB.Helper()
	return table.GM.Get("/v1/encounters/" + table.GM.Get(table.Path+"/encounters?order=desc").Text("items.0.id")).OK()
}

// twoRooms has Vera and Oleg west of a wall along x = 5, with a door in it, and two rats east of it.
func twoRooms(table *apitest.Table) string {
	table.GM.TB.Helper()
	return table.Encounter(fmt.Sprintf(`"walls": [
		{"points": [{"x": 5, "y": -6}, {"x": 5, "y": -1}]}, {"points": [{"x": 5, "y": 1}, {"x": 5, "y": 8}]},
		{"id": "hatch", "kind": "door", "open": true, "points": [{"x": 5, "y": -1}, {"x": 5, "y": 1}]}],
		"places": [{"id": "hall", "at": {"x": 9, "y": -4}, "radius": 1}], "combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}}, {"id": "oleg", "character": %q, "side": "gang", "position": {"x": 0, "y": 4}},
		{"id": "rat", "character": %q, "side": "rats", "copies": 2, "positions": [{"x": 9, "y": 0}, {"x": 7, "y": 6}]}]`, table.Vera.Character, table.Oleg.Character, table.Rat))
}

func TestTheGMDrawsAFieldByMouseAndUsesItAgain(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	board := setUp(gm, "Depot")
	// He is not exact: the grid is.
	gm.press("Room")
	board.drag(-2.2, -3.1, 4.8, 4.2)
	gm.press("Door")
	board.drag(5.1, 0.1, 4.9, 1.2)
	gm.fill("Name", "hatch")
	gm.choose("The door is", "locked")
	// The second room shares a wall with the first, and keeps its door.
	gm.press("Room")
	board.drag(5, -3, 12, 4)
	gm.press("Barrier")
	board.tap(5, 2)
	board.tap(5, 3)
	gm.press("Place")
	board.drag(8, -1, 9.5, -1)
	gm.fill("Name", "Hatch")
	gm.in("dialog").see("The name “Hatch” is taken")
	gm.fill("Name", "hall")
	gm.press("Cover")
	board.tap(2, 2)

	gm.press("Wall")
	board.tap(0, -2)
	board.tap(0, 1)
	board.tap(0, 1)
	gm.in("dialog").see("Nobody may stand on a wall, so move: Вера.")
	gm.press("Take back", "Redo", "Erase")
	board.tap(0.1, -1)
	gm.in("dialog").unsee("Nobody may stand")
	board.drag(12, 0, 12, 2)
	gm.press("Move")
	board.drag(10, 2, 7.4, 2.6)
	board.drag(0, 0, 1, -1)
	gm.inspect("drawing", desk, phone)
	gm.Resize(desk, 900)
	gm.press("Done")

	// The drawing is in the draft.
	gm = gm.become(table.GM)
	gm.press("New fight")
	gm.inspect("set-up", desk)
	gm.press("Start the fight")
	walls := []string{
		"wall -2,-3 5,-3 5,0", "wall 5,1 5,2", "wall 5,3 5,4 -2,4 -2,-3", "door 5,0 5,1", "wall 5,-3 12,-3 12,0", "wall 12,2 12,4 5,4", "barrier 5,2 5,3",
	}
	wantWalls(t, latestFight(table).Has("walls.3.id", `"hatch"`).Has("walls.3.locked", "true").
		Has("places", `[{"id":"hall","at":{"x":8,"y":-1},"radius":1.5}]`).Has("covers.#.at", `[{"x":2,"y":2}]`).
		Has("combatants.#.position", `[{"x":1,"y":-1},{"x":0,"y":2},{"x":10,"y":0},{"x":7.5,"y":2.5}]`), walls...)
	gm.in(".map-key").see("wall barrier locked door")
	gm.inspect("indoors", desk)

	table.GM.Post("/v1/encounters/"+latestFight(table).Text("id")+"/end", `{}`).OK()
	gm = gm.become(table.GM)
	gm.press("New fight")
	gm.fill("Name of the fight", "Depot again")
	gm.press("Add: Combatants", "Use an earlier fight's field")
	gm.in(".draft-map").press("Depot")
	gm.press("Start the fight")
	wantWalls(t, latestFight(table).Has("name", `"Depot again"`).Has("places.#.id", `["hall"]`).Has("covers.#", "1"), walls...)
}

func TestTheGMRedrawsAFightByTouch(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := twoRooms(table)
	gm := seat(t, table.GM)
	gm.Do(chromedp.EmulateViewport(phone, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	gm.press("Redraw the field", "Wall")
	board := gm.atMap("dialog")

	// Two fingers zoom, and draw nothing.
	before, middle := board.scale(), board.spot(4, 1)
	apart := func(by float64) []spot { return []spot{{middle.X - by, middle.Y}, {middle.X + by, middle.Y}} }
	board.touch(apart(50), apart(55), apart(60))
	wantNear(t, "the scale after a pinch", board.scale(), 1.2*before)

	// The new wall runs where Vera stood, and she goes where the old one did.
	board.swipe(-1, 0, 2, 0)
	gm.press("Erase")
	board.touch([]spot{board.spot(5, -3)})
	gm.press("Move")
	board.swipe(0, 0, 5, -3)
	gm.press("Smoke")
	board.swipe(8, 2, 8, 4)
	gm.fill("Rounds", "2")
	gm.inspect("redrawing")
	gm.Screenshot("redrawing")

	// His work outlives the dialog, and what others do meanwhile outlives his work.
	gm.press("Close")
	gm.see("not yet applied")
	gm.press("Redraw the field")
	table.GM.Post(fight+"/rulings", `{"reason": "A draught", "changes": [{"kind": "field", "walls": [{"id": "hatch", "open": false}]}]}`).OK()
	gm.press("Apply")
	gm.unsee("not yet applied")
	wantWalls(t, table.GM.Get(fight).Has(`walls.#(id=="hatch").open`, "false").Has("combatants.0.position", `{"x":5,"y":-3}`).
		Has("smoke.#.at", `[{"x":8,"y":2}]`).Has("smoke.0.radius", "2").Has("smoke.0.rounds", "2"),
		"wall 5,1 5,8", "door 5,-1 5,1", "wall -1,0 2,0")
	gm.await(`document.querySelector(".map .smoke") && document.querySelector(".map .door.shut title").textContent === "hatch: shut door"`)
}

func TestTheGMDrawsAFieldByKeys(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	board := setUp(gm, "Depot")
	// The mark starts in the middle, at (5; 1). Lines go by whole metres, and the rest by halves.
	board.keys("2 ArrowDown*3 Enter ArrowUp*6 Enter ArrowRight*2 Enter ArrowRight Enter")
	gm.Do(chromedp.KeyEvent(kb.Escape))
	board.keys("ArrowDown Enter ArrowDown Enter Enter")
	browsertest.Send(gm.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "я", Code: "KeyZ", Modifiers: 2})
	board.keys("8 ArrowUp*4 ArrowLeft Delete")
	board.keys("4 ArrowDown*2 ArrowLeft*3 Enter ArrowDown Enter")
	board.keys("6 ArrowRight*3 Enter")
	board.keys("1 ArrowRight*7 ArrowUp*2 Enter ArrowLeft*3 ArrowUp Enter")
	gm.press("Done", "Start the fight")
	wantWalls(t, latestFight(table).Has("places.#.at", `[{"x":6.5,"y":1}]`).Has("combatants.3.position", `{"x":8.5,"y":2.5}`),
		"wall 5,-2 5,1", "wall 5,2 5,4", "wall 5,4 7,4", "door 5,2 5,1")
}

func (u user) chooseFile(name, content string) {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	u.Do(chromedp.SetUploadFiles(chromedp.CSS("dialog [type=file]"), []string{path}))
}

func TestTheGMLoadsAUniversalVTTFile(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	setUp(gm, "Cellar")
	gm.press("Load a Universal VTT map", "Load")
	gm.in("dialog").see("Choose a file")

	var zigzag []string
	for i := range 2002 {
		zigzag = append(zigzag, fmt.Sprintf(`{"x": %d, "y": %d}`, i, i%2))
	}
	for _, bad := range []struct{ name, content, message string }{
		{"cellar.png", "\x89PNG\r\n", "“cellar.png”: this is a picture"},
		{"cut.dd2vtt", `{"line_of_sight": [[{"x": 1,`, "is not JSON, or is cut off"},
		{"export.json", `{"format": "roundkeeper-export"}`, "it has neither line_of_sight nor portals"},
		{"meadow.uvtt", `{"line_of_sight": [], "portals": []}`, "has no walls and no doors"},
		{"odd.uvtt", `{"line_of_sight": [[{"x": 0, "y": 0}, {"x": 1, "y": 0}], [{"x": 0, "y": "one"}]]}`, "line_of_sight[1] is not a list of points"},
		{"cave.df2vtt", `{"line_of_sight": [[` + strings.Join(zigzag, ",") + `]]}`, "This map has 2001 wall segments, and a fight holds 2000"},
	} {
		gm.chooseFile(bad.name, bad.content)
		gm.press("Load")
		gm.in("dialog .error").see(bad.message)
	}

	// The picture is larger than any request may be.
	gm.chooseFile("cellar.dd2vtt", "\ufeff"+`{"format": 0.3, "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 5}, "pixels_per_grid": 256},
		"line_of_sight": [[{"x": 13, "y": 20}, {"x": 13, "y": 21}, {"x": 13, "y": 21}, {"x": 13, "y": 22}], [{"x": 13, "y": 23}, {"x": 13, "y": 25}, {"x": 18, "y": 25.0001}], [{"x": 11, "y": 21}]],
		"objects_line_of_sight": [[{"x": 16, "y": 21}, {"x": 16.5, "y": 21.25}]],
		"portals": [{"bounds": [{"x": 13, "y": 22}, {"x": 13, "y": 23}], "closed": true}, {"bounds": [{"x": 16, "y": 25}, {"x": 17, "y": 25}], "closed": false}],
		"lights": [], "image": "`+strings.Repeat("QUJD", 2<<20)+`"}`)
	gm.fill("Length of a square, m", "0")
	gm.press("Load")
	gm.in("dialog .error").see("Give a number from 0.1 to 100")
	gm.fill("Length of a square, m", "1,5")
	gm.press("Load")
	gm.in("dialog").see("Segments: 7, of which doors: 1.")
	gm.in("dialog").see("so move: Крыса-1.")
	gm.inspect("vtt", desk)
	gm.atMap("dialog").drag(10, 0, 9, 3)
	gm.press("Done", "Start the fight")
	wantWalls(t, latestFight(table).Has("walls.4.id", `"door-1"`),
		"wall 4.5,7.5 4.5,4.5", "wall 4.5,3 4.5,0 9,0", "wall 10.5,0 12,0", "wall 9,6 9.75,5.63", "door 4.5,4.5 4.5,3", "barrier 9,0 10.5,0")
}

func TestTheMapZoomsAndPansAndStaysSo(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := twoRooms(table)
	vera := seat(t, table.Vera)
	board := vera.atMap(".board")
	fitted, rat := board.scale(), board.spot(9, 0)

	vera.Until("zoom by the wheel", func() bool { // a DeltaX of 0 would be left out, and the browser wants one
		browsertest.Send(vera.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: rat.X, Y: rat.Y, DeltaX: 1, DeltaY: -120})
		return board.scale() > 1.2*fitted
	})
	wantNear(t, "the point under the wheel", board.spot(9, 0).X, rat.X)
	hatch := board.spot(5, 0)
	board.drag(5, 0, 7, 0)
	wantNear(t, "the drag, in metres", (board.spot(5, 0).X-hatch.X)/board.scale(), 2)

	zoomed := board.scale()
	board.keys("+")
	wantNear(t, "the scale after a key", board.scale(), 1.5*zoomed)
	hatch = board.spot(5, 0)
	board.keys("ArrowRight")
	wantEqual(t, "the map moves left", board.spot(5, 0).X < hatch.X-10, true)
	vera.press("Zoom out")
	table.GM.Post(fight+"/rulings", `{"reason": "A rat runs", "changes": [{"kind": "place", "combatants": ["rat-2"], "to": {"x": 8, "y": 5}}]}`).OK()
	vera.await(`document.querySelector(".map").ariaLabel.includes("Крыса-2 (8; 5)")`)
	wantNear(t, "the scale after a button and a ruling", board.scale(), zoomed)
	vera.press("Fit the map")
	wantNear(t, "the scale when it is fitted again", board.scale(), fitted)
}
