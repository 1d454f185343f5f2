package outbound_test

import (
	"net/http"
	"testing"
	"time"

	"roundkeeper/internal/outbound"
)

func TestRetryAfterIsReadWithinBounds(t *testing.T) {
	t.Parallel()
	for header, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "NaN": 0, "120": 2 * time.Minute, "1e300": 24 * time.Hour, "Wed, 21 Oct 2015 07:28:00 GMT": 0,
		time.Now().Add(time.Hour).UTC().Format(http.TimeFormat): time.Hour,
	} {
		if got := outbound.RetryAfter(header).Round(time.Minute); got != want {
			t.Errorf("%q: %v, want %v", header, got, want)
		}
	}
}
