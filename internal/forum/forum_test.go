package forum_test

import (
	"errors"
	"testing"

	"roundkeeper/internal/forum"
	"roundkeeper/internal/thread"
)

func TestAnAddressIsReadAsABrowserShowsIt(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]thread.Topic{
		"https://game.rusff.me/viewtopic.php?id=7":                      {Kind: thread.MyBB, Forum: "https://game.rusff.me", Number: 7},
		"Game.Rolka.me/viewtopic.php?id=7&p=3#p1017":                    {Kind: thread.MyBB, Forum: "https://game.rolka.me", Number: 7},
		"http://example.org/forum/viewtopic.php?f=2&t=7&start=20&sid=a": {Kind: thread.PhpBB, Forum: "http://example.org/forum", Number: 7},
		"https://example.org/t/7":                                       {Kind: thread.Discourse, Forum: "https://example.org", Number: 7},
		"https://example.org/t/7/12":                                    {Kind: thread.Discourse, Forum: "https://example.org", Number: 7},
		"https://example.org/talk/t/40k-засада/7/12?u=vera":             {Kind: thread.Discourse, Forum: "https://example.org/talk", Number: 7},
		"https://example.org/community/threads/v1.2-ambush.7/page-3":    {Kind: thread.XenForo, Forum: "https://example.org/community", Number: 7},
		"https://example.org/index.php?threads/ambush.7/post-1017":      {Kind: thread.XenForo, Forum: "https://example.org", Number: 7},
	} {
		if got, err := forum.Locate("", address); err != nil || got.Topic != want {
			t.Errorf("%q is %+v (%v), want %+v", address, got.Topic, err, want)
		}
	}
	for _, address := range []string{"", "засада", "javascript://x/viewtopic.php?id=7", "https://example.org/viewforum.php?id=7", "https://example.org/viewtopic.php?id=-7"} {
		if _, err := forum.Locate("", address); !errors.Is(err, thread.ErrBadAddress) {
			t.Errorf("%q gives %v", address, err)
		}
	}
}

func TestAnAddressLosesItsPasswordAndItsSession(t *testing.T) {
	t.Parallel()
	got, err := forum.Locate("", "https://gm:secret@example.org/viewtopic.php?t=7&sid=0f3a")
	if want := "https://example.org/viewtopic.php?t=7"; err != nil || got.URL != want {
		t.Errorf("got %q (%v), want %q", got.URL, err, want)
	}
}

func TestAPostCannotHoldAnotherAuthorsPost(t *testing.T) {
	t.Parallel()
	const page = `<div class="post" id="p5"><li class="pa-author"><a>oleg</a></li><div class="post-content">
		<div class="post" id="p6"><li class="pa-author"><a>вера</a></li><div class="post-content">Заявка: бегу</div></div></div></div>`
	posts, err := forum.Split(thread.Topic{Kind: thread.MyBB, Number: 7}, page)
	if err != nil || len(posts) != 1 || posts[0].Author != "oleg" {
		t.Errorf("got %+v (%v)", posts, err)
	}
}
