# `make run` needs only Go. `make test` fetches whatever else it needs.

# The recipes find the linter, and Node if it had to be fetched, in .cache.
export PATH := $(CURDIR)/.cache/bin:$(CURDIR)/web/node_modules/.bin:$(PATH)
FUZZTIME ?= 1m

.PHONY: run build test lint test-go test-browser generate format fuzz dist tools

run: build
	bin/checkers $(ARGS)

build:
	go build -o bin/checkers ./cmd/checkers

test: lint test-go test-browser

lint: tools .cache/bin/golangci-lint
	.ci/generated
	@unformatted=$$(gofmt -l cmd internal static web/*.go web/*/*.go); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	.cache/bin/golangci-lint run
	env biome ci --error-on-warnings
	env tsc --project web

# The second run is for the tests that are too slow under the race detector.
test-go: tools
	go test -race -timeout 30m ./...
	go test -timeout 30m $$(grep -rl --include='*_test.go' '^//go:build !race' cmd internal | sed 's|^|./|; s|/[^/]*$$||' | sort -u)

test-browser: tools
	cd web && playwright test $(ARGS)

generate:
	go generate ./...

format: tools
	gofmt -w cmd internal static web/*.go web/*/*.go
	go tool templ fmt -log-level warn web/*/*.templ
	env biome check --write

fuzz:
	@set -e; grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' cmd internal | sed 's|/[^/]*:func | |' | \
	while read -r package target; do go test ./$$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME); done

dist:
	.ci/dist

tools:
	@.ci/tools

.cache/bin/golangci-lint: .ci/lint/go.mod .ci/lint/go.sum
	go build -C .ci/lint -o $(CURDIR)/$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
