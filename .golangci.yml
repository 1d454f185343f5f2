version: "2"

run:
  build-tags: [e2e]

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
        no-ruleset:
          files: ["**/domain/d100/**", "**/domain/d6/**", "**/domain/game/**", "**/domain/campaign/**", "**/postgres/**", "!$test"]
          deny:
            - { pkg: roundkeeper/domain/d100, desc: only the outer layers name a ruleset }
            - { pkg: roundkeeper/domain/d6, desc: only the outer layers name a ruleset }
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
