package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"checkers/internal/natsstore"
	"checkers/internal/online"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write. It is replaced only once the backup is whole."`
	storeFlags
}

func (c *backupCommand) Run(ctx context.Context) error {
	// A mistyped folder must not replace a good backup by an empty one.
	if _, err := os.Stat(c.dataDir()); c.Nats == "" && err != nil {
		return fmt.Errorf("there are no online games to back up: %w", err)
	}
	file, err := os.CreateTemp(filepath.Dir(c.File), filepath.Base(c.File)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	games := c.visit()
	defer games.Close()
	count, err := games.Backup(ctx, file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), c.File); err != nil {
		return err
	}
	fmt.Printf("Online games saved in %s: %d\n", c.File, count)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"A file that backup wrote."`
	storeFlags
}

func (c *restoreCommand) Run(ctx context.Context) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	games := c.visit()
	defer games.Close()
	done, err := games.Restore(ctx, file)
	if err == nil || done.Restored > 0 {
		fmt.Printf("Online games restored: %d; already up to date: %d; expired: %d\n", done.Restored, done.Current, done.Expired)
	}
	if err == nil && done.Unreadable > 0 {
		return fmt.Errorf("games left out because they are damaged or need a newer release: %d", done.Unreadable)
	}
	return err
}

// visit reaches the games whether or not a server is serving them.
func (f *storeFlags) visit() *online.Service {
	config := f.storeConfig(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	config.Visitor = true
	return online.New(natsstore.New(config), online.Config{Visitor: true})
}
