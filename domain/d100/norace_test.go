//go:build !race

package d100_test

const raceDetector = false
