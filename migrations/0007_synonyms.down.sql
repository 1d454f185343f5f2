ALTER TABLE campaigns DROP COLUMN synonyms;
