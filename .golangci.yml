version: "2"

run:
  build-tags: [e2e, client]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - gochecknoinits
    - gocognit
    - gocritic
    - gosec
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    gosec:
      excludes:
        - G104 # errcheck covers it
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - { pkg: net/http, desc: the domain knows no transport }
            - { pkg: github.com/go-chi, desc: the domain knows no transport }
            - { pkg: database/sql, desc: the domain knows no SQL }
            - { pkg: github.com/jackc, desc: the domain knows no SQL }
            - { pkg: github.com/prometheus, desc: the domain knows no metrics }
            - { pkg: roundkeeper/api, desc: imports point inward }
            - { pkg: roundkeeper/postgres, desc: imports point inward }
            - { pkg: roundkeeper/internal/prose, desc: "an event holds facts, never sentences" }
        internal:
          files: ["**/internal/**", "!**/internal/bot/**", "!**/internal/follow/**", "!$test"]
          deny:
            - { pkg: roundkeeper/app, desc: imports point inward }
            - { pkg: roundkeeper/api, desc: imports point inward }
            - { pkg: roundkeeper/postgres, desc: imports point inward }
        # The bot and the follower of threads stand beside the API: they are other ways in.
        ways-in:
          files: ["**/internal/bot/**", "**/internal/follow/**", "!$test"]
          deny:
            - { pkg: roundkeeper/app, desc: imports point inward }
            - { pkg: roundkeeper/postgres, desc: adapters meet only in app }
        text:
          files: ["**/internal/markup/**", "**/internal/words/**", "**/internal/command/**", "!$test"]
          deny:
            - { pkg: roundkeeper/domain/game, desc: a command is found before any game is known }
            - { pkg: roundkeeper/domain/campaign, desc: a command is found before any campaign is known }
            - { pkg: roundkeeper/internal/reader, desc: a stage does not know the next }
        no-campaign:
          files: ["**/domain/campaign/internal/**", "**/domain/internal/**", "**/internal/prose/**", "**/internal/vocabulary/**", "!$test"]
          deny:
            - { pkg: roundkeeper/domain/campaign$, desc: these need no session }
        schemas:
          files: ["**/domain/**", "!**/domain/wire/**", "!$test"]
          deny:
            - { pkg: github.com/danielgtaylor/huma, desc: only domain/wire uses the schema validator }
        games:
          files: ["**/domain/d100/**", "**/domain/d6/**", "!$test"]
          deny:
            - { pkg: time, desc: a ruleset knows no clock }
            - { pkg: context, desc: a ruleset knows no context }
            - { pkg: math/rand, desc: dice come from the table }
            - { pkg: roundkeeper/domain/campaign, desc: a ruleset knows no campaign }
        # A game's own packages are those with its id in a folder's name.
        only-d100-knows-d100:
          files: ["$all", "!**/*d100*/**", "!**/app/*.go", "!**/api/render/bundled.go", "!$test"]
          deny:
            - { pkg: roundkeeper/domain/d100, desc: only app and the game's own packages name it }
            - { pkg: roundkeeper/internal/prose/d100prose, desc: only app and the game's own packages name it }
        only-d6-knows-d6:
          files: ["$all", "!**/*d6*/**", "!**/app/*.go", "!**/api/render/bundled.go", "!$test"]
          deny:
            - { pkg: roundkeeper/domain/d6, desc: only app and the game's own packages name it }
            - { pkg: roundkeeper/internal/prose/d6prose, desc: only app and the game's own packages name it }
        storage:
          files: ["**/postgres/**", "!$test"]
          deny:
            - { pkg: roundkeeper/api, desc: adapters meet only in cmd }
  exclusions:
    presets: [common-false-positives, std-error-handling]
    rules:
      - path: _test\.go
        linters: [gosec]
      # campaign.CampaignView stands beside campaign.CharacterView.
      - path: domain/campaign/
        text: that stutters

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [roundkeeper]
