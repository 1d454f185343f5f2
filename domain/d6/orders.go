package d6

import (
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Orders are what a combatant does unasked. Defence is automatic in this game,
// so only Autopilot matters; the rest is kept so that one client serves any game.
type Orders struct {
	Reaction    string         `json:"reaction" required:"false" enum:"best,ask,dodge,parry,none" doc:"Has no effect in this game."`
	FreeAttacks bool           `json:"free_attacks" required:"false" doc:"Has no effect in this game."`
	Autopilot   game.Autopilot `json:"autopilot" required:"false" enum:"off,on_deadline,always"`
}

func (*rules) ParseOrders(raw wire.Raw) (wire.Raw, error) {
	orders, err := parseOrders(raw)
	if err != nil {
		return nil, err
	}
	return wire.Encode(orders), nil
}

func parseOrders(raw wire.Raw) (Orders, error) {
	orders := Orders{Reaction: "best", FreeAttacks: true, Autopilot: game.AutopilotOff}
	err := wire.Decode(raw, &orders)
	return orders, err
}

func (o Orders) patched(patch wire.Raw) (Orders, error) {
	merged, err := wire.Merge(wire.Encode(o), patch)
	if err != nil {
		return o, err
	}
	return parseOrders(merged)
}

func (f *fight) SetOrders(t *game.Table, id string, patch wire.Raw) error {
	c := f.fighter(id)
	orders, err := c.Orders.patched(patch)
	if err != nil {
		return err
	}
	c.Orders = orders
	f.on(t).logToOwner(c, game.OrdersChanged{About: c.about(nil)})
	return nil
}
