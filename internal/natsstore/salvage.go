package natsstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// openSound opens the bucket. An embedded one is read through before it takes a
// write, and replaced if it is damaged: NATS would go on to confirm writes that
// it cannot read back, and drop those behind a bad record after the next crash.
func openSound(ctx context.Context, config Config) (*bucket, error) {
	b, err := openBucket(ctx, config)
	if err != nil || b.local == nil {
		return b, err
	}
	if err = b.audit(ctx); err == nil {
		if b.local.guard.settle(); b.local.guard.sign() == nil {
			return b, nil
		}
		err = b.salvage(ctx, config)
	}
	if b.close(); err != nil {
		return nil, err
	}
	if b, err = openBucket(ctx, config); err == nil && b.local != nil {
		b.local.guard.settle()
	}
	return b, err
}

// audit reads every entry, since NATS notices most damage only then, and tells
// the guard of any sign. It fails only if the server does not answer.
func (b *bucket) audit(ctx context.Context) error {
	guard, state := b.local.guard, b.stream.CachedInfo().State
	var read, last uint64
	for {
		call, cancel := b.bound(ctx)
		entry, err := b.next(call, last)
		cancel()
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			break
		}
		if err != nil {
			return err
		}
		read, last = read+1, entry.Revision
	}
	switch {
	case read < state.Msgs:
		guard.suspect(fmt.Errorf("only %d of %d records can be read", read, state.Msgs))
	case last < state.LastSeq && guard.indexOutdated.Load():
		guard.suspect(fmt.Errorf("the records end at revision %d of %d", last, state.LastSeq))
	}
	return nil
}

// salvage moves what can be read to new files. The bucket must then be closed.
func (b *bucket) salvage(ctx context.Context, config Config) error {
	files, scratch := filepath.Join(config.DataDir, filesFolder), filepath.Join(config.DataDir, "salvaging")
	if err := os.RemoveAll(scratch); err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	fresh, err := openBucket(ctx, Config{DataDir: scratch, Logger: config.Logger})
	if err != nil {
		return err
	}
	saved, err := b.copyTo(ctx, fresh)
	if fresh.close(); err != nil {
		return err
	}
	b.local.Shutdown()
	b.local.WaitForShutdown()
	if err := os.Rename(files, filepath.Join(scratch, "replaced")); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(scratch, filesFolder), files); err != nil {
		return err
	}
	config.Logger.Warn("online store rebuilt from what could be read", "games", saved)
	return nil
}

func (b *bucket) copyTo(ctx context.Context, fresh *bucket) (saved int, err error) {
	info, err := b.stream.Info(ctx, jetstream.WithSubjectFilter(keyPrefix+">"))
	if err != nil {
		return 0, err
	}
	// Pages hold revisions that the damage may have erased, so the new ones start from the clock, beyond them all.
	if err := fresh.stream.Purge(ctx, jetstream.WithPurgeSequence(uint64(time.Now().UnixMilli()))); err != nil {
		return 0, err
	}
	for subject := range info.State.Subjects {
		msg, err := b.stream.GetLastMsgForSubject(ctx, subject)
		if errors.Is(err, jetstream.ErrMsgNotFound) || err == nil && len(msg.Data) == 0 {
			continue
		}
		if err == nil {
			_, err = fresh.js.Publish(ctx, subject, msg.Data)
		}
		if err != nil {
			return 0, err
		}
		saved++
	}
	return saved, nil
}
