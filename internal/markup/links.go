package markup

import (
	"regexp"
	"strings"
)

// linkTag opens a link, in HTML or in BBCode.
var linkTag = regexp.MustCompile(`(?i)<a\s(?:[^<>]*\s)?href=["']?([^"'\s<>]+)[^<>]*>|\[url=["']?([^"'\s\[\]]+)[^\[\]]*\]`)

// Links returns the addresses in a post that start with a prefix, whether they
// are links or only text, and each without that prefix. Those in quotes and code
// are left out.
func Links(post string, language Language, prefix string) (rests []string) {
	if !strings.Contains(post, prefix) {
		return nil
	}
	for _, block := range Read(linkTag.ReplaceAllString(post, " $1$2 "), language) {
		if block.Kind != Text {
			continue
		}
		for _, rest := range strings.Split(block.Text, prefix)[1:] {
			if end := strings.IndexAny(rest, " \n\"'<>[]()"); end >= 0 {
				rest = rest[:end]
			}
			rests = append(rests, strings.ReplaceAll(rest, "&amp;", "&"))
		}
	}
	return rests
}
