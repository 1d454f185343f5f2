-- A forum topic that a campaign reads. Commands write its settings; whichever
-- server holds its lease writes how the reading stands, and never touches the
-- campaign's row.
CREATE TABLE threads (
    campaign_id  uuid NOT NULL,
    id           uuid NOT NULL,
    settings     json NOT NULL,
    follow       boolean NOT NULL,
    api_key      text NOT NULL,
    created_at   timestamptz NOT NULL,
    reported_seq bigint NOT NULL,
    -- The GM or a deadline asks for a read that begins no earlier than this.
    wanted_at    timestamptz,
    start_post   bigint NOT NULL,
    last_post    bigint NOT NULL,
    state        text NOT NULL,
    detail       text NOT NULL,
    failures     integer NOT NULL,
    tried_at     timestamptz,
    read_from    timestamptz,
    read_at      timestamptz,
    not_before   timestamptz,
    next_at      timestamptz,
    lease        uuid,
    leased_until timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, id)
) WITH (fillfactor = 50);

-- A post of a thread that held a command, and what became of it. The posts table,
-- and not this one, is what keeps a command from running twice.
CREATE TABLE thread_posts (
    campaign_id uuid NOT NULL,
    thread_id   uuid NOT NULL,
    post_id     bigint NOT NULL,
    author      text NOT NULL,
    outcome     text NOT NULL,
    -- Why it waits for the GM; empty unless it does.
    needs       text NOT NULL,
    entry       json NOT NULL,
    PRIMARY KEY (campaign_id, thread_id, post_id)
);
CREATE INDEX thread_posts_waiting ON thread_posts (campaign_id, thread_id, post_id) WHERE needs <> '';

-- Spaces the requests that all servers make of one forum.
CREATE TABLE forum_hosts (
    host    text PRIMARY KEY,
    free_at timestamptz NOT NULL
) WITH (fillfactor = 50);
