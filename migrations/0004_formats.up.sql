-- A record's format is the lowest that holds it, and a campaign's the highest of
-- its records'. The first release does not read these columns, and is kept from a
-- newer campaign by a suffix on campaigns.ruleset, which makes the game unknown to it.
ALTER TABLE campaigns ADD format integer NOT NULL DEFAULT 1;
ALTER TABLE characters ADD format integer NOT NULL DEFAULT 1;
ALTER TABLE posts ADD format integer NOT NULL DEFAULT 1;
