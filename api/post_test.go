package api_test

var postAccess = map[string]access{
	"sendPost": {may: "GPI", body: `{"source": "podulei.example", "post_id": 1017, "author": "вера",
		"text": "Вера прыгает через провал. [тест]Уклонение, тяжело[/тест] [roll]2д6+1 урон[/roll] [тест]Ловкасть[/тест]"}`},
}
