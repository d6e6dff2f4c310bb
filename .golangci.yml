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
          allow: [checkers/internal/words]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        game:
          files: ["**/internal/game/**", "**/internal/endgame/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame$]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame, checkers/internal/engine]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        content:
          files: ["**/internal/pdn/**", "**/internal/online/**", "**/internal/protocol/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/words, checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame, checkers/internal/engine]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        facts:
          files: ["**/internal/coach/**", "**/internal/puzzle/**", "**/internal/learn/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/rules, checkers/internal/game, checkers/internal/fair, checkers/internal/endgame, checkers/internal/engine]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
        app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/app, checkers/internal/fair, checkers/internal/words, checkers/static$, checkers/web/ui]
          deny:
            - { pkg: checkers/, desc: "imports run downward only" }
            - { pkg: net/http, desc: "app knows no transport" }
        sections:
          files: ["**/internal/section/**", "**/internal/match/**", "**/internal/words/tell/**", "**/web/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: checkers/internal/section, desc: "no section imports another" }
            - { pkg: checkers/internal/site, desc: "imports run downward only" }
            - { pkg: checkers/internal/server, desc: "imports run downward only" }
            - { pkg: checkers/internal/natsstore, desc: "imports run downward only" }
            - { pkg: net/http, desc: "a section knows no transport" }
        server:
          files: ["**/internal/server/**", "!$test"]
          list-mode: lax
          allow: [checkers/internal/app, checkers/internal/fair, checkers/internal/words, checkers/static, checkers/web/ui]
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
