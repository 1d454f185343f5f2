package webhook

import (
	"net/http"
	"testing"
	"time"

	"roundkeeper/domain/campaign"
)

// The guard is only called here: nothing is dialled.
func TestTheGuardAdmitsOnlyPublicAddresses(t *testing.T) {
	t.Parallel()
	for want, hosts := range map[bool][]string{
		true: {
			"1.0.0.1", "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0", "198.20.0.0",
			"223.255.255.255", "[2a00::1]", "[2001:200::1]", "[::ffff:11.0.0.0]", "[64:ff9b::11.0.0.0]",
		},
		false: {
			"0.0.0.0", "0.1.2.3", "127.0.0.1", "127.255.0.1", "10.0.0.1", "172.16.0.0", "172.31.255.255", "192.168.1.1", "169.254.1.1",
			"100.64.0.0", "100.127.255.255", "192.0.0.8", "192.0.2.1", "198.19.0.1", "203.0.113.1", "224.0.0.1", "240.0.0.1", "255.255.255.255",
			"[::]", "[::1]", "[fe80::1]", "[fe80::1%eth0]", "[fec0::1]", "[fc00::1]", "[fd12::1]", "[ff02::1]", "[2001:db8::1]", "[2001:db8::1%eth0]",
			"[::ffff:127.0.0.1]", "[::ffff:10.0.0.1]", "[::10.0.0.1]", "[64:ff9b::10.0.0.1]", "[64:ff9b:1::1]", "[2002:a00:1::]", "[2001::1]",
			"example.org", "",
		},
	} {
		for _, host := range hosts {
			if got := guard("tcp", host+":443", nil) == nil; got != want {
				t.Errorf("%s: admitted is %v", host, got)
			}
		}
	}
}

func TestBackOffDoublesFromASecondToHours(t *testing.T) {
	t.Parallel()
	for failures, want := range map[int]time.Duration{1: time.Second, 2: 2 * time.Second, 11: 1024 * time.Second, 15: 4 * time.Hour, 1000: 4 * time.Hour} {
		hook := campaign.Webhook{Progress: campaign.Progress{Failures: failures - 1, FailingSince: time.Now()}}
		if _, got := (Timing{}).withDefaults().after(hook, verdict{outcome: campaign.AttemptFailed}, time.Now()); got < want || got > want+want/5 {
			t.Errorf("after %d failures: %v, want %v and up to a fifth more", failures, got, want)
		}
	}
}

func TestRetryAfterIsReadWithinBounds(t *testing.T) {
	t.Parallel()
	for header, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "NaN": 0, "120": 2 * time.Minute, "1e300": 24 * time.Hour, "Wed, 21 Oct 2015 07:28:00 GMT": 0,
		time.Now().Add(time.Hour).UTC().Format(http.TimeFormat): time.Hour,
	} {
		if got := retryAfter(header).Round(time.Minute); got != want {
			t.Errorf("%q: %v, want %v", header, got, want)
		}
	}
}
