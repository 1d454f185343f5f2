package postgres

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/klauspost/compress/s2"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres/pgtest"
)

func TestTheDictionaryIsTheOneThatStoredRowsPointInto(t *testing.T) {
	t.Parallel()
	if got := fmt.Sprintf("%x", sha256.Sum256(dictionary)); got != "6028afcd289a05ed59d0e8b603f08fdb9327b2aecab1b7e1f6d17872769a52e1" {
		t.Errorf("its digest is now %s", got)
	}
}

func TestAReceiptComesBackWholeAndTheFirstReleaseReadsThoseThatItMeets(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	for format := 1; format <= 2; format++ {
		id := found(t, s, byte(format))
		for stamp, size := range []int{0, 1, 5000, largeAnswer + 1, 3 << 20} {
			c, body := advance(id, int64(stamp)), bytes.Repeat(dictionary, 200)[:size]
			c.Campaign.Head.Format, c.Receipt.Body = format, body
			if err := s.Commit(t.Context(), c); err != nil {
				t.Fatal(err)
			}
			if got, err := s.Receipt(t.Context(), c.Receipt.ReceiptKey); err != nil || !bytes.Equal(got.Body, body) {
				t.Errorf("format %d: %d bytes came back as %d, %v", format, size, len(got.Body), err)
			}
			stored, _ := one(t.Context(), s, itself[[]byte], `SELECT body FROM receipts WHERE campaign_id = $1 AND key = $2`, key(id), c.Receipt.Key)
			if plain, err := s2.Decode(nil, stored); format == 1 && (err != nil || !bytes.Equal(plain, body)) {
				t.Errorf("%d bytes are no plain S2 block: %v", size, err)
			}
		}
	}
}

// found stores a campaign whose stamp is 0.
func found(t *testing.T, s *Store, number byte) domain.ID {
	t.Helper()
	c := campaign.Campaign{ID: domain.ID{number}, Settings: campaign.Settings{HouseRules: []byte("{}")}}
	if err := s.Commit(t.Context(), &campaign.Changes{Effect: campaign.Created, Campaign: c}); err != nil {
		t.Fatal(err)
	}
	return c.ID
}

// advance moves a campaign's stamp on by one, and leaves a receipt.
func advance(id domain.ID, from int64) *campaign.Changes {
	return &campaign.Changes{
		Effect: campaign.Advanced, BasedOn: from, Campaign: campaign.Campaign{ID: id, Head: campaign.Head{Stamp: from + 1}},
		Receipt: &campaign.Receipt{ReceiptKey: campaign.ReceiptKey{Campaign: id, Key: fmt.Sprint(from)}, Fingerprint: []byte{}},
	}
}
