// Package onlinetest runs real NATS servers on loopback, for tests of online
// play. Each is a child process, so it can be killed as a crash would kill it.
package onlinetest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"checkers/internal/natsstore"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const loopback = "127.0.0.1"

// A Cluster is a set of nodes, numbered from 0. It is not safe for concurrent use.
type Cluster struct{ nodes []*node }

// New starts a cluster that ends with the test: three nodes, or one for a plain server.
func New(tb testing.TB, size int) *Cluster {
	tb.Helper()
	c, err := Start(tb.Context(), tb.TempDir(), size)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(c.Close)
	return c
}

// Start is New for a program that is not a Go test. The nodes keep their data
// under dir. It returns once they have a leader and can hold a bucket.
func Start(ctx context.Context, dir string, size int) (*Cluster, error) {
	ports, err := freePorts(2 * size)
	if err != nil {
		return nil, err
	}
	c := &Cluster{}
	for i := range size {
		name := fmt.Sprint("node", i)
		n := &node{Name: name, Dir: filepath.Join(dir, name), Port: ports[i]}
		if size > 1 {
			n.RoutePort = ports[size+i]
			for _, port := range ports[size:] {
				n.Routes = append(n.Routes, address(port))
			}
		}
		c.nodes = append(c.nodes, n)
		if err := n.start(); err != nil {
			c.Close()
			return nil, err
		}
	}
	err = c.retry(ctx, func(ctx context.Context, js jetstream.JetStream) error {
		const trial = "onlinetest"
		if _, err := js.CreateStream(ctx, jetstream.StreamConfig{Name: trial, Replicas: size, Storage: jetstream.MemoryStorage}); err != nil {
			return err
		}
		return js.DeleteStream(ctx, trial)
	})
	if err != nil {
		c.Close()
		return nil, fmt.Errorf("the cluster did not form: %w", err)
	}
	return c, nil
}

// URL lists every node, for natsstore.Config.URL or --nats.
func (c *Cluster) URL() string {
	urls := make([]string, len(c.nodes))
	for i, n := range c.nodes {
		urls[i] = n.url()
	}
	return strings.Join(urls, ",")
}

// NodeURL names one node. A client learns the others from it.
func (c *Cluster) NodeURL(i int) string { return c.nodes[i].url() }

// Leader waits for a live node to lead the games' bucket, which some Service must have opened.
func (c *Cluster) Leader(ctx context.Context) (leader int, err error) {
	err = c.retry(ctx, func(ctx context.Context, js jetstream.JetStream) error {
		stream, err := js.Stream(ctx, natsstore.Stream)
		if err != nil {
			return err
		}
		group := stream.CachedInfo().Cluster
		leader = slices.IndexFunc(c.nodes, func(n *node) bool {
			return n.process != nil && (len(c.nodes) == 1 || group != nil && group.Leader == n.Name)
		})
		if leader < 0 {
			return errors.New("the bucket has no leader")
		}
		return nil
	})
	return leader, err
}

// KillLeader kills the bucket's leader and returns its number. The others take some seconds to elect a new one.
func (c *Cluster) KillLeader(ctx context.Context) (int, error) {
	leader, err := c.Leader(ctx)
	if err == nil {
		c.Kill(leader)
	}
	return leader, err
}

// Kill ends a node as kill -9 does.
func (c *Cluster) Kill(i int) { c.nodes[i].kill() }

// Restart starts a node again on its ports and data, killing it first if it runs.
func (c *Cluster) Restart(i int) error {
	c.Kill(i)
	return c.nodes[i].start()
}

// Close kills every node.
func (c *Cluster) Close() {
	for _, n := range c.nodes {
		n.kill()
	}
}

// retry repeats a request until it succeeds or startTimeout has passed.
func (c *Cluster) retry(ctx context.Context, request func(context.Context, jetstream.JetStream) error) error {
	conn, err := nats.Connect(c.URL(), nats.Timeout(startTimeout))
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		attempt, cancel := context.WithTimeout(ctx, 2*time.Second)
		err := request(attempt, js)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// freePorts holds every port until all are chosen, so that they differ.
func freePorts(count int) ([]int, error) {
	ports := make([]int, count)
	for i := range ports {
		listener, err := net.Listen("tcp", loopback+":0")
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		ports[i] = listener.Addr().(*net.TCPAddr).Port
	}
	return ports, nil
}
