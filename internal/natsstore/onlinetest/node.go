package onlinetest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// nodeVariable holds a node's settings in the environment of the process that is to be that node.
const nodeVariable = "CHECKERS_ONLINETEST_NODE"

const startTimeout = time.Minute

// A node is a NATS server in a process of its own, so that killing it leaves it
// no time to hand over its leadership.
type node struct {
	Name      string
	Dir       string
	Port      int
	RoutePort int      // 0 outside a cluster
	Routes    []string // every node's

	process *exec.Cmd // nil while it is down
}

// A node is a copy of the running program, which gets no further than this.
func init() { //nolint:gochecknoinits // it must come before the tests of whichever package starts a node
	settings := os.Getenv(nodeVariable)
	if settings == "" {
		return
	}
	if err := serve(settings); err != nil {
		fmt.Fprintln(os.Stderr, "onlinetest node:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

// serve runs a node until its input closes, so that it cannot outlive its parent.
func serve(settings string) error {
	var n node
	if err := json.Unmarshal([]byte(settings), &n); err != nil {
		return err
	}
	options := &server.Options{
		ServerName: n.Name, Host: loopback, Port: n.Port, NoSigs: true,
		JetStream: true, StoreDir: n.Dir, SyncAlways: true,
	}
	if n.RoutePort != 0 {
		options.Cluster = server.ClusterOpts{Name: "onlinetest", Host: loopback, Port: n.RoutePort}
		options.Routes = server.RoutesFromStr(strings.Join(n.Routes, ","))
	}
	srv, err := server.NewServer(options)
	if err != nil {
		return err
	}
	srv.Start()
	if !srv.ReadyForConnections(startTimeout) {
		return fmt.Errorf("%s did not start on port %d", n.Name, n.Port)
	}
	fmt.Println("ready")
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}

func (n *node) start() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	settings, err := json.Marshal(n)
	if err != nil {
		return err
	}
	cmd := exec.Command(program)
	cmd.Env, cmd.Stderr = append(os.Environ(), nodeVariable+"="+string(settings)), os.Stderr
	if _, err := cmd.StdinPipe(); err != nil {
		return err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	n.process = cmd
	if _, err := bufio.NewReader(output).ReadString('\n'); err != nil {
		n.kill()
		return fmt.Errorf("%s ended before it was ready: %w", n.Name, err)
	}
	return nil
}

func (n *node) kill() {
	if n.process != nil {
		_ = n.process.Process.Kill() // it may have ended already
		_ = n.process.Wait()         // reports the kill
		n.process = nil
	}
}

func (n *node) url() string { return address(n.Port) }

func address(port int) string { return fmt.Sprintf("nats://%s:%d", loopback, port) }
