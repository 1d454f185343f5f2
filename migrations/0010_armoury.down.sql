ALTER TABLE characters DROP COLUMN template;
ALTER TABLE campaigns DROP COLUMN gear;
