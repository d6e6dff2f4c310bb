package online

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Bucket names the key-value bucket, and Stream the JetStream stream behind it.
const (
	Bucket = "checkers"
	Stream = "KV_" + Bucket
)

const (
	keyPrefix    = "$KV." + Bucket + "."
	storedPrefix = Bucket + ".stored." // where the bucket announces each record once it is stored

	callTimeout = 3 * time.Second
)

var (
	errConflict = errors.New("another write came first")
	errNoLeader = errors.New("the cluster has no leader")
)

// A store is the open bucket. Its calls fail with ErrUnavailable if NATS does.
type store struct {
	open   context.Context // ends when the store is about to close
	local  *embedded       // nil with an outside server
	conn   *nats.Conn
	js     jetstream.JetStream
	stream jetstream.Stream
	kv     jetstream.KeyValue
}

func openStore(ctx context.Context, config Config) (_ *store, err error) {
	st := &store{open: ctx}
	defer func() {
		if err != nil {
			st.close()
		}
	}()
	if config.URL == "" {
		if st.local, err = startEmbedded(ctx, config.DataDir, config.Logger); err != nil {
			return nil, err
		}
		config.Replicas = 1
	}
	if st.conn, err = connect(ctx, config, st.local); err != nil {
		return nil, err
	}
	if st.js, err = jetstream.New(st.conn); err != nil {
		return nil, err
	}
	ctx, cancel := st.bound(ctx)
	defer cancel()
	if st.stream, err = st.prepareBucket(ctx, config.Replicas); err != nil {
		return nil, err
	}
	st.kv, err = st.js.KeyValue(ctx, Bucket)
	return st, err
}

// prepareBucket makes the bucket, or adjusts one that an operator made. It is
// described as a stream because the key-value API cannot turn off direct reads,
// which a replica that lags may answer.
func (st *store) prepareBucket(ctx context.Context, replicas int) (jetstream.Stream, error) {
	announce := jetstream.RePublish{Source: keyPrefix + ">", Destination: storedPrefix + ">"}
	stream, err := st.js.Stream(ctx, Stream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		if replicas == 0 && st.conn.ConnectedClusterName() != "" {
			replicas = 3
		}
		return st.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: Stream, Subjects: []string{keyPrefix + ">"}, Replicas: replicas, RePublish: &announce,
			MaxMsgsPerSubject: 1, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
		})
	}
	if err != nil {
		return nil, err
	}
	c := stream.CachedInfo().Config
	if !c.AllowDirect && c.RePublish != nil && *c.RePublish == announce && c.Replicas >= replicas {
		return stream, nil
	}
	c.AllowDirect, c.RePublish, c.Replicas = false, &announce, max(c.Replicas, replicas)
	return st.js.UpdateStream(ctx, c)
}

func (st *store) close() {
	if st.conn != nil {
		st.conn.Close()
	}
	if st.local != nil {
		st.local.stop()
	}
}

// bound limits a call to callTimeout and to the life of the store.
func (st *store) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	forget := context.AfterFunc(st.open, cancel)
	return ctx, func() { forget(); cancel() }
}

// get returns a stored game, expired or not.
func (st *store) get(ctx context.Context, id string) (Game, error) {
	entry, err := st.kv.Get(ctx, id)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return Game{}, ErrGone
	}
	if err != nil {
		return Game{}, unavailable(err)
	}
	return decode(id, entry.Revision(), entry.Value())
}

// put replaces version g.Version with g, or fails with errConflict. Version 0 stands for no game.
func (st *store) put(ctx context.Context, g Game) (Game, error) {
	data, err := encode(g)
	if err != nil {
		return Game{}, err
	}
	var revision uint64
	if g.Version == 0 {
		revision, err = st.kv.Create(ctx, g.ID, data)
	} else {
		revision, err = st.kv.Update(ctx, g.ID, data, g.Version)
	}
	if errors.Is(err, jetstream.ErrKeyExists) || errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return Game{}, errConflict
	}
	if err != nil {
		return Game{}, unavailable(err)
	}
	return decode(g.ID, revision, data)
}

// state asks the bucket's leader for its size and latest revision.
func (st *store) state(ctx context.Context) (jetstream.StreamState, error) {
	stream, err := st.js.Stream(ctx, Stream) // st.stream.Info is not safe for concurrent use
	if err != nil {
		return jetstream.StreamState{}, unavailable(err)
	}
	info := stream.CachedInfo()
	if info.Config.Replicas > 1 && (info.Cluster == nil || info.Cluster.Leader == "") {
		return jetstream.StreamState{}, unavailable(errNoLeader)
	}
	return info.State, nil
}

// sweep deletes the games that have expired by now. Records that it cannot read stay.
func (st *store) sweep(ctx context.Context, now time.Time) (deleted int, err error) {
	for revision := uint64(1); ; {
		ctx, cancel := st.bound(ctx)
		msg, err := st.stream.GetMsg(ctx, revision, jetstream.WithGetMsgSubject(keyPrefix+">"))
		if err == nil {
			revision = msg.Sequence + 1
			g, unreadable := decode(strings.TrimPrefix(msg.Subject, keyPrefix), msg.Sequence, msg.Data)
			if unreadable == nil && g.expired(now) {
				// Unlike deleting the key, this leaves no marker behind and spares a later write.
				err = st.stream.Purge(ctx, jetstream.WithPurgeSubject(msg.Subject), jetstream.WithPurgeSequence(revision))
				if err == nil {
					deleted++
				}
			}
		}
		cancel()
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return deleted, nil
		}
		if err != nil {
			return deleted, unavailable(err)
		}
	}
}

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }
