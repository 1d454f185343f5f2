package d100

import (
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
)

var useRules = []game.RuleInfo{
	spec.Rule("U1", "Применение", "Uses",
		spec.OurRuling("Гранат в игре нет, поэтому мастер сам записывает, что делает предмет или оружие. Применение стоит своих ОД, тратит один предмет или заряженный патрон и требует теста, если он указан. Оружие должно быть в руках, предмет доставать не нужно. При успехе изменения происходят без мастера; при провале не происходит ничего либо, если так записано, игра ждёт его решения. Причиняя вред другим, скрытый боец раскрывается.",
			"The game has no grenades, so the GM writes what an item or a weapon does. A use costs its AP, spends one item or loaded round, and rolls its test if it has one. A weapon must be in hand; an item need not be drawn. On a pass its changes apply with no word from the GM. On a failure nothing does, or play waits for him if the use says so. Turning harm on others reveals a hidden user.")),
	spec.Rule("U2", "Дальность и радиус", "Range and radius",
		spec.OurRuling("Цель применения — боец, точка или место; если не названо ничего, сам применяющий. До неё нужна чистая линия не длиннее дальности применения, обычно 1,5 м. Если есть радиус, достаётся всем живым в нём, до кого от точки чистая линия, включая своих и скрытых; скрытый при этом не раскрывается. Реакции и укрытия не помогают.",
			"A use names a combatant, a point or a place; with none, the user. That must be in a clear line and within its range, usually 1.5 m. With a radius, it reaches all who are alive, so near the point and in a clear line from it, friends and the hidden included; the hidden stay hidden. Neither a reaction nor cover helps.")),
	spec.Rule("U3", "Что меняет применение", "What a use changes",
		spec.OurRuling("Урон, лечение, усталость, состояние, модификатор и эффект действуют как в решении мастера; дым ложится на круг самого применения. Сначала бросается тест, затем каждое изменение по порядку, для каждого задетого в порядке вступления в бой.",
			"Damage, healing, fatigue, a condition, a modifier and an effect work as in a ruling; smoke lies on the use's own circle. The dice are the test's, then each change's in order, for each victim in join order.")),
	spec.Rule("U4", "Решение об области или стороне", "Rulings on an area or a side",
		spec.OurRuling("Вместо бойцов решение может назвать область или сторону. Оно касается всех живых этой стороны либо всех живых в области, до кого от её центра чистая линия, включая скрытых.",
			"In place of combatants, a change may name an area or a side. It reaches the living of that side, or those in the area and in a clear line from its centre, the hidden included.")),
	spec.Rule("U5", "Длящиеся эффекты", "Lasting effects",
		spec.OurRuling("Эффект виден на бойце по названию и действует в конце каждого раунда, начиная с нынешнего, в порядке вступления в бой и после того, как истекли сроки состояний. Без изменений это просто метка. Одноимённый эффект заменяет прежний, срок 0 снимает его. Эффекты не вкладываются друг в друга и кончаются вместе с боем.",
			"An effect shows on its bearer by name, and applies its changes at each round's end, this one included, in join order and after conditions have run out. With no changes it is a label. One of the same name replaces it, and 0 rounds remove it. Effects don't nest, and they end with the fight.")),
}
