-- A fight's walls, kept once for all the rows that would hold them. Such a row has
-- the layout's digest, and its difference from the layout: a Fossil delta, in an S2 block.
CREATE TABLE layouts (
    campaign_id uuid NOT NULL,
    digest      bytea NOT NULL,
    body        bytea NOT NULL,
    PRIMARY KEY (campaign_id, digest)
);
ALTER TABLE layouts ALTER body SET STORAGE EXTERNAL;
ALTER TABLE steps ADD layout bytea;
-- Most of an answer is not in the layout. So a receipt's difference is only of the
-- stretch that is, which has been cut out of its body at this offset. A body with an
-- offset, even if nothing was cut, is a Zstandard frame.
ALTER TABLE receipts ADD layout bytea, ADD difference bytea, ADD cut_at integer;
