package api_test

import (
	"fmt"

	"roundkeeper/domain/wire"
)

// The address guard is on, so the thread's own server is not read, and posts come on a page.
func withThread(s *stage) {
	s.post("threads", s.Path+"/threads", `{"url": "`+s.server.URL+`/viewtopic.php?id=7", "follow": false, "mode": "review"}`)
}

var topicPage = fmt.Sprintf(`{"html": %s}`, wire.Encode(
	`<div class="post" id="p1017"><li class="pa-author">вера</li><div class="post-content"><p>Бросок: 2д6</p></div></div>`))

func withWaitingPost(s *stage) {
	withThread(s)
	s.post("post", "/v1/threads/$threads/pages", topicPage)
	s.names["post"] = "1017"
}

var threadAccess = map[string]access{
	"createThread": {may: gm, body: `{"kind": "mybb", "url": "$forum/viewtopic.php?id=7&p=3"}`, prepare: func(s *stage) {
		s.names["forum"] = s.server.URL
	}},
	"listThreads":      {may: gm, prepare: withThread},
	"getThread":        {may: gm, prepare: withThread},
	"updateThread":     {may: gm, body: `{"mode": "run"}`, prepare: withThread},
	"deleteThread":     {may: gm, prepare: withThread},
	"pollThread":       {may: gm, prepare: withThread},
	"sendThreadPage":   {may: gm, body: topicPage, prepare: withThread},
	"listThreadPosts":  {may: gm, query: "?needs=gm", prepare: withWaitingPost},
	"decideThreadPost": {may: gm, body: `{"decision": "run"}`, prepare: withWaitingPost},
}
