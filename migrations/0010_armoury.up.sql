-- The weapons and items that a campaign's sheets and rulings may name; NULL if none.
ALTER TABLE campaigns ADD COLUMN gear json;
-- A template joins every fight as fresh copies.
ALTER TABLE characters ADD COLUMN template boolean NOT NULL DEFAULT false;
