package stored

import (
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/thread"
)

// Event is one entry of the log, as stored.
type Event struct {
	Seq    int64
	Kind   string
	At     time.Time
	Format int
	// Encounter, Round and Step are zero outside a fight. Step is also zero for
	// what undo does not touch, such as a change of deadline.
	Encounter   domain.ID
	Round, Step int
	Voided      bool
	// Member sent the command; he is zero if a timer did.
	Member domain.ID
	// Roll is the id of the test or free roll that the event records.
	Roll domain.ID
	// Link is the index of the command's link in the dice chain, or 0.
	Link int64
	Dice []throws.Thrown

	Audience game.Audience
	// Insiders are the characters whose owners may read a [game.Owners] event.
	Insiders []domain.ID
	// Characters are those whom the fact names.
	Characters []domain.ID
	// Data is the fact. Public, unless empty, replaces it for those from whom
	// the GM's sheets are kept.
	Data, Public wire.Raw

	// Fact and PublicFact, if set, save decoding what has just been encoded.
	Fact, PublicFact game.Fact `json:"-"`
}

// Link is one link of the dice chain as stored, its secret chain included.
type Link struct {
	dice.Proof
	// Encounter is zero for a link made outside one.
	Encounter domain.ID
	// Revealed makes the secret chain public.
	Revealed bool
}

// Location is an entry in the global directory.
type Location struct {
	ID       domain.ID
	Campaign domain.ID
	// Seq is the event that records a test or a roll; 0 for anything else.
	Seq int64
}

// RequestStatus says whether a test request still waits.
type RequestStatus string

// The statuses.
const (
	RequestOpen      RequestStatus = "open"
	RequestAnswered  RequestStatus = "answered"
	RequestWithdrawn RequestStatus = "cancelled"
)

// TestRequest is a test that the GM has asked for, as stored.
type TestRequest struct {
	ID        domain.ID
	Status    RequestStatus
	Subject   domain.Term
	Terms     wire.Raw `holds:"test"`
	Reason    string
	Secret    bool
	Asked     []AskedCharacter
	CreatedAt time.Time
}

// AskedCharacter is one character's part in a test request.
type AskedCharacter struct {
	Character domain.ID `json:"character"`
	Test      domain.ID `json:"test,omitzero" doc:"His answer, once he has rolled."`
}

// WaitsFor reports whether a character has yet to roll for it.
func (r TestRequest) WaitsFor(character domain.ID) bool {
	return r.Status == RequestOpen && slices.Contains(r.Asked, AskedCharacter{Character: character})
}

// Post is a forum post that held commands, as stored.
type Post struct {
	Source string `json:"source"`
	ID     string `json:"post_id"`
	// Author is the member for whom its commands ran.
	Author domain.ID `json:"author"`
	// Vouched is set once a GM or an integration has sent it. Until then, that
	// the post is the author's is only his own word.
	Vouched bool `json:"vouched,omitzero"`
	// Digest tells the commands that it held when it last came from any others.
	Digest string `json:"digest"`
	// Commands are all that ever ran, and those that failed when it last came.
	Commands []PostCommand `json:"commands"`
	Format   int           `json:"format,omitzero"`
}

// PostCommand is one command of a post, and what became of it.
type PostCommand struct {
	// Kind is roll, test, plan, turn, react, orders or buy, whatever the language of Tag.
	Kind string `json:"kind" since:"2:orders,buy"`
	// Tag, Name and Body are as in [Tag=Name]Body[/Tag]. A roll's reason is kept
	// only in its event, where the GM can blank it, so Body and Reading lack it.
	Tag  string `json:"tag"`
	Name string `json:"name,omitzero"`
	Body string `json:"body,omitzero"`
	// Digest tells it, reason and all, from any other command.
	Digest string `json:"digest"`

	// Settled is set once the GM or the author has said what it means, or that it
	// means nothing.
	Settled bool `json:"settled,omitzero" since:"2"`
	// Ran is false for a command that failed, which has none of the rest but the
	// encounter, the round and the seal as they were when it was first tried.
	Ran bool `json:"ran,omitzero"`
	// Request is the JSON of what it amounted to, unless Body says all of that.
	Request string `json:"request,omitzero" since:"2"`
	// Reading says back how it was understood, and Actor who did it.
	Reading domain.Text `json:"reading,omitzero"`
	Actor   game.Ref    `json:"actor,omitzero"`
	// Discreet marks a command whose words could tell of what the GM keeps secret.
	Discreet bool `json:"discreet,omitzero"`
	// Flagged is set once the log has told of its change or removal.
	Flagged bool `json:"flagged,omitzero"`

	// Its events are those past After, up to Through.
	After   int64 `json:"after,omitzero"`
	Through int64 `json:"through,omitzero"`
	// Roll is the id of its test or free roll.
	Roll      domain.ID `json:"roll,omitzero"`
	Encounter domain.ID `json:"encounter,omitzero"`
	Round     int       `json:"round,omitzero"`
	// Seal is a digest of the plan that it left undeclared.
	Seal string `json:"seal,omitzero"`
}

// Visitor is given a campaign's records in the order of these fields, and each
// kind in the order of its key. RoundEnd, and those after Webhook, may be nil.
type Visitor struct {
	Campaign    func(Campaign) error
	Member      func(Member) error
	Character   func(Character) error
	Request     func(TestRequest) error
	Link        func(Link) error
	Encounter   func(Encounter) error
	Step        func(Step) error
	RoundEnd    func(RoundEnd) error
	Event       func(Event) error
	Post        func(Post) error
	Webhook     func(destination.Webhook) error
	Bot         func(chat.Bot) error
	BotLink     func(chat.Link) error
	Thread      func(thread.Thread) error
	ThreadEntry func(thread.Entry) error
}
