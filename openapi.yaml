components:
  parameters:
    Acting-For:
      description: A player's handle, percent-encoded. For the GM and for integrations.
      in: header
      name: Acting-For
      schema:
        type: string
    Idempotency-Key:
      description: Any text of up to 255 bytes. A repeat gets the first answer, and does nothing.
      in: header
      name: Idempotency-Key
      schema:
        type: string
    If-Match:
      description: The ETag that you last read. If the resource has changed since, the answer is 412.
      in: header
      name: If-Match
      schema:
        type: string
  responses:
    Problem:
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
      description: A refusal or a failure. The schema `Problem` lists every `code`.
  schemas:
    ActionInfo:
      properties:
        effect:
          $ref: "#/components/schemas/Text"
        id:
          type: string
        max_ap:
          format: int64
          type: integer
        min_ap:
          format: int64
          type: integer
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        ruling:
          description: True if the action is ours and not the game's.
          type: boolean
        takes:
          description: The fields that it accepts.
          items:
            type: string
          type: array
      required:
        - min_ap
        - max_ap
        - takes
        - effect
        - ruling
        - id
        - name
      type: object
    AnswerInput:
      properties:
        choice:
          description: One of the prompt's choices, such as dodge, parry, none or continue.
          maxLength: 200
          minLength: 1
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        prompt:
          maxLength: 20
          minLength: 1
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - prompt
        - choice
      type: object
    AnyAction:
      anyOf:
        - $ref: "#/components/schemas/D100Action"
        - $ref: "#/components/schemas/D6Action"
      description: Its form is that of the campaign's game.
    AnyAmount:
      anyOf:
        - type: integer
        - type: string
      description: A whole number, or dice notation.
    AnyChange:
      anyOf:
        - $ref: "#/components/schemas/D100Change"
        - $ref: "#/components/schemas/D6Change"
      description: Its form is that of the campaign's game.
    AnyEntry:
      anyOf:
        - $ref: "#/components/schemas/D100Entry"
        - $ref: "#/components/schemas/D6Entry"
      description: Its form is that of the campaign's game.
    AnyFact:
      anyOf:
        - $ref: "#/components/schemas/CampaignCreated"
        - $ref: "#/components/schemas/CampaignChanged"
        - $ref: "#/components/schemas/MemberChanged"
        - $ref: "#/components/schemas/CharacterChanged"
        - $ref: "#/components/schemas/CharacterDied"
        - $ref: "#/components/schemas/ExperienceChanged"
        - $ref: "#/components/schemas/TestRolled"
        - $ref: "#/components/schemas/DiceRolled"
        - $ref: "#/components/schemas/RollAmended"
        - $ref: "#/components/schemas/TestRequested"
        - $ref: "#/components/schemas/RequestCancelled"
        - $ref: "#/components/schemas/EncounterCreated"
        - $ref: "#/components/schemas/EncounterChanged"
        - $ref: "#/components/schemas/EncounterPaused"
        - $ref: "#/components/schemas/EncounterEnded"
        - $ref: "#/components/schemas/EncounterRevealed"
        - $ref: "#/components/schemas/CampaignImported"
        - $ref: "#/components/schemas/PostEdited"
        - $ref: "#/components/schemas/Ruled"
        - $ref: "#/components/schemas/Undone"
        - $ref: "#/components/schemas/KeptDropped"
        - $ref: "#/components/schemas/Awaiting"
        - $ref: "#/components/schemas/DeadlineNear"
        - $ref: "#/components/schemas/DeadlinePassed"
        - $ref: "#/components/schemas/RoundOpened"
        - $ref: "#/components/schemas/RoundEnded"
        - $ref: "#/components/schemas/Joined"
        - $ref: "#/components/schemas/Left"
        - $ref: "#/components/schemas/TurnBegan"
        - $ref: "#/components/schemas/OrdersChanged"
        - $ref: "#/components/schemas/D100SurpriseTested"
        - $ref: "#/components/schemas/D100InitiativeRolled"
        - $ref: "#/components/schemas/D100OrderSet"
        - $ref: "#/components/schemas/D100PlanSealed"
        - $ref: "#/components/schemas/D100PlanWithdrawn"
        - $ref: "#/components/schemas/D100PlanDropped"
        - $ref: "#/components/schemas/D100PlanDeclared"
        - $ref: "#/components/schemas/D100TurnLost"
        - $ref: "#/components/schemas/D100Acted"
        - $ref: "#/components/schemas/D100ActionTested"
        - $ref: "#/components/schemas/D100Fizzled"
        - $ref: "#/components/schemas/D100Retargeted"
        - $ref: "#/components/schemas/D100Moved"
        - $ref: "#/components/schemas/D100Pushed"
        - $ref: "#/components/schemas/D100Reloaded"
        - $ref: "#/components/schemas/D100MicroTested"
        - $ref: "#/components/schemas/D100AttackRolled"
        - $ref: "#/components/schemas/D100TargetDrawn"
        - $ref: "#/components/schemas/D100Reacted"
        - $ref: "#/components/schemas/D100ReactionLost"
        - $ref: "#/components/schemas/D100ContestRolled"
        - $ref: "#/components/schemas/D100StunRolled"
        - $ref: "#/components/schemas/D100NerveTested"
        - $ref: "#/components/schemas/D100Damaged"
        - $ref: "#/components/schemas/D100Healed"
        - $ref: "#/components/schemas/D100FatigueChanged"
        - $ref: "#/components/schemas/D100ConditionChanged"
        - $ref: "#/components/schemas/D100Killed"
        - $ref: "#/components/schemas/D100ModifierChanged"
        - $ref: "#/components/schemas/D100SheetChanged"
        - $ref: "#/components/schemas/D100ItemChanged"
        - $ref: "#/components/schemas/D100Placed"
        - $ref: "#/components/schemas/D100SideChanged"
        - $ref: "#/components/schemas/D100GroupChanged"
        - $ref: "#/components/schemas/D100SceneChanged"
        - $ref: "#/components/schemas/D100CoversChanged"
        - $ref: "#/components/schemas/D6OrderRolled"
        - $ref: "#/components/schemas/D6OrderSettled"
        - $ref: "#/components/schemas/D6Attacked"
        - $ref: "#/components/schemas/D6Defended"
        - $ref: "#/components/schemas/D6EscapeTried"
        - $ref: "#/components/schemas/D6PartingBlow"
        - $ref: "#/components/schemas/D6CoverChanged"
        - $ref: "#/components/schemas/D6Reloaded"
        - $ref: "#/components/schemas/D6AbilityUsed"
        - $ref: "#/components/schemas/D6FinishedOff"
        - $ref: "#/components/schemas/D6CarriedOut"
        - $ref: "#/components/schemas/D6Improvised"
        - $ref: "#/components/schemas/D6Skipped"
        - $ref: "#/components/schemas/D6Passed"
        - $ref: "#/components/schemas/D6DamageRolled"
        - $ref: "#/components/schemas/D6Resisted"
        - $ref: "#/components/schemas/D6HealthLost"
        - $ref: "#/components/schemas/D6CriticalHit"
        - $ref: "#/components/schemas/D6Injured"
        - $ref: "#/components/schemas/D6RiskRolled"
        - $ref: "#/components/schemas/D6Healed"
        - $ref: "#/components/schemas/D6Died"
        - $ref: "#/components/schemas/D6ConditionChanged"
        - $ref: "#/components/schemas/D6InjuryTreated"
        - $ref: "#/components/schemas/D6BonusChanged"
        - $ref: "#/components/schemas/D6SheetEdited"
        - $ref: "#/components/schemas/D6ItemChanged"
        - $ref: "#/components/schemas/D6SideChanged"
        - $ref: "#/components/schemas/D6MaxCoverChanged"
      description: An event's data. Each schema's title is the `kind` that has it.
    AnyHouseRules:
      anyOf:
        - $ref: "#/components/schemas/D100HouseRules"
        - $ref: "#/components/schemas/D6HouseRules"
      description: Its form is that of the campaign's game.
    AnyOrders:
      anyOf:
        - $ref: "#/components/schemas/D100Orders"
        - $ref: "#/components/schemas/D6Orders"
      description: Its form is that of the campaign's game.
    AnyScene:
      anyOf:
        - $ref: "#/components/schemas/D100Scene"
      description: Its form is that of the campaign's game.
    AnySheet:
      anyOf:
        - $ref: "#/components/schemas/D100Sheet"
        - $ref: "#/components/schemas/D6Sheet"
      description: Its form is that of the campaign's game.
    AnyTest:
      anyOf:
        - $ref: "#/components/schemas/D100Test"
        - $ref: "#/components/schemas/D6Test"
      description: Its form is that of the campaign's game.
    Archive:
      properties:
        checksum:
          description: The SHA-256, in hex, of records in the canonical form of RFC 8785.
          type: string
        format:
          enum:
            - roundkeeper-export
          type: string
        records:
          items:
            $ref: "#/components/schemas/Record"
          type: array
        version:
          format: int64
          minimum: 1
          type: integer
      required:
        - format
        - version
        - records
        - checksum
      type: object
    Asked:
      properties:
        combatant:
          type: string
        due_at:
          format: date-time
          type: string
        id:
          format: int64
          type: integer
        key:
          type: string
        kind:
          type: string
        overdue:
          type: boolean
        remind_at:
          format: date-time
          type: string
      required:
        - key
        - id
        - kind
      type: object
    AskedCharacter:
      properties:
        character:
          format: uuid
          type: string
        test:
          description: His answer, once he has rolled.
          format: uuid
          type: string
      required:
        - character
      type: object
    Assumption:
      properties:
        combatant:
          type: string
        detail:
          type: string
        id:
          type: string
      required:
        - id
        - detail
      type: object
    Attempt:
      properties:
        at:
          format: date-time
          type: string
        duration_ms:
          format: int64
          type: integer
        error:
          description: In English, or in the destination's own words.
          type: string
        http_status:
          description: Absent if no answer came.
          format: int64
          type: integer
        outcome:
          enum:
            - delivered
            - throttled
            - failed
            - gone
          type: string
        part:
          description: From 1.
          format: int64
          type: integer
      required:
        - at
        - part
        - outcome
        - duration_ms
      type: object
    Awaited:
      properties:
        due_at:
          format: date-time
          type: string
        id:
          type: string
        kind:
          enum:
            - plan
            - turn
            - reaction
          type: string
        name:
          type: string
      required:
        - kind
        - id
        - name
      type: object
    Awaiting:
      properties:
        awaited:
          items:
            $ref: "#/components/schemas/Awaited"
          type: array
      required:
        - awaited
      title: awaiting
      type: object
    AwardInput:
      properties:
        experience:
          format: int64
          maximum: 1000000
          minimum: -1000000
          type: integer
        missions:
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
        reason:
          maxLength: 2000
          type: string
      type: object
    Booking:
      properties:
        at:
          format: date-time
          type: string
        balance:
          description: The experience left after this entry.
          format: int64
          type: integer
        character:
          $ref: "#/components/schemas/CharacterView"
        experience:
          description: The change; negative for a purchase.
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        kind:
          enum:
            - award
            - purchase
            - refund
          type: string
        missions:
          format: int64
          type: integer
        purchase:
          $ref: "#/components/schemas/Purchase"
          description: What was bought or refunded.
        reason:
          type: string
        refunds:
          description: The purchase that a refund takes back.
          format: uuid
          type: string
      required:
        - character
        - id
        - kind
        - at
        - experience
        - missions
        - balance
      type: object
    CampaignChanged:
      properties:
        changed:
          description: The settings that changed.
          items:
            type: string
          type: array
        house_rules_changed:
          items:
            type: string
          type: array
        settings:
          $ref: "#/components/schemas/Settings"
          description: As they now stand.
      required:
        - changed
        - settings
      title: campaign_changed
      type: object
    CampaignCreated:
      properties:
        dice_commitment:
          description: Of the first key.
          type: string
        name:
          type: string
        ruleset:
          type: string
      required:
        - name
        - ruleset
        - dice_commitment
      title: campaign_created
      type: object
    CampaignImported:
      properties:
        dice_commitment:
          description: Of the first key after the restart.
          type: string
        exported_at:
          format: date-time
          type: string
      required:
        - exported_at
        - dice_commitment
      title: campaign_imported
      type: object
    CampaignRecord:
      properties:
        created_at:
          format: date-time
          type: string
        dice_commitment:
          pattern: ^[0-9a-f]{64}$
          type: string
        entered_dice:
          enum:
            - nobody
            - gm
            - anyone
          type: string
        exported_at:
          format: date-time
          type: string
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        id:
          format: uuid
          type: string
        language:
          enum:
            - ru
            - en
          type: string
        last_link:
          format: int64
          minimum: 0
          type: integer
        last_seq:
          format: int64
          minimum: 1
          type: integer
        name:
          maxLength: 200
          minLength: 1
          type: string
        open_sheets:
          type: boolean
        public_links:
          type: boolean
        revision:
          format: int64
          maximum: 1000000000
          minimum: 1
          type: integer
        ruleset:
          maxLength: 60
          type: string
        secret_dice_commitment:
          pattern: ^[0-9a-f]{64}$
          type: string
      required:
        - id
        - ruleset
        - name
        - language
        - entered_dice
        - public_links
        - open_sheets
        - house_rules
        - revision
        - created_at
        - exported_at
        - last_seq
        - last_link
        - dice_commitment
        - secret_dice_commitment
      type: object
    CampaignView:
      properties:
        created_at:
          format: date-time
          type: string
        dice_commitment:
          description: The SHA-256 of the key that the next roll will use.
          type: string
        entered_dice:
          enum:
            - nobody
            - gm
            - anyone
          type: string
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        id:
          format: uuid
          type: string
        language:
          enum:
            - ru
            - en
          type: string
        last_seq:
          description: The end of the log.
          format: int64
          type: integer
        name:
          type: string
        open_sheets:
          type: boolean
        public_links:
          type: boolean
        ruleset:
          type: string
        secret_dice_commitment:
          description: The same for the secret chain.
          type: string
      required:
        - id
        - ruleset
        - dice_commitment
        - secret_dice_commitment
        - last_seq
        - created_at
        - name
        - language
        - entered_dice
        - public_links
        - open_sheets
        - house_rules
      type: object
    Chance:
      properties:
        denominator:
          type: string
        numerator:
          description: A decimal integer; the fraction is in lowest terms.
          type: string
        value:
          description: The nearest floating-point number.
          format: double
          type: number
      required:
        - numerator
        - denominator
        - value
      type: object
    CharacterChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        change:
          enum:
            - created
            - edited
            - approved
            - deleted
          type: string
        fields:
          description: Those that changed.
          items:
            type: string
          type: array
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - change
        - actor
      title: character_changed
      type: object
    CharacterDied:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        cause:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: character_died
      type: object
    CharacterInput:
      properties:
        approved:
          description: Only the GM sets it. What the GM creates starts approved.
          type: boolean
        biography:
          maxLength: 50000
          type: string
        cause:
          description: Of death. Only the GM sets it.
          maxLength: 2000
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
        owner:
          description: "A member's id. Only the GM sets it: a player's submission is his own, and one with no owner is the GM's."
          format: uuid
          type: string
        sheet:
          $ref: "#/components/schemas/AnySheet"
        status:
          description: Only the GM sets it.
          enum:
            - alive
            - retired
            - dead
          type: string
      required:
        - name
        - sheet
      type: object
    CharacterMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        approved:
          anyOf:
            - description: Only the GM sets it. What the GM creates starts approved.
              type: boolean
            - type: "null"
        biography:
          anyOf:
            - maxLength: 50000
              type: string
            - type: "null"
        cause:
          anyOf:
            - description: Of death. Only the GM sets it.
              maxLength: 2000
              type: string
            - type: "null"
        name:
          anyOf:
            - maxLength: 200
              minLength: 1
              type: string
            - type: "null"
        orders:
          anyOf:
            - description: A merge patch to the game's own orders.
              type: object
            - type: "null"
        owner:
          anyOf:
            - description: "A member's id. Only the GM sets it: a player's submission is his own, and one with no owner is the GM's."
              format: uuid
              type: string
            - type: "null"
        sheet:
          anyOf:
            - description: A merge patch to the game's own sheet.
              type: object
            - type: "null"
        status:
          anyOf:
            - description: Only the GM sets it.
              enum:
                - alive
                - retired
                - dead
              type: string
            - type: "null"
      type: object
    CharacterOutcome:
      properties:
        character:
          $ref: "#/components/schemas/CharacterView"
        events:
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        proof:
          anyOf:
            - $ref: "#/components/schemas/Proof"
            - type: "null"
          description: Null if no die was drawn.
      required:
        - character
        - events
        - proof
      type: object
    CharacterRecord:
      properties:
        approved:
          type: boolean
        biography:
          maxLength: 50000
          type: string
        cause:
          maxLength: 2000
          type: string
        created_at:
          format: date-time
          type: string
        deleted:
          type: boolean
        encounter:
          description: The open encounter that holds his live sheet.
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        ledger:
          items:
            $ref: "#/components/schemas/LedgerEntry"
          maxItems: 5000
          type: array
        name:
          maxLength: 200
          minLength: 1
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
        owner:
          format: uuid
          type: string
        revision:
          format: int64
          maximum: 1000000000
          minimum: 1
          type: integer
        sheet:
          $ref: "#/components/schemas/AnySheet"
        status:
          enum:
            - alive
            - retired
            - dead
          type: string
      required:
        - id
        - revision
        - name
        - orders
        - approved
        - sheet
        - status
        - ledger
        - created_at
      type: object
    CharacterView:
      properties:
        approved:
          type: boolean
        biography:
          type: string
        cause:
          description: Of death.
          type: string
        created_at:
          format: date-time
          type: string
        encounter:
          description: The open encounter that he is in.
          format: uuid
          type: string
        experience:
          description: Unspent, in a game with advancement.
          format: int64
          type: integer
        health:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        id:
          format: uuid
          type: string
        missions:
          format: int64
          type: integer
        name:
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
        owner:
          description: A member's id; null for the GM's.
          format: uuid
          type:
            - string
            - "null"
        sheet:
          $ref: "#/components/schemas/AnySheet"
          description: Absent where it is secret. In an encounter, it is the live one.
        status:
          enum:
            - alive
            - retired
            - dead
          type: string
      required:
        - id
        - name
        - owner
        - status
        - approved
        - health
        - created_at
      type: object
    Check:
      properties:
        base:
          format: int64
          type: integer
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        degrees:
          description: Degrees of success or of failure, in a game that has them.
          format: int64
          type: integer
        faces:
          items:
            format: int64
            type: integer
          type: array
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        roll:
          description: The sum of the faces.
          format: int64
          type: integer
        success:
          description: "At the top of an opposed test: whether the actor won."
          type: boolean
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - faces
        - roll
        - success
      type: object
    Choice:
      properties:
        action:
          $ref: "#/components/schemas/AnyAction"
        ap:
          format: int64
          type: integer
        chance:
          $ref: "#/components/schemas/Chance"
        label:
          description: What sets it apart from the action's other choices; may be empty.
          type: string
        warning:
          $ref: "#/components/schemas/Refusal"
          description: Why it would come to nothing as things stand.
      required:
        - action
        - label
        - ap
      type: object
    Clock:
      properties:
        due_at:
          format: date-time
          type: string
        overdue:
          type: boolean
        remind_at:
          format: date-time
          type: string
      type: object
    CombatantOdds:
      properties:
        ammo_used:
          description: The mean ammunition that he spends from now on.
          format: double
          type: number
        death_rate:
          description: The share of runs that he ends dead. It is 0 in a game that leaves death to the GM.
          format: double
          type: number
        down_rate:
          description: The share of runs that he ends down or dead.
          format: double
          type: number
        id:
          type: string
        name:
          type: string
        side:
          type: string
      required:
        - side
        - down_rate
        - death_rate
        - ammo_used
        - id
        - name
      type: object
    CommandError:
      properties:
        code:
          type: string
        command:
          description: With its tags. Only the author and the GM get the words of a plan, or of what could tell a secret.
          type: string
        detail:
          description: In the language asked for, or else the campaign's.
          type: string
        kind:
          enum:
            - roll
            - test
            - plan
            - turn
            - react
          type: string
        number:
          description: Its place among the post's commands, from 1; absent once it is removed.
          format: int64
          type: integer
        suggestion:
          description: The nearest valid spelling.
          type: string
      required:
        - code
        - detail
        - command
        - kind
      type: object
    CommandResult:
      properties:
        command:
          description: With its tags. Only the author and the GM get the words of a plan, or of what could tell a secret.
          type: string
        edit:
          description: The post no longer holds the command as it ran. The result stands.
          enum:
            - changed
            - removed
          type: string
        encounter:
          format: uuid
          type: string
        events:
          description: Of a plan, a turn or a reaction.
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        kind:
          enum:
            - roll
            - test
            - plan
            - turn
            - react
          type: string
        number:
          description: Its place among the post's commands, from 1; absent once it is removed.
          format: int64
          type: integer
        reading:
          description: How it was understood.
          type: string
        roll:
          $ref: "#/components/schemas/RollView"
        round:
          format: int64
          type: integer
        test:
          $ref: "#/components/schemas/TestView"
        withheld:
          description: The test or the roll is secret, and only the GM gets it.
          type: boolean
      required:
        - command
        - kind
      type: object
    Condition:
      properties:
        cause:
          type: string
        sheet: {}
        status:
          type: string
      required:
        - sheet
        - status
      type: object
    Conduct:
      properties:
        asked:
          items:
            $ref: "#/components/schemas/Asked"
          type: array
        attended_round:
          format: int64
          type: integer
        held:
          type: boolean
        kept_dice:
          items:
            $ref: "#/components/schemas/KeptDie"
          type: array
        kept_turns:
          items:
            $ref: "#/components/schemas/Submission"
          type: array
        last_prompt:
          format: int64
          type: integer
        paused_at:
          format: date-time
          type: string
        planning:
          $ref: "#/components/schemas/Clock"
        planning_round:
          format: int64
          type: integer
        revealed:
          type: boolean
        step:
          format: int64
          type: integer
        terms:
          $ref: "#/components/schemas/Terms"
      required:
        - terms
        - step
        - last_prompt
      type: object
    Cover:
      properties:
        armour:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        at:
          $ref: "#/components/schemas/Point"
        id:
          maxLength: 60
          minLength: 1
          type: string
        radius:
          format: double
          maximum: 1000
          minimum: 0
          type: number
      required:
        - id
        - at
        - radius
        - armour
      type: object
    CustomModifier:
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        value:
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
      required:
        - name
        - value
      type: object
    D100Acted:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          format: int64
          type: integer
        area:
          $ref: "#/components/schemas/D100Area"
        away_from:
          $ref: "#/components/schemas/Ref"
        cover:
          description: The id of a cover to head for, or nearest.
          type: string
        draw:
          $ref: "#/components/schemas/Term"
        follow:
          type: boolean
        item:
          $ref: "#/components/schemas/Term"
        location:
          $ref: "#/components/schemas/Term"
        mode:
          $ref: "#/components/schemas/Term"
          description: "How a watch fires: shoot or burst."
        spread:
          description: Who gets a burst's extra hits.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        stow:
          $ref: "#/components/schemas/Term"
        targets:
          description: One, or one for each blow of a swift attack.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        text:
          type: string
        to:
          $ref: "#/components/schemas/Point"
        toward:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the sheet is secret, as are draw, stow and item.
      required:
        - actor
        - action
        - ap
      title: action_taken
      type: object
    D100Action:
      properties:
        action:
          description: An action's id or name.
          maxLength: 200
          minLength: 1
          type: string
        ap:
          description: For aim and custom, 1 unless given; for reload, what it needs and the plan can spare.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        area:
          $ref: "#/components/schemas/D100Area"
        away_from:
          maxLength: 200
          type: string
        cover:
          description: A cover's id, or nearest.
          maxLength: 200
          type: string
        draw:
          description: A weapon or an item.
          maxLength: 200
          type: string
        follow:
          description: He follows the one whom he pushes.
          type: boolean
        item:
          description: An item that a custom action uses up.
          maxLength: 200
          type: string
        location:
          description: head, arms, body or legs (A11).
          maxLength: 200
          type: string
        mode:
          description: "How a watch fires: shoot, unless given, or burst."
          maxLength: 200
          type: string
        spread:
          description: Who gets a burst's extra hits, one each (A4).
          items:
            maxLength: 200
            type: string
          maxItems: 20
          type: array
        stow:
          maxLength: 200
          type: string
        target:
          description: A combatant's id or name.
          maxLength: 200
          type: string
        targets:
          description: One for each blow of a swift attack, in place of target.
          items:
            maxLength: 200
            type: string
          maxItems: 2
          type: array
        test:
          $ref: "#/components/schemas/D100Trial"
          description: A custom action's test.
        text:
          description: What a custom action is.
          maxLength: 1000
          type: string
        to:
          $ref: "#/components/schemas/Point"
          description: A move names one of to, toward, away_from and cover. In a manoeuvre they say where the target is pushed.
        toward:
          maxLength: 200
          type: string
        weapon:
          description: Unless given, the fitting one in hand, or else bare hands, which unarmed also names.
          maxLength: 200
          type: string
      required:
        - action
      type: object
    D100ActionTested:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
        height_cm:
          description: Of a jump that succeeded.
          format: int64
          type: integer
        subject:
          $ref: "#/components/schemas/Term"
          description: What was tested; absent where the sheet is secret, as are weapon and height_cm.
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: The weapon being cleared.
      required:
        - action
        - check
        - actor
      title: action_tested
      type: object
    D100Area:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        radius:
          description: In metres.
          format: double
          maximum: 5
          minimum: 0
          type: number
      required:
        - at
        - radius
      type: object
    D100Armour:
      properties:
        arms:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        body:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        head:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        legs:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
      type: object
    D100AttackRolled:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        blow:
          description: "In a swift attack: 1 or 2."
          format: int64
          type: integer
        check:
          $ref: "#/components/schemas/Check"
          description: Absent for a blow at a helpless target, which hits with no roll.
        hits:
          description: Before any reaction; 0 for a miss.
          format: int64
          type: integer
        jammed:
          description: The face jammed the weapon, and the check fails whatever its target.
          type: boolean
        loaded:
          description: Rounds left in a weapon that counts them.
          format: int64
          type: integer
        location:
          $ref: "#/components/schemas/Term"
          description: The place aimed at, if one was named.
        spent:
          description: Rounds fired.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        trigger:
          $ref: "#/components/schemas/Term"
          description: "For an attack out of turn: free_attack or overwatch."
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the sheet is secret, as are spent and loaded.
      required:
        - action
        - hits
        - actor
      title: attack_rolled
      type: object
    D100Bonus:
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        value:
          format: int64
          maximum: 100
          minimum: -100
          type: integer
      required:
        - name
        - value
      type: object
    D100Change:
      properties:
        add:
          description: "condition: one of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted, or a list."
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal, fatigue: a number or dice. Fatigue below 0 is rest."
        cause:
          description: "kill: for the graveyard."
          maxLength: 2000
          type: string
        combatants:
          description: In an encounter, for every kind but scene and covers. Dice are thrown for each, in join order.
          items:
            maxLength: 200
            type: string
          maxItems: 200
          type: array
        count:
          description: "item: how many to give, or below 0 to take; 1 unless given."
          format: int64
          maximum: 1000000
          minimum: -1000000
          type: integer
        covers:
          description: "covers: all of them, in place of the present ones."
          items:
            $ref: "#/components/schemas/Cover"
          maxItems: 200
          type: array
        group:
          description: "group: the one that he joins from the next round; none unless given."
          maxLength: 200
          type: string
        item:
          description: "item: its id or name."
          maxLength: 200
          type: string
        kind:
          description: damage, heal, fatigue, condition, modifier, sheet, item or kill; in an encounter also place, side, group, scene or covers.
          maxLength: 200
          minLength: 1
          type: string
        location:
          description: "damage: head, arms, body or legs; rolled unless given."
          maxLength: 200
          type: string
        name:
          description: "modifier: it replaces one of the same name. item: the name of a new one."
          maxLength: 200
          type: string
        patch:
          description: "sheet, scene: a merge patch."
        penetration:
          description: "damage: the armour that it ignores."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        remove:
          description: "condition: any condition, or a list. Removals come first."
        rounds:
          description: "condition, modifier: how many rounds it lasts, the one in play included."
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
        side:
          description: "side: the one that he joins."
          maxLength: 200
          type: string
        soak:
          description: "damage: with false, Toughness and armour take nothing off."
          type: boolean
        tests:
          description: "modifier: characteristics, skills or parry; all tests unless given."
          items:
            maxLength: 200
            type: string
          maxItems: 50
          type: array
        to:
          $ref: "#/components/schemas/Point"
          description: "place: where he is put."
        value:
          description: "modifier: 0 removes it."
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
      required:
        - kind
      type: object
    D100Condition:
      properties:
        id:
          enum:
            - prone
            - stunned
            - pinned
            - surprised
            - immobilised
            - helpless
            - hidden
            - elevated
            - mounted
            - down
          type: string
        rounds:
          description: Absent if it lasts until something ends it.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      required:
        - id
      type: object
    D100ConditionChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        added:
          description: False if it has ended.
          type: boolean
        condition:
          $ref: "#/components/schemas/Term"
        rounds:
          description: How long it lasts, if it is timed.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - condition
        - added
        - actor
      title: condition_changed
      type: object
    D100ContestRolled:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        against:
          $ref: "#/components/schemas/Check"
          description: The target's roll; absent if he is unable to act.
        check:
          $ref: "#/components/schemas/Check"
          description: The actor's own roll.
        subject:
          $ref: "#/components/schemas/Term"
          description: The characteristic that the action has both test.
        target:
          $ref: "#/components/schemas/Ref"
        won:
          type: boolean
      required:
        - action
        - subject
        - check
        - won
        - actor
      title: contest_rolled
      type: object
    D100CoversChanged:
      properties:
        covers:
          items:
            $ref: "#/components/schemas/Cover"
          type: array
      required:
        - covers
      title: covers_changed
      type: object
    D100Damaged:
      properties:
        amount:
          description: Damage plus soak plus penetration, and never below 0.
          format: int64
          type: integer
        attacker:
          $ref: "#/components/schemas/Ref"
          description: Absent in a ruling.
        cause:
          $ref: "#/components/schemas/Term"
          description: The action, or ruling.
        damage:
          description: The dice's total, and what is added to it.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        expression:
          type: string
        faces:
          description: The damage dice, then a helpless target's d10.
          items:
            format: int64
            type: integer
          type: array
        health:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        health_left:
          $ref: "#/components/schemas/Gauge"
          description: Absent where the target's sheet is secret.
        location:
          $ref: "#/components/schemas/Term"
        location_face:
          description: The d100 thrown for the location, if it had one of its own.
          format: int64
          type: integer
        penetration:
          description: How much of the armour and cover was pierced; absent where either sheet is secret.
          format: int64
          type: integer
        soak:
          description: Toughness, armour and cover, as negative lines; absent where the target's sheet is secret.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the attacker's sheet is secret, as are expression and damage.
      required:
        - target
        - cause
        - amount
        - health
      title: damaged
      type: object
    D100Deed:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        ap:
          format: int64
          type: integer
        area:
          $ref: "#/components/schemas/D100Area"
        away_from:
          $ref: "#/components/schemas/Ref"
        cover:
          description: The id of a cover to head for, or nearest.
          type: string
        draw:
          $ref: "#/components/schemas/Term"
        follow:
          type: boolean
        item:
          $ref: "#/components/schemas/Term"
        location:
          $ref: "#/components/schemas/Term"
        mode:
          $ref: "#/components/schemas/Term"
          description: "How a watch fires: shoot or burst."
        spread:
          description: Who gets a burst's extra hits.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        stow:
          $ref: "#/components/schemas/Term"
        targets:
          description: One, or one for each blow of a swift attack.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        text:
          type: string
        to:
          $ref: "#/components/schemas/Point"
        toward:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the sheet is secret, as are draw, stow and item.
      required:
        - action
        - ap
      type: object
    D100Effect:
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        rounds:
          description: Rounds of a fight that it has left; absent if it lasts until it is removed.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
        tests:
          description: The characteristics and skills that it touches, or parry; all tests unless given.
          items:
            maxLength: 200
            minLength: 1
            type: string
          maxItems: 50
          type: array
        value:
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
      required:
        - name
        - value
      type: object
    D100Entry:
      properties:
        ambushed:
          description: He tests for surprise when round 1 opens (R0).
          type: boolean
        character:
          format: uuid
          type: string
        conditions:
          description: Any of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted.
          items:
            maxLength: 200
            type: string
          maxItems: 20
          type: array
        copies:
          description: Makes id-1, id-2, … whose sheets are never written back.
          format: int64
          maximum: 200
          minimum: 1
          type: integer
        group:
          description: Those of one side and group roll initiative together (R5).
          maxLength: 200
          type: string
        id:
          description: Made from the name unless given. Made of letters, digits, _ . and -
          maxLength: 60
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
          description: Changes to the character's own.
        position:
          $ref: "#/components/schemas/Point"
          description: Unless given, member j of side k starts at (10k, 2j). Copies stand 2 m apart from here.
        positions:
          description: One for each copy, in place of position.
          items:
            $ref: "#/components/schemas/Point"
          maxItems: 200
          type: array
        side:
          maxLength: 200
          minLength: 1
          pattern: \S
          patternDescription: more than spaces
          type: string
        surprise_modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
      required:
        - character
        - side
      type: object
    D100FatigueChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        amount:
          description: Negative for rest. Fatigue stops at 0.
          format: int64
          type: integer
        cause:
          $ref: "#/components/schemas/Term"
          description: The action, or ruling.
        faces:
          items:
            format: int64
            type: integer
          type: array
        fatigue:
          $ref: "#/components/schemas/Gauge"
          description: His fatigue now, and the most that he can bear; absent where the sheet is secret.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - cause
        - amount
        - actor
      title: fatigue_changed
      type: object
    D100Fizzled:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        reason:
          $ref: "#/components/schemas/Term"
          description: "Its names are short clauses in lower case, such as: the target is out of reach."
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - action
        - reason
        - actor
      title: action_fizzled
      type: object
    D100GroupChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        group:
          description: Absent if he now fights alone.
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: group_changed
      type: object
    D100Healed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        amount:
          description: What he gained; absent where the sheet is secret, as is health_left.
          format: int64
          type: integer
        faces:
          items:
            format: int64
            type: integer
          type: array
        health:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        health_left:
          $ref: "#/components/schemas/Gauge"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - health
        - actor
      title: healed
      type: object
    D100HouseRules:
      properties:
        burst_dodge:
          enum:
            - by_degrees
            - one_hit
          type: string
        defensive_stance:
          enum:
            - all_attacks
            - melee_only
          type: string
        fatigue_applies_to:
          enum:
            - combat
            - all_tests
          type: string
        ideal_conditions:
          description: When positive modifiers count twice (T7).
          enum:
            - always
            - out_of_combat
            - "off"
          type: string
        modifier_cap:
          description: A limit on the size of the modifiers' sum, after doubling.
          format: int64
          maximum: 1000
          minimum: 0
          type:
            - integer
            - "null"
        natural_extremes:
          description: 1 always passes and 100 always fails.
          type: boolean
        stale_plan:
          description: What becomes of an action whose target will no longer do (R9).
          enum:
            - fizzle
            - retarget
          type: string
        toughness_soak:
          description: The Toughness bonus reduces damage. True unless given.
          type: boolean
      type: object
    D100InitiativeRolled:
      properties:
        face:
          format: int64
          type: integer
        group:
          type: string
        members:
          description: "Whom the roll is for: one combatant, or a group's members."
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        modifiers:
          description: What is added to the face; absent where a sheet is secret.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        step:
          $ref: "#/components/schemas/Term"
          description: awareness, for the order of plans, or agility, for the order of turns.
        total:
          description: The face plus the modifiers; absent where a sheet is secret.
          format: int64
          type: integer
      required:
        - step
        - members
        - face
      title: initiative_rolled
      type: object
    D100Item:
      properties:
        count:
          description: 1 unless given.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        name:
          description: The id unless given.
          maxLength: 200
          type: string
      type: object
    D100ItemChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        change:
          description: Negative for items taken.
          format: int64
          type: integer
        count:
          description: How many he now has.
          format: int64
          type: integer
        item:
          $ref: "#/components/schemas/Term"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - item
        - change
        - count
        - actor
      title: item_changed
      type: object
    D100Killed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        cause:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: killed
      type: object
    D100MicroTested:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
        lost:
          description: "After a failure: how many more were planned."
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        text:
          type: string
      required:
        - text
        - check
        - actor
      title: micro_action_tested
      type: object
    D100ModifierChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        added:
          description: False if it has ended.
          type: boolean
        name:
          type: string
        rounds:
          description: Absent if it lasts until it is removed.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        tests:
          description: The tests that it touches; absent for all of them.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        value:
          format: int64
          type: integer
      required:
        - name
        - value
        - added
        - actor
      title: modifier_changed
      type: object
    D100Mount:
      properties:
        agility:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        name:
          maxLength: 200
          type: string
      required:
        - agility
      type: object
    D100Moved:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        cover:
          description: The id of the cover that he ends in.
          type: string
        distance:
          description: In metres; may be 0.
          format: double
          type: number
        forced:
          description: He is pinned, and makes for cover whatever his plan.
          type: boolean
        from:
          $ref: "#/components/schemas/Point"
        target:
          $ref: "#/components/schemas/Ref"
        to:
          $ref: "#/components/schemas/Point"
      required:
        - action
        - from
        - to
        - distance
        - actor
      title: moved
      type: object
    D100NerveTested:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
        recovery:
          description: He is pinned, and a pass frees him. Otherwise a failure pins him.
          type: boolean
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - check
        - actor
      title: nerve_tested
      type: object
    D100Opposition:
      properties:
        character:
          format: uuid
          type: string
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        helpers:
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        skill:
          maxLength: 200
          type: string
      required:
        - character
      type: object
    D100OrderSet:
      properties:
        order:
          description: The first to declare, or to act, first.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        step:
          $ref: "#/components/schemas/Term"
          description: awareness, for the order of plans, or agility, for the order of turns.
      required:
        - step
        - order
      title: order_set
      type: object
    D100Orders:
      properties:
        autopilot:
          description: When the game plans for him; off unless given.
          enum:
            - "off"
            - on_deadline
            - always
          type: string
        free_attacks:
          description: He strikes at an enemy who leaves melee (F6). True unless given.
          type: boolean
        reaction:
          description: How he answers a hit; best unless given.
          enum:
            - best
            - ask
            - dodge
            - parry
            - none
          type: string
      type: object
    D100Placed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
        to:
          $ref: "#/components/schemas/Point"
      required:
        - to
        - actor
      title: placed
      type: object
    D100PlanDeclared:
      properties:
        actions:
          description: Empty for a plan to do nothing.
          items:
            $ref: "#/components/schemas/D100Deed"
          type: array
        actor:
          $ref: "#/components/schemas/Ref"
        by:
          description: With deadline, the plan is empty because none came in time.
          enum:
            - player
            - autopilot
            - deadline
          type: string
        micro:
          items:
            type: string
          type: array
      required:
        - by
        - actor
        - actions
      title: plan_declared
      type: object
    D100PlanDropped:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        round:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - round
        - actor
      title: plan_dropped
      type: object
    D100PlanSealed:
      properties:
        actions:
          description: Empty for a plan to do nothing.
          items:
            $ref: "#/components/schemas/D100Deed"
          type: array
        actor:
          $ref: "#/components/schemas/Ref"
        micro:
          items:
            type: string
          type: array
        round:
          format: int64
          type: integer
      required:
        - round
        - actor
        - actions
      title: plan_sealed
      type: object
    D100PlanWithdrawn:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        round:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - round
        - actor
      title: plan_withdrawn
      type: object
    D100Pushed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        from:
          $ref: "#/components/schemas/Point"
        target:
          $ref: "#/components/schemas/Ref"
        to:
          $ref: "#/components/schemas/Point"
          description: Where the target now stands.
      required:
        - from
        - to
        - actor
      title: pushed
      type: object
    D100Reacted:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        avoided:
          format: int64
          type: integer
        check:
          $ref: "#/components/schemas/Check"
          description: Absent with none.
        hits:
          description: The hits that he faced.
          format: int64
          type: integer
        reaction:
          $ref: "#/components/schemas/Term"
          description: dodge, parry, or none if he was asked and kept his reaction.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - reaction
        - hits
        - avoided
        - actor
      title: reacted
      type: object
    D100ReactionLost:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        cause:
          $ref: "#/components/schemas/Term"
          description: His own all_out_attack, or an enemy's feint.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - cause
        - actor
      title: reaction_lost
      type: object
    D100Reloaded:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        ap_left:
          description: What is still to pay.
          format: int64
          type: integer
        done:
          type: boolean
        loaded:
          description: The rounds in the weapon, once it is done.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the sheet is secret, as are ap_left and loaded.
      required:
        - done
        - actor
      title: reloaded
      type: object
    D100Retargeted:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        reason:
          $ref: "#/components/schemas/Term"
          description: Why the planned target would not do, as in action_fizzled.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - action
        - reason
        - actor
      title: action_retargeted
      type: object
    D100Scene:
      properties:
        light:
          description: lit unless given.
          enum:
            - bright
            - lit
            - dim
            - dark
          type: string
        rough_terrain:
          type: boolean
        severe_weather:
          type: boolean
        smoke:
          type: boolean
        surface:
          description: normal unless given.
          enum:
            - normal
            - difficult
            - very_difficult
          type: string
      type: object
    D100SceneChanged:
      properties:
        hazards:
          description: Those of smoke, rough_terrain and severe_weather that hold.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        light:
          $ref: "#/components/schemas/Term"
        surface:
          $ref: "#/components/schemas/Term"
      required:
        - light
        - surface
        - hazards
      title: scene_changed
      type: object
    D100Score:
      properties:
        face:
          format: int64
          type: integer
        modifiers:
          description: What is added to the face; absent where a sheet is secret.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        total:
          description: The face plus the modifiers; absent where a sheet is secret.
          format: int64
          type: integer
      required:
        - face
      type: object
    D100Sheet:
      properties:
        armour:
          $ref: "#/components/schemas/D100Armour"
        characteristics:
          additionalProperties:
            format: int64
            type: integer
          description: From 0 to 1000 each. melee, shooting, strength, toughness, agility, perception and willpower are required; a table may add others.
          maxProperties: 50
          type: object
        conditions:
          description: Set by rulings between fights. He brings them into his next fight, and they end with it.
          items:
            $ref: "#/components/schemas/D100Condition"
          maxItems: 20
          type: array
        fatigue:
          format: int64
          maximum: 100000
          minimum: 0
          type: integer
        health:
          description: Full unless given.
          format: int64
          maximum: 100000
          minimum: -100000
          type: integer
        initiative_bonuses:
          items:
            $ref: "#/components/schemas/D100Bonus"
          maxItems: 50
          type: array
        items:
          items:
            $ref: "#/components/schemas/D100Item"
          maxItems: 200
          type: array
        max_health:
          format: int64
          maximum: 100000
          minimum: 1
          type: integer
        modifiers:
          description: The GM's named modifiers.
          items:
            $ref: "#/components/schemas/D100Effect"
          maxItems: 50
          type: array
        mount:
          $ref: "#/components/schemas/D100Mount"
        size:
          description: average unless given.
          enum:
            - tiny
            - miniature
            - small
            - average
            - large
            - huge
            - gigantic
          type: string
        skills:
          additionalProperties:
            $ref: "#/components/schemas/D100Skill"
          description: Under any names. Fights use dodge.
          maxProperties: 200
          type: object
        talents:
          description: Any names. Fights use stun and swift_attack.
          items:
            maxLength: 200
            type: string
          maxItems: 200
          type: array
        weapons:
          items:
            $ref: "#/components/schemas/D100Weapon"
          maxItems: 50
          type: array
      required:
        - characteristics
        - max_health
      type: object
    D100SheetChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        fields:
          description: The sheet's fields that the patch named; absent where the sheet is secret.
          items:
            type: string
          type: array
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: sheet_changed
      type: object
    D100SideChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        side:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - side
        - actor
      title: side_changed
      type: object
    D100Skill:
      properties:
        characteristic:
          description: Required, but for dodge, which is on agility.
          maxLength: 200
          type: string
        level:
          format: int64
          maximum: 100
          minimum: 0
          type: integer
      type: object
    D100StunRolled:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        blow:
          $ref: "#/components/schemas/D100Score"
        resistance:
          $ref: "#/components/schemas/D100Score"
        rounds:
          description: By how much the blow is higher; 0 if it is not.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - blow
        - resistance
        - rounds
        - actor
      title: stun_rolled
      type: object
    D100SurpriseTested:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - check
        - actor
      title: surprise_tested
      type: object
    D100TargetDrawn:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        face:
          format: int64
          type: integer
        sides:
          description: One for each candidate.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - sides
        - face
        - actor
      title: target_drawn
      type: object
    D100Test:
      properties:
        against:
          $ref: "#/components/schemas/D100Opposition"
          description: Makes it an opposed test (T8).
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        helpers:
          description: The characters who help (T6).
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        skill:
          maxLength: 200
          type: string
      type: object
    D100Trial:
      properties:
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        skill:
          maxLength: 200
          type: string
      type: object
    D100TurnLost:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        condition:
          $ref: "#/components/schemas/Term"
          description: What keeps him from acting.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - condition
        - actor
      title: turn_lost
      type: object
    D100Weapon:
      properties:
        damage:
          description: Dice notation, such as 1d10+2, with totals within 100000 and up to 100 dice, or 20 if it is rapid-fire.
          type: string
        hand:
          description: Absent if it is stowed.
          enum:
            - main
            - "off"
            - both
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        jammed:
          type: boolean
        kind:
          enum:
            - melee
            - ranged
          type: string
        loaded:
          description: Full unless given.
          format: int64
          maximum: 10000
          minimum: 0
          type: integer
        magazine:
          description: Without one, the weapon never needs reloading.
          format: int64
          maximum: 10000
          minimum: 0
          type: integer
        name:
          description: The id unless given.
          maxLength: 200
          type: string
        penetration:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        primitive:
          description: Single shots never jam it.
          type: boolean
        range:
          description: In metres. A ranged weapon needs one.
          format: double
          maximum: 100000
          minimum: 0
          type: number
        rate:
          description: The rounds in a burst. Above 1, the weapon is rapid-fire.
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        reload:
          description: The AP that a reload takes; 1 unless given.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        reload_paid:
          description: The AP paid toward a reload that is not finished.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        spare:
          description: Unlimited unless given.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        two_handed:
          description: It is drawn into both hands. Set when it is stowed from both.
          type: boolean
      required:
        - kind
        - damage
      type: object
    D6Ability:
      properties:
        characteristic:
          description: The key characteristic, whose modifier adds to the level.
          maxLength: 200
          minLength: 1
          type: string
        level:
          format: int64
          maximum: 10000
          minimum: 0
          type: integer
      required:
        - characteristic
      type: object
    D6AbilityUsed:
      properties:
        ability:
          $ref: "#/components/schemas/Term"
          description: Absent, like difficulty, item and ap, where the actor's sheet is secret.
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          format: int64
          type: integer
        check:
          $ref: "#/components/schemas/Check"
        difficulty:
          $ref: "#/components/schemas/Term"
        item:
          $ref: "#/components/schemas/Term"
          description: Used up, pass or fail.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - check
        - actor
      title: ability_used
      type: object
    D6Action:
      properties:
        ability:
          maxLength: 200
          type: string
        action:
          description: shoot, throw, reload, strike, use_ability, escape, take_cover, finish_off, carry_out or custom.
          maxLength: 200
          minLength: 1
          type: string
        ap:
          description: What a custom action costs; 0 unless given.
          format: int64
          maximum: 5
          minimum: 0
          type: integer
        characteristic:
          description: The key characteristic of an ability that the sheet lacks.
          maxLength: 200
          type: string
        cover:
          description: light, medium, heavy, or none to leave it; the best to be had unless given.
          maxLength: 200
          type: string
        difficulty:
          description: simple, medium or hard, which is the default.
          maxLength: 200
          type: string
        item:
          description: Used up, whatever comes of it.
          maxLength: 200
          type: string
        target:
          maxLength: 200
          type: string
        test:
          $ref: "#/components/schemas/D6Trial"
        text:
          maxLength: 2000
          type: string
        weapon:
          description: The first that fits unless given; unarmed is the fist.
          maxLength: 200
          type: string
      required:
        - action
      type: object
    D6Attacked:
      properties:
        action:
          $ref: "#/components/schemas/Term"
          description: shoot, throw or strike.
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          format: int64
          type: integer
        check:
          $ref: "#/components/schemas/Check"
        loaded:
          description: What is left in a weapon that counts its ammunition.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent, like ap and loaded, where the actor's sheet is secret.
      required:
        - action
        - check
        - actor
      title: attack_made
      type: object
    D6Bonus:
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        rounds:
          description: How many more rounds' ends it takes to pass; absent if it lasts until removed.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
        tests:
          description: Characteristics, stats, abilities, save, defence or escape; absent for all of them.
          items:
            type: string
          maxItems: 50
          type: array
        value:
          description: Above 0 it helps.
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
      required:
        - name
        - value
      type: object
    D6BonusChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        name:
          type: string
        rounds:
          description: Absent if it lasts until removed.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        tests:
          description: What it applies to; absent for every roll.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        value:
          description: 0 if it ended.
          format: int64
          type: integer
      required:
        - name
        - value
        - actor
      title: bonus_changed
      type: object
    D6CarriedOut:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: carried_out
      type: object
    D6Change:
      properties:
        ability:
          description: "item: as on a sheet."
          maxLength: 200
          type: string
        add:
          description: "condition: a condition, or a list of up to 20."
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal: a number or dice."
        cause:
          description: "kill: for the graveyard."
          maxLength: 2000
          type: string
        combatants:
          description: In an encounter, for every kind but scene. Dice are thrown for each, in join order.
          items:
            type: string
          maxItems: 200
          type: array
        count:
          description: "item: how many to give, or below 0 to take; 1 unless given."
          format: int64
          maximum: 1000000
          minimum: -1000000
          type: integer
        cover:
          description: "place: none, light, medium or heavy, whatever max_cover is. He leaves any melee."
          maxLength: 200
          type: string
        difficulty:
          description: "item: as on a sheet."
          maxLength: 200
          type: string
        heal:
          description: "item: as on a sheet."
          maxLength: 200
          type: string
        injury:
          description: "treat: the injury's id. It may be left out if he has only one."
          maxLength: 200
          type: string
        item:
          description: "item: its id or name."
          maxLength: 200
          type: string
        kind:
          description: damage, heal, treat, condition, modifier, sheet, item or kill; in an encounter also place, side or scene.
          maxLength: 200
          minLength: 1
          type: string
        location:
          description: "damage: where a critical lands; rolled unless given."
          maxLength: 200
          type: string
        name:
          description: "modifier: it replaces one of the same name. item: the name of a new one."
          maxLength: 200
          type: string
        patch:
          description: "sheet: a merge patch of the sheet. scene: one of max_cover."
        penetration:
          description: "damage: the armour that it ignores."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        remove:
          description: "condition: likewise, of those that a ruling added, dead and carried_out. Removals come first."
        rounds:
          description: "condition, modifier: it ends with this many rounds, the one in play included, or with the encounter."
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
        side:
          description: "side: the one he joins."
          maxLength: 200
          type: string
        soak:
          description: "damage: with false it only takes health, with no armour, resistance or critical."
          type: boolean
        tests:
          description: "modifier: characteristics, stats, abilities, save, defence or escape; all of them unless given."
          items:
            type: string
          maxItems: 50
          type: array
        value:
          description: "modifier: above 0 it helps, and 0 removes it."
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
        wound:
          description: "damage: the row of the critical table; bullet unless given."
          maxLength: 200
          type: string
      required:
        - kind
      type: object
    D6Characteristics:
      properties:
        agility:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        charisma:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        endurance:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        intelligence:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        strength:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
      required:
        - strength
        - agility
        - endurance
        - intelligence
        - charisma
      type: object
    D6Condition:
      properties:
        id:
          enum:
            - unconscious
            - coma
            - paralysed
            - vegetative
            - paranoid
            - immobilised
            - crawling
            - badly_slowed
            - slowed
          type: string
        rounds:
          description: How many more rounds' ends it takes to pass; absent if it lasts until removed.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      required:
        - id
      type: object
    D6ConditionChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        condition:
          $ref: "#/components/schemas/Term"
        gained:
          description: False if it ended.
          type: boolean
        rounds:
          description: How long a ruling makes it last.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - condition
        - gained
        - actor
      title: state_changed
      type: object
    D6CoverChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        cover:
          $ref: "#/components/schemas/Term"
          description: none, light, medium or heavy.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - cover
        - actor
      title: cover_changed
      type: object
    D6CriticalHit:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        face:
          description: The d6; absent if the GM chose the location.
          format: int64
          type: integer
        location:
          $ref: "#/components/schemas/Term"
        target:
          $ref: "#/components/schemas/Ref"
        wound:
          $ref: "#/components/schemas/Term"
          description: "The row of the table: bullet, explosive, buckshot or laser."
      required:
        - location
        - wound
        - actor
      title: critical_hit
      type: object
    D6DamageRolled:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
          description: The one to whom it happened.
        armour:
          description: Taken off the damage. Absent where the victim's sheet is secret.
          format: int64
          type: integer
        by:
          $ref: "#/components/schemas/Ref"
          description: Who did it; absent for a ruling.
        damage:
          description: Rolled plus the modifiers, less armour, and at least 0.
          format: int64
          type: integer
        expression:
          description: Absent, like rolled and modifiers, where the attacker's sheet is secret.
          type: string
        faces:
          items:
            format: int64
            type: integer
          type: array
        modifiers:
          description: The attacker's Strength, in melee.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        rolled:
          description: The expression's total.
          format: int64
          type: integer
      required:
        - faces
        - damage
        - actor
      title: damage_rolled
      type: object
    D6Defended:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
          description: On a success the blow does nothing.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - check
        - actor
      title: defence_rolled
      type: object
    D6Died:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        cause:
          $ref: "#/components/schemas/Term"
          description: head_wound, no_endurance, finished_off, left_behind, or ruling with the GM's words.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - cause
        - actor
      title: life_lost
      type: object
    D6Effective:
      properties:
        action_points:
          format: int64
          type: integer
        agility:
          format: int64
          type: integer
        charisma:
          format: int64
          type: integer
        endurance:
          format: int64
          type: integer
        intelligence:
          format: int64
          type: integer
        strength:
          format: int64
          type: integer
      type: object
    D6Entry:
      properties:
        character:
          format: uuid
          type: string
        conditions:
          description: Such as hidden.
          items:
            type: string
          maxItems: 20
          type: array
        copies:
          description: Makes id-1, id-2, … whose sheets are never written back.
          format: int64
          maximum: 200
          minimum: 1
          type: integer
        cover:
          description: What he starts in. It may be better than max_cover.
          enum:
            - none
            - light
            - medium
            - heavy
          type: string
        id:
          description: Made from the name unless given. Made of letters, digits, _ . and -
          maxLength: 60
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
          description: Changes to the character's standing orders, for this encounter.
        side:
          maxLength: 200
          minLength: 1
          pattern: \S
          patternDescription: more than spaces
          type: string
      required:
        - character
        - side
      type: object
    D6EscapeTried:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        check:
          $ref: "#/components/schemas/Check"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - check
        - actor
      title: escape_tried
      type: object
    D6FinishedOff:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent, like ap, where the actor's sheet is secret.
      required:
        - actor
      title: finished_off
      type: object
    D6Healed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
          description: The one to whom it happened.
        amount:
          description: What he gained, which stops at full health.
          format: int64
          type: integer
        by:
          $ref: "#/components/schemas/Ref"
          description: Who did it; absent for a ruling.
        expression:
          description: Absent where the healer's sheet is secret.
          type: string
        faces:
          items:
            format: int64
            type: integer
          type: array
        health:
          description: May be below 0. Absent, like max_health, where the sheet is secret.
          format: int64
          type: integer
        max_health:
          format: int64
          type: integer
        state:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
      required:
        - faces
        - amount
        - actor
        - state
      title: health_restored
      type: object
    D6HealthLost:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        amount:
          format: int64
          type: integer
        health:
          description: May be below 0. Absent, like max_health, where the sheet is secret.
          format: int64
          type: integer
        max_health:
          format: int64
          type: integer
        state:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - amount
        - actor
        - state
      title: health_lost
      type: object
    D6HouseRules:
      properties:
        action_point_price:
          description: Null while it is not for sale.
          format: int64
          maximum: 1000000
          minimum: 0
          type:
            - integer
            - "null"
        comparison:
          description: Which rolls pass in attacks, defences and ability checks.
          enum:
            - below
            - at_or_below
          type: string
        missions_per_ability_purchase:
          description: The nth purchase of an ability needs n times this many.
          format: int64
          maximum: 10000
          minimum: 0
          type: integer
        missions_per_tier:
          description: The missions that each tier needs, each from 0 to 10000.
          items:
            format: int64
            type: integer
          maxItems: 5
          minItems: 5
          type: array
        outnumbering:
          enum:
            - flat
            - rising
          type: string
        perk_prices:
          additionalProperties:
            format: int64
            type: integer
          description: The perks for sale, each at 0 to 1000000 experience.
          maxProperties: 200
          type: object
        resistance_die:
          enum:
            - modified
            - natural
          type: string
        turn_order:
          enum:
            - posting
            - listed
            - rolled
          type: string
      type: object
    D6Improvised:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          description: Absent, like item and subject, where the actor's sheet is secret.
          format: int64
          type: integer
        check:
          $ref: "#/components/schemas/Check"
          description: Absent if the action named no test.
        item:
          $ref: "#/components/schemas/Term"
          description: Used up.
        subject:
          $ref: "#/components/schemas/Term"
          description: What was tested.
        target:
          $ref: "#/components/schemas/Ref"
        text:
          type: string
      required:
        - text
        - actor
      title: action_improvised
      type: object
    D6Injured:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
          description: The one to whom it happened.
        by:
          $ref: "#/components/schemas/Ref"
          description: Who did it; absent for a ruling.
        effects:
          description: disabled, slowed or badly_slowed.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        expression:
          description: The dice of the first loss, if it is rolled.
          type: string
        faces:
          items:
            format: int64
            type: integer
          type: array
        injury:
          $ref: "#/components/schemas/Term"
          description: Its id is what a treat ruling takes; its name includes the location.
        losses:
          description: Negative lines, by characteristic or action_points. Absent where the victim's sheet is secret.
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        trauma_bonus:
          description: Added to the rolled loss. Absent where the attacker's sheet is secret.
          format: int64
          type: integer
      required:
        - injury
        - actor
      title: injury_suffered
      type: object
    D6Injury:
      properties:
        disabled:
          description: The limb is useless.
          type: boolean
        id:
          description: What a treat ruling takes. Made from the location unless given.
          maxLength: 200
          type: string
        kind:
          description: trauma unless given.
          enum:
            - trauma
            - lodged_shot
          type: string
        location:
          enum:
            - torso
            - left_arm
            - right_arm
            - right_leg
            - left_leg
            - head
          type: string
        losses:
          $ref: "#/components/schemas/D6Losses"
        slowing:
          enum:
            - slowed
            - badly_slowed
          type: string
        torn_off:
          type: boolean
        wound:
          enum:
            - bullet
            - explosive
            - buckshot
            - laser
          type: string
      required:
        - location
      type: object
    D6InjuryTreated:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        injury:
          $ref: "#/components/schemas/Term"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - injury
        - actor
      title: injury_treated
      type: object
    D6Item:
      properties:
        ability:
          description: The ability that using it always tests.
          maxLength: 200
          type: string
        count:
          description: 1 unless given.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        difficulty:
          description: "How hard using it always is: simple, medium or hard."
          maxLength: 200
          type: string
        heal:
          description: The health that a passed check gives back.
          maxLength: 200
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        name:
          description: The id unless given.
          maxLength: 200
          type: string
      type: object
    D6ItemChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        change:
          description: Negative if they were taken away.
          format: int64
          type: integer
        count:
          description: How many he now has.
          format: int64
          type: integer
        item:
          $ref: "#/components/schemas/Term"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - item
        - change
        - count
        - actor
      title: inventory_changed
      type: object
    D6Losses:
      properties:
        action_points:
          format: int64
          maximum: 20
          minimum: 0
          type: integer
        agility:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        charisma:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        endurance:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        intelligence:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        strength:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
      type: object
    D6MaxCoverChanged:
      properties:
        cover:
          $ref: "#/components/schemas/Term"
      required:
        - cover
      title: max_cover_changed
      type: object
    D6OrderRolled:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        face:
          description: The d6.
          format: int64
          type: integer
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        target:
          $ref: "#/components/schemas/Ref"
        total:
          description: The highest acts first. Absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - face
        - actor
      title: order_rolled
      type: object
    D6OrderSettled:
      properties:
        order:
          description: Those who rolled and are not hidden, the first to act first.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
      required:
        - order
      title: order_settled
      type: object
    D6Orders:
      properties:
        autopilot:
          enum:
            - "off"
            - on_deadline
            - always
          type: string
        free_attacks:
          description: Has no effect in this game.
          type: boolean
        reaction:
          description: Has no effect in this game.
          enum:
            - best
            - ask
            - dodge
            - parry
            - none
          type: string
      type: object
    D6PartingBlow:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent where the actor's sheet is secret.
      required:
        - actor
      title: parting_blow
      type: object
    D6Passed:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: turn_passed
      type: object
    D6Reloaded:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        ap:
          format: int64
          type: integer
        loaded:
          description: What the weapon now holds.
          format: int64
          type: integer
        spare:
          description: The rounds left over, where they are counted.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent, like the numbers, where the sheet is secret.
      required:
        - actor
      title: magazine_changed
      type: object
    D6Resisted:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        blocked:
          format: int64
          type: integer
        face:
          description: The d6.
          format: int64
          type: integer
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        outcome:
          $ref: "#/components/schemas/Term"
          description: "How much was blocked: none, half or all."
        target:
          $ref: "#/components/schemas/Ref"
        total:
          description: 3 to 5 blocks half, 6 or more all. Absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - face
        - outcome
        - blocked
        - actor
      title: resistance_rolled
      type: object
    D6RiskRolled:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        chance:
          description: "Per cent: it happens at or under this."
          format: int64
          type: integer
        happened:
          type: boolean
        location:
          $ref: "#/components/schemas/Term"
        risk:
          $ref: "#/components/schemas/Term"
          description: death or torn_off.
        roll:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - risk
        - location
        - chance
        - roll
        - happened
        - actor
      title: risk_rolled
      type: object
    D6Sheet:
      properties:
        abilities:
          additionalProperties:
            $ref: "#/components/schemas/D6Ability"
          maxProperties: 200
          type: object
        ability_purchases:
          additionalProperties:
            format: int64
            type: integer
          description: How many points, 0 to 10000, each ability was already raised by.
          maxProperties: 200
          type: object
        action_points:
          description: 5 unless given.
          format: int64
          maximum: 20
          minimum: 1
          type: integer
        armour:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        characteristics:
          $ref: "#/components/schemas/D6Characteristics"
          description: Before injuries.
        conditions:
          description: Those that the GM has imposed.
          items:
            $ref: "#/components/schemas/D6Condition"
          maxItems: 20
          type: array
        effective:
          $ref: "#/components/schemas/D6Effective"
          description: After injuries. The server works it out, whatever is sent.
        fist_damage:
          description: 1d3 unless given.
          maxLength: 200
          type: string
        health:
          description: max_health unless given. At 0 or less he is unconscious.
          format: int64
          maximum: 100000
          minimum: -100000
          type: integer
        injuries:
          items:
            $ref: "#/components/schemas/D6Injury"
          maxItems: 200
          type: array
        items:
          items:
            $ref: "#/components/schemas/D6Item"
          maxItems: 100
          type: array
        max_health:
          format: int64
          maximum: 100000
          minimum: 1
          type: integer
        modifiers:
          description: Those that the GM has given.
          items:
            $ref: "#/components/schemas/D6Bonus"
          maxItems: 50
          type: array
        perks:
          items:
            type: string
          maxItems: 200
          type: array
        stats:
          $ref: "#/components/schemas/D6Stats"
        tiers:
          additionalProperties:
            format: int64
            type: integer
          description: How many tiers, 0 to 5, each characteristic or stat already includes.
          maxProperties: 11
          type: object
        weapons:
          items:
            $ref: "#/components/schemas/D6Weapon"
          maxItems: 20
          type: array
      required:
        - characteristics
        - stats
        - max_health
      type: object
    D6SheetEdited:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        fields:
          description: The sheet's fields that the patch names. Absent where the sheet is secret.
          items:
            type: string
          type: array
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: sheet_edited
      type: object
    D6SideChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        side:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - side
        - actor
      title: side_switched
      type: object
    D6Skipped:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        reason:
          $ref: "#/components/schemas/Term"
          description: Its names are short phrases in lower case.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - action
        - reason
        - actor
      title: action_skipped
      type: object
    D6Stats:
      properties:
        fighting:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        gunnery:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        pilot_air:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        pilot_ground:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        pilot_mech:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        shooting:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
      required:
        - shooting
        - fighting
      type: object
    D6Test:
      properties:
        ability:
          description: One that the sheet lacks is at level 0, and needs characteristic.
          maxLength: 200
          type: string
        characteristic:
          description: strength, agility, endurance, intelligence or charisma.
          maxLength: 200
          type: string
        difficulty:
          description: simple, medium or hard, which is the default. A save has none.
          maxLength: 200
          type: string
        item:
          description: Used up, pass or fail. It may fix the ability and the difficulty.
          maxLength: 200
          type: string
        modifiers:
          description: Above 0 they help; so a save shows them negated, as lowering its threshold.
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        patient:
          description: The character whom the item heals; the actor unless given.
          format: uuid
          type: string
        save:
          description: true, or the threshold, for a save against being immobilised.
        stat:
          description: shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech.
          maxLength: 200
          type: string
        threshold:
          description: What a save must reach; 4 unless given.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      type: object
    D6Trial:
      properties:
        ability:
          description: One that the sheet lacks is at level 0, and needs characteristic.
          maxLength: 200
          type: string
        characteristic:
          description: strength, agility, endurance, intelligence or charisma.
          maxLength: 200
          type: string
        difficulty:
          description: simple, medium or hard, which is the default. A save has none.
          maxLength: 200
          type: string
        modifiers:
          description: Above 0 they help; so a save shows them negated, as lowering its threshold.
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        save:
          description: true, or the threshold, for a save against being immobilised.
        stat:
          description: shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech.
          maxLength: 200
          type: string
        threshold:
          description: What a save must reach; 4 unless given.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      type: object
    D6Weapon:
      properties:
        class:
          enum:
            - pistol
            - rifle
            - heavy_gun
            - thrown
            - light_melee
            - heavy_melee
          type: string
        damage:
          maxLength: 200
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        loaded:
          description: A full magazine unless given.
          format: int64
          maximum: 10000
          minimum: 0
          type: integer
        magazine:
          description: Absent if ammunition is not counted. For a thrown weapon, how many are carried.
          format: int64
          maximum: 10000
          minimum: 1
          type: integer
        name:
          description: The id unless given.
          maxLength: 200
          type: string
        spare:
          description: Rounds to reload from; absent if they are not counted.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        trauma_bonus:
          description: Added to the rolled loss of a critical.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        wound:
          description: Its row of the critical table; bullet unless given.
          enum:
            - bullet
            - explosive
            - buckshot
            - laser
          type: string
      required:
        - class
        - damage
      type: object
    DeadlineNear:
      properties:
        awaited:
          items:
            $ref: "#/components/schemas/Awaited"
          type: array
      required:
        - awaited
      title: deadline_reminder
      type: object
    DeadlinePassed:
      properties:
        awaited:
          items:
            $ref: "#/components/schemas/Awaited"
          type: array
        defaulted:
          description: The defaults were played. If false, the encounter only reminds, and goes on waiting.
          type: boolean
      required:
        - defaulted
        - awaited
      title: deadline_passed
      type: object
    DegreeOdds:
      properties:
        chance:
          $ref: "#/components/schemas/Chance"
        degrees:
          format: int64
          type: integer
        success:
          type: boolean
      required:
        - success
        - degrees
        - chance
      type: object
    DeliveryView:
      properties:
        after_seq:
          description: It tells the public events past this one.
          format: int64
          type: integer
        attempts:
          description: The latest 50, oldest first.
          items:
            $ref: "#/components/schemas/Attempt"
          type: array
        created_at:
          format: date-time
          type: string
        finished_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        kind:
          enum:
            - event
            - report
            - reply
            - ping
          type: string
        last_seq:
          description: The last event that it takes in.
          format: int64
          type: integer
        parts:
          description: One for each request.
          items:
            type: string
          type: array
        sent_parts:
          format: int64
          type: integer
        status:
          description: "Only a ping fails: anything else is tried until it arrives or you skip it."
          enum:
            - pending
            - delivered
            - failed
            - skipped
          type: string
      required:
        - id
        - kind
        - status
        - after_seq
        - last_seq
        - parts
        - sent_parts
        - attempts
        - created_at
      type: object
    DiceRolled:
      properties:
        character:
          format: uuid
          type: string
        dropped:
          description: Indexes into faces of the dice that did not count.
          items:
            format: int64
            type: integer
          type: array
        entered:
          description: The faces were typed in, so there is no proof.
          type: boolean
        expression:
          description: In its canonical spelling.
          type: string
        faces:
          description: Every die, in the order thrown.
          items:
            format: int64
            type: integer
          type: array
        id:
          format: uuid
          type: string
        member:
          description: Who rolled.
          format: uuid
          type: string
        member_name:
          type: string
        name:
          description: The character's, at the time.
          type: string
        reason:
          description: Empty if none was given, or the GM has blanked it.
          type: string
        secret:
          description: It was rolled on the secret chain. Others see it only once it is revealed.
          type: boolean
        total:
          format: int64
          type: integer
      required:
        - expression
        - id
        - member
        - member_name
        - reason
        - secret
        - entered
        - faces
        - total
      title: roll
      type: object
    DiscourseEvent:
      properties:
        post:
          $ref: "#/components/schemas/DiscoursePost"
          description: Absent from a ping.
      type: object
    DiscoursePost:
      properties:
        id:
          format: int64
          type: integer
        post_number:
          format: int64
          type: integer
        post_type:
          description: "Only 1, a regular post, is read: never a whisper."
          format: int64
          type: integer
        raw:
          type: string
        topic_id:
          format: int64
          type: integer
        username:
          description: The handle of a player.
          type: string
        version:
          format: int64
          type: integer
      required:
        - id
        - topic_id
        - username
        - raw
      type: object
    Draw:
      properties:
        face:
          format: int64
          type: integer
        sides:
          format: int64
          type: integer
      required:
        - sides
        - face
      type: object
    EncounterChanged:
      properties:
        changed:
          description: The fields that changed.
          items:
            type: string
          type: array
        due_at:
          description: The present deadline, if it moved.
          format: date-time
          type: string
        terms:
          $ref: "#/components/schemas/Terms"
          description: As they now stand.
      required:
        - changed
        - terms
      title: encounter_changed
      type: object
    EncounterCreated:
      properties:
        name:
          type: string
      required:
        - name
      title: encounter_created
      type: object
    EncounterEnded:
      properties:
        name:
          type: string
        winner:
          type: string
      required:
        - name
      title: encounter_ended
      type: object
    EncounterInput:
      anyOf:
        - $ref: "#/components/schemas/EncounterInputD100"
        - $ref: "#/components/schemas/EncounterInputD6"
      description: Its form is that of the campaign's game.
    EncounterInputD100:
      properties:
        combatants:
          items:
            $ref: "#/components/schemas/D100Entry"
          maxItems: 200
          minItems: 1
          type: array
        covers:
          items:
            $ref: "#/components/schemas/Cover"
          maxItems: 200
          type: array
        deadline:
          description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        on_deadline:
          description: Play the defaults (unless given), or only say that the time is up.
          enum:
            - default
            - remind
          type: string
        pace:
          description: "When the GM gets to narrate: before each turn, between rounds (unless given), or never."
          enum:
            - turn
            - round
            - continuous
          type: string
        scene:
          $ref: "#/components/schemas/D100Scene"
      required:
        - name
        - combatants
      type: object
    EncounterInputD6:
      properties:
        combatants:
          items:
            $ref: "#/components/schemas/D6Entry"
          maxItems: 200
          type: array
        deadline:
          description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
          type: string
        max_cover:
          description: The best cover that a combatant can take; medium unless given.
          enum:
            - none
            - light
            - medium
            - heavy
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        on_deadline:
          description: Play the defaults (unless given), or only say that the time is up.
          enum:
            - default
            - remind
          type: string
        pace:
          description: "When the GM gets to narrate: before each turn, between rounds (unless given), or never."
          enum:
            - turn
            - round
            - continuous
          type: string
      required:
        - name
      type: object
    EncounterMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        deadline:
          anyOf:
            - description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
              type: string
            - type: "null"
        due_at:
          anyOf:
            - description: Moves the deadline of every prompt that now waits for a player.
              format: date-time
              type: string
            - type: "null"
        name:
          anyOf:
            - maxLength: 200
              minLength: 1
              type: string
            - type: "null"
        on_deadline:
          anyOf:
            - description: Play the defaults (unless given), or only say that the time is up.
              enum:
                - default
                - remind
              type: string
            - type: "null"
        pace:
          anyOf:
            - description: "When the GM gets to narrate: before each turn, between rounds (unless given), or never."
              enum:
                - turn
                - round
                - continuous
              type: string
            - type: "null"
        paused:
          anyOf:
            - description: Stops the clocks, or starts them again with the time that they had left.
              type: boolean
            - type: "null"
      type: object
    EncounterPaused:
      properties:
        idle:
          description: It paused itself, after three rounds with no command from a person.
          type: boolean
        paused:
          description: False when play resumes.
          type: boolean
      required:
        - paused
      title: encounter_paused
      type: object
    EncounterRecord:
      properties:
        conduct:
          $ref: "#/components/schemas/Conduct"
        created_at:
          format: date-time
          type: string
        format:
          description: Of the snapshot.
          format: int64
          minimum: 1
          type: integer
        id:
          format: uuid
          type: string
        revision:
          format: int64
          maximum: 1000000000
          minimum: 1
          type: integer
        snapshot:
          description: The fight's state, in its game's own form.
        status:
          enum:
            - open
            - ended
          type: string
      required:
        - id
        - revision
        - status
        - created_at
        - conduct
        - format
        - snapshot
      type: object
    EncounterRevealed:
      properties:
        name:
          type: string
      required:
        - name
      title: encounter_revealed
      type: object
    EncounterRuling:
      properties:
        changes:
          items:
            $ref: "#/components/schemas/AnyChange"
          maxItems: 50
          minItems: 1
          type: array
        continue:
          description: Also answers the GM's prompt that holds up the round, if there is one.
          type: boolean
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        reason:
          description: Everyone reads it, if they can see anything that the ruling does.
          maxLength: 2000
          minLength: 1
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - reason
        - changes
      type: object
    EncounterView:
      properties:
        acting:
          description: Whose turn it is.
          type: string
        combatants:
          items:
            $ref: "#/components/schemas/Figure"
          type: array
        covers:
          items:
            $ref: "#/components/schemas/Cover"
          type: array
        created_at:
          format: date-time
          type: string
        deadline:
          description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
          type: string
        due_at:
          description: The earliest deadline among waiting_for.
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        max_cover:
          description: The best cover to be had, in a game with no map.
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        on_deadline:
          description: Play the defaults (unless given), or only say that the time is up.
          enum:
            - default
            - remind
          type: string
        pace:
          description: "When the GM gets to narrate: before each turn, between rounds (unless given), or never."
          enum:
            - turn
            - round
            - continuous
          type: string
        paused:
          description: The clocks are stopped. Commands are still taken.
          type: boolean
        phase:
          enum:
            - between_rounds
            - planning
            - turns
          type: string
        planning_order:
          description: Combatant ids, the first to declare first.
          items:
            type: string
          type: array
        round:
          description: The one in play; between rounds, the one just played.
          format: int64
          type: integer
        scene:
          $ref: "#/components/schemas/AnyScene"
        status:
          enum:
            - open
            - ended
          type: string
        step:
          description: Counts commands. It only ever rises, even through an undo.
          format: int64
          type: integer
        turn_order:
          items:
            type: string
          type: array
        url:
          description: Its public page, if it has one.
          type: string
        waiting_for:
          items:
            $ref: "#/components/schemas/PromptView"
          type: array
        winner:
          description: The side that alone still stands.
          type:
            - string
            - "null"
        zones:
          description: The areas that are under fire or watched.
          items:
            $ref: "#/components/schemas/Zone"
          type: array
      required:
        - id
        - status
        - round
        - phase
        - step
        - winner
        - paused
        - due_at
        - waiting_for
        - created_at
        - name
        - planning_order
        - turn_order
        - combatants
      type: object
    EndInput:
      properties:
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        left_behind:
          description: "In a game where that kills: which of the unconscious were not carried out. It is required, even if empty, when anyone is unconscious."
          items:
            maxLength: 200
            type: string
          maxItems: 200
          type: array
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      type: object
    EventRecord:
      properties:
        at:
          format: date-time
          type: string
        audience:
          enum:
            - everyone
            - open_sheets
            - owners
            - confided
            - gm
          type: string
        characters:
          items:
            format: uuid
            type: string
          type: array
        data:
          $ref: "#/components/schemas/AnyFact"
        dice:
          items:
            $ref: "#/components/schemas/Thrown"
          type: array
        encounter:
          format: uuid
          type: string
        format:
          description: Of the data.
          format: int64
          minimum: 1
          type: integer
        insiders:
          description: The characters whose owners may read it.
          items:
            format: uuid
            type: string
          type: array
        kind:
          maxLength: 200
          type: string
        link:
          format: int64
          minimum: 0
          type: integer
        member:
          format: uuid
          type: string
        public:
          $ref: "#/components/schemas/AnyFact"
          description: What those from whom the GM's sheets are kept read instead.
        roll:
          description: The id of the test or roll that it records.
          format: uuid
          type: string
        round:
          format: int64
          maximum: 1000000000
          minimum: 0
          type: integer
        seq:
          format: int64
          type: integer
        step:
          format: int64
          maximum: 1000000000
          minimum: 0
          type: integer
        voided:
          type: boolean
      required:
        - seq
        - kind
        - at
        - format
        - audience
        - data
      type: object
    EventView:
      properties:
        at:
          format: date-time
          type: string
        data:
          $ref: "#/components/schemas/AnyFact"
        dice:
          description: The dice behind it, and where each came from.
          items:
            $ref: "#/components/schemas/Thrown"
          type: array
        encounter:
          format: uuid
          type:
            - string
            - "null"
        kind:
          description: Ignore kinds that you do not know. Today's are `ability_used`, `action_fizzled`, `action_improvised`, `action_retargeted`, `action_skipped`, `action_taken`, `action_tested`, `attack_made`, `attack_rolled`, `awaiting`, `bonus_changed`, `campaign_changed`, `campaign_created`, `campaign_imported`, `carried_out`, `character_changed`, `character_died`, `combatant_joined`, `combatant_removed`, `condition_changed`, `contest_rolled`, `cover_changed`, `covers_changed`, `critical_hit`, `damage_rolled`, `damaged`, `deadline_passed`, `deadline_reminder`, `defence_rolled`, `encounter_changed`, `encounter_created`, `encounter_ended`, `encounter_paused`, `encounter_revealed`, `escape_tried`, `experience_changed`, `fatigue_changed`, `finished_off`, `group_changed`, `healed`, `health_lost`, `health_restored`, `initiative_rolled`, `injury_suffered`, `injury_treated`, `inventory_changed`, `item_changed`, `killed`, `life_lost`, `magazine_changed`, `max_cover_changed`, `member_changed`, `micro_action_tested`, `modifier_changed`, `moved`, `nerve_tested`, `order_rolled`, `order_set`, `order_settled`, `orders_changed`, `parting_blow`, `placed`, `plan_declared`, `plan_dropped`, `plan_sealed`, `plan_withdrawn`, `post_edited`, `pushed`, `reacted`, `reaction_lost`, `reloaded`, `resistance_rolled`, `risk_rolled`, `roll_amended`, `roll`, `round_ended`, `round_opened`, `ruling`, `scene_changed`, `sheet_changed`, `sheet_edited`, `side_changed`, `side_switched`, `state_changed`, `stun_rolled`, `surprise_tested`, `target_drawn`, `test_request_cancelled`, `test_requested`, `test`, `turn_began`, `turn_lost`, `turn_passed`, `undo_dropped`, `undo`.
          type: string
        proof:
          description: The index of its command's link in the dice chain.
          format: int64
          type: integer
        round:
          description: 0 outside a round.
          format: int64
          type: integer
        seq:
          description: The event's place in the campaign's log. What you may not read leaves gaps.
          format: int64
          type: integer
        step:
          description: The encounter's command that logged it; 0 for what undo does not touch.
          format: int64
          type: integer
        text:
          description: The event in words, in the language asked for or else the campaign's.
          type: string
        voided:
          description: It has been undone.
          type: boolean
      required:
        - seq
        - kind
        - at
        - encounter
        - round
        - step
        - voided
        - data
        - text
      type: object
    ExperienceChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        entry:
          $ref: "#/components/schemas/LedgerEntry"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - entry
        - actor
      title: experience_changed
      type: object
    Field:
      properties:
        choices:
          items:
            $ref: "#/components/schemas/Term"
          type: array
        default: {}
        fields:
          items:
            $ref: "#/components/schemas/Field"
          type: array
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        required:
          type: boolean
        type:
          description: A group is an object of fields, a list an array of such objects, and named an object of them under free names.
          enum:
            - text
            - integer
            - number
            - flag
            - dice
            - choice
            - choices
            - words
            - point
            - character
            - characters
            - combatants
            - group
            - list
            - named
          type: string
      required:
        - type
        - id
        - name
      type: object
    FieldError:
      properties:
        location:
          description: The field's path, such as body.sheet.health.
          type: string
        message:
          type: string
      required:
        - location
        - message
      type: object
    Figure:
      properties:
        ap_left:
          format: int64
          type: integer
        character:
          format: uuid
          type: string
        conditions:
          items:
            type: string
          type: array
        copy:
          type: boolean
        cover:
          description: The id of the cover that he is in; with no map, its grade.
          type: string
        engaged:
          description: The enemies with whom he is in melee.
          items:
            type: string
          type: array
        gauges:
          description: Health, then fatigue and ammunition; absent where the sheet is secret.
          items:
            $ref: "#/components/schemas/Gauge"
          type: array
        group:
          type: string
        health:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        id:
          type: string
        name:
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
          description: Shown to those who play him.
        plan:
          $ref: "#/components/schemas/Plan"
          description: His declared plan for this round.
        position:
          $ref: "#/components/schemas/Point"
        sealed:
          description: The rounds for which he has a sealed plan; shown to those who play him.
          items:
            format: int64
            type: integer
          type: array
        sheet:
          $ref: "#/components/schemas/AnySheet"
          description: Absent where it is secret.
        side:
          type: string
      required:
        - character
        - side
        - health
        - conditions
        - id
        - name
      type: object
    Forecast:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        ap:
          format: int64
          type: integer
        rolls:
          items:
            $ref: "#/components/schemas/RollForecast"
          type: array
        warning:
          $ref: "#/components/schemas/Refusal"
          description: Why it would come to nothing as things stand.
      required:
        - action
        - ap
        - rolls
      type: object
    Forms:
      properties:
        changes:
          description: One group for each kind of ruling. The group's id is the kind.
          items:
            $ref: "#/components/schemas/Field"
          type: array
        entry:
          description: A new combatant, bar id, character, side and copies.
          items:
            $ref: "#/components/schemas/Field"
          type: array
        orders:
          items:
            $ref: "#/components/schemas/Field"
          type: array
        setup:
          description: A new encounter, bar its combatants.
          items:
            $ref: "#/components/schemas/Field"
          type: array
        sheet:
          items:
            $ref: "#/components/schemas/Field"
          type: array
        test:
          description: What may be added to the fields that choose a test.
          items:
            $ref: "#/components/schemas/Field"
          type: array
      required:
        - sheet
        - orders
        - test
        - setup
        - entry
        - changes
      type: object
    FoundedCampaign:
      properties:
        created_at:
          format: date-time
          type: string
        dice_commitment:
          description: The SHA-256 of the key that the next roll will use.
          type: string
        entered_dice:
          enum:
            - nobody
            - gm
            - anyone
          type: string
        gm:
          $ref: "#/components/schemas/MemberView"
        gm_token:
          type: string
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        id:
          format: uuid
          type: string
        language:
          enum:
            - ru
            - en
          type: string
        last_seq:
          description: The end of the log.
          format: int64
          type: integer
        name:
          type: string
        open_sheets:
          type: boolean
        public_links:
          type: boolean
        ruleset:
          type: string
        secret_dice_commitment:
          description: The same for the secret chain.
          type: string
      required:
        - gm
        - gm_token
        - id
        - ruleset
        - dice_commitment
        - secret_dice_commitment
        - last_seq
        - created_at
        - name
        - language
        - entered_dice
        - public_links
        - open_sheets
        - house_rules
      type: object
    Gauge:
      properties:
        id:
          type: string
        max:
          format: int64
          type: integer
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        value:
          format: int64
          type: integer
      required:
        - value
        - max
        - id
        - name
      type: object
    Handover:
      properties:
        after:
          $ref: "#/components/schemas/Condition"
        before:
          $ref: "#/components/schemas/Condition"
        character:
          format: uuid
          type: string
      required:
        - character
        - before
        - after
      type: object
    Hit:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        attacker:
          $ref: "#/components/schemas/Ref"
        hits:
          format: int64
          type: integer
        reactions:
          items:
            $ref: "#/components/schemas/Reaction"
          type: array
      required:
        - attacker
        - action
        - hits
      type: object
    HouseRuleInfo:
      properties:
        default: {}
        effect:
          $ref: "#/components/schemas/Text"
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        values:
          description: Every value, where they can be listed.
          items: {}
          type: array
      required:
        - default
        - effect
        - id
        - name
      type: object
    Interval:
      properties:
        high:
          format: double
          type: number
        low:
          format: double
          type: number
      required:
        - low
        - high
      type: object
    Invitation:
      properties:
        created_at:
          format: date-time
          type: string
        handle:
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        name:
          type: string
        role:
          enum:
            - gm
            - player
            - spectator
            - integration
          type: string
        token:
          type: string
      required:
        - token
        - id
        - name
        - role
        - handle
        - created_at
      type: object
    JoinInput:
      properties:
        combatants:
          items:
            $ref: "#/components/schemas/AnyEntry"
          maxItems: 200
          minItems: 1
          type: array
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - combatants
      type: object
    Joined:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        side:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - side
        - actor
      title: combatant_joined
      type: object
    KeptDie:
      properties:
        combatant:
          type: string
        face:
          format: int64
          type: integer
        kept:
          description: It was thrown before an undo, and used no new draw.
          type: boolean
        position:
          description: Its place among that link's dice, from 1.
          format: int64
          type: integer
        proof:
          description: The index of the link that drew it; absent if it was entered.
          format: int64
          type: integer
        purpose:
          type: string
        round:
          format: int64
          type: integer
        secret:
          description: It is among the secret chain's dice.
          type: boolean
        sides:
          format: int64
          type: integer
      required:
        - round
        - purpose
        - sides
        - face
      type: object
    KeptDropped:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        code:
          description: The error that sending it now would give.
          type: string
        round:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - round
        - code
        - actor
      title: undo_dropped
      type: object
    LedgerEntry:
      properties:
        at:
          format: date-time
          type: string
        balance:
          description: The experience left after this entry.
          format: int64
          type: integer
        experience:
          description: The change; negative for a purchase.
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        kind:
          enum:
            - award
            - purchase
            - refund
          type: string
        missions:
          format: int64
          type: integer
        purchase:
          $ref: "#/components/schemas/Purchase"
          description: What was bought or refunded.
        reason:
          type: string
        refunds:
          description: The purchase that a refund takes back.
          format: uuid
          type: string
      required:
        - id
        - kind
        - at
        - experience
        - missions
        - balance
      type: object
    Left:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: combatant_removed
      type: object
    LinkRecord:
      properties:
        commitment:
          type: string
        dice:
          items:
            $ref: "#/components/schemas/Draw"
          type: array
        encounter:
          format: uuid
          type: string
        hash:
          type: string
        index:
          format: int64
          type: integer
        key:
          type: string
        next_commitment:
          type: string
        previous_hash:
          type: string
        revealed:
          type: boolean
        salt:
          maxLength: 1000
          type: string
        secret_chain:
          $ref: "#/components/schemas/SecretChainRecord"
        subject:
          maxLength: 200
          type: string
      required:
        - index
        - subject
        - salt
        - key
        - commitment
        - next_commitment
        - dice
        - previous_hash
        - hash
        - secret_chain
      type: object
    ListedCampaign:
      properties:
        created_at:
          format: date-time
          type: string
        dice_commitment:
          description: The SHA-256 of the key that the next roll will use.
          type: string
        entered_dice:
          enum:
            - nobody
            - gm
            - anyone
          type: string
        gms:
          description: Those whose tokens the admin can reissue.
          items:
            $ref: "#/components/schemas/MemberView"
          type: array
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        id:
          format: uuid
          type: string
        language:
          enum:
            - ru
            - en
          type: string
        last_seq:
          description: The end of the log.
          format: int64
          type: integer
        name:
          type: string
        open_sheets:
          type: boolean
        public_links:
          type: boolean
        ruleset:
          type: string
        secret_dice_commitment:
          description: The same for the secret chain.
          type: string
      required:
        - gms
        - id
        - ruleset
        - dice_commitment
        - secret_dice_commitment
        - last_seq
        - created_at
        - name
        - language
        - entered_dice
        - public_links
        - open_sheets
        - house_rules
      type: object
    LogReport:
      properties:
        last_seq:
          description: The last event that it takes in. Pass it as after next time.
          format: int64
          type: integer
        more:
          description: The log goes on past last_seq, so ask again.
          type: boolean
        parts:
          description: One for each post, in order; none if there is nothing to tell.
          items:
            type: string
          type: array
      required:
        - last_seq
        - more
        - parts
      type: object
    Me:
      properties:
        campaign:
          $ref: "#/components/schemas/CampaignView"
        characters:
          description: Those that he owns.
          items:
            $ref: "#/components/schemas/CharacterView"
          type: array
        member:
          $ref: "#/components/schemas/MemberView"
        waiting_for:
          description: Every prompt that is his to answer. The GM gets his own and his characters', not the players'.
          items:
            $ref: "#/components/schemas/PromptView"
          type: array
      required:
        - member
        - campaign
        - characters
        - waiting_for
      type: object
    MemberChanged:
      properties:
        change:
          enum:
            - added
            - edited
            - removed
            - token_reissued
          type: string
        member:
          format: uuid
          type: string
        name:
          type: string
        role:
          type: string
      required:
        - change
        - member
        - name
        - role
      title: member_changed
      type: object
    MemberInput:
      properties:
        handle:
          description: His name on the forum, by which posts and Acting-For name him. It is matched exactly, after NFC.
          maxLength: 200
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        role:
          enum:
            - gm
            - player
            - spectator
            - integration
          type: string
      required:
        - name
        - role
      type: object
    MemberMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        handle:
          anyOf:
            - description: His name on the forum, by which posts and Acting-For name him. It is matched exactly, after NFC.
              maxLength: 200
              type: string
            - type: "null"
        name:
          anyOf:
            - maxLength: 200
              minLength: 1
              type: string
            - type: "null"
        role:
          anyOf:
            - enum:
                - gm
                - player
                - spectator
                - integration
              type: string
            - type: "null"
      type: object
    MemberRecord:
      properties:
        created_at:
          format: date-time
          type: string
        handle:
          maxLength: 600
          type: string
        id:
          format: uuid
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        role:
          enum:
            - gm
            - player
            - spectator
            - integration
          type: string
      required:
        - id
        - name
        - role
        - created_at
      type: object
    MemberView:
      properties:
        created_at:
          format: date-time
          type: string
        handle:
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        name:
          type: string
        role:
          enum:
            - gm
            - player
            - spectator
            - integration
          type: string
      required:
        - id
        - name
        - role
        - handle
        - created_at
      type: object
    Modifier:
      properties:
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        rule:
          description: The id of the rule that gives it.
          type: string
        value:
          format: int64
          type: integer
      required:
        - value
        - id
        - name
      type: object
    ModifierInfo:
      properties:
        applies_to:
          type: string
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        rule:
          type: string
        value:
          format: int64
          type: integer
      required:
        - applies_to
        - value
        - rule
        - id
        - name
      type: object
    NewCampaign:
      properties:
        entered_dice:
          description: Who may send faces; nobody unless given.
          enum:
            - nobody
            - gm
            - anyone
          type: string
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        language:
          description: Of reports and of the log's text; ru unless given.
          enum:
            - ru
            - en
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        open_sheets:
          description: Whether everyone sees the GM's sheets.
          type: boolean
        public_links:
          description: Whether rolls and encounters have pages that need no token; true unless given.
          type: boolean
        ruleset:
          description: The id of a game in /v1/rulesets. It cannot be changed.
          maxLength: 60
          type: string
      required:
        - ruleset
        - name
      type: object
    NewWebhook:
      properties:
        api_user:
          description: "xenforo: the id of the account that posts, with a super-user key."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        api_username:
          description: "discourse: the account that posts."
          maxLength: 200
          type: string
        chat_id:
          description: "telegram: a number, its digits as a string, or a channel's @name."
        created_at:
          format: date-time
          type: string
        delivered_through:
          description: The last seq that has been dealt with.
          format: int64
          type: integer
        disabled_reason:
          description: "gone: the destination said that it is no more. failing: nothing got through for three days."
          enum:
            - by_gm
            - gone
            - failing
            - imported
          type: string
        enabled:
          type: boolean
        failures:
          description: Attempts that have failed in a row.
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        inbound_url:
          description: Where to point the forum's own webhook. Only with an inbound_secret.
          type: string
        kind:
          enum:
            - standard
            - discourse
            - xenforo
            - discord
            - telegram
          type: string
        last_error:
          description: Why the last attempt failed, if it did.
          type: string
        max_chars:
          description: "The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."
          format: int64
          maximum: 150000
          minimum: 200
          type: integer
        message_thread_id:
          description: "telegram: a topic within the chat."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        min_interval:
          description: "The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."
          type: string
        next_attempt_at:
          description: When what failed is tried again.
          format: date-time
          type: string
        secret:
          description: Of a standard webhook.
          type: string
        thread_id:
          description: "xenforo, and optionally discord: a number, or its digits as a string."
        topic_id:
          description: discourse.
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        url:
          description: "standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."
          maxLength: 2000
          type: string
      required:
        - id
        - kind
        - enabled
        - delivered_through
        - failures
        - created_at
      type: object
    Odds:
      properties:
        base:
          format: int64
          type: integer
        chance:
          $ref: "#/components/schemas/Chance"
          description: Of success; in an opposed test, of winning.
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        degrees:
          description: The actor's own roll, from the best outcome to the worst.
          items:
            $ref: "#/components/schemas/DegreeOdds"
          type: array
        distribution:
          description: Every possible total, lowest first.
          items:
            $ref: "#/components/schemas/TotalOdds"
          type: array
        expression:
          type: string
        mean:
          $ref: "#/components/schemas/Chance"
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
      type: object
    OddsInput:
      anyOf:
        - $ref: "#/components/schemas/OddsInputD100"
        - $ref: "#/components/schemas/OddsInputD6"
      description: Its form is that of the campaign's game.
    OddsInputD100:
      properties:
        against:
          $ref: "#/components/schemas/D100Opposition"
          description: Makes it an opposed test (T8).
        character:
          format: uuid
          type: string
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        expression:
          type: string
        helpers:
          description: The characters who help (T6).
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        reason:
          description: Ignored, as are secret and salt, so that a test's body can be sent as it is.
          maxLength: 2000
          type: string
        request:
          format: uuid
          type: string
        salt:
          maxLength: 1000
          type: string
        secret:
          type: boolean
        skill:
          maxLength: 200
          type: string
      type: object
    OddsInputD6:
      properties:
        ability:
          description: One that the sheet lacks is at level 0, and needs characteristic.
          maxLength: 200
          type: string
        character:
          format: uuid
          type: string
        characteristic:
          description: strength, agility, endurance, intelligence or charisma.
          maxLength: 200
          type: string
        difficulty:
          description: simple, medium or hard, which is the default. A save has none.
          maxLength: 200
          type: string
        expression:
          type: string
        item:
          description: Used up, pass or fail. It may fix the ability and the difficulty.
          maxLength: 200
          type: string
        modifiers:
          description: Above 0 they help; so a save shows them negated, as lowering its threshold.
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        patient:
          description: The character whom the item heals; the actor unless given.
          format: uuid
          type: string
        reason:
          description: Ignored, as are secret and salt, so that a test's body can be sent as it is.
          maxLength: 2000
          type: string
        request:
          format: uuid
          type: string
        salt:
          maxLength: 1000
          type: string
        save:
          description: true, or the threshold, for a save against being immobilised.
        secret:
          type: boolean
        stat:
          description: shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech.
          maxLength: 200
          type: string
        threshold:
          description: What a save must reach; 4 unless given.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      type: object
    Opponent:
      properties:
        base:
          format: int64
          type: integer
        character:
          format: uuid
          type: string
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        degrees:
          description: Degrees of success or of failure, in a game that has them.
          format: int64
          type: integer
        faces:
          items:
            format: int64
            type: integer
          type: array
        helpers:
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        name:
          type: string
        roll:
          description: The sum of the faces.
          format: int64
          type: integer
        subject:
          $ref: "#/components/schemas/Term"
        success:
          description: "At the top of an opposed test: whether the actor won."
          type: boolean
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - character
        - name
        - faces
        - roll
        - success
      type: object
    Option:
      properties:
        action:
          type: string
        adjustable:
          description: Fields that a client may set on a choice, such as to, area, location or text. Setting to replaces any other destination.
          items:
            type: string
          type: array
        ap:
          description: The least that it can cost.
          format: int64
          type: integer
        choices:
          description: Forms of the action that are accepted as they stand. A legal action has at least one.
          items:
            $ref: "#/components/schemas/Choice"
          type: array
        legal:
          type: boolean
        name:
          type: string
        name_en:
          type: string
        reason:
          $ref: "#/components/schemas/Refusal"
          description: Why it is not legal.
        targets:
          description: Whom it may name.
          items:
            $ref: "#/components/schemas/TargetOption"
          type: array
      required:
        - action
        - name
        - name_en
        - ap
        - legal
        - targets
        - choices
      type: object
    Options:
      properties:
        actions:
          description: Every action of the game, in the rulebook's order.
          items:
            $ref: "#/components/schemas/Option"
          type: array
        ap_left:
          format: int64
          type: integer
        combatant:
          type: string
      required:
        - combatant
        - ap_left
        - actions
      type: object
    OrdersChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: orders_changed
      type: object
    OrdersInput:
      anyOf:
        - $ref: "#/components/schemas/OrdersInputD100"
        - $ref: "#/components/schemas/OrdersInputD6"
      description: Its form is that of the campaign's game.
    OrdersInputD100:
      properties:
        autopilot:
          description: When the game plans for him; off unless given.
          enum:
            - "off"
            - on_deadline
            - always
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        free_attacks:
          description: He strikes at an enemy who leaves melee (F6). True unless given.
          type: boolean
        reaction:
          description: How he answers a hit; best unless given.
          enum:
            - best
            - ask
            - dodge
            - parry
            - none
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      type: object
    OrdersInputD6:
      properties:
        autopilot:
          enum:
            - "off"
            - on_deadline
            - always
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        free_attacks:
          description: Has no effect in this game.
          type: boolean
        reaction:
          description: Has no effect in this game.
          enum:
            - best
            - ask
            - dodge
            - parry
            - none
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      type: object
    Outcome:
      properties:
        encounter:
          $ref: "#/components/schemas/EncounterView"
        events:
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        proof:
          anyOf:
            - $ref: "#/components/schemas/Proof"
            - type: "null"
          description: Null if no die was drawn.
      required:
        - encounter
        - events
        - proof
      type: object
    Outline:
      properties:
        gauges:
          items:
            $ref: "#/components/schemas/Gauge"
          type: array
        sections:
          items:
            $ref: "#/components/schemas/Section"
          type: array
        tests:
          description: What he can be tested on.
          items:
            $ref: "#/components/schemas/Testable"
          type: array
      required:
        - gauges
        - sections
        - tests
      type: object
    PageCharacterView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/CharacterView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageDeliveryView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/DeliveryView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageEncounterView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/EncounterView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageEventView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageLedgerEntry:
      properties:
        items:
          items:
            $ref: "#/components/schemas/LedgerEntry"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageListedCampaign:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ListedCampaign"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageMemberView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/MemberView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PagePriceView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/PriceView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageProof:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Proof"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageRequestView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RequestView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageRollView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RollView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageRoundView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RoundView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageRulesetSummary:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RulesetSummary"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageTestView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/TestView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageWebhookView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/WebhookView"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    Plan:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/AnyAction"
          maxItems: 20
          type: array
        combatant:
          maxLength: 200
          minLength: 1
          type: string
        micro:
          description: Micro-actions, as free text.
          items:
            maxLength: 200
            minLength: 1
            type: string
          maxItems: 50
          type: array
      required:
        - combatant
      type: object
    PlansInput:
      properties:
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        plans:
          items:
            $ref: "#/components/schemas/Plan"
          maxItems: 200
          minItems: 1
          type: array
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - plans
      type: object
    Point:
      properties:
        x:
          format: double
          maximum: 100000
          minimum: -100000
          type: number
        "y":
          format: double
          maximum: 100000
          minimum: -100000
          type: number
      required:
        - x
        - "y"
      type: object
    PostCommand:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        after:
          format: int64
          type: integer
        body:
          type: string
        discreet:
          type: boolean
        encounter:
          format: uuid
          type: string
        flagged:
          type: boolean
        kind:
          type: string
        name:
          type: string
        ran:
          type: boolean
        reading:
          $ref: "#/components/schemas/Text"
        roll:
          format: uuid
          type: string
        round:
          format: int64
          type: integer
        seal:
          type: string
        tag:
          type: string
        through:
          format: int64
          type: integer
      required:
        - kind
        - tag
      type: object
    PostEdited:
      properties:
        author:
          type: string
        change:
          enum:
            - changed
            - removed
          type: string
        command:
          description: As it was when it ran.
          type: string
        post_id:
          type: string
        source:
          type: string
      required:
        - change
        - source
        - post_id
        - author
        - command
      title: post_edited
      type: object
    PostInput:
      properties:
        author:
          description: The handle of the player who wrote it; the caller unless given.
          maxLength: 200
          type: string
        dry_run:
          description: Only say how each command is read, and what is wrong.
          type: boolean
        format:
          description: Of the reply; bbcode unless given.
          enum:
            - bbcode
            - markdown
            - html
            - text
          type: string
        lang:
          description: Of the reply; the campaign's unless given.
          enum:
            - ru
            - en
          type: string
        max_chars:
          description: The longest that a part of the reply may be, markup included, in UTF-16 units.
          format: int64
          maximum: 1000000
          minimum: 100
          type: integer
        post_id:
          anyOf:
            - maxLength: 200
              minLength: 1
              pattern: \S
              type: string
            - maximum: 100000000000000000000
              minimum: 0
              type: integer
          description: "The forum's own id of the post: a string, or a whole number."
        round:
          description: The round that its plans, turns and reactions are for; unless given, the first that takes them.
          format: int64
          maximum: 1000000
          minimum: 1
          type: integer
        salt:
          description: Any text. It is mixed into the faces of every command.
          maxLength: 1000
          type: string
        source:
          description: Your name for the forum or the thread. With post_id, it tells a repeat or an edit from a new post.
          maxLength: 200
          minLength: 1
          pattern: \S
          patternDescription: more than spaces
          type: string
        text:
          description: In BBCode or Markdown, with 50 commands at most.
          maxLength: 100000
          type: string
      required:
        - source
        - post_id
        - text
      type: object
    PostRecord:
      properties:
        author:
          format: uuid
          type: string
        commands:
          items:
            $ref: "#/components/schemas/PostCommand"
          type: array
        digest:
          maxLength: 200
          type: string
        post_id:
          maxLength: 200
          minLength: 1
          type: string
        source:
          maxLength: 200
          minLength: 1
          type: string
      required:
        - source
        - post_id
        - author
        - digest
        - commands
      type: object
    PostResult:
      properties:
        errors:
          description: The commands that did nothing.
          items:
            $ref: "#/components/schemas/CommandError"
          type: array
        repeat:
          description: These commands have come before and nothing new came of them, so the reply need not be posted again.
          type: boolean
        reply:
          description: To post in answer, one part a post. It is always the public view, and empty if there is nothing to say.
          items:
            type: string
          type: array
        results:
          description: The commands that ran, now or before, in the post's order; then those that were removed from it.
          items:
            $ref: "#/components/schemas/CommandResult"
          type: array
      required:
        - results
        - errors
        - reply
      type: object
    Preview:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/Forecast"
          type: array
        ap_left:
          format: int64
          type: integer
        assumes:
          items:
            $ref: "#/components/schemas/Assumption"
          type: array
        combatant:
          type: string
        options:
          description: What may still be added.
          items:
            $ref: "#/components/schemas/Option"
          type: array
      required:
        - combatant
        - ap_left
        - actions
        - options
        - assumes
      type: object
    PreviewInput:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/AnyAction"
          maxItems: 50
          type: array
        combatant:
          maxLength: 200
          minLength: 1
          type: string
        end_turn:
          type: boolean
        micro:
          description: Ignored, as is end_turn, so that a plan or a turn can be sent as it is.
          items:
            maxLength: 200
            type: string
          maxItems: 50
          type: array
      required:
        - combatant
      type: object
    PriceView:
      properties:
        available:
          type: boolean
        blocked:
          $ref: "#/components/schemas/Refusal"
          description: Why it cannot be bought now.
        buy:
          $ref: "#/components/schemas/Wish"
          description: The body that buys it.
        gain:
          description: What it adds to the value.
          format: int64
          type: integer
        missions:
          description: How many he must have completed.
          format: int64
          type: integer
        price:
          description: In experience.
          format: int64
          type: integer
        step:
          description: Which purchase of this thing it is, from 1.
          format: int64
          type: integer
        what:
          $ref: "#/components/schemas/Term"
      required:
        - missions
        - available
        - buy
        - what
        - step
        - gain
        - price
      type: object
    Problem:
      description: |
        An error response, after RFC 9457. Its codes:

        | Status | `code` | `detail` |
        |---|---|---|
        | 400 | `bad_json` | The body is not valid JSON in UTF-8: … |
        | 400 | `body_cut_off` | The body did not arrive whole, or in time |
        | 400 | `export_cut_off` | The file is cut off: it stops after … records |
        | 400 | `not_utf8` | The body is not UTF-8; convert it from windows-1251 or UTF-16 first |
        | 401 | `bad_signature` | The signature does not match: the forum's secret must be the webhook's inbound_secret |
        | 401 | `unauthenticated` | A valid token is needed: send Authorization: Bearer &lt;token> |
        | 403 | `admin_only` | Only the admin token may do this |
        | 403 | `already_approved` | … is approved, so only the GM may change that |
        | 403 | `cannot_act_for` | You may not act for … |
        | 403 | `entered_dice_forbidden` | You may not enter faces here |
        | 403 | `gm_only` | Only the GM may do this |
        | 403 | `members_only` | The admin token does not play: use a member's token |
        | 403 | `not_yours` | … is not yours to play |
        | 403 | `read_only` | Only the GM and players may do this; an integration must act for a player |
        | 403 | `secret_sheet` | The sheet of … is the GM's secret |
        | 404 | `not_found` | There is no such thing here |
        | 405 | `method_not_allowed` | This address does not take … |
        | 409 | `already_refunded` | This purchase has been refunded |
        | 409 | `awaiting_gm` | Play waits for the GM to continue |
        | 409 | `busy` | Other commands kept reaching the campaign first; nothing was done, so send it again |
        | 409 | `cannot_refund` | …: the sheet no longer has this to give back |
        | 409 | `character_moved_on` | … has changed since leaving this encounter, so that step cannot be restored |
        | 409 | `delivery_not_next` | Only the delivery whose turn it is can be skipped |
        | 409 | `encounter_ended` | The encounter has ended |
        | 409 | `encounter_open` | The encounter has not ended |
        | 409 | `fight_decided` | Fewer than two sides still stand: end the encounter, or bring in reinforcements |
        | 409 | `foreign_post` | This post has been played for another author, and only he may add to it |
        | 409 | `handle_taken` | Another member has the handle … |
        | 409 | `id_taken` | This server already holds the campaign, or something else with one of its ids |
        | 409 | `in_encounter` | … is in an open encounter, and changes only through it |
        | 409 | `last_gm` | A campaign cannot lose its last GM |
        | 409 | `later_purchase` | …: refund the later purchase first |
        | 409 | `no_actor` | The author has no character who could do this now |
        | 409 | `no_deadline` | No player is awaited, so there is no deadline to move |
        | 409 | `not_alive` | … is dead or retired |
        | 409 | `not_approved` | … has not been approved by the GM |
        | 409 | `not_awaited` | … is not awaited now |
        | 409 | `nothing_to_undo` | There is nothing to undo |
        | 409 | `request_closed` | This request is not waiting for a test by … |
        | 409 | `round_in_progress` | Round … is still being played |
        | 409 | `stale_prompt` | Prompt … is not waiting for an answer |
        | 409 | `webhook_disabled` | The webhook is disabled |
        | 409 | `wrong_round` | Round … takes no plans or turns now |
        | 412 | `stale_etag` | This has changed since you read it |
        | 413 | `body_too_large` | The body is over the limit of … bytes |
        | 413 | `export_record_too_large` | A record of the file is over the limit of … bytes |
        | 422 | `ability_unlearned` | The sheet has no ability …: check the name, or give its key characteristic |
        | 422 | `actor_ambiguous` | Say in the tag who does it, as in …=…. It could be: … |
        | 422 | `already_fighting` | … is in this fight already; use copies for more |
        | 422 | `ambiguous_combatant` | Several combatants are called …: use an id, such as … or … |
        | 422 | `ambiguous_word` | “…” could mean several things: use an id, such as … or … |
        | 422 | `arms_disabled` | … has too few sound arms for … |
        | 422 | `bad_acting_for` | Acting-For must be a handle in percent-encoded UTF-8 |
        | 422 | `bad_amount` | An amount stays within … |
        | 422 | `bad_award` | That would leave … experience and … missions; neither can be below 0, and an award must change one |
        | 422 | `bad_choice` | This prompt does not take … |
        | 422 | `bad_die` | A d… cannot show … |
        | 422 | `bad_due_at` | A deadline must lie in the future, within a year |
        | 422 | `bad_export_record` | The file does not hold a working campaign: … |
        | 422 | `bad_expression` | Cannot read the dice at position …: … |
        | 422 | `bad_idempotency_key` | An Idempotency-Key is text of 1 to … bytes |
        | 422 | `bad_parameter` | The parameter … is not valid; expected … |
        | 422 | `bad_point` | Cannot read the point “…”: write it as 12,4 or -1.5,4 or (1,5; 4) |
        | 422 | `bad_save` | save takes true, or a threshold from 1 to … |
        | 422 | `bad_step` | Step … is not an earlier step of this encounter |
        | 422 | `bad_webhook_field` | The field … must look like … |
        | 422 | `blank_name` | A name cannot be blank |
        | 422 | `command_empty` | Write … between the tags |
        | 422 | `command_incomplete` | It must also give … |
        | 422 | `command_too_long` | A command has … characters at most |
        | 422 | `condition_has_cause` | …: … comes from the sheet; heal, treat an injury or change the sheet |
        | 422 | `cover_not_available` | The best cover to be had here: … |
        | 422 | `dice_chain_broken` | The dice do not verify: … |
        | 422 | `dice_left_over` | Too many faces: the command used … of … |
        | 422 | `dice_needed` | Too few faces: die … is a d…, for … |
        | 422 | `direction_needed` | Say which way: “toward …” or “away from …” |
        | 422 | `duplicate` | … is given twice |
        | 422 | `escape_already_tried` | … may try to escape only once a turn |
        | 422 | `export_corrupted` | The file is corrupted or has been edited: it does not match its checksum |
        | 422 | `export_too_new` | The file has format version …, and this Roundkeeper reads up to …: upgrade it |
        | 422 | `field_not_taken` | … takes no … |
        | 422 | `field_required` | The field … is required here |
        | 422 | `hands_full` | … needs a hand that holds … |
        | 422 | `held_in_melee` | … is in melee, and must escape first |
        | 422 | `idempotency_key_reused` | This Idempotency-Key was used for a different request |
        | 422 | `invalid` | Some fields are not valid: … |
        | 422 | `is_a_reaction` | … is a reaction: it answers a hit, and is not planned |
        | 422 | `item_fixes_check` | … is used only with this check: … |
        | 422 | `item_used_up` | … has too few of … |
        | 422 | `key_for_new_host` | To move the webhook to another site, give … again |
        | 422 | `left_behind_required` | Say in left_behind, even with an empty list, who of the unconscious is left to die: … |
        | 422 | `movement_prevented` | … cannot do this: … |
        | 422 | `needs_encounter` | A ruling of kind … makes sense only in an encounter |
        | 422 | `needs_melee_weapon` | … needs a melee weapon; … is not |
        | 422 | `needs_ranged_weapon` | … needs a ranged weapon; … is not |
        | 422 | `needs_rapid_fire` | … needs a rapid-fire weapon; … is not |
        | 422 | `no_covers` | There is no cover on the field |
        | 422 | `no_fitting_weapon` | … has no weapon for this action: … |
        | 422 | `no_melee_to_leave` | … is not in melee |
        | 422 | `no_mount` | … has no mount |
        | 422 | `no_next_step` | …: there is nothing more to buy |
        | 422 | `no_ranged_weapon` | … needs a ranged weapon, and … has none |
        | 422 | `no_spare_rounds` | There are no spare rounds for … |
        | 422 | `nobody_to_name` | …: there is nobody to do it to |
        | 422 | `not_an_export` | This is not a Roundkeeper export |
        | 422 | `not_enough_experience` | … costs … experience, and there is only … |
        | 422 | `not_enough_missions` | …: missions needed, …; completed, … |
        | 422 | `not_for_sale` | … is not for sale: the house rules give it no price |
        | 422 | `not_holding` | … is for someone who holds an opponent |
        | 422 | `not_in_this_game` | This game has no … |
        | 422 | `not_one_of` | … is not one of: … |
        | 422 | `nothing_to_name` | There is nobody and nothing that … could be used on |
        | 422 | `number_out_of_range` | … is not between … and … |
        | 422 | `odds_too_costly` | The exact odds of … cannot be worked out: … |
        | 422 | `one_of` | Give exactly one of: … |
        | 422 | `out_of_action` | … is in no state to act |
        | 422 | `positions_mismatch` | Give one position for each copy: …, not … |
        | 422 | `quote_unclosed` | It stands in a quote or in code that is not closed, as does all that follows |
        | 422 | `reason_withheld` | The reason could tell a secret, so only the author and the GM get it |
        | 422 | `reload_not_needed` | … needs no reloading |
        | 422 | `repeated_action` | … can be planned only once a round |
        | 422 | `reserved_name` | The rules use the name … themselves; choose another |
        | 422 | `ruling_too_large` | Split this ruling: its changes together may name … combatants, and their amounts take … dice |
        | 422 | `second_plan` | … already has a plan in this post. Put all the actions in one, or name the round, as in “round …” |
        | 422 | `self_target` | … needs someone other than the one who acts |
        | 422 | `simulation_too_long` | The simulation took over ten minutes; ask for fewer runs |
        | 422 | `tag_unclosed` | The tag “…” is not closed |
        | 422 | `tag_unknown` | This game has no command “…” |
        | 422 | `tag_unopened` | The tag “…” is closed, but was not opened |
        | 422 | `target_conscious` | … is not unconscious |
        | 422 | `target_is_actor` | … needs someone else as its target |
        | 422 | `target_not_ally` | … is on another side |
        | 422 | `target_off_field` | … is dead or has been carried out |
        | 422 | `terms_fixed` | A requested test has its terms fixed: leave out … |
        | 422 | `too_few_items` | … has only … of … |
        | 422 | `too_many` | Too many: the limit is … |
        | 422 | `too_many_ap` | That takes … AP, and there are only … |
        | 422 | `too_many_commands` | A post holds … commands at most; none was run |
        | 422 | `too_many_sheet_dice` | Damage or healing on a sheet takes at most … dice |
        | 422 | `two_parts_in_test` | … takes part in this test already |
        | 422 | `unknown_action` | This game has no action … |
        | 422 | `unknown_character` | This campaign has no character … |
        | 422 | `unknown_characteristic` | … has no characteristic … |
        | 422 | `unknown_combatant` | There is no … in this fight |
        | 422 | `unknown_cover` | There is no cover … on the field |
        | 422 | `unknown_handle` | No member has the handle … |
        | 422 | `unknown_injury` | … has no injury … |
        | 422 | `unknown_item` | … has no item … |
        | 422 | `unknown_owner` | The owner must be a player or a GM of this campaign |
        | 422 | `unknown_request` | This campaign has no test request … |
        | 422 | `unknown_ruleset` | There is no ruleset … |
        | 422 | `unknown_weapon` | … has no weapon … |
        | 422 | `unknown_word` | It is not clear what “…” means here |
        | 422 | `unlearned_skill` | … has no skill …; name the characteristic to test it on |
        | 422 | `unusable_name` | A name takes 1 to … visible characters |
        | 422 | `value_out_of_range` | … must be from … to … |
        | 422 | `weapon_does_not_fit` | … cannot be done with … |
        | 422 | `weapon_empty` | … has no ammunition left in it |
        | 422 | `weapon_not_in_hand` | … is not in hand; draw it first with … |
        | 422 | `webhook_field_unused` | A … webhook takes no … |
        | 422 | `wrong_ap` | … takes … AP |
        | 429 | `exports_busy` | This campaign is already being downloaded … times at once |
        | 429 | `rate_limited` | Too many requests: the limit is … a minute |
        | 429 | `simulations_busy` | The server is running as many simulations as it may |
        | 500 | `internal` | Something went wrong on the server |
        | 503 | `newer_format` | This was stored by a newer version of Roundkeeper |
        | 503 | `shutting_down` | This server is shutting down |
        | 503 | `unavailable` | The database is not answering; try again shortly |
      properties:
        code:
          description: Stable. New ones may appear.
          type: string
        detail:
          description: In Russian or English, by Accept-Language. The game's terms are in the campaign's language.
          type: string
        errors:
          description: Each field at fault.
          items:
            $ref: "#/components/schemas/FieldError"
          type: array
        purpose:
          description: "With dice_needed: what the next die is for."
          type: string
        sides:
          description: "With dice_needed: the sides of the next die."
          format: int64
          type: integer
        status:
          format: int64
          type: integer
        title:
          type: string
        type:
          description: Always about:blank; use code.
          type: string
      required:
        - type
        - title
        - status
        - code
        - detail
        - errors
      type: object
    PromptView:
      properties:
        blocking:
          description: False if play goes on without it for now.
          type: boolean
        character:
          format: uuid
          type: string
        choices:
          description: Shown to those who may answer.
          items:
            type: string
          type: array
        combatant:
          type: string
        due_at:
          format: date-time
          type:
            - string
            - "null"
        encounter:
          format: uuid
          type: string
        hit:
          $ref: "#/components/schemas/Hit"
        id:
          description: In an encounter, a number that only ever rises. For a test, the request's id.
          type: string
        kind:
          description: continue and gm wait for the GM.
          enum:
            - plan
            - reaction
            - turn
            - continue
            - gm
            - test
          type: string
        name:
          description: The combatant's or the character's.
          type: string
        request:
          $ref: "#/components/schemas/RequestView"
        round:
          format: int64
          type: integer
        yours:
          description: Whether you may answer it.
          type: boolean
      required:
        - id
        - kind
        - blocking
        - yours
        - due_at
      type: object
    Proof:
      properties:
        commitment:
          description: The SHA-256 of the key, published beforehand.
          type: string
        dice:
          items:
            $ref: "#/components/schemas/Draw"
          type: array
        hash:
          type: string
        index:
          description: The link's place in the chain, from 1.
          format: int64
          type: integer
        key:
          description: Empty in a restart link.
          type: string
        next_commitment:
          type: string
        previous_hash:
          type: string
        salt:
          type: string
        secret_chain:
          $ref: "#/components/schemas/SecretChain"
        subject:
          description: "What was rolled for: test:<id>, roll:<id>, encounter:<id>:<step>, character:<id>, secret or restart."
          type: string
      required:
        - index
        - subject
        - salt
        - key
        - commitment
        - next_commitment
        - dice
        - previous_hash
        - hash
        - secret_chain
      type: object
    Purchase:
      properties:
        buy:
          $ref: "#/components/schemas/Wish"
          description: The body that buys it.
        gain:
          description: What it adds to the value.
          format: int64
          type: integer
        price:
          description: In experience.
          format: int64
          type: integer
        step:
          description: Which purchase of this thing it is, from 1.
          format: int64
          type: integer
        what:
          $ref: "#/components/schemas/Term"
      required:
        - buy
        - what
        - step
        - gain
        - price
      type: object
    Reaction:
      properties:
        base:
          format: int64
          type: integer
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        id:
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - id
        - name
      type: object
    Reception:
      properties:
        answered:
          description: A reply is on its way to the topic.
          type: boolean
      required:
        - answered
      type: object
    Record:
      properties:
        campaign:
          $ref: "#/components/schemas/CampaignRecord"
        character:
          $ref: "#/components/schemas/CharacterRecord"
        encounter:
          $ref: "#/components/schemas/EncounterRecord"
        event:
          $ref: "#/components/schemas/EventRecord"
        link:
          $ref: "#/components/schemas/LinkRecord"
        member:
          $ref: "#/components/schemas/MemberRecord"
        post:
          $ref: "#/components/schemas/PostRecord"
        step:
          $ref: "#/components/schemas/StepRecord"
        test_request:
          $ref: "#/components/schemas/RequestRecord"
        webhook:
          $ref: "#/components/schemas/WebhookRecord"
      type: object
    Ref:
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
      type: object
    Reference:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/ActionInfo"
          type: array
        advancement:
          description: Whether characters earn and spend experience.
          type: boolean
        conditions:
          items:
            $ref: "#/components/schemas/Term"
          type: array
        forms:
          $ref: "#/components/schemas/Forms"
        house_rules:
          items:
            $ref: "#/components/schemas/HouseRuleInfo"
          type: array
        id:
          type: string
        input:
          description: How combatants say what they do.
          enum:
            - plans
            - turns
          type: string
        map:
          description: Whether combatants have positions.
          type: boolean
        modifiers:
          items:
            $ref: "#/components/schemas/ModifierInfo"
          type: array
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        reactions:
          description: Every choice that a reaction prompt can offer.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        rules:
          items:
            $ref: "#/components/schemas/RuleInfo"
          type: array
        sample_sheet:
          $ref: "#/components/schemas/AnySheet"
          description: A valid sheet to start from.
        tables:
          description: The game's lists of terms, such as characteristics, difficulties and locations.
          items:
            $ref: "#/components/schemas/TableInfo"
          type: array
      required:
        - input
        - map
        - advancement
        - actions
        - reactions
        - modifiers
        - conditions
        - tables
        - house_rules
        - rules
        - forms
        - sample_sheet
        - id
        - name
      type: object
    RefundInput:
      properties:
        reason:
          maxLength: 2000
          type: string
      type: object
    Refusal:
      properties:
        code:
          type: string
        detail:
          type: string
      required:
        - code
        - detail
      type: object
    Report:
      properties:
        parts:
          description: One for each post, in order; none if there is nothing to tell.
          items:
            type: string
          type: array
      required:
        - parts
      type: object
    RequestCancelled:
      properties:
        request:
          format: uuid
          type: string
      required:
        - request
      title: test_request_cancelled
      type: object
    RequestInput:
      anyOf:
        - $ref: "#/components/schemas/RequestInputD100"
        - $ref: "#/components/schemas/RequestInputD6"
      description: Its form is that of the campaign's game.
    RequestInputD100:
      properties:
        against:
          $ref: "#/components/schemas/D100Opposition"
          description: Makes it an opposed test (T8).
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        characters:
          items:
            format: uuid
            type: string
          maxItems: 200
          minItems: 1
          type: array
          uniqueItems: true
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        helpers:
          description: The characters who help (T6).
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        reason:
          maxLength: 2000
          type: string
        secret:
          description: The players roll, but only the GM sees the terms and the results.
          type: boolean
        skill:
          maxLength: 200
          type: string
      required:
        - characters
      type: object
    RequestInputD6:
      properties:
        ability:
          description: One that the sheet lacks is at level 0, and needs characteristic.
          maxLength: 200
          type: string
        characteristic:
          description: strength, agility, endurance, intelligence or charisma.
          maxLength: 200
          type: string
        characters:
          items:
            format: uuid
            type: string
          maxItems: 200
          minItems: 1
          type: array
          uniqueItems: true
        difficulty:
          description: simple, medium or hard, which is the default. A save has none.
          maxLength: 200
          type: string
        item:
          description: Used up, pass or fail. It may fix the ability and the difficulty.
          maxLength: 200
          type: string
        modifiers:
          description: Above 0 they help; so a save shows them negated, as lowering its threshold.
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        patient:
          description: The character whom the item heals; the actor unless given.
          format: uuid
          type: string
        reason:
          maxLength: 2000
          type: string
        save:
          description: true, or the threshold, for a save against being immobilised.
        secret:
          description: The players roll, but only the GM sees the terms and the results.
          type: boolean
        stat:
          description: shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech.
          maxLength: 200
          type: string
        threshold:
          description: What a save must reach; 4 unless given.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      required:
        - characters
      type: object
    RequestRecord:
      properties:
        asked:
          items:
            $ref: "#/components/schemas/AskedCharacter"
          maxItems: 200
          minItems: 1
          type: array
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        reason:
          maxLength: 2000
          type: string
        secret:
          type: boolean
        status:
          enum:
            - open
            - answered
            - cancelled
          type: string
        subject:
          $ref: "#/components/schemas/Term"
        terms:
          $ref: "#/components/schemas/AnyTest"
      required:
        - id
        - status
        - subject
        - asked
        - created_at
      type: object
    RequestView:
      properties:
        answers:
          items:
            $ref: "#/components/schemas/AskedCharacter"
          type: array
        characters:
          items:
            format: uuid
            type: string
          type: array
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        pending:
          description: Those who have yet to roll.
          items:
            format: uuid
            type: string
          type: array
        reason:
          type: string
        secret:
          type: boolean
        status:
          enum:
            - open
            - answered
            - cancelled
          type: string
        subject:
          $ref: "#/components/schemas/Term"
        terms:
          $ref: "#/components/schemas/AnyTest"
          description: Absent if they draw on a secret sheet.
      required:
        - id
        - status
        - characters
        - pending
        - answers
        - secret
        - created_at
      type: object
    RollAmended:
      properties:
        change:
          enum:
            - revealed
            - reason_blanked
          type: string
        roll:
          format: uuid
          type: string
        seq:
          description: Of the event that records it.
          format: int64
          type: integer
      required:
        - change
        - roll
        - seq
      title: roll_amended
      type: object
    RollForecast:
      properties:
        base:
          format: int64
          type: integer
        chance:
          $ref: "#/components/schemas/Chance"
          description: To hit, pass or win, before any defence.
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        damage:
          $ref: "#/components/schemas/Spread"
          description: Health that the target loses, through defence, armour and resistance. A miss counts as 0.
        jam:
          $ref: "#/components/schemas/Chance"
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        purpose:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
      required:
        - purpose
        - chance
      type: object
    RollInput:
      properties:
        character:
          description: For whom it is rolled.
          format: uuid
          type: string
        expression:
          description: Dice notation, 500 characters at most.
          minLength: 1
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        reason:
          maxLength: 2000
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
        secret:
          description: Only the GM may set it.
          type: boolean
      required:
        - expression
      type: object
    RollMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        reason:
          anyOf:
            - description: Empty or null.
              maxLength: 0
              type: string
            - type: "null"
      type: object
    RollView:
      properties:
        at:
          format: date-time
          type: string
        character:
          format: uuid
          type: string
        dropped:
          description: Indexes into faces of the dice that did not count.
          items:
            format: int64
            type: integer
          type: array
        entered:
          description: The faces were typed in, so there is no proof.
          type: boolean
        expression:
          description: In its canonical spelling.
          type: string
        faces:
          description: Every die, in the order thrown.
          items:
            format: int64
            type: integer
          type: array
        id:
          format: uuid
          type: string
        member:
          description: Who rolled.
          format: uuid
          type: string
        member_name:
          type: string
        name:
          description: The character's, at the time.
          type: string
        proof:
          anyOf:
            - $ref: "#/components/schemas/Proof"
            - type: "null"
          description: Null for entered dice.
        reason:
          description: Empty if none was given, or the GM has blanked it.
          type: string
        revealed:
          description: It was secret, and now is not.
          type: boolean
        secret:
          description: It was rolled on the secret chain. Others see it only once it is revealed.
          type: boolean
        seq:
          description: Of the event that records it.
          format: int64
          type: integer
        total:
          format: int64
          type: integer
        url:
          description: Its public page, if it has one.
          type: string
        withheld:
          description: "You answered a secret request: the result is the GM's, and the fields that would hold it are empty."
          type: boolean
      required:
        - expression
        - id
        - member
        - member_name
        - reason
        - secret
        - entered
        - faces
        - total
        - seq
        - at
        - proof
      type: object
    RoundCount:
      properties:
        rate:
          description: Its share of all runs.
          format: double
          type: number
        round:
          format: int64
          type: integer
        runs:
          format: int64
          type: integer
      required:
        - round
        - runs
        - rate
      type: object
    RoundEnded:
      properties:
        round:
          format: int64
          type: integer
        standings:
          items:
            $ref: "#/components/schemas/Standing"
          type: array
        winner:
          description: The side that alone still stands, unless all who stand are hidden.
          type: string
      required:
        - round
        - standings
      title: round_ended
      type: object
    RoundOdds:
      properties:
        distribution:
          description: Every round in which some run ended, earliest first.
          items:
            $ref: "#/components/schemas/RoundCount"
          type: array
        mean:
          description: 0 if every run was a stalemate.
          format: double
          type: number
      required:
        - mean
        - distribution
      type: object
    RoundOpened:
      properties:
        round:
          format: int64
          type: integer
      required:
        - round
      title: round_opened
      type: object
    RoundView:
      properties:
        encounter:
          format: uuid
          type: string
        events:
          description: All of them, the voided included.
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        finished:
          type: boolean
        initiative:
          description: The data of the events that settled the order.
          items:
            $ref: "#/components/schemas/AnyFact"
          type: array
        plans:
          description: The data of the events that declared plans.
          items:
            $ref: "#/components/schemas/AnyFact"
          type: array
        round:
          format: int64
          type: integer
      required:
        - encounter
        - round
        - finished
        - initiative
        - plans
        - events
      type: object
    Row:
      properties:
        label:
          $ref: "#/components/schemas/Term"
        value:
          $ref: "#/components/schemas/Text"
      required:
        - label
        - value
      type: object
    RuleInfo:
      properties:
        game:
          $ref: "#/components/schemas/Text"
          description: What the game itself says.
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        ruling:
          $ref: "#/components/schemas/Text"
          description: What we rule where it is silent.
      required:
        - id
        - name
      type: object
    Ruled:
      properties:
        reason:
          type: string
      required:
        - reason
      title: ruling
      type: object
    RulesetSummary:
      properties:
        id:
          type: string
        name:
          type: string
        name_en:
          type: string
      required:
        - id
        - name
        - name_en
      type: object
    RulingInput:
      properties:
        changes:
          items:
            $ref: "#/components/schemas/AnyChange"
          maxItems: 50
          minItems: 1
          type: array
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        reason:
          description: Everyone reads it, if they can see anything that the ruling does.
          maxLength: 2000
          minLength: 1
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - reason
        - changes
      type: object
    SecretChain:
      properties:
        commitment:
          type: string
        dice:
          description: Null whenever the key is.
          items:
            $ref: "#/components/schemas/Draw"
          type:
            - array
            - "null"
        key:
          description: Null unless you are the GM or it has been revealed.
          type:
            - string
            - "null"
        next_commitment:
          type: string
      required:
        - commitment
        - next_commitment
        - key
        - dice
      type: object
    SecretChainRecord:
      properties:
        commitment:
          type: string
        dice:
          items:
            $ref: "#/components/schemas/Draw"
          type: array
        key:
          type: string
        next_commitment:
          type: string
      required:
        - commitment
        - next_commitment
      type: object
    Section:
      properties:
        rows:
          items:
            $ref: "#/components/schemas/Row"
          type: array
        title:
          $ref: "#/components/schemas/Term"
      required:
        - title
        - rows
      type: object
    Settings:
      properties:
        entered_dice:
          enum:
            - nobody
            - gm
            - anyone
          type: string
        house_rules:
          $ref: "#/components/schemas/AnyHouseRules"
        language:
          enum:
            - ru
            - en
          type: string
        name:
          type: string
        open_sheets:
          type: boolean
        public_links:
          type: boolean
      required:
        - name
        - language
        - entered_dice
        - public_links
        - open_sheets
        - house_rules
      type: object
    SettingsMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        entered_dice:
          anyOf:
            - description: Who may send faces; nobody unless given.
              enum:
                - nobody
                - gm
                - anyone
              type: string
            - type: "null"
        house_rules:
          anyOf:
            - description: A merge patch to the game's own house_rules.
              type: object
            - type: "null"
        language:
          anyOf:
            - description: Of reports and of the log's text; ru unless given.
              enum:
                - ru
                - en
              type: string
            - type: "null"
        name:
          anyOf:
            - maxLength: 200
              minLength: 1
              type: string
            - type: "null"
        open_sheets:
          anyOf:
            - description: Whether everyone sees the GM's sheets.
              type: boolean
            - type: "null"
        public_links:
          anyOf:
            - description: Whether rolls and encounters have pages that need no token; true unless given.
              type: boolean
            - type: "null"
      type: object
    SideOdds:
      properties:
        interval:
          $ref: "#/components/schemas/Interval"
          description: The 95% Wilson interval of win_rate.
        side:
          type: string
        win_rate:
          description: Wins over all runs, from 0 to 1.
          format: double
          type: number
        wins:
          format: int64
          type: integer
      required:
        - side
        - wins
        - win_rate
        - interval
      type: object
    Simulation:
      properties:
        combatants:
          description: In join order.
          items:
            $ref: "#/components/schemas/CombatantOdds"
          type: array
        draws:
          description: Runs that left no side standing.
          format: int64
          type: integer
        round_limit:
          description: The last round that a run may play.
          format: int64
          type: integer
        rounds:
          $ref: "#/components/schemas/RoundOdds"
          description: The round in which the fight is decided. Stalemates are left out.
        runs:
          format: int64
          type: integer
        seed:
          description: The same seed and runs give the same answer while the fight stands as it does.
          format: int64
          minimum: 0
          type: integer
        sides:
          description: In the order in which they joined.
          items:
            $ref: "#/components/schemas/SideOdds"
          type: array
        stalemates:
          description: Runs that were still undecided after round_limit.
          format: int64
          type: integer
      required:
        - runs
        - seed
        - sides
        - draws
        - stalemates
        - round_limit
        - rounds
        - combatants
      type: object
    SimulationInput:
      properties:
        runs:
          description: 1,000 unless given.
          format: int64
          maximum: 20000
          minimum: 1
          type: integer
        seed:
          description: The same seed on the same state gives the same answer. Random unless given.
          format: int64
          maximum: 9007199254740991
          minimum: 0
          type: integer
      type: object
    Spread:
      properties:
        distribution:
          description: Every possible total, lowest first.
          items:
            $ref: "#/components/schemas/TotalOdds"
          type: array
        mean:
          $ref: "#/components/schemas/Chance"
      required:
        - mean
        - distribution
      type: object
    Standing:
      properties:
        conditions:
          items:
            type: string
          type: array
        gauges:
          description: Health, then fatigue and ammunition; absent where the sheet is secret.
          items:
            $ref: "#/components/schemas/Gauge"
          type: array
        health:
          enum:
            - unhurt
            - wounded
            - badly_wounded
            - down
          type: string
        id:
          type: string
        name:
          type: string
        side:
          type: string
      required:
        - side
        - health
        - conditions
        - id
        - name
      type: object
    Status:
      properties:
        status:
          enum:
            - ok
          type: string
      required:
        - status
      type: object
    StepRecord:
      properties:
        encounter:
          format: uuid
          type: string
        format:
          description: Of the snapshot.
          format: int64
          minimum: 1
          type: integer
        number:
          format: int64
          type: integer
        snapshot:
          description: The state that the step left.
        trail:
          $ref: "#/components/schemas/Trail"
      required:
        - encounter
        - number
        - trail
        - format
        - snapshot
      type: object
    Submission:
      properties:
        combatant:
          type: string
        plan:
          $ref: "#/components/schemas/Plan"
        round:
          format: int64
          type: integer
        turn:
          $ref: "#/components/schemas/Turn"
      required:
        - round
        - combatant
      type: object
    TableInfo:
      properties:
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        rows:
          items:
            $ref: "#/components/schemas/TableRow"
          type: array
      required:
        - rows
        - id
        - name
      type: object
    TableRow:
      properties:
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
        values:
          items:
            format: int64
            type: integer
          type: array
      required:
        - id
        - name
      type: object
    TargetOption:
      properties:
        chance:
          $ref: "#/components/schemas/Chance"
          description: To hit him as things stand, with the weapon that would be used if none were named.
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
      type: object
    Term:
      properties:
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
      required:
        - id
        - name
      type: object
    Terms:
      properties:
        deadline:
          description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        on_deadline:
          description: Play the defaults (unless given), or only say that the time is up.
          enum:
            - default
            - remind
          type: string
        pace:
          description: "When the GM gets to narrate: before each turn, between rounds (unless given), or never."
          enum:
            - turn
            - round
            - continuous
          type: string
      required:
        - name
      type: object
    TestInput:
      anyOf:
        - $ref: "#/components/schemas/TestInputD100"
        - $ref: "#/components/schemas/TestInputD6"
      description: Its form is that of the campaign's game.
    TestInputD100:
      properties:
        against:
          $ref: "#/components/schemas/D100Opposition"
          description: Makes it an opposed test (T8).
        character:
          format: uuid
          type: string
        characteristic:
          description: Alone, or with a skill that the sheet lacks.
          maxLength: 200
          type: string
        difficulty:
          description: elementary, routine, easy, ordinary, tricky, hard or impossible, or the game's name for one.
          maxLength: 200
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        helpers:
          description: The characters who help (T6).
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        light:
          description: bright, lit, dim or dark, or the game's name for one.
          maxLength: 200
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        reason:
          maxLength: 2000
          type: string
        request:
          description: A test request to answer. It fixes the terms, so send no others.
          format: uuid
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
        secret:
          description: Only the GM may set it.
          type: boolean
        skill:
          maxLength: 200
          type: string
      required:
        - character
      type: object
    TestInputD6:
      properties:
        ability:
          description: One that the sheet lacks is at level 0, and needs characteristic.
          maxLength: 200
          type: string
        character:
          format: uuid
          type: string
        characteristic:
          description: strength, agility, endurance, intelligence or charisma.
          maxLength: 200
          type: string
        difficulty:
          description: simple, medium or hard, which is the default. A save has none.
          maxLength: 200
          type: string
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        item:
          description: Used up, pass or fail. It may fix the ability and the difficulty.
          maxLength: 200
          type: string
        modifiers:
          description: Above 0 they help; so a save shows them negated, as lowering its threshold.
          items:
            $ref: "#/components/schemas/CustomModifier"
          maxItems: 50
          type: array
        patient:
          description: The character whom the item heals; the actor unless given.
          format: uuid
          type: string
        reason:
          maxLength: 2000
          type: string
        request:
          description: A test request to answer. It fixes the terms, so send no others.
          format: uuid
          type: string
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
        save:
          description: true, or the threshold, for a save against being immobilised.
        secret:
          description: Only the GM may set it.
          type: boolean
        stat:
          description: shooting, fighting, gunnery, pilot_air, pilot_ground or pilot_mech.
          maxLength: 200
          type: string
        threshold:
          description: What a save must reach; 4 unless given.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
      required:
        - character
      type: object
    TestRequested:
      properties:
        characters:
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        reason:
          type: string
        request:
          format: uuid
          type: string
        subject:
          $ref: "#/components/schemas/Term"
      required:
        - request
        - characters
      title: test_requested
      type: object
    TestRolled:
      properties:
        against:
          $ref: "#/components/schemas/Opponent"
        base:
          format: int64
          type: integer
        character:
          format: uuid
          type: string
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        degrees:
          description: Degrees of success or of failure, in a game that has them.
          format: int64
          type: integer
        entered:
          description: The faces were typed in, so there is no proof.
          type: boolean
        faces:
          items:
            format: int64
            type: integer
          type: array
        helpers:
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        id:
          format: uuid
          type: string
        member:
          description: Who rolled.
          format: uuid
          type: string
        member_name:
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        name:
          description: The character's, at the time.
          type: string
        passed:
          description: "In an opposed test: whether the actor's own roll passed."
          type: boolean
        reason:
          description: Empty if none was given, or the GM has blanked it.
          type: string
        request:
          description: The test request that it answers.
          format: uuid
          type: string
        roll:
          description: The sum of the faces.
          format: int64
          type: integer
        secret:
          description: It was rolled on the secret chain. Others see it only once it is revealed.
          type: boolean
        subject:
          $ref: "#/components/schemas/Term"
          description: What was tested; absent where the sheet is secret.
        success:
          description: "At the top of an opposed test: whether the actor won."
          type: boolean
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
        treatment:
          $ref: "#/components/schemas/Treatment"
      required:
        - id
        - member
        - member_name
        - reason
        - secret
        - entered
        - faces
        - roll
        - success
      title: test
      type: object
    TestView:
      properties:
        against:
          $ref: "#/components/schemas/Opponent"
        at:
          format: date-time
          type: string
        base:
          format: int64
          type: integer
        character:
          format: uuid
          type: string
        comparison:
          description: Which rolls pass.
          enum:
            - at_or_below
            - below
            - at_or_above
          type: string
        degrees:
          description: Degrees of success or of failure, in a game that has them.
          format: int64
          type: integer
        entered:
          description: The faces were typed in, so there is no proof.
          type: boolean
        faces:
          items:
            format: int64
            type: integer
          type: array
        helpers:
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        id:
          format: uuid
          type: string
        member:
          description: Who rolled.
          format: uuid
          type: string
        member_name:
          type: string
        modifiers:
          items:
            $ref: "#/components/schemas/Modifier"
          type: array
        name:
          description: The character's, at the time.
          type: string
        passed:
          description: "In an opposed test: whether the actor's own roll passed."
          type: boolean
        proof:
          anyOf:
            - $ref: "#/components/schemas/Proof"
            - type: "null"
          description: Null for entered dice.
        reason:
          description: Empty if none was given, or the GM has blanked it.
          type: string
        request:
          description: The test request that it answers.
          format: uuid
          type: string
        revealed:
          description: It was secret, and now is not.
          type: boolean
        roll:
          description: The sum of the faces.
          format: int64
          type: integer
        secret:
          description: It was rolled on the secret chain. Others see it only once it is revealed.
          type: boolean
        seq:
          description: Of the event that records it.
          format: int64
          type: integer
        subject:
          $ref: "#/components/schemas/Term"
          description: What was tested; absent where the sheet is secret.
        success:
          description: "At the top of an opposed test: whether the actor won."
          type: boolean
        target_number:
          description: Always base plus the modifiers. All three are absent where the sheet is secret.
          format: int64
          type: integer
        treatment:
          $ref: "#/components/schemas/Treatment"
        url:
          description: Its public page, if it has one.
          type: string
        withheld:
          description: "You answered a secret request: the result is the GM's, and the fields that would hold it are empty."
          type: boolean
      required:
        - id
        - member
        - member_name
        - reason
        - secret
        - entered
        - faces
        - roll
        - success
        - seq
        - at
        - proof
      type: object
    Testable:
      properties:
        fields:
          $ref: "#/components/schemas/AnyTest"
          description: The fields of a test's body that choose it.
        id:
          type: string
        name:
          description: The game's own Russian name, or the name as it was typed.
          type: string
        name_en:
          description: The English name, where there is one.
          type: string
      required:
        - fields
        - id
        - name
      type: object
    Text:
      properties:
        en:
          type: string
        ru:
          type: string
      required:
        - ru
        - en
      type: object
    Throw:
      properties:
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      type: object
    Thrown:
      properties:
        face:
          format: int64
          type: integer
        kept:
          description: It was thrown before an undo, and used no new draw.
          type: boolean
        position:
          description: Its place among that link's dice, from 1.
          format: int64
          type: integer
        proof:
          description: The index of the link that drew it; absent if it was entered.
          format: int64
          type: integer
        secret:
          description: It is among the secret chain's dice.
          type: boolean
        sides:
          format: int64
          type: integer
      required:
        - sides
        - face
      type: object
    Ticket:
      properties:
        expires_at:
          description: A stream opened before this stays open.
          format: date-time
          type: string
        ticket:
          type: string
      required:
        - ticket
        - expires_at
      type: object
    TotalOdds:
      properties:
        chance:
          $ref: "#/components/schemas/Chance"
        total:
          format: int64
          type: integer
      required:
        - total
        - chance
      type: object
    Trail:
      properties:
        dice:
          items:
            $ref: "#/components/schemas/KeptDie"
          type: array
        handovers:
          items:
            $ref: "#/components/schemas/Handover"
          type: array
        held:
          type: boolean
        opening:
          type: boolean
        parent:
          format: int64
          type: integer
        sent:
          items:
            $ref: "#/components/schemas/Submission"
          type: array
        undo:
          type: boolean
      required:
        - parent
      type: object
    Treatment:
      properties:
        faces:
          items:
            format: int64
            type: integer
          type: array
        healed:
          format: int64
          type: integer
        item:
          $ref: "#/components/schemas/Term"
        patient:
          $ref: "#/components/schemas/Ref"
      required:
        - healed
      type: object
    Turn:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/AnyAction"
          maxItems: 50
          type: array
        combatant:
          maxLength: 200
          minLength: 1
          type: string
        end_turn:
          description: True unless given. With false, more actions may follow.
          type: boolean
      required:
        - combatant
      type: object
    TurnBegan:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: turn_began
      type: object
    TurnInput:
      properties:
        actions:
          items:
            $ref: "#/components/schemas/AnyAction"
          maxItems: 50
          type: array
        combatant:
          maxLength: 200
          minLength: 1
          type: string
        end_turn:
          description: True unless given. With false, more actions may follow.
          type: boolean
        faces:
          description: Dice thrown elsewhere, in the rulebook's order, in place of provable ones.
          items:
            format: int64
            type: integer
          maxItems: 10000
          type: array
        salt:
          description: Any text. It is mixed into the faces, so that the server cannot have chosen them.
          maxLength: 1000
          type: string
      required:
        - combatant
      type: object
    UndoInput:
      properties:
        keep_dice:
          description: Undone rolls get their old faces when they come again; true unless given.
          type: boolean
        keep_plans:
          description: Plans and turns sent since then come back, and play waits for continue; true unless given.
          type: boolean
        reason:
          maxLength: 2000
          type: string
        to_step:
          description: The step whose state to restore; one command back unless given.
          format: int64
          maximum: 1000000000
          minimum: 0
          type: integer
      type: object
    Undone:
      properties:
        keep_dice:
          description: If false, the undone rolls will be thrown anew.
          type: boolean
        keep_plans:
          type: boolean
        reason:
          type: string
        to_step:
          format: int64
          type: integer
      required:
        - to_step
        - keep_dice
        - keep_plans
      title: undo
      type: object
    WebhookChangeMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        api_key:
          anyOf:
            - description: discourse, xenforo.
              maxLength: 500
              type: string
            - type: "null"
        api_user:
          anyOf:
            - description: "xenforo: the id of the account that posts, with a super-user key."
              format: int64
              maximum: 4294967295
              minimum: 1
              type: integer
            - type: "null"
        api_username:
          anyOf:
            - description: "discourse: the account that posts."
              maxLength: 200
              type: string
            - type: "null"
        bot_token:
          anyOf:
            - description: telegram.
              maxLength: 500
              type: string
            - type: "null"
        chat_id:
          anyOf:
            - description: "telegram: a number, its digits as a string, or a channel's @name."
            - type: "null"
        enabled:
          anyOf:
            - description: True unless given. A webhook that is enabled again goes on from where it stopped.
              type: boolean
            - type: "null"
        inbound_secret:
          anyOf:
            - description: "discourse: the secret of the forum's own webhook. With it, commands in the topic's posts are run."
              maxLength: 500
              type: string
            - type: "null"
        max_chars:
          anyOf:
            - description: "The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."
              format: int64
              maximum: 150000
              minimum: 200
              type: integer
            - type: "null"
        message_thread_id:
          anyOf:
            - description: "telegram: a topic within the chat."
              format: int64
              maximum: 4294967295
              minimum: 1
              type: integer
            - type: "null"
        min_interval:
          anyOf:
            - description: "The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."
              type: string
            - type: "null"
        secret:
          anyOf:
            - description: "standard: the signing secret, whsec_ and the base64 of 24 to 64 bytes. A new webhook is given one."
              maxLength: 200
              type: string
            - type: "null"
        thread_id:
          anyOf:
            - description: "xenforo, and optionally discord: a number, or its digits as a string."
            - type: "null"
        topic_id:
          anyOf:
            - description: discourse.
              format: int64
              maximum: 4294967295
              minimum: 1
              type: integer
            - type: "null"
        url:
          anyOf:
            - description: "standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."
              maxLength: 2000
              type: string
            - type: "null"
      type: object
    WebhookInput:
      properties:
        api_key:
          description: discourse, xenforo.
          maxLength: 500
          type: string
        api_user:
          description: "xenforo: the id of the account that posts, with a super-user key."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        api_username:
          description: "discourse: the account that posts."
          maxLength: 200
          type: string
        bot_token:
          description: telegram.
          maxLength: 500
          type: string
        chat_id:
          description: "telegram: a number, its digits as a string, or a channel's @name."
        enabled:
          description: True unless given. A webhook that is enabled again goes on from where it stopped.
          type: boolean
        inbound_secret:
          description: "discourse: the secret of the forum's own webhook. With it, commands in the topic's posts are run."
          maxLength: 500
          type: string
        kind:
          description: It cannot be changed.
          enum:
            - standard
            - discourse
            - xenforo
            - discord
            - telegram
          type: string
        max_chars:
          description: "The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."
          format: int64
          maximum: 150000
          minimum: 200
          type: integer
        message_thread_id:
          description: "telegram: a topic within the chat."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        min_interval:
          description: "The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."
          type: string
        secret:
          description: "standard: the signing secret, whsec_ and the base64 of 24 to 64 bytes. A new webhook is given one."
          maxLength: 200
          type: string
        thread_id:
          description: "xenforo, and optionally discord: a number, or its digits as a string."
        topic_id:
          description: discourse.
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        url:
          description: "standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."
          maxLength: 2000
          type: string
      required:
        - kind
      type: object
    WebhookRecord:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        kind:
          enum:
            - standard
            - discourse
            - xenforo
            - discord
            - telegram
          type: string
        settings:
          $ref: "#/components/schemas/WebhookSettings"
      required:
        - id
        - kind
        - settings
        - created_at
      type: object
    WebhookSettings:
      properties:
        api_user:
          description: "xenforo: the id of the account that posts, with a super-user key."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        api_username:
          description: "discourse: the account that posts."
          maxLength: 200
          type: string
        chat_id:
          description: "telegram: a number, its digits as a string, or a channel's @name."
        max_chars:
          description: "The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."
          format: int64
          maximum: 150000
          minimum: 200
          type: integer
        message_thread_id:
          description: "telegram: a topic within the chat."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        min_interval:
          description: "The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."
          type: string
        thread_id:
          description: "xenforo, and optionally discord: a number, or its digits as a string."
        topic_id:
          description: discourse.
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        url:
          description: "standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."
          maxLength: 2000
          type: string
      type: object
    WebhookView:
      properties:
        api_user:
          description: "xenforo: the id of the account that posts, with a super-user key."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        api_username:
          description: "discourse: the account that posts."
          maxLength: 200
          type: string
        chat_id:
          description: "telegram: a number, its digits as a string, or a channel's @name."
        created_at:
          format: date-time
          type: string
        delivered_through:
          description: The last seq that has been dealt with.
          format: int64
          type: integer
        disabled_reason:
          description: "gone: the destination said that it is no more. failing: nothing got through for three days."
          enum:
            - by_gm
            - gone
            - failing
            - imported
          type: string
        enabled:
          type: boolean
        failures:
          description: Attempts that have failed in a row.
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        inbound_url:
          description: Where to point the forum's own webhook. Only with an inbound_secret.
          type: string
        kind:
          enum:
            - standard
            - discourse
            - xenforo
            - discord
            - telegram
          type: string
        last_error:
          description: Why the last attempt failed, if it did.
          type: string
        max_chars:
          description: "The longest message. Unless given: discourse 32,000, xenforo 10,000, discord 2,000, telegram 4,096."
          format: int64
          maximum: 150000
          minimum: 200
          type: integer
        message_thread_id:
          description: "telegram: a topic within the chat."
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        min_interval:
          description: "The pause after each message, from 0s to 1h. Unless given: standard 0s, discourse 5s, xenforo 1s, discord 500ms, telegram 3s."
          type: string
        next_attempt_at:
          description: When what failed is tried again.
          format: date-time
          type: string
        thread_id:
          description: "xenforo, and optionally discord: a number, or its digits as a string."
        topic_id:
          description: discourse.
          format: int64
          maximum: 4294967295
          minimum: 1
          type: integer
        url:
          description: "standard: your endpoint. discourse, xenforo: the forum's front page. discord: the webhook's URL, which is never shown again. telegram: the Bot API, https://api.telegram.org unless given."
          maxLength: 2000
          type: string
      required:
        - id
        - kind
        - enabled
        - delivered_through
        - failures
        - created_at
      type: object
    Wish:
      properties:
        ability:
          description: The ability to raise by one point.
          maxLength: 200
          type: string
        action_point:
          type: boolean
        characteristic:
          description: The key characteristic of an ability that is new.
          maxLength: 200
          type: string
        perk:
          maxLength: 200
          type: string
        tier:
          description: The characteristic or stat whose next tier to buy.
          maxLength: 200
          type: string
      type: object
    Zone:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        combatant:
          type: string
        kind:
          enum:
            - suppression
            - overwatch
          type: string
        radius:
          format: double
          type: number
      required:
        - kind
        - combatant
        - at
        - radius
      type: object
  securitySchemes:
    token:
      scheme: bearer
      type: http
