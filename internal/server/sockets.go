package server

import (
	"context"
	"fmt"
	"sync"
)

// sockets counts the open sockets against their limits, and ends them at shutdown.
type sockets struct {
	max, maxPerAddr int

	// leaving ends when sockets should say goodbye, and gone when they must be cut off.
	leaving, gone context.Context
	leave, cutOff context.CancelFunc
	running       sync.WaitGroup

	mu      sync.Mutex
	open    int
	perAddr map[string]int
}

func newSockets(config Config) *sockets {
	s := &sockets{max: config.MaxSockets, maxPerAddr: config.MaxSocketsPerAddr, perAddr: map[string]int{}}
	s.leaving, s.leave = context.WithCancel(context.Background())
	s.gone, s.cutOff = context.WithCancel(context.Background())
	return s
}

// admit counts a socket in, or returns the sentence that refuses it.
func (s *sockets) admit(address string) (refusal string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.leaving.Err() != nil:
		return "The server is restarting."
	case s.open >= s.max:
		return fmt.Sprintf("The server is full: its limit is %d connections.", s.max)
	case s.perAddr[address] >= s.maxPerAddr:
		return fmt.Sprintf("Your network is at its limit of %d connections.", s.maxPerAddr)
	}
	s.open++
	s.perAddr[address]++
	s.running.Add(1)
	return ""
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

// closeAll says goodbye on every socket, cuts off those still open when grace
// ends, and returns once all are gone.
func (s *sockets) closeAll(grace context.Context) {
	s.mu.Lock()
	s.leave()
	s.mu.Unlock()
	defer context.AfterFunc(grace, s.cutOff)()
	s.running.Wait()
}
