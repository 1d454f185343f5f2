package game

// Heading is a part of a round's summary.
type Heading string

// The headings.
const (
	HeadingInitiative Heading = "initiative"
	HeadingPlans      Heading = "plans"
)

// Filed is a [Fact] that a round's summary also lists under a heading.
type Filed interface {
	Heading() Heading
}
