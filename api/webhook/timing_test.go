package webhook

import (
	"testing"
	"time"

	"roundkeeper/domain/campaign"
)

func TestBackOffDoublesFromASecondToHours(t *testing.T) {
	t.Parallel()
	for failures, want := range map[int]time.Duration{1: time.Second, 2: 2 * time.Second, 11: 1024 * time.Second, 15: 4 * time.Hour, 1000: 4 * time.Hour} {
		hook := campaign.Webhook{Progress: campaign.Progress{Failures: failures - 1, FailingSince: time.Now()}}
		if _, got := (Timing{}).withDefaults().after(hook, verdict{outcome: campaign.AttemptFailed}, time.Now()); got < want || got > want+want/5 {
			t.Errorf("after %d failures: %v, want %v and up to a fifth more", failures, got, want)
		}
	}
}
