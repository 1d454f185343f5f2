package geometry

// step is a leg that a search may take next.
type step struct {
	// cost is that of the way up to its end, and estimate adds the least that is left.
	estimate, cost cost
	to, from       int32
}

// queue is a binary heap of steps, the lowest estimate first. container/heap
// would allocate for every step.
type queue []step

func (q queue) order() {
	for i := len(q)/2 - 1; i >= 0; i-- {
		q.sink(i)
	}
}

func (q queue) sink(i int) {
	for child := 2*i + 1; child < len(q); i, child = child, 2*child+1 {
		if child+1 < len(q) && q[child+1].estimate < q[child].estimate {
			child++
		}
		if q[i].estimate <= q[child].estimate {
			return
		}
		q[i], q[child] = q[child], q[i]
	}
}

func (q *queue) push(s step) {
	*q = append(*q, s)
	for h, i := *q, len(*q)-1; i > 0 && h[i].estimate < h[(i-1)/2].estimate; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (q *queue) pop() step {
	h := *q
	first := h[0]
	h[0], *q = h[len(h)-1], h[:len(h)-1]
	q.sink(0)
	return first
}
