package natsstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"checkers/internal/online"
)

// JetStream's codes for errors that its client does not name.
const (
	codeAccountFull     = 10002
	codeNoPeers         = 10005
	codeServerFull      = 10023
	codeNoStorage       = 10047
	codeStoreFailed     = 10077
	codeSizeRequired    = 10113
	codeSizeOverAccount = 10122
)

const (
	// The sizes to ask for, where an account wants every stream to have one.
	largestSize, smallestSize = 512 << 20, 16 << 10

	fullLogInterval = time.Minute
)

// Room counts the entries as NATS does, with their keys and headers. It keeps
// the last quarter of what NATS allows for running games, whose records grow.
func (s *Store) Room(ctx context.Context, limit int64) error {
	return s.use(ctx, func(ctx context.Context, b *bucket) error {
		info, err := b.info(ctx)
		if err != nil {
			return err
		}
		if int64(info.State.Bytes) >= limit {
			return online.ErrFull
		}
		if err := nearlyFull("bucket", info.State.Bytes, info.Config.MaxBytes); err != nil || s.config.URL == "" {
			return err
		}
		account, err := b.js.AccountInfo(ctx)
		if err != nil {
			return err
		}
		// A tier's limit is for one replica, and its use for them all.
		if tier, ok := account.Tiers[fmt.Sprint("R", info.Config.Replicas)]; ok {
			return nearlyFull("account", tier.Store, tier.Limits.MaxStore*int64(info.Config.Replicas))
		}
		return nearlyFull("account", account.Store, account.Limits.MaxStore)
	})
}

var errNearlyFull = errors.New("the rest is kept for running games")

func nearlyFull(what string, used uint64, limit int64) error {
	if limit > 0 && int64(used) >= limit-limit/4 {
		return fmt.Errorf("the NATS %s holds %d of its %d bytes, and %w", what, used, limit, errNearlyFull)
	}
	return nil
}

// isFull reports whether err says that NATS has reached one of its limits.
func isFull(err error) bool {
	switch code(err) {
	case codeAccountFull, codeServerFull, codeNoStorage, codeSizeOverAccount:
		return true
	case codeStoreFailed:
		return strings.Contains(err.Error(), "maximum") // bytes or messages, rather than a failing disk
	default:
		return errors.Is(err, errNearlyFull)
	}
}

func code(err error) jetstream.ErrorCode {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.ErrorCode
	}
	return 0
}

// full logs the cause now and then, and returns it as online.ErrFull.
func (s *Store) full(cause error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.fullLogged) >= fullLogInterval {
		s.fullLogged = time.Now()
		s.config.Logger.Error("online store is full; raise the limit in NATS", "error", cause)
	}
	return fmt.Errorf("%w: %w", online.ErrFull, cause)
}

// create makes a stream with no size, or if the account insists with the largest that it grants.
func (b *bucket) create(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := b.js.CreateStream(ctx, config)
	if code(err) != codeSizeRequired {
		return stream, err
	}
	for config.MaxBytes = largestSize; ; config.MaxBytes /= 2 {
		stream, err = b.js.CreateStream(ctx, config)
		noPeers := code(err) == codeNoPeers && strings.Contains(err.Error(), "insufficient storage")
		if !isFull(err) && !noPeers || config.MaxBytes <= smallestSize {
			return stream, err
		}
	}
}
