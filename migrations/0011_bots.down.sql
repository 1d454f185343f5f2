DROP TABLE bot_messages, bot_links, bot_invites, bot_pollers, bots;
