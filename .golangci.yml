version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gochecknoinits, gocritic, intrange, modernize, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    depguard:
      rules:
        leaves:
          files: ["**/internal/words/*.go", "**/internal/fair/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        rules:
          files: ["**/internal/rules/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/text/plain]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        game:
          files: ["**/internal/game/**", "**/internal/endgame/**", "**/internal/book/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame$]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame, checkers/internal/book, checkers/internal/engine]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        internal:
          files: ["**/internal/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: checkers/web, desc: "the game knows nothing of the site" }
            - { pkg: checkers/static, desc: "the game knows nothing of the site" }
        facts:
          files: ["**/internal/coach/**", "**/internal/puzzle/**", "**/internal/learn/**", "**/internal/motif/**", "**/internal/playout/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/motif, checkers/internal/playout, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame, checkers/internal/engine]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        web:
          files: ["**/web/**", "!**/web/site/**", "!**/web/server/**", "!$test"]
          list-mode: lax
          allow: [checkers/web/app, checkers/web/ui, checkers/web/tell]
          deny:
            - { pkg: checkers/web, desc: "no section imports another, or the server" }
            - { pkg: checkers/internal/natsstore, desc: "a section knows no store" }
            - { pkg: net/http, desc: "a section knows no transport" }
        server:
          files: ["**/web/server/**", "!$test"]
          list-mode: lax
          allow: [checkers/web/app, checkers/web/ui, checkers/internal/fair, checkers/internal/words, checkers/static]
          deny:
            - { pkg: checkers/, desc: "the server knows no feature" }
        everywhere:
          files: ["$all", "!**/internal/natsstore/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/nats-io, desc: "only natsstore speaks to NATS" }
            - { pkg: reflect, desc: "wire things in plain code" }
  exclusions:
    generated: lax
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
