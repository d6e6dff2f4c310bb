package main

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"

	"checkers/internal/natsstore"
)

// storeFlags say where online games are kept, for each command that needs them.
type storeFlags struct {
	Data         string `placeholder:"DIR" help:"The folder for online games. Default: checkers in the user's data folder."`
	Nats         string `placeholder:"URL" help:"Keep online games on these NATS servers instead, separated by commas."`
	NatsCreds    string `placeholder:"FILE" type:"existingfile" help:"A NATS credentials file."`
	NatsReplicas int    `placeholder:"N" help:"Copies of each game on the cluster. Default: 3 on a cluster, else 1."`
}

func (f *storeFlags) Validate() error {
	if f.NatsReplicas < 0 || f.NatsReplicas > 5 {
		return fmt.Errorf("--nats-replicas must be from 1 to 5, not %d", f.NatsReplicas)
	}
	return nil
}

func (f *storeFlags) storeConfig(log *slog.Logger) natsstore.Config {
	return natsstore.Config{DataDir: f.dataDir(), URL: f.Nats, Credentials: f.NatsCreds, Replicas: f.NatsReplicas, Logger: log}
}

// dataDir returns the folder for online games, or "" if the user has no home,
// which leaves online play unavailable.
func (f *storeFlags) dataDir() string {
	if f.Data != "" {
		return f.Data
	}
	if base := userDataDir(); base != "" {
		return filepath.Join(base, "checkers")
	}
	return ""
}

func userDataDir() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, _ := os.UserConfigDir() // AppData and Application Support hold data too
		return dir
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir
	}
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share")
	}
	return ""
}
