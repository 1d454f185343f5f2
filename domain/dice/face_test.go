package dice

import (
	"math"
	"testing"
)

// No key can be found that draws these, so the rule is tested from inside.
func TestDrawsThatWouldFavourLowFacesAreSkipped(t *testing.T) {
	// 2^64 is 18446744073709551616, so it leaves these remainders.
	for sides, remainder := range map[int]uint64{1: 0, 2: 0, 5: 1, 6: 4, 10: 6, 100: 16, 10000: 1616} {
		last := math.MaxUint64 - remainder
		if face, ok := faceOf(last, sides); !ok || face != sides {
			t.Errorf("d%d: the last fair draw gives %d, %t; want the top face", sides, face, ok)
		}
		if _, ok := faceOf(last+1, sides); ok && remainder > 0 {
			t.Errorf("d%d: the draw after it is not skipped", sides)
		}
	}
}
