ALTER TABLE characters DROP COLUMN exposure;
