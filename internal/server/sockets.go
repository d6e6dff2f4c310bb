package server

import (
	"context"
	"fmt"
	"sync"

	"github.com/coder/websocket"
)

const restarting = "The server is restarting."

// sockets counts the open sockets against their limits, and ends them at shutdown.
type sockets struct {
	max, maxPerAddr int

	leaving context.Context // ends when sockets should say goodbye
	leave   context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	open    int
	perAddr map[string]int
}

func newSockets(config Config) *sockets {
	s := &sockets{max: config.MaxSockets, maxPerAddr: config.MaxSocketsPerAddr, perAddr: map[string]int{}}
	s.leaving, s.leave = context.WithCancel(context.Background())
	return s
}

// admit counts a socket in, or returns the close code and sentence that refuse it.
func (s *sockets) admit(address string) (code websocket.StatusCode, refusal string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.leaving.Err() != nil:
		return websocket.StatusGoingAway, restarting
	case s.open >= s.max:
		return websocket.StatusTryAgainLater, fmt.Sprintf("The server is full: its limit is %d connections.", s.max)
	case s.perAddr[address] >= s.maxPerAddr:
		return websocket.StatusTryAgainLater, fmt.Sprintf("Your network is at its limit of %d connections.", s.maxPerAddr)
	}
	s.open++
	s.perAddr[address]++
	s.running.Add(1)
	return 0, ""
}

func (s *sockets) release(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open--
	if s.perAddr[address]--; s.perAddr[address] == 0 {
		delete(s.perAddr, address)
	}
	s.running.Done()
}

func (s *sockets) count() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open
}

// closeAll says goodbye on every socket, and returns once all are gone.
func (s *sockets) closeAll() {
	s.mu.Lock()
	s.leave()
	s.mu.Unlock()
	s.running.Wait()
}
