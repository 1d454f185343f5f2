package api_test

var archiveAccess = map[string]access{}
