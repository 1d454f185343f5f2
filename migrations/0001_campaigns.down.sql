DROP TABLE receipts, links, events, steps, encounters, test_requests, characters, members, directory, campaigns, admin;
DROP FUNCTION abort_outdated;
