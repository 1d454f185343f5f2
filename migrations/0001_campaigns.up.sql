-- A campaign is the unit of ordering and sharding, so campaign_id leads every
-- key. There are no foreign keys: every write to a campaign first updates its
-- row in campaigns, in the same transaction, and that already rules out orphans.

CREATE TABLE admin (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    token_hash bytea NOT NULL
);

-- Every command rewrites its campaign's row, so pages keep room for that.
CREATE TABLE campaigns (
    campaign_id  uuid PRIMARY KEY,
    ruleset      text NOT NULL,
    name         text NOT NULL,
    language     text NOT NULL,
    entered_dice text NOT NULL,
    public_links boolean NOT NULL,
    open_sheets  boolean NOT NULL,
    house_rules  json NOT NULL,
    revision     bigint NOT NULL,
    created_at   timestamptz NOT NULL,
    stamp        bigint NOT NULL,
    last_seq     bigint NOT NULL,
    dice_index   bigint NOT NULL,
    dice_hash    text NOT NULL,
    dice_key     text NOT NULL,
    secret_key   text NOT NULL
) WITH (fillfactor = 50);

-- Aborts a batch whose guard matched no row. It lets a whole command go to the
-- server at once, with no round trip to learn whether the guard held.
CREATE FUNCTION abort_outdated() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'another writer came first' USING ERRCODE = 'serialization_failure';
END
$$;

-- The one table that is not per campaign: it leads from a public id to its home.
CREATE TABLE directory (
    id          uuid PRIMARY KEY,
    campaign_id uuid NOT NULL,
    seq         bigint NOT NULL
);

CREATE TABLE members (
    campaign_id uuid NOT NULL,
    id          uuid NOT NULL,
    name        text NOT NULL,
    role        text NOT NULL,
    handle      text NOT NULL,
    token_hash  bytea NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

CREATE TABLE characters (
    campaign_id  uuid NOT NULL,
    id           uuid NOT NULL,
    revision     bigint NOT NULL,
    name         text NOT NULL,
    owner_id     uuid,
    biography    text NOT NULL,
    orders       json NOT NULL,
    approved     boolean NOT NULL,
    sheet        json NOT NULL,
    status       text NOT NULL,
    cause        text NOT NULL,
    encounter_id uuid,
    ledger       json NOT NULL,
    deleted      boolean NOT NULL,
    created_at   timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

CREATE TABLE test_requests (
    campaign_id uuid NOT NULL,
    id          uuid NOT NULL,
    status      text NOT NULL,
    subject     json NOT NULL,
    terms       json,
    reason      text NOT NULL,
    secret      boolean NOT NULL,
    asked       json NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

-- Columns of type bytea named snapshot, trail or body hold JSON, compressed as
-- S2 blocks. An encounter has a snapshot of its own only once it has ended; until
-- then its last step's serves, so that a command writes it once.
CREATE TABLE encounters (
    campaign_id uuid NOT NULL,
    id          uuid NOT NULL,
    revision    bigint NOT NULL,
    status      text NOT NULL,
    due_at      timestamptz,
    created_at  timestamptz NOT NULL,
    conduct     json NOT NULL,
    format      integer NOT NULL,
    snapshot    bytea,
    PRIMARY KEY (campaign_id, id)
) WITH (fillfactor = 50, toast_tuple_target = 4000);
ALTER TABLE encounters ALTER conduct SET STORAGE EXTERNAL, ALTER snapshot SET STORAGE EXTERNAL;
CREATE INDEX encounters_due ON encounters (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE steps (
    campaign_id  uuid NOT NULL,
    encounter_id uuid NOT NULL,
    step         integer NOT NULL,
    trail        bytea NOT NULL,
    format       integer NOT NULL,
    snapshot     bytea NOT NULL,
    PRIMARY KEY (campaign_id, encounter_id, step)
) WITH (toast_tuple_target = 4000);
ALTER TABLE steps ALTER trail SET STORAGE EXTERNAL, ALTER snapshot SET STORAGE EXTERNAL;

CREATE TABLE events (
    campaign_id  uuid NOT NULL,
    seq          bigint NOT NULL,
    kind         text NOT NULL,
    at           timestamptz NOT NULL,
    format       integer NOT NULL,
    encounter_id uuid,
    round        integer NOT NULL,
    step         integer NOT NULL,
    voided       boolean NOT NULL,
    member_id    uuid,
    roll_id      uuid,
    link         bigint NOT NULL,
    dice         json,
    audience     text NOT NULL,
    insiders     uuid[],
    characters   uuid[],
    data         json NOT NULL,
    public       json,
    PRIMARY KEY (campaign_id, seq)
);
CREATE INDEX events_of_encounter ON events (campaign_id, encounter_id, seq) WHERE encounter_id IS NOT NULL;
CREATE INDEX events_of_rolls ON events (campaign_id, seq) WHERE roll_id IS NOT NULL;

CREATE TABLE links (
    campaign_id  uuid NOT NULL,
    index        bigint NOT NULL,
    encounter_id uuid,
    revealed     boolean NOT NULL,
    proof        json NOT NULL,
    PRIMARY KEY (campaign_id, index)
);

-- The admin's receipts are under the all-zero campaign and member.
CREATE TABLE receipts (
    campaign_id  uuid NOT NULL,
    member_id    uuid NOT NULL,
    key          text COLLATE "C" NOT NULL,
    fingerprint  bytea NOT NULL,
    status       integer NOT NULL,
    tag          text NOT NULL,
    confidential boolean NOT NULL,
    body         bytea NOT NULL,
    at           timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, member_id, key)
) WITH (toast_tuple_target = 4000);
ALTER TABLE receipts ALTER body SET STORAGE EXTERNAL;
CREATE INDEX receipts_by_age ON receipts USING brin (at);
