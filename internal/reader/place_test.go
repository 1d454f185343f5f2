package reader_test

import (
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
)

func wall(id string, kind game.WallKind, xy ...float64) game.Wall {
	w := game.Wall{ID: id, Kind: kind}
	for i := 0; i < len(xy); i += 2 {
		w.Points = append(w.Points, game.Point{X: xy[i], Y: xy[i+1]})
	}
	return w
}

// Вера is 1 m from a door, whose wall hides every other door, and everyone else.
func TestPlansAmongDoorsAndPlaces(t *testing.T) {
	t.Parallel()
	const (
		opens, shuts = "{action:door,open:true}", "{action:door,open:false}"
		toTheDoor    = "{action:move,place:шлюз}"
		beyondIt     = "{action:move,to:{x:2,y:0}}"
		holds        = "{action:overwatch,place:коридор}"
		shoots       = "{action:shoot,target:rat-1}"
	)
	checkScripts(t, newStage(t, d100.New(), game.View{
		Walls: []game.Wall{
			wall("w1", game.WallSolid, 1, -50, 1, -0.5), wall("шлюз", game.WallDoor, 1, -0.5, 1, 0.5), wall("w2", game.WallSolid, 1, 0.5, 1, 50),
			wall("Северные ворота", game.WallDoor, 9, 9, 10, 9), wall("дверь-2", game.WallDoor, 9, -9, 10, -9),
		},
		Places: []game.Place{
			{ID: "коридор", At: game.Point{X: 9}, Radius: 2}, {ID: "Машинный зал", At: game.Point{X: -10}}, {ID: "main hall"}, {ID: "1"}, {ID: "А"}, {ID: "выход"},
		},
	}), map[string]string{
		"открываю дверь":                opens,
		"Дверь открыть":                 opens,
		"распахнула ближайшую дверь":    opens,
		"толкаю дверь (1 ОД)":           opens,
		"открываю дверь в коридор":      opens,
		"open the door":                 opens,
		"закрываю за собой дверь":       shuts,
		"I slam the door":               shuts,
		"Дверь":                         "{action:door}",
		"door шлюз":                     "{action:door,place:шлюз}",
		"закрываю шлюз":                 "{action:door,open:false,place:шлюз}",
		"ЗАХЛОПЫВАЮ ДВЕРЬ ШЛЮЗА":        "{action:door,open:false,place:шлюз}",
		"открываю северные ворота":      "{action:door,open:true,place:Северные ворота}",
		"открываю вторую дверь":         "{action:door,open:true,place:дверь-2}",
		"закрываю дверь 2":              "{action:door,open:false,place:дверь-2}",
		"иду к двери и открываю её":     toTheDoor + "," + opens,
		"подхожу к шлюзу, открываю":     toTheDoor + ",{action:door,open:true,place:шлюз}",
		"открываю дверь и вхожу":        opens + "," + beyondIt,
		"открыв дверь, стреляю в К1":    opens + "," + shoots,
		"стреляю в К1, иначе открываю":  "{action:shoot,otherwise:" + opens + ",target:rat-1}",
		"не открываю дверь, целюсь":     "{action:aim}",
		"открываю огонь по К1":          shoots,
		"стреляю через дверь в К1":      shoots,
		"стреляю в К1 у двери":          shoots,
		"стреляю в Крысу-1 в коридоре":  shoots,
		"ложусь у двери":                "{action:drop_prone}",
		"go to the door":                toTheDoor,
		"иду к ближайшей двери":         toTheDoor,
		"прохожу в дверь":               beyondIt,
		"go through the door":           beyondIt,
		"иду к воротам":                 "{action:move,place:Северные ворота}",
		"бегу в коридор":                "{action:run,place:коридор}",
		"бегу в корридор":               "{action:run,place:коридор}",
		"выбегаю из зала в Коридор":     "{action:run,place:коридор}",
		"бегу через шлюз к выходу":      "{action:run,place:выход}",
		"в машинный зал":                "{action:move,place:Машинный зал}",
		"отступаю к машинному залу":     "{action:disengage,place:Машинный зал}",
		"run to the Main Hall":          "{action:run,place:main hall}",
		"иду в комнату 1, целюсь 1 ОД":  "{action:move,place:1},{action:aim,ap:1}",
		"иду в точку А, а потом целюсь": "{action:move,place:А},{action:aim}",
		"иду к Павлу в коридор":         "{action:move,toward:pavel}",
		"иду на 2 метра к залу":         "{action:move,to:{x:-2,y:0}}",
		"отхожу от шлюза на 2 м":        "{action:move,to:{x:-2,y:0}}",
		"толкаю К1 к двери":             "{action:manoeuvre,place:шлюз,target:rat-1}",
		"держу коридор":                 holds,
		"держу коридор под прицелом":    holds,
		"контролирую коридор из зала":   holds,
		"перекрываю коридор":            holds,
		"беру шлюз на прицел":           "{action:overwatch,place:шлюз}",
		"бью первого сапогом":           "{action:attack,target:rat-1,weapon:unarmed}",
		"держу дверь на мушке":          "{action:overwatch,place:шлюз}",
		"cover the main hall":           "{action:overwatch,place:main hall}",
		"подавление по коридору":        "{action:suppress,place:коридор}",
		"держу коридор, радиус 3":       "{action:overwatch,area:{at:{x:9,y:0},radius:3}}",

		"стоя в коридоре, стреляю в К1":  shoots,
		"бегу по коридору к выходу":      "{action:run,place:выход}",
		"убегаю в коридор от К1":         "{action:run,place:коридор}",
		"открываю дверь и захожу внутрь": opens + "," + beyondIt,

		"встаю у коридора":                                  "{action:move,place:коридор}",
		"занимаю позицию в коридоре":                        "{action:move,place:коридор}",
		"прикрываю вход в коридор":                          holds,
		"вход на позицию, стреляю в К1":                     "unknown_word",
		"слежу за коридором":                                holds,
		"держу на мушке коридор":                            holds,
		"держу коридор, если кто войдёт — стреляю":          "{action:overwatch,mode:shoot,place:коридор}",
		"стреляю в первого, кто появится в коридоре":        holds,
		"выглядываю в коридор и стреляю в К1":               shoots,
		"стреляю в К1 через открытый шлюз":                  shoots,
		"если дверь закрыта, открываю её и вхожу":           opens + "," + beyondIt,
		"если дверь открыта, иду в коридор, иначе открываю": "{action:door,open:true,otherwise:{action:move,place:коридор}}",
		"если шлюз открыт, закрываю, иначе стреляю в К1":    "{action:door,open:false,otherwise:" + shoots + ",place:шлюз}",
		"открываю дверь, если заперта — стреляю в К1":       "{action:door,open:true,otherwise:" + shoots + "}",

		// A move may find another way, so nothing would hold it to the condition.
		"если дверь открыта, иду в коридор": "bad_condition",
		"шлюз открыт, стреляю в К1":         "unknown_word",
		"закрываю все двери":                "unknown_word",
		"прикрываю дверь":                   "ambiguous_word",
		"беру машинный зал":                 "unknown_word",
		"из самопала по коридору":           "unknown_word",
		"держу дверь закрытой":              "unknown_word",
		"открываю ящик":                     "unknown_action",
		"закрываю коридор":                  "unknown_action",
		"выбиваю дверь":                     "unknown_action",
		"запираю шлюз":                      "unknown_action",
		"открываю пятую дверь":              "unknown_action",
		"иду на второй этаж":                "unknown_word",
		"иду во второй коридор":             "unknown_word",
		"бегу к ближайшей стене":            "unknown_word",
		"стреляю во вторую бочку":           "unknown_word",
		"стреляю в дверь":                   "unknown_word",
		"прячусь за дверью":                 "command_incomplete",
		"прохожу в ворота":                  "command_incomplete",
		"отхожу от двери":                   "command_incomplete",
		"иду на 3 м к коридору":             "unknown_word",
	})
}

