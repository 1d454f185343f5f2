package geometry

// Meter counts the work that is done on a floor, in looks at a box or a link. The
// count depends only on what is asked, so a budget of it runs out at the same
// point on any machine, whatever was cached. It is not safe for concurrent use.
type Meter struct {
	Work int
	// Limit, unless it is 0, is the work past which no new search is made. Declined
	// counts the ways that have gone unfound for that.
	Limit, Declined int

	// asked are the ways that have been paid for.
	asked map[question]Way
}

// Metered returns the floor with its work counted by m.
func (f Floor) Metered(m *Meter) Floor {
	f.meter = m
	return f
}

// Meter is the one that counts the floor's work, or nil.
func (f Floor) Meter() *Meter { return f.meter }

// Add counts some work, unless the meter is nil.
func (m *Meter) Add(work int) {
	if m != nil {
		m.Work += work
	}
}

// way answers a question by a search, which is paid for only once.
func (m *Meter) way(q question, search func() Way) Way {
	if m == nil {
		return search()
	}
	if way, paid := m.asked[q]; paid {
		return way
	}
	if m.Limit > 0 && m.Work > m.Limit {
		m.Declined++
		return Way{}
	}
	if m.asked == nil || len(m.asked) >= rememberedWays {
		m.asked = map[question]Way{}
	}
	way := search()
	m.asked[q], m.Work = way, m.Work+way.Work
	return way
}
