ALTER TABLE campaigns DROP format;
ALTER TABLE characters DROP format;
ALTER TABLE posts DROP format;
