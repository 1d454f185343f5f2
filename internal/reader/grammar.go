package reader

import (
	"strconv"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// role is the part that a word plays in a command. Of a word's several roles,
// the first listed here is its main one.
type role uint8

const (
	unknown role = iota

	// What is done. A sense's id is the action's.
	actionName  // as the rulebook writes it
	verb        // any other word for it; the sense's field is the one that it cues
	bareVerb    // with no weapon
	looseVerb   // unless the weapon says otherwise
	engagedVerb // only for someone in melee
	anyAttack   // the weapon says which
	freeVerb    // no action at all
	manner      // makes a plainer action into this one

	// What it is done to, and with.
	combatant
	group   // those who share a name but for its number
	nearest // the nearest enemy, or cover
	pronoun
	value // the sense's field holds its id; for gear, the field is weapon or item
	alien // gear that the actor does not have
	ordinal
	number
	heading // forward or back

	// Compounds of a number and its unit.
	cost
	count
	distance
	radius
	point

	// Words that bear on their neighbours.
	preposition
	cue // announces the sense's field
	unitAP
	unitTimes
	unitMetres
	unitRadius
	numero
	allOf // "все", "остальные": as many AP as are left

	// Words that part a command, or say how its parts relate.
	and
	then
	again
	earlier // "перед этим": its action comes before the one before it
	not
	refrain // "не буду", "берегу": its clause is not done
	provided
	otherwise
	condition // all of an "если…", once read
	because   // the rest of its clause is an aside
	doubt     // the author has not decided
	tally     // its clause only adds AP up

	// What a command may hold beside actions.
	micro
	gesture // a micro-action that needs no label
	round
	pass
	unfinished
	order // starts a standing order

	foreign // a real word, and so no slip, that matters and that nothing reads
	scenery // a thing in the room, which no action names
	filler

	// Words whose meaning depends on the field: see place.go.
	doorWord
	placeVerb // a verb only if done to a place; the sense's field is its action's flag

	// useWord is one that counts only beside a thing that has a use: see use.go.
	useWord
)

// sense is one meaning of a word or a phrase.
type sense struct {
	role      role
	id, field string
}

func (r role) isVerb() bool { return actionName <= r && r <= freeVerb }

// isWho reports whether the role stands for a combatant.
func (r role) isWho() bool { return combatant <= r && r <= pronoun || r == ordinal }

const nearestID = "nearest"

// grammar has the words that mean the same in any game.
var grammar = map[sense]string{
	{role: anyAttack}: `атак-|напад-|напа-|напасть|атака|атаку|атакой|атаки|угощ-|угост-|потч-|попотч-|вал-|завал-|моч-|замоч-|гаш-|гас-|загаш-|сним-|сня-|клад-|уклад-|улож-|добив-|добь-|убив-|убь-|уби-|прибь-|приб-,
		добавл-|добав-|встреч-|встрет-|отвеч-|накрыв-|накро-|обрабат-|разбир-ся|работ-|пробив-|пробь-|проб-ся|снош-|снос-|снес-|корм-|кормл-|накорм-|награжд-|посыл-|пошл-|посл-|шлю|отправл-|отправ-|attack-`,

	{role: nearest}: "~ближайший|~ближний|nearest|closest, ~самый ~близкий|~ближний, того кто|что ближе, того кто|что ближе всех|всего, кто ближе, кто ближе всех|всего",
	{role: pronoun}: `он|она|его|него|ему|нему|ним|нем|ее|нее|ней|ей|ею|нею|им|их|них|туда|him|her|it|he|she, ту|той|того|тому|эту|этой|этого|этому же, ту|той же ~цель, the same, same target,
		~враг|~противник|~противница|~оппонент|~неприятель|~вражина|~тварь|~гад|~гадина|~урод|~ублюдок|~сволочь|~зараза|~мразь|~скотина|~паскуда|~падла|~подонок|~мерзавец|~зверюга|~бедняга|~лежачий|~упавший|enemy|foe|bastard`,
	{role: heading, id: vocabulary.AwayField}:   "назад|прочь|подальше|back|backward|backwards|away",
	{role: heading, id: vocabulary.TowardField}: "вперед|forward|forwards|ahead",

	{role: preposition, id: string(vocabulary.At)}:     "в|во|по|на|вглубь|против|at|on|in|into|onto|against|for",
	{role: preposition, id: string(vocabulary.To)}:     "к|ко|до|навстречу|to|toward|towards, в ~сторона|направлении, по направлению к|ко, ближе|поближе|вплотную к|ко, closer to",
	{role: preposition, id: string(vocabulary.From)}:   "от|ото|from, прочь|подальше|дальше|назад от, в сторону от, away from",
	{role: preposition, id: string(vocabulary.With)}:   "из|изо|с|со|with|using, при помощи, с помощью",
	{role: preposition, id: string(vocabulary.Behind)}: "за|позади|behind, за ~спина",
	{role: preposition, id: string(vocabulary.Past)}:   "мимо|над|под|перед|через|сквозь|возле|около|у|вокруг|вдоль|между|поверх|past|over|near|around|through|by, из за|под, рядом|вместе с|со, сбоку от, в ответ на",

	{role: unitAP}:     "од|ap|ап|~очко|очков|~пункт|~одэшка, ~очко|очков действия|действий, action point|points, о д",
	{role: unitTimes}:  "раз|раза|разу|разок|разочек|разика|times|time, х|x",
	{role: unitMetres}: "м|m|~метр|metre|metres|meter|meters",
	{role: unitRadius}: "~радиус|р|r|radius",
	{role: numero}:     "~номер|no|number|n, под номером",
	{role: allOf}:      "все|всех|всем|весь|~остальной|~оставшийся|~остаток|all|remaining|rest",

	{role: distance, id: "0.5"}: "полметра",
	{role: distance, id: "1.5"}: "полтора метра",
	{role: count, id: "2"}:      "дважды|twice|дуплетом|~дуплет",
	{role: count, id: "3"}:      "трижды|thrice",
	{role: count, id: "4"}:      "четырежды",
	{role: count, id: "1"}:      "единожды|однократно|once",
	{role: cost, id: restOfAP}:  "весь|целый ход|раунд, на все, сколько хват- од|очков, до упора, на сдачу, whole turn|round",
	{role: and}:                 "и|а|да|плюс|но|также|and|but|plus|also",
	{role: then}:                "потом|затем|далее|дальше|после|следом|вслед|напоследок|наконец|вдогонку|вдобавок|then|next|afterwards|finally, после этого|чего, вслед за этим, в конце|завершение|довесок, под конец, after that, во вторых|первых, в третьих",
	{role: again}:               "еще|снова|опять|вновь|повторно|повтор-|~повтор|~повторный|again|another|more|repeat, то же самое, так же",
	{role: earlier}:             "сначала|сперва|вначале|предварительно|прежде|first|beforehand, перед|до этим|этого|тем, первым делом, для начала, в первую очередь",
	{role: foreign}: `первых|первые|последних|последние|~засада|лежа|несколько|много|союзник|союзнику|союзника|before|вместо, снова и снова, вста-|встан- на колено|колени, то есть, ~ближайший своему|своего|союзнику|союзника, остальное потом, на ~расстояние|~дистанция,
		переда-|передам|отда-|отдам|целу-ся|угрож-|пуг-|напуг-|показ-|покаж-|маш-|мах-`,
	{role: foreign, id: wayTo}:      "~вход|~выход|~проход в|на",
	{role: not}:                     "не|без|ни|никого|никуда|нечем|not|without|never, don|doesn|won t",
	{role: refrain}:                 "берег-|берегу|приберег-|прибереж-|поберег-|эконом-|сэконом-|обойд-ся|обхож-ся|игнорир-|забив-|забыв-|забуд-|подожд-|поздно|рано|некогда|незачем|бесполезно|нельзя|хотел|хотела|собирался|собиралась, не буд-|стан-|хоч-|собир-ся|трог-|нужен|нужна|нужно|надо|планир-, пока не буд-|стан-",
	{role: provided}:                "если|ежели|коли|когда|if|when, если нет ~патрон, в случае, при условии, как только",
	{role: otherwise}:               "иначе|otherwise|else, если нет, а нет, нет так, в противном|ином|крайнем случае, на крайний случай, ~запасной ~вариант|~действие, план б, if not, failing that, or else",
	{role: because}:                 "чтобы|чтоб|дабы|ибо|ведь|поскольку|благо|пусть|пускай|знаю|помню|понимаю|авось|вдруг|надеюсь|надеясь|пока|хотя|because|since|hoping|so, потому что, так как, а то, все равно, в надежде, раз уж, мало ли, лишь бы, должна|должно, это тебе|вам за, хватит с нас|меня|него|них, " + purposes,
	{role: doubt}:                   `нет|upd|черновик|или|либо|может|возможно|нибудь|~любой|~случайный|~другой|~следующий|~соседний|~каждый|слева|справа|влево|вправо|налево|направо|~левый|~правый|~дальний|~крайний|~который|~самый|рандомно|шутка|шучу|передум-|~отмена|отмените|отменить|отменяю|отбой|стоп|исправьте|замените|or|maybe|either|any|anyone|someone|whoever|random, то ли, кого|куда|что то, на ~усмотрение|~выбор, не знаю|решил|решила|уверен|уверена, хотя нет, пока не|есть|хватит, пока он|она|тот не, всю ~обойма|~лента, весь ~магазин`,
	{role: tally}:                   "итого|итог|всего|суммарно|остал-ся|оста-ся|остан-ся|оставл-|остав-|потрачено|потрачены|израсходовано|сгор-|~запас|~резерв|~сумма|~выдержка|total|left|spare|unused|unspent",
	{role: micro}:                   "микро|микродействие|микродействием|микрушка|микрой|мд|micro, микро действие|действием, micro action, свободное|свободным ~действие",
	{role: micro, id: severalMicro}: "микродействия|микродействиями|микрушки, микро действия, micro actions",
	{role: gesture}: `крич-|крикн-|прокрич-|выкрик-|ор-|заор-|проор-|воп-|вопл-|рявк-|рявкн-|рыч-|зарыч-|рык-|рыкн-|рев-|зарев-|руг-ся|выруг-ся|матер-ся|матюг-ся|черт-ся|сплев-|сплюн-|плю-|плюн-|свищ-|свист-|свистн-,
		шепч-|шепт-|шепн-|бормоч-|бормот-|говор-|команд-|скоманд-|приказ-|прикаж-|прошу|просит|велю|зов-|позов-|оклик-|окликн-|предупрежд-|кив-|кивн-|подмиг-|подмигн-|ухмыл-ся|усмех-ся|улыб-ся|скал-ся|хохоч-|хохот-|мол-ся|сме-ся|shout-|yell-|scream-|curs-|swear-|whistl-,
		посыл-|шлю|шлет нафиг|нахрен|нахер, посыл-|шлю|шлет к черту|чертям`,
	{role: round, id: nextRound}: "~следующий|next раунд|round",
	{role: round}:                "раунд|раунда|раунде|round",
	{role: pass}: `пас|пасую|пасует|пропуск|пропуск-|пропущ-|пропуст-|скип|скип-|ничего|бездейств-|жд-|выжид-|ожид-|наблюд-|pass|passes|skip-|nothing|wait-,
		пропуск|пропуск-|пропущ-|пропуст- ход|хода|раунд, сто-|оста-ся на месте, без действий, no actions, ничего не дела-|предприним-, больше ничего`,
	{role: unfinished}: "продолжение следует, to be continued, ход не окончен|закончен|завершен|заканчиваю, the turn goes on",

	{role: scenery}: `~стена|~стенка|~крыша|~потолок|~пол|~земля|~воздух|~небо|~окно|~дверь|~бочка|~ящик|~контейнер|~лампа|~угол|~коридор|~проход|~проем|~этаж|~лестница|~темнота|~тень|~толпа|~сторона,
		~пояс|~кобура|~ножны|~карман|~сумка|~рюкзак|~подсумок|~сапог|~чека|~затвор|~ручка|floor|ground|wall|door`,
	{role: filler}: `я|мы|мой|моя|мое|мои|меня|мне|мной|~свой|свое|свои|своих|своего|своему|своим|своей|свою|сам|сама|же|ж|уж|ну|вот|это|~этот|эта|эту|этой|этого|этому|этим|этом|тот|та|ту|то|так|там|тут|здесь|оттуда|отсюда|сюда|теперь|сейчас|щас|уже|таки|ли|бы,
		просто|тупо|только|лишь|сразу|тогда|заодно|попутно|параллельно|одновременно|тоже|опа|ладно|ок|окей|итак|значит|короче|пожалуй|конечно|разумеется|естественно|наверное|пожалуйста|плиз|как|~обычный|подряд|вместе|чуть|немного|слегка|очень|совсем|заново|больше|наконец,
		молча|навскидку|наотмашь|наугад|наудачу|наверняка|сходу|наперевес|наготове|наизготовку|покрепче|поудобнее|получше|посильнее|потише|хорошенько|тихонько|быстренько|сверху|снизу|сбоку|вверх|вниз|внутрь|наружу|inside|наверх|стою|стоя|сидя|ничком|плашмя|недолго|думая|целиком|полностью|напрямик|прямиком|напролом|нафиг|нахрен|нахер|блин|ха|хе|тихо|живо|настежь|обратно, до конца раунда|хода, для остальных|своих, к черту|чертям,
		от души|бедра|пуза|плеча, в упор|ответ|итоге|общем|темпе|руки|руках|руке|полный, с ~ход|~размах|~место|~колено|~плечо|~разворот|~бедро|~рев|~крик, на ~ходу|бегу|месте|ноги|этом|вскидку, со всех ног, во всю прыть|мочь, во весь дух|опор, что есть духу, сломя голову, как следует, при этом, для верности, в свою очередь,
		за собой, на всякий случай, на всякий, на это уход-|уйд-, не забыв-|забуд-, тут|сразу же, все таки, по возможности|очереди|порядку|прежнему, раз за разом, ~один|одну|одна за ~другой, по дороге|пути, ~талант|~навык есть|имеется, есть ~талант|~навык, в этом|этот раунде|раунд|ход|ходу, на этот раунд|ход, на ход, конец хода, ход окончен|закончен|завершен, заканчив-|заверш-|законч- ход,
		брос-ся|кид-ся|кин-ся|дела-|сдела-|провож-|провод-|провед-|прове-|провести|соверш-|выполн-|произвож-|производ-|произвед-|нанош-|нанос-|нанес-|да-|дам|даст|выда-|выдам|отвеш-|отвес-|пропис-|пропиш-|пыта-ся|попыта-ся|~попытка|проб-|попроб-|стара-ся|постара-ся|хоч-|хот-|буд-|собир-ся|реш-|намерен|намерена|заявл-|заяв-|объявл-,
		использ-|~использование|примен-|~применение|юз-|заюз-|трач-|трат-|потрач-|потрат-|вклад-|влож-|уход-|заним-|займ-|заня-|приним-|прим-|прин-|ставл-|став-|постав-|поставл-|подставл-|подстав-|открыв-|откро-|откр-|вед-|вест-|начин-|начн-|нач-|продолж-|оказ-|окаж-|держ-|держ-ся|устраив-|устро-|вступ-|пуск-|пущ-|пуст-,
		~действие|действий|~основной|~заявка|~ход|~навык|~талант|~прием|~способность|~стойка|~позиция|~патрон|~заряд|~ствол|~свинец|~порция|~доза|~штука|~рана|~рукоять|~рукоятка|~острие|~вариант|~стоимость|~цена|~новый|~полный|~короткий|~длинный|~глухой,
		i|a|an|the|my|his|their|up|off|out|of|will|ll|m|am|is|just|now|there|this|that|right|tak-|took|mak-|made|do|does|us-|try|tries|spend-|get|gets|got|action|actions|turn|stance`,
}

const (
	// restOfAP is the id of a cost that is whatever has not been spent.
	restOfAP = "rest"
	// severalMicro is the id of a label that a list follows.
	severalMicro = "several"
	// nextRound is the id of "следующий раунд".
	nextRound = "next"
	// wayTo is the id of "выход на", which only leads up to a place.
	wayTo = "way"
	// lastOne is the id of the ordinal "последний".
	lastOne = "last"
)

var (
	cardinals = []string{
		"ноль|zero", "один|одна|одно|одну|одним|одной|одного|одному|one", "два|две|двумя|двух|двоих|двоим|пара|пару|парой|парочку|оба|обе|обоих|обеих|обоим|обеим|обоими|обеими|two|both",
		"три|тремя|трех|троих|троим|three", "четыре|четырьмя|четырех|four", "пять|пятью|пяти|five", "шесть|шестью|six", "семь|seven", "восемь|eight", "девять|nine", "десять|ten",
	}
	ordinals = []string{
		"", "~первый|first", "~второй|second", "третий|третья|третье|третью|третьего|третьему|третьим|третьем|третьей|third", "~четвертый|fourth", "~пятый|fifth",
		"~шестой|sixth", "~седьмой|seventh", "~восьмой|eighth", "~девятый|ninth", "~десятый|tenth",
	}
)

func addGrammar(l *words.Lexicon[sense]) {
	for s, phrases := range grammar {
		l.Add(s, phrases)
	}
	for n := range cardinals {
		l.Add(sense{role: number, id: strconv.Itoa(n)}, cardinals[n])
		l.Add(sense{role: ordinal, id: strconv.Itoa(n)}, ordinals[n])
	}
	l.Add(sense{role: ordinal, id: lastOne}, "~последний|last")
	l.Add(sense{role: alien}, "~кулак")
	for _, kin := range gearKin {
		l.Add(sense{role: alien}, kin.names+","+kin.others)
	}
}

// gearKin are the everyday words for weapons and items. A thing whose name holds
// one of the names may be called by any of them, or by one of the others.
var gearKin = []struct{ names, others string }{
	{"~пистолет|~пистоль|pistol|handgun", "~пестик|~пест|~пистолетик|~пистоля|~пукалка|sidearm"},
	{"~револьвер|~наган|revolver", "~кольт"},
	{"~винтовка|rifle", "~винтарь|~винт|~ружье"},
	{"~снайперка|~снайперский", "~винтовка|~винтарь|~винт|~оптика|rifle|sniper, ~снайперский ~винтовка, sniper rifle"},
	{"~дробовик|~помповик|shotgun", "~дробаш|~дробовичок|~помпа|~ружье|~картечь|~дробь|buckshot"},
	{"~обрез|~двустволка", "~картечь|~дробь|buckshot, sawn|sawed off"},
	{"~автомат|~карабин", "~калаш|carbine|smg, assault rifle"},
	{"~пулемет", "~пулик|~пулеметик|~пулеметный|mg|machinegun, machine gun"},
	{"~огнемет|flamer|flamethrower", "~пламя|~струя|пламени|пламенем"},
	{"~нож|~кинжал|knife|dagger", "~ножик|~ножичек|~клинок|~лезвие|~перо|~финка|~ножевой|blade"},
	{"~меч|~сабля|~тесак|~мачете|sword", "~клинок|~лезвие|blade"},
	{"~кувалда|~молот|hammer|sledgehammer", "~молоток|~кувалдочка|sledge"},
	{"~топор|~секира|axe", "~топорик"},
	{"~дубина|~дубинка|club", ""},
	{"~копье|spear", ""},
	{"~арбалет|crossbow", ""},
	{"~граната|grenade", "~лимонка|~гранатка|~грена|~эфка|гранат|nade|grenades|frag"},
	{"~осколочный", "~осколка|~осколочка"},
	{"~светошумовой|flashbang", "~флешка|~флэшка|~светошумка|~светошумовуха|~слепуха|~световой|flash, свето ~шумовой"},
	{"~шашка|~дымовой|smoke", "~дымовуха|~дым|~смок|~дымовая|~завеса, ~дымовой ~граната|~шашка|~завеса, smoke grenade|bomb|canister"},
	{"~аптечка|medkit", "~медпак|~медкит|~бинт|~стимулятор|medpack, first aid kit"},
	{"~стимулятор|~стимпак|stim|stimpack", "~стим|~шприц|~инъектор"},
}

// bareHands are the words for fighting with no weapon.
const bareHands = `~кулак|~кулачище|ногой|ногами|сапогом|коленом|локтем|головой|рукой|руками|fist|fists, ~голый ~рука, голыми руками, без оружия, bare hands|handed, barehanded`
