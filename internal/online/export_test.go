package online

import "context"

// Sweep spares a test the wait for the hourly sweep.
func (s *Service) Sweep(ctx context.Context) error { return s.sweep(ctx) }

// Store lets a test read and plant records as they are stored.
func (s *Service) Store() Store { return s.store }

// Round spares a test the wait for the umpire's next round.
func (s *Service) Round(ctx context.Context) error { return s.round(ctx) }

// Scanned reports whether the umpire knows every stored game.
func (s *Service) Scanned() bool {
	s.umpire.mu.Lock()
	defer s.umpire.mu.Unlock()
	return s.umpire.missed == 0
}

// Settle spares a test the wait for a tournament's games.
func (s *Service) Settle(ctx context.Context, id string) error { return s.settle(ctx, id) }

// Alert has an instance look for news of a game, as it would by itself.
func (s *Service) Alert(ctx context.Context, id string) error {
	return s.retry(ctx, func() error { return s.alert(ctx, id) })
}
