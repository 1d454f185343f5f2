ALTER TABLE receipts DROP layout, DROP difference, DROP cut_at;
ALTER TABLE steps DROP layout;
DROP TABLE layouts;
