package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

// importCommand has none of the route's limits on size, and needs no temporary file.
type importCommand struct {
	database
	File string `arg:"" type:"existingfile" help:"A campaign's export."`
}

func (c *importCommand) Run(ctx context.Context) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return errors.Join(err, errors.New("an import reads its file twice, so it cannot come from a pipe; save it first"))
	}
	return c.visit(ctx, func(ctx context.Context, store *postgres.Store) error {
		service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText})
		answer, err := service.Import(ctx, campaign.Request{Caller: campaign.Operator()}, file, func(made campaign.FoundedCampaign) campaign.Answer {
			return campaign.Answer{Body: fmt.Appendf(nil, "Imported %q as campaign %s\nGM token, which is not shown again: %s\n", made.Name, made.ID, made.GMToken)}
		})
		if err != nil && ctx.Err() != nil {
			return fmt.Errorf("the import was cut short: %w", context.Cause(ctx))
		} else if err != nil {
			return fmt.Errorf("nothing was imported: %w", explained(err))
		}
		_, err = os.Stdout.Write(answer.Body)
		return err
	})
}

// explained words a refusal with the places in the file that it names.
func explained(err error) error {
	e, coded := errors.AsType[*domain.Error](err)
	if !coded || !domain.IsRefusal(err) {
		return err
	}
	lines := []string{e.Detail(domain.Voice{Lang: domain.English})}
	for _, f := range e.Fields {
		lines = append(lines, f.Location+": "+f.Message.In(domain.English))
	}
	if len(e.Fields) == 0 && e.Location != "" {
		lines[0] = e.Location + ": " + lines[0]
	}
	return errors.New(strings.Join(lines, "\n"))
}
