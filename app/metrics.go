package app

import (
	"github.com/prometheus/client_golang/prometheus"

	"roundkeeper/api"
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