info:
  description: |
    Roundkeeper referees tabletop RPG combat for people who play by forum post.

    ## Conventions

    - **Tokens.** Send `Authorization: Bearer <token>`. The admin's creates, lists and imports campaigns. Any
      other is one member of one campaign: a `gm`, a `player`, a `spectator`, or an `integration`, which reads
      what is public and may act for a player. To act for one, put his percent-encoded handle in `Acting-For`.
    - **JSON** is UTF-8 and may start with a byte-order mark. Times are RFC 3339 in UTC. A request with an unknown
      field is refused, and a null counts as absent. In responses, ignore fields, event kinds, enum values and
      error codes that you do not know.
    - **Games.** Sheets, tests, actions and rulings take the form of the campaign's game. Terms have the game's own
      Russian `name` and an English `name_en`.
    - **Names** of skills, weapons and combatants match whatever their case, spacing, Unicode form or ё/е.
    - **Lists** are `{"items", "next"}`. Pass `next` back as `cursor`.
    - **Retries.** Give a POST an `Idempotency-Key`. Its success is kept for you for 7 days, and a repeat gets the
      same answer, marked `Idempotent-Replayed`, and rolls nothing. The same key on another request is refused.
      A refusal changes nothing and is not kept.
    - **PATCH** is JSON Merge Patch. Campaigns, characters and encounters have an `ETag` for `If-Match`.
    - **Dice.** A command that may roll takes a `salt`, which is mixed into its provable faces, or `faces` that
      were thrown elsewhere, where the campaign allows that.
    - **Errors** are `application/problem+json`, with a stable `code`, a `detail` in the language of
      `Accept-Language` (`ru`, or else `en`), and the fields at fault. 429 and 503 carry `Retry-After`.
    - **Limits.** A body is 1 MiB at most, and an import 256 MiB. Every other limit is in its schema.
  title: Roundkeeper
  version: "1"
