package fault

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

var metricName = regexp.MustCompile(`\broundkeeper_\w+`)

func metricsNamedIn(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	names := metricName.FindAllString(string(text), -1)
	if len(names) == 0 {
		t.Fatalf("%s names no metric", path)
	}
	return names
}

func TestTheAlertsAndTheManualNameTheServersMetrics(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, func(s *app.Settings) { s.AllowPrivateWebhooks = true })
	subscriber := httptest.NewServer(http.NotFoundHandler())
	defer subscriber.Close()
	// A metric with labels appears only once it has counted something.
	table := server.NewTable("d6")
	table.GM.Post(table.Path+"/webhooks", `{"kind": "standard", "url": %q}`, subscriber.URL).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	var scrape string
	apitest.Eventually(t, "a delivery is attempted", func() bool {
		scrape = server.Admin.Get("/metrics").OK().Body
		return strings.Contains(scrape, "roundkeeper_delivery_attempts_total")
	})

	for _, name := range metricsNamedIn(t, "../../deploy/alerts.yml") {
		if !regexp.MustCompile(`(?m)^` + name + `[{ ]`).MatchString(scrape) {
			t.Errorf("an alert names %s, which the server does not expose", name)
		}
	}
	var exposed []string
	for _, match := range regexp.MustCompile(`# TYPE (roundkeeper_\w+)`).FindAllStringSubmatch(scrape, -1) {
		exposed = append(exposed, match[1])
	}
	described := metricsNamedIn(t, "../../docs/monitoring.md")
	if slices.Sort(described); !slices.Equal(described, exposed) {
		t.Errorf("the manual describes\n%q\nbut the server exposes\n%q", described, exposed)
	}
}
