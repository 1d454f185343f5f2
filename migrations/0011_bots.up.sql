-- A campaign's Telegram bot. key is a hash of the URL and the token, so it is the
-- same for campaigns that share a bot. Both it and the token are empty after an import.
CREATE TABLE bots (
    campaign_id uuid PRIMARY KEY,
    key         text NOT NULL,
    url         text NOT NULL,
    token       text NOT NULL,
    created_at  timestamptz NOT NULL
);
CREATE INDEX bots_by_key ON bots (key);

-- Telegram lets one program at a time poll a bot: the server that holds this lease.
CREATE TABLE bot_pollers (
    key          text PRIMARY KEY,
    username     text NOT NULL DEFAULT '',
    problem      text NOT NULL DEFAULT '',
    refused      boolean NOT NULL DEFAULT false,
    -- The id of the last update that has been dealt with.
    handled      bigint NOT NULL DEFAULT 0,
    holder       uuid,
    leased_until timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 50);

CREATE TABLE bot_invites (
    campaign_id uuid NOT NULL,
    member_id   uuid NOT NULL,
    code_hash   text NOT NULL UNIQUE,
    expires_at  timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, member_id)
);

-- A member's Telegram account, and how far he has been kept up with the game.
CREATE TABLE bot_links (
    campaign_id uuid NOT NULL,
    member_id   uuid NOT NULL,
    id          uuid NOT NULL,
    user_id     bigint NOT NULL,
    name        text NOT NULL,
    linked_at   timestamptz NOT NULL,
    blocked     boolean NOT NULL,
    seen_seq    bigint NOT NULL,
    told_seq    bigint NOT NULL,
    asked       json NOT NULL,
    offer       json,
    PRIMARY KEY (campaign_id, member_id),
    UNIQUE (user_id, campaign_id)
) WITH (fillfactor = 50);

-- Messages that wait to be sent, to each chat in the order of their ids.
CREATE TABLE bot_messages (
    campaign_id uuid NOT NULL,
    id          bigint GENERATED ALWAYS AS IDENTITY,
    member_id   uuid NOT NULL,
    chat_id     bigint NOT NULL,
    body        json NOT NULL,
    failures    integer NOT NULL DEFAULT 0,
    created_at  timestamptz NOT NULL DEFAULT now(),
    not_before  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, id)
);
