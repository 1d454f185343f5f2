-- Whether the players know of one of the GM's characters: 'unseen', 'seen', or
-- empty if the GM has never kept him from them.
ALTER TABLE characters ADD COLUMN exposure text NOT NULL DEFAULT '';
