package app

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"roundkeeper/api"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/bot"
	"roundkeeper/postgres"
)

func watchPool(m *api.Metrics, store *postgres.Store) {
	gauge := func(name, help string, read func() int32) {
		m.Factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("roundkeeper_pool_connections_in_use", "Database connections that are running a query.", func() int32 { return store.Stat().AcquiredConns() })
	gauge("roundkeeper_pool_connections_idle", "Database connections that are open and free.", func() int32 { return store.Stat().IdleConns() })
	gauge("roundkeeper_pool_connections_max", "The most database connections that the pool opens.", func() int32 { return store.Stat().MaxConns() })
	m.Factory.NewCounterFunc(prometheus.CounterOpts{
		Name: "roundkeeper_pool_wait_seconds_total", Help: "Time spent waiting for a database connection.",
	}, func() float64 { return store.Stat().EmptyAcquireWaitTime().Seconds() })
}

// deliveryMetrics implements webhook.Observer.
type deliveryMetrics struct {
	attempts *prometheus.CounterVec
	lag      prometheus.Histogram
}

func watchDeliveries(m *api.Metrics) deliveryMetrics {
	return deliveryMetrics{
		attempts: m.Factory.NewCounterVec(prometheus.CounterOpts{
			Name: "roundkeeper_delivery_attempts_total", Help: "Requests to webhooks, by kind and outcome: delivered, throttled, failed or gone.",
		}, []string{"kind", "outcome"}),
		lag: m.Factory.NewHistogram(prometheus.HistogramOpts{
			Name: "roundkeeper_delivery_lag_seconds", Help: "Time from an event to the arrival of the delivery that tells it.",
			Buckets: prometheus.ExponentialBuckets(0.25, 4, 10),
		}),
	}
}

func (m deliveryMetrics) Attempted(kind campaign.WebhookKind, outcome campaign.AttemptOutcome) {
	m.attempts.WithLabelValues(string(kind), string(outcome)).Inc()
}

func (m deliveryMetrics) Delivered(lag time.Duration) { m.lag.Observe(lag.Seconds()) }

func watchBots(m *api.Metrics) func(bot.Work) {
	done := m.Factory.NewCounterVec(prometheus.CounterOpts{
		Name: "roundkeeper_bot_work_total", Help: "What Telegram bots did, by kind: update_taken, poll_failed, message_sent or message_failed.",
	}, []string{"kind"})
	for _, kind := range []bot.Work{bot.UpdateTaken, bot.PollFailed, bot.MessageSent, bot.MessageFailed} {
		done.WithLabelValues(string(kind)) // from zero, so that the first shows as an increase
	}
	return func(kind bot.Work) { done.WithLabelValues(string(kind)).Inc() }
}
