package api

import (
	"net/http"

	"roundkeeper/domain"
)

// Status is the answer of a health check.
type Status struct {
	Status string `json:"status" enum:"ok"`
}

func serviceRoutes() []route {
	const tag = "Service"
	return []route{
		get(operation{
			id: "getHealth", tag: tag, path: "/healthz", access: openService,
			summary: "Check that the process runs",
			doc:     "Succeeds even while the database is away, so use it to decide on a restart.",
		}, func(*exchange) (Status, error) { return Status{"ok"}, nil }),
		get(operation{
			id: "getReadiness", tag: tag, path: "/readyz", access: openService,
			summary: "Check that requests can be served",
			doc:     "Fails with 503 while the database is away or the server is shutting down.",
		}, ready),
		newRoute[none, none](operation{
			id: "getMetrics", tag: tag, path: "/metrics", access: adminOnly, media: "text/plain",
			summary: "Read Prometheus metrics",
			doc:     "Is not here (404) if the operator has given metrics an address of their own.",
		}, http.MethodGet, func(x *exchange) error {
			if !x.cfg.ServeMetrics {
				return domain.ErrNotFound.New()
			}
			x.cfg.Metrics.ServeHTTP(x.w, x.r)
			return nil
		}),
		newRoute[none, none](operation{
			id: "getOpenAPI", tag: tag, path: "/openapi.yaml", access: open, media: "application/yaml",
			summary: "Read this reference",
			doc:     "The server builds it from the same tables that route and validate requests. `/docs` shows it as a page.",
		}, http.MethodGet, func(x *exchange) error {
			spec, err := x.spec()
			if err == nil {
				write(x.w, http.StatusOK, x.op.media, spec)
			}
			return err
		}),
	}
}

func ready(x *exchange) (Status, error) {
	select {
	case <-x.serving.Done():
		return Status{}, errDraining.New()
	default:
		return Status{"ok"}, x.cfg.Ready(x.r.Context())
	}
}
