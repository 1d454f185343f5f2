package api_test

var postAccess = map[string]access{}
