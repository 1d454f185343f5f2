-- A forum post that held commands, and what became of each. It is what keeps a
-- repeated or an edited post from rolling again. A player may give any source and
-- id, so each author has a row of his own.
CREATE TABLE posts (
    campaign_id uuid NOT NULL,
    source      text COLLATE "C" NOT NULL,
    post_id     text COLLATE "C" NOT NULL,
    member_id   uuid NOT NULL,
    vouched     boolean NOT NULL,
    digest      text NOT NULL,
    commands    json NOT NULL,
    PRIMARY KEY (campaign_id, source, post_id, member_id)
);
