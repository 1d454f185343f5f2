//go:build !unix

package local

import "context"

// Only Unix has a root from which to switch.

func accountFor(context.Context, *folder) (*account, error) { return nil, nil }

func (*account) reaches(context.Context, string) bool { return true }

func shareNewFiles() (restore func()) { return func() {} }
