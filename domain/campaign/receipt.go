package campaign

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"time"

	"roundkeeper/domain"
)

// ReceiptLife is how long a success is kept under its idempotency key.
const ReceiptLife = 7 * 24 * time.Hour

var errNoReceipt = errors.New("no receipt")

// Answer is what a request returned, in the transport's own terms.
type Answer struct {
	Status int
	Tag    string
	Body   []byte
	// Confidential marks a body that holds a credential.
	Confidential bool
	// Replayed is set on an answer that was first given to an earlier request.
	Replayed bool
}

// ReceiptKey is an idempotency key and its caller. The admin's ids are zero.
type ReceiptKey struct {
	Campaign, Member domain.ID
	Key              string
}

// Receipt is the stored answer to a request that succeeded. A confidential body
// is encrypted under a key that only the caller's token gives.
type Receipt struct {
	ReceiptKey
	Fingerprint []byte
	Answer
}

func (r Request) receiptKey() ReceiptKey {
	if r.Caller.IsAdmin() {
		return ReceiptKey{Key: r.Key}
	}
	return ReceiptKey{Campaign: r.Caller.Campaign, Member: r.Caller.Member, Key: r.Key}
}

// receipt returns nil if the request has no key.
func (r Request) receipt(answer Answer) *Receipt {
	if r.Key == "" {
		return nil
	}
	if answer.Confidential {
		answer.Body = r.Caller.cipher().Seal(nil, nil, answer.Body, nil) //nolint:gosec // the cipher makes its own nonce
	}
	return &Receipt{ReceiptKey: r.receiptKey(), Fingerprint: r.Fingerprint, Answer: answer}
}

// replay returns the first answer under the request's key, or errNoReceipt.
func (s *Service) replay(ctx context.Context, req Request) (Answer, error) {
	if req.Key == "" {
		return Answer{}, errNoReceipt
	}
	receipt, err := s.store.Receipt(ctx, req.receiptKey())
	if errors.Is(err, domain.ErrNotFound) {
		return Answer{}, errNoReceipt
	} else if err != nil {
		return Answer{}, err
	}
	answer := receipt.Answer
	if answer.Confidential {
		answer.Body, err = req.Caller.cipher().Open(nil, nil, answer.Body, nil)
	}
	if err != nil || !bytes.Equal(receipt.Fingerprint, req.Fingerprint) {
		return Answer{}, ErrKeyReused.New().At("header.Idempotency-Key")
	}
	answer.Replayed = true
	return answer, nil
}

// once runs work that no campaign's stamp guards, unless its key has a receipt.
func (s *Service) once(ctx context.Context, req Request, work func() (Answer, *Changes, error)) (Answer, error) {
	if first, err := s.replay(ctx, req); !errors.Is(err, errNoReceipt) {
		return first, err
	}
	answer, changes, err := work()
	if err != nil {
		return Answer{}, err
	}
	if changes.Receipt = req.receipt(answer); changes.Receipt == nil && changes.Effect == Untouched {
		return answer, nil
	}
	err = s.store.Commit(ctx, changes)
	if errors.Is(err, ErrReceiptExists) {
		return s.replay(ctx, req)
	}
	return answer, err
}

// None of these steps can fail with a 32-byte key.
func (c Caller) cipher() cipher.AEAD {
	key, _ := hkdf.Key(sha256.New, []byte(c.token), nil, "roundkeeper receipt", 32)
	block, _ := aes.NewCipher(key)
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}

// Credential marks a result that holds a token or a secret, whose answer must
// therefore be [Answer.Confidential].
type Credential interface{ credential() }

func (Invitation) credential()      {}
func (FoundedCampaign) credential() {}
func (Ticket) credential()          {}