func TestADoorWithNoNameIsAskedAboutIfHeSeesSeveral(t *testing.T) {
	t.Parallel()
	checkScripts(t, newStage(t, d100.New(), game.View{
		Walls: []game.Wall{wall("южный шлюз", game.WallDoor, 0, -8, 1, -8), wall("северный шлюз", game.WallDoor, 0, 1, 1, 1)},
	}), map[string]string{
		"иду к двери":            "ambiguous_word",
		"иду к шлюзу":            "ambiguous_word",
		"иду к ближайшему шлюзу": "{action:move,place:северный шлюз}",
		"иду к южному шлюзу":     "{action:move,place:южный шлюз}",
		"иду к ближайшей двери":  "{action:move,place:северный шлюз}",
		"открываю шлюз":          "{action:door,open:true,place:северный шлюз}",
	})
}

func TestOnAFieldWithNoDoorsADoorIsScenery(t *testing.T) {
	t.Parallel()
	checkScripts(t, d100Stage(t), map[string]string{
		"стреляю в К1 у двери": "{action:shoot,target:rat-1}",
		"открываю дверь":       "unknown_action",
		"держу коридор":        "unknown_action",
		"иду к двери":          "unknown_word",
	})
}

func TestLinesAboutDoorsBelongToAPlan(t *testing.T) {
	t.Parallel()
	s := d100Stage(t)
	for line, want := range map[string]bool{
		"закрываю шлюз": true, "Держу коридор": true, "Дверь (место: шлюз)": true, "Дверь скрипнула.": false, "За дверью тихо.": false,
	} {
		if s.Concerns(line) != want {
			t.Errorf("%q: want %t", line, want)
		}
	}
}
