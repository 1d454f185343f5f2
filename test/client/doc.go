// Package client checks openapi.yaml as a client's author would use it: a
// TypeScript client is generated from it, compiled, and made to play a round.
//
//	npm ci --prefix test/client && go test -tags client ./test/client
package client
