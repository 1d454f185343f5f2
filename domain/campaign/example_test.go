package campaign_test

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
)

// An export's dice can be checked with no server and no database.
func ExampleVerifyExport() {
	saved, err := os.ReadFile("../../api/testdata/released/1/d6.json")
	if err != nil {
		panic(err)
	}
	_, err = campaign.VerifyExport(strings.NewReader(string(saved)), func(dice.Proof) {})
	fmt.Println("as it was saved:", err)

	improved := strings.Replace(string(saved), `"face":`, `"face":1`, 1)
	_, err = campaign.VerifyExport(strings.NewReader(improved), func(dice.Proof) {})
	fmt.Println("with one face changed, the chain is broken:", errors.Is(err, campaign.ErrBrokenChain))
	// Output:
	// as it was saved: <nil>
	// with one face changed, the chain is broken: true
}
