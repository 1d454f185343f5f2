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

// Confidence is a [Fact] that is for [Owners] by its nature, such as a sealed
// plan, and not because someone is hidden. Revealing an encounter leaves it so.
type Confidence interface {
	Confidential()
}

// Confidential implements [Confidence].
func (OrdersChanged) Confidential() {}
