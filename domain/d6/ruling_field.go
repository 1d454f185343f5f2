package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

func (r ruling) place(c *fighter) error {
	if r.Cover == "" {
		return domain.ErrRequired.New("cover").At("cover")
	}
	cover, err := covers.find(r.Cover)
	if err != nil {
		return domain.Under(err, "cover")
	}
	r.disengage(c)
	r.setCover(c, cover)
	return nil
}

func (r ruling) changeSide(c *fighter) error {
	side := domain.Tidy(r.Side)
	if side == "" {
		return domain.ErrRequired.New("side").At("side")
	}
	if member, found := lists.Find(r.Fighters, func(other *fighter) bool { return domain.SameName(other.Side, side) }); found {
		side = member.Side
	}
	c.Side = side
	for _, opponent := range r.opponents(c) {
		if opponent.Side == side {
			separate(c, opponent)
		}
	}
	log(r.play, SideChanged{About: c.about(nil), Side: side})
	return nil
}

// scene changes max_cover. Those who hold better cover already keep it.
func (r ruling) scene(*fighter) error {
	if len(r.Patch) == 0 {
		return domain.ErrRequired.New("patch").At("patch")
	}
	type scene struct {
		MaxCover string `json:"max_cover,omitzero" enum:"none,light,medium,heavy"`
	}
	next, err := wire.Patch(scene{r.MaxCover}, r.Patch)
	if err != nil {
		return domain.Under(err, "patch")
	}
	r.MaxCover = cmp.Or(next.MaxCover, defaultMaxCover)
	log(r.play, MaxCoverChanged{Cover: covers.get(r.MaxCover).Term})
	return nil
}
