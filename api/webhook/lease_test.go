package webhook_test

import (
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

func TestALeaseIsRenewedWhileItsServerWorks(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk, abrupt, func(s *app.Settings) { s.DeliveryTiming.Lease = 1500 * time.Millisecond })
	h := attach(t, server.NewTable("d100"), "standard")
	h.answer(hang)
	h.roll("slow")
	execute(t, server, `CREATE TABLE terms (lease uuid PRIMARY KEY, first_end timestamptz)`)
	apitest.Eventually(t, "a lease is held past its first term", func() bool {
		execute(t, server, `INSERT INTO terms SELECT lease, leased_until FROM webhooks WHERE leased_until > now() ON CONFLICT DO NOTHING`)
		return execute(t, server, `SELECT FROM webhooks JOIN terms USING (lease) WHERE first_end < now() AND now() < leased_until`) == 1
	})
}

func TestALeaseEndsWithItsServer(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk, abrupt)
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	// claim plays a server that is killed as soon as it holds a lease.
	claim := func(want int) []campaign.Lease {
		t.Helper()
		leases, err := store.ClaimWebhooks(t.Context(), 100*time.Millisecond, 10)
		if err != nil || len(leases) != want {
			t.Fatalf("claimed %v, %v; want %d", leases, err, want)
		}
		return leases
	}
	h := attach(t, server.NewTable("d100"), "standard")
	h.answer(hang, h.success)
	h.roll("slow")
	h.awaitRequests(1)
	claim(0)

	server.Stop()
	killed := claim(1)[0]
	server.Resume()
	onceInOrder(t, h.words(h.settle()), "slow")
	if err := store.PassOver(t.Context(), killed, 1000); err == nil {
		t.Error("a lease that ran out still moves the cursor")
	}
}
