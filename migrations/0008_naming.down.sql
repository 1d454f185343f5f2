ALTER TABLE characters DROP COLUMN naming;
