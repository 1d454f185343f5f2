-- A webhook is a destination, and a cursor over its campaign's log. Commands
-- write its settings; whichever server holds its lease moves the cursor, and
-- never touches the campaign's row. Both lock this row before any delivery.
CREATE TABLE webhooks (
    campaign_id   uuid NOT NULL,
    id            uuid NOT NULL,
    kind          text NOT NULL,
    settings      json NOT NULL,
    credentials   json NOT NULL,
    -- Why nothing is sent; empty while it is enabled.
    disabled      text NOT NULL,
    created_at    timestamptz NOT NULL,
    through_seq   bigint NOT NULL,
    -- Rises whenever the GM steps in, which voids the verdict of an attempt in flight.
    revision      bigint NOT NULL DEFAULT 0,
    failures      integer NOT NULL DEFAULT 0,
    failing_since timestamptz,
    last_error    text NOT NULL DEFAULT '',
    not_before    timestamptz NOT NULL DEFAULT now(),
    lease         uuid,
    leased_until  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, id)
) WITH (fillfactor = 50);
-- A forum's own webhook names no campaign.
CREATE INDEX webhooks_that_listen ON webhooks (id) WHERE kind = 'discourse';

-- One message to one destination, which tells the events past after_seq up to
-- last_seq. parts is an S2 block of JSON; it lists none once they are erased.
CREATE TABLE deliveries (
    campaign_id uuid NOT NULL,
    webhook_id  uuid NOT NULL,
    id          uuid NOT NULL,
    kind        text NOT NULL,
    after_seq   bigint NOT NULL,
    last_seq    bigint NOT NULL,
    post        json,
    remarks     json NOT NULL,
    parts       bytea NOT NULL,
    sent        integer NOT NULL,
    status      text NOT NULL,
    attempts    json NOT NULL,
    since       timestamptz NOT NULL,
    created_at  timestamptz NOT NULL,
    finished_at timestamptz,
    PRIMARY KEY (campaign_id, webhook_id, id)
);
CREATE INDEX deliveries_pending ON deliveries (campaign_id, webhook_id, after_seq, id) WHERE status = 'pending';
CREATE INDEX deliveries_by_age ON deliveries USING brin (finished_at);
