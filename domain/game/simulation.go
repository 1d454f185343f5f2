package game

import (
	"math"
	"slices"
	"sync"
)

// Simulation is how a fight ended over many runs. Every run is one side's win,
// a draw or a stalemate.
type Simulation struct {
	Runs       int             `json:"runs" doc:"How many were played."`
	RunsAsked  int             `json:"runs_asked,omitzero" doc:"Present if the budget of work ran out before so many were played."`
	Seed       uint64          `json:"seed" doc:"The same seed and runs give the same answer while the fight stands as it does."`
	Sides      []SideOdds      `json:"sides" doc:"In the order in which they joined."`
	Draws      int             `json:"draws" doc:"Runs that left no side standing."`
	Stalemates int             `json:"stalemates" doc:"Runs that were still undecided after round_limit."`
	RoundLimit int             `json:"round_limit" doc:"The last round that a run may play."`
	Rounds     RoundOdds       `json:"rounds" doc:"The round in which the fight is decided. Stalemates are left out."`
	Combatants []CombatantOdds `json:"combatants" doc:"In join order."`
}

// SideOdds is how often one side wins.
type SideOdds struct {
	Side     string   `json:"side"`
	Wins     int      `json:"wins"`
	WinRate  float64  `json:"win_rate" doc:"Wins over all runs, from 0 to 1."`
	Interval Interval `json:"interval" doc:"The 95% Wilson interval of win_rate."`
}

// Interval is a range in which a true rate is likely to lie.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// RoundOdds is how long a fight lasts.
type RoundOdds struct {
	Mean         float64      `json:"mean" doc:"0 if every run was a stalemate."`
	Distribution []RoundCount `json:"distribution" doc:"Every round in which some run ended, earliest first."`
}

// RoundCount is how many runs ended in one round.
type RoundCount struct {
	Round int     `json:"round"`
	Runs  int     `json:"runs"`
	Rate  float64 `json:"rate" doc:"Its share of all runs."`
}

// CombatantOdds is how one combatant fares.
type CombatantOdds struct {
	Ref
	Side      string  `json:"side"`
	DownRate  float64 `json:"down_rate" doc:"The share of runs that he ends down or dead."`
	DeathRate float64 `json:"death_rate" doc:"The share of runs that he ends dead. It is 0 in a game that leaves death to the GM."`
	AmmoUsed  float64 `json:"ammo_used" doc:"The mean ammunition that he spends from now on."`
}

// ending is how one run ended, and the work that it took.
type ending struct {
	status Status
	roster []Combatant
	work   int64
}

// tally adds runs up in the order of their numbers, so the order in which they
// finish cannot change which of them the budget covers.
type tally struct {
	roster     []Combatant
	firstRound int
	roundLimit int

	mu                sync.Mutex
	runs              int
	budget            int64          // what is left
	early             map[int]ending // runs that finished before one with a lower number
	wins              map[string]int
	draws, stalemates int
	endings           [StalemateRounds + 1]int // by rounds after firstRound
	losses            map[string]losses
}

type losses struct{ down, dead, ammo int }

func newTally(fight Fight, budget int64) *tally {
	round := fight.Status().Round
	return &tally{
		roster: fight.Roster(), firstRound: round, roundLimit: round + StalemateRounds,
		budget: budget, early: map[int]ending{}, wins: map[string]int{}, losses: map[string]losses{},
	}
}

// add takes the ending of a run, and reports whether more runs are wanted. The
// first always counts.
func (t *tally) add(run int, end ending) (more bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.early[run] = end
	for t.runs == 0 || t.budget > 0 {
		next, ok := t.early[t.runs+1]
		if !ok {
			return true
		}
		t.runs++
		t.budget -= next.work
		delete(t.early, t.runs)
		t.count(next.status, next.roster)
	}
	return false
}

func (t *tally) count(status Status, roster []Combatant) {
	switch {
	case !status.Decided:
		t.stalemates++
	case status.Winner == "":
		t.draws++
	default:
		t.wins[status.Winner]++
	}
	if status.Decided {
		t.endings[status.Round-t.firstRound]++
	}
	for _, c := range roster {
		l := t.losses[c.ID]
		l.ammo += c.AmmoSpent
		if c.Down {
			l.down++
		}
		if c.Dead {
			l.dead++
		}
		t.losses[c.ID] = l
	}
}

func (t *tally) simulation(asked int, seed uint64) Simulation {
	runs := t.runs
	perRun := func(n int) float64 { return float64(n) / float64(runs) }
	s := Simulation{Runs: runs, Seed: seed, Draws: t.draws, Stalemates: t.stalemates, RoundLimit: t.roundLimit}
	if runs < asked {
		s.RunsAsked = asked
	}
	for _, c := range t.roster {
		if !slices.ContainsFunc(s.Sides, func(o SideOdds) bool { return o.Side == c.Side }) {
			wins := t.wins[c.Side]
			s.Sides = append(s.Sides, SideOdds{Side: c.Side, Wins: wins, WinRate: perRun(wins), Interval: wilson(wins, runs)})
		}
		l := t.losses[c.ID]
		s.Combatants = append(s.Combatants, CombatantOdds{
			Ref: c.Ref, Side: c.Side,
			DownRate: perRun(l.down), DeathRate: perRun(l.dead), AmmoUsed: perRun(l.ammo - runs*c.AmmoSpent),
		})
	}
	rounds := 0
	for i, ended := range t.endings {
		if round := t.firstRound + i; ended > 0 {
			s.Rounds.Distribution = append(s.Rounds.Distribution, RoundCount{Round: round, Runs: ended, Rate: perRun(ended)})
			rounds += round * ended
		}
	}
	s.Rounds.Mean = float64(rounds) / float64(max(runs-t.stalemates, 1))
	return s
}

// wilson is the 95% score interval, which stays honest near 0 and 1.
func wilson(wins, runs int) Interval {
	const z = 1.959963984540054
	k, n := float64(wins), float64(runs)
	centre := (k + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	// Rounding must neither pass 0 or 1 nor leave the rate itself outside.
	return Interval{Low: min(max(centre-margin, 0), k/n), High: max(min(centre+margin, 1), k/n)}
}
