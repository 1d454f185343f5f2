-- An ended encounter keeps the steps that hold the ends of its rounds, for their
-- maps. Nothing can be undone in it, so they have no trail.
ALTER TABLE steps ALTER trail DROP NOT NULL;
