package online

import "context"

// Sweep spares a test the wait for the hourly sweep.
func (s *Service) Sweep(ctx context.Context) error { return s.sweep(ctx) }

// Store lets a test read and plant records as they are stored.
func (s *Service) Store() Store { return s.store }
