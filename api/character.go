package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/sheetreader"
)

func characterRoutes() []route {
	const tag = "Characters"
	return []route{
		command(operation{
			id: "createCharacter", tag: tag, path: "/v1/campaigns/{id}/characters", access: players, status: http.StatusCreated,
			summary: "Create or submit a character",
			doc:     "What the GM creates starts approved. A player's submission is his own, and cannot roll until the GM approves it.",
		}, ofBody((*campaign.Session).CreateCharacter)),
		query(operation{
			id: "createSheetReading", tag: tag, path: "/v1/campaigns/{id}/sheet-readings", access: players,
			summary: "Read sheets from a text",
			doc: "A forum's application form, several of them, or a table with a character in each row or column, gives a draft of each. It stores nothing. " +
				"A value that is missing or contradicted is left out and listed in `problems`: no number is guessed. " +
				"A weapon or an item that is only named is copied from the armoury. One text holds 10,000 lines, and 100 characters or 500 pieces of gear.",
		}, func(_ context.Context, c call, in campaign.SheetReadingInput) (sheetreader.SheetReading, error) {
			return c.ReadSheets(in)
		}),
		read(operation{
			id: "listCharacters", tag: tag, path: "/v1/campaigns/{id}/characters",
			params: pagedByID(
				choiceParam("status", "Only characters with this status.", "alive", "retired", "dead"),
				idParam("owner", "Only this member's."), flagParam("approved", "Only the approved, or only the rest.")),
			summary: "List characters",
			doc:     "Of the GM's characters, others see the name and a word for health, and nothing of one who is `unseen`.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.CharacterView], error) {
			return c.Characters(ctx, campaign.CharacterQuery{
				Range: c.idRange(), Status: campaign.CharacterStatus(c.query.Get("status")), Owner: c.uuid("owner"), Approved: c.flag("approved"),
			})
		}),
		read(operation{
			id: "getCharacter", tag: tag, path: "/v1/characters/{id}",
			summary: "Read a character",
			doc:     "While he is in an encounter, the sheet is the live one from there. Those from whom he hides get the one that he joined with.",
		}, func(ctx context.Context, c call) (campaign.CharacterView, error) { return c.Character(ctx, c.id) }),
		read(operation{
			id: "getOutline", tag: tag, path: "/v1/characters/{id}/outline",
			summary: "Read a sheet laid out for display",
			doc:     "Labelled rows, gauges and the tests that he can take, for a client that knows nothing of the game.",
		}, func(ctx context.Context, c call) (campaign.Outline, error) { return c.Outline(ctx, c.id) }),
		command(operation{
			id: "updateCharacter", tag: tag, method: http.MethodPatch, path: "/v1/characters/{id}", access: players, matches: true,
			summary: "Change a character",
			doc: "A player may change his character's biography and orders, and until approval the name and sheet. " +
				"In an encounter, the sheet and status change only through it, and new orders wait for the next one.",
		}, func(ctx context.Context, c call, in patchOf[campaign.CharacterInput]) (campaign.CharacterView, error) {
			return c.PatchCharacter(ctx, c.id, in.raw())
		}),
		command(operation{
			id: "deleteCharacter", tag: tag, method: http.MethodDelete, path: "/v1/characters/{id}", access: players, matches: true,
			summary: "Delete a character",
			doc:     "His history stays. A player may withdraw his own until it is approved.",
		}, func(ctx context.Context, c call, _ none) (none, error) { return none{}, c.DeleteCharacter(ctx, c.id) }),
		command(operation{
			id: "ruleOnCharacter", tag: tag, path: "/v1/characters/{id}/rulings", access: gmOnly, matches: true,
			summary: "Make a ruling between fights",
			doc:     "Healing, rest, treating an injury, loot or a fall. The changes are an encounter's, without `combatants`.",
		}, ofIDAndBody((*campaign.Session).RuleCharacter)),
		read(operation{
			id: "listGraveyard", tag: tag, path: "/v1/campaigns/{id}/graveyard", params: pagedByID(),
			summary: "List the dead",
			doc:     "With biography and cause of death. Someone killed in a fight comes here when it ends, or when he is removed from it.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.CharacterView], error) {
			return c.Graveyard(ctx, c.idRange())
		}),
	}
}
