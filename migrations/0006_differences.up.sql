-- Unless a step is whole, its snapshot column holds the difference from the
-- snapshot of the step numbered before it: a Fossil delta, in an S2 block.
ALTER TABLE steps ADD whole boolean NOT NULL DEFAULT true;
