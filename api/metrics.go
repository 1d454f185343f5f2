package api

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics counts one server's work, and serves the counts. No label holds
// anything that a caller chooses. It implements campaign.Observer.
type Metrics struct {
	http.Handler
	// Factory registers further metrics.
	Factory promauto.Factory

	requests *prometheus.CounterVec
	latency  *prometheus.HistogramVec
	commands prometheus.Counter
	rolls    prometheus.Counter
	streams  prometheus.Gauge
	lateness prometheus.Histogram
}

// NewMetrics returns metrics in a registry of their own.
func NewMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	f := promauto.With(registry)
	return &Metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		Factory: f,
		requests: f.NewCounterVec(prometheus.CounterOpts{
			Name: "roundkeeper_http_requests_total", Help: "Requests answered, by route pattern and status.",
		}, []string{"method", "route", "status"}),
		latency: f.NewHistogramVec(prometheus.HistogramOpts{
			Name: "roundkeeper_http_request_duration_seconds", Help: "Time to answer, by route pattern; for a stream, how long it was open.",
			Buckets: prometheus.ExponentialBuckets(0.001, 2.5, 11),
		}, []string{"method", "route"}),
		commands: f.NewCounter(prometheus.CounterOpts{Name: "roundkeeper_commands_total", Help: "Commands committed, timers included."}),
		rolls:    f.NewCounter(prometheus.CounterOpts{Name: "roundkeeper_rolls_total", Help: "Links added to dice chains."}),
		streams:  f.NewGauge(prometheus.GaugeOpts{Name: "roundkeeper_streams_open", Help: "Event streams that are open."}),
		lateness: f.NewHistogram(prometheus.HistogramOpts{
			Name: "roundkeeper_deadline_lateness_seconds", Help: "How long after its time a deadline, a reminder or a continuous round ran.",
			Buckets: prometheus.ExponentialBuckets(0.25, 4, 7),
		}),
	}
}

func (m *Metrics) request(method, route string, status int, took time.Duration) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.latency.WithLabelValues(method, route).Observe(took.Seconds())
}

// Committed counts a command and its links.
func (m *Metrics) Committed(links int) {
	m.commands.Inc()
	m.rolls.Add(float64(links))
}

// TimerFired records how late a timer was.
func (m *Metrics) TimerFired(late time.Duration) { m.lateness.Observe(late.Seconds()) }
