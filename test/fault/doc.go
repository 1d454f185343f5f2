// Package fault tests what an operator relies on when things break: killed
// servers, a crashed or unreachable Postgres, cut connections, and a restore.
//
// The test of many faults at once takes a flag that makes it long:
//
//	go test ./test/fault -run NothingIsLost -v -storm 3m
package fault
