package rehearsal

import (
	"testing"

	"roundkeeper/domain/game"
)

func TestTheWorkGrowsAsTheFileDoesAndReachesEveryone(t *testing.T) {
	t.Parallel()
	const states = 1000
	for size := 1; size <= game.MaxCombatants; size++ {
		pairs, plays, listed := 0, 0, map[int]bool{}
		for n := range states {
			played, first, count := share(size, n)
			if pairs += count * size; played {
				pairs, plays = pairs+size*size, plays+1
			} else if n == 0 || size <= playedAlways {
				t.Fatalf("state %d of %d combatants is not played on", n, size)
			}
			for i := range count {
				listed[(first+i)%size] = true
			}
		}
		if each := pairs / (states * size); each > playedAlways+listedAlways || plays == 0 || len(listed) != size {
			t.Errorf("%d combatants: each meets %d others a state, %d states are played, and %d are listed", size, each, plays, len(listed))
		}
	}
}
