package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"roundkeeper/domain/wire"
)

// client calls the API with one token.
type client struct{ url, token string }

// direct reaches this machine's own server, past any proxy that the environment names.
var direct = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

func get[Out any](ctx context.Context, c client, path string) (Out, error) {
	return exchange[Out](ctx, c, http.MethodGet, path, nil)
}

func post[Out any](ctx context.Context, c client, path string, body any) (Out, error) {
	return exchange[Out](ctx, c, http.MethodPost, path, wire.Encode(body))
}

func exchange[Out any](ctx context.Context, c client, method, path string, body []byte) (out Out, err error) {
	req, err := http.NewRequestWithContext(ctx, method, c.url+path, bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	req.Header.Set("Authorization", "Bearer "+c.token)
	response, err := direct.Do(req)
	if err != nil {
		return out, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return out, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return out, fmt.Errorf("%s %s: %s", method, path, answer)
	}
	err = wire.Unmarshal(answer, &out)
	return out, err
}
