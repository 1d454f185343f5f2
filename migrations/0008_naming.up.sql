-- A character's gender and the cases of his name, where they are not left to be guessed.
ALTER TABLE characters ADD COLUMN naming json;
