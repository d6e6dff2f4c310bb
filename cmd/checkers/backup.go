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
	File    string `arg:"" help:"The file to write."`
	Replace bool   `help:"Replace the file if there is one, once the backup is whole."`
	storeFlags
}

func (c *backupCommand) Run(ctx context.Context) error {
	if _, err := os.Lstat(c.File); err == nil && !c.Replace {
		return fmt.Errorf("%s is there already; choose another name, or add --replace", c.File)
	}
	// All that is written goes beside the backup, as the data folder's disk may be full.
	scratch, err := os.MkdirTemp(filepath.Dir(c.File), filepath.Base(c.File)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	config := c.visitorConfig()
	if config.MustExist = true; c.Nats == "" {
		if config.DataDir, err = natsstore.Snapshot(ctx, config.DataDir, scratch); err != nil {
			return err
		}
	}
	file, err := os.CreateTemp(scratch, "backup")
	if err != nil {
		return err
	}
	games := visitStore(config)
	defer games.Close()
	saved, err := games.Backup(ctx, file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), c.File); err != nil {
		return err
	}
	fmt.Printf("Online games saved in %s: %d\n", c.File, saved.Games)
	if saved.Tournaments > 0 {
		fmt.Printf("Tournaments saved: %d\n", saved.Tournaments)
	}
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
	games := visitStore(c.visitorConfig())
	defer games.Close()
	done, err := games.Restore(ctx, file)
	if err == nil || done.Restored > 0 {
		fmt.Printf("Online games restored: %d; already up to date: %d; expired: %d\n", done.Restored, done.Current, done.Expired)
	}
	if done.Tournaments > 0 {
		fmt.Printf("Tournaments restored: %d\n", done.Tournaments)
	}
	if err == nil && done.Unreadable > 0 {
		return fmt.Errorf("games left out because they are damaged or need a newer release: %d", done.Unreadable)
	}
	return err
}

// visitorConfig reaches the games whether or not a server is serving them.
func (f *storeFlags) visitorConfig() natsstore.Config {
	config := f.storeConfig(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	config.Visitor = true
	return config
}

func visitStore(config natsstore.Config) *online.Service {
	return online.New(natsstore.New(config), online.Config{Visitor: true})
}
