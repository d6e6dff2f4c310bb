package natsstore

import (
	"testing"

	"github.com/nats-io/nats-server/v2/server"
)

func TestSlowHealthCheckIsNoOutage(t *testing.T) {
	slow := server.HealthzError{Type: server.HealthzErrorConn, Error: "failed to be ready for connections after 1ms"}
	broken := server.HealthzError{Type: server.HealthzErrorStream, Error: "write error"}
	if err := storeFault(&server.HealthStatus{Errors: []server.HealthzError{slow}}); err != nil {
		t.Errorf("a slow check restarts the store: %v", err)
	}
	if err := storeFault(&server.HealthStatus{Errors: []server.HealthzError{slow, broken}}); err == nil || err.Error() != broken.Error {
		t.Errorf("a broken stream gives %v", err)
	}
}
