-- The words that a GM has added for reading his campaign's posts; NULL if none.
ALTER TABLE campaigns ADD COLUMN synonyms json;
