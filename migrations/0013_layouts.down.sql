ALTER TABLE receipts DROP layout;
ALTER TABLE steps DROP layout;
DROP TABLE layouts;
