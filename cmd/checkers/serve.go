package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"checkers/internal/certs"
	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/natsstore"
	"checkers/internal/online"
	"checkers/internal/push"
	section "checkers/web/online"
	"checkers/web/server"
	"checkers/web/site"

	"golang.org/x/sync/errgroup"
	"golang.org/x/term"
)

const (
	defaultAddr = "localhost:8080"
	// servedPieces is the size of the endings that the server solves by itself. Larger ones are left to a command.
	servedPieces = 5
	// storeGrace, with the two seconds that sockets get, keeps a shutdown within five.
	storeGrace = 2 * time.Second
)

type serveCommand struct {
	Addr              string   `placeholder:"HOST:PORT" help:"Where to listen; :8080 is every interface. Default: localhost:8080, or every interface on $$PORT if that is set."`
	MetricsAddr       string   `placeholder:"HOST:PORT" help:"Serve Prometheus metrics at /metrics on this address."`
	MaxSockets        int      `default:"20000" help:"The most open sockets."`
	MaxSocketsPerAddr int      `default:"500" help:"The most open sockets from one address."`
	TrustedProxies    []string `placeholder:"CIDR" help:"Proxies whose X-Forwarded-For is believed, as addresses or ranges."`
	LogFormat         string   `enum:"text,json" default:"text" help:"text or json."`

	httpsFlags
	endingsFlags
	storeFlags
	DataLimit      int32 `default:"256" placeholder:"MIB" help:"The size of all online games, in MiB, at which new ones are refused."`
	CreatesPerHour int   `default:"1200" help:"The most online games that one address can create in an hour."`
	NoAnyone       bool  `help:"Turn off Play anyone, which pairs strangers."`
	NoPush         bool  `help:"Turn off Web Push, by which players are told that it is their turn."`
}

func (c *serveCommand) Validate() error {
	for flag, value := range map[string]int64{
		"--max-sockets": int64(c.MaxSockets), "--max-sockets-per-addr": int64(c.MaxSocketsPerAddr),
		"--data-limit": int64(c.DataLimit), "--creates-per-hour": int64(c.CreatesPerHour),
	} {
		if value < 1 {
			return fmt.Errorf("%s must be at least 1, not %d", flag, value)
		}
	}
	if err := errors.Join(c.httpsFlags.Validate(), c.storeFlags.Validate()); err != nil {
		return err
	}
	if port := os.Getenv("PORT"); c.Addr == "" && port != "" {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return fmt.Errorf("PORT must be a number from 0 to 65535, not %q", port)
		}
	}
	_, err := c.proxies()
	return err
}

func (c *serveCommand) Run(ctx context.Context) error {
	proxies, err := c.proxies()
	if err != nil {
		return err
	}
	log := c.logger()
	slog.SetDefault(log)
	in, err := c.open(ctx, c.addr(), c.dataDir(), log)
	if err != nil {
		return err
	}
	var metrics net.Listener
	if c.MetricsAddr != "" {
		if metrics, err = server.Listen(ctx, "--metrics-addr", c.MetricsAddr); err != nil {
			return err
		}
	}

	store := natsstore.New(c.storeConfig(log))
	games := online.New(store, online.Config{
		MaxBytes: int64(c.DataLimit) << 20, CreatesPerHour: c.CreatesPerHour, NoAnyone: c.NoAnyone, Pusher: c.pusher(), Logger: log,
	})
	defer closeStore(games, log)
	if store.Exists() {
		games.Start()
	}
	// Go reads the network only when a thread is idle, so without spare ones an
	// overload would wait unseen in the kernel and never be refused.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(2 * cores)
	// Master leaves one core for everything else.
	pool := master.NewPool(cores-1, endgame.NewLazy(ctx, endgame.DefaultDir(), endgame.MaxPieces))
	pool.SetLarge(large.NewLazy(ctx, c.endingsDir(), servedPieces, cores))
	web := server.New(server.Config{
		Cores: cores, MaxSockets: c.MaxSockets, MaxSocketsPerAddr: c.MaxSocketsPerAddr, TrustedProxies: proxies, Log: log,
	}, site.New(cores, pool, games))

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return web.Serve(ctx, in.game) })
	if in.plain != nil {
		group.Go(func() error { return web.ServeOther(ctx, in.plain, in.redirect) })
	}
	if in.keeper == nil {
		server.Welcome(os.Stdout, in.scheme, c.addr(), in.game.Addr(), term.IsTerminal(int(os.Stdout.Fd())))
	} else {
		defer in.keeper.Close()
		group.Go(func() error { return c.certify(ctx, in.keeper) })
	}
	if metrics != nil {
		fmt.Printf("Metrics are at http://%s/metrics\n", metrics.Addr())
		group.Go(func() error { return web.ServeMetrics(ctx, metrics) })
	}
	if in.keeper == nil {
		noteOfflinePlay(os.Stdout)
	}
	return group.Wait()
}

func (c *serveCommand) pusher() online.Pusher {
	if c.NoPush {
		return nil
	}
	return push.New(http.DefaultTransport, section.AlertWords)
}

// certify says where the game is, once it has its certificates.
func (c *serveCommand) certify(ctx context.Context, keeper *certs.Keeper) error {
	domain, err := keeper.Start(ctx)
	if ctx.Err() != nil {
		return nil
	}
	if err == nil {
		fmt.Printf("Checkers is at https://%s\n", domain)
		noteOfflinePlay(os.Stdout)
	}
	return err
}

// closeStore gives up on a store that hangs. Each confirmed move is on disk already.
func closeStore(games *online.Service, log *slog.Logger) {
	closed := make(chan struct{})
	go func() { games.Close(); close(closed) }()
	select {
	case <-closed:
	case <-time.After(storeGrace):
		log.Warn("leaving before the store of online games has closed")
	}
}

func (c *serveCommand) addr() string {
	switch port := os.Getenv("PORT"); {
	case c.Addr != "":
		return c.Addr
	case c.automatic():
		return ":443"
	case port != "":
		return ":" + port
	}
	return defaultAddr
}

func (c *serveCommand) proxies() ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for _, text := range c.TrustedProxies {
		text = strings.TrimSpace(text)
		prefix, err := netip.ParsePrefix(text)
		if address, single := netip.ParseAddr(text); single == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies: %q is not an IP address or a range such as 10.0.0.0/8", text)
		}
		prefixes = append(prefixes, prefix.Masked())
	}
	return prefixes, nil
}

func (c *serveCommand) logger() *slog.Logger {
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}