openapi: 3.1.0
paths:
  /e/{id}:
    get:
      description: |-
        As a spectator sees it: who is awaited, the map, everyone's state, the log and its proofs.

        Takes no token.
      operationId: getEncounterPage
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Whose log to show; the latest events unless given.
          in: query
          name: round
          schema:
            maximum: 2147483647
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            text/html:
              example: |
                <!doctype html>
                <html lang="ru">
                <head>
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Show an encounter
      tags:
        - Public pages
  /embed.js:
    get:
      description: |-
        On a page that includes it, each link to a roll on this server gains a card with the true result.

        Takes no token.
      operationId: getEmbedScript
      responses:
        "200":
          content:
            text/javascript:
              example: |
                // Roundkeeper's script for forums. Beside each link to a roll, it shows the roll
                // as the server has it, so that a result forged in a post does not match.
                //
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Load the script for forums
      tags:
        - Public pages
  /healthz:
    get:
      description: |-
        Succeeds even while the database is away, so use it to decide on a restart.

        Takes no token, and has no rate limit.
      operationId: getHealth
      responses:
        "200":
          content:
            application/json:
              example:
                status: ok
              schema:
                $ref: "#/components/schemas/Status"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Check that the process runs
      tags:
        - Service
  /metrics:
    get:
      description: |-
        Is not here (404) if the operator has given metrics an address of their own.

        Takes the admin token.
      operationId: getMetrics
      responses:
        "200":
          content:
            text/plain:
              example: |
                # HELP go_gc_duration_seconds A summary of the wall-time pause (stop-the-world) duration in garbage collection cycles.
                # TYPE go_gc_duration_seconds summary
                go_gc_duration_seconds{quantile="0"} 6.0203e-05
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read Prometheus metrics
      tags:
        - Service
  /openapi.yaml:
    get:
      description: |-
        The server builds it from the same tables that route and validate requests. `/docs` shows it as a page.

        Takes no token.
      operationId: getOpenAPI
      responses:
        "200":
          content:
            application/yaml:
              example: |
                components:
                  parameters:
                    Acting-For:
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Read this reference
      tags:
        - Service
  /r/{id}:
    get:
      description: |-
        Its parts, its proof and the same player's neighbouring rolls. Like every page, it is 404 without `public_links`.

        Takes no token.
      operationId: getRollPage
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            text/html:
              example: |
                <!doctype html>
                <html lang="ru">
                <head>
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Show a test or a roll
      tags:
        - Public pages
  /r/{id}.json:
    get:
      description: |-
        What `/embed.js` draws, open to any origin. Its fields may change with that script.

        Takes no token.
      operationId: getRollCard
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                url: https://dice.example.org/r/01a2ad97-e224-7cd2-8e1e-ecfacb17817a
                campaign: Подулей
                reason: «Через провал»
                throws:
                  - who: Вера
                    what: Уклонение
                    roll: 35
                    verdict: Провал, 1 степень (нужно не больше 20)
                    outcome: failure
                    workings: база 40; тяжело -20
                stamp: Бросает Мастер, 25.12.2026 17:25 МСК (14:25 UTC)
                proof: "Цепочка кубиков: № 1, хеш c5987e6fc2298efd"
                text: "Вера: тест «Уклонение» — «Через провал». Бросок 35, нужно не больше 20 (база 40; тяжело -20) — провал, 1 степень."
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Read a test or a roll in words
      tags:
        - Public pages
  /r/{id}.png:
    get:
      description: |-
        A card 640 pixels wide, for `[img]`.

        Takes no token.
      operationId: getRollPicture
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            image/png:
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Draw a test or a roll
      tags:
        - Public pages
  /readyz:
    get:
      description: |-
        Fails with 503 while the database is away or the server is shutting down.

        Takes no token, and has no rate limit.
      operationId: getReadiness
      responses:
        "200":
          content:
            application/json:
              example:
                status: ok
              schema:
                $ref: "#/components/schemas/Status"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Check that requests can be served
      tags:
        - Service
  /v1/campaigns:
    get:
      description: |-
        Each comes with its GMs, whose tokens the admin can reissue.

        Takes the admin token.
      operationId: listCampaigns
      parameters:
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-34d0-7acf-a4c5-add7282a6028
                    ruleset: d100
                    name: Подулей
                    language: ru
                    entered_dice: gm
                    public_links: true
                    open_sheets: false
                    house_rules:
                      ideal_conditions: always
                      modifier_cap: null
                      natural_extremes: false
                      stale_plan: fizzle
                      fatigue_applies_to: combat
                      burst_dodge: by_degrees
                      defensive_stance: all_attacks
                      toughness_soak: true
                    dice_commitment: 13ec25c755cbc51ddc592eac8cb1170eec04da6c5c985e9a73bd35700a224c20
                    secret_dice_commitment: da615d70cefa30054c5a135cca3058b052769dec20d8bb853bd3e455d985a0c6
                    last_seq: 9
                    created_at: "2026-12-25T13:55:28.080708Z"
                    gms:
                      - id: 01a2ad7c-34d0-7aee-b7c1-2a28de79c035
                        name: Мастер
                        role: gm
                        handle: null
                        created_at: "2026-12-25T13:55:28.08071Z"
                next: 01a2ad7c-34d0-7acf-a4c5-add7282a6028
              schema:
                $ref: "#/components/schemas/PageListedCampaign"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List campaigns
      tags:
        - Campaigns
    post:
      description: |-
        Also makes its first GM. Keep `gm_token`: only its hash is stored.

        Takes the admin token.
      operationId: createCampaign
      parameters:
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              name: Подулей
              ruleset: d100
            schema:
              $ref: "#/components/schemas/NewCampaign"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-35c0-747c-8798-c065c4c6c000
                ruleset: d100
                name: Подулей
                language: ru
                entered_dice: nobody
                public_links: true
                open_sheets: false
                house_rules:
                  ideal_conditions: always
                  modifier_cap: null
                  natural_extremes: false
                  stale_plan: fizzle
                  fatigue_applies_to: combat
                  burst_dodge: by_degrees
                  defensive_stance: all_attacks
                  toughness_soak: true
                dice_commitment: 7693301f8a7648591387dc9a35a83d15b3498eb9d1ca2320f2a7185fa168db98
                secret_dice_commitment: bcec4f30c612f6c4cbd7d866848e1067dcb527f202692f3edfc9d9f0a2663c18
                last_seq: 2
                created_at: "2026-12-25T13:55:28.320294Z"
                gm:
                  id: 01a2ad7c-35c0-74a8-aefb-bd93b8a0df03
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T13:55:28.320295Z"
                gm_token: rk_01a2ad7c35c0747c8798c065c4c6c000_HK6M6QSH75EZ23PEKCPE5ULW6E
              schema:
                $ref: "#/components/schemas/FoundedCampaign"
          description: Created
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Create a campaign
      tags:
        - Campaigns
  /v1/campaigns/{id}:
    delete:
      description: |-
        Removes it and everything in it for good: tokens, history and public links. Export it first.

        GM only.
      operationId: deleteCampaign
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/If-Match"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Delete a campaign
      tags:
        - Campaigns
    get:
      description: |-
        Its settings, and the commitment to the next roll's key. The ETag follows the settings only.

        Any member may.
      operationId: getCampaign
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3751-7743-97b8-ae887142e35d
                ruleset: d100
                name: Подулей
                language: ru
                entered_dice: gm
                public_links: true
                open_sheets: false
                house_rules:
                  ideal_conditions: always
                  modifier_cap: null
                  natural_extremes: false
                  stale_plan: fizzle
                  fatigue_applies_to: combat
                  burst_dodge: by_degrees
                  defensive_stance: all_attacks
                  toughness_soak: true
                dice_commitment: b89057c00d6f918b975182718347d9e2567dc3192944c68e6a749cf611c4600d
                secret_dice_commitment: 347d015581611fdf4b9f490fec0b7bb42e7960325843e1722f9aac5df6f69f48
                last_seq: 9
                created_at: "2026-12-25T13:55:28.721476Z"
              schema:
                $ref: "#/components/schemas/CampaignView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a campaign
      tags:
        - Campaigns
    patch:
      description: |-
        The change is logged. New house rules apply from the next command, in open fights too.

        GM only.
      operationId: updateCampaign
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              house_rules:
                natural_extremes: true
            schema:
              $ref: "#/components/schemas/SettingsMergePatch"
          application/merge-patch+json:
            example:
              house_rules:
                natural_extremes: true
            schema:
              $ref: "#/components/schemas/SettingsMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3e56-75ee-b96d-8b18bb617268
                ruleset: d100
                name: Подулей
                language: ru
                entered_dice: gm
                public_links: true
                open_sheets: false
                house_rules:
                  ideal_conditions: always
                  modifier_cap: null
                  natural_extremes: true
                  stale_plan: fizzle
                  fatigue_applies_to: combat
                  burst_dodge: by_degrees
                  defensive_stance: all_attacks
                  toughness_soak: true
                dice_commitment: b6e8f8bd529b9503c7b09f36d8209efd0259987f9b1f02d48515d44e30c01e8e
                secret_dice_commitment: 2aacc6805f651406eb38873cea7e9f3d0530213eb539d2afbb5e0dae06a37c22
                last_seq: 10
                created_at: "2026-12-25T13:55:30.518389Z"
              schema:
                $ref: "#/components/schemas/CampaignView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change a campaign's settings
      tags:
        - Campaigns
  /v1/campaigns/{id}/characters:
    get:
      description: |-
        Of the GM's characters, others see the name and a word for health, and nothing of one who lies hidden in a fight.

        Any member may.
      operationId: listCharacters
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only characters with this status.
          in: query
          name: status
          schema:
            enum:
              - alive
              - retired
              - dead
            type: string
        - description: Only this member's.
          in: query
          name: owner
          schema:
            format: uuid
            type: string
        - description: Only the approved, or only the rest.
          in: query
          name: approved
          schema:
            type: boolean
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3b72-70dc-b518-6e805fc6b341
                    name: Вера
                    owner: 01a2ad7c-3b71-74cf-a537-f0e02052a011
                    status: alive
                    approved: true
                    health: unhurt
                    biography: ""
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    created_at: "2026-12-25T13:55:29.778053Z"
                  - id: 01a2ad7c-3b73-7776-bd88-30344ac7dffd
                    name: Олег
                    owner: 01a2ad7c-3b72-7c24-8d87-f9e986f8f465
                    status: alive
                    approved: true
                    health: unhurt
                    biography: ""
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    created_at: "2026-12-25T13:55:29.779487Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageCharacterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List characters
      tags:
        - Characters
    post:
      description: |-
        What the GM creates starts approved. A player's submission is his own, and cannot roll until the GM approves it.

        For the GM, and for a player with his own characters.
      operationId: createCharacter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              name: Ника
              biography: Выросла у шлюзов.
              sheet:
                characteristics:
                  melee: 40
                  shooting: 40
                  strength: 40
                  toughness: 40
                  agility: 40
                  perception: 40
                  willpower: 40
                skills:
                  dodge:
                    characteristic: agility
                    level: 1
                talents:
                  - swift_attack
                max_health: 12
                weapons:
                  - id: sword
                    name: Тесак
                    kind: melee
                    damage: 1d10
                    hand: main
                  - id: gun
                    name: Трещотка
                    kind: ranged
                    damage: 1d10+2
                    range: 30
                    rate: 3
                    magazine: 18
                    reload: 2
                    hand: "off"
                items:
                  - id: grenade
                    name: Граната
                    count: 2
            schema:
              $ref: "#/components/schemas/CharacterInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-35ce-72d7-ae04-c67e8c40e180
                name: Ника
                owner: null
                status: alive
                approved: true
                health: unhurt
                biography: Выросла у шлюзов.
                sheet:
                  characteristics:
                    agility: 40
                    melee: 40
                    perception: 40
                    shooting: 40
                    strength: 40
                    toughness: 40
                    willpower: 40
                  skills:
                    dodge:
                      characteristic: agility
                      level: 1
                  talents:
                    - swift_attack
                  max_health: 12
                  health: 12
                  fatigue: 0
                  size: average
                  armour:
                    head: 0
                    body: 0
                    arms: 0
                    legs: 0
                  weapons:
                    - id: sword
                      name: Тесак
                      kind: melee
                      damage: 1d10
                      hand: main
                    - id: gun
                      name: Трещотка
                      kind: ranged
                      damage: 1d10+2
                      range: 30
                      rate: 3
                      magazine: 18
                      loaded: 18
                      reload: 2
                      hand: "off"
                  items:
                    - id: grenade
                      name: Граната
                      count: 2
                orders:
                  reaction: best
                  free_attacks: true
                  autopilot: "off"
                created_at: "2026-12-25T13:55:28.334166Z"
              schema:
                $ref: "#/components/schemas/CharacterView"
          description: Created
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Create or submit a character
      tags:
        - Characters
  /v1/campaigns/{id}/encounters:
    get:
      description: |-
        Each as you may see it.

        Any member may.
      operationId: listEncounters
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only encounters with this status.
          in: query
          name: status
          schema:
            enum:
              - open
              - ended
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3b88-75cf-8136-060b5cec28fb
                    name: Засада
                    pace: round
                    deadline: 48h
                    on_deadline: default
                    status: open
                    round: 0
                    phase: between_rounds
                    step: 0
                    winner: null
                    paused: false
                    due_at: null
                    waiting_for:
                      - id: "1"
                        kind: continue
                        encounter: 01a2ad7c-3b88-75cf-8136-060b5cec28fb
                        blocking: true
                        yours: true
                        due_at: null
                        choices:
                          - continue
                    planning_order: []
                    turn_order: []
                    combatants:
                      - id: vera
                        name: Вера
                        side: gang
                        health: unhurt
                        conditions: []
                        gauges:
                          - id: health
                            name: Здоровье
                            name_en: Health
                            value: 12
                            max: 12
                          - id: fatigue
                            name: Усталость
                            name_en: Fatigue
                            value: 0
                            max: 4
                        character: 01a2ad7c-3b82-71f6-81f1-b2b3f1799cbb
                        position:
                          x: 0
                          "y": 0
                        orders:
                          reaction: best
                          free_attacks: true
                          autopilot: "off"
                        sheet:
                          characteristics:
                            agility: 40
                            melee: 40
                            perception: 40
                            shooting: 40
                            strength: 40
                            toughness: 40
                            willpower: 40
                          skills:
                            dodge:
                              characteristic: agility
                              level: 1
                          talents:
                            - swift_attack
                          max_health: 12
                          health: 12
                          fatigue: 0
                          size: average
                          armour:
                            head: 0
                            body: 0
                            arms: 0
                            legs: 0
                          weapons:
                            - id: sword
                              name: Тесак
                              kind: melee
                              damage: 1d10
                              hand: main
                            - id: gun
                              name: Трещотка
                              kind: ranged
                              damage: 1d10+2
                              range: 30
                              rate: 3
                              magazine: 18
                              loaded: 18
                              reload: 2
                              hand: "off"
                          items:
                            - id: grenade
                              name: Граната
                              count: 2
                      - id: oleg
                        name: Олег
                        side: gang
                        health: unhurt
                        conditions: []
                        gauges:
                          - id: health
                            name: Здоровье
                            name_en: Health
                            value: 12
                            max: 12
                          - id: fatigue
                            name: Усталость
                            name_en: Fatigue
                            value: 0
                            max: 4
                        character: 01a2ad7c-3b84-721c-831a-c4008bf7a3b7
                        position:
                          x: 0
                          "y": 2
                        orders:
                          reaction: best
                          free_attacks: true
                          autopilot: "off"
                        sheet:
                          characteristics:
                            agility: 40
                            melee: 40
                            perception: 40
                            shooting: 40
                            strength: 40
                            toughness: 40
                            willpower: 40
                          skills:
                            dodge:
                              characteristic: agility
                              level: 1
                          talents:
                            - swift_attack
                          max_health: 12
                          health: 12
                          fatigue: 0
                          size: average
                          armour:
                            head: 0
                            body: 0
                            arms: 0
                            legs: 0
                          weapons:
                            - id: sword
                              name: Тесак
                              kind: melee
                              damage: 1d10
                              hand: main
                            - id: gun
                              name: Трещотка
                              kind: ranged
                              damage: 1d10+2
                              range: 30
                              rate: 3
                              magazine: 18
                              loaded: 18
                              reload: 2
                              hand: "off"
                          items:
                            - id: grenade
                              name: Граната
                              count: 2
                    scene:
                      light: lit
                      smoke: false
                      rough_terrain: false
                      severe_weather: false
                      surface: normal
                    url: https://dice.example.org/e/01a2ad7c-3b88-75cf-8136-060b5cec28fb
                    created_at: "2026-12-25T13:55:29.800357Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageEncounterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List encounters
      tags:
        - Encounters
    post:
      description: |-
        It holds 200 combatants, and waits for its first round to be opened. A character is in one open encounter at most.

        GM only.
      operationId: createEncounter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              name: Засада
              deadline: 48h
              scene:
                light: dim
              combatants:
                - id: vera
                  character: 01a2ad7c-35f3-7ca5-9fec-2e9cb1e19b3e
                  side: gang
                - id: rat
                  character: 01a2ad7c-35fa-77ca-9730-f2ed041523ee
                  side: rats
                  copies: 3
                  ambushed: true
            schema:
              $ref: "#/components/schemas/EncounterInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-35ff-761b-a267-90e3379cb449
                name: Засада
                pace: round
                deadline: 48h
                on_deadline: default
                status: open
                round: 0
                phase: between_rounds
                step: 0
                winner: null
                paused: false
                due_at: null
                waiting_for:
                  - id: "1"
                    kind: continue
                    encounter: 01a2ad7c-35ff-761b-a267-90e3379cb449
                    blocking: true
                    yours: true
                    due_at: null
                    choices:
                      - continue
                planning_order: []
                turn_order: []
                combatants:
                  - id: vera
                    name: Вера
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-35f3-7ca5-9fec-2e9cb1e19b3e
                    position:
                      x: 0
                      "y": 0
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                  - id: rat-1
                    name: Крыса-1
                    side: rats
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-35fa-77ca-9730-f2ed041523ee
                    copy: true
                    position:
                      x: 10
                      "y": 0
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                scene:
                  light: dim
                  smoke: false
                  rough_terrain: false
                  severe_weather: false
                  surface: normal
                url: https://dice.example.org/e/01a2ad7c-35ff-761b-a267-90e3379cb449
                created_at: "2026-12-25T13:55:28.383384Z"
              schema:
                $ref: "#/components/schemas/EncounterView"
          description: Created
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Set up an encounter
      tags:
        - Encounters
  /v1/campaigns/{id}/events:
    get:
      description: |-
        Everything that has happened, so far as you may know it. `kind` says which shape `data` has.

        Any member may.
      operationId: listEvents
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only this encounter's.
          in: query
          name: encounter
          schema:
            format: uuid
            type: string
        - description: Only those that name this character, or a combatant made from him.
          in: query
          name: character
          schema:
            format: uuid
            type: string
        - description: Only those of this kind.
          in: query
          name: kind
          schema:
            type: string
        - description: Only those past this `seq`.
          in: query
          name: after
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - seq: 10
                    kind: test
                    at: "2026-12-25T13:55:29.823128Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      id: 01a2ad7c-3b9f-7212-9329-a9b2e55faedf
                      member: 01a2ad7c-3b97-7622-91ce-b6513628c61e
                      member_name: Мастер
                      character: 01a2ad7c-3b99-7a54-a0d9-5e001a03e9e0
                      name: Вера
                      reason: Через провал
                      secret: false
                      entered: false
                      subject:
                        id: dodge
                        name: Уклонение
                        name_en: Dodge
                      base: 40
                      modifiers:
                        - id: difficulty
                          name: Тяжело
                          name_en: Hard
                          value: -20
                          rule: T4
                      target_number: 20
                      comparison: at_or_below
                      faces:
                        - 49
                      roll: 49
                      success: false
                      degrees: 2
                    dice:
                      - sides: 100
                        face: 49
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Вера: тест «Уклонение» — «Через провал». Бросок 49, нужно не больше 20 (база 40; тяжело -20) — провал, 2 степени."
                  - seq: 9
                    kind: character_changed
                    at: "2026-12-25T13:55:29.822125Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      actor:
                        id: 01a2ad7c-3b9e-7244-a385-e36410d23706
                        name: Крыса
                      change: created
                    text: "Новый персонаж: Крыса."
                next: null
              schema:
                $ref: "#/components/schemas/PageEventView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read the log
      tags:
        - Log
  /v1/campaigns/{id}/export:
    get:
      description: |-
        The whole campaign at one moment, open fights included, with one record a line. It holds the GM's secrets, but no token, no webhook's secret and no unused dice key.

        GM only.
      operationId: exportCampaign
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                format: roundkeeper-export
                version: 1
                records:
                  - campaign:
                      id: 01a2ad8a-74d3-71b6-9443-737dda4633cc
                      ruleset: d100
                      name: Подулей
                      language: ru
                      entered_dice: gm
                      public_links: true
                      open_sheets: false
                      house_rules:
                        ideal_conditions: always
                        modifier_cap: null
                        natural_extremes: false
                        stale_plan: fizzle
                        fatigue_applies_to: combat
                        burst_dodge: by_degrees
                        defensive_stance: all_attacks
                        toughness_soak: true
                      revision: 1
                      created_at: "2026-12-25T14:11:01.971112Z"
                      exported_at: "2026-12-25T14:11:02.033417Z"
                      last_seq: 9
                      last_link: 0
                      dice_commitment: ce8655002e1159ee3b2e19e9360c08f961919627adcc160f911e1b1a37b0ca9c
                      secret_dice_commitment: eadf336b61326bab6ffe630276c5e5f9c2a761aabf7fff1aac6bcc9ee5a0bd5e
                  - member:
                      id: 01a2ad8a-74d3-71f0-9897-a4d948b26cc7
                      name: Мастер
                      role: gm
                      created_at: "2026-12-25T14:11:01.971114Z"
                checksum: 8ee7b0a84264a9b4f41a5154d0ee4d517f4288dfa8e440248c4cee724f39c26a
              schema:
                $ref: "#/components/schemas/Archive"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Export a campaign
      tags:
        - Export and import
  /v1/campaigns/{id}/graveyard:
    get:
      description: |-
        With biography and cause of death. Someone killed in a fight comes here when it ends, or when he is removed from it.

        Any member may.
      operationId: listGraveyard
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3bc3-73ff-85e3-9434907cf092
                    name: Олег
                    owner: 01a2ad7c-3bc2-7623-ab25-31ded4d23d9d
                    status: dead
                    cause: Обвал
                    approved: true
                    health: unhurt
                    biography: ""
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    created_at: "2026-12-25T13:55:29.859258Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageCharacterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List the dead
      tags:
        - Characters
  /v1/campaigns/{id}/members:
    get:
      description: |-
        Never shows a token.

        Any member may.
      operationId: listMembers
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only members with this role.
          in: query
          name: role
          schema:
            enum:
              - gm
              - player
              - spectator
              - integration
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3bdd-79dd-b8b1-7f6993a13e55
                    name: Мастер
                    role: gm
                    handle: null
                    created_at: "2026-12-25T13:55:29.885636Z"
                  - id: 01a2ad7c-3bde-7d87-bb0d-afa81579eb33
                    name: Вера
                    role: player
                    handle: вера
                    created_at: "2026-12-25T13:55:29.886882Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageMemberView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List members
      tags:
        - Members
    post:
      description: |-
        Give him the `token`: only its hash is stored. A campaign holds 1,000 members.

        GM only.
      operationId: createMember
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              name: Ника
              role: player
              handle: nika
            schema:
              $ref: "#/components/schemas/MemberInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-360b-7e90-9834-2128c7d42b22
                name: Ника
                role: player
                handle: nika
                created_at: "2026-12-25T13:55:28.395945Z"
                token: rk_01a2ad7c36017cdcbb0ca198138e16a8_XVUZ3V5S6HJXTH7TVYIJV66TYP
              schema:
                $ref: "#/components/schemas/Invitation"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Add a member
      tags:
        - Members
  /v1/campaigns/{id}/odds:
    post:
      description: |-
        A test's body gives `chance`, and an `expression` gives `mean` and `distribution`. An expression that explodes, or has too many outcomes, is refused at once.

        Any member may.
      operationId: getOdds
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              character: 01a2ad7c-3888-7868-8cde-5fc2fc3d8424
              skill: dodge
              difficulty: hard
            schema:
              $ref: "#/components/schemas/OddsInput"
      responses:
        "200":
          content:
            application/json:
              example:
                base: 40
                modifiers:
                  - id: difficulty
                    name: Тяжело
                    name_en: Hard
                    value: -20
                    rule: T4
                target_number: 20
                comparison: at_or_below
                chance:
                  numerator: "1"
                  denominator: "5"
                  value: 0.2
                degrees:
                  - success: true
                    degrees: 1
                    chance:
                      numerator: "1"
                      denominator: "10"
                      value: 0.1
                  - success: true
                    degrees: 0
                    chance:
                      numerator: "1"
                      denominator: "10"
                      value: 0.1
              schema:
                $ref: "#/components/schemas/Odds"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Work out exact odds
      tags:
        - Forecasts
  /v1/campaigns/{id}/posts:
    post:
      description: |-
        `[roll]`, `[test]`, `[plan]`, `[turn]` and `[react]`, or `[бросок]`, `[тест]`, `[заявка]`, `[ход]` and `[реакция]`, outside quotes and code. A command with a mistake does nothing and is listed in `errors`; the others stand. The same `source` and `post_id` never rolls twice: old results come back, a changed or removed command is flagged in the log, and only new commands run, with those that had failed or are still sealed plans.

        Any member may.
      operationId: sendPost
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              source: podulei.example
              post_id: 1017
              author: вера
              text: Вера прыгает через провал. [тест]Уклонение, тяжело[/тест] [roll]2д6+1 урон[/roll] [тест]Ловкасть[/тест]
            schema:
              $ref: "#/components/schemas/PostInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                results:
                  - command: "[тест]Уклонение, тяжело[/тест]"
                    kind: test
                    number: 1
                    reading: "Вера: Уклонение (сложность: Тяжело)"
                    test:
                      id: 01a2ad8a-8e06-7e98-b42b-a4e1bdefd1ba
                      member: 01a2ad8a-8ddf-744c-bdd1-1edc01a3ba7f
                      member_name: Вера
                      character: 01a2ad8a-8de0-77f9-bfb8-629ef4802db1
                      name: Вера
                      reason: ""
                      secret: false
                      entered: false
                      subject:
                        id: dodge
                        name: Уклонение
                        name_en: Dodge
                      base: 40
                      modifiers:
                        - id: difficulty
                          name: Тяжело
                          name_en: Hard
                          value: -20
                          rule: T4
                      target_number: 20
                      comparison: at_or_below
                      faces:
                        - 67
                      roll: 67
                      success: false
                      degrees: 4
                      seq: 10
                      at: "2026-12-25T14:11:08.418784Z"
                      proof:
                        index: 1
                        subject: test:01a2ad8a-8e06-7e98-b42b-a4e1bdefd1ba
                        salt: ""
                        key: ca273d71289edd2a04a4167572b978761199822a2ef54a137b1e82fae0e25060
                        commitment: 322aeb338a4d245c7f2a7a31884b617ac8edc3a88cb5a5541c05cc7db438e964
                        next_commitment: 45f4eb0f11f3207545a9c046db203d9cf9aff4deaf410b8ada0e220ca83fcac8
                        dice:
                          - sides: 100
                            face: 67
                        previous_hash: ""
                        hash: c4651f7bf9dba60371fbda1409f180111b2bdbc7538aac9e3b08ab7cf89693c4
                        secret_chain:
                          commitment: 5fdbb0615f6048ea349ee8f2bfd5ace0dafa0b4fa3124863e8c2e12209807c49
                          next_commitment: 2e4952f4a9b9a3530cb24456123d7bf29ad5d579b12888cf114caff96dd5d591
                          key: a84febedeffcd8caf0ca4c768a861c5bb29762b12f990a1be8d8abe62e5b4b04
                          dice: []
                      url: https://dice.example.org/r/01a2ad8a-8e06-7e98-b42b-a4e1bdefd1ba
                  - command: "[roll]2д6+1 урон[/roll]"
                    kind: roll
                    number: 2
                    reading: "Вера: 2d6+1 — «урон»"
                    roll:
                      id: 01a2ad8a-8e07-7206-8e6f-1509449b4234
                      member: 01a2ad8a-8ddf-744c-bdd1-1edc01a3ba7f
                      member_name: Вера
                      character: 01a2ad8a-8de0-77f9-bfb8-629ef4802db1
                      name: Вера
                      reason: урон
                      secret: false
                      entered: false
                      expression: 2d6+1
                      faces:
                        - 1
                        - 5
                      total: 7
                      seq: 11
                      at: "2026-12-25T14:11:08.418784Z"
                      proof:
                        index: 2
                        subject: roll:01a2ad8a-8e07-7206-8e6f-1509449b4234
                        salt: ""
                        key: f10fc8b78a0ce921bc165cf927d89a7c16806851e915fffac398b93e834bbc71
                        commitment: 45f4eb0f11f3207545a9c046db203d9cf9aff4deaf410b8ada0e220ca83fcac8
                        next_commitment: 9318c2d63e38d00e9fcd3af47f22dcd54cbfd02bf2b79f6e00467a1b93d607cc
                        dice:
                          - sides: 6
                            face: 1
                          - sides: 6
                            face: 5
                        previous_hash: c4651f7bf9dba60371fbda1409f180111b2bdbc7538aac9e3b08ab7cf89693c4
                        hash: e1ba33cb0581298f2944b654239898a30e5508d3eca7d4322d5534f6be18f10b
                        secret_chain:
                          commitment: 2e4952f4a9b9a3530cb24456123d7bf29ad5d579b12888cf114caff96dd5d591
                          next_commitment: 93ab2efcced85c60ab380973e4874b2be8c71d7f6824706f638babc6de7b2343
                          key: 83197739dcd36e7cc8bb6f62714bf678e6b671bdf0d27b7a981d7f93b5db6b85
                          dice: []
                      url: https://dice.example.org/r/01a2ad8a-8e07-7206-8e6f-1509449b4234
                errors:
                  - command: "[тест]Ловкасть[/тест]"
                    kind: test
                    number: 3
                    code: unknown_word
                    detail: Непонятно, что здесь значит «Ловкасть». Возможно, имелось в виду «Ловкость»
                    suggestion: Ловкость
                reply:
                  - |-
                    [b]Вера[/b]: тест «Уклонение». Бросок [b]67[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=red][b]провал[/b][/color], 4 степени. [url=https://dice.example.org/r/01a2ad8a-8e06-7e98-b42b-a4e1bdefd1ba]Проверить бросок[/url]

                    [b]Вера[/b] бросает 2d6+1 — «урон». Итог: [b]7[/b] [i](выпало 1, 5)[/i]. [url=https://dice.example.org/r/01a2ad8a-8e07-7206-8e6f-1509449b4234]Проверить бросок[/url]

                    Цепочка кубиков: № 2, хеш e1ba33cb0581298f.

                    Команда № 3 («тест») не выполнена. Непонятно, что здесь значит «Ловкасть». Возможно, имелось в виду «Ловкость».
              schema:
                $ref: "#/components/schemas/PostResult"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Run the commands in a forum post
      tags:
        - Posts
  /v1/campaigns/{id}/proofs:
    get:
      description: |-
        One link for each command that drew dice, with no gaps for anyone.

        Any member may.
      operationId: listProofs
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - index: 1
                    subject: test:01a2ad7c-3c00-7367-98cb-0c80a7076e61
                    salt: ""
                    key: dbf740cd4b7be262621584ea0104e22143cd7bd410458210d2a2160e6ecfb666
                    commitment: d1fb4348ed1194837e3381f31e404ee911fe26e21df78c65e3055019b4ff9af0
                    next_commitment: fc138e59614a5b9d91adfe800a6f2e56525e48af57451826d009976f7fddcce3
                    dice:
                      - sides: 100
                        face: 100
                    previous_hash: ""
                    hash: fb4899ce8b2f38d405ab04536cf05ab133c162abc169f37e5b7680198f2bc19e
                    secret_chain:
                      commitment: 1a1e87eb21f2b5d7a6b97d5eb39b91175a65d9c29721b824246427dbc88767cb
                      next_commitment: 9357c9f279e26975dedd1c0c23b9ba88a6ccf852045fee458f0ffb6779734b9c
                      key: 5bedc685e0ecbd012638c0cb0dc7d424a350dbe30bb0cb5455874f9dd69c1017
                      dice: []
                next: null
              schema:
                $ref: "#/components/schemas/PageProof"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read the chain of dice
      tags:
        - Log
  /v1/campaigns/{id}/proofs/{index}:
    get:
      description: |-
        An event's `dice` give the index of the link that drew each, and its position there.

        Any member may.
      operationId: getProof
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: index
          required: true
          schema:
            minimum: 1
            type: integer
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                index: 1
                subject: test:01a2ad7c-39a0-7b85-a087-84f28a9eea9a
                salt: ""
                key: 57e3208ffe561fb772fa21e42ddaccdc5b6c5aa033a61053a0d559f3200f623e
                commitment: f655fbddbc3d92fd4aa148a79774525fd34ce9972b799229224de852f43e9e65
                next_commitment: 3f36432014f49a67fde9ab7dec946673f651d3433662fc58336ba29a11317611
                dice:
                  - sides: 100
                    face: 83
                previous_hash: ""
                hash: 0ad95c7d08d0b364bcb23b67d89ecacbe8ca7ef3f3cd005c80a84d5f3de4ab1d
                secret_chain:
                  commitment: 4e02d634d42f6e2cec9b2058e2a24066867824509e0127a406d129662b816be8
                  next_commitment: e5a48d5713a12b6385057a861dbc62d125d96a85dc58f318d6ab97622889bd87
                  key: 3dbc52954b949a987c03e163ab032c1d9aa203d28d91a69abce781dc6b143b33
                  dice: []
              schema:
                $ref: "#/components/schemas/Proof"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read one link of the chain
      tags:
        - Log
  /v1/campaigns/{id}/report:
    get:
      description: |-
        Rounds, tests, rolls and rulings as they came. One report takes in about 2,000 events at most.

        Any member may.
      operationId: getLogReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `last_seq` of the report that you last pasted; the log's start unless given.
          in: query
          name: after
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    Начинается кампания «Подулей», правила d100.

                    Новый персонаж: [b]Вера[/b].

                    Новый персонаж: [b]Олег[/b].

                    [b]Вера[/b]: тест «Уклонение» — «Через провал». Бросок [b]14[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=green][b]успех[/b][/color]. [url=https://dice.example.org/r/01a2ad7c-3822-780e-8591-b4cebfbd2e68]Проверить бросок[/url]

                    Цепочка кубиков: № 1, хеш bf87146a94d33d98.
                last_seq: 10
                more: false
              schema:
                $ref: "#/components/schemas/LogReport"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report everything since the last paste
      tags:
        - Reports
  /v1/campaigns/{id}/rolls:
    get:
      description: |-
        Secret ones are listed for the GM only, until he reveals them.

        Any member may.
      operationId: listRolls
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only those in which this character took part.
          in: query
          name: character
          schema:
            format: uuid
            type: string
        - description: Only this member's.
          in: query
          name: member
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3c12-7950-a2a4-7779baabca32
                    member: 01a2ad7c-3c08-7eda-a1a2-a48dc994d52b
                    member_name: Мастер
                    reason: Урон
                    secret: false
                    entered: false
                    expression: 2d6+1
                    faces:
                      - 6
                      - 3
                    total: 10
                    seq: 10
                    at: "2026-12-25T13:55:29.938585Z"
                    proof:
                      index: 1
                      subject: roll:01a2ad7c-3c12-7950-a2a4-7779baabca32
                      salt: ""
                      key: 73af11b261cbda9360c40562967aaa1d1426c295d9524f2d2c2acf1a0c59e576
                      commitment: 0d9e8a69b151ced0d7877a5ddd9abb46f9cb0f1c4945f9320fcaa80722c8d429
                      next_commitment: f6b43afa4d5e6578ce7f31d8303972af5c5b75a18187d847a1b2629c0cef6979
                      dice:
                        - sides: 6
                          face: 6
                        - sides: 6
                          face: 3
                      previous_hash: ""
                      hash: 9a59c8fd5b0794aa0b8aeeaaf0d8f4829689efdff97bb19060fa5825e293558f
                      secret_chain:
                        commitment: 85544bae671d6d0fd3d1415c2a839923f2158933346b6b2aabfbfc29f0d7f834
                        next_commitment: 30e87badfe86087a8b0fea25e140aeb0076caa5bf365a63fb6f79354291df78f
                        key: 075bf6c548a198605a87c99aeff59be7f76ac3e48e25fdd85593ff359964a0a5
                        dice: []
                    url: https://dice.example.org/r/01a2ad7c-3c12-7950-a2a4-7779baabca32
                next: null
              schema:
                $ref: "#/components/schemas/PageRollView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List rolls
      tags:
        - Rolls
    post:
      description: |-
        Notation: `NdM` with any of `d D д Д к К`, `d%`, `+ - * /` (rounding down), brackets, `khN klN dhN dlN` to keep or drop, and `!` to explode. Up to 1,000 dice of up to 10,000 sides.

        For the GM, and for a player with his own characters.
      operationId: createRoll
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              expression: 4д6kh3+2
              reason: Урон
            schema:
              $ref: "#/components/schemas/RollInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-3660-7f11-8f23-2d8295ce5886
                member: 01a2ad7c-3651-728f-8f37-d1dc281930d1
                member_name: Мастер
                reason: Урон
                secret: false
                entered: false
                expression: 4d6kh3+2
                faces:
                  - 5
                  - 2
                  - 2
                  - 4
                dropped:
                  - 2
                total: 13
                seq: 10
                at: "2026-12-25T13:55:28.480952Z"
                proof:
                  index: 1
                  subject: roll:01a2ad7c-3660-7f11-8f23-2d8295ce5886
                  salt: ""
                  key: bb58b31b73e3b27d513ad777a07067325b2696b30699ed28988ca133721c5f28
                  commitment: 459041379f53d0a347514ee8f6d1ba93213d48f1da52c60a7750fa4c73f1e5fe
                  next_commitment: 72cab48c954ef180e3ad5adf0cba571e40b8115861452b9396dc0616e1e24fb1
                  dice:
                    - sides: 6
                      face: 5
                    - sides: 6
                      face: 2
                  previous_hash: ""
                  hash: 76731afad5315eecb3b1910a4648c4f0cbf0eae7464f1193d2fc92c160daeb2e
                  secret_chain:
                    commitment: 95934fbceae6f28ea5a3bb3f408819367ae2e8e3a43e9e316c831ecacdb28774
                    next_commitment: ffb11342487631e63839e7ee7429660ed914f5ede56980b2937c047f5e721002
                    key: 70b80683cbe5751f4a18829c044d8a0d88e7840bd12c75990166c5d222f50632
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-3660-7f11-8f23-2d8295ce5886
              schema:
                $ref: "#/components/schemas/RollView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Roll any dice
      tags:
        - Rolls
  /v1/campaigns/{id}/stream:
    get:
      description: |-
        Server-sent events: each `id` is a `seq`, and each `data` an event as the log gives it. It starts past `Last-Event-ID`, or else past `after`, or else at the start of the log, with no gap and no repeat. It ends when the token is revoked, the server stops, or the reader stalls for 20 seconds.

        Any member may.
      operationId: streamEvents
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only this encounter's.
          in: query
          name: encounter
          schema:
            format: uuid
            type: string
        - description: Only those that name this character, or a combatant made from him.
          in: query
          name: character
          schema:
            format: uuid
            type: string
        - description: Only those of this kind.
          in: query
          name: kind
          schema:
            type: string
        - description: Only those past this `seq`.
          in: query
          name: after
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
        - description: "In place of a token, for browsers: see `POST /v1/tickets`."
          in: query
          name: ticket
          schema:
            type: string
        - description: In place of `Accept-Language`, which `EventSource` cannot set.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            text/event-stream:
              example: |+
                id: 1
                data: {"seq":1,"kind":"campaign_created","at":"2026-12-25T13:55:30.381253Z","encounter":null,"round":0,"step":0,"voided":false,"data":{"name":"Подулей","ruleset":"d100","dice_commitment":"7ccb0c94219869db4a30a1b8f86967edf8c509407870c44c15ce3f53abe722b2"},"text":"Начинается кампания «Подулей», правила d100."}

              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Follow the log
      tags:
        - Log
  /v1/campaigns/{id}/test-requests:
    get:
      description: |-
        Others do not see what the GM asks of his own characters, or the terms of a secret request.

        Any member may.
      operationId: listTestRequests
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only requests with this status.
          in: query
          name: status
          schema:
            enum:
              - open
              - answered
              - cancelled
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3c59-7362-8de9-ca6d5f7b6147
                    status: open
                    characters:
                      - 01a2ad7c-3c53-7961-a739-5ceb1a50382d
                    pending:
                      - 01a2ad7c-3c53-7961-a739-5ceb1a50382d
                    answers: []
                    subject:
                      id: dodge
                      name: Уклонение
                      name_en: Dodge
                    secret: false
                    terms:
                      skill: dodge
                    created_at: "2026-12-25T13:55:30.009219Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageRequestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List test requests
      tags:
        - Tests
    post:
      description: |-
        It waits in each player's `/v1/me` with its terms fixed. A test with `request` and `character` answers it, once.

        GM only.
      operationId: createTestRequest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              characters:
                - 01a2ad7c-369f-7ec4-ab3b-27fc3c707d50
              characteristic: perception
              light: dark
              reason: Шорох
            schema:
              $ref: "#/components/schemas/RequestInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-36b7-7d61-b78b-974bbd09731a
                status: open
                characters:
                  - 01a2ad7c-369f-7ec4-ab3b-27fc3c707d50
                pending:
                  - 01a2ad7c-369f-7ec4-ab3b-27fc3c707d50
                answers: []
                subject:
                  id: perception
                  name: Восприятие
                  name_en: Perception
                reason: Шорох
                secret: false
                terms:
                  characteristic: perception
                  light: dark
                created_at: "2026-12-25T13:55:28.567874Z"
              schema:
                $ref: "#/components/schemas/RequestView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Ask for a test
      tags:
        - Tests
  /v1/campaigns/{id}/tests:
    get:
      description: |-
        Secret ones are listed for the GM only, until he reveals them.

        Any member may.
      operationId: listTests
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only those in which this character took part.
          in: query
          name: character
          schema:
            format: uuid
            type: string
        - description: Only this member's.
          in: query
          name: member
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3c78-7bfb-bff4-018fc8cb304e
                    member: 01a2ad7c-3c67-7cce-b59c-8735869ab699
                    member_name: Мастер
                    character: 01a2ad7c-3c71-7a39-b79c-ede42023f747
                    name: Вера
                    reason: Через провал
                    secret: false
                    entered: false
                    subject:
                      id: dodge
                      name: Уклонение
                      name_en: Dodge
                    base: 40
                    modifiers:
                      - id: difficulty
                        name: Тяжело
                        name_en: Hard
                        value: -20
                        rule: T4
                    target_number: 20
                    comparison: at_or_below
                    faces:
                      - 44
                    roll: 44
                    success: false
                    degrees: 2
                    seq: 10
                    at: "2026-12-25T13:55:30.040778Z"
                    proof:
                      index: 1
                      subject: test:01a2ad7c-3c78-7bfb-bff4-018fc8cb304e
                      salt: ""
                      key: 0c6e3c1eee0d5d28e9691946df554741f43b04e90be89a698d22cb1c8579d216
                      commitment: db6be7e0f71d58b98465d3fe6bae3f595300ed8a62db28adcf5e570896b755ff
                      next_commitment: 3dce3a25e6ff67473b449fd5bcfb2de8ca30bffa0262e051b926fc56976fc8d7
                      dice:
                        - sides: 100
                          face: 44
                      previous_hash: ""
                      hash: 1cddceacb52b566cad38d996f920061d52f732a3c079af6474e3753e5ae913f1
                      secret_chain:
                        commitment: 1fb5e6162c100d76359d98978bd5192557340eb29a14b529ebee7d11ee407cfa
                        next_commitment: 9cb5b1c7700fb2b67c92baf8e653965c6f3812d11dfad03113d27dd478eeccbe
                        key: d4208d454f17cac298a488c5ff3b16dc66f3c2358cf0f413700b34e0d0ea8bc7
                        dice: []
                    url: https://dice.example.org/r/01a2ad7c-3c78-7bfb-bff4-018fc8cb304e
                next: null
              schema:
                $ref: "#/components/schemas/PageTestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List tests
      tags:
        - Tests
    post:
      description: |-
        For an approved character whom you play. `base` plus the `modifiers` is always `target_number`. In an opposed test `success` says whether the actor won, and `passed` whether his own roll did.

        For the GM, and for a player with his own characters.
      operationId: createTest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              character: 01a2ad7c-367f-7b42-bdda-61f096b8266e
              skill: dodge
              difficulty: hard
              salt: мой кубик
            schema:
              $ref: "#/components/schemas/TestInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-368f-7f11-a7e4-458b97796cc5
                member: 01a2ad7c-367d-7144-accf-3f2877fa293e
                member_name: Мастер
                character: 01a2ad7c-367f-7b42-bdda-61f096b8266e
                name: Вера
                reason: ""
                secret: false
                entered: false
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                base: 40
                modifiers:
                  - id: difficulty
                    name: Тяжело
                    name_en: Hard
                    value: -20
                    rule: T4
                target_number: 20
                comparison: at_or_below
                faces:
                  - 80
                roll: 80
                success: false
                degrees: 6
                seq: 10
                at: "2026-12-25T13:55:28.527979Z"
                proof:
                  index: 1
                  subject: test:01a2ad7c-368f-7f11-a7e4-458b97796cc5
                  salt: мой кубик
                  key: 8c28b9f11c6a2b87296873172c8291dad4adc7305488a7ff7866c8a7411bafb2
                  commitment: 92b147d7a3caed8422aa59fc7c0d7db3537e038289b5846d521e6d9db1564287
                  next_commitment: 8b5b2fd26fe5558bb6703621bc608b06bdb9f30e697c6079bc91f60ed48bf99e
                  dice:
                    - sides: 100
                      face: 80
                  previous_hash: ""
                  hash: af83c2ca1f4cac34dba008294bb8b966741d015b01d85e3915100161c88ce4c0
                  secret_chain:
                    commitment: 21b989d201d3e4479c718ace71f880e9955ba329dc4ab8b1d8b2948a52a4db54
                    next_commitment: 2ae490b2e418f74573eab254825c4e16f5faa0e9a5169a64464ab95edc448cb3
                    key: 014ced3cab40824ac927896c7abf9ba6f42ab4efc0f8cad9d7d04c76e4ec2ce3
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-368f-7f11-a7e4-458b97796cc5
              schema:
                $ref: "#/components/schemas/TestView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Roll a test
      tags:
        - Tests
  /v1/campaigns/{id}/webhooks:
    get:
      description: |-
        Never shows a credential.

        GM only.
      operationId: listWebhooks
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad8a-8b34-771e-b4bc-9221dee1c464
                    kind: standard
                    url: https://dice.example.org/hook
                    min_interval: 0s
                    enabled: true
                    delivered_through: 9
                    failures: 0
                    created_at: "2026-12-25T14:11:07.699477Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageWebhookView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List webhooks
      tags:
        - Webhooks
    post:
      description: |-
        From now on the public log is sent to it, in order and at least once: every event to a `standard` one, and reports to the rest. `standard` needs `url`; `discourse` needs `url`, `api_key`, `api_username` and `topic_id`; `xenforo` needs `url`, `api_key` and `thread_id`; `discord` needs `url`; `telegram` needs `bot_token` and `chat_id`. No credential is ever shown again. A campaign holds 20 webhooks.

        GM only.
      operationId: createWebhook
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              kind: standard
              url: https://bot.example.org/roundkeeper
              enabled: false
            schema:
              $ref: "#/components/schemas/WebhookInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad8a-73ac-7b19-8035-1f7198a06c91
                kind: standard
                url: https://bot.example.org/roundkeeper
                min_interval: 0s
                enabled: false
                disabled_reason: by_gm
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:11:01.675872Z"
                secret: whsec_…
              schema:
                $ref: "#/components/schemas/NewWebhook"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Add a webhook
      tags:
        - Webhooks
  /v1/characters/{id}:
    delete:
      description: |-
        His history stays. A player may withdraw his own until it is approved.

        For the GM, and for a player with his own characters.
      operationId: deleteCharacter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Delete a character
      tags:
        - Characters
    get:
      description: |-
        While he is in an encounter, the sheet is the live one from there.

        Any member may.
      operationId: getCharacter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-376a-7f40-8938-758c50716e2c
                name: Вера
                owner: 01a2ad7c-3769-7e5b-9ecc-200f57807032
                status: alive
                approved: true
                health: unhurt
                biography: ""
                sheet:
                  characteristics:
                    agility: 40
                    melee: 40
                    perception: 40
                    shooting: 40
                    strength: 40
                    toughness: 40
                    willpower: 40
                  skills:
                    dodge:
                      characteristic: agility
                      level: 1
                  talents:
                    - swift_attack
                  max_health: 12
                  health: 12
                  fatigue: 0
                  size: average
                  armour:
                    head: 0
                    body: 0
                    arms: 0
                    legs: 0
                  weapons:
                    - id: sword
                      name: Тесак
                      kind: melee
                      damage: 1d10
                      hand: main
                    - id: gun
                      name: Трещотка
                      kind: ranged
                      damage: 1d10+2
                      range: 30
                      rate: 3
                      magazine: 18
                      loaded: 18
                      reload: 2
                      hand: "off"
                  items:
                    - id: grenade
                      name: Граната
                      count: 2
                orders:
                  reaction: best
                  free_attacks: true
                  autopilot: "off"
                created_at: "2026-12-25T13:55:28.746995Z"
              schema:
                $ref: "#/components/schemas/CharacterView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a character
      tags:
        - Characters
    patch:
      description: |-
        A player may change his character's biography and orders, and until approval the name and sheet. In an encounter, the sheet and status change only through it, and new orders wait for the next one.

        For the GM, and for a player with his own characters.
      operationId: updateCharacter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              orders:
                reaction: ask
            schema:
              $ref: "#/components/schemas/CharacterMergePatch"
          application/merge-patch+json:
            example:
              orders:
                reaction: ask
            schema:
              $ref: "#/components/schemas/CharacterMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3e6d-732e-ab8b-3e8dc3bcc447
                name: Вера
                owner: 01a2ad7c-3e6c-73db-9cdb-1fa53c5d2b38
                status: alive
                approved: true
                health: unhurt
                biography: ""
                sheet:
                  characteristics:
                    agility: 40
                    melee: 40
                    perception: 40
                    shooting: 40
                    strength: 40
                    toughness: 40
                    willpower: 40
                  skills:
                    dodge:
                      characteristic: agility
                      level: 1
                  talents:
                    - swift_attack
                  max_health: 12
                  health: 12
                  fatigue: 0
                  size: average
                  armour:
                    head: 0
                    body: 0
                    arms: 0
                    legs: 0
                  weapons:
                    - id: sword
                      name: Тесак
                      kind: melee
                      damage: 1d10
                      hand: main
                    - id: gun
                      name: Трещотка
                      kind: ranged
                      damage: 1d10+2
                      range: 30
                      rate: 3
                      magazine: 18
                      loaded: 18
                      reload: 2
                      hand: "off"
                  items:
                    - id: grenade
                      name: Граната
                      count: 2
                orders:
                  reaction: ask
                  free_attacks: true
                  autopilot: "off"
                created_at: "2026-12-25T13:55:30.541205Z"
              schema:
                $ref: "#/components/schemas/CharacterView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change a character
      tags:
        - Characters
  /v1/characters/{id}/awards:
    post:
      description: |-
        Negative numbers correct a mistake, but cannot take either total below 0.

        GM only.
      operationId: createAward
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              experience: 300
              missions: 1
              reason: Конвой
            schema:
              $ref: "#/components/schemas/AwardInput"
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-35a6-7af5-b644-6c4a199e32a0
                kind: award
                at: "2026-12-25T13:55:28.294698Z"
                experience: 300
                missions: 1
                balance: 300
                reason: Конвой
                character:
                  id: 01a2ad7c-3599-7ab7-ba63-e5d56ee52129
                  name: Вера
                  owner: 01a2ad7c-3598-7bec-8d62-3dab2364b101
                  status: alive
                  approved: true
                  health: unhurt
                  biography: ""
                  sheet:
                    characteristics:
                      strength: 10
                      agility: 10
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                    stats:
                      shooting: 14
                      fighting: 14
                      gunnery: 0
                      pilot_air: 0
                      pilot_ground: 0
                      pilot_mech: 0
                    abilities:
                      Медицина:
                        characteristic: intelligence
                        level: 11
                    perks: []
                    max_health: 12
                    health: 12
                    action_points: 5
                    armour: 0
                    fist_damage: 1d3
                    weapons:
                      - id: pistol
                        name: Пистолет
                        class: pistol
                        damage: 2d6
                        wound: bullet
                        trauma_bonus: 0
                        magazine: 8
                        loaded: 8
                    items:
                      - id: medkit
                        name: Аптечка
                        count: 2
                        ability: Медицина
                        difficulty: medium
                        heal: 1d6
                    tiers: {}
                    ability_purchases: {}
                    injuries: []
                    effective:
                      strength: 10
                      agility: 10
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                      action_points: 5
                  orders:
                    reaction: best
                    free_attacks: true
                    autopilot: "off"
                  experience: 300
                  missions: 1
                  created_at: "2026-12-25T13:55:28.2817Z"
              schema:
                $ref: "#/components/schemas/Booking"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Award experience and missions
      tags:
        - Advancement
  /v1/characters/{id}/ledger:
    get:
      description: |-
        The entries' `experience` adds up to the character's. A ledger holds 5,000 entries.

        Any member may.
      operationId: listLedger
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad7c-3bd6-7aad-ae45-56f6e980b2e4
                    kind: award
                    at: "2026-12-25T13:55:29.878682Z"
                    experience: 500
                    missions: 0
                    balance: 500
                  - id: 01a2ad7c-3bd7-7816-9979-3bfe2f56db3b
                    kind: purchase
                    at: "2026-12-25T13:55:29.879502Z"
                    experience: -300
                    missions: 0
                    balance: 200
                    purchase:
                      buy:
                        tier: agility
                      what:
                        id: agility
                        name: "Ловкость: базовая подготовка"
                        name_en: "Agility: basic training"
                      step: 1
                      gain: 3
                      price: 300
                next: null
              schema:
                $ref: "#/components/schemas/PageLedgerEntry"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List awards, purchases and refunds
      tags:
        - Advancement
  /v1/characters/{id}/outline:
    get:
      description: |-
        Labelled rows, gauges and the tests that he can take, for a client that knows nothing of the game.

        Any member may.
      operationId: getOutline
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                gauges:
                  - id: health
                    name: Здоровье
                    name_en: Health
                    value: 12
                    max: 12
                  - id: fatigue
                    name: Усталость
                    name_en: Fatigue
                    value: 0
                    max: 4
                sections:
                  - title:
                      id: characteristics
                      name: Характеристики
                      name_en: Characteristics
                    rows:
                      - label:
                          id: melee
                          name: Ближний бой
                          name_en: Melee
                        value:
                          ru: "40"
                          en: "40"
                      - label:
                          id: shooting
                          name: Стрельба
                          name_en: Shooting
                        value:
                          ru: "40"
                          en: "40"
                  - title:
                      id: state
                      name: Состояние
                      name_en: State
                    rows:
                      - label:
                          id: health
                          name: Здоровье
                          name_en: Health
                        value:
                          ru: 12/12
                          en: 12/12
                      - label:
                          id: fatigue
                          name: Усталость
                          name_en: Fatigue
                        value:
                          ru: "0"
                          en: "0"
                tests:
                  - id: melee
                    name: Ближний бой
                    name_en: Melee
                    fields:
                      characteristic: melee
                  - id: shooting
                    name: Стрельба
                    name_en: Shooting
                    fields:
                      characteristic: shooting
              schema:
                $ref: "#/components/schemas/Outline"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a sheet laid out for display
      tags:
        - Characters
  /v1/characters/{id}/prices:
    get:
      description: |-
        With the body that buys it, and what blocks it if anything does. There is only ever one page.

        Any member may.
      operationId: listPrices
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - buy:
                      tier: strength
                    what:
                      id: strength
                      name: "Сила: базовая подготовка"
                      name_en: "Strength: basic training"
                    step: 1
                    gain: 3
                    price: 300
                    missions: 0
                    available: true
                  - buy:
                      tier: agility
                    what:
                      id: agility
                      name: "Ловкость: базовая подготовка"
                      name_en: "Agility: basic training"
                    step: 1
                    gain: 3
                    price: 300
                    missions: 0
                    available: true
                next: null
              schema:
                $ref: "#/components/schemas/PagePriceView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List what each next step costs
      tags:
        - Advancement
  /v1/characters/{id}/purchases:
    post:
      description: |-
        Buys one step: a `tier`, an `ability` point, a `perk` or an `action_point`. Not during an encounter.

        For the GM, and for a player with his own characters.
      operationId: createPurchase
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              tier: agility
            schema:
              $ref: "#/components/schemas/Wish"
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad7c-3642-7ec8-8eb4-6c18bab9b678
                kind: purchase
                at: "2026-12-25T13:55:28.450936Z"
                experience: -300
                missions: 0
                balance: 200
                purchase:
                  buy:
                    tier: agility
                  what:
                    id: agility
                    name: "Ловкость: базовая подготовка"
                    name_en: "Agility: basic training"
                  step: 1
                  gain: 3
                  price: 300
                character:
                  id: 01a2ad7c-3631-7872-9b8c-c96b516723d3
                  name: Вера
                  owner: 01a2ad7c-3630-7e54-ad64-c46d8697f381
                  status: alive
                  approved: true
                  health: unhurt
                  biography: ""
                  sheet:
                    characteristics:
                      strength: 10
                      agility: 13
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                    stats:
                      shooting: 14
                      fighting: 14
                      gunnery: 0
                      pilot_air: 0
                      pilot_ground: 0
                      pilot_mech: 0
                    abilities:
                      Медицина:
                        characteristic: intelligence
                        level: 11
                    perks: []
                    max_health: 12
                    health: 12
                    action_points: 5
                    armour: 0
                    fist_damage: 1d3
                    weapons:
                      - id: pistol
                        name: Пистолет
                        class: pistol
                        damage: 2d6
                        wound: bullet
                        trauma_bonus: 0
                        magazine: 8
                        loaded: 8
                    items:
                      - id: medkit
                        name: Аптечка
                        count: 2
                        ability: Медицина
                        difficulty: medium
                        heal: 1d6
                    tiers:
                      agility: 1
                    ability_purchases: {}
                    injuries: []
                    effective:
                      strength: 10
                      agility: 13
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                      action_points: 5
                  orders:
                    reaction: best
                    free_attacks: true
                    autopilot: "off"
                  experience: 200
                  missions: 0
                  created_at: "2026-12-25T13:55:28.43355Z"
              schema:
                $ref: "#/components/schemas/Booking"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Spend experience
      tags:
        - Advancement
  /v1/characters/{id}/purchases/{purchase}/refund:
    post:
      description: |-
        Returns the price that was paid. Steps of one thing are refunded from the last one back.

        GM only.
      operationId: refundPurchase
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: purchase
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              reason: Ошибка
            schema:
              $ref: "#/components/schemas/RefundInput"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3ccb-7ba2-a7fc-50aa86fc9888
                kind: refund
                at: "2026-12-25T13:55:30.123749Z"
                experience: 300
                missions: 0
                balance: 500
                reason: Ошибка
                purchase:
                  buy:
                    tier: agility
                  what:
                    id: agility
                    name: "Ловкость: базовая подготовка"
                    name_en: "Agility: basic training"
                  step: 1
                  gain: 3
                  price: 300
                refunds: 01a2ad7c-3cc6-77c0-9e81-8d3ca130a60c
                character:
                  id: 01a2ad7c-3cc0-7d2e-8808-725aab337569
                  name: Вера
                  owner: 01a2ad7c-3cbf-7a9c-9ecd-156be22f0641
                  status: alive
                  approved: true
                  health: unhurt
                  biography: ""
                  sheet:
                    characteristics:
                      strength: 10
                      agility: 10
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                    stats:
                      shooting: 14
                      fighting: 14
                      gunnery: 0
                      pilot_air: 0
                      pilot_ground: 0
                      pilot_mech: 0
                    abilities:
                      Медицина:
                        characteristic: intelligence
                        level: 11
                    perks: []
                    max_health: 12
                    health: 12
                    action_points: 5
                    armour: 0
                    fist_damage: 1d3
                    weapons:
                      - id: pistol
                        name: Пистолет
                        class: pistol
                        damage: 2d6
                        wound: bullet
                        trauma_bonus: 0
                        magazine: 8
                        loaded: 8
                    items:
                      - id: medkit
                        name: Аптечка
                        count: 2
                        ability: Медицина
                        difficulty: medium
                        heal: 1d6
                    tiers: {}
                    ability_purchases: {}
                    injuries: []
                    effective:
                      strength: 10
                      agility: 10
                      endurance: 10
                      intelligence: 10
                      charisma: 10
                      action_points: 5
                  orders:
                    reaction: best
                    free_attacks: true
                    autopilot: "off"
                  experience: 500
                  missions: 0
                  created_at: "2026-12-25T13:55:30.112859Z"
              schema:
                $ref: "#/components/schemas/Booking"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Refund a purchase
      tags:
        - Advancement
  /v1/characters/{id}/report:
    get:
      description: |-
        The sheet and the biography. Of a secret sheet, only the name and a word for health.

        Any member may.
      operationId: getCharacterReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Вера[/b]

                    [b]Характеристики[/b]
                    • Ближний бой: 40.
                    • Стрельба: 40.
                    • Сила: 40.
                    • Выносливость: 40.
                    • Ловкость: 40.
                    • Восприятие: 40.
                    • Сила воли: 40.

                    [b]Состояние[/b]
                    • Здоровье: 12/12.
                    • Усталость: 0.

                    [b]Умения[/b]
                    • Уклонение: уровень 1 (Ловкость).

                    [b]Навыки[/b]
                    • Стремительная атака.

                    [b]Броня[/b]
                    • Голова: 0.
                    • Руки: 0.
                    • Корпус: 0.
                    • Ноги: 0.

                    [b]Оружие[/b]
                    • Тесак: 1d10, в основной руке.
                    • Трещотка: 1d10+2, дальность 30 м, очередь 3, заряжено 18/18, в неосновной руке.

                    [b]Предметы[/b]
                    • Граната: 2.
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report a character
      tags:
        - Reports
  /v1/characters/{id}/rulings:
    post:
      description: |-
        Healing, rest, treating an injury, loot or a fall. The changes are an encounter's, without `combatants`.

        GM only.
      operationId: ruleOnCharacter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              reason: Сорвалась с лестницы
              changes:
                - kind: damage
                  amount: 1d5
                  soak: false
            schema:
              $ref: "#/components/schemas/RulingInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                character:
                  id: 01a2ad7c-3d4e-763d-abf5-9b01f1504dec
                  name: Вера
                  owner: 01a2ad7c-3d4d-7594-a50a-873245e0e620
                  status: alive
                  approved: true
                  health: wounded
                  biography: ""
                  sheet:
                    characteristics:
                      agility: 40
                      melee: 40
                      perception: 40
                      shooting: 40
                      strength: 40
                      toughness: 40
                      willpower: 40
                    skills:
                      dodge:
                        characteristic: agility
                        level: 1
                    talents:
                      - swift_attack
                    max_health: 12
                    health: 11
                    fatigue: 0
                    size: average
                    armour:
                      head: 0
                      body: 0
                      arms: 0
                      legs: 0
                    weapons:
                      - id: sword
                        name: Тесак
                        kind: melee
                        damage: 1d10
                        hand: main
                      - id: gun
                        name: Трещотка
                        kind: ranged
                        damage: 1d10+2
                        range: 30
                        rate: 3
                        magazine: 18
                        loaded: 18
                        reload: 2
                        hand: "off"
                    items:
                      - id: grenade
                        name: Граната
                        count: 2
                  orders:
                    reaction: best
                    free_attacks: true
                    autopilot: "off"
                  created_at: "2026-12-25T13:55:30.254404Z"
                events:
                  - seq: 10
                    kind: ruling
                    at: "2026-12-25T13:55:30.271545Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      reason: Сорвалась с лестницы
                    proof: 1
                    text: "Решение мастера: Сорвалась с лестницы"
                  - seq: 11
                    kind: damaged
                    at: "2026-12-25T13:55:30.271545Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      target:
                        id: 01a2ad7c-3d4e-763d-abf5-9b01f1504dec
                        name: Вера
                      cause:
                        id: ruling
                        name: Решение мастера
                        name_en: GM's ruling
                      expression: 1d5
                      faces:
                        - 1
                      damage:
                        - id: ruling
                          name: Решение мастера
                          name_en: GM's ruling
                          value: 1
                          rule: G1
                      amount: 1
                      health: wounded
                      health_left:
                        id: health
                        name: Здоровье
                        name_en: Health
                        value: 11
                        max: 12
                    dice:
                      - sides: 5
                        face: 1
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Вера получает 1 ед. урона (1d5: 1; решение мастера +1). Здоровье: 11/12."
                proof:
                  index: 1
                  subject: character:01a2ad7c-3d4e-763d-abf5-9b01f1504dec
                  salt: ""
                  key: af2e6a40428cb0bd52fc659b6787d098ee69ea6be2ba36cc5b68662fb76d39c3
                  commitment: a60fc9408ef8bc1fc84d4b5d5db72429916ff57bd446951d823f611e39b397fc
                  next_commitment: 708debe201951324fb362d94ea98d0007bc5597e6f9a0a34462bd93402f4d894
                  dice:
                    - sides: 5
                      face: 1
                  previous_hash: ""
                  hash: 7a6b85609170a929ba074f4417f367820d54bb77178ad12210a657ac477a5dbe
                  secret_chain:
                    commitment: 2bc2da197b5fbe39a2c1fa0f1a822d428c42f123bed950f0c4a8ca6d09b178ec
                    next_commitment: 82056a06419f50784d8536918c12a722becc1c195ce76ed507e11952f83e18ee
                    key: dd9c3aab24532128be4402b9d259a1308dbaa93b43ba9326249c934b496ffd9e
                    dice: []
              schema:
                $ref: "#/components/schemas/CharacterOutcome"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Make a ruling between fights
      tags:
        - Characters
  /v1/encounters/{id}:
    get:
      description: |-
        A hidden combatant appears only to the GM and to his own player. While he is awaited, others see a prompt of kind `gm`.

        Any member may.
      operationId: getEncounter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-37a1-74da-8cc6-26f001945238
                name: Засада
                pace: round
                deadline: 48h
                on_deadline: default
                status: open
                round: 1
                phase: planning
                step: 1
                winner: null
                paused: false
                due_at: "2026-12-27T13:55:28.80341Z"
                waiting_for:
                  - id: "2"
                    kind: plan
                    encounter: 01a2ad7c-37a1-74da-8cc6-26f001945238
                    round: 1
                    combatant: rat-2
                    character: 01a2ad7c-379f-7c50-82dc-b7f635195cbd
                    name: Крыса-2
                    blocking: true
                    yours: true
                    due_at: "2026-12-27T13:55:28.80341Z"
                  - id: "3"
                    kind: plan
                    encounter: 01a2ad7c-37a1-74da-8cc6-26f001945238
                    round: 1
                    combatant: rat-1
                    character: 01a2ad7c-379f-7c50-82dc-b7f635195cbd
                    name: Крыса-1
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T13:55:28.80341Z"
                planning_order:
                  - rat-2
                  - rat-1
                  - oleg
                  - vera
                turn_order: []
                combatants:
                  - id: vera
                    name: Вера
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-379a-7271-b560-11c1209957b2
                    position:
                      x: 0
                      "y": 0
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                  - id: oleg
                    name: Олег
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-379c-755a-a54b-b8b0d1136258
                    position:
                      x: 0
                      "y": 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                scene:
                  light: lit
                  smoke: false
                  rough_terrain: false
                  severe_weather: false
                  surface: normal
                url: https://dice.example.org/e/01a2ad7c-37a1-74da-8cc6-26f001945238
                created_at: "2026-12-25T13:55:28.801262Z"
              schema:
                $ref: "#/components/schemas/EncounterView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read an encounter
      tags:
        - Encounters
    patch:
      description: |-
        `due_at` extends the present deadline, and `paused` stops and starts the clocks. A new `deadline` starts them afresh.

        GM only.
      operationId: updateEncounter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              paused: true
            schema:
              $ref: "#/components/schemas/EncounterMergePatch"
          application/merge-patch+json:
            example:
              paused: true
            schema:
              $ref: "#/components/schemas/EncounterMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3e8a-7205-aa70-387911c38361
                name: Засада
                pace: round
                deadline: 48h
                on_deadline: default
                status: open
                round: 1
                phase: planning
                step: 1
                winner: null
                paused: true
                due_at: null
                waiting_for:
                  - id: "2"
                    kind: plan
                    encounter: 01a2ad7c-3e8a-7205-aa70-387911c38361
                    round: 1
                    combatant: rat-1
                    character: 01a2ad7c-3e89-71ef-bec8-d1d328c9808c
                    name: Крыса-1
                    blocking: true
                    yours: true
                    due_at: null
                  - id: "3"
                    kind: plan
                    encounter: 01a2ad7c-3e8a-7205-aa70-387911c38361
                    round: 1
                    combatant: oleg
                    character: 01a2ad7c-3e86-77e4-a009-a65350797c23
                    name: Олег
                    blocking: false
                    yours: true
                    due_at: null
                planning_order:
                  - rat-1
                  - oleg
                  - vera
                  - rat-2
                turn_order: []
                combatants:
                  - id: vera
                    name: Вера
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-3e84-7c09-b77b-941f700c6c20
                    position:
                      x: 0
                      "y": 0
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                  - id: oleg
                    name: Олег
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-3e86-77e4-a009-a65350797c23
                    position:
                      x: 0
                      "y": 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                scene:
                  light: lit
                  smoke: false
                  rough_terrain: false
                  severe_weather: false
                  surface: normal
                url: https://dice.example.org/e/01a2ad7c-3e8a-7205-aa70-387911c38361
                created_at: "2026-12-25T13:55:30.57011Z"
              schema:
                $ref: "#/components/schemas/EncounterView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change the pace or the clocks
      tags:
        - Encounters
  /v1/encounters/{id}/answers:
    post:
      description: |-
        A reaction, or the GM's `continue`. A prompt that is no longer waiting is refused with 409.

        For the GM, and for a player with his own characters.
      operationId: answerPrompt
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              prompt: "1"
              choice: continue
            schema:
              $ref: "#/components/schemas/AnswerInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3536-719e-b3a1-5a425c224f00
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 1
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:28.187959Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2ad7c-3536-719e-b3a1-5a425c224f00
                      round: 1
                      combatant: vera
                      character: 01a2ad7c-3531-7239-a679-ab2ec9ddbe39
                      name: Вера
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:28.187959Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad7c-3536-719e-b3a1-5a425c224f00
                      round: 1
                      combatant: rat-1
                      character: 01a2ad7c-3535-717e-ad13-dc9e4877149b
                      name: Крыса-1
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T13:55:28.187959Z"
                  planning_order:
                    - vera
                    - rat-1
                    - rat-2
                    - oleg
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3531-7239-a679-ab2ec9ddbe39
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3532-7acd-840c-59cee76f45f9
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3536-719e-b3a1-5a425c224f00
                  created_at: "2026-12-25T13:55:28.182089Z"
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T13:55:28.187959Z"
                    encounter: 01a2ad7c-3536-719e-b3a1-5a425c224f00
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T13:55:28.187959Z"
                    encounter: 01a2ad7c-3536-719e-b3a1-5a425c224f00
                    round: 1
                    step: 1
                    voided: false
                    data:
                      step:
                        id: awareness
                        name: Внимательность
                        name_en: Awareness
                      members:
                        - id: vera
                          name: Вера
                      face: 3
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 7
                    dice:
                      - sides: 10
                        face: 3
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 7 (d10: 3; восприятие +4)."
                proof:
                  index: 1
                  subject: encounter:01a2ad7c-3536-719e-b3a1-5a425c224f00:1
                  salt: ""
                  key: 641b4f443980c5bc6bdfb0d904c345124e3756ec66c580ff9369f18c789cb47f
                  commitment: 86a9de315bae4be486c6c68d318c5dc3254681a30185b9633ae66cc8f34f60ba
                  next_commitment: ede273201520fd9a466686bfe8d6798607c770d3b8634f7df26dfef9aa779ec0
                  dice:
                    - sides: 10
                      face: 3
                    - sides: 10
                      face: 10
                  previous_hash: ""
                  hash: 71e2393bcfb6f92a9bbd735df7cfd320e0f060119bf12da468327577b2fede11
                  secret_chain:
                    commitment: 708a734d8cf843210394dc3bb095d06c3bfad0c8560af4dd8c8b07a828c24957
                    next_commitment: 3e4e035ddb486e96a613c42fcaadc88734cdfc9039023ce49dd38f8d950e1400
                    key: 06218c86de644dd59dccd7abcd5f6e5c9786838189c284d4a9d2e1217ae010ce
                    dice: []
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Answer a prompt
      tags:
        - Play
  /v1/encounters/{id}/combatants:
    post:
      description: |-
        They can be attacked at once.

        GM only.
      operationId: addCombatants
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              combatants:
                - id: rat
                  character: 01a2ad7c-3522-714e-890a-96d99e640985
                  side: rats
                  copies: 1
            schema:
              $ref: "#/components/schemas/JoinInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3522-7e64-b85d-2c2d1a18a8b1
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 2
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:28.165465Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2ad7c-3522-7e64-b85d-2c2d1a18a8b1
                      round: 1
                      combatant: rat-2
                      character: 01a2ad7c-3522-714e-890a-96d99e640985
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:28.165465Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad7c-3522-7e64-b85d-2c2d1a18a8b1
                      round: 1
                      combatant: vera
                      character: 01a2ad7c-3518-7d0b-aa6a-227a4d50e678
                      name: Вера
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T13:55:28.165465Z"
                  planning_order:
                    - rat-2
                    - vera
                    - rat-1
                    - oleg
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3518-7d0b-aa6a-227a4d50e678
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-351f-7bba-be6f-7117f0e4dcff
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3522-7e64-b85d-2c2d1a18a8b1
                  created_at: "2026-12-25T13:55:28.162927Z"
                events:
                  - seq: 22
                    kind: combatant_joined
                    at: "2026-12-25T13:55:28.172079Z"
                    encounter: 01a2ad7c-3522-7e64-b85d-2c2d1a18a8b1
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: rat-3
                        name: Крыса-3
                      side: rats
                    text: Крыса-3 вступает в бой, сторона «rats».
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Bring in reinforcements
      tags:
        - Play
  /v1/encounters/{id}/combatants/{combatant}:
    delete:
      description: |-
        His sheet is written back, and nobody else loses a turn.

        GM only.
      operationId: removeCombatant
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              salt: на случай броска
            schema:
              $ref: "#/components/schemas/Throw"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad97-fa27-7a7b-a57e-2562d5259452
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 2
                  winner: null
                  paused: false
                  due_at: "2026-12-27T14:25:48.078241Z"
                  waiting_for:
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad97-fa27-7a7b-a57e-2562d5259452
                      round: 1
                      combatant: rat-2
                      character: 01a2ad97-fa1f-716d-aa17-b674a11c6039
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:25:48.078241Z"
                    - id: "4"
                      kind: plan
                      encounter: 01a2ad97-fa27-7a7b-a57e-2562d5259452
                      round: 1
                      combatant: oleg
                      character: 01a2ad97-fa0b-7f04-879a-ead46cbee8ae
                      name: Олег
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:25:48.078241Z"
                  planning_order:
                    - rat-2
                    - oleg
                    - rat-1
                  turn_order: []
                  combatants:
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad97-fa0b-7f04-879a-ead46cbee8ae
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: rat-1
                      name: Крыса-1
                      side: rats
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad97-fa1f-716d-aa17-b674a11c6039
                      copy: true
                      position:
                        x: 10
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad97-fa27-7a7b-a57e-2562d5259452
                  created_at: "2026-12-25T14:25:48.071654Z"
                events:
                  - seq: 22
                    kind: combatant_removed
                    at: "2026-12-25T14:25:48.178911Z"
                    encounter: 01a2ad97-fa27-7a7b-a57e-2562d5259452
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                    text: Вера выбывает из боя.
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Remove a combatant
      tags:
        - Play
  /v1/encounters/{id}/combatants/{combatant}/options:
    get:
      description: |-
        Every action, with its cost, targets and chances or the reason why not, from the check that validates a plan or a turn. Each of its `choices` can be sent as it is.

        For the GM, and for a player with his own characters.
      operationId: getOptions
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                combatant: vera
                ap_left: 2
                actions:
                  - action: attack
                    name: Простая атака
                    name_en: Attack
                    ap: 1
                    legal: true
                    targets:
                      - id: rat-1
                        name: Крыса-1
                      - id: rat-2
                        name: Крыса-2
                    choices:
                      - action:
                          action: attack
                          target: rat-1
                          weapon: sword
                        label: Крыса-1, Тесак
                        ap: 1
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                      - action:
                          action: attack
                          target: rat-2
                          weapon: sword
                        label: Крыса-2, Тесак
                        ap: 1
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                    adjustable:
                      - weapon
                      - location
                  - action: guarded_attack
                    name: Осторожная атака
                    name_en: Guarded attack
                    ap: 2
                    legal: true
                    targets:
                      - id: rat-1
                        name: Крыса-1
                      - id: rat-2
                        name: Крыса-2
                    choices:
                      - action:
                          action: guarded_attack
                          target: rat-1
                          weapon: sword
                        label: Крыса-1, Тесак
                        ap: 2
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                      - action:
                          action: guarded_attack
                          target: rat-2
                          weapon: sword
                        label: Крыса-2, Тесак
                        ap: 2
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                    adjustable:
                      - weapon
                      - location
              schema:
                $ref: "#/components/schemas/Options"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List what a combatant may do
      tags:
        - Forecasts
  /v1/encounters/{id}/combatants/{combatant}/orders:
    patch:
      description: |-
        For this encounter only; they start as the character's. New orders answer a waiting prompt if they can.

        For the GM, and for a player with his own characters.
      operationId: setOrders
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              reaction: ask
              autopilot: on_deadline
            schema:
              $ref: "#/components/schemas/OrdersInput"
          application/merge-patch+json:
            example:
              reaction: ask
              autopilot: on_deadline
            schema:
              $ref: "#/components/schemas/OrdersInput"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7d-471d-78c3-9f9d-051be17ba7f5
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 0
                  phase: between_rounds
                  step: 1
                  winner: null
                  paused: false
                  due_at: null
                  waiting_for:
                    - id: "1"
                      kind: continue
                      encounter: 01a2ad7d-471d-78c3-9f9d-051be17ba7f5
                      blocking: true
                      yours: true
                      due_at: null
                      choices:
                        - continue
                  planning_order: []
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7d-4714-7214-9c55-2dea1b874aa1
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: ask
                        free_attacks: true
                        autopilot: on_deadline
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7d-4717-75b2-b9c7-461852e91fbe
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7d-471d-78c3-9f9d-051be17ba7f5
                  created_at: "2026-12-25T13:56:38.301556Z"
                events:
                  - seq: 15
                    kind: orders_changed
                    at: "2026-12-25T13:56:38.307159Z"
                    encounter: 01a2ad7d-471d-78c3-9f9d-051be17ba7f5
                    round: 0
                    step: 1
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                    text: "Вера: постоянные указания изменены."
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change standing orders
      tags:
        - Play
  /v1/encounters/{id}/end:
    post:
      description: |-
        Writes the sheets back, and sends the dead to the graveyard. It cannot be undone.

        GM only.
      operationId: endEncounter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/EndInput"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3745-725d-8501-eee3d935e9da
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: ended
                  round: 0
                  phase: between_rounds
                  step: 1
                  winner: null
                  paused: false
                  due_at: null
                  waiting_for: []
                  planning_order: []
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-373f-79ff-96c4-ae859151a142
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3741-78e6-acbe-dd6b69872dc2
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3745-725d-8501-eee3d935e9da
                  created_at: "2026-12-25T13:55:28.709133Z"
                events:
                  - seq: 15
                    kind: encounter_ended
                    at: "2026-12-25T13:55:28.717469Z"
                    encounter: 01a2ad7c-3745-725d-8501-eee3d935e9da
                    round: 0
                    step: 1
                    voided: false
                    data:
                      name: Засада
                    text: Бой «Засада» окончен.
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: End an encounter
      tags:
        - Play
  /v1/encounters/{id}/previews:
    post:
      description: |-
        Itemised target numbers, exact odds and the options that remain, as things stand. Numbers that you may not know are replaced by neutral ones, and listed in `assumes`.

        For the GM, and for a player with his own characters.
      operationId: createPreview
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              combatant: vera
              actions:
                - action: shoot
                  target: rat-1
            schema:
              $ref: "#/components/schemas/PreviewInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                combatant: vera
                ap_left: 1
                actions:
                  - action:
                      id: shoot
                      name: Простой выстрел
                      name_en: Shoot
                    ap: 1
                    rolls:
                      - purpose: hit
                        target:
                          id: rat-1
                          name: Крыса-1
                        base: 40
                        modifiers:
                          - id: off_hand
                            name: Неосновная рука
                            name_en: Off hand
                            value: -20
                            rule: M2
                          - id: range
                            name: Меньше половины дальности
                            name_en: Under half range
                            value: 10
                            rule: M0
                        target_number: 30
                        comparison: at_or_below
                        chance:
                          numerator: "3"
                          denominator: "10"
                          value: 0.3
                        jam:
                          numerator: "1"
                          denominator: "20"
                          value: 0.05
                        damage:
                          mean:
                            numerator: "81"
                            denominator: "125"
                            value: 0.648
                          distribution:
                            - total: 0
                              chance:
                                numerator: "107"
                                denominator: "125"
                                value: 0.856
                            - total: 1
                              chance:
                                numerator: "9"
                                denominator: "500"
                                value: 0.018
                options:
                  - action: attack
                    name: Простая атака
                    name_en: Attack
                    ap: 1
                    legal: true
                    targets:
                      - id: rat-1
                        name: Крыса-1
                      - id: rat-2
                        name: Крыса-2
                    choices:
                      - action:
                          action: attack
                          target: rat-1
                          weapon: sword
                        label: Крыса-1, Тесак
                        ap: 1
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                      - action:
                          action: attack
                          target: rat-2
                          weapon: sword
                        label: Крыса-2, Тесак
                        ap: 1
                        warning:
                          code: out_of_reach
                          detail: the target is out of reach
                    adjustable:
                      - weapon
                      - location
                  - action: guarded_attack
                    name: Осторожная атака
                    name_en: Guarded attack
                    ap: 2
                    legal: false
                    reason:
                      code: too_many_ap
                      detail: That takes 3 AP, and there are only 2
                    targets: []
                    choices: []
                assumes:
                  - id: as_things_stand
                    detail: Nothing changes before his turn, and his rolls change nothing for his later actions but the target's use of a reaction
                  - id: best_reaction
                    combatant: rat-1
                    detail: The target answers the first hit with the best reaction that is open
              schema:
                $ref: "#/components/schemas/Preview"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Preview a plan or a turn
      tags:
        - Forecasts
  /v1/encounters/{id}/report:
    get:
      description: |-
        The round in play or just played. Before the first, who is there and how they fare.

        Any member may.
      operationId: getEncounterReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Засада[/b]

                    [b]Положение сейчас[/b]
                    • [b]Вера[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Олег[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Крыса-1[/b] [i](rats)[/i]: без ран.
                    • [b]Крыса-2[/b] [i](rats)[/i]: без ран.

                    Слово за мастером.

                    [url=https://dice.example.org/e/01a2ad7c-37f9-7802-b7dd-7f65e8fb45f0]Проверить бой[/url]
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report the latest round
      tags:
        - Reports
  /v1/encounters/{id}/reveal:
    post:
      description: |-
        Makes public its hidden combatants, their events and the keys of their dice. The GM's sheets stay secret.

        GM only.
      operationId: revealEncounter
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3cf0-783a-8b30-7d9238306688
                name: Засада
                pace: round
                deadline: 48h
                on_deadline: default
                status: ended
                round: 0
                phase: between_rounds
                step: 1
                winner: null
                paused: false
                due_at: null
                waiting_for: []
                planning_order: []
                turn_order: []
                combatants:
                  - id: vera
                    name: Вера
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-3ceb-7251-8af2-573086b38410
                    position:
                      x: 0
                      "y": 0
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                  - id: oleg
                    name: Олег
                    side: gang
                    health: unhurt
                    conditions: []
                    gauges:
                      - id: health
                        name: Здоровье
                        name_en: Health
                        value: 12
                        max: 12
                      - id: fatigue
                        name: Усталость
                        name_en: Fatigue
                        value: 0
                        max: 4
                    character: 01a2ad7c-3cec-7b0a-b812-64f2fd8be5d8
                    position:
                      x: 0
                      "y": 2
                    orders:
                      reaction: best
                      free_attacks: true
                      autopilot: "off"
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 40
                        perception: 40
                        shooting: 40
                        strength: 40
                        toughness: 40
                        willpower: 40
                      skills:
                        dodge:
                          characteristic: agility
                          level: 1
                      talents:
                        - swift_attack
                      max_health: 12
                      health: 12
                      fatigue: 0
                      size: average
                      armour:
                        head: 0
                        body: 0
                        arms: 0
                        legs: 0
                      weapons:
                        - id: sword
                          name: Тесак
                          kind: melee
                          damage: 1d10
                          hand: main
                        - id: gun
                          name: Трещотка
                          kind: ranged
                          damage: 1d10+2
                          range: 30
                          rate: 3
                          magazine: 18
                          loaded: 18
                          reload: 2
                          hand: "off"
                      items:
                        - id: grenade
                          name: Граната
                          count: 2
                scene:
                  light: lit
                  smoke: false
                  rough_terrain: false
                  severe_weather: false
                  surface: normal
                url: https://dice.example.org/e/01a2ad7c-3cf0-783a-8b30-7d9238306688
                created_at: "2026-12-25T13:55:30.160523Z"
              schema:
                $ref: "#/components/schemas/EncounterView"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Reveal what was hidden in an ended encounter
      tags:
        - Encounters
  /v1/encounters/{id}/rounds:
    get:
      description: |-
        Each with its initiative, declared plans and events.

        Any member may.
      operationId: listRounds
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - encounter: 01a2ad7c-3c2c-7050-99d0-d081130841cb
                    round: 1
                    finished: false
                    initiative:
                      - step:
                          id: awareness
                          name: Внимательность
                          name_en: Awareness
                        members:
                          - id: vera
                            name: Вера
                        face: 4
                        modifiers:
                          - id: perception
                            name: Восприятие
                            name_en: Perception
                            value: 4
                            rule: R1
                        total: 8
                      - step:
                          id: awareness
                          name: Внимательность
                          name_en: Awareness
                        members:
                          - id: oleg
                            name: Олег
                        face: 10
                        modifiers:
                          - id: perception
                            name: Восприятие
                            name_en: Perception
                            value: 4
                            rule: R1
                        total: 14
                    plans: []
                    events:
                      - seq: 15
                        kind: round_opened
                        at: "2026-12-25T13:55:29.965777Z"
                        encounter: 01a2ad7c-3c2c-7050-99d0-d081130841cb
                        round: 1
                        step: 1
                        voided: false
                        data:
                          round: 1
                        proof: 1
                        text: Раунд 1
                      - seq: 16
                        kind: initiative_rolled
                        at: "2026-12-25T13:55:29.965777Z"
                        encounter: 01a2ad7c-3c2c-7050-99d0-d081130841cb
                        round: 1
                        step: 1
                        voided: false
                        data:
                          step:
                            id: awareness
                            name: Внимательность
                            name_en: Awareness
                          members:
                            - id: vera
                              name: Вера
                          face: 4
                          modifiers:
                            - id: perception
                              name: Восприятие
                              name_en: Perception
                              value: 4
                              rule: R1
                          total: 8
                        dice:
                          - sides: 10
                            face: 4
                            proof: 1
                            position: 1
                        proof: 1
                        text: "Внимательность: Вера 8 (d10: 4; восприятие +4)."
                next: null
              schema:
                $ref: "#/components/schemas/PageRoundView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List an encounter's rounds
      tags:
        - Encounters
    post:
      description: |-
        Plays as far as it can: if every plan is in already, to the end of the round.

        GM only.
      operationId: openRound
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Throw"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3cb4-7d4c-a625-478769be6a49
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 1
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:30.106538Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2ad7c-3cb4-7d4c-a625-478769be6a49
                      round: 1
                      combatant: oleg
                      character: 01a2ad7c-3cb0-7a3b-a332-c0a003d2c56c
                      name: Олег
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:30.106538Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad7c-3cb4-7d4c-a625-478769be6a49
                      round: 1
                      combatant: rat-2
                      character: 01a2ad7c-3cb3-7f3c-a31d-199f21be4357
                      name: Крыса-2
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T13:55:30.106538Z"
                  planning_order:
                    - oleg
                    - rat-2
                    - rat-1
                    - vera
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3caf-70be-b2c9-4e56ec9f4b49
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3cb0-7a3b-a332-c0a003d2c56c
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3cb4-7d4c-a625-478769be6a49
                  created_at: "2026-12-25T13:55:30.100852Z"
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T13:55:30.106538Z"
                    encounter: 01a2ad7c-3cb4-7d4c-a625-478769be6a49
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T13:55:30.106538Z"
                    encounter: 01a2ad7c-3cb4-7d4c-a625-478769be6a49
                    round: 1
                    step: 1
                    voided: false
                    data:
                      step:
                        id: awareness
                        name: Внимательность
                        name_en: Awareness
                      members:
                        - id: vera
                          name: Вера
                      face: 8
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 12
                    dice:
                      - sides: 10
                        face: 8
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 12 (d10: 8; восприятие +4)."
                proof:
                  index: 1
                  subject: encounter:01a2ad7c-3cb4-7d4c-a625-478769be6a49:1
                  salt: ""
                  key: 5d67359f6ff53f7db79b2d1332e0d72afac006813c04ec8d5e7f539de77e8cae
                  commitment: 30df04f17daf18aa425c8653a2d34298f6bcd80e9d398127f80a9a6b632b765a
                  next_commitment: c9593a00d388bb7adde77e1bce00c3f7e41bec56a2403d2e2f974db7b2b8368e
                  dice:
                    - sides: 10
                      face: 8
                    - sides: 10
                      face: 1
                  previous_hash: ""
                  hash: 39a249e5d5e85add5006c0f88a4c2f1eb5712d6ff41cf38ad9f3f1161c51de53
                  secret_chain:
                    commitment: 9863e9e889dc2963ac23d9df107c8196519a0a885ef44b824f0bb3be20885ff4
                    next_commitment: 29efc3676a06696ff7b81d38b4d4076e490eb205be4e09866397e095b5fd1994
                    key: aa8f495b5314d2fb574794b1d3eda06c456761e90e2485169e1475530e4e64f6
                    dice: []
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Open the next round
      tags:
        - Play
  /v1/encounters/{id}/rounds/{round}:
    get:
      description: |-
        Its initiative, declared plans and events, so far as it has gone.

        Any member may.
      operationId: getRound
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter: 01a2ad7c-3aad-77d3-8d90-278b8c4e6402
                round: 1
                finished: false
                initiative:
                  - step:
                      id: awareness
                      name: Внимательность
                      name_en: Awareness
                    members:
                      - id: vera
                        name: Вера
                    face: 3
                    modifiers:
                      - id: perception
                        name: Восприятие
                        name_en: Perception
                        value: 4
                        rule: R1
                    total: 7
                  - step:
                      id: awareness
                      name: Внимательность
                      name_en: Awareness
                    members:
                      - id: oleg
                        name: Олег
                    face: 6
                    modifiers:
                      - id: perception
                        name: Восприятие
                        name_en: Perception
                        value: 4
                        rule: R1
                    total: 10
                plans: []
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T13:55:29.590335Z"
                    encounter: 01a2ad7c-3aad-77d3-8d90-278b8c4e6402
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T13:55:29.590335Z"
                    encounter: 01a2ad7c-3aad-77d3-8d90-278b8c4e6402
                    round: 1
                    step: 1
                    voided: false
                    data:
                      step:
                        id: awareness
                        name: Внимательность
                        name_en: Awareness
                      members:
                        - id: vera
                          name: Вера
                      face: 3
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 7
                    dice:
                      - sides: 10
                        face: 3
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 7 (d10: 3; восприятие +4)."
              schema:
                $ref: "#/components/schemas/RoundView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a round
      tags:
        - Encounters
  /v1/encounters/{id}/rounds/{round}/plans:
    post:
      description: |-
        For the present round or the next; all are taken, or none. A plan stays sealed, and can be replaced, until its place comes. The last declaration runs the round.

        For the GM, and for a player with his own characters.
      operationId: sendPlans
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              plans:
                - combatant: vera
                  micro:
                    - Кричит
                  actions:
                    - action: aim
                      ap: 1
                    - action: shoot
                      target: rat-1
            schema:
              $ref: "#/components/schemas/PlansInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 2
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:30.284864Z"
                  waiting_for:
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                      round: 1
                      combatant: rat-2
                      character: 01a2ad7c-3d69-750c-b608-00344589570f
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:30.284864Z"
                    - id: "4"
                      kind: plan
                      encounter: 01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                      round: 1
                      combatant: rat-1
                      character: 01a2ad7c-3d69-750c-b608-00344589570f
                      name: Крыса-1
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T13:55:30.284864Z"
                  planning_order:
                    - vera
                    - rat-2
                    - rat-1
                    - oleg
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3d65-7014-a7da-31c06727140a
                      position:
                        x: 0
                        "y": 0
                      plan:
                        combatant: vera
                        actions:
                          - action: aim
                            ap: 1
                          - action: shoot
                            target: rat-1
                        micro:
                          - Кричит
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3d66-7e5b-bd13-d0db2cd8cc1c
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                  created_at: "2026-12-25T13:55:30.282234Z"
                events:
                  - seq: 22
                    kind: plan_sealed
                    at: "2026-12-25T13:55:30.293971Z"
                    encounter: 01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                      actions:
                        - action:
                            id: aim
                            name: Прицеливание
                            name_en: Aim
                          ap: 1
                        - action:
                            id: shoot
                            name: Простой выстрел
                            name_en: Shoot
                          ap: 1
                          targets:
                            - id: rat-1
                              name: Крыса-1
                      micro:
                        - Кричит
                      round: 1
                    text: "Вера, закрытая заявка на раунд 1: Прицеливание, 1 ОД; Простой выстрел, цель — Крыса-1; микродействия: «Кричит»."
                  - seq: 23
                    kind: plan_declared
                    at: "2026-12-25T13:55:30.293971Z"
                    encounter: 01a2ad7c-3d6a-73e8-bfd6-a2e65707fa31
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                      actions:
                        - action:
                            id: aim
                            name: Прицеливание
                            name_en: Aim
                          ap: 1
                        - action:
                            id: shoot
                            name: Простой выстрел
                            name_en: Shoot
                          ap: 1
                          targets:
                            - id: rat-1
                              name: Крыса-1
                      micro:
                        - Кричит
                      by: player
                    text: "Вера заявляет: Прицеливание, 1 ОД; Простой выстрел, цель — Крыса-1; микродействия: «Кричит»."
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Send plans (d100)
      tags:
        - Play
  /v1/encounters/{id}/rounds/{round}/plans/{combatant}:
    delete:
      description: |-
        The combatant is awaited again, until the same deadline.

        For the GM, and for a player with his own characters.
      operationId: withdrawPlan
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3ec9-7b69-8846-1255e3d118dc
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 0
                  phase: between_rounds
                  step: 2
                  winner: null
                  paused: false
                  due_at: null
                  waiting_for:
                    - id: "1"
                      kind: continue
                      encounter: 01a2ad7c-3ec9-7b69-8846-1255e3d118dc
                      blocking: true
                      yours: true
                      due_at: null
                      choices:
                        - continue
                  planning_order: []
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3ec0-7c04-be60-be61b0532a58
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3ec2-7bcb-b9d4-6fbceb69b12d
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3ec9-7b69-8846-1255e3d118dc
                  created_at: "2026-12-25T13:55:30.633727Z"
                events:
                  - seq: 16
                    kind: plan_withdrawn
                    at: "2026-12-25T13:55:30.647364Z"
                    encounter: 01a2ad7c-3ec9-7b69-8846-1255e3d118dc
                    round: 0
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                      round: 1
                    text: Вера отзывает заявку на раунд 1.
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Withdraw a sealed plan (d100)
      tags:
        - Play
    get:
      description: |-
        For its player and the GM. Once declared, a plan is in the round and no longer here.

        For the GM, and for a player with his own characters.
      operationId: getSealedPlan
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                combatant: vera
                actions:
                  - action: aim
                    ap: 2
              schema:
                $ref: "#/components/schemas/Plan"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a sealed plan (d100)
      tags:
        - Play
  /v1/encounters/{id}/rounds/{round}/report:
    get:
      description: |-
        The order, what each did, each roll against its target, and everyone's state at the round's end. The latest round also says who is awaited. What was undone is left out.

        Any member may.
      operationId: getRoundReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Засада — раунд 1[/b]

                    [b]Внимательность[/b]: Вера [b]6[/b] [i](d10: 2; восприятие +4)[/i], Олег [b]14[/b] [i](d10: 10; восприятие +4)[/i], Крыса-1 [i](d10: 10)[/i], Крыса-2 [i](d10: 5)[/i].
                    [b]Порядок заявок[/b]: Вера, Крыса-2, Крыса-1, Олег.

                    [b]Положение сейчас[/b]
                    • [b]Вера[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Олег[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Крыса-1[/b] [i](rats)[/i]: без ран.
                    • [b]Крыса-2[/b] [i](rats)[/i]: без ран.

                    Ждём заявку до 27.12.2026 16:55 МСК (13:55 UTC): [b]Вера[/b], [b]Крыса-2[/b], [b]Крыса-1[/b], [b]Олег[/b].

                    Цепочка кубиков: № 1, хеш 5c798f443458dbae. [url=https://dice.example.org/e/01a2ad7c-3ae0-7112-86e1-3d0ebb73483a?round=1]Проверить бой[/url]
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report a round
      tags:
        - Reports
  /v1/encounters/{id}/rounds/{round}/turns:
    post:
      description: |-
        The actions run at once. With `end_turn: false`, more may follow.

        For the GM, and for a player with his own characters.
      operationId: takeTurn
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 1
          in: path
          name: round
          required: true
          schema:
            minimum: 1
            type: integer
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Acting-For"
      requestBody:
        content:
          application/json:
            example:
              combatant: vera
              actions:
                - action: shoot
                  target: rat-1
            schema:
              $ref: "#/components/schemas/TurnInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: turns
                  step: 2
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:30.428696Z"
                  waiting_for:
                    - id: "3"
                      kind: turn
                      encounter: 01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                      round: 1
                      combatant: oleg
                      character: 01a2ad7c-3df6-79c8-9975-3e114bbfabac
                      name: Олег
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:30.428696Z"
                    - id: "4"
                      kind: turn
                      encounter: 01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                      round: 1
                      combatant: rat-1
                      character: 01a2ad7c-3df9-7b11-b520-505835f0bd17
                      name: Крыса-1
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:30.428696Z"
                  planning_order: []
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Очки здоровья
                          name_en: Health
                          value: 12
                          max: 12
                        - id: ammo:pistol
                          name: Пистолет
                          value: 7
                          max: 8
                      character: 01a2ad7c-3df4-7d26-a552-3e5658023e49
                      ap_left: 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          strength: 10
                          agility: 10
                          endurance: 10
                          intelligence: 10
                          charisma: 10
                        stats:
                          shooting: 14
                          fighting: 14
                          gunnery: 0
                          pilot_air: 0
                          pilot_ground: 0
                          pilot_mech: 0
                        abilities:
                          Медицина:
                            characteristic: intelligence
                            level: 11
                        perks: []
                        max_health: 12
                        health: 12
                        action_points: 5
                        armour: 0
                        fist_damage: 1d3
                        weapons:
                          - id: pistol
                            name: Пистолет
                            class: pistol
                            damage: 2d6
                            wound: bullet
                            trauma_bonus: 0
                            magazine: 8
                            loaded: 7
                        items:
                          - id: medkit
                            name: Аптечка
                            count: 2
                            ability: Медицина
                            difficulty: medium
                            heal: 1d6
                        tiers: {}
                        ability_purchases: {}
                        injuries: []
                        effective:
                          strength: 10
                          agility: 10
                          endurance: 10
                          intelligence: 10
                          charisma: 10
                          action_points: 5
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Очки здоровья
                          name_en: Health
                          value: 12
                          max: 12
                        - id: ammo:pistol
                          name: Пистолет
                          value: 8
                          max: 8
                      character: 01a2ad7c-3df6-79c8-9975-3e114bbfabac
                      ap_left: 5
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          strength: 10
                          agility: 10
                          endurance: 10
                          intelligence: 10
                          charisma: 10
                        stats:
                          shooting: 14
                          fighting: 14
                          gunnery: 0
                          pilot_air: 0
                          pilot_ground: 0
                          pilot_mech: 0
                        abilities:
                          Медицина:
                            characteristic: intelligence
                            level: 11
                        perks: []
                        max_health: 12
                        health: 12
                        action_points: 5
                        armour: 0
                        fist_damage: 1d3
                        weapons:
                          - id: pistol
                            name: Пистолет
                            class: pistol
                            damage: 2d6
                            wound: bullet
                            trauma_bonus: 0
                            magazine: 8
                            loaded: 8
                        items:
                          - id: medkit
                            name: Аптечка
                            count: 2
                            ability: Медицина
                            difficulty: medium
                            heal: 1d6
                        tiers: {}
                        ability_purchases: {}
                        injuries: []
                        effective:
                          strength: 10
                          agility: 10
                          endurance: 10
                          intelligence: 10
                          charisma: 10
                          action_points: 5
                  max_cover: medium
                  url: https://dice.example.org/e/01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                  created_at: "2026-12-25T13:55:30.427092Z"
                events:
                  - seq: 17
                    kind: turn_began
                    at: "2026-12-25T13:55:30.43701Z"
                    encounter: 01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                    proof: 1
                    text: Ходит Вера
                  - seq: 18
                    kind: attack_made
                    at: "2026-12-25T13:55:30.43701Z"
                    encounter: 01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9
                    round: 1
                    step: 2
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                      target:
                        id: rat-1
                        name: Крыса-1
                      action:
                        id: shoot
                        name: Выстрел
                        name_en: Shoot
                      weapon:
                        id: pistol
                        name: Пистолет
                      ap: 1
                      loaded: 7
                      check:
                        base: 14
                        modifiers: []
                        target_number: 14
                        comparison: below
                        faces:
                          - 3
                          - 6
                          - 1
                          - 6
                        roll: 16
                        success: false
                    dice:
                      - sides: 6
                        face: 3
                        proof: 1
                        position: 1
                      - sides: 6
                        face: 6
                        proof: 1
                        position: 2
                    proof: 1
                    text: "Вера: Выстрел (Пистолет), цель — Крыса-1. Бросок 16 (3+6+1+6), нужно меньше 14 — промах. Патронов: 7."
                proof:
                  index: 1
                  subject: encounter:01a2ad7c-3dfb-71bb-bd03-d91ec974e3b9:2
                  salt: ""
                  key: 634dcbe666ead791d51d612279fc57bcdd63e28ef154f392699d04666a317fb1
                  commitment: fe09fd0b69072b65fcaf61200c8372ca190abddbc51060153d8af162fb6daf80
                  next_commitment: 77dd4ebfcf18bc8956e578cd633d4a7270a051e2d11f573de399c4b8648364b3
                  dice:
                    - sides: 6
                      face: 3
                    - sides: 6
                      face: 6
                  previous_hash: ""
                  hash: c047dba3d9a73ec9c19223a57a59b6de58dbb0d94fd33e4340c09b624ee29187
                  secret_chain:
                    commitment: 708b290a3c6e48b209b3a9cd3a52f7cc1d0f6491ebe03a2178e3a7fa85f3a284
                    next_commitment: dc983ad606abe7c589d0b35993480f3485cf5c4d1ccf20deba3e41e8909fd1fa
                    key: a246183b1e071efb5133e17c67e9c73a032262d59ec2b4fb10b5ea74075aca98
                    dice: []
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Take a turn (d6)
      tags:
        - Play
  /v1/encounters/{id}/rulings:
    post:
      description: |-
        At any moment of a fight. After a `custom` action, make as many as it takes, and send `continue` with the last or as an answer.

        GM only.
      operationId: makeRuling
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              reason: Граната
              changes:
                - kind: damage
                  combatants:
                    - rat-1
                    - rat-2
                  amount: 2d10
                  location: body
            schema:
              $ref: "#/components/schemas/EncounterRuling"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 1
                  phase: planning
                  step: 2
                  winner: null
                  paused: false
                  due_at: "2026-12-27T13:55:30.065612Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                      round: 1
                      combatant: rat-2
                      character: 01a2ad7c-3c8e-7b98-adca-861c3d08cc39
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T13:55:30.065612Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                      round: 1
                      combatant: vera
                      character: 01a2ad7c-3c89-7bf0-9459-be2f69bdbf6e
                      name: Вера
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T13:55:30.065612Z"
                  planning_order:
                    - rat-2
                    - vera
                    - oleg
                    - rat-1
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3c89-7bf0-9459-be2f69bdbf6e
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3c8c-70d1-8a5c-0596e24f5618
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                  created_at: "2026-12-25T13:55:30.063927Z"
                events:
                  - seq: 22
                    kind: ruling
                    at: "2026-12-25T13:55:30.087485Z"
                    encounter: 01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                    round: 1
                    step: 2
                    voided: false
                    data:
                      reason: Граната
                    proof: 2
                    text: "Решение мастера: Граната"
                  - seq: 23
                    kind: damaged
                    at: "2026-12-25T13:55:30.087485Z"
                    encounter: 01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746
                    round: 1
                    step: 2
                    voided: false
                    data:
                      target:
                        id: rat-1
                        name: Крыса-1
                      cause:
                        id: ruling
                        name: Решение мастера
                        name_en: GM's ruling
                      location:
                        id: body
                        name: Корпус
                        name_en: Body
                      expression: 2d10
                      faces:
                        - 6
                        - 4
                      damage:
                        - id: ruling
                          name: Решение мастера
                          name_en: GM's ruling
                          value: 10
                          rule: G1
                      soak:
                        - id: toughness
                          name: Выносливость
                          name_en: Toughness
                          value: -4
                          rule: H2
                      amount: 6
                      health: badly_wounded
                      health_left:
                        id: health
                        name: Здоровье
                        name_en: Health
                        value: 6
                        max: 12
                    dice:
                      - sides: 10
                        face: 6
                        proof: 2
                        position: 1
                      - sides: 10
                        face: 4
                        proof: 2
                        position: 2
                    proof: 2
                    text: "Крыса-1 получает 6 ед. урона, корпус (2d10: 6, 4; решение мастера +10; выносливость -4). Здоровье: 6/12."
                proof:
                  index: 2
                  subject: encounter:01a2ad7c-3c8f-7e7d-a3a6-8d3b98489746:2
                  salt: ""
                  key: ccbe3430cf442cbf5cdd9bf97be1d564881eaffc26b7b22e3dd790d7fd502c75
                  commitment: 453bbdedeaa8d42fa99e76fa1d099160b8de571b9d0c5d743ffe5b78a7506ce6
                  next_commitment: 8d4d252303a1015848ea2e93f01b9f7b43d8e2d435a150c7471f701d2a3a08ab
                  dice:
                    - sides: 10
                      face: 6
                    - sides: 10
                      face: 4
                  previous_hash: 22f42a9fd74cc8fb912f316fa59e8ee391d1a63cbd72031db26ad19f5abdcd52
                  hash: bb45e0a45def73b7ff69c4678ec6660383b7cf068b3baa70996fe09b7489abb8
                  secret_chain:
                    commitment: 771a9c4c5319d760ec720f805ac2481b7cc3a6b20198448b6638c756c74c7f4d
                    next_commitment: f8412b0e251fc6e9c96ee471e43f16ee003dc3f4962dae822ba5b1ab7575404e
                    key: 0a7a84835628ade0d00fe368daf128954cf57bcf05b4a324cb0cdd1b1ba0d4f5
                    dice: []
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Make a ruling
      tags:
        - Play
  /v1/encounters/{id}/simulations:
    post:
      description: |-
        Plays it from its present state to the end, with everyone on autopilot. It stops if you hang up. A server runs two at once, and answers a third with 429.

        GM only.
      operationId: simulate
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              runs: 100
              seed: 7
            schema:
              $ref: "#/components/schemas/SimulationInput"
      responses:
        "200":
          content:
            application/json:
              example:
                runs: 100
                seed: 7
                sides:
                  - side: gang
                    wins: 45
                    win_rate: 0.45
                    interval:
                      low: 0.35614537979511984
                      high: 0.5475539700255787
                  - side: rats
                    wins: 55
                    win_rate: 0.55
                    interval:
                      low: 0.45244602997442124
                      high: 0.6438546202048802
                draws: 0
                stalemates: 0
                round_limit: 100
                rounds:
                  mean: 13.5
                  distribution:
                    - round: 2
                      runs: 2
                      rate: 0.02
                    - round: 3
                      runs: 2
                      rate: 0.02
                combatants:
                  - id: vera
                    name: Вера
                    side: gang
                    down_rate: 0.63
                    death_rate: 0
                    ammo_used: 19.83
                  - id: oleg
                    name: Олег
                    side: gang
                    down_rate: 0.6
                    death_rate: 0
                    ammo_used: 20.01
              schema:
                $ref: "#/components/schemas/Simulation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Simulate the rest of a fight
      tags:
        - Forecasts
  /v1/encounters/{id}/undo:
    post:
      description: |-
        Undone events stay in the log as `voided`. Prompts get new ids and fresh deadlines. If plans or turns come back, play waits for `continue`, so that the GM can first put things right.

        GM only.
      operationId: undo
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
      requestBody:
        content:
          application/json:
            example:
              reason: Забыл про дым
            schema:
              $ref: "#/components/schemas/UndoInput"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2ad7c-3e45-738b-bb94-c4c9da0e7a3e
                  name: Засада
                  pace: round
                  deadline: 48h
                  on_deadline: default
                  status: open
                  round: 0
                  phase: between_rounds
                  step: 2
                  winner: null
                  paused: false
                  due_at: null
                  waiting_for:
                    - id: "6"
                      kind: continue
                      encounter: 01a2ad7c-3e45-738b-bb94-c4c9da0e7a3e
                      blocking: true
                      yours: true
                      due_at: null
                      choices:
                        - continue
                  planning_order: []
                  turn_order: []
                  combatants:
                    - id: vera
                      name: Вера
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3e3d-7664-8a70-59af7ec23f7b
                      position:
                        x: 0
                        "y": 0
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                    - id: oleg
                      name: Олег
                      side: gang
                      health: unhurt
                      conditions: []
                      gauges:
                        - id: health
                          name: Здоровье
                          name_en: Health
                          value: 12
                          max: 12
                        - id: fatigue
                          name: Усталость
                          name_en: Fatigue
                          value: 0
                          max: 4
                      character: 01a2ad7c-3e40-7637-b7ec-3da1ea49599c
                      position:
                        x: 0
                        "y": 2
                      orders:
                        reaction: best
                        free_attacks: true
                        autopilot: "off"
                      sheet:
                        characteristics:
                          agility: 40
                          melee: 40
                          perception: 40
                          shooting: 40
                          strength: 40
                          toughness: 40
                          willpower: 40
                        skills:
                          dodge:
                            characteristic: agility
                            level: 1
                        talents:
                          - swift_attack
                        max_health: 12
                        health: 12
                        fatigue: 0
                        size: average
                        armour:
                          head: 0
                          body: 0
                          arms: 0
                          legs: 0
                        weapons:
                          - id: sword
                            name: Тесак
                            kind: melee
                            damage: 1d10
                            hand: main
                          - id: gun
                            name: Трещотка
                            kind: ranged
                            damage: 1d10+2
                            range: 30
                            rate: 3
                            magazine: 18
                            loaded: 18
                            reload: 2
                            hand: "off"
                        items:
                          - id: grenade
                            name: Граната
                            count: 2
                  scene:
                    light: lit
                    smoke: false
                    rough_terrain: false
                    severe_weather: false
                    surface: normal
                  url: https://dice.example.org/e/01a2ad7c-3e45-738b-bb94-c4c9da0e7a3e
                  created_at: "2026-12-25T13:55:30.501209Z"
                events:
                  - seq: 22
                    kind: undo
                    at: "2026-12-25T13:55:30.511563Z"
                    encounter: 01a2ad7c-3e45-738b-bb94-c4c9da0e7a3e
                    round: 0
                    step: 2
                    voided: false
                    data:
                      reason: Забыл про дым
                      to_step: 0
                      keep_dice: true
                      keep_plans: true
                    text: Мастер откатывает бой к шагу 0 — «Забыл про дым». Выпавшие кубики остаются в силе.
                proof: null
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Go back to an earlier step
      tags:
        - Play
  /v1/imports:
    post:
      description: |-
        Takes an export of up to 256 MiB, all or nothing. Ids are kept, so a clash is 409. The first GM gets `gm_token`, and reissues the other members' tokens. Webhooks come in disabled, and the dice chain gains a `restart` link.

        Takes the admin token.
      operationId: importCampaign
      parameters:
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              format: roundkeeper-export
              version: 1
              records:
                - campaign:
                    id: 01a2ad8a-8572-7e84-879d-5a7e3259ad53
                    ruleset: d100
                    name: Подулей
                    language: ru
                    entered_dice: nobody
                    public_links: true
                    open_sheets: false
                    house_rules:
                      ideal_conditions: always
                      modifier_cap: null
                      natural_extremes: false
                      stale_plan: fizzle
                      fatigue_applies_to: combat
                      burst_dodge: by_degrees
                      defensive_stance: all_attacks
                      toughness_soak: true
                    revision: 1
                    created_at: "2026-12-25T14:11:06.226951Z"
                    exported_at: "2026-12-25T14:11:06.232715Z"
                    last_seq: 2
                    last_link: 0
                    dice_commitment: 28d5481afe9544b9ff2047b50752f2871574881ae19bddba0b82669098f8baec
                    secret_dice_commitment: 28cb2bd1f0298c1ba3f48d00e45bbe2b4e78c8327e8d3bb76f4a984507500890
                - member:
                    id: 01a2ad8a-8572-7ebd-98cf-d270caffb27e
                    name: Мастер
                    role: gm
                    created_at: "2026-12-25T14:11:06.226954Z"
              checksum: 68c6eb22c72f727d27add123bdfe05108762591a9113ebb50b08e28de7ddfe59
            schema:
              $ref: "#/components/schemas/Archive"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ad8a-8572-7e84-879d-5a7e3259ad53
                ruleset: d100
                name: Подулей
                language: ru
                entered_dice: nobody
                public_links: true
                open_sheets: false
                house_rules:
                  ideal_conditions: always
                  modifier_cap: null
                  natural_extremes: false
                  stale_plan: fizzle
                  fatigue_applies_to: combat
                  burst_dodge: by_degrees
                  defensive_stance: all_attacks
                  toughness_soak: true
                dice_commitment: de27ee02d48542feac50de69b8fcccbe4adca1d8f529a7e4fbc3a294cbc2824c
                secret_dice_commitment: f0319c9c1724243a5109292b926661a9904c14e7c4945a943a48d786664fa6fc
                last_seq: 3
                created_at: "2026-12-25T14:11:06.226951Z"
                gm:
                  id: 01a2ad8a-8572-7ebd-98cf-d270caffb27e
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T14:11:06.226954Z"
                gm_token: rk_01a2ad8a85727e84879d5a7e3259ad53_WEJFMLQ25YCA3J3QGOCJ4RAQOO
              schema:
                $ref: "#/components/schemas/FoundedCampaign"
          description: Created
          headers:
            ETag:
              description: For If-Match.
              schema:
                type: string
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Import a campaign
      tags:
        - Export and import
  /v1/me:
    get:
      description: |-
        The member, his campaign, his characters, and every prompt and test request that is his to answer.

        Any member may.
      operationId: getMe
      parameters:
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                member:
                  id: 01a2ad7c-382e-735c-80d4-7c61df8eecf2
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T13:55:28.942207Z"
                campaign:
                  id: 01a2ad7c-382e-7321-86cd-093fa224f8ba
                  ruleset: d100
                  name: Подулей
                  language: ru
                  entered_dice: gm
                  public_links: true
                  open_sheets: false
                  house_rules:
                    ideal_conditions: always
                    modifier_cap: null
                    natural_extremes: false
                    stale_plan: fizzle
                    fatigue_applies_to: combat
                    burst_dodge: by_degrees
                    defensive_stance: all_attacks
                    toughness_soak: true
                  dice_commitment: 3148db906fbbbf8ef70a934eb507cc9228ccf45fd47f31a783612d9b6ca5544c
                  secret_dice_commitment: c18f70ab023cef29cd13e15c9ee2eb1e8633738ff76252136b96bcc471712bb6
                  last_seq: 21
                  created_at: "2026-12-25T13:55:28.942205Z"
                characters: []
                waiting_for:
                  - id: "3"
                    kind: plan
                    encounter: 01a2ad7c-3836-7c08-a76a-0eb0bea87b86
                    round: 1
                    combatant: rat-2
                    character: 01a2ad7c-3835-7a9e-8844-0b5b27eec606
                    name: Крыса-2
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T13:55:28.952823Z"
                  - id: "5"
                    kind: plan
                    encounter: 01a2ad7c-3836-7c08-a76a-0eb0bea87b86
                    round: 1
                    combatant: rat-1
                    character: 01a2ad7c-3835-7a9e-8844-0b5b27eec606
                    name: Крыса-1
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T13:55:28.952823Z"
              schema:
                $ref: "#/components/schemas/Me"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Find out who you are, and what waits for you
      tags:
        - Campaigns
  /v1/members/{id}:
    delete:
      description: |-
        Ends his token and his streams, and passes his characters to the GM. The last GM cannot be removed.

        GM only.
      operationId: deleteMember
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Remove a member
      tags:
        - Members
    get:
      description: |-
        Never shows a token.

        Any member may.
      operationId: getMember
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-385f-7f32-b202-a46a007ea805
                name: Вера
                role: player
                handle: вера
                created_at: "2026-12-25T13:55:28.99199Z"
              schema:
                $ref: "#/components/schemas/MemberView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a member
      tags:
        - Members
    patch:
      description: |-
        The characters of one who stops being a player or a GM pass to the GM. The last GM keeps his role.

        GM only.
      operationId: updateMember
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              handle: Вера_2
            schema:
              $ref: "#/components/schemas/MemberMergePatch"
          application/merge-patch+json:
            example:
              handle: Вера_2
            schema:
              $ref: "#/components/schemas/MemberMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3e98-77bb-b712-c9bf488f53ec
                name: Вера
                role: player
                handle: Вера_2
                created_at: "2026-12-25T13:55:30.584503Z"
              schema:
                $ref: "#/components/schemas/MemberView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change a member
      tags:
        - Members
  /v1/members/{id}/token:
    post:
      description: |-
        The old token, its tickets and its streams end at once. The admin may do this for a GM only.

        For the GM or the admin.
      operationId: reissueToken
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3ccd-7e2a-a64c-44348a137cff
                name: Вера
                role: player
                handle: вера
                created_at: "2026-12-25T13:55:30.125925Z"
                token: rk_01a2ad7c3ccc7cdaadd34bb289daa1a4_UVYRZHJ33F3QTQM5NWX4AVUW65
              schema:
                $ref: "#/components/schemas/Invitation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Replace a member's token
      tags:
        - Members
  /v1/rolls/{id}:
    get:
      description: |-
        With its proof, unless its faces were entered.

        Any member may.
      operationId: getRoll
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-39c5-78ba-8bde-ae051ee0a34e
                member: 01a2ad7c-39be-7609-811a-8ab922381102
                member_name: Мастер
                reason: Урон
                secret: false
                entered: false
                expression: 2d6+1
                faces:
                  - 6
                  - 2
                total: 9
                seq: 10
                at: "2026-12-25T13:55:29.349551Z"
                proof:
                  index: 1
                  subject: roll:01a2ad7c-39c5-78ba-8bde-ae051ee0a34e
                  salt: ""
                  key: 06516d5a8e9ed605547ec606d2b499f2173f9aa502e6f7308c4f4acd1aa2ea64
                  commitment: 4d34851422f3d110eee16a8697262a2e602c3786a0e7929fc4078f876e227250
                  next_commitment: 85ee68d0668c25c1b74257f81d48cea533d963b6a8f5addbe44069d13b44851c
                  dice:
                    - sides: 6
                      face: 6
                    - sides: 6
                      face: 2
                  previous_hash: ""
                  hash: 16fc021ebfc4525c01d2df2156e80c444188401c22a395323f0bc7056eb485b1
                  secret_chain:
                    commitment: 106db9f71b5e4c42ffaf874ea6190471cfbb6306f69ffd68831be5df162f2a68
                    next_commitment: c4e2870f3b0df66b309086f4a312c379bbfaf2991a70bed5bdcad5395cfdfb4f
                    key: 80485b0ca99796bfa9fa8cf4a005b1818bdbb570d55cc53fa16e87b5fbbb2d6b
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-39c5-78ba-8bde-ae051ee0a34e
              schema:
                $ref: "#/components/schemas/RollView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a roll
      tags:
        - Rolls
    patch:
      description: |-
        A roll cannot otherwise be edited, and can never be deleted. The log says that this was done.

        GM only.
      operationId: blankRollReason
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              reason: ""
            schema:
              $ref: "#/components/schemas/RollMergePatch"
          application/merge-patch+json:
            example:
              reason: ""
            schema:
              $ref: "#/components/schemas/RollMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3548-752b-918a-baf7d37610f0
                member: 01a2ad7c-3540-7646-8a8b-fdc45221143a
                member_name: Мастер
                reason: ""
                secret: false
                entered: false
                expression: 2d6+1
                faces:
                  - 3
                  - 6
                total: 10
                seq: 10
                at: "2026-12-25T13:55:28.200316Z"
                proof:
                  index: 1
                  subject: roll:01a2ad7c-3548-752b-918a-baf7d37610f0
                  salt: ""
                  key: ff5f75f4fdb4eae8575193217ef5c2db1eda46ad1d50e6215192ee8b189954d7
                  commitment: d4bb03e8e5620f483e1721d519d036432ad103dee75b929f534c1b5ed40d6399
                  next_commitment: a08769c160008ad7f704e291f098fcc3d2d96e886d26eaf2c3e31fca94734520
                  dice:
                    - sides: 6
                      face: 3
                    - sides: 6
                      face: 6
                  previous_hash: ""
                  hash: cd96f7a8c1fff49af2fc0ba0a10a6a4fde6858ada2007c803445fbe26e2d1158
                  secret_chain:
                    commitment: 823abcf89574b35b9eb5ea5f4c3a5fe89c7a93d9297034936e1472fb553a4965
                    next_commitment: 6e5288d515e12dd8d694394bce7bb4efb1d6bbbe00f8e021824d952c93b6f7a1
                    key: 5e52a1224d0c485074c8d204a0d025f7b76937c15d4fe17320d28ed9172db9c6
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-3548-752b-918a-baf7d37610f0
              schema:
                $ref: "#/components/schemas/RollView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Blank an abusive reason
      tags:
        - Rolls
  /v1/rolls/{id}/report:
    get:
      description: |-
        With its parts, the start of its hash and a link that proves it. A secret one needs `audience=gm`.

        Any member may.
      operationId: getRollReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Мастер[/b] бросает 2d6+1 — «Урон». Итог: [b]7[/b] [i](выпало 3, 3)[/i].
                    Цепочка кубиков: № 1, хеш 6cf5c4f1595d7671. [url=https://dice.example.org/r/01a2ad7c-3a82-77e3-a06d-4b567273129b]Проверить бросок[/url]
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report a roll
      tags:
        - Reports
  /v1/rolls/{id}/reveal:
    post:
      description: |-
        Makes it public, with the secret key that proves it. A secret sheet's numbers stay secret.

        GM only.
      operationId: revealRoll
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3d1f-7edc-b564-9552b5056ede
                member: 01a2ad7c-3d12-76fe-80f0-a24eb2560e22
                member_name: Мастер
                reason: Урон
                secret: false
                entered: false
                expression: 2d6+1
                faces:
                  - 3
                  - 6
                total: 10
                seq: 10
                at: "2026-12-25T13:55:30.207952Z"
                proof:
                  index: 1
                  subject: roll:01a2ad7c-3d1f-7edc-b564-9552b5056ede
                  salt: ""
                  key: fda38ee8855c4e17c95703063ca69892dd4d36b44e1adba1b1042542924efc2a
                  commitment: 6b2261945db5d33b7110e8301254275d7c8441d72f1b6b50d8631fd8015dafd4
                  next_commitment: ed7c6b0d2d6f248d3f33a4bbc6dc53799834ac3d151b486636dea29e02ab0d67
                  dice:
                    - sides: 6
                      face: 3
                    - sides: 6
                      face: 6
                  previous_hash: ""
                  hash: 02ff323ad0ec181ae6565aa0ef57167cd6b01de36a007cca65f226d518f4b28f
                  secret_chain:
                    commitment: 0e67dd77bca6dc47ab45238995534ebb6463395be17312e30ab1f8c1fbc9f26e
                    next_commitment: 0d8d492561f2455d37dd814c09dfc9d7cee5634a29ed22826f1c74b2b2911efb
                    key: 91cbbbd917d0315e11f6120b58c76dfa5bf38d28abfa2c252853540557c366d4
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-3d1f-7edc-b564-9552b5056ede
              schema:
                $ref: "#/components/schemas/RollView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Reveal a secret roll
      tags:
        - Rolls
  /v1/rulesets:
    get:
      description: |-
        There is only ever one page.

        Takes no token.
      operationId: listRulesets
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: d100
                    name: Гангер
                    name_en: Ganger
                  - id: d6
                    name: Пилоты мехов (d6)
                    name_en: Mech pilots on foot (d6)
                next: null
              schema:
                $ref: "#/components/schemas/PageRulesetSummary"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: List the games
      tags:
        - Rulesets
  /v1/rulesets/{id}:
    get:
      description: |-
        Its actions, modifiers, tables, house rules, rule ids and forms, with Russian and English names: enough to build a client that knows no rules.

        Takes no token.
      operationId: getRuleset
      parameters:
        - example: d100
          in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                id: d100
                name: Гангер
                name_en: Ganger
                input: plans
                map: true
                advancement: false
                actions:
                  - id: attack
                    name: Простая атака
                    name_en: Attack
                    min_ap: 1
                    max_ap: 1
                    takes:
                      - target
                      - weapon
                      - location
                    effect:
                      ru: Тест ближнего боя на попадание.
                      en: A melee test to hit.
                    ruling: false
                  - id: guarded_attack
                    name: Осторожная атака
                    name_en: Guarded attack
                    min_ap: 2
                    max_ap: 2
                    takes:
                      - target
                      - weapon
                      - location
                    effect:
                      ru: Удар с −10. Реакция в этом раунде получает +10.
                      en: A blow at −10. His reaction gets +10 for the round.
                    ruling: false
                reactions:
                  - id: dodge
                    name: Уклонение
                    name_en: Dodge
                  - id: parry
                    name: Парирование
                    name_en: Parry
                modifiers:
                  - id: target_surprised
                    name: Внезапная атака
                    name_en: Surprised target
                    applies_to: shooting
                    value: 30
                    rule: M0
                  - id: target_immobilised
                    name: Обездвиженная цель
                    name_en: Immobilised target
                    applies_to: shooting
                    value: 20
                    rule: M1
                conditions:
                  - id: dead
                    name: Смерть
                    name_en: Dead
                  - id: down
                    name: Вне боя
                    name_en: Down
                tables:
                  - id: characteristics
                    name: Характеристики
                    name_en: Characteristics
                    rows:
                      - id: melee
                        name: Ближний бой
                        name_en: Melee
                      - id: shooting
                        name: Стрельба
                        name_en: Shooting
                  - id: skills
                    name: Умения
                    name_en: Skills
                    rows:
                      - id: dodge
                        name: Уклонение
                        name_en: Dodge
                house_rules:
                  - id: ideal_conditions
                    name: Идеальная обстановка
                    name_en: Ideal conditions
                    default: always
                    values:
                      - always
                      - out_of_combat
                      - "off"
                    effect:
                      ru: Где по правилу T7 удваиваются положительные модификаторы.
                      en: Where T7 doubles positive modifiers.
                  - id: modifier_cap
                    name: Предел модификаторов
                    name_en: Cap on modifiers
                    default: null
                    effect:
                      ru: "Число от 0 до 1000: после удвоения сумма модификаторов не выходит за него ни в плюс, ни в минус."
                      en: "A number from 0 to 1000: after doubling, the modifiers' sum stays within it, either way."
                rules:
                  - id: S1
                    name: Бонус характеристики
                    name_en: Bonuses
                    ruling:
                      ru: Бонус характеристики — число её полных десятков.
                      en: A characteristic's bonus is its whole tens.
                  - id: S2
                    name: Листы персонажей
                    name_en: Sheets
                    ruling:
                      ru: "Листы заполняют вручную: создания персонажа, списка оружия и развития нет."
                      en: "People type sheets in: there is no character creation, weapon list or advancement."
                forms:
                  sheet:
                    - id: characteristics
                      name: Характеристики
                      name_en: Characteristics
                      type: group
                      required: true
                      fields:
                        - id: melee
                          name: Ближний бой
                          name_en: Melee
                          type: integer
                          required: true
                        - id: shooting
                          name: Стрельба
                          name_en: Shooting
                          type: integer
                          required: true
                    - id: max_health
                      name: Полное здоровье
                      name_en: Full health
                      type: integer
                      required: true
                  orders:
                    - id: reaction
                      name: Реакция на попадание
                      name_en: Reaction to a hit
                      type: choice
                      default: best
                      choices:
                        - id: best
                          name: Лучшая из доступных
                          name_en: The best open
                        - id: ask
                          name: Спрашивать
                          name_en: Ask
                    - id: free_attacks
                      name: Атаки вдогонку
                      name_en: Free attacks
                      type: flag
                      default: true
                  test:
                    - id: difficulty
                      name: Сложность
                      name_en: Difficulty
                      type: choice
                      choices:
                        - id: elementary
                          name: Элементарно
                          name_en: Elementary
                        - id: routine
                          name: Рутина
                          name_en: Routine
                    - id: light
                      name: Освещённость
                      name_en: Light
                      type: choice
                      choices:
                        - id: bright
                          name: Яркий свет
                          name_en: Bright light
                        - id: lit
                          name: Светло
                          name_en: Lit
                  setup:
                    - id: scene
                      name: Обстановка
                      name_en: Scene
                      type: group
                      fields:
                        - id: light
                          name: Освещённость
                          name_en: Light
                          type: choice
                          default: lit
                          choices:
                            - id: bright
                              name: Яркий свет
                              name_en: Bright light
                            - id: lit
                              name: Светло
                              name_en: Lit
                        - id: surface
                          name: Поверхность
                          name_en: Surface
                          type: choice
                          default: normal
                          choices:
                            - id: normal
                              name: Обычная поверхность
                              name_en: Normal surface
                            - id: difficult
                              name: Сложная поверхность
                              name_en: Difficult surface
                    - id: covers
                      name: Укрытия
                      name_en: Covers
                      type: list
                      fields:
                        - id: id
                          name: Короткое имя (id)
                          name_en: Id
                          type: text
                          required: true
                        - id: at
                          name: Центр
                          name_en: Centre
                          type: point
                          required: true
                  entry:
                    - id: position
                      name: Позиция
                      name_en: Position
                      type: point
                    - id: group
                      name: Группа
                      name_en: Group
                      type: text
                  changes:
                    - id: damage
                      name: Урон
                      name_en: Damage
                      type: group
                      fields:
                        - id: combatants
                          name: Бойцы
                          name_en: Combatants
                          type: combatants
                          required: true
                        - id: amount
                          name: Сколько
                          name_en: Amount
                          type: dice
                          required: true
                    - id: heal
                      name: Лечение
                      name_en: Healing
                      type: group
                      fields:
                        - id: combatants
                          name: Бойцы
                          name_en: Combatants
                          type: combatants
                          required: true
                        - id: amount
                          name: Сколько
                          name_en: Amount
                          type: dice
                          required: true
                sample_sheet:
                  characteristics:
                    agility: 37
                    melee: 40
                    perception: 35
                    shooting: 38
                    strength: 34
                    toughness: 36
                    willpower: 32
                  skills:
                    dodge:
                      characteristic: agility
                      level: 1
                  max_health: 12
                  health: 12
                  fatigue: 0
                  size: average
                  armour:
                    head: 0
                    body: 2
                    arms: 1
                    legs: 1
                  weapons:
                    - id: pistol
                      name: Самопал
                      kind: ranged
                      damage: 1d10+2
                      range: 20
                      magazine: 6
                      loaded: 6
                      spare: 18
                      reload: 2
                      hand: main
                    - id: cleaver
                      name: Тесак
                      kind: melee
                      damage: 1d10
                  items:
                    - id: torch
                      name: Факел
                      count: 2
              schema:
                $ref: "#/components/schemas/Reference"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Describe a game
      tags:
        - Rulesets
  /v1/test-requests/{id}:
    delete:
      description: |-
        Tests that have answered it stand.

        GM only.
      operationId: cancelTestRequest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Cancel a test request
      tags:
        - Tests
    get:
      description: |-
        With who has yet to roll, and the tests of those who have.

        Any member may.
      operationId: getTestRequest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3b5e-74f0-94cd-8a7fae3c25bc
                status: open
                characters:
                  - 01a2ad7c-3b59-70e7-916b-b19d65fc4d2b
                pending:
                  - 01a2ad7c-3b59-70e7-916b-b19d65fc4d2b
                answers: []
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                secret: false
                terms:
                  skill: dodge
                created_at: "2026-12-25T13:55:29.758317Z"
              schema:
                $ref: "#/components/schemas/RequestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a test request
      tags:
        - Tests
  /v1/tests/{id}:
    get:
      description: |-
        With its proof, unless its faces were entered.

        Any member may.
      operationId: getTest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3b3c-73d8-8dac-7d63c8f15686
                member: 01a2ad7c-3b33-7acf-926e-0cbfbdb8e3f6
                member_name: Мастер
                character: 01a2ad7c-3b36-7158-8893-6d504856c75f
                name: Вера
                reason: Через провал
                secret: false
                entered: false
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                base: 40
                modifiers:
                  - id: difficulty
                    name: Тяжело
                    name_en: Hard
                    value: -20
                    rule: T4
                target_number: 20
                comparison: at_or_below
                faces:
                  - 11
                roll: 11
                success: true
                degrees: 0
                seq: 10
                at: "2026-12-25T13:55:29.724244Z"
                proof:
                  index: 1
                  subject: test:01a2ad7c-3b3c-73d8-8dac-7d63c8f15686
                  salt: ""
                  key: 87e70f0d18b62b9112fef8487f750ca46cd00423b225ddc4998caf4c72d1f4af
                  commitment: 7610eaaa5e4d5398767c8d74ee5907b957e2759d3b6af7c8f10709c1551d0c50
                  next_commitment: 00e9858c8a6562bfe1d76c5355cf74c715d00eb48c2c766bfd0338943d039988
                  dice:
                    - sides: 100
                      face: 11
                  previous_hash: ""
                  hash: ead7397471290a66b01c8343f9c660c3f4b3f6a1c205298577deb2f69435f090
                  secret_chain:
                    commitment: a7db765a33e5cc91db934476893702f1e1665ee33a1e2e8c5bacec05ba99746c
                    next_commitment: 70da5e58654807cde9b7b00807deaf9615e9a55231af40a17dde9ea6f257cdc9
                    key: 4baf039889cafe5ff381be659eeb616c2fba020da038bc811c6ac637d5a5934d
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-3b3c-73d8-8dac-7d63c8f15686
              schema:
                $ref: "#/components/schemas/TestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a test
      tags:
        - Tests
    patch:
      description: |-
        A test cannot otherwise be edited, and can never be deleted. The log says that this was done.

        GM only.
      operationId: blankTestReason
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              reason: ""
            schema:
              $ref: "#/components/schemas/RollMergePatch"
          application/merge-patch+json:
            example:
              reason: ""
            schema:
              $ref: "#/components/schemas/RollMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-356c-716c-a47c-4ca7ac7216d9
                member: 01a2ad7c-355b-7d30-b1b7-9362ea0c7009
                member_name: Мастер
                character: 01a2ad7c-355f-7479-8e59-155922ec0a34
                name: Вера
                reason: ""
                secret: false
                entered: false
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                base: 40
                modifiers:
                  - id: difficulty
                    name: Тяжело
                    name_en: Hard
                    value: -20
                    rule: T4
                target_number: 20
                comparison: at_or_below
                faces:
                  - 51
                roll: 51
                success: false
                degrees: 3
                seq: 10
                at: "2026-12-25T13:55:28.236079Z"
                proof:
                  index: 1
                  subject: test:01a2ad7c-356c-716c-a47c-4ca7ac7216d9
                  salt: ""
                  key: 3e11479e69ec58a8d5fcf713b12410508601dbe0033e21e66e62bb9893eac749
                  commitment: b8c9fb5f2a172f6ee5e017d01ef22b61de80f64264b13968969f8e3537325767
                  next_commitment: b517a43a2cd15161f323204489d8245aa73989ba7c8d7ee58fe14e2c30009ab5
                  dice:
                    - sides: 100
                      face: 51
                  previous_hash: ""
                  hash: d9f0e462e86ef17f558b952c87a1ae434cc71a86811209efa261f41522f27af9
                  secret_chain:
                    commitment: e744a0814dca060ffd6de950162a4e26de33991e878c4360981f0db4361e84bb
                    next_commitment: fa4e783da8f167b747efee442b62579fe33f2052b211c34e49258ed5eb1bb36f
                    key: 525bf25d9ad14c729cc2663829c08387a311bf5a23da5d4caeed1a59c240968a
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-356c-716c-a47c-4ca7ac7216d9
              schema:
                $ref: "#/components/schemas/TestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Blank an abusive reason
      tags:
        - Tests
  /v1/tests/{id}/report:
    get:
      description: |-
        With its parts, the start of its hash and a link that proves it. A secret one needs `audience=gm`.

        Any member may.
      operationId: getTestReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: "`bbcode` unless given."
          in: query
          name: format
          schema:
            enum:
              - bbcode
              - markdown
              - html
              - text
            type: string
        - description: The campaign's unless given.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
            type: string
        - description: The longest that a part may be, markup included, in UTF-16 units.
          in: query
          name: max_chars
          schema:
            maximum: 1000000
            minimum: 100
            type: integer
        - description: "`public` unless given, even for the GM. Only he may ask for `gm`, which tells secrets."
          in: query
          name: audience
          schema:
            enum:
              - public
              - gm
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Вера[/b]: тест «Уклонение» — «Через провал». Бросок [b]55[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=red][b]провал[/b][/color], 3 степени.
                    Цепочка кубиков: № 1, хеш f1cf7128f14e17a6. [url=https://dice.example.org/r/01a2ad7c-3b4e-7d14-8c24-afa518fd40b8]Проверить бросок[/url]
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report a test
      tags:
        - Reports
  /v1/tests/{id}/reveal:
    post:
      description: |-
        Makes it public, with the secret key that proves it. A secret sheet's numbers stay secret.

        GM only.
      operationId: revealTest
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad7c-3d39-7bc4-a65a-cc2499d9584d
                member: 01a2ad7c-3d32-77c3-a6d9-5a7a2a3ff2a1
                member_name: Мастер
                character: 01a2ad7c-3d34-7893-84bb-122be3f2c2ef
                name: Вера
                reason: Через провал
                secret: false
                entered: false
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                base: 40
                modifiers:
                  - id: difficulty
                    name: Тяжело
                    name_en: Hard
                    value: -20
                    rule: T4
                target_number: 20
                comparison: at_or_below
                faces:
                  - 37
                roll: 37
                success: false
                degrees: 1
                seq: 10
                at: "2026-12-25T13:55:30.233764Z"
                proof:
                  index: 1
                  subject: test:01a2ad7c-3d39-7bc4-a65a-cc2499d9584d
                  salt: ""
                  key: d84e70762dca4995afa8f86cc13a8d53e8821743bd4b507ee27ff75b18f889a4
                  commitment: 95eec389e543c4ed7124972109561466cff4c37b7784a3a8fa1a5bffec16f0ee
                  next_commitment: 5390c143923bc2f62536f3bd1076d810a06faafa6337fbc399102414a36cca57
                  dice:
                    - sides: 100
                      face: 37
                  previous_hash: ""
                  hash: 5bfd23168a6fca939098de05d71f215da61b86da227e876965cbc67879bb6010
                  secret_chain:
                    commitment: 073324c590d743eed7964bf941f310fddfbbe0c4fe91337ea9e100d9c8567ed9
                    next_commitment: b21026d0f01ed944de163bf64059976a121079c9029f69e4355b78dc15255735
                    key: d849a8cd5d165c674fc71fe35bc8dafd34641832ebd714d4232be3630721f0c9
                    dice: []
                url: https://dice.example.org/r/01a2ad7c-3d39-7bc4-a65a-cc2499d9584d
              schema:
                $ref: "#/components/schemas/TestView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Reveal a secret test
      tags:
        - Tests
  /v1/tickets:
    post:
      description: |-
        `EventSource` cannot send a header, and a token must not go into a URL. A ticket opens streams for five minutes, and does nothing else.

        Any member may.
      operationId: createTicket
      parameters:
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "201":
          content:
            application/json:
              example:
                ticket: 01a2ad7c-36b9-738e-9f57-87d8bf8ad196.01a2ad7c-36b9-73c5-9495-acdd8902d945.01a2ad7c-36b9-73c5-9495-acdd8902d945.1798207228.2f0ae777dd6f757f1c0df69a3f2938233521bd42b440f46418a49a146f5f86eb
                expires_at: "2026-12-25T14:00:28Z"
              schema:
                $ref: "#/components/schemas/Ticket"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Get a ticket for a stream
      tags:
        - Log
  /v1/webhooks/{id}:
    delete:
      description: |-
        With its credentials and its deliveries, sent or not.

        GM only.
      operationId: deleteWebhook
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Delete a webhook
      tags:
        - Webhooks
    get:
      description: |-
        How far it has got, and why it is failing or disabled.

        GM only.
      operationId: getWebhook
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad8a-8515-7275-9f40-8c1ad1eefeff
                kind: standard
                url: https://dice.example.org/hook
                min_interval: 0s
                enabled: true
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:11:06.132075Z"
              schema:
                $ref: "#/components/schemas/WebhookView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a webhook
      tags:
        - Webhooks
    patch:
      description: |-
        What has failed is tried again at once. A `url` on another site needs the `api_key` or `bot_token` again, and an imported webhook needs all of its credentials. A new `max_chars` starts a waiting report afresh.

        GM only.
      operationId: updateWebhook
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              enabled: false
            schema:
              $ref: "#/components/schemas/WebhookChangeMergePatch"
          application/merge-patch+json:
            example:
              enabled: false
            schema:
              $ref: "#/components/schemas/WebhookChangeMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad8a-90a7-7ae2-adf5-15029f147a4c
                kind: standard
                url: https://dice.example.org/hook
                min_interval: 0s
                enabled: false
                disabled_reason: by_gm
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:11:09.095448Z"
              schema:
                $ref: "#/components/schemas/WebhookView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change a webhook
      tags:
        - Webhooks
  /v1/webhooks/{id}/deliveries:
    get:
      description: |-
        Each with its text and its attempts. One that is over is kept for 14 days.

        GM only.
      operationId: listDeliveries
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only deliveries with this status.
          in: query
          name: status
          schema:
            enum:
              - pending
              - delivered
              - failed
              - skipped
            type: string
        - description: The `next` of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: The size of a page; 50 unless given.
          in: query
          name: limit
          schema:
            maximum: 200
            minimum: 1
            type: integer
        - description: Oldest first unless `desc`.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ad8a-8707-7a60-b8d9-2d27cac67be1
                    kind: ping
                    status: pending
                    after_seq: 0
                    last_seq: 0
                    parts:
                      - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:11:06.631636294Z\",\"data\":{\"campaign\":\"01a2ad8a-86e8-7180-9f3f-095928592f0d\",\"webhook\":\"01a2ad8a-8705-7e90-a176-7abb2f04c9c7\"}}"
                    sent_parts: 0
                    attempts: []
                    created_at: "2026-12-25T14:11:06.63168Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageDeliveryView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List a webhook's deliveries
      tags:
        - Webhooks
  /v1/webhooks/{id}/deliveries/{delivery}/redeliver:
    post:
      description: |-
        One that is over is copied to a new delivery; an event keeps its `webhook-id`. One that is pending is tried now.

        GM only.
      operationId: redeliver
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: delivery
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "202":
          content:
            application/json:
              example:
                id: 01a2ad8a-8c38-7509-8ec8-2b1e7fadacc5
                kind: ping
                status: pending
                after_seq: 0
                last_seq: 0
                parts:
                  - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:11:07.960309268Z\",\"data\":{\"campaign\":\"01a2ad8a-8c1f-7f3c-a687-91cbeb8c3ffc\",\"webhook\":\"01a2ad8a-8c34-756a-831e-69c2803b3749\"}}"
                sent_parts: 0
                attempts: []
                created_at: "2026-12-25T14:11:07.96033Z"
              schema:
                $ref: "#/components/schemas/DeliveryView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Send a delivery again
      tags:
        - Webhooks
  /v1/webhooks/{id}/deliveries/{delivery}/skip:
    post:
      description: |-
        For a message that the destination will never take, and that holds the rest back.

        GM only.
      operationId: skipDelivery
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: delivery
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ad8a-8f0c-79c7-b4c5-77d036d6c26e
                kind: event
                status: skipped
                after_seq: 9
                last_seq: 10
                parts:
                  - "{\"type\":\"roll\",\"timestamp\":\"2026-12-25T14:11:08.655443Z\",\"data\":{\"campaign\":\"01a2ad8a-8edc-78dc-9c7b-4129aa1db91f\",\"seq\":10,\"kind\":\"roll\",\"at\":\"2026-12-25T14:11:08.655443Z\",\"encounter\":null,\"round\":0,\"step\":0,\"voided\":false,\"data\":{\"id\":\"01a2ad8a-8eef-7714-a1c3-a8e3b1132592\",\"member\":\"01a2ad8a-8edc-7b13-ae49-6950db20e2fc\",\"member_name\":\"Мастер\",\"reason\":\"Урон\",\"secret\":false,\"entered\":false,\"expression\":\"2d6+1\",\"faces\":[6,3],\"total\":10},\"dice\":[{\"sides\":6,\"face\":6,\"proof\":1,\"position\":1},{\"sides\":6,\"face\":3,\"proof\":1,\"position\":2}],\"proof\":1,\"text\":\"Мастер бросает 2d6+1 — «Урон». Итог: 10 (выпало 6, 3).\"}}"
                sent_parts: 0
                attempts:
                  - at: "2026-12-25T14:11:08.687Z"
                    part: 1
                    outcome: failed
                    error: the address is private or otherwise not public, and the operator has not allowed that (ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS)
                    duration_ms: 0
                created_at: "2026-12-25T14:11:08.684641Z"
                finished_at: "2026-12-25T14:11:08.719803Z"
              schema:
                $ref: "#/components/schemas/DeliveryView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Give a delivery up
      tags:
        - Webhooks
  /v1/webhooks/{id}/inbound:
    post:
      description: |-
        For the forum's own webhook, whose `X-Discourse-Event-Signature` must match the `inbound_secret`. With `X-Discourse-Event` of `post_created` or `post_edited`, a post in the webhook's topic has its commands run, and is answered there. Anything else, and a repeat, is accepted and ignored; so are unknown fields.

        Takes no token.
      operationId: receivePost
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              post:
                id: 311
                topic_id: 7
                post_number: 12
                version: 1
                username: oleg
                raw: "[бросок]2д6[/бросок]"
            schema:
              $ref: "#/components/schemas/DiscourseEvent"
      responses:
        "200":
          content:
            application/json:
              example:
                answered: true
              schema:
                $ref: "#/components/schemas/Reception"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      summary: Take a post from Discourse
      tags:
        - Webhooks
  /v1/webhooks/{id}/ping:
    post:
      description: |-
        It goes ahead of all that is waiting, and is tried once. Read what came of it among the deliveries.

        GM only.
      operationId: pingWebhook
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      responses:
        "202":
          content:
            application/json:
              example:
                id: 01a2ad8a-8bd8-7107-8aac-cdcf60734775
                kind: ping
                status: pending
                after_seq: 0
                last_seq: 0
                parts:
                  - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:11:07.864048502Z\",\"data\":{\"campaign\":\"01a2ad8a-8bba-7485-8313-b8b73a80cf70\",\"webhook\":\"01a2ad8a-8bca-760f-b96a-5529304c1590\"}}"
                sent_parts: 0
                attempts: []
                created_at: "2026-12-25T14:11:07.864067Z"
              schema:
                $ref: "#/components/schemas/DeliveryView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Send a test message
      tags:
        - Webhooks
tags:
  - name: Rulesets
  - name: Campaigns
  - name: Members
  - name: Characters
  - name: Advancement
  - name: Tests
  - name: Rolls
  - name: Encounters
  - name: Play
  - name: Forecasts
  - name: Log
  - name: Reports
  - name: Public pages
  - name: Posts
  - name: Webhooks
  - name: Export and import
  - name: Service
