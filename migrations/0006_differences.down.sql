-- The constraint fails while a difference is stored, since it would pass for a snapshot.
ALTER TABLE steps ADD CONSTRAINT end_open_encounters_first CHECK (whole);
ALTER TABLE steps DROP whole;
