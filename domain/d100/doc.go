// Package d100 is Гангер, a percentile game of sealed plans on an open field.
//
// Comments cite the rule ids (T1, R3, …) of docs/rules-d100.md.
package d100
