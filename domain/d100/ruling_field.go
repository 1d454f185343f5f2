package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// rulePlace provokes no free attack and springs no watch.
func (p play) rulePlace(change *Change, c *fighter) error {
	to := pointOf(*change.To)
	if err := p.checkFooting(c, to); err != nil {
		return err.At("to")
	}
	p.log(Placed{About: c.about(nil), To: to.public()})
	p.relocate(c, to)
	return nil
}

func (p play) ruleSide(change *Change, c *fighter) error {
	side := p.spelling(change.Side, func(c *fighter) string { return c.Side })
	if side == "" {
		return domain.ErrRequired.New("side").At("side")
	}
	c.Side = side
	p.log(SideChanged{About: c.about(nil), Side: side})
	return nil
}

// ruleGroup leaves this round's formations as they are (R5).
func (p play) ruleGroup(change *Change, c *fighter) error {
	c.Group = p.spelling(change.Group, func(c *fighter) string { return c.Group })
	p.log(GroupChanged{About: c.about(nil), Group: c.Group})
	return nil
}

func (p play) ruleScene(change *Change, _ *fighter) error {
	scene, err := patched(p.Scene, defaultScene, change.Patch)
	if err != nil {
		return domain.Under(err, "patch")
	}
	p.Scene = scene
	hazards := lists.Map(scene.hazards(), func(m game.Modifier) domain.Term { return m.Term })
	p.log(SceneChanged{Light: lights.at(scene.Light).Term, Surface: surfaces.at(scene.Surface).Term, Hazards: hazards})
	return nil
}

// hazards are the scene's modifiers to shooting, bar its light.
func (s Scene) hazards() []game.Modifier {
	var l lines
	l.when(s.Smoke, modSmoke)
	l.when(s.RoughTerrain, modRoughTerrain)
	l.when(s.SevereWeather, modSevereWeather)
	return l
}

func (p play) ruleCovers(change *Change, _ *fighter) error {
	covers, err := coversOf(change.Covers)
	if err == nil {
		err = p.layout().checkCoverIDs(covers)
	}
	if err != nil {
		return err
	}
	p.Covers = covers
	p.log(CoversChanged{Covers: lists.Map(covers, cover.public)})
	return nil
}
