DROP TABLE threads, thread_posts, forum_hosts;
