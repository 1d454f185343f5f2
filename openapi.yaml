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
    Prefer:
      description: With `return=minimal`, the answer leaves out `encounter.combatants`, though its schema requires them, and has `Preference-Applied`.
      in: header
      name: Prefer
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
    AbilityUsedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6AbilityUsed"
        kind:
          enum:
            - ability_used
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Absence:
      properties:
        character:
          format: uuid
          type: string
        combatant:
          type: string
        missed:
          format: int64
          maximum: 1000000000
          minimum: 1
          type: integer
        own_autopilot:
          enum:
            - "off"
            - on_deadline
            - always
          type: string
      required:
        - combatant
        - character
        - missed
      type: object
    ActionFizzledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Fizzled"
        kind:
          enum:
            - action_fizzled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ActionImprovisedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Improvised"
        kind:
          enum:
            - action_improvised
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: The fields that it accepts, besides otherwise, which every action does.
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
    ActionRetargetedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Retargeted"
        kind:
          enum:
            - action_retargeted
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ActionSkippedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Skipped"
        kind:
          enum:
            - action_skipped
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ActionTakenEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Acted"
        kind:
          enum:
            - action_taken
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ActionTestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ActionTested"
        kind:
          enum:
            - action_tested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    AmmunitionChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        change:
          description: Negative for rounds taken; 0 if there was no room for any.
          format: int64
          type: integer
        loaded:
          format: int64
          type: integer
        spare:
          description: Absent if spare rounds are not counted.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
      required:
        - weapon
        - change
        - loaded
        - actor
      title: ammunition_changed
      type: object
    AmmunitionChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/AmmunitionChanged"
        kind:
          enum:
            - ammunition_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
      additionalProperties: {}
      description: An event's data, in the form of the schema whose title is its `kind`.
      type: object
    AnyFiled:
      anyOf:
        - $ref: "#/components/schemas/D100InitiativeRolled"
        - $ref: "#/components/schemas/D100PlanDeclared"
        - $ref: "#/components/schemas/D6OrderRolled"
      description: An event's data. Each schema's title is the `kind` that has it.
    AnyHouseRules:
      anyOf:
        - $ref: "#/components/schemas/D100HouseRules"
        - $ref: "#/components/schemas/D6HouseRules"
      description: Its form is that of the campaign's game.
    AnyItem:
      anyOf:
        - $ref: "#/components/schemas/D100Item"
        - $ref: "#/components/schemas/D6Item"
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
    AnySentSheet:
      anyOf:
        - $ref: "#/components/schemas/D100Sheet"
        - $ref: "#/components/schemas/D100SheetWithCopies"
        - $ref: "#/components/schemas/D6Sheet"
        - $ref: "#/components/schemas/D6SheetWithCopies"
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
    AnyWeapon:
      anyOf:
        - $ref: "#/components/schemas/D100Weapon"
        - $ref: "#/components/schemas/D6Weapon"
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
    ArchiveInput:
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
            $ref: "#/components/schemas/RecordInput"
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
    AttackMadeEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Attacked"
        kind:
          enum:
            - attack_made
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    AttackRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100AttackRolled"
        kind:
          enum:
            - attack_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    AwaitingEvent:
      properties:
        data:
          $ref: "#/components/schemas/Awaiting"
        kind:
          enum:
            - awaiting
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    Blast:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        caught:
          description: In join order, friends included. It never names the hidden.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        radius:
          description: In metres.
          format: double
          maximum: 1000
          minimum: 0
          type: number
      required:
        - caught
        - at
        - radius
      type: object
    BonusChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6BonusChanged"
        kind:
          enum:
            - bonus_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    Bookings:
      properties:
        bookings:
          description: One for each character, in the order given.
          items:
            $ref: "#/components/schemas/Booking"
          type: array
      required:
        - bookings
      type: object
    BotInput:
      properties:
        bot_token:
          description: From @BotFather. It is never shown again.
          maxLength: 500
          minLength: 1
          type: string
        url:
          description: The Bot API, https://api.telegram.org unless given.
          maxLength: 2000
          type: string
      required:
        - bot_token
      type: object
    BotInvitation:
      properties:
        expires_at:
          format: date-time
          type: string
        url:
          description: It works once. Whoever opens it plays as the member.
          type: string
      required:
        - url
        - expires_at
      type: object
    BotLinkRecord:
      properties:
        account:
          maxLength: 200
          type: string
        id:
          format: uuid
          type: string
        linked_at:
          format: date-time
          type: string
        member:
          format: uuid
          type: string
        user_id:
          format: int64
          maximum: 9007199254740991
          minimum: 1
          type: integer
      required:
        - id
        - member
        - user_id
        - account
        - linked_at
      type: object
    BotLinkView:
      properties:
        account:
          description: Its @name, or else its first name, when it was linked.
          type: string
        blocked:
          description: He has blocked the bot, and is told nothing until he writes to it.
          type: boolean
        linked_at:
          format: date-time
          type: string
        member:
          format: uuid
          type: string
      required:
        - member
        - account
        - blocked
        - linked_at
      type: object
    BotRecord:
      properties:
        created_at:
          format: date-time
          type: string
        url:
          maxLength: 2000
          type: string
      required:
        - url
        - created_at
      type: object
    BotView:
      properties:
        group_url:
          description: "For the GM, once his own account is linked: it adds the bot to a group, and makes a webhook to that group."
          type: string
        last_error:
          description: "For the GM: why it is failing or refused, in English or in Telegram's own words."
          type: string
        links:
          description: "The linked accounts: all for the GM, and for anyone else his own."
          items:
            $ref: "#/components/schemas/BotLinkView"
          type: array
        state:
          description: "failing: polls fail, and are retried. refused: Telegram refuses the token. imported: it needs its token."
          enum:
            - none
            - starting
            - running
            - failing
            - refused
            - imported
          type: string
        url:
          description: "For the GM: the Bot API."
          type: string
        username:
          description: Once Telegram has told it.
          type: string
      required:
        - state
        - links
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
    CampaignChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CampaignChanged"
        kind:
          enum:
            - campaign_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    CampaignCreatedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CampaignCreated"
        kind:
          enum:
            - campaign_created
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    CampaignImportedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CampaignImported"
        kind:
          enum:
            - campaign_imported
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        gear:
          items:
            $ref: "#/components/schemas/GearRecord"
          maxItems: 500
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
        synonyms:
          items:
            $ref: "#/components/schemas/Synonym"
          maxItems: 500
          type: array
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
          description: "Known values: `d100`, `d6`."
          examples:
            - d100
            - d6
          type: string
          x-extensible-enum:
            - d100
            - d6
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
    CarriedOutEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6CarriedOut"
        kind:
          enum:
            - carried_out
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    CharacterChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CharacterChanged"
        kind:
          enum:
            - character_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    CharacterDiedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CharacterDied"
        kind:
          enum:
            - character_died
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        gender:
          description: "It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."
          enum:
            - male
            - female
          type: string
        name:
          maxLength: 200
          minLength: 1
          type: string
        name_forms:
          $ref: "#/components/schemas/NameForms"
          description: The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it.
        orders:
          $ref: "#/components/schemas/AnyOrders"
        owner:
          description: "A member's id. Only the GM sets it: a player's submission is his own, and one with no owner is the GM's."
          format: uuid
          type: string
        sheet:
          $ref: "#/components/schemas/AnySentSheet"
        status:
          description: Only the GM sets it.
          enum:
            - alive
            - retired
            - dead
          type: string
        template:
          description: "For a character of the GM's: he joins every fight as fresh copies, which are never written back."
          type: boolean
        unseen:
          description: "For a character of the GM's: nobody else learns of him until he first appears openly, which clears it."
          type: boolean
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
        gender:
          anyOf:
            - description: "It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."
              enum:
                - male
                - female
              type: string
            - type: "null"
        name:
          anyOf:
            - maxLength: 200
              minLength: 1
              type: string
            - type: "null"
        name_forms:
          anyOf:
            - $ref: "#/components/schemas/NameForms"
              description: The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it.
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
        template:
          anyOf:
            - description: "For a character of the GM's: he joins every fight as fresh copies, which are never written back."
              type: boolean
            - type: "null"
        unseen:
          anyOf:
            - description: "For a character of the GM's: nobody else learns of him until he first appears openly, which clears it."
              type: boolean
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
        exposure:
          description: Absent unless the GM has ever kept him from the players.
          enum:
            - unseen
            - seen
          type: string
        gender:
          description: "It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."
          enum:
            - male
            - female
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
        name_forms:
          $ref: "#/components/schemas/NameForms"
          description: The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it.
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
        template:
          type: boolean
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
        gender:
          description: "It settles how the name declines in Russian stories: a woman's «Ким» stays as it is."
          enum:
            - male
            - female
          type: string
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
        name_forms:
          $ref: "#/components/schemas/NameForms"
          description: The name in the cases that are guessed wrong. A new name drops them, unless new ones come with it.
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
        template:
          description: He joins every fight as fresh copies. Only the GM is told.
          type: boolean
        unseen:
          description: Only the GM knows of him.
          type: boolean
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
        natural:
          description: A house rule let the face itself decide, against the target number.
          type: boolean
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
        blast:
          $ref: "#/components/schemas/Blast"
          description: For a use that has a radius.
        caution:
          $ref: "#/components/schemas/Refusal"
          description: "Why it is seldom meant, though it is allowed: ally for harm to one's own side, down for harm only to those who are down, enemy for helping another, unhurt for healing that has nothing to heal, nobody for a use that reaches nobody."
        chance:
          $ref: "#/components/schemas/Chance"
        label:
          description: What sets it apart from the action's other choices; may be empty.
          type: string
        travel:
          $ref: "#/components/schemas/Travel"
          description: For a move. Among very many walls and places, the last choices have neither this nor a warning; a preview gives both.
        warning:
          $ref: "#/components/schemas/Refusal"
          description: Why it would come to nothing as things stand.
      required:
        - action
        - label
        - ap
      type: object
    Circle:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        radius:
          description: In metres.
          format: double
          maximum: 1000
          minimum: 0
          type: number
      required:
        - at
        - radius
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
    CloneInput:
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        owner:
          description: A member's id. The clone is the GM's unless given.
          format: uuid
          type: string
        template:
          type: boolean
        unseen:
          description: As the original unless given.
          type: boolean
      required:
        - name
      type: object
    CombatantAbsent:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        missed:
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - missed
        - actor
      title: combatant_absent
      type: object
    CombatantAbsentEvent:
      properties:
        data:
          $ref: "#/components/schemas/CombatantAbsent"
        kind:
          enum:
            - combatant_absent
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CombatantJoinedEvent:
      properties:
        data:
          $ref: "#/components/schemas/Joined"
        kind:
          enum:
            - combatant_joined
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    CombatantRemovedEvent:
      properties:
        data:
          $ref: "#/components/schemas/Left"
        kind:
          enum:
            - combatant_removed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CombatantReturned:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - actor
      title: combatant_returned
      type: object
    CombatantReturnedEvent:
      properties:
        data:
          $ref: "#/components/schemas/CombatantReturned"
        kind:
          enum:
            - combatant_returned
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CommandBody:
      properties:
        actions:
          description: Of a plan or a turn, with micro or end_turn.
          items:
            $ref: "#/components/schemas/AnyAction"
          maxItems: 50
          type: array
        buy:
          $ref: "#/components/schemas/Wish"
          description: The body of a purchase.
        character:
          description: Of a test, with request or with the game's own fields.
          format: uuid
          type: string
        choice:
          description: The answer to a hit that is waiting.
          maxLength: 200
          type: string
        end_turn:
          type: boolean
        expression:
          description: Of a roll.
          type: string
        micro:
          items:
            maxLength: 200
            minLength: 1
            type: string
          maxItems: 50
          type: array
        orders:
          description: A patch to the standing orders, alone or beside a plan or a turn.
        request:
          format: uuid
          type: string
      type: object
    CommandCandidate:
      properties:
        body:
          anyOf:
            - $ref: "#/components/schemas/CommandBody"
            - type: "null"
          description: To send back in choices.
        reading:
          type: string
      required:
        - reading
        - body
      type: object
    CommandChoice:
      properties:
        body:
          $ref: "#/components/schemas/CommandBody"
          description: "Runs as that command: a candidate's, or any other. With none, the command is dismissed."
        number:
          description: The command's.
          format: int64
          maximum: 50
          minimum: 1
          type: integer
      required:
        - number
      type: object
    CommandError:
      properties:
        candidates:
          description: What it may have meant, the likeliest first. They are as secret as the command, and only a post's first three errors have them.
          items:
            $ref: "#/components/schemas/CommandCandidate"
          maxItems: 5
          type: array
        code:
          type: string
        command:
          description: With its tags. Only the author and the GM get the words of a plan, or of what could tell a secret.
          type: string
        detail:
          description: In the language asked for, or else the campaign's.
          type: string
        kind:
          description: What it amounts to, whichever tag it is in. Standing orders and purchases count as the game's plan or turn, and are told apart by their body.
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
        body:
          $ref: "#/components/schemas/CommandBody"
          description: What it amounts to. It is as secret as the command.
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
          description: What it amounts to, whichever tag it is in. Standing orders and purchases count as the game's plan or turn, and are told apart by their body.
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
        synonym:
          $ref: "#/components/schemas/Synonym"
          description: "For the GM, after a choice: a word with which the command would have been read so. Send it to the campaign's synonyms to keep it."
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
    ConditionChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ConditionChanged"
        kind:
          enum:
            - condition_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Conduct:
      properties:
        absences:
          items:
            $ref: "#/components/schemas/Absence"
          type: array
        asked:
          items:
            $ref: "#/components/schemas/Asked"
          type: array
        attended_round:
          format: int64
          type: integer
        delayed_deadline:
          format: date-time
          type: string
        held:
          type: boolean
        kept_dice:
          items:
            $ref: "#/components/schemas/KeptDie"
          type: array
        kept_steps:
          items:
            $ref: "#/components/schemas/KeptStep"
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
    ContestRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ContestRolled"
        kind:
          enum:
            - contest_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Contribution:
      properties:
        character:
          format: uuid
          type: string
        id:
          type: string
        name:
          type: string
        round:
          description: Of a plan, a turn or a reaction.
          format: int64
          type: integer
        what:
          description: orders is a change of standing orders, and arrival his joining the fight.
          enum:
            - plan
            - turn
            - reaction
            - orders
            - arrival
          type: string
      required:
        - character
        - what
        - id
        - name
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
    CoverChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6CoverChanged"
        kind:
          enum:
            - cover_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CoversChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100CoversChanged"
        kind:
          enum:
            - covers_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CriticalHitEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6CriticalHit"
        kind:
          enum:
            - critical_hit
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    CustomModifier:
      properties:
        name:
          description: "Made of: more than spaces"
          maxLength: 200
          minLength: 1
          pattern: \S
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
        nearest:
          description: "The fields that name the nearest enemy, who is not known yet: target, targets[0], targets[1], toward or away_from."
          items:
            type: string
          type: array
        open:
          description: Whether the door is to be opened or shut.
          type: boolean
        otherwise:
          $ref: "#/components/schemas/D100Deed"
          description: Its fallback, in a plan.
        place:
          description: The id of the place or the door that it names, or nearest for the nearest cover or door.
          type: string
        spread:
          description: Who gets a burst's extra hits.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        stow:
          $ref: "#/components/schemas/Term"
        targets:
          description: One, or one for each blow of a swift attack. For a fire zone, the one on whom it is centred.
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
          description: "An action's id or name. Known values: `attack`, `guarded_attack`, `all_out_attack`, `charge`, `defensive_stance`, `feint`, `grab`, `wrestle`, `reverse_hold`, `break_free`, `trip`, `stun`, `swift_attack`, `shoot`, `reload`, `burst`, `suppress`, `overwatch`, `hold_overwatch`, `move`, `fast_move`, `disengage`, `manoeuvre`, `dash`, `run`, `jump`, `stand`, `mount`, `aim`, `ready`, `clear_jam`, `drop_prone`, `dismount`, `release`, `door`, `use`, `custom`."
          examples:
            - attack
            - guarded_attack
            - all_out_attack
            - charge
            - defensive_stance
            - feint
            - grab
            - wrestle
            - reverse_hold
            - break_free
            - trip
            - stun
            - swift_attack
            - shoot
            - reload
            - burst
            - suppress
            - overwatch
            - hold_overwatch
            - move
            - fast_move
            - disengage
            - manoeuvre
            - dash
            - run
            - jump
            - stand
            - mount
            - aim
            - ready
            - clear_jam
            - drop_prone
            - dismount
            - release
            - door
            - use
            - custom
          maxLength: 200
          minLength: 1
          type: string
          x-extensible-enum:
            - attack
            - guarded_attack
            - all_out_attack
            - charge
            - defensive_stance
            - feint
            - grab
            - wrestle
            - reverse_hold
            - break_free
            - trip
            - stun
            - swift_attack
            - shoot
            - reload
            - burst
            - suppress
            - overwatch
            - hold_overwatch
            - move
            - fast_move
            - disengage
            - manoeuvre
            - dash
            - run
            - jump
            - stand
            - mount
            - aim
            - ready
            - clear_jam
            - drop_prone
            - dismount
            - release
            - door
            - use
            - custom
        ap:
          description: For aim and custom, 1 unless given; for reload, what it needs and the plan can spare. A use costs what the sheet says.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        area:
          $ref: "#/components/schemas/D100Area"
          description: A fire zone is given as one of area, target, cover and place. The last three are its centre when the plan is declared (N4).
        away_from:
          description: A combatant, or nearest.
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
          description: The item of a use, unless that names a weapon; or one that a custom action uses up.
          maxLength: 200
          type: string
        location:
          description: "head, arms, body or legs (A11). Known values: `head`, `arms`, `body`, `legs`."
          examples:
            - head
            - arms
            - body
            - legs
          maxLength: 200
          type: string
          x-extensible-enum:
            - head
            - arms
            - body
            - legs
        mode:
          description: "How a watch fires: shoot, unless given, or burst."
          maxLength: 200
          type: string
        open:
          description: Whether a door is to be opened or shut. Unless given, whichever it is not (F11).
          type: boolean
        otherwise:
          $ref: "#/components/schemas/D100Action"
          description: A fallback, with none of its own. It is played in this action's place if this would fizzle, or its target is down (N2).
        place:
          description: The id of a place on the field; every door and cover is one. For the action door, the nearest door unless given.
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
          description: "A combatant's id or name, or nearest: the enemy who is nearest when the action happens (N1)."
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
          description: A move names one of to, toward, away_from, cover and place. In a manoeuvre they say where the target is pushed. A use names one of target, to, place and cover; with none, the user.
        toward:
          description: A combatant, or nearest.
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
          anyOf:
            - type: string
            - items:
                type: string
              type: array
            - additionalProperties: true
              type: object
            - type: "null"
          description: "weapon: the one that he gains, as on a sheet. condition: one of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted, or a list."
        ammunition:
          description: "give: the giver's weapon whose rounds are handed over; all of them unless count is given."
          maxLength: 200
          type: string
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal, fatigue: a number or dice. Fatigue below 0 is rest."
        area:
          $ref: "#/components/schemas/D100Region"
          description: "smoke: where it lies. Any other kind: in place of combatants, all who are alive, in it and in a clear line from its centre (U4)."
        cause:
          description: "kill: for the graveyard."
          maxLength: 2000
          type: string
        changes:
          description: "effect: what it does to its bearer at the end of each round. Without them it is a label."
          items:
            $ref: "#/components/schemas/D100Consequence"
          maxItems: 6
          type: array
        combatants:
          description: In an encounter, for every kind but scene, covers, field and smoke, unless side or area is given. Dice are thrown for each, in join order.
          items:
            maxLength: 200
            type: string
          maxItems: 200
          type: array
        count:
          description: "item: how many to give, or below 0 to take; 1 unless given. ammunition: likewise of rounds, to the spare ones or, where those are not counted, into the magazine. give: how many items or rounds."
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
        from:
          description: "weapon, item: the name of either in the armoury, of which he gains a copy. The item's fields beside it override what is there; for a weapon's, put `from` and them in `add`."
          type: string
        group:
          description: "group: the one that he joins from the next round; none unless given."
          maxLength: 200
          type: string
        into:
          description: "give: the recipient's weapon that the rounds are for; the one of the same name unless given."
          maxLength: 200
          type: string
        item:
          anyOf:
            - description: "item, give: its id or name."
              maxLength: 200
              type: string
            - description: "item: the one that he gains, as on a sheet, in the armoury or in the loot."
              type: object
          description: "item, give: its id or name."
        kind:
          description: "damage, heal, fatigue, condition, modifier, sheet, item, weapon, ammunition, give, rest or kill; in an encounter also effect, place, side, group, scene, covers, field or smoke. Known values: `damage`, `heal`, `fatigue`, `condition`, `modifier`, `effect`, `sheet`, `item`, `kill`, `place`, `side`, `group`, `scene`, `covers`, `field`, `smoke`, `weapon`, `ammunition`, `give`, `rest`."
          examples:
            - damage
            - heal
            - fatigue
            - condition
            - modifier
            - effect
            - sheet
            - item
            - kill
            - place
            - side
            - group
            - scene
            - covers
            - field
            - smoke
            - weapon
            - ammunition
            - give
            - rest
          maxLength: 200
          minLength: 1
          type: string
          x-extensible-enum:
            - damage
            - heal
            - fatigue
            - condition
            - modifier
            - effect
            - sheet
            - item
            - kill
            - place
            - side
            - group
            - scene
            - covers
            - field
            - smoke
            - weapon
            - ammunition
            - give
            - rest
        location:
          description: "damage: head, arms, body or legs; rolled unless given. Known values: `head`, `arms`, `body`, `legs`."
          examples:
            - head
            - arms
            - body
            - legs
          maxLength: 200
          type: string
          x-extensible-enum:
            - head
            - arms
            - body
            - legs
        magazines:
          description: "ammunition: in place of count, so many magazines' worth."
          format: int64
          maximum: 100
          minimum: -100
          type: integer
        name:
          description: "modifier, effect: it replaces one of the same name. item: the name of a new one."
          maxLength: 200
          type: string
        only:
          description: "rest: what it restores; all of these unless given."
          items:
            enum:
              - health
              - fatigue
              - magazines
            type: string
          maxItems: 3
          type: array
        patch:
          anyOf:
            - additionalProperties: true
              type: object
            - type: "null"
          description: "sheet, scene: a merge patch."
        penetration:
          description: "damage: the armour that it ignores."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        places:
          description: "field: places to add. One whose id is on the field is changed, in the fields that it gives."
          items:
            $ref: "#/components/schemas/D100PlaceChange"
          maxItems: 10000
          type: array
        recipient:
          description: "give: a combatant, or between fights a character's id. He gets one of weapon, item and ammunition."
          maxLength: 200
          type: string
        remove:
          anyOf:
            - type: string
            - items:
                type: string
              type: array
            - type: "null"
          description: "weapon: the id or name of the one that he loses. condition: any condition, or a list. field: the id of a wall, a place or a patch of smoke, or a list. Removals come first."
        rounds:
          description: "condition, modifier, effect, smoke: how many rounds it lasts, the one in play included. 0 removes an effect."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        side:
          description: "side: the one that he joins. Any other kind: in place of combatants, all of this side who are alive (U4)."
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
        use:
          $ref: "#/components/schemas/D100Use"
          description: "item: as on a sheet."
        value:
          description: "modifier: 0 removes it."
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
        walls:
          description: "field: walls to add. One whose id is on the field is changed, in the fields that it gives."
          items:
            $ref: "#/components/schemas/Wall"
          maxItems: 10000
          type: array
        weapon:
          anyOf:
            - description: "ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."
              maxLength: 200
              type: string
            - description: "weapon: the one that he gains, as on a sheet, in the armoury or in the loot."
              type: object
          description: "ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."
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
    D100Consequence:
      properties:
        add:
          description: "condition: a condition, or a list of them."
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal, fatigue: a number, or up to 20 dice."
        changes:
          description: "effect: what it does at each round's end."
          items:
            $ref: "#/components/schemas/D100Consequence"
          maxItems: 6
          type: array
        kind:
          description: damage, heal, fatigue, condition or modifier; in a use also effect or smoke. Each takes the fields that it does in a ruling, but smoke lies on the use's own circle.
          maxLength: 200
          minLength: 1
          type: string
        location:
          description: "Known values: `head`, `arms`, `body`, `legs`."
          examples:
            - head
            - arms
            - body
            - legs
          maxLength: 200
          type: string
          x-extensible-enum:
            - head
            - arms
            - body
            - legs
        name:
          maxLength: 200
          type: string
        penetration:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        remove:
          description: "condition: likewise."
        rounds:
          description: condition, modifier, effect, smoke. 0 removes an effect.
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        soak:
          type: boolean
        tests:
          items:
            maxLength: 200
            type: string
          maxItems: 50
          type: array
        value:
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
      required:
        - kind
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
          description: Absent in a ruling or an effect.
        cause:
          $ref: "#/components/schemas/Term"
          description: The action, effect or ruling.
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
        source:
          description: "In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."
          type: string
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
          description: Or the item of a use. Absent where the attacker's sheet is secret, as are expression and damage.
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
        nearest:
          description: "The fields that name the nearest enemy, who is not known yet: target, targets[0], targets[1], toward or away_from."
          items:
            type: string
          type: array
        open:
          description: Whether the door is to be opened or shut.
          type: boolean
        otherwise:
          $ref: "#/components/schemas/D100Deed"
          description: Its fallback, in a plan.
        place:
          description: The id of the place or the door that it names, or nearest for the nearest cover or door.
          type: string
        spread:
          description: Who gets a burst's extra hits.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        stow:
          $ref: "#/components/schemas/Term"
        targets:
          description: One, or one for each blow of a swift attack. For a fire zone, the one on whom it is centred.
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
    D100DoorMoved:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        door:
          description: Its id.
          type: string
        open:
          description: False if he has shut it.
          type: boolean
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - door
        - open
        - actor
      title: door_moved
      type: object
    D100DoorState:
      properties:
        door:
          description: Its id.
          type: string
        locked:
          type: boolean
        open:
          type: boolean
      required:
        - door
        - open
        - locked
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
          description: He tests for surprise when his first round opens (R0, R10).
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
          description: "Made from the name unless given. Made of: letters, digits, _ . and -"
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
          description: "Made of: more than spaces"
          maxLength: 200
          minLength: 1
          pattern: \S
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
          description: The action, effect or ruling.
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
    D100FieldChanged:
      properties:
        added:
          description: How many walls, doors and places are new.
          format: int64
          type: integer
        changed:
          description: How many were moved, or changed in kind.
          format: int64
          type: integer
        doors:
          description: The doors that were opened, shut, locked or unlocked.
          items:
            $ref: "#/components/schemas/D100DoorState"
          type: array
        removed:
          format: int64
          type: integer
      title: field_changed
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
        downed_target:
          description: What becomes of an attack at someone who has gone down since it was planned (N3).
          enum:
            - strike
            - stale
          type: string
        fallbacks:
          description: An action may carry otherwise (N2). True unless given.
          type: boolean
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
        use:
          $ref: "#/components/schemas/D100Use"
          description: What the action use does with one of them (U1).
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
    D100ItemCopy:
      properties:
        count:
          description: 1 unless given.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        from:
          description: Its name in the armoury. The other fields override what is there.
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        name:
          description: The id unless given.
          maxLength: 200
          type: string
        use:
          $ref: "#/components/schemas/D100Use"
          description: What the action use does with one of them (U1).
      required:
        - from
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
          description: In metres, along the way; may be 0.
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
        via:
          description: The corners that he rounds, if any.
          items:
            $ref: "#/components/schemas/Point"
          type: array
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
    D100PlaceChange:
      properties:
        at:
          $ref: "#/components/schemas/Point"
          description: A new place must have it.
        id:
          maxLength: 60
          minLength: 1
          type: string
        radius:
          description: Of a new place, 0 unless given.
          format: double
          maximum: 1000
          minimum: 0
          type: number
      required:
        - id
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
        replaces:
          description: It takes the place of one that he had sent for that round.
          type: boolean
        round:
          format: int64
          type: integer
        warnings:
          description: Its actions that have no clear line as things stand (F9).
          items:
            $ref: "#/components/schemas/D100PlanWarning"
          type: array
      required:
        - round
        - actor
        - actions
      title: plan_sealed
      type: object
    D100PlanWarning:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        reason:
          $ref: "#/components/schemas/Term"
      required:
        - action
        - reason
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
    D100Region:
      properties:
        at:
          $ref: "#/components/schemas/Point"
          description: Its centre is one of at, place, cover and target.
        cover:
          description: A cover's id.
          maxLength: 200
          type: string
        place:
          description: The id of a place, a door or a cover.
          maxLength: 200
          type: string
        radius:
          description: In metres. It may be left out for a place or a cover that has one.
          format: double
          maximum: 1000
          minimum: 0
          type: number
        target:
          description: A combatant's id or name.
          maxLength: 200
          type: string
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
        changes:
          description: The first 20 rows of its outline that changed; absent where the sheet is secret.
          items:
            $ref: "#/components/schemas/RowChange"
          type: array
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
    D100SheetWithCopies:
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
            anyOf:
              - $ref: "#/components/schemas/D100Item"
              - $ref: "#/components/schemas/D100ItemCopy"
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
            anyOf:
              - $ref: "#/components/schemas/D100Weapon"
              - $ref: "#/components/schemas/D100WeaponCopy"
          maxItems: 50
          type: array
      required:
        - characteristics
        - max_health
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
    D100SmokeCleared:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        id:
          type: string
      required:
        - id
        - at
      title: smoke_cleared
      type: object
    D100SmokeLaid:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        id:
          type: string
        radius:
          format: double
          type: number
        rounds:
          description: How many are left, the one in play included.
          format: int64
          type: integer
      required:
        - id
        - at
        - radius
        - rounds
      title: smoke_laid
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
    D100Use:
      properties:
        ap:
          description: 1 unless given.
          format: int64
          maximum: 2
          minimum: 0
          type: integer
        changes:
          description: What a pass does to each whom it reaches.
          items:
            $ref: "#/components/schemas/D100Consequence"
          maxItems: 6
          type: array
        on_failure:
          description: With gm, a failed test stops the round for the GM's ruling.
          enum:
            - nothing
            - gm
          type: string
        radius:
          description: In metres. With one, it reaches everyone so near the point and in a clear line from it (U2). Smoke needs one.
          format: double
          maximum: 1000
          minimum: 0
          type: number
        range:
          description: In metres; 1.5 unless given.
          format: double
          maximum: 100000
          minimum: 0
          type: number
        test:
          $ref: "#/components/schemas/D100Trial"
          description: Without one it always works.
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
        use:
          $ref: "#/components/schemas/D100Use"
          description: What the action use does with it, for one loaded round (U1).
      required:
        - kind
        - damage
      type: object
    D100WeaponCopy:
      properties:
        damage:
          description: Dice notation, such as 1d10+2, with totals within 100000 and up to 100 dice, or 20 if it is rapid-fire.
          type: string
        from:
          description: Its name in the armoury. The other fields override what is there.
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
        use:
          $ref: "#/components/schemas/D100Use"
          description: What the action use does with it, for one loaded round (U1).
      required:
        - from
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
          description: "shoot, throw, reload, strike, use_ability, escape, take_cover, finish_off, carry_out, use or custom. Known values: `shoot`, `throw`, `reload`, `strike`, `use_ability`, `escape`, `take_cover`, `finish_off`, `carry_out`, `use`, `custom`."
          examples:
            - shoot
            - throw
            - reload
            - strike
            - use_ability
            - escape
            - take_cover
            - finish_off
            - carry_out
            - use
            - custom
          maxLength: 200
          minLength: 1
          type: string
          x-extensible-enum:
            - shoot
            - throw
            - reload
            - strike
            - use_ability
            - escape
            - take_cover
            - finish_off
            - carry_out
            - use
            - custom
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
        otherwise:
          $ref: "#/components/schemas/D6Action"
          description: A fallback, with none of its own. It is played in this action's place if this would be skipped, or its target is down (N2).
        target:
          description: "A combatant's id or name, or nearest: the first joined enemy who can act, the engaged first (N1)."
          maxLength: 200
          type: string
        targets:
          description: For a use that may name several, in place of target.
          items:
            type: string
          maxItems: 20
          minItems: 1
          type: array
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
          anyOf:
            - type: string
            - items:
                type: string
              type: array
            - additionalProperties: true
              type: object
            - type: "null"
          description: "weapon: the one that he gains, as on a sheet. condition: a condition, or a list of up to 20."
        ammunition:
          description: "give: the giver's weapon whose rounds are handed over; all of them unless count is given."
          maxLength: 200
          type: string
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal: a number or dice."
        cause:
          description: "kill: for the graveyard."
          maxLength: 2000
          type: string
        changes:
          description: "effect: what it does to its bearer at the end of each round. Without them it is a label."
          items:
            $ref: "#/components/schemas/D6Consequence"
          maxItems: 6
          type: array
        combatants:
          description: In an encounter, for every kind but scene, unless side is given. Dice are thrown for each, in join order.
          items:
            type: string
          maxItems: 200
          type: array
        count:
          description: "item: how many to give, or below 0 to take; 1 unless given. ammunition: likewise of rounds, to the spare ones or, where those are not counted, into the magazine. give: how many items or rounds."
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
        from:
          description: "weapon, item: the name of either in the armoury, of which he gains a copy. The item's fields beside it override what is there; for a weapon's, put `from` and them in `add`."
          type: string
        heal:
          description: "item: as on a sheet."
          type: string
        injury:
          description: "treat: the injury's id. It may be left out if he has only one."
          maxLength: 200
          type: string
        into:
          description: "give: the recipient's weapon that the rounds are for; the one of the same name unless given."
          maxLength: 200
          type: string
        item:
          anyOf:
            - description: "item, give: its id or name."
              maxLength: 200
              type: string
            - description: "item: the one that he gains, as on a sheet, in the armoury or in the loot."
              type: object
          description: "item, give: its id or name."
        kind:
          description: "damage, heal, treat, condition, modifier, sheet, item, weapon, ammunition, give, rest or kill; in an encounter also effect, place, side or scene. Known values: `damage`, `heal`, `treat`, `condition`, `modifier`, `effect`, `sheet`, `item`, `place`, `side`, `scene`, `kill`, `weapon`, `ammunition`, `give`, `rest`."
          examples:
            - damage
            - heal
            - treat
            - condition
            - modifier
            - effect
            - sheet
            - item
            - place
            - side
            - scene
            - kill
            - weapon
            - ammunition
            - give
            - rest
          maxLength: 200
          minLength: 1
          type: string
          x-extensible-enum:
            - damage
            - heal
            - treat
            - condition
            - modifier
            - effect
            - sheet
            - item
            - place
            - side
            - scene
            - kill
            - weapon
            - ammunition
            - give
            - rest
        location:
          description: "damage: where a critical lands; rolled unless given. Known values: `torso`, `left_arm`, `right_arm`, `right_leg`, `left_leg`, `head`."
          examples:
            - torso
            - left_arm
            - right_arm
            - right_leg
            - left_leg
            - head
          maxLength: 200
          type: string
          x-extensible-enum:
            - torso
            - left_arm
            - right_arm
            - right_leg
            - left_leg
            - head
        magazines:
          description: "ammunition: in place of count, so many magazines' worth."
          format: int64
          maximum: 100
          minimum: -100
          type: integer
        name:
          description: "modifier, effect: it replaces one of the same name. item: the name of a new one."
          maxLength: 200
          type: string
        only:
          description: "rest: what it restores; all of these unless given."
          items:
            enum:
              - health
              - magazines
            type: string
          maxItems: 3
          type: array
        patch:
          anyOf:
            - additionalProperties: true
              type: object
            - type: "null"
          description: "sheet: a merge patch of the sheet. scene: one of max_cover."
        penetration:
          description: "damage: the armour that it ignores."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        recipient:
          description: "give: a combatant, or between fights a character's id. He gets one of weapon, item and ammunition."
          maxLength: 200
          type: string
        remove:
          anyOf:
            - type: string
            - items:
                type: string
              type: array
            - type: "null"
          description: "weapon: the id or name of the one that he loses. condition: likewise, of those that a ruling added, dead and carried_out. Removals come first."
        rounds:
          description: "condition, modifier, effect: it ends with this many rounds, the one in play included, or with the encounter. 0 removes an effect."
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        side:
          description: "side: the one he joins. Any other kind: in place of combatants, all of this side who are alive and on the field."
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
        use:
          $ref: "#/components/schemas/D6Use"
          description: "item: as on a sheet."
        value:
          description: "modifier: above 0 it helps, and 0 removes it."
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
        weapon:
          anyOf:
            - description: "ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."
              maxLength: 200
              type: string
            - description: "weapon: the one that he gains, as on a sheet, in the armoury or in the loot."
              type: object
          description: "ammunition: its id or name; each that counts rounds unless given. give: the one to hand over."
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
    D6Consequence:
      properties:
        add:
          description: "condition: a condition, or a list of them."
        amount:
          $ref: "#/components/schemas/AnyAmount"
          description: "damage, heal: a number, or up to 20 dice."
        changes:
          description: "effect: what it does at each round's end."
          items:
            $ref: "#/components/schemas/D6Consequence"
          maxItems: 6
          type: array
        injury:
          description: "treat: the injury's id; his oldest unless given."
          maxLength: 200
          type: string
        kind:
          description: damage, heal, treat, condition or modifier; in a use also effect. Each takes the fields that it does in a ruling.
          maxLength: 200
          minLength: 1
          type: string
        location:
          description: "Known values: `torso`, `left_arm`, `right_arm`, `right_leg`, `left_leg`, `head`."
          examples:
            - torso
            - left_arm
            - right_arm
            - right_leg
            - left_leg
            - head
          maxLength: 200
          type: string
          x-extensible-enum:
            - torso
            - left_arm
            - right_arm
            - right_leg
            - left_leg
            - head
        name:
          maxLength: 200
          type: string
        penetration:
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        remove:
          description: "condition: likewise."
        rounds:
          description: condition, modifier, effect. 0 removes an effect.
          format: int64
          maximum: 1000
          minimum: 0
          type: integer
        soak:
          type: boolean
        tests:
          items:
            type: string
          maxItems: 50
          type: array
        value:
          format: int64
          maximum: 1000
          minimum: -1000
          type: integer
        wound:
          maxLength: 200
          type: string
      required:
        - kind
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
        source:
          description: "In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."
          type: string
      required:
        - faces
        - damage
        - actor
      title: damage_rolled
      type: object
    D6Deed:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        item:
          $ref: "#/components/schemas/Term"
        nearest:
          description: Its target is the nearest enemy, who is not known yet.
          type: boolean
        otherwise:
          $ref: "#/components/schemas/D6Deed"
          description: Its fallback.
        subject:
          $ref: "#/components/schemas/Term"
          description: What it tests.
        target:
          $ref: "#/components/schemas/Ref"
        targets:
          description: Those of a use that names several, in place of target.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        text:
          type: string
        weapon:
          $ref: "#/components/schemas/Term"
          description: Absent, like item and subject, where the sheet is secret.
      required:
        - action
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
          description: "Made from the name unless given. Made of: letters, digits, _ . and -"
          maxLength: 60
          type: string
        orders:
          $ref: "#/components/schemas/AnyOrders"
          description: Changes to the character's standing orders, for this encounter.
        side:
          description: "Made of: more than spaces"
          maxLength: 200
          minLength: 1
          pattern: \S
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
        source:
          description: "In an effect: the combatant whose use laid it, and whose sheet so holds the expression. Only the GM reads it."
          type: string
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
        fallbacks:
          description: An action may carry otherwise (N2). True unless given.
          type: boolean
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
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        name:
          description: The id unless given.
          maxLength: 200
          type: string
        use:
          $ref: "#/components/schemas/D6Use"
          description: What it does under the action use, which spends one.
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
    D6ItemCopy:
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
        from:
          description: Its name in the armoury. The other fields override what is there.
          type: string
        heal:
          description: The health that a passed check gives back.
          type: string
        id:
          description: The name unless given.
          maxLength: 200
          type: string
        name:
          description: The id unless given.
          maxLength: 200
          type: string
        use:
          $ref: "#/components/schemas/D6Use"
          description: What it does under the action use, which spends one.
      required:
        - from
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
        changes:
          description: The first 20 rows of its outline that changed; absent where the sheet is secret.
          items:
            $ref: "#/components/schemas/RowChange"
          type: array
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
    D6SheetWithCopies:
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
            anyOf:
              - $ref: "#/components/schemas/D6Item"
              - $ref: "#/components/schemas/D6ItemCopy"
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
            anyOf:
              - $ref: "#/components/schemas/D6Weapon"
              - $ref: "#/components/schemas/D6WeaponCopy"
          maxItems: 20
          type: array
      required:
        - characteristics
        - stats
        - max_health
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
          description: "For a save against being immobilised: true, the threshold, or a word for what is resisted."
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
          description: "For a save against being immobilised: true, the threshold, or a word for what is resisted."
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
    D6TurnDropped:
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
      title: turn_dropped
      type: object
    D6TurnSealed:
      properties:
        actions:
          description: Empty for a turn of doing nothing.
          items:
            $ref: "#/components/schemas/D6Deed"
          type: array
        actor:
          $ref: "#/components/schemas/Ref"
        replaces:
          description: It takes the place of one that he had sent for that round.
          type: boolean
        round:
          format: int64
          type: integer
      required:
        - actor
        - round
        - actions
      title: turn_sealed
      type: object
    D6TurnWithdrawn:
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
      title: turn_withdrawn
      type: object
    D6Use:
      properties:
        ap:
          description: 1 unless given.
          format: int64
          maximum: 20
          minimum: 0
          type: integer
        changes:
          description: What a pass does to each target.
          items:
            $ref: "#/components/schemas/D6Consequence"
          maxItems: 6
          type: array
        on_failure:
          description: With gm, a failed test stops the turn for the GM's ruling.
          enum:
            - nothing
            - gm
          type: string
        targets:
          description: How many may be named; 1 unless given.
          format: int64
          maximum: 20
          minimum: 1
          type: integer
        test:
          $ref: "#/components/schemas/D6Trial"
          description: Without one it always works. An unlearned ability goes by Intelligence, unless a characteristic is named.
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
        use:
          $ref: "#/components/schemas/D6Use"
          description: What it does under the action use, which spends one loaded round.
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
    D6WeaponCopy:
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
          type: string
        from:
          description: Its name in the armoury. The other fields override what is there.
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
        use:
          $ref: "#/components/schemas/D6Use"
          description: What it does under the action use, which spends one loaded round.
        wound:
          description: Its row of the critical table; bullet unless given.
          enum:
            - bullet
            - explosive
            - buckshot
            - laser
          type: string
      required:
        - from
      type: object
    DamageRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6DamageRolled"
        kind:
          enum:
            - damage_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    DamagedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Damaged"
        kind:
          enum:
            - damaged
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    DeadlineDelayed:
      properties:
        reason:
          description: The state of the thread that cannot be read, review if a post waits for the GM, or telegram if the bot cannot get its messages.
          type: string
        until:
          description: When it stops waiting, whatever happens.
          format: date-time
          type: string
      required:
        - reason
        - until
      title: deadline_delayed
      type: object
    DeadlineDelayedEvent:
      properties:
        data:
          $ref: "#/components/schemas/DeadlineDelayed"
        kind:
          enum:
            - deadline_delayed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    DeadlinePassedEvent:
      properties:
        data:
          $ref: "#/components/schemas/DeadlinePassed"
        kind:
          enum:
            - deadline_passed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    DeadlineReminderEvent:
      properties:
        data:
          $ref: "#/components/schemas/DeadlineNear"
        kind:
          enum:
            - deadline_reminder
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    DecidedPost:
      properties:
        author:
          description: His name on the forum.
          type: string
        commands:
          description: "Of a post that waits: what it holds, as it was written."
          items:
            type: string
          type: array
        detail:
          description: That, in words.
          type: string
        digest:
          description: Changes with its commands.
          type: string
        editor:
          description: Who last edited it, if it waits and the forum says.
          type: string
        errors:
          items:
            $ref: "#/components/schemas/CommandError"
          type: array
        needs:
          description: "Why it waits for the GM. Under mistake and late, its other commands have run. partial: it shows no move, and has text under [hide], so give its page. unknown_editor: the forum does not tell who edited it."
          enum:
            - mistake
            - late
            - partial
            - refused
            - unknown_author
            - review
            - earlier
            - foreign_edit
            - unknown_editor
            - wiki
            - hidden
          type: string
        outcome:
          description: "dismissed: the GM set it aside, or its author withdrew it or moved in another way. ignored: its author is a member but no player."
          enum:
            - ran
            - waiting
            - dismissed
            - ignored
          type: string
        post_id:
          description: The forum's own.
          format: int64
          type: integer
        read_at:
          format: date-time
          type: string
        reading:
          description: How the commands that have run were understood, one to a line.
          type: string
        results:
          description: "Of a player's post that waits, with errors: its dry run."
          items:
            $ref: "#/components/schemas/CommandResult"
          type: array
        source:
          description: With post_id, it names the post on the posts route.
          type: string
        synonyms:
          description: Words with which it would have been read as you chose. Send one to the campaign's synonyms to keep it.
          items:
            $ref: "#/components/schemas/Synonym"
          type: array
        url:
          description: The post on the forum.
          type: string
        withdraws:
          description: Running it withdraws the plan or the turn that it had left sealed.
          type: boolean
        written_at:
          description: When it got its present commands, as far as is known.
          format: date-time
          type: string
      required:
        - source
        - post_id
        - author
        - url
        - written_at
        - read_at
        - outcome
        - reading
        - digest
      type: object
    DefenceRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Defended"
        kind:
          enum:
            - defence_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: One for each request. Once you blank a reason that they told, there are none until they are sent anew.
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
    DiceRecord:
      properties:
        dice:
          items:
            $ref: "#/components/schemas/KeptDie"
          maxItems: 30000
          type: array
      required:
        - dice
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
        created_at:
          type: string
        hidden:
          type: boolean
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
        updated_at:
          type: string
        username:
          description: The handle of a player.
          type: string
        version:
          format: int64
          type: integer
        wiki:
          description: A wiki post, and a hidden one, runs only if the GM says so.
          type: boolean
      required:
        - id
        - topic_id
        - username
        - raw
      type: object
    DoorMovedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100DoorMoved"
        kind:
          enum:
            - door_moved
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    DraftProblem:
      properties:
        detail:
          type: string
        lines:
          description: Those that speak of it.
          items:
            type: string
          type: array
        location:
          description: Its place in the draft, such as sheet.max_health.
          type: string
      required:
        - location
        - detail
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
    EditMark:
      properties:
        at:
          format: date-time
          type: string
        note:
          maxLength: 600
          type: string
      type: object
    Effect:
      properties:
        name:
          type: string
        rounds:
          description: How many more rounds' ends it acts at; absent if it lasts until it is removed or the fight ends.
          format: int64
          type: integer
      required:
        - name
      type: object
    EffectApplied:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        name:
          type: string
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - name
        - actor
      title: effect_applied
      type: object
    EffectAppliedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EffectApplied"
        kind:
          enum:
            - effect_applied
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    EffectChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        added:
          description: False if it has ended.
          type: boolean
        name:
          type: string
        rounds:
          description: How many more rounds' ends it acts at; absent if it lasts until it is removed or the fight ends.
          format: int64
          type: integer
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - added
        - actor
        - name
      title: effect_changed
      type: object
    EffectChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EffectChanged"
        kind:
          enum:
            - effect_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    EncounterChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EncounterChanged"
        kind:
          enum:
            - encounter_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    EncounterCreated:
      properties:
        name:
          type: string
      required:
        - name
      title: encounter_created
      type: object
    EncounterCreatedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EncounterCreated"
        kind:
          enum:
            - encounter_created
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    EncounterEndedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EncounterEnded"
        kind:
          enum:
            - encounter_ended
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    EncounterInput:
      anyOf:
        - $ref: "#/components/schemas/EncounterInputD100"
        - $ref: "#/components/schemas/EncounterInputD6"
      description: Its form is that of the campaign's game.
    EncounterInputD100:
      properties:
        absent_after:
          description: Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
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
        places:
          description: Up to 200 (F12).
          items:
            $ref: "#/components/schemas/Place"
          maxItems: 10000
          type: array
        scene:
          $ref: "#/components/schemas/D100Scene"
        walls:
          description: Up to 2,000 segments in all, and 200 doors (F8).
          items:
            $ref: "#/components/schemas/Wall"
          maxItems: 10000
          type: array
      required:
        - name
        - combatants
      type: object
    EncounterInputD6:
      properties:
        absent_after:
          description: Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
        combatants:
          items:
            $ref: "#/components/schemas/D6Entry"
          maxItems: 200
          minItems: 1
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
        - combatants
      type: object
    EncounterMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        absent_after:
          anyOf:
            - description: Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given.
              format: int64
              maximum: 100
              minimum: 0
              type: integer
            - type: "null"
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
    EncounterPausedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EncounterPaused"
        kind:
          enum:
            - encounter_paused
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    EncounterRevealedEvent:
      properties:
        data:
          $ref: "#/components/schemas/EncounterRevealed"
        kind:
          enum:
            - encounter_revealed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    EncounterRuling:
      properties:
        changes:
          description: "With none, the ruling is the GM's narration: everyone reads its reason, where it falls."
          items:
            $ref: "#/components/schemas/AnyChange"
          maxItems: 50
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
        absent:
          description: The combatants whom absent_after has put on autopilot.
          items:
            type: string
          type: array
        absent_after:
          description: Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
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
        loot:
          description: "For the GM, once it has ended: the first 500 things that the dead, and his own who were down, carried."
          items:
            $ref: "#/components/schemas/Loot"
          type: array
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
        places:
          items:
            $ref: "#/components/schemas/Place"
          type: array
        planning_order:
          description: Combatant ids, the first to declare first.
          items:
            type: string
          type: array
        revealed:
          description: The GM has shown who was hidden in it.
          type: boolean
        round:
          description: The one in play; between rounds, the one just played.
          format: int64
          type: integer
        scene:
          $ref: "#/components/schemas/AnyScene"
        smoke:
          items:
            $ref: "#/components/schemas/Smoke"
          type: array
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
        walls:
          items:
            $ref: "#/components/schemas/Wall"
          type: array
        warnings:
          description: Only in the answer to the command by which they joined.
          items:
            $ref: "#/components/schemas/JoinWarning"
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
    EscapeTriedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6EscapeTried"
        kind:
          enum:
            - escape_tried
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    EventByKind:
      anyOf:
        - $ref: "#/components/schemas/AbilityUsedEvent"
        - $ref: "#/components/schemas/ActionFizzledEvent"
        - $ref: "#/components/schemas/ActionImprovisedEvent"
        - $ref: "#/components/schemas/ActionRetargetedEvent"
        - $ref: "#/components/schemas/ActionSkippedEvent"
        - $ref: "#/components/schemas/ActionTakenEvent"
        - $ref: "#/components/schemas/ActionTestedEvent"
        - $ref: "#/components/schemas/AmmunitionChangedEvent"
        - $ref: "#/components/schemas/AttackMadeEvent"
        - $ref: "#/components/schemas/AttackRolledEvent"
        - $ref: "#/components/schemas/AwaitingEvent"
        - $ref: "#/components/schemas/BonusChangedEvent"
        - $ref: "#/components/schemas/CampaignChangedEvent"
        - $ref: "#/components/schemas/CampaignCreatedEvent"
        - $ref: "#/components/schemas/CampaignImportedEvent"
        - $ref: "#/components/schemas/CarriedOutEvent"
        - $ref: "#/components/schemas/CharacterChangedEvent"
        - $ref: "#/components/schemas/CharacterDiedEvent"
        - $ref: "#/components/schemas/CombatantAbsentEvent"
        - $ref: "#/components/schemas/CombatantJoinedEvent"
        - $ref: "#/components/schemas/CombatantRemovedEvent"
        - $ref: "#/components/schemas/CombatantReturnedEvent"
        - $ref: "#/components/schemas/ConditionChangedEvent"
        - $ref: "#/components/schemas/ContestRolledEvent"
        - $ref: "#/components/schemas/CoverChangedEvent"
        - $ref: "#/components/schemas/CoversChangedEvent"
        - $ref: "#/components/schemas/CriticalHitEvent"
        - $ref: "#/components/schemas/DamageRolledEvent"
        - $ref: "#/components/schemas/DamagedEvent"
        - $ref: "#/components/schemas/DeadlineDelayedEvent"
        - $ref: "#/components/schemas/DeadlinePassedEvent"
        - $ref: "#/components/schemas/DeadlineReminderEvent"
        - $ref: "#/components/schemas/DefenceRolledEvent"
        - $ref: "#/components/schemas/DoorMovedEvent"
        - $ref: "#/components/schemas/EffectAppliedEvent"
        - $ref: "#/components/schemas/EffectChangedEvent"
        - $ref: "#/components/schemas/EncounterChangedEvent"
        - $ref: "#/components/schemas/EncounterCreatedEvent"
        - $ref: "#/components/schemas/EncounterEndedEvent"
        - $ref: "#/components/schemas/EncounterPausedEvent"
        - $ref: "#/components/schemas/EncounterRevealedEvent"
        - $ref: "#/components/schemas/EscapeTriedEvent"
        - $ref: "#/components/schemas/ExperienceChangedEvent"
        - $ref: "#/components/schemas/FallbackPlayedEvent"
        - $ref: "#/components/schemas/FatigueChangedEvent"
        - $ref: "#/components/schemas/FieldChangedEvent"
        - $ref: "#/components/schemas/FinishedOffEvent"
        - $ref: "#/components/schemas/GroupChangedEvent"
        - $ref: "#/components/schemas/HandedOverEvent"
        - $ref: "#/components/schemas/HealedEvent"
        - $ref: "#/components/schemas/HealthLostEvent"
        - $ref: "#/components/schemas/HealthRestoredEvent"
        - $ref: "#/components/schemas/InitiativeRolledEvent"
        - $ref: "#/components/schemas/InjurySufferedEvent"
        - $ref: "#/components/schemas/InjuryTreatedEvent"
        - $ref: "#/components/schemas/InventoryChangedEvent"
        - $ref: "#/components/schemas/ItemChangedEvent"
        - $ref: "#/components/schemas/ItemUsedEvent"
        - $ref: "#/components/schemas/KeysReplacedEvent"
        - $ref: "#/components/schemas/KilledEvent"
        - $ref: "#/components/schemas/LifeLostEvent"
        - $ref: "#/components/schemas/MagazineChangedEvent"
        - $ref: "#/components/schemas/MaxCoverChangedEvent"
        - $ref: "#/components/schemas/MemberChangedEvent"
        - $ref: "#/components/schemas/MicroActionTestedEvent"
        - $ref: "#/components/schemas/ModifierChangedEvent"
        - $ref: "#/components/schemas/MovedEvent"
        - $ref: "#/components/schemas/NearestChosenEvent"
        - $ref: "#/components/schemas/NerveTestedEvent"
        - $ref: "#/components/schemas/OrderRolledEvent"
        - $ref: "#/components/schemas/OrderSetEvent"
        - $ref: "#/components/schemas/OrderSettledEvent"
        - $ref: "#/components/schemas/OrdersChangedEvent"
        - $ref: "#/components/schemas/PartingBlowEvent"
        - $ref: "#/components/schemas/PlacedEvent"
        - $ref: "#/components/schemas/PlanDeclaredEvent"
        - $ref: "#/components/schemas/PlanDroppedEvent"
        - $ref: "#/components/schemas/PlanSealedEvent"
        - $ref: "#/components/schemas/PlanWithdrawnEvent"
        - $ref: "#/components/schemas/PostEditedEvent"
        - $ref: "#/components/schemas/PushedEvent"
        - $ref: "#/components/schemas/ReactedEvent"
        - $ref: "#/components/schemas/ReactionLostEvent"
        - $ref: "#/components/schemas/ReloadedEvent"
        - $ref: "#/components/schemas/ResistanceRolledEvent"
        - $ref: "#/components/schemas/RestedEvent"
        - $ref: "#/components/schemas/RiskRolledEvent"
        - $ref: "#/components/schemas/RollEvent"
        - $ref: "#/components/schemas/RollAmendedEvent"
        - $ref: "#/components/schemas/RoundEndedEvent"
        - $ref: "#/components/schemas/RoundOpenedEvent"
        - $ref: "#/components/schemas/RulingEvent"
        - $ref: "#/components/schemas/SceneChangedEvent"
        - $ref: "#/components/schemas/SheetChangedEvent"
        - $ref: "#/components/schemas/SheetEditedEvent"
        - $ref: "#/components/schemas/SideChangedEvent"
        - $ref: "#/components/schemas/SideSwitchedEvent"
        - $ref: "#/components/schemas/SmokeClearedEvent"
        - $ref: "#/components/schemas/SmokeLaidEvent"
        - $ref: "#/components/schemas/StateChangedEvent"
        - $ref: "#/components/schemas/StunRolledEvent"
        - $ref: "#/components/schemas/SurpriseTestedEvent"
        - $ref: "#/components/schemas/TargetDrawnEvent"
        - $ref: "#/components/schemas/TestEvent"
        - $ref: "#/components/schemas/TestRequestCancelledEvent"
        - $ref: "#/components/schemas/TestRequestedEvent"
        - $ref: "#/components/schemas/TurnBeganEvent"
        - $ref: "#/components/schemas/TurnDroppedEvent"
        - $ref: "#/components/schemas/TurnLostEvent"
        - $ref: "#/components/schemas/TurnPassedEvent"
        - $ref: "#/components/schemas/TurnSealedEvent"
        - $ref: "#/components/schemas/TurnWithdrawnEvent"
        - $ref: "#/components/schemas/UndoEvent"
        - $ref: "#/components/schemas/UndoDroppedEvent"
        - $ref: "#/components/schemas/WeaponChangedEvent"
        - $ref: "#/components/schemas/UnknownEvent"
      description: The `data` that goes with each `kind`. A kind that two games log has the form of the campaign's.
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
    EventRecordInput:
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
          $ref: "#/components/schemas/KnownFact"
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
          $ref: "#/components/schemas/KnownFact"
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
      allOf:
        - $ref: "#/components/schemas/EventByKind"
      properties:
        at:
          format: date-time
          type: string
        audience:
          description: "Who alone can read it: the GM, or he and one combatant's player. Absent if everyone can."
          enum:
            - gm
            - owners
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
          description: "Ignore kinds that you do not know. Known values: `ability_used`, `action_fizzled`, `action_improvised`, `action_retargeted`, `action_skipped`, `action_taken`, `action_tested`, `ammunition_changed`, `attack_made`, `attack_rolled`, `awaiting`, `bonus_changed`, `campaign_changed`, `campaign_created`, `campaign_imported`, `carried_out`, `character_changed`, `character_died`, `combatant_absent`, `combatant_joined`, `combatant_removed`, `combatant_returned`, `condition_changed`, `contest_rolled`, `cover_changed`, `covers_changed`, `critical_hit`, `damage_rolled`, `damaged`, `deadline_delayed`, `deadline_passed`, `deadline_reminder`, `defence_rolled`, `door_moved`, `effect_applied`, `effect_changed`, `encounter_changed`, `encounter_created`, `encounter_ended`, `encounter_paused`, `encounter_revealed`, `escape_tried`, `experience_changed`, `fallback_played`, `fatigue_changed`, `field_changed`, `finished_off`, `group_changed`, `handed_over`, `healed`, `health_lost`, `health_restored`, `initiative_rolled`, `injury_suffered`, `injury_treated`, `inventory_changed`, `item_changed`, `item_used`, `keys_replaced`, `killed`, `life_lost`, `magazine_changed`, `max_cover_changed`, `member_changed`, `micro_action_tested`, `modifier_changed`, `moved`, `nearest_chosen`, `nerve_tested`, `order_rolled`, `order_set`, `order_settled`, `orders_changed`, `parting_blow`, `placed`, `plan_declared`, `plan_dropped`, `plan_sealed`, `plan_withdrawn`, `post_edited`, `pushed`, `reacted`, `reaction_lost`, `reloaded`, `resistance_rolled`, `rested`, `risk_rolled`, `roll`, `roll_amended`, `round_ended`, `round_opened`, `ruling`, `scene_changed`, `sheet_changed`, `sheet_edited`, `side_changed`, `side_switched`, `smoke_cleared`, `smoke_laid`, `state_changed`, `stun_rolled`, `surprise_tested`, `target_drawn`, `test`, `test_request_cancelled`, `test_requested`, `turn_began`, `turn_dropped`, `turn_lost`, `turn_passed`, `turn_sealed`, `turn_withdrawn`, `undo`, `undo_dropped`, `weapon_changed`."
          examples:
            - ability_used
            - action_fizzled
            - action_improvised
            - action_retargeted
            - action_skipped
            - action_taken
            - action_tested
            - ammunition_changed
            - attack_made
            - attack_rolled
            - awaiting
            - bonus_changed
            - campaign_changed
            - campaign_created
            - campaign_imported
            - carried_out
            - character_changed
            - character_died
            - combatant_absent
            - combatant_joined
            - combatant_removed
            - combatant_returned
            - condition_changed
            - contest_rolled
            - cover_changed
            - covers_changed
            - critical_hit
            - damage_rolled
            - damaged
            - deadline_delayed
            - deadline_passed
            - deadline_reminder
            - defence_rolled
            - door_moved
            - effect_applied
            - effect_changed
            - encounter_changed
            - encounter_created
            - encounter_ended
            - encounter_paused
            - encounter_revealed
            - escape_tried
            - experience_changed
            - fallback_played
            - fatigue_changed
            - field_changed
            - finished_off
            - group_changed
            - handed_over
            - healed
            - health_lost
            - health_restored
            - initiative_rolled
            - injury_suffered
            - injury_treated
            - inventory_changed
            - item_changed
            - item_used
            - keys_replaced
            - killed
            - life_lost
            - magazine_changed
            - max_cover_changed
            - member_changed
            - micro_action_tested
            - modifier_changed
            - moved
            - nearest_chosen
            - nerve_tested
            - order_rolled
            - order_set
            - order_settled
            - orders_changed
            - parting_blow
            - placed
            - plan_declared
            - plan_dropped
            - plan_sealed
            - plan_withdrawn
            - post_edited
            - pushed
            - reacted
            - reaction_lost
            - reloaded
            - resistance_rolled
            - rested
            - risk_rolled
            - roll
            - roll_amended
            - round_ended
            - round_opened
            - ruling
            - scene_changed
            - sheet_changed
            - sheet_edited
            - side_changed
            - side_switched
            - smoke_cleared
            - smoke_laid
            - state_changed
            - stun_rolled
            - surprise_tested
            - target_drawn
            - test
            - test_request_cancelled
            - test_requested
            - turn_began
            - turn_dropped
            - turn_lost
            - turn_passed
            - turn_sealed
            - turn_withdrawn
            - undo
            - undo_dropped
            - weapon_changed
          type: string
          x-extensible-enum:
            - ability_used
            - action_fizzled
            - action_improvised
            - action_retargeted
            - action_skipped
            - action_taken
            - action_tested
            - ammunition_changed
            - attack_made
            - attack_rolled
            - awaiting
            - bonus_changed
            - campaign_changed
            - campaign_created
            - campaign_imported
            - carried_out
            - character_changed
            - character_died
            - combatant_absent
            - combatant_joined
            - combatant_removed
            - combatant_returned
            - condition_changed
            - contest_rolled
            - cover_changed
            - covers_changed
            - critical_hit
            - damage_rolled
            - damaged
            - deadline_delayed
            - deadline_passed
            - deadline_reminder
            - defence_rolled
            - door_moved
            - effect_applied
            - effect_changed
            - encounter_changed
            - encounter_created
            - encounter_ended
            - encounter_paused
            - encounter_revealed
            - escape_tried
            - experience_changed
            - fallback_played
            - fatigue_changed
            - field_changed
            - finished_off
            - group_changed
            - handed_over
            - healed
            - health_lost
            - health_restored
            - initiative_rolled
            - injury_suffered
            - injury_treated
            - inventory_changed
            - item_changed
            - item_used
            - keys_replaced
            - killed
            - life_lost
            - magazine_changed
            - max_cover_changed
            - member_changed
            - micro_action_tested
            - modifier_changed
            - moved
            - nearest_chosen
            - nerve_tested
            - order_rolled
            - order_set
            - order_settled
            - orders_changed
            - parting_blow
            - placed
            - plan_declared
            - plan_dropped
            - plan_sealed
            - plan_withdrawn
            - post_edited
            - pushed
            - reacted
            - reaction_lost
            - reloaded
            - resistance_rolled
            - rested
            - risk_rolled
            - roll
            - roll_amended
            - round_ended
            - round_opened
            - ruling
            - scene_changed
            - sheet_changed
            - sheet_edited
            - side_changed
            - side_switched
            - smoke_cleared
            - smoke_laid
            - state_changed
            - stun_rolled
            - surprise_tested
            - target_drawn
            - test
            - test_request_cancelled
            - test_requested
            - turn_began
            - turn_dropped
            - turn_lost
            - turn_passed
            - turn_sealed
            - turn_withdrawn
            - undo
            - undo_dropped
            - weapon_changed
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
    ExperienceChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/ExperienceChanged"
        kind:
          enum:
            - experience_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    FallbackPlayedEvent:
      properties:
        data:
          $ref: "#/components/schemas/FellBack"
        kind:
          enum:
            - fallback_played
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    FatigueChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100FatigueChanged"
        kind:
          enum:
            - fatigue_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    FellBack:
      properties:
        action:
          $ref: "#/components/schemas/Term"
          description: The action that gave way.
        actor:
          $ref: "#/components/schemas/Ref"
        fallback:
          $ref: "#/components/schemas/Term"
          description: The action that is played in its place.
        reason:
          $ref: "#/components/schemas/Term"
          description: Why it did. Its names are short clauses in lower case.
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - action
        - reason
        - fallback
        - actor
      title: fallback_played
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
        for:
          description: "In a list whose items have a kind: the kinds that take this field. Absent if all do."
          items:
            type: string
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
    FieldChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100FieldChanged"
        kind:
          enum:
            - field_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        down:
          description: He is dead or out of the fight, whatever his health.
          type: boolean
        effects:
          description: What lasts on him, such as burning.
          items:
            $ref: "#/components/schemas/Effect"
          type: array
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
          description: The rounds for which he has a sealed plan or an early turn; shown to those who play him.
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
    FinishedOffEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6FinishedOff"
        kind:
          enum:
            - finished_off
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Forecast:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        ap:
          format: int64
          type: integer
        blast:
          $ref: "#/components/schemas/Blast"
          description: For a use that has a radius, or a custom action that has an area.
        caution:
          $ref: "#/components/schemas/Refusal"
          description: Why it is seldom meant, as in a choice.
        falls_back:
          description: As things stand, the fallback is what would be played; warning says why.
          type: boolean
        otherwise:
          $ref: "#/components/schemas/Forecast"
          description: What its fallback would do in its place.
        rolls:
          items:
            $ref: "#/components/schemas/RollForecast"
          type: array
        travel:
          $ref: "#/components/schemas/Travel"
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
          description: "Known values: `d100`, `d6`."
          examples:
            - d100
            - d6
          type: string
          x-extensible-enum:
            - d100
            - d6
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
    GearDraft:
      properties:
        item:
          description: Likewise.
        problems:
          items:
            $ref: "#/components/schemas/DraftProblem"
          type: array
        weapon:
          description: What the text states of it, in the game's form.
      required:
        - problems
      type: object
    GearInput:
      properties:
        item:
          $ref: "#/components/schemas/AnyItem"
          description: As on a sheet.
        listed:
          description: Players see it, and may name it in their sheets. To them, the rest does not exist.
          type: boolean
        weapon:
          $ref: "#/components/schemas/AnyWeapon"
          description: As on a sheet. There is either this or item.
      type: object
    GearMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        item:
          anyOf:
            - description: A merge patch to the game's own item.
              type: object
            - type: "null"
        listed:
          anyOf:
            - description: Players see it, and may name it in their sheets. To them, the rest does not exist.
              type: boolean
            - type: "null"
        weapon:
          anyOf:
            - description: A merge patch to the game's own weapon.
              type: object
            - type: "null"
      type: object
    GearRecord:
      properties:
        created_at:
          format: date-time
          type: string
        example:
          type: boolean
        id:
          format: uuid
          type: string
        item:
          $ref: "#/components/schemas/AnyItem"
          description: As on a sheet.
        listed:
          description: Players see it, and may name it in their sheets. To them, the rest does not exist.
          type: boolean
        revision:
          format: int64
          maximum: 1000000000
          minimum: 1
          type: integer
        weapon:
          $ref: "#/components/schemas/AnyWeapon"
          description: As on a sheet. There is either this or item.
      required:
        - id
        - revision
        - created_at
      type: object
    GearView:
      properties:
        created_at:
          format: date-time
          type: string
        example:
          description: It is one of Roundkeeper's examples, unchanged, and not from the game's rules.
          type: boolean
        id:
          format: uuid
          type: string
        item:
          $ref: "#/components/schemas/AnyItem"
          description: As on a sheet.
        listed:
          type: boolean
        name:
          description: What from takes.
          type: string
        summary:
          description: Its numbers in words.
          type: string
        weapon:
          $ref: "#/components/schemas/AnyWeapon"
          description: As on a sheet. There is either this or item.
      required:
        - id
        - name
        - summary
        - listed
        - example
        - created_at
      type: object
    GroupChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100GroupChanged"
        kind:
          enum:
            - group_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    HandedOver:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        count:
          description: Of the items; or, with neither weapon nor item, of rounds.
          format: int64
          type: integer
        into:
          $ref: "#/components/schemas/Term"
          description: The target's weapon that they are for; absent where his sheet is secret.
        item:
          $ref: "#/components/schemas/Term"
        out_of:
          $ref: "#/components/schemas/Term"
          description: The actor's weapon whose rounds they were; absent where his sheet is secret.
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
      required:
        - actor
      title: handed_over
      type: object
    HandedOverEvent:
      properties:
        data:
          $ref: "#/components/schemas/HandedOver"
        kind:
          enum:
            - handed_over
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    HealedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Healed"
        kind:
          enum:
            - healed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    HealthLostEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6HealthLost"
        kind:
          enum:
            - health_lost
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    HealthRestoredEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Healed"
        kind:
          enum:
            - health_restored
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    HeldPost:
      properties:
        doubt:
          enum:
            - earlier
            - foreign_edit
            - unknown_editor
            - wiki
            - hidden
          type: string
        editor:
          maxLength: 600
          type: string
        markup:
          enum:
            - html
            - bbcode
          type: string
        needs:
          enum:
            - mistake
            - late
            - partial
            - refused
            - unknown_author
            - review
            - earlier
            - foreign_edit
            - unknown_editor
            - wiki
            - hidden
          type: string
        open:
          type: boolean
        text:
          maxLength: 100000
          type: string
      required:
        - needs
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
    InitiativeRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100InitiativeRolled"
        kind:
          enum:
            - initiative_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    InjurySufferedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Injured"
        kind:
          enum:
            - injury_suffered
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    InjuryTreatedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6InjuryTreated"
        kind:
          enum:
            - injury_treated
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    InventoryChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6ItemChanged"
        kind:
          enum:
            - inventory_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    ItemChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ItemChanged"
        kind:
          enum:
            - item_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ItemUsedEvent:
      properties:
        data:
          $ref: "#/components/schemas/Used"
        kind:
          enum:
            - item_used
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    JoinWarning:
      properties:
        code:
          enum:
            - joined_unable
          type: string
        combatant:
          type: string
        condition:
          $ref: "#/components/schemas/Term"
          description: What keeps him from acting.
        detail:
          type: string
      required:
        - code
        - detail
        - combatant
        - condition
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
    KeptReaction:
      properties:
        attacker:
          type: string
        choice:
          type: string
      required:
        - attacker
      type: object
    KeptStep:
      properties:
        round:
          format: int64
          maximum: 1000000000
          minimum: 0
          type: integer
        step:
          format: int64
          maximum: 1000000000
          minimum: 0
          type: integer
        used:
          contentEncoding: base64
          type: string
      required:
        - step
        - round
      type: object
    KeysReplaced:
      properties:
        dice_commitment:
          description: Of the first key after the restart.
          type: string
      required:
        - dice_commitment
      title: keys_replaced
      type: object
    KeysReplacedEvent:
      properties:
        data:
          $ref: "#/components/schemas/KeysReplaced"
        kind:
          enum:
            - keys_replaced
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    KilledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Killed"
        kind:
          enum:
            - killed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    KnownFact:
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
        - $ref: "#/components/schemas/KeysReplaced"
        - $ref: "#/components/schemas/PostEdited"
        - $ref: "#/components/schemas/Ruled"
        - $ref: "#/components/schemas/Undone"
        - $ref: "#/components/schemas/KeptDropped"
        - $ref: "#/components/schemas/Awaiting"
        - $ref: "#/components/schemas/DeadlineNear"
        - $ref: "#/components/schemas/DeadlinePassed"
        - $ref: "#/components/schemas/CombatantAbsent"
        - $ref: "#/components/schemas/CombatantReturned"
        - $ref: "#/components/schemas/DeadlineDelayed"
        - $ref: "#/components/schemas/RoundOpened"
        - $ref: "#/components/schemas/RoundEnded"
        - $ref: "#/components/schemas/Joined"
        - $ref: "#/components/schemas/Left"
        - $ref: "#/components/schemas/TurnBegan"
        - $ref: "#/components/schemas/OrdersChanged"
        - $ref: "#/components/schemas/NearestChosen"
        - $ref: "#/components/schemas/FellBack"
        - $ref: "#/components/schemas/Used"
        - $ref: "#/components/schemas/EffectChanged"
        - $ref: "#/components/schemas/EffectApplied"
        - $ref: "#/components/schemas/WeaponChanged"
        - $ref: "#/components/schemas/AmmunitionChanged"
        - $ref: "#/components/schemas/HandedOver"
        - $ref: "#/components/schemas/Rested"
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
        - $ref: "#/components/schemas/D100FieldChanged"
        - $ref: "#/components/schemas/D100DoorMoved"
        - $ref: "#/components/schemas/D100SmokeLaid"
        - $ref: "#/components/schemas/D100SmokeCleared"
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
        - $ref: "#/components/schemas/D6TurnSealed"
        - $ref: "#/components/schemas/D6TurnWithdrawn"
        - $ref: "#/components/schemas/D6TurnDropped"
        - $ref: "#/components/schemas/AnyFact"
      description: An event's data, of a kind that this server knows.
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
    LifeLostEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Died"
        kind:
          enum:
            - life_lost
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: "Known values: `d100`, `d6`."
          examples:
            - d100
            - d6
          type: string
          x-extensible-enum:
            - d100
            - d6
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
    Loot:
      properties:
        character:
          description: "Whose sheet it went back to, and from whom a change of kind give takes it. Absent for a copy: add his things with weapon and item."
          format: uuid
          type: string
        combatant:
          $ref: "#/components/schemas/Ref"
        item:
          $ref: "#/components/schemas/AnyItem"
          description: As on a sheet.
        name:
          type: string
        summary:
          description: Its numbers in words.
          type: string
        weapon:
          $ref: "#/components/schemas/AnyWeapon"
          description: As on a sheet. There is either this or item.
      required:
        - combatant
        - name
        - summary
      type: object
    MagazineChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Reloaded"
        kind:
          enum:
            - magazine_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    MaxCoverChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6MaxCoverChanged"
        kind:
          enum:
            - max_cover_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Me:
      properties:
        campaign:
          $ref: "#/components/schemas/CampaignView"
        characters:
          description: "All that he owns. Past about 4 MB they come with no biography, sheet or orders: see characters_next."
          items:
            $ref: "#/components/schemas/CharacterView"
          type: array
        characters_next:
          description: Present if some came without. It is the cursor from which the list of characters, by this owner, gives them whole.
          type: string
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
    MemberChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/MemberChanged"
        kind:
          enum:
            - member_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    MicroActionTestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100MicroTested"
        kind:
          enum:
            - micro_action_tested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    ModifierChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ModifierChanged"
        kind:
          enum:
            - modifier_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    MovedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Moved"
        kind:
          enum:
            - moved
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    NameForms:
      properties:
        accusative:
          description: "В кого: Веру."
          maxLength: 200
          type: string
        dative:
          description: "Кому: Вере."
          maxLength: 200
          type: string
        genitive:
          description: "Кого нет: Веры."
          maxLength: 200
          type: string
        instrumental:
          description: "С кем: Верой."
          maxLength: 200
          type: string
        prepositional:
          description: "О ком: Вере."
          maxLength: 200
          type: string
      type: object
    NearestChosen:
      properties:
        action:
          $ref: "#/components/schemas/Term"
        actor:
          $ref: "#/components/schemas/Ref"
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - action
        - actor
      title: nearest_chosen
      type: object
    NearestChosenEvent:
      properties:
        data:
          $ref: "#/components/schemas/NearestChosen"
        kind:
          enum:
            - nearest_chosen
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    NerveTestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100NerveTested"
        kind:
          enum:
            - nerve_tested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: "The id of a game in /v1/rulesets. It cannot be changed. Known values: `d100`, `d6`."
          examples:
            - d100
            - d6
          maxLength: 60
          type: string
          x-extensible-enum:
            - d100
            - d6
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
        style:
          description: Of its reports; full unless given. A standard webhook sends events, and takes none.
          enum:
            - full
            - story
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
          anyOf:
            - type: boolean
            - type: integer
            - type: string
            - additionalProperties: true
              type: object
            - type: "null"
          description: "For a save against being immobilised: true, the threshold, or a word for what is resisted."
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
        natural:
          description: A house rule let the face itself decide, against the target number.
          type: boolean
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
          description: Fields that a client may set on a choice, such as to, area, location or text. Setting to or area replaces any other destination, or centre of a fire zone.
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
        in_line:
          description: The combatants in his clear line. Absent on a field with no walls, where all are.
          items:
            type: string
          type: array
      required:
        - combatant
        - ap_left
        - actions
      type: object
    OrderRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6OrderRolled"
        kind:
          enum:
            - order_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    OrderSetEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100OrderSet"
        kind:
          enum:
            - order_set
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    OrderSettledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6OrderSettled"
        kind:
          enum:
            - order_settled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    OrdersChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/OrdersChanged"
        kind:
          enum:
            - orders_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    PageGearView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/GearView"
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
    PageInput:
      properties:
        html:
          description: The whole page, as it was saved or copied from a browser. Its scripts and styles may be left out.
          minLength: 1
          type: string
      required:
        - html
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
    PageReading:
      properties:
        found:
          description: How many posts the page holds.
          format: int64
          type: integer
        posts:
          description: Those of them whose commands were new.
          items:
            $ref: "#/components/schemas/ThreadPost"
          type: array
      required:
        - found
        - posts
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
    PageStepView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/StepView"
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
    PageSynonym:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Synonym"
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
    PageThreadPost:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ThreadPost"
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
    PageThreadView:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ThreadView"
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
    PagedReport:
      properties:
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
        parts:
          description: One for each post, in order; none if there is nothing to tell.
          items:
            type: string
          type: array
      required:
        - next
        - parts
      type: object
    PartingBlowEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6PartingBlow"
        kind:
          enum:
            - parting_blow
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    PartyAward:
      properties:
        characters:
          description: Either all of them are changed, in this order, or none is.
          items:
            format: uuid
            type: string
          maxItems: 100
          minItems: 1
          type: array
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
      required:
        - characters
      type: object
    PartyOutcome:
      properties:
        characters:
          description: Those named, and then any others to whom something was handed.
          items:
            $ref: "#/components/schemas/CharacterView"
          type: array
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
        - characters
        - events
        - proof
      type: object
    PartyRuling:
      properties:
        changes:
          description: "With none, the ruling is the GM's narration: everyone reads its reason, where it falls."
          items:
            $ref: "#/components/schemas/AnyChange"
          maxItems: 50
          type: array
        characters:
          description: Either all of them are changed, in this order, or none is.
          items:
            format: uuid
            type: string
          maxItems: 100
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
        - characters
        - reason
        - changes
      type: object
    Place:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        id:
          maxLength: 60
          minLength: 1
          type: string
        radius:
          description: 0 unless given.
          format: double
          maximum: 1000
          minimum: 0
          type: number
      required:
        - id
        - at
      type: object
    PlacedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Placed"
        kind:
          enum:
            - placed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    PlanDeclaredEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100PlanDeclared"
        kind:
          enum:
            - plan_declared
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    PlanDroppedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100PlanDropped"
        kind:
          enum:
            - plan_dropped
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    PlanSealedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100PlanSealed"
        kind:
          enum:
            - plan_sealed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    PlanWithdrawnEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100PlanWithdrawn"
        kind:
          enum:
            - plan_withdrawn
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        digest:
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
        request:
          type: string
        roll:
          format: uuid
          type: string
        round:
          format: int64
          type: integer
        seal:
          type: string
        settled:
          type: boolean
        tag:
          type: string
        through:
          format: int64
          type: integer
      required:
        - kind
        - tag
        - digest
      type: object
    PostDecision:
      properties:
        choices:
          description: "With run: what its commands mean, as on the posts route."
          items:
            $ref: "#/components/schemas/CommandChoice"
          maxItems: 50
          type: array
        decision:
          description: dismiss sets aside whatever in the post has not run.
          enum:
            - run
            - dismiss
          type: string
        digest:
          description: The one that you read. If the post has changed since, the answer is 409.
          maxLength: 200
          type: string
        salt:
          description: Any text. It is mixed into the faces of every command.
          maxLength: 1000
          type: string
      required:
        - decision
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
          description: As it was when it ran, but with no reason.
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
    PostEditedEvent:
      properties:
        data:
          $ref: "#/components/schemas/PostEdited"
        kind:
          enum:
            - post_edited
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    PostInput:
      properties:
        author:
          description: The handle of the player who wrote it; the caller unless given.
          maxLength: 200
          type: string
        choices:
          description: What the GM or the author says that commands mean.
          items:
            $ref: "#/components/schemas/CommandChoice"
          maxItems: 50
          type: array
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
        forum:
          description: Where the reply will be posted, as for a report.
          enum:
            - plain
            - mybb
            - phpbb
            - xenforo
            - discourse
          type: string
        lang:
          description: Of the reply; the campaign's unless given.
          enum:
            - ru
            - en
          type: string
        markup:
          description: html is a post as a forum renders it. Unless given, it is BBCode and Markdown at once; with bbcode, an indent is no code, and a > quotes only its own line.
          enum:
            - html
            - bbcode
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
        reading:
          description: With tags, the default, commands are found only in tags. With natural, also under a label such as «Заявка:» or «Ход:».
          enum:
            - tags
            - natural
          type: string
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
          description: "Your name for the forum or the thread. With post_id, it tells a repeat or an edit from a new post. Made of: more than spaces"
          maxLength: 200
          minLength: 1
          pattern: \S
          type: string
        style:
          description: Of the reply, as of a report; full unless given.
          enum:
            - full
            - story
          type: string
        text:
          description: With 50 commands at most.
          maxLength: 100000
          type: string
      required:
        - source
        - post_id
        - text
      type: object
    PostNote:
      properties:
        ok:
          description: False for what has not run.
          type: boolean
        text:
          type: string
      required:
        - ok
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
        vouched:
          description: A GM or an integration has sent it, so it runs for no other author.
          type: boolean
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
        withdrawn:
          description: A plan or a turn that the post had left sealed is withdrawn, since it was removed or dismissed.
          type: boolean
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
        in_line:
          description: The combatants in his clear line once these actions are done. Absent on a field with no walls, where all are.
          items:
            type: string
          type: array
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
        | 400 | `bad_json` | This is not valid JSON in UTF-8: … |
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
        | 409 | `actor_down` | … cannot act: … |
        | 409 | `already_played` | It has been played, and its result stands. The GM can undo it |
        | 409 | `already_refunded` | This purchase has been refunded |
        | 409 | `author_not_a_player` | No player has the handle “…”: link or invite him first |
        | 409 | `awaiting_gm` | Play waits for the GM to continue |
        | 409 | `bot_not_ready` | The campaign has no Telegram bot that works: the GM must set one up |
        | 409 | `busy` | Other commands kept reaching the campaign first; nothing was done, so send it again |
        | 409 | `cannot_refund` | …: the sheet no longer has this to give back |
        | 409 | `character_moved_on` | … has changed since leaving this encounter, so that step cannot be restored |
        | 409 | `delivery_not_next` | Only the delivery whose turn it is can be skipped |
        | 409 | `encounter_ended` | The encounter has ended |
        | 409 | `encounter_open` | The encounter has not ended |
        | 409 | `fight_decided` | Fewer than two sides still stand: end the encounter, or bring in reinforcements |
        | 409 | `foreign_post` | This post has been played for another author, and only he may add to it |
        | 409 | `gear_name_taken` | The armoury already holds … |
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
        | 409 | `post_changed` | The post has been edited since you read it |
        | 409 | `post_not_waiting` | The post does not wait for that |
        | 409 | `read_too_late` | It was written for round …, and that move has been made |
        | 409 | `request_closed` | This request is not waiting for a test by … |
        | 409 | `request_outdated` | The terms of this request no longer work; ask the GM |
        | 409 | `round_in_progress` | Round … is still being played |
        | 409 | `stale_prompt` | Prompt … is not waiting for an answer |
        | 409 | `topic_taken` | The campaign has a thread for this topic already |
        | 409 | `webhook_disabled` | The webhook is disabled |
        | 409 | `written_for_other_fight` | It was written during a fight that has ended |
        | 409 | `wrong_round` | Round … takes no plans or turns now |
        | 412 | `stale_etag` | This has changed since you read it |
        | 413 | `body_too_large` | The body is over the limit of … bytes |
        | 413 | `export_record_too_large` | A record of the file is over the limit of … bytes; the server's operator can load it with `roundkeeper import` |
        | 422 | `ability_unlearned` | The sheet has no ability …: check the name, or give its key characteristic |
        | 422 | `actor_ambiguous` | Say in the tag who does it, as in …=…. It could be: … |
        | 422 | `already_fighting` | … is in this fight already; use copies for more |
        | 422 | `ambiguous_combatant` | Several combatants are called …: use an id, such as … or … |
        | 422 | `ambiguous_word` | “…” could mean several things: say which, as in … or … |
        | 422 | `arms_disabled` | … has too few sound arms for … |
        | 422 | `bad_acting_for` | Acting-For must be a handle in percent-encoded UTF-8 |
        | 422 | `bad_amount` | An amount stays within … |
        | 422 | `bad_award` | That would leave … experience and … missions; neither can be below 0, and an award must change one |
        | 422 | `bad_choice` | This prompt does not take … |
        | 422 | `bad_condition` | The condition “…” cannot be refereed. A fallback is one action, played when the first cannot be, as in “if he comes close, attack, otherwise shoot” |
        | 422 | `bad_die` | A d… cannot show … |
        | 422 | `bad_due_at` | A deadline must lie in the future, within a year |
        | 422 | `bad_export_record` | The file does not hold a working campaign: … |
        | 422 | `bad_expression` | Cannot read the dice at position …: … |
        | 422 | `bad_gift` | Hand over one weapon, or at least one item or round. A weapon's rounds are named by ammunition |
        | 422 | `bad_handle` | A handle must be exactly as on the forum: with no space at either end, and on one line |
        | 422 | `bad_idempotency_key` | An Idempotency-Key is text of 1 to … bytes |
        | 422 | `bad_parameter` | The parameter … is not valid; expected … |
        | 422 | `bad_point` | Cannot read the point “…”: write it as 12,4 or -1.5,4 or (1,5; 4) |
        | 422 | `bad_save` | save takes true, or a threshold from 1 to … |
        | 422 | `bad_step` | Step … is not an earlier step of this encounter |
        | 422 | `bad_thread_key` | An API key has only Latin letters, digits and signs, and no spaces |
        | 422 | `bad_token` | You may choose only your own token, and it must be a new one of this campaign |
        | 422 | `bad_topic_address` | This is not a topic's address. Open the topic and copy the address from the browser; it looks like … |
        | 422 | `bad_webhook_field` | The field … must look like … |
        | 422 | `blank_name` | A name cannot be blank |
        | 422 | `command_empty` | Write … in the command |
        | 422 | `command_incomplete` | It must also give … |
        | 422 | `command_too_long` | A command has … characters at most |
        | 422 | `condition_has_cause` | …: … comes from the sheet; heal, treat an injury or change the sheet |
        | 422 | `cover_not_available` | The best cover to be had here: … |
        | 422 | `dice_chain_broken` | The dice do not verify: … |
        | 422 | `dice_left_over` | Too many faces: the command used … of … |
        | 422 | `dice_needed` | Too few faces: die … is a d…, for … |
        | 422 | `direction_needed` | Say which way: “toward …” or “away from …” |
        | 422 | `door_needs_id` | A door needs an id, by which players will name it |
        | 422 | `duplicate` | … is given twice |
        | 422 | `escape_already_tried` | … may try to escape only once a turn |
        | 422 | `export_corrupted` | The file is corrupted or has been edited: it does not match its checksum |
        | 422 | `export_too_new` | The file has format version …, and this Roundkeeper reads up to …: upgrade it |
        | 422 | `fallbacks_off` | This campaign's house rules allow no fallback actions |
        | 422 | `field_not_taken` | … takes no … |
        | 422 | `field_required` | The field … is required here |
        | 422 | `field_too_big` | Too many …: …, and a field holds … |
        | 422 | `fight_too_large` | This could take the fight past … MiB; name fewer combatants, or remove some |
        | 422 | `gear_too_large` | A weapon or an item in the armoury takes at most … KiB of JSON |
        | 422 | `hands_full` | … needs a hand that holds … |
        | 422 | `held_in_melee` | … is in melee, and must escape first |
        | 422 | `idempotency_key_reused` | This Idempotency-Key was used for a different request |
        | 422 | `invalid` | Some fields are not valid: … |
        | 422 | `is_a_reaction` | … is a reaction: it answers a hit, and is not planned |
        | 422 | `item_fixes_check` | … is used only with this check: … |
        | 422 | `item_used_up` | … has too few of … |
        | 422 | `key_for_new_forum` | To move the thread to another site, give api_key again |
        | 422 | `key_for_new_host` | To move the webhook to another site, give … again |
        | 422 | `left_behind_required` | Say in left_behind, even with an empty list, who of the unconscious is left to die: … |
        | 422 | `movement_prevented` | … cannot do this: … |
        | 422 | `needs_encounter` | A ruling of kind … makes sense only in an encounter |
        | 422 | `needs_melee_weapon` | … needs a melee weapon; … is not |
        | 422 | `needs_ranged_weapon` | … needs a ranged weapon; … is not |
        | 422 | `needs_rapid_fire` | … needs a rapid-fire weapon; … is not |
        | 422 | `nested_fallback` | A fallback cannot have a fallback of its own |
        | 422 | `no_called_shots` | This game has no called shots, and the dice choose where a hit lands: leave out “…” |
        | 422 | `no_covers` | There is no cover on the field |
        | 422 | `no_doors` | There is no door on the field |
        | 422 | `no_fitting_weapon` | … has no weapon for this action: … |
        | 422 | `no_melee_to_leave` | … is not in melee |
        | 422 | `no_mount` | … has no mount |
        | 422 | `no_next_step` | …: there is nothing more to buy |
        | 422 | `no_posts_on_page` | No posts of a … forum were found. Open the topic, select the whole page and copy it, or save it as HTML |
        | 422 | `no_ranged_weapon` | … needs a ranged weapon, and … has none |
        | 422 | `no_room_for_rounds` | … counts no spare rounds for …, and its magazine has room for only … |
        | 422 | `no_spare_rounds` | There are no spare rounds for … |
        | 422 | `no_use` | The sheet does not say what … does: ask the GM to give it a use, or make a custom action |
        | 422 | `nobody_to_name` | …: there is nobody to do it to |
        | 422 | `not_a_door` | Only a wall of the kind door can be open or locked |
        | 422 | `not_a_weapon` | … is an item in the armoury, and not a weapon |
        | 422 | `not_an_export` | This is not a Roundkeeper export |
        | 422 | `not_an_item` | … is a weapon in the armoury, and not an item |
        | 422 | `not_enough_experience` | … costs … experience, and there is only … |
        | 422 | `not_enough_missions` | …: missions needed, …; completed, … |
        | 422 | `not_for_sale` | … is not for sale: the house rules give it no price |
        | 422 | `not_holding` | … is for someone who holds an opponent |
        | 422 | `not_in_this_game` | This game has no … |
        | 422 | `not_on_the_field` | The field has nothing with the id …; a new wall needs its points |
        | 422 | `not_one_of` | … is not one of: … |
        | 422 | `nothing_to_name` | There is nobody and nothing that … could be used on |
        | 422 | `nothing_to_use` | … has no item or weapon with a use |
        | 422 | `number_out_of_range` | … is not between … and … |
        | 422 | `odds_too_costly` | The exact odds of … cannot be worked out: … |
        | 422 | `on_a_wall` | … would stand on the wall or door …, at (…, …); put him to one side of it |
        | 422 | `one_of` | Give exactly one of: … |
        | 422 | `other_topic` | This is topic …, and the thread is for topic …. Add another thread for it |
        | 422 | `others_action` | The command is for …, but says what … does |
        | 422 | `out_of_action` | … is in no state to act |
        | 422 | `own_recipient` | … cannot hand anything to himself |
        | 422 | `own_side` | … is on his own side. If that is meant, write “…” and the name |
        | 422 | `positions_mismatch` | Give one position for each copy: …, not … |
        | 422 | `quote_unclosed` | The command and all that follows it stand in a quote or in code that is not closed |
        | 422 | `reason_withheld` | The reason could tell a secret, so only the author and the GM get it |
        | 422 | `reload_not_needed` | … needs no reloading |
        | 422 | `repeated_action` | … can be planned only once a round |
        | 422 | `reserved_name` | The rules use the name … themselves; choose another |
        | 422 | `ruling_too_large` | Split this ruling: its changes together may name … combatants, and their amounts take … dice |
        | 422 | `second_plan` | … already has a plan in this post. Put all the actions in one, or name the round, as in “round …” |
        | 422 | `self_target` | … needs someone other than the one who acts |
        | 422 | `sheet_too_large` | The sheet of … is too large for a fight: the limit is … KiB of JSON |
        | 422 | `sign_needed` | Write a modifier with its sign and no space, as +… or -…; a reason goes after a colon |
        | 422 | `simulation_too_long` | The simulation took over ten minutes; ask for fewer runs |
        | 422 | `tag_unclosed` | The tag “…” is not closed |
        | 422 | `tag_unknown` | This game has no command “…” |
        | 422 | `tag_unopened` | The tag “…” is closed, but was not opened |
        | 422 | `takes_no_ammunition` | …: … has no magazine, so its rounds are not counted |
        | 422 | `target_conscious` | … is not unconscious |
        | 422 | `target_fell` | … is down already |
        | 422 | `target_is_actor` | … needs someone else as its target |
        | 422 | `target_not_ally` | … is on another side |
        | 422 | `target_off_field` | … is dead or has been carried out |
        | 422 | `template_owned` | Only the GM's own characters can be templates |
        | 422 | `terms_fixed` | A requested test has its terms fixed: leave out … |
        | 422 | `thread_key_unused` | A … forum is read with no key |
        | 422 | `too_few_items` | … has only … of … |
        | 422 | `too_few_to_give` | … has only … to give (…) |
        | 422 | `too_many` | Too many: the limit is … |
        | 422 | `too_many_ap` | That takes … AP, and there are only … |
        | 422 | `too_many_commands` | A post holds … commands at most; none was run |
        | 422 | `too_many_copies` | One request copies at most … MiB from the armoury |
        | 422 | `too_many_sheet_dice` | Damage or healing on a sheet takes at most … dice |
        | 422 | `too_many_targets` | … reaches at most … at once: name fewer, or ask the GM to raise targets in its use (1 unless given) |
        | 422 | `too_many_uses` | A sheet holds at most … items and weapons with a use |
        | 422 | `topic_not_found` | This is the address of one post, and the forum did not say which topic it is in. Give the address of the topic's first page. … |
        | 422 | `two_parts_in_test` | … takes part in this test already |
        | 422 | `undecided` | “…” leaves the choice open: name one |
        | 422 | `unknown_action` | This game has no action … |
        | 422 | `unknown_character` | This campaign has no character … |
        | 422 | `unknown_characteristic` | … has no characteristic … |
        | 422 | `unknown_combatant` | There is no … in this fight |
        | 422 | `unknown_command` | The post has no command … |
        | 422 | `unknown_cover` | There is no cover … on the field |
        | 422 | `unknown_door` | There is no door … on the field |
        | 422 | `unknown_gear` | The armoury offers no … |
        | 422 | `unknown_handle` | No member has the handle … |
        | 422 | `unknown_injury` | … has no injury … |
        | 422 | `unknown_item` | … has no item … |
        | 422 | `unknown_owner` | The owner must be a player or a GM of this campaign |
        | 422 | `unknown_place` | There is no place, door or cover … on the field |
        | 422 | `unknown_request` | This campaign has no test request … |
        | 422 | `unknown_ruleset` | There is no ruleset … |
        | 422 | `unknown_side` | There is no side … in this fight |
        | 422 | `unknown_weapon` | … has no weapon … |
        | 422 | `unknown_word` | It is not clear what “…” means here |
        | 422 | `unlearned_skill` | … has no skill …; name the characteristic to test it on |
        | 422 | `unseen_owned` | Only the GM's own characters can be unseen |
        | 422 | `unusable_name` | A name takes 1 to … visible characters |
        | 422 | `value_out_of_range` | … must be from … to … |
        | 422 | `wall_too_short` | A wall needs two points or more, at least a centimetre apart |
        | 422 | `weapon_does_not_fit` | … cannot be done with … |
        | 422 | `weapon_empty` | … has no ammunition left in it |
        | 422 | `weapon_not_in_hand` | … is not in hand; draw it first with … |
        | 422 | `webhook_field_unused` | A … webhook takes no … |
        | 422 | `wrong_ap` | … takes … AP |
        | 422 | `wrong_cost` | It costs … AP, and the post says … |
        | 429 | `exports_busy` | This campaign is already being downloaded … times at once |
        | 429 | `rate_limited` | Too many requests: the limit is … a minute |
        | 429 | `simulations_busy` | The server is running as many simulations as it may |
        | 500 | `internal` | Something went wrong on the server |
        | 503 | `newer_format` | This was stored by a newer version of Roundkeeper |
        | 503 | `no_temporary_room` | The server's temporary folder is full or cannot be written to; try again later |
        | 503 | `shutting_down` | This server is shutting down |
        | 503 | `unavailable` | The database is not answering; try again shortly |
      properties:
        code:
          description: Stable. New ones may appear.
          type: string
        combatant:
          description: "With dice_needed in a fight: whose die it is, unless he is hidden."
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
        action:
          $ref: "#/components/schemas/Term"
          description: "What the GM is to rule on: a custom action, or a use that has failed. Only he is shown it, with text, area and inside."
        area:
          $ref: "#/components/schemas/Circle"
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
        inside:
          description: Whom a ruling on the area would reach, the hidden included.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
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
        text:
          type: string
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
          description: "What was rolled for: test:<id>, roll:<id>, encounter:<id>:<step>, character:<id>, campaign:<id>, secret or restart."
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
    PushedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Pushed"
        kind:
          enum:
            - pushed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    ReactedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Reacted"
        kind:
          enum:
            - reacted
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    ReactionLostEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100ReactionLost"
        kind:
          enum:
            - reaction_lost
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        bot:
          $ref: "#/components/schemas/BotRecord"
        bot_link:
          $ref: "#/components/schemas/BotLinkRecord"
        campaign:
          $ref: "#/components/schemas/CampaignRecord"
        character:
          $ref: "#/components/schemas/CharacterRecord"
        dice:
          $ref: "#/components/schemas/DiceRecord"
          description: "Out of order: the first dice of the next encounter or step, if it has very many."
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
        round_end:
          $ref: "#/components/schemas/RoundEndRecord"
        step:
          $ref: "#/components/schemas/StepRecord"
        test_request:
          $ref: "#/components/schemas/RequestRecord"
        thread:
          $ref: "#/components/schemas/ThreadRecord"
        thread_post:
          $ref: "#/components/schemas/ThreadPostRecord"
        webhook:
          $ref: "#/components/schemas/WebhookRecord"
      type: object
    RecordInput:
      properties:
        bot:
          $ref: "#/components/schemas/BotRecord"
        bot_link:
          $ref: "#/components/schemas/BotLinkRecord"
        campaign:
          $ref: "#/components/schemas/CampaignRecord"
        character:
          $ref: "#/components/schemas/CharacterRecord"
        dice:
          $ref: "#/components/schemas/DiceRecord"
          description: "Out of order: the first dice of the next encounter or step, if it has very many."
        encounter:
          $ref: "#/components/schemas/EncounterRecord"
        event:
          $ref: "#/components/schemas/EventRecordInput"
        link:
          $ref: "#/components/schemas/LinkRecord"
        member:
          $ref: "#/components/schemas/MemberRecord"
        post:
          $ref: "#/components/schemas/PostRecord"
        round_end:
          $ref: "#/components/schemas/RoundEndRecord"
        step:
          $ref: "#/components/schemas/StepRecord"
        test_request:
          $ref: "#/components/schemas/RequestRecord"
        thread:
          $ref: "#/components/schemas/ThreadRecord"
        thread_post:
          $ref: "#/components/schemas/ThreadPostRecord"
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
        sample_sheet_en:
          $ref: "#/components/schemas/AnySheet"
          description: The same, with its gear and abilities named in English.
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
    ReloadedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100Reloaded"
        kind:
          enum:
            - reloaded
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: The players roll, but only the GM sees the terms and the results, and only those asked see the reason.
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
          anyOf:
            - type: boolean
            - type: integer
            - type: string
            - additionalProperties: true
              type: object
            - type: "null"
          description: "For a save against being immobilised: true, the threshold, or a word for what is resisted."
        secret:
          description: The players roll, but only the GM sees the terms and the results, and only those asked see the reason.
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
          description: Of a secret request, shown only to the GM and to those who are asked.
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
    ResistanceRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Resisted"
        kind:
          enum:
            - resistance_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Rested:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        gauges:
          description: Those that changed, as they now stand; absent where the sheet is secret.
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
        target:
          $ref: "#/components/schemas/Ref"
      required:
        - health
        - actor
      title: rested
      type: object
    RestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/Rested"
        kind:
          enum:
            - rested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    RiskRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6RiskRolled"
        kind:
          enum:
            - risk_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    RollAmendedEvent:
      properties:
        data:
          $ref: "#/components/schemas/RollAmended"
        kind:
          enum:
            - roll_amended
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    RollEvent:
      properties:
        data:
          $ref: "#/components/schemas/DiceRolled"
        kind:
          enum:
            - roll
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    RoundEndRecord:
      properties:
        encounter:
          format: uuid
          type: string
        format:
          description: Of the snapshot.
          format: int64
          minimum: 1
          type: integer
        same_layout:
          description: The snapshot leaves out its layout, the walls and places, as it is that of the step or round_end before.
          type: boolean
        snapshot:
          description: The state that the round left.
        step:
          description: The command that ended the round.
          format: int64
          minimum: 1
          type: integer
      required:
        - encounter
        - step
        - format
        - snapshot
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
    RoundEndedEvent:
      properties:
        data:
          $ref: "#/components/schemas/RoundEnded"
        kind:
          enum:
            - round_ended
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    RoundOpenedEvent:
      properties:
        data:
          $ref: "#/components/schemas/RoundOpened"
        kind:
          enum:
            - round_opened
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
            $ref: "#/components/schemas/AnyFiled"
          type: array
        plans:
          description: The data of the events that declared plans.
          items:
            $ref: "#/components/schemas/AnyFiled"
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
    RowChange:
      properties:
        after:
          $ref: "#/components/schemas/Text"
          description: Absent if the row is gone.
        before:
          $ref: "#/components/schemas/Text"
          description: Absent if the row is new.
        label:
          $ref: "#/components/schemas/Term"
        section:
          $ref: "#/components/schemas/Term"
      required:
        - section
        - label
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
        narration:
          description: "It changes nothing: the reason is the GM's own telling."
          type: boolean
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
    RulingEvent:
      properties:
        data:
          $ref: "#/components/schemas/Ruled"
        kind:
          enum:
            - ruling
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    RulingInput:
      properties:
        changes:
          description: "With none, the ruling is the GM's narration: everyone reads its reason, where it falls."
          items:
            $ref: "#/components/schemas/AnyChange"
          maxItems: 50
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
    SceneChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SceneChanged"
        kind:
          enum:
            - scene_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    SheetChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SheetChanged"
        kind:
          enum:
            - sheet_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    SheetDraft:
      properties:
        biography:
          type: string
        lines:
          description: All his lines, without markup, for showing the others among.
          items:
            type: string
          type: array
        name:
          description: Empty, and a problem, if the text gives none.
          type: string
        player:
          description: Who plays him, if the text says.
          type: string
        problems:
          items:
            $ref: "#/components/schemas/DraftProblem"
          type: array
        sheet:
          description: What the text states of the game's sheet, with no defaults filled in. With no problems, it is valid.
        unread:
          description: His lines that have a number which was not used, outside a biography that is headed as one.
          items:
            type: string
          type: array
      required:
        - name
        - biography
        - sheet
        - problems
        - unread
        - lines
      type: object
    SheetEditedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6SheetEdited"
        kind:
          enum:
            - sheet_edited
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    SheetReading:
      properties:
        drafts:
          description: One for each character, in the text's order.
          items:
            $ref: "#/components/schemas/SheetDraft"
          type: array
        gear:
          description: One for each weapon or item, when gear is read.
          items:
            $ref: "#/components/schemas/GearDraft"
          type: array
        unread:
          description: The lines with unused numbers that belong to no draft.
          items:
            type: string
          type: array
      required:
        - drafts
        - unread
      type: object
    SheetReadingInput:
      properties:
        of:
          description: What the text lists; characters unless given.
          enum:
            - characters
            - gear
          type: string
        text:
          description: BBCode, HTML, Markdown or plain text; cells copied from a spreadsheet; or CSV.
          maxLength: 200000
          type: string
      required:
        - text
      type: object
    SideChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SideChanged"
        kind:
          enum:
            - side_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
    SideSwitchedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6SideChanged"
        kind:
          enum:
            - side_switched
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          description: How many were played.
          format: int64
          type: integer
        runs_asked:
          description: Present if the budget of work ran out before so many were played.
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
          description: "1,000 unless given. A long fight may be played fewer times: see runs_asked."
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
    Smoke:
      properties:
        at:
          $ref: "#/components/schemas/Point"
        id:
          type: string
        radius:
          format: double
          type: number
        rounds:
          description: How many are left, the one in play included.
          format: int64
          type: integer
      required:
        - id
        - at
        - radius
        - rounds
      type: object
    SmokeClearedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SmokeCleared"
        kind:
          enum:
            - smoke_cleared
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    SmokeLaidEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SmokeLaid"
        kind:
          enum:
            - smoke_laid
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        effects:
          description: What lasts on him, such as burning.
          items:
            $ref: "#/components/schemas/Effect"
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
    StarterInput:
      properties:
        listed:
          description: Players see all of it.
          type: boolean
      type: object
    StateChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6ConditionChanged"
        kind:
          enum:
            - state_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        same_layout:
          description: The snapshot leaves out its layout, the walls and places, as it is that of the step or round_end before.
          type: boolean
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
    StepView:
      properties:
        at:
          format: date-time
          type: string
        events:
          description: How many it logged.
          format: int64
          type: integer
        kind:
          description: That of its first event.
          type: string
        member:
          description: Who sent it; null for a timer, and for a command that logged nothing.
          format: uuid
          type:
            - string
            - "null"
        round:
          description: 0 before the first.
          format: int64
          type: integer
        step:
          format: int64
          type: integer
        text:
          description: What it did first, in words.
          type: string
        to_step:
          description: What an undo needs to take back this command and all since. After an earlier undo it need not be step less 1.
          format: int64
          type: integer
      required:
        - step
        - to_step
        - round
        - member
        - text
        - events
      type: object
    Story:
      properties:
        last_seq:
          description: The last event that it takes in, which in a long stretch is short of through.
          format: int64
          type: integer
        lines:
          items:
            $ref: "#/components/schemas/StoryLine"
          type: array
      required:
        - lines
        - last_seq
      type: object
    StoryLine:
      properties:
        role:
          description: A title opens a round. A heading or a lead opens a block, in which prose goes on, or items behind bullets.
          enum:
            - title
            - heading
            - lead
            - prose
            - item
          type: string
        spans:
          items:
            $ref: "#/components/schemas/StorySpan"
          type: array
      required:
        - role
        - spans
      type: object
    StorySpan:
      properties:
        style:
          enum:
            - strong
            - aside
            - code
            - success
            - failure
            - link
          type: string
        text:
          type: string
        url:
          description: Where a link leads.
          type: string
      required:
        - text
      type: object
    StunRolledEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100StunRolled"
        kind:
          enum:
            - stun_rolled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Submission:
      properties:
        absent:
          type: boolean
        character:
          format: uuid
          type: string
        combatant:
          type: string
        late:
          type: boolean
        plan:
          $ref: "#/components/schemas/Plan"
        reaction:
          $ref: "#/components/schemas/KeptReaction"
        round:
          format: int64
          type: integer
        turn:
          $ref: "#/components/schemas/Turn"
        withdrawn:
          type: boolean
      required:
        - round
        - combatant
        - character
      type: object
    SurpriseTestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100SurpriseTested"
        kind:
          enum:
            - surprise_tested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Synonym:
      properties:
        action:
          description: An action's id or name.
          maxLength: 200
          type: string
        character:
          format: uuid
          type: string
        weapon:
          description: The name of a weapon or an item, on any sheet.
          maxLength: 200
          type: string
        word:
          description: "A word or a few. It is understood in its other cases and persons too, and before any meaning that it had. Made of: at least one letter or digit"
          maxLength: 60
          minLength: 1
          type: string
      required:
        - word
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
    TargetDrawnEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100TargetDrawn"
        kind:
          enum:
            - target_drawn
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        absent_after:
          description: Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given.
          format: int64
          maximum: 100
          minimum: 0
          type: integer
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
    TestEvent:
      properties:
        data:
          $ref: "#/components/schemas/TestRolled"
        kind:
          enum:
            - test
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
          anyOf:
            - type: boolean
            - type: integer
            - type: string
            - additionalProperties: true
              type: object
            - type: "null"
          description: "For a save against being immobilised: true, the threshold, or a word for what is resisted."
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
    TestRequestCancelledEvent:
      properties:
        data:
          $ref: "#/components/schemas/RequestCancelled"
        kind:
          enum:
            - test_request_cancelled
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    TestRequested:
      properties:
        characters:
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        reason:
          description: Of a secret request, only the GM reads it here.
          type: string
        request:
          format: uuid
          type: string
        subject:
          $ref: "#/components/schemas/Term"
          description: Absent if the request is secret.
      required:
        - request
        - characters
      title: test_requested
      type: object
    TestRequestedEvent:
      properties:
        data:
          $ref: "#/components/schemas/TestRequested"
        kind:
          enum:
            - test_requested
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        natural:
          description: A house rule let the face itself decide, against the target number.
          type: boolean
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
        natural:
          description: A house rule let the face itself decide, against the target number.
          type: boolean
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
    ThreadChangeMergePatch:
      description: "A JSON Merge Patch: send only what changes, and null to restore a default."
      properties:
        api_key:
          anyOf:
            - description: xenforo needs one, with the scope thread:read, and discourse takes one. It is never shown or exported.
              maxLength: 500
              type: string
            - type: "null"
        follow:
          anyOf:
            - description: The server reads the topic by itself; true unless given.
              type: boolean
            - type: "null"
        mode:
          anyOf:
            - description: With run, the default, a post runs when it is read. With review, it waits for the GM.
              enum:
                - run
                - review
              type: string
            - type: "null"
        url:
          anyOf:
            - description: The topic's address as a browser shows it, of any page. It can be changed only to the same topic, when its forum has moved.
              maxLength: 1900
              minLength: 1
              type: string
            - type: "null"
      type: object
    ThreadInput:
      properties:
        api_key:
          description: xenforo needs one, with the scope thread:read, and discourse takes one. It is never shown or exported.
          maxLength: 500
          type: string
        follow:
          description: The server reads the topic by itself; true unless given.
          type: boolean
        kind:
          description: mybb is mybb.ru, rusff and rolka. Unless given, the address tells it. It cannot be changed.
          enum:
            - mybb
            - phpbb
            - discourse
            - xenforo
          type: string
        mode:
          description: With run, the default, a post runs when it is read. With review, it waits for the GM.
          enum:
            - run
            - review
          type: string
        url:
          description: The topic's address as a browser shows it, of any page. It can be changed only to the same topic, when its forum has moved.
          maxLength: 1900
          minLength: 1
          type: string
      required:
        - url
      type: object
    ThreadPost:
      properties:
        author:
          description: His name on the forum.
          type: string
        commands:
          description: "Of a post that waits: what it holds, as it was written."
          items:
            type: string
          type: array
        detail:
          description: That, in words.
          type: string
        digest:
          description: Changes with its commands.
          type: string
        editor:
          description: Who last edited it, if it waits and the forum says.
          type: string
        errors:
          items:
            $ref: "#/components/schemas/CommandError"
          type: array
        needs:
          description: "Why it waits for the GM. Under mistake and late, its other commands have run. partial: it shows no move, and has text under [hide], so give its page. unknown_editor: the forum does not tell who edited it."
          enum:
            - mistake
            - late
            - partial
            - refused
            - unknown_author
            - review
            - earlier
            - foreign_edit
            - unknown_editor
            - wiki
            - hidden
          type: string
        outcome:
          description: "dismissed: the GM set it aside, or its author withdrew it or moved in another way. ignored: its author is a member but no player."
          enum:
            - ran
            - waiting
            - dismissed
            - ignored
          type: string
        post_id:
          description: The forum's own.
          format: int64
          type: integer
        read_at:
          format: date-time
          type: string
        reading:
          description: How the commands that have run were understood, one to a line.
          type: string
        results:
          description: "Of a player's post that waits, with errors: its dry run."
          items:
            $ref: "#/components/schemas/CommandResult"
          type: array
        source:
          description: With post_id, it names the post on the posts route.
          type: string
        url:
          description: The post on the forum.
          type: string
        withdraws:
          description: Running it withdraws the plan or the turn that it had left sealed.
          type: boolean
        written_at:
          description: When it got its present commands, as far as is known.
          format: date-time
          type: string
      required:
        - source
        - post_id
        - author
        - url
        - written_at
        - read_at
        - outcome
        - reading
        - digest
      type: object
    ThreadPostRecord:
      properties:
        author:
          maxLength: 600
          type: string
        digest:
          maxLength: 200
          type: string
        edit_mark:
          $ref: "#/components/schemas/EditMark"
        encounter:
          format: uuid
          type: string
        former_digests:
          items:
            type: string
          maxItems: 20
          type: array
        held:
          $ref: "#/components/schemas/HeldPost"
        notes:
          items:
            $ref: "#/components/schemas/PostNote"
          maxItems: 1000
          type: array
        outcome:
          enum:
            - ran
            - waiting
            - dismissed
            - ignored
            - prose
          type: string
        partial:
          type: boolean
        post_id:
          format: int64
          minimum: 1
          type: integer
        read_at:
          format: date-time
          type: string
        readings:
          items:
            $ref: "#/components/schemas/Text"
          maxItems: 1000
          type: array
        round:
          format: int64
          type: integer
        sight:
          maxLength: 200
          type: string
        thread:
          format: uuid
          type: string
        version:
          format: int64
          type: integer
        written_at:
          format: date-time
          type: string
      required:
        - thread
        - post_id
        - author
        - digest
        - written_at
        - read_at
        - outcome
      type: object
    ThreadRecord:
      properties:
        created_at:
          format: date-time
          type: string
        forum:
          description: The address of the forum's front page.
          maxLength: 2000
          pattern: ^https?://[^/\s]+
          type: string
        id:
          format: uuid
          type: string
        implied:
          description: The server added it, to show an edit that came through the Discourse webhook. Its posts are read under tags, as that webhook's are.
          type: boolean
        kind:
          enum:
            - mybb
            - phpbb
            - discourse
            - xenforo
          type: string
        last:
          format: int64
          minimum: 0
          type: integer
        mode:
          enum:
            - run
            - review
          type: string
        reported_through:
          format: int64
          minimum: 0
          type: integer
        source:
          description: With a post's id, it names the post, as on the posts route.
          maxLength: 200
          minLength: 1
          type: string
        start:
          format: int64
          minimum: 0
          type: integer
        topic_id:
          description: The forum's own.
          format: int64
          minimum: 1
          type: integer
        url:
          description: The topic's address.
          maxLength: 2000
          pattern: ^https?://[^/\s]+
          type: string
      required:
        - id
        - created_at
        - url
        - source
        - mode
        - kind
        - forum
        - topic_id
      type: object
    ThreadView:
      properties:
        created_at:
          format: date-time
          type: string
        follow:
          type: boolean
        forum:
          description: The address of the forum's front page.
          maxLength: 2000
          pattern: ^https?://[^/\s]+
          type: string
        has_api_key:
          type: boolean
        id:
          format: uuid
          type: string
        implied:
          description: The server added it, to show an edit that came through the Discourse webhook. Its posts are read under tags, as that webhook's are.
          type: boolean
        kind:
          enum:
            - mybb
            - phpbb
            - discourse
            - xenforo
          type: string
        last_error:
          description: Why it cannot be read, and what to do.
          type: string
        last_post_id:
          description: The forum's id of the last post that has been read.
          format: int64
          type: integer
        last_read_at:
          description: When it was last read to its end.
          format: date-time
          type:
            - string
            - "null"
        last_tried_at:
          format: date-time
          type: string
        mode:
          enum:
            - run
            - review
          type: string
        next_attempt_at:
          description: When a followed topic that could not be read is tried again.
          format: date-time
          type: string
        reported_through:
          description: The last seq that a report in the topic has told.
          format: int64
          type: integer
        source:
          description: With a post's id, it names the post, as on the posts route.
          maxLength: 200
          minLength: 1
          type: string
        state:
          description: What came of the last try to read it.
          enum:
            - unread
            - ok
            - gone
            - closed
            - moved
            - not_a_topic
            - too_large
            - slow
            - unreachable
            - throttled
            - private_address
            - failed
          type: string
        topic_id:
          description: The forum's own.
          format: int64
          minimum: 1
          type: integer
        url:
          description: The topic's address.
          maxLength: 2000
          pattern: ^https?://[^/\s]+
          type: string
      required:
        - id
        - follow
        - has_api_key
        - state
        - last_read_at
        - reported_through
        - created_at
        - url
        - source
        - mode
        - kind
        - forum
        - topic_id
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
    TokenInput:
      properties:
        token:
          description: "For the caller's own only: the present token, with what follows its last _ replaced by at least 128 random bits. The server makes one unless given. Made of: rk_, the campaign's id in hex, _ and 26 or more random letters and digits"
          maxLength: 200
          pattern: ^rk_[0-9a-f]{32}_[0-9A-Za-z]{26,}$
          type: string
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
        absences:
          items:
            $ref: "#/components/schemas/Absence"
          type: array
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
    Travel:
      properties:
        distance:
          format: double
          type: number
        rest:
          description: If he falls short, the way on from where he ends.
          items:
            $ref: "#/components/schemas/Point"
          type: array
        short:
          description: How much farther it is to where he is heading; 0 if he gets there.
          format: double
          type: number
        to:
          $ref: "#/components/schemas/Point"
          description: Where he ends.
        way:
          description: Where he starts, each corner that he rounds, and where he ends.
          items:
            $ref: "#/components/schemas/Point"
          type: array
      required:
        - distance
        - short
        - to
        - way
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
        early:
          description: If he is not awaited yet, the turn waits sealed for his place in the present round or the next (N6).
          type: boolean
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
    TurnBeganEvent:
      properties:
        data:
          $ref: "#/components/schemas/TurnBegan"
        kind:
          enum:
            - turn_began
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    TurnDroppedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6TurnDropped"
        kind:
          enum:
            - turn_dropped
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        early:
          description: If he is not awaited yet, the turn waits sealed for his place in the present round or the next (N6).
          type: boolean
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
    TurnLostEvent:
      properties:
        data:
          $ref: "#/components/schemas/D100TurnLost"
        kind:
          enum:
            - turn_lost
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    TurnPassedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6Passed"
        kind:
          enum:
            - turn_passed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    TurnSealedEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6TurnSealed"
        kind:
          enum:
            - turn_sealed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    TurnWithdrawnEvent:
      properties:
        data:
          $ref: "#/components/schemas/D6TurnWithdrawn"
        kind:
          enum:
            - turn_withdrawn
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    UndoDroppedEvent:
      properties:
        data:
          $ref: "#/components/schemas/KeptDropped"
        kind:
          enum:
            - undo_dropped
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    UndoEvent:
      properties:
        data:
          $ref: "#/components/schemas/Undone"
        kind:
          enum:
            - undo
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    UndoInput:
      properties:
        keep_dice:
          description: Undone rolls get their old faces when they come again; true unless given.
          type: boolean
        keep_orders:
          description: Standing orders stay as they are now.
          type: boolean
        keep_plans:
          description: Plans and turns sent since then come back, as does what a deadline played, and play waits for continue; true unless given.
          type: boolean
        keep_reactions:
          description: A reaction answered since then is given again, unasked, when the same attacker hits in the same round.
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
    UndoPreview:
      properties:
        commands:
          description: How many it would take back.
          format: int64
          type: integer
        events:
          description: The first 200 of those that it would void.
          items:
            $ref: "#/components/schemas/EventView"
          type: array
        kept:
          description: What would come back. Any that can no longer be played is dropped then, and its player told.
          items:
            $ref: "#/components/schemas/Contribution"
          type: array
        lost:
          items:
            $ref: "#/components/schemas/Contribution"
          type: array
        more_events:
          description: How many others it would void.
          format: int64
          type: integer
        phase:
          enum:
            - between_rounds
            - planning
            - turns
          type: string
        round:
          description: With phase, where the fight would stand.
          format: int64
          type: integer
        secret_reason:
          description: Only the GM would read the reason.
          type: boolean
        step:
          description: The encounter's present step. The preview holds for as long as that does.
          format: int64
          type: integer
        to_step:
          format: int64
          type: integer
      required:
        - step
        - to_step
        - round
        - phase
        - commands
        - events
        - more_events
        - kept
        - lost
        - secret_reason
      type: object
    Undone:
      properties:
        keep_dice:
          description: If false, the undone rolls will be thrown anew.
          type: boolean
        keep_orders:
          type: boolean
        keep_plans:
          type: boolean
        keep_reactions:
          type: boolean
        lost:
          description: What did not come back. A player reads only his own.
          items:
            $ref: "#/components/schemas/Contribution"
          type: array
        reason:
          type: string
        secret_reason:
          description: Something secret was undone, so only the GM reads the reason, and this.
          type: boolean
        to_step:
          format: int64
          type: integer
      required:
        - to_step
        - keep_dice
        - keep_plans
      title: undo
      type: object
    UnknownEvent:
      properties:
        data:
          type: object
        kind:
          not:
            enum:
              - ability_used
              - action_fizzled
              - action_improvised
              - action_retargeted
              - action_skipped
              - action_taken
              - action_tested
              - ammunition_changed
              - attack_made
              - attack_rolled
              - awaiting
              - bonus_changed
              - campaign_changed
              - campaign_created
              - campaign_imported
              - carried_out
              - character_changed
              - character_died
              - combatant_absent
              - combatant_joined
              - combatant_removed
              - combatant_returned
              - condition_changed
              - contest_rolled
              - cover_changed
              - covers_changed
              - critical_hit
              - damage_rolled
              - damaged
              - deadline_delayed
              - deadline_passed
              - deadline_reminder
              - defence_rolled
              - door_moved
              - effect_applied
              - effect_changed
              - encounter_changed
              - encounter_created
              - encounter_ended
              - encounter_paused
              - encounter_revealed
              - escape_tried
              - experience_changed
              - fallback_played
              - fatigue_changed
              - field_changed
              - finished_off
              - group_changed
              - handed_over
              - healed
              - health_lost
              - health_restored
              - initiative_rolled
              - injury_suffered
              - injury_treated
              - inventory_changed
              - item_changed
              - item_used
              - keys_replaced
              - killed
              - life_lost
              - magazine_changed
              - max_cover_changed
              - member_changed
              - micro_action_tested
              - modifier_changed
              - moved
              - nearest_chosen
              - nerve_tested
              - order_rolled
              - order_set
              - order_settled
              - orders_changed
              - parting_blow
              - placed
              - plan_declared
              - plan_dropped
              - plan_sealed
              - plan_withdrawn
              - post_edited
              - pushed
              - reacted
              - reaction_lost
              - reloaded
              - resistance_rolled
              - rested
              - risk_rolled
              - roll
              - roll_amended
              - round_ended
              - round_opened
              - ruling
              - scene_changed
              - sheet_changed
              - sheet_edited
              - side_changed
              - side_switched
              - smoke_cleared
              - smoke_laid
              - state_changed
              - stun_rolled
              - surprise_tested
              - target_drawn
              - test
              - test_request_cancelled
              - test_requested
              - turn_began
              - turn_dropped
              - turn_lost
              - turn_passed
              - turn_sealed
              - turn_withdrawn
              - undo
              - undo_dropped
              - weapon_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
    Used:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        at:
          $ref: "#/components/schemas/Point"
          description: Where a blast is centred, or the point that he named.
        caught:
          description: Whom a blast reached, bar the hidden.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        check:
          $ref: "#/components/schemas/Check"
          description: Absent if it needs no test. After a failure nothing changes.
        item:
          $ref: "#/components/schemas/Term"
          description: Absent where the sheet is secret, as are weapon, left, thrown, subject and radius.
        left:
          description: The items, or the loaded rounds, that he still has.
          format: int64
          type: integer
        place:
          description: The id of the place that he named.
          type: string
        radius:
          format: double
          type: number
        subject:
          $ref: "#/components/schemas/Term"
          description: What was tested.
        targets:
          description: Whom he named; absent for himself, a point or a place.
          items:
            $ref: "#/components/schemas/Ref"
          type: array
        thrown:
          description: In d100, an item with a radius, used beyond arm's reach. In d6, a thrown weapon, or an item for several targets. Never one that helps.
          type: boolean
        weapon:
          $ref: "#/components/schemas/Term"
      required:
        - actor
      title: item_used
      type: object
    Wall:
      properties:
        id:
          description: A door must have one; any other wall that has none is given one.
          maxLength: 60
          type: string
        kind:
          description: wall unless given. A wall and a shut door stop sight and movement; a barrier only movement and melee.
          enum:
            - wall
            - door
            - barrier
          type: string
        locked:
          description: Of a door, which then only the GM can open or shut; false unless given.
          type: boolean
        open:
          description: Of a door; false unless given.
          type: boolean
        points:
          description: Two or more, joined in order. Only a ruling that changes a wall may leave them out.
          items:
            $ref: "#/components/schemas/Point"
          maxItems: 10000
          type: array
      type: object
    WeaponChanged:
      properties:
        actor:
          $ref: "#/components/schemas/Ref"
        added:
          description: False if it was taken away.
          type: boolean
        target:
          $ref: "#/components/schemas/Ref"
        weapon:
          $ref: "#/components/schemas/Term"
      required:
        - weapon
        - added
        - actor
      title: weapon_changed
      type: object
    WeaponChangedEvent:
      properties:
        data:
          $ref: "#/components/schemas/WeaponChanged"
        kind:
          enum:
            - weapon_changed
          type: string
      required:
        - kind
        - data
      type: object
      unevaluatedProperties: true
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
        style:
          anyOf:
            - description: Of its reports; full unless given. A standard webhook sends events, and takes none.
              enum:
                - full
                - story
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
        style:
          description: Of its reports; full unless given. A standard webhook sends events, and takes none.
          enum:
            - full
            - story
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
        style:
          description: Of its reports; full unless given. A standard webhook sends events, and takes none.
          enum:
            - full
            - story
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
        style:
          description: Of its reports; full unless given. A standard webhook sends events, and takes none.
          enum:
            - full
            - story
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
      description: "`roundkeeper serve` prints the admin token at its first start, unless `ROUNDKEEPER_ADMIN_TOKEN` sets it, and `roundkeeper token` makes a new one. Creating a campaign gives the GM's token, and adding a member gives his."
      scheme: bearer
      type: http
info:
  description: |
    Roundkeeper referees tabletop RPG combat for people who play by forum post.

    ## First steps

    1. Take the **admin token** that `roundkeeper serve` printed at its first start, or the one that you set in
       `ROUNDKEEPER_ADMIN_TOKEN`. If it is lost, `roundkeeper token` prints a new one.
    2. With it (here, under **Authorize**), call `POST /v1/campaigns`. The answer holds the `gm_token`.
    3. With the GM's token, add members, who get tokens of their own, then characters and an encounter.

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
    - **Known values** of a field such as `action` are listed in its `x-extensible-enum`. Input may also give the
      Russian or English name of a game's term.
    - **Events.** An event's `kind` decides the form of its `data`, and a generated TypeScript client narrows on it.
    - **Lists** are `{"items", "next"}`. Pass `next` back as `cursor`. A page stops at about 4 MB, so one with fewer
      items than `limit` need not be the last: only `"next": null` says so.
    - **Retries.** Give a POST an `Idempotency-Key`. Its success is kept for you for 7 days, and a repeat gets the
      same answer, marked `Idempotent-Replayed`, and rolls nothing. The same key on another request is refused.
      A refusal changes nothing and is not kept.
    - **Smaller answers.** With `Prefer: return=minimal`, a command in an encounter leaves `encounter.combatants`, which
      are most of its answer, out. It says so in `Preference-Applied`. A repeat under a key gets the form that was first given.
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
            x-go-type: int64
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
      security: []
      summary: Show an encounter
      tags:
        - Public pages
  /e/{id}.png:
    get:
      description: |-
        The map and everyone's state as a spectator sees them, 680 pixels wide, for `[img]`. A game with no map has the states alone. It honours `If-None-Match`.

        Takes no token.
      operationId: getEncounterPicture
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Whose end to draw; the present unless given, and while that round is in play.
          in: query
          name: round
          schema:
            maximum: 2147483647
            minimum: 1
            type: integer
            x-go-type: int64
      responses:
        "200":
          content:
            image/png:
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security: []
      summary: Draw an encounter
      tags:
        - Public pages
  /embed.js:
    get:
      description: |-
        On a page that includes it, each link to a roll on this server gains a card with the true result. A followed topic also shows how each post was read, who is awaited, and a button that inserts the report.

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
      security: []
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
      security: []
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
                go_gc_duration_seconds{quantile="0"} 4.6607e-05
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
      security: []
      summary: Read this reference
      tags:
        - Service
  /r/{id}:
    get:
      description: |-
        Its parts, its proof and the same player's neighbouring rolls. Like every page, it is 404 without `public_links`, and then has the header `Public-Links: off`.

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
      security: []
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
                url: https://dice.example.org/r/01a2adb7-25a0-7bc1-ad7a-6dae7a35e81f
                campaign: Подулей
                reason: «Через провал»
                throws:
                  - who: Вера
                    what: Уклонение
                    roll: 61
                    verdict: Провал, 4 степени (нужно не больше 20)
                    outcome: failure
                    workings: база 40; тяжело -20
                stamp: Бросает Мастер, 25.12.2026 17:59 МСК (14:59 UTC)
                proof: "Цепочка кубиков: № 1, хеш a56d65dee708e62f"
                text: "Вера: тест «Уклонение» — «Через провал». Бросок 61, нужно не больше 20 (база 40; тяжело -20) — провал, 4 степени."
              schema:
                type: string
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security: []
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
      security: []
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
      security: []
      summary: Check that requests can be served
      tags:
        - Service
  /rules/{ruleset}:
    get:
      description: |-
        Each rule is under its id, as in `/rules/d100#T4`. Its actions, modifiers and house rules follow.

        Takes no token.
      operationId: getRulesPage
      parameters:
        - example: d100
          in: path
          name: ruleset
          required: true
          schema:
            type: string
        - description: In place of `Accept-Language`; Russian if neither says.
          in: query
          name: lang
          schema:
            enum:
              - ru
              - en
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
      security: []
      summary: Show a game's rules
      tags:
        - Public pages
  /t/{id}.json:
    get:
      description: |-
        For `/embed.js`, and its fields may change with that script: how each post was read, and who is awaited. `id` is any thread, encounter or public roll of the campaign. If that does not follow the topic, the answer is 204.

        Takes no token.
      operationId: getTopicBoard
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The address of a page of a forum.
          in: query
          name: page
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                thread: 01a2ca08-1689-72b4-a41f-670c81f24d48
                kind: mybb
                posts: []
                fights:
                  - name: Засада
                    url: https://dice.example.org/e/01a2ca08-1677-7b14-9335-ed683d8e0eeb
                    waiting: "Ждём заявку до 02.01.2027 05:57 МСК (02:57 UTC): Крыса-2, Крыса-1, Вера, Олег."
                    picture: https://dice.example.org/e/01a2ca08-1677-7b14-9335-ed683d8e0eeb.png?step=1
                labels:
                  insert: Вставить отчёт
                  next: Вставить следующую часть отчёта
                  nothing: В теме уже есть всё, что произошло.
                  failed: Сервер не ответил. Нажмите ещё раз.
              schema:
                type: object
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security: []
      summary: Read what a followed topic's page shows
      tags:
        - Public pages
  /t/{id}/report.json:
    get:
      description: |-
        The public story as `parts`, written for the thread's forum. A topic with no report yet gets the latest fight from its start.

        Takes no token.
      operationId: getTopicReport
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The highest `through` in the links on the topic's page.
          in: query
          name: after
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
            x-go-type: int64
      responses:
        "200":
          content:
            application/json:
              example:
                parts:
                  - |-
                    [b]Начинается бой «Засада»[/b]

                    [b]Вступление в бой, сторона «gang»[/b]: Вера, Олег.

                    [b]Вступление в бой, сторона «rats»[/b]: Крыса-1, Крыса-2.

                    [spoiler="Расчёты"][b]Начинается бой «Засада»[/b]

                    [b]Вступление в бой, сторона «gang»[/b]: Вера, Олег.

                    [b]Вступление в бой, сторона «rats»[/b]: Крыса-1, Крыса-2.

                    [b]Засада — раунд 1[/b]

                    [b]Внимательность[/b]: Вера [b]8[/b] [i](d10: 4; восприятие +4)[/i], Олег [b]14[/b] [i](d10: 10; восприятие +4)[/i], Крыса-1 [i](d10: 10)[/i], Крыса-2 [i](d10: 5)[/i].
                    [b]Порядок заявок[/b]: Вера, Крыса-2, Крыса-1, Олег.[/spoiler]

                    [b]Положение[/b]
                    [img]https://dice.example.org/e/01a2ca08-16ae-7172-8008-f5ff9a398f3c.png?round=1&step=1[/img]
                    • [b]Вера[/b]: здоровье 12/12, Трещотка 18/18.
                    • [b]Олег[/b]: здоровье 12/12, Трещотка 18/18.
                    • [b]Крыса-1, Крыса-2[/b]: без ран.

                    [b]До противников[/b]
                    • [b]Вера[/b]: Крыса-1 — 10 м; Крыса-2 — 10,2 м.
                    • [b]Олег[/b]: Крыса-2 — 10 м; Крыса-1 — 10,2 м.

                    [b]Засада — раунд 1[/b]

                    Ждём заявку до 02.01.2027 05:57 МСК (02:57 UTC): [b]Вера[/b], [b]Крыса-2[/b], [b]Крыса-1[/b], [b]Олег[/b]. Сначала заявляет [b]Вера[/b].

                    Цепочка кубиков: № 1, хеш 5ced407487bc20ad. [url=https://dice.example.org/e/01a2ca08-16ae-7172-8008-f5ff9a398f3c?round=1&through=21]Все броски[/url]
              schema:
                type: object
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security: []
      summary: Report what a followed topic has not been told
      tags:
        - Public pages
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
                  - id: 01a2adb7-1fcb-7d43-aa96-101f26c19637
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
                    dice_commitment: 8db6ade58318c8b74264361925fa3e8c4ae8e150b7123cb98556bff3ff7a09e9
                    secret_dice_commitment: c5f6c40da465791d167c46b480716f7e37d53be60b890fc925bef377879a08cf
                    last_seq: 9
                    created_at: "2026-12-25T14:59:49.323869Z"
                    gms:
                      - id: 01a2adb7-1fcb-7dab-804f-b6ce06eefa07
                        name: Мастер
                        role: gm
                        handle: null
                        created_at: "2026-12-25T14:59:49.323872Z"
                next: 01a2adb7-1fcb-7d43-aa96-101f26c19637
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
                id: 01a2adb7-20da-712b-8a04-b9911e8b7ad5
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
                dice_commitment: 0303f71b4f5408555bca7dafe59975fcb8c12df5c82a14c310d75e028ab37f55
                secret_dice_commitment: 05e3ecf60ca0d137de135df3ab8f5a128bbc7558f39fed589caf1eb038f643ad
                last_seq: 2
                created_at: "2026-12-25T14:59:49.594077Z"
                gm:
                  id: 01a2adb7-20da-7170-a54d-8d2250292920
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T14:59:49.594079Z"
                gm_token: rk_01a2adb720da712b8a04b9911e8b7ad5_AMFRX4BZAD3YXZ7GTNU7LVSPFR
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
                id: 01a2adb7-22cc-7be2-8d24-83d0a0217f61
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
                dice_commitment: ae2eac10b23a06012dbf0fc26b88683205dc1c28f5b1661027ad6406140f63b3
                secret_dice_commitment: 06156c7867fd228419d0e7713ea2c29327bc76bdedf51ddc18ca8f136fcdda93
                last_seq: 9
                created_at: "2026-12-25T14:59:50.092779Z"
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
                id: 01a2adb7-2d49-7161-8fbd-5bc301e2d850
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
                dice_commitment: d675028863f9978c7e963a33e396bf8d8fa3feb8aa07680f71c12f485e7db8a5
                secret_dice_commitment: 3b6b504073fe675fbcf3819d715ef7567e90b3ce05eb6a9323e9544100cff31f
                last_seq: 10
                created_at: "2026-12-25T14:59:52.77709Z"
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
  /v1/campaigns/{id}/awards:
    post:
      description: |-
        Each of `characters` gets the whole award.

        GM only.
      operationId: awardParty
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
                - 01a2ca0b-45b8-79c8-b3a9-f0c12ea5a88a
              experience: 100
              missions: 1
            schema:
              $ref: "#/components/schemas/PartyAward"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                bookings:
                  - id: 01a2ca0b-45c3-70bf-b8f0-2258b1d16c22
                    kind: award
                    at: "2026-12-31T03:01:06.115039Z"
                    experience: 100
                    missions: 1
                    balance: 100
                    character:
                      id: 01a2ca0b-45b8-79c8-b3a9-f0c12ea5a88a
                      name: Вера
                      owner: 01a2ca0b-45b7-7df8-930f-feb1e8c639e5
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
                      experience: 100
                      missions: 1
                      created_at: "2026-12-31T03:01:06.104638Z"
              schema:
                $ref: "#/components/schemas/Bookings"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Award experience and missions to several characters
      tags:
        - Advancement
  /v1/campaigns/{id}/bot:
    delete:
      description: |-
        With its token and every link. Webhooks to Telegram stay.

        GM only.
      operationId: deleteBot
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
      summary: Take the bot away
      tags:
        - Telegram
    get:
      description: |-
        Its `state` is `none` if there is no bot. Never shows the token.

        Any member may.
      operationId: getBot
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
                state: running
                username: underhive_bot
                url: https://dice.example.org
                links: []
              schema:
                $ref: "#/components/schemas/BotView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read the state of the bot
      tags:
        - Telegram
    post:
      description: |-
        The server polls it, so it needs no public address. The bot tells each linked member when he is awaited, and runs what he writes. Campaigns may share one. Send this again to change the token: the links stay, and webhooks that had the old token get the new one.

        GM only.
      operationId: setBot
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
              bot_token: 123456:AbC
              url: https://dice.example.org/telegram
            schema:
              $ref: "#/components/schemas/BotInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                state: starting
                url: https://dice.example.org/telegram
                links: []
              schema:
                $ref: "#/components/schemas/BotView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Give the campaign a Telegram bot
      tags:
        - Telegram
  /v1/campaigns/{id}/bot/links:
    post:
      description: |-
        Open it in Telegram and press Start. It works once, for two days, and ends any earlier one.

        For the GM, and for a player with his own characters.
      operationId: inviteToBot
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
      responses:
        "201":
          content:
            application/json:
              example:
                url: https://t.me/underhive_bot?start=ZLH6KKW556EM3DQKKXCKOESO6R
                expires_at: "2027-01-02T02:39:46.665229Z"
              schema:
                $ref: "#/components/schemas/BotInvitation"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Get a link that ties your Telegram account to you
      tags:
        - Telegram
  /v1/campaigns/{id}/bot/links/{member}:
    delete:
      description: |-
        A member may unlink his own, and the GM anyone's. A link also ends when its member is removed, stops playing or gets a new token.

        For the GM, and for a player with his own characters.
      operationId: unlinkFromBot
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
          name: member
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Unlink a Telegram account
      tags:
        - Telegram
  /v1/campaigns/{id}/characters:
    get:
      description: |-
        Of the GM's characters, others see the name and a word for health, and nothing of one who is `unseen`.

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
                  - id: 01a2adb7-286e-7bd5-aedb-4bbf7aa0a818
                    name: Вера
                    owner: 01a2adb7-286d-74b9-a195-0e2a99a7fa9e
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
                    created_at: "2026-12-25T14:59:51.534769Z"
                  - id: 01a2adb7-2871-7936-b943-ef1164a21173
                    name: Олег
                    owner: 01a2adb7-2870-7670-aed0-a817df4dd8af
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
                    created_at: "2026-12-25T14:59:51.537599Z"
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
                id: 01a2adb7-20eb-779f-ae10-102446b6c72e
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
                created_at: "2026-12-25T14:59:49.61147Z"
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
                  - id: 01a2adb7-28b1-7d58-9bf9-be6ccf906110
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
                        encounter: 01a2adb7-28b1-7d58-9bf9-be6ccf906110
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
                        character: 01a2adb7-28aa-7917-a0a0-6ab23e610390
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
                        character: 01a2adb7-28ad-7130-84b0-5da95fda4873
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
                    url: https://dice.example.org/e/01a2adb7-28b1-7d58-9bf9-be6ccf906110
                    created_at: "2026-12-25T14:59:51.601849Z"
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
                  character: 01a2adb7-210d-7736-8161-ed206bd694e7
                  side: gang
                - id: rat
                  character: 01a2adb7-2113-759e-aec3-82418dff06f9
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
                id: 01a2adb7-211a-70c1-ab7b-de510110e1fc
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
                    encounter: 01a2adb7-211a-70c1-ab7b-de510110e1fc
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
                    character: 01a2adb7-210d-7736-8161-ed206bd694e7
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
                    character: 01a2adb7-2113-759e-aec3-82418dff06f9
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
                url: https://dice.example.org/e/01a2adb7-211a-70c1-ab7b-de510110e1fc
                created_at: "2026-12-25T14:59:49.65802Z"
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
            x-go-type: int64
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
                    at: "2026-12-25T14:59:51.632666Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      id: 01a2adb7-28d0-7a4f-9e45-68b8115ba033
                      member: 01a2adb7-28c3-77a3-b0ee-dd7563ddd9a1
                      member_name: Мастер
                      character: 01a2adb7-28c8-7d60-8c9c-ff098e4f28fc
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
                        - 5
                      roll: 5
                      success: true
                      degrees: 1
                    dice:
                      - sides: 100
                        face: 5
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Вера: тест «Уклонение» — «Через провал». Бросок 5, нужно не больше 20 (база 40; тяжело -20) — успех, 1 степень."
                  - seq: 9
                    kind: character_changed
                    at: "2026-12-25T14:59:51.630945Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      actor:
                        id: 01a2adb7-28ce-7ecd-8ea9-29fdeb325fe0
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
        The whole campaign at one moment, open fights included, with one record a line. It holds the GM's secrets, but no token, no webhook's secret and no unused dice key. The header `Import-With` is `route` if `/v1/imports` takes a file so large, and `command` if only the operator's `roundkeeper import` does.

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
                      id: 01a2adb7-22a2-70ea-9ff3-bb37394e9330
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
                      created_at: "2026-12-25T14:59:50.05006Z"
                      exported_at: "2026-12-25T14:59:50.06801Z"
                      last_seq: 9
                      last_link: 0
                      dice_commitment: 48497cfdb20d661bb03cb99ce199718bf2e8e3c21bf76029596d3a0a3577340c
                      secret_dice_commitment: a8163f785019c7b15b06e37450cc0427f6a4808b76c362606f7ca7e3ce47e60d
                  - member:
                      id: 01a2adb7-22a2-7128-bcdb-5f74d2397f6b
                      name: Мастер
                      role: gm
                      created_at: "2026-12-25T14:59:50.050063Z"
                checksum: d01ee179a0a2632ab550209476d7a733a6f590269d928a68135554b7d51ac909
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
  /v1/campaigns/{id}/gear:
    get:
      description: |-
        Others than the GM see only what is `listed`.

        Any member may.
      operationId: listGear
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
                  - id: 01a2c9fc-e7a3-7359-936a-0feccad5ab5a
                    name: Револьвер
                    weapon:
                      id: Револьвер
                      name: Револьвер
                      kind: ranged
                      damage: 1d10+3
                      range: 20
                      magazine: 6
                      loaded: 6
                      spare: 12
                      reload: 1
                    summary: 1d10+3, дальность 20 м, заряжено 6/6, в запасе 12
                    listed: true
                    example: false
                    created_at: "2026-12-31T02:45:24.515216Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageGearView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List the armoury
      tags:
        - Armoury
    post:
      description: |-
        In a sheet or a ruling, `{"from": "its name"}` then stands for a copy of it, which other fields override. An armoury holds 500, each under a name of its own.

        GM only.
      operationId: createGear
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
              weapon:
                name: Револьвер
                kind: ranged
                damage: 1d10+3
                range: 20
                magazine: 6
                spare: 12
              listed: true
            schema:
              $ref: "#/components/schemas/GearInput"
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2c9fc-ccaa-77a3-805a-5d67111c96e5
                name: Револьвер
                weapon:
                  id: Револьвер
                  name: Револьвер
                  kind: ranged
                  damage: 1d10+3
                  range: 20
                  magazine: 6
                  loaded: 6
                  spare: 12
                  reload: 1
                summary: 1d10+3, дальность 20 м, заряжено 6/6, в запасе 12
                listed: true
                example: false
                created_at: "2026-12-31T02:45:17.610497Z"
              schema:
                $ref: "#/components/schemas/GearView"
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
      summary: Add a weapon or an item to the armoury
      tags:
        - Armoury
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
                  - id: 01a2adb7-28f1-7af7-b810-d8eceaa551ee
                    name: Олег
                    owner: 01a2adb7-28f0-7701-b252-581aa1f2c786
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
                    created_at: "2026-12-25T14:59:51.665712Z"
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
  /v1/campaigns/{id}/graveyard/report:
    get:
      description: |-
        Each with the cause of his death and, unless his sheet is secret, his biography.

        Any member may.
      operationId: getGraveyardReport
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
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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
                    [b]Кладбище[/b]

                    [b]Олег[/b]
                    Причина смерти: Обвал
                next: null
              schema:
                $ref: "#/components/schemas/PagedReport"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Report the dead
      tags:
        - Reports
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
                  - id: 01a2adb7-2918-77df-82d7-3887891d800d
                    name: Мастер
                    role: gm
                    handle: null
                    created_at: "2026-12-25T14:59:51.704503Z"
                  - id: 01a2adb7-291a-765b-a583-5290f6099c71
                    name: Вера
                    role: player
                    handle: вера
                    created_at: "2026-12-25T14:59:51.706411Z"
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
                id: 01a2adb7-212c-7244-bd3f-5f4d24f31f60
                name: Ника
                role: player
                handle: nika
                created_at: "2026-12-25T14:59:49.67614Z"
                token: rk_01a2adb7211d737faa0f2aa5dbfdfcf5_DY6A2G64JIBN2D6NZ6P7DYJA7T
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
              character: 01a2adb7-23ff-7753-8302-1df8ba48d07f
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
        Commands are in players' own words: in tags such as `[заявка]` and `[roll]`, or with `reading: natural` also under labels such as `Заявка:`, outside quotes and code. One that is not wholly understood does nothing and is listed in `errors`, with `candidates`; send the post again with one of them in `choices`. The other commands stand. The same `source` and `post_id` never rolls twice: old results come back, a changed or removed command is flagged in the log, and only new commands run, with those that had failed or are still sealed plans.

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
                      id: 01a2adb7-2b79-752d-97b4-c7b84eb08030
                      member: 01a2adb7-2b62-78fa-8864-dce1706d76d6
                      member_name: Вера
                      character: 01a2adb7-2b63-7d44-b2b7-fa84a5b55ea2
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
                        - 27
                      roll: 27
                      success: false
                      degrees: 0
                      seq: 10
                      at: "2026-12-25T14:59:52.304953Z"
                      proof:
                        index: 1
                        subject: test:01a2adb7-2b79-752d-97b4-c7b84eb08030
                        salt: ""
                        key: 022bc1b97c8966c65355d41819d4156911efb5399617228e6ba8220b3c3565ce
                        commitment: 3fc71fcb776aaa3b6ecb131ee48ec328f8bd25babef7ecb56395a15bf5a72fb9
                        next_commitment: bb33b292a87ff56b8b0db1d30049b958d9ba88b2b7e3175d95f22bc503e568fa
                        dice:
                          - sides: 100
                            face: 27
                        previous_hash: ""
                        hash: 48e9cdeaae6589243a554b77e805e27f703d49004bd432ba5cfe6a86054aa8fc
                        secret_chain:
                          commitment: 24fd24ab5485c0f0cbbf6c314efd5a9eead4fe17b7dc169928a290d7bf70913d
                          next_commitment: aca4e3f3a21311ee0724add0da7c34aa8d056661f45e3fd4a2f556e1aece6879
                          key: 74246d906d4acd93cd8916ab6985019661e922a8a3772f6298f83324e0bd3c74
                          dice: []
                      url: https://dice.example.org/r/01a2adb7-2b79-752d-97b4-c7b84eb08030
                  - command: "[roll]2д6+1 урон[/roll]"
                    kind: roll
                    number: 2
                    reading: "Вера: 2d6+1 — «урон»"
                    roll:
                      id: 01a2adb7-2b79-78bf-8962-802234c49316
                      member: 01a2adb7-2b62-78fa-8864-dce1706d76d6
                      member_name: Вера
                      character: 01a2adb7-2b63-7d44-b2b7-fa84a5b55ea2
                      name: Вера
                      reason: урон
                      secret: false
                      entered: false
                      expression: 2d6+1
                      faces:
                        - 3
                        - 6
                      total: 10
                      seq: 11
                      at: "2026-12-25T14:59:52.304953Z"
                      proof:
                        index: 2
                        subject: roll:01a2adb7-2b79-78bf-8962-802234c49316
                        salt: ""
                        key: f2c127be6e88ee84da34e3d3b7e5b5196170e3345daf945f2a17ca4a154892fd
                        commitment: bb33b292a87ff56b8b0db1d30049b958d9ba88b2b7e3175d95f22bc503e568fa
                        next_commitment: 76220a0e6996909dc72267dc302d36fafc6635d4254d219633b2b13e512e6b91
                        dice:
                          - sides: 6
                            face: 3
                          - sides: 6
                            face: 6
                        previous_hash: 48e9cdeaae6589243a554b77e805e27f703d49004bd432ba5cfe6a86054aa8fc
                        hash: 1a37135761d715c33817f357df7c9970ad607c222d69fd7c02f69997300b0826
                        secret_chain:
                          commitment: aca4e3f3a21311ee0724add0da7c34aa8d056661f45e3fd4a2f556e1aece6879
                          next_commitment: 505c59b7a200245e4740488f644cb8aaa93f296fdf332990f36498789d9f8928
                          key: bf47eb4ecfe0d40a8b0f5c0127af564349919e2d5ef4f3bc640ad1c4fe17e1c1
                          dice: []
                      url: https://dice.example.org/r/01a2adb7-2b79-78bf-8962-802234c49316
                errors:
                  - command: "[тест]Ловкасть[/тест]"
                    kind: test
                    number: 3
                    code: unknown_word
                    detail: Непонятно, что здесь значит «Ловкасть». Возможно, имелось в виду «Ловкость»
                    suggestion: Ловкость
                reply:
                  - |-
                    [b]Вера[/b]: тест «Уклонение». Бросок [b]27[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=red][b]провал[/b][/color]. [url=https://dice.example.org/r/01a2adb7-2b79-752d-97b4-c7b84eb08030]Проверить бросок[/url]

                    [b]Вера[/b] бросает 2d6+1 — «урон». Итог: [b]10[/b] [i](выпало 3, 6)[/i]. [url=https://dice.example.org/r/01a2adb7-2b79-78bf-8962-802234c49316]Проверить бросок[/url]

                    Цепочка кубиков: № 2, хеш 1a37135761d715c3.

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
                    subject: test:01a2adb7-2950-759d-b6d1-fe6c0ba8a464
                    salt: ""
                    key: c679672d0049468b9f53584b4a5b816d1d1376b002ba23d769d5ea660cf41ab4
                    commitment: 06da152ff2570020a32e68c31a46f7b6465bded9458927213c28bb7730ce745c
                    next_commitment: ce2f7c79b804474b1839690b753bd9c76d7bea0690a29ffe3e11502c0ac0c13b
                    dice:
                      - sides: 100
                        face: 8
                    previous_hash: ""
                    hash: e7b319f3f704dc4e36ebb5e8ac6667a3dc7eea8cde5b12d2f4936ab56f9beb47
                    secret_chain:
                      commitment: fe5681a28cfd785b2051d9ac1abad2a345b3e7eeba94a98a4f6e2653eb696166
                      next_commitment: 06b6b10f6810776f169d96c5fc4f6f4dd4b26f31fb0b82c1784eb63162e1ba80
                      key: 41e9b7ddd0e64b977e620495ba66820315c31d7a3b8b77ff80baf4e7f03582e1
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
            x-go-type: int64
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                index: 1
                subject: test:01a2adb7-255f-77a4-abf9-66552cedc14d
                salt: ""
                key: d252225b46cea7b7c8867c1b85e71ab403a6d6dac634119d52eb16693344ec02
                commitment: 3c55e5f92c91902ff0f10863217c7bacaa4f343354259353f2069ed86b86cd84
                next_commitment: 6954083ee2d7d5670902657aae625b29b11d97b47826313dfe09ec1dd943cad9
                dice:
                  - sides: 100
                    face: 97
                previous_hash: ""
                hash: 520cb525e142cb011fab770b594bd506bc1212a4668447f89d65af519fe6c712
                secret_chain:
                  commitment: 411ebaa18672fd42063285ba677dc0a0b4e866836403ef55f92f2bcc75517556
                  next_commitment: f1c22f5485b4efdc694bada8547a9aecbab4b12a9761c861b79ae134ab6451f1
                  key: 9f7d8020ae49358d5b800d79915bd031ce93fcf39bc39c5f660ea65213d69d96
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
        Rounds, tests, rolls and rulings as they came. One report takes in about 2,000 events or 4 MB of them at most.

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
            x-go-type: int64
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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

                    [b]Вера[/b]: тест «Уклонение» — «Через провал». Бросок [b]69[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=red][b]провал[/b][/color], 4 степени. [url=https://dice.example.org/r/01a2adb7-23a3-7e72-a783-386432ac7e94]Проверить бросок[/url]

                    Цепочка кубиков: № 1, хеш 6d5a06898fcc616c.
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
                  - id: 01a2adb7-2965-74f6-b98d-3b08b1a3602d
                    member: 01a2adb7-295b-71a7-9726-7b4ae68a09fd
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
                    at: "2026-12-25T14:59:51.781296Z"
                    proof:
                      index: 1
                      subject: roll:01a2adb7-2965-74f6-b98d-3b08b1a3602d
                      salt: ""
                      key: 1c290505f628bc0642cd904311c8850812497b50cf570d37b41464a4bfb3d274
                      commitment: f75edeeae3a8f646ac31ea7f02ebeecdce2c49d8f5dd3f1eb4814b128e928a13
                      next_commitment: b5d49db22cf807da421b40599e814a174e89460ad29d3aafc655ebbe872ba765
                      dice:
                        - sides: 6
                          face: 3
                        - sides: 6
                          face: 6
                      previous_hash: ""
                      hash: 10c37806e9ee7fa878deabb01022327f4f76f57f03a789ac0d2f5cf34095d6ba
                      secret_chain:
                        commitment: 264489549a0b67152e82573be0139719e193dc56fbce48dec0085a0a425f09f5
                        next_commitment: 6a57fa11862e5117e8fc46edcc45102a8633d7ae85836cd698a56721e0025a8a
                        key: fa795a20157e04c8c0189735ee64ad6a815ce92f66bce9e21c400a319e865863
                        dice: []
                    url: https://dice.example.org/r/01a2adb7-2965-74f6-b98d-3b08b1a3602d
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
                id: 01a2adb7-218b-73ca-8d12-41bf568391c1
                member: 01a2adb7-217e-74dd-98bb-5227461e2ea4
                member_name: Мастер
                reason: Урон
                secret: false
                entered: false
                expression: 4d6kh3+2
                faces:
                  - 6
                  - 3
                  - 6
                  - 5
                dropped:
                  - 1
                total: 19
                seq: 10
                at: "2026-12-25T14:59:49.771219Z"
                proof:
                  index: 1
                  subject: roll:01a2adb7-218b-73ca-8d12-41bf568391c1
                  salt: ""
                  key: 5c045f387a555039b239e12d5e21123526aae30f49a4990b8be8c806ed982dac
                  commitment: 20ede14e35eb279f69ec55a01da16e2de5269c4e1874e391ad6f490b8a9c94ea
                  next_commitment: 8d27b75c0ffc9b25547c10caaecb6e20cb454ddea66019cde2a89e6d6a6993c2
                  dice:
                    - sides: 6
                      face: 6
                    - sides: 6
                      face: 3
                  previous_hash: ""
                  hash: c1bb21efc4aa58e49c47d9770a335ca2f9514ec83efddd0a332b63c0dd6c0d25
                  secret_chain:
                    commitment: 52a7142d648d365d52f30a60071ac2bd123e39075890debbe262f8acc374b52c
                    next_commitment: 8d0c5e95255431fa9d0fc1075ed85e20ab3db4b5b6a2bcdccd175da4e93718fe
                    key: 718b4472d8ad20ab17d790a52858861e7925f9dc1b6278ab51e574bf142c2007
                    dice: []
                url: https://dice.example.org/r/01a2adb7-218b-73ca-8d12-41bf568391c1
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
  /v1/campaigns/{id}/rulings:
    post:
      description: |-
        Rest, supplies or anything else that a character's ruling takes. Each of `characters` in turn gets all of the changes.

        GM only.
      operationId: ruleOnParty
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
                - 01a2ca0b-462c-7983-a1e8-ab525efe4bf9
              reason: Привал
              changes:
                - kind: rest
                - kind: weapon
                  from: Револьвер
            schema:
              $ref: "#/components/schemas/PartyRuling"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                characters:
                  - id: 01a2ca0b-462c-7983-a1e8-ab525efe4bf9
                    name: Вера
                    owner: 01a2ca0b-462c-7029-823e-b52b56577bd4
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
                    created_at: "2026-12-31T03:01:06.22062Z"
                events:
                  - seq: 10
                    kind: ruling
                    at: "2026-12-31T03:01:06.232624Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      reason: Привал
                    text: "Решение мастера: Привал"
                  - seq: 11
                    kind: rested
                    at: "2026-12-31T03:01:06.232624Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      actor:
                        id: 01a2ca0b-462c-7983-a1e8-ab525efe4bf9
                        name: Вера
                      health: unhurt
                      gauges: []
                    text: "Вера отдыхает. Состояние: без ран."
                proof: null
              schema:
                $ref: "#/components/schemas/PartyOutcome"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Make a ruling on several characters between fights
      tags:
        - Characters
  /v1/campaigns/{id}/sheet-readings:
    post:
      description: |-
        A forum's application form, several of them, or a table with a character in each row or column, gives a draft of each. It stores nothing. A value that is missing or contradicted is left out and listed in `problems`: no number is guessed. A weapon or an item that is only named is copied from the armoury. One text holds 10,000 lines, and 100 characters or 500 pieces of gear.

        For the GM, and for a player with his own characters.
      operationId: createSheetReading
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
              text: |-
                [b]Имя:[/b] Ника
                ББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31
                Оружие: Тесак (1д10)
                Долг: 300
            schema:
              $ref: "#/components/schemas/SheetReadingInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                drafts:
                  - name: Ника
                    biography: ""
                    sheet:
                      characteristics:
                        agility: 40
                        melee: 35
                        perception: 38
                        shooting: 42
                        strength: 30
                        toughness: 33
                        willpower: 31
                      weapons:
                        - damage: 1d10
                          kind: melee
                          name: Тесак
                    problems:
                      - location: sheet.max_health
                        detail: "Полное здоровье: в тексте не указано"
                    unread:
                      - "Долг: 300"
                    lines:
                      - "Имя: Ника"
                      - ББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31
                      - "Оружие: Тесак (1д10)"
                      - "Долг: 300"
                unread: []
              schema:
                $ref: "#/components/schemas/SheetReading"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read sheets from a text
      tags:
        - Characters
  /v1/campaigns/{id}/starter-gear:
    post:
      description: |-
        A few weapons, a grenade, smoke and a medkit, each marked `example`: they are Roundkeeper's, and not the game's. Names that are taken are passed over, and the answer lists what was added.

        GM only.
      operationId: addStarterGear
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
              listed: true
            schema:
              $ref: "#/components/schemas/StarterInput"
      responses:
        "200":
          content:
            application/json:
              example:
                items:
                  - id: 01a2ca0b-45af-77b4-8193-be3ae77f17db
                    name: Нож
                    weapon:
                      id: Нож
                      name: Нож
                      kind: melee
                      damage: 1d5
                      primitive: true
                    summary: 1d5, примитивное
                    listed: true
                    example: true
                    created_at: "2026-12-31T03:01:06.095451Z"
                  - id: 01a2ca0b-45b0-7aef-90c4-c6d494d597c7
                    name: Тесак
                    weapon:
                      id: Тесак
                      name: Тесак
                      kind: melee
                      damage: 1d10
                    summary: 1d10
                    listed: true
                    example: true
                    created_at: "2026-12-31T03:01:06.095451Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageGearView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Add a starter set to the armoury
      tags:
        - Armoury
  /v1/campaigns/{id}/story:
    get:
      description: |-
        What a spectator may know, in your language, as lines with no markup. It has no closing part and no workings, and the same limits as a report.

        Any member may.
      operationId: getStory
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The story starts past this event; at the log's start unless given.
          in: query
          name: after
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
            x-go-type: int64
        - description: It ends with this event; with the latest unless given.
          in: query
          name: through
          schema:
            maximum: 9007199254740991
            minimum: 0
            type: integer
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                lines:
                  - role: lead
                    spans:
                      - text: Начинается кампания «
                      - text: Подулей
                  - role: lead
                    spans:
                      - text: "Новый персонаж: "
                      - text: Вера
                        style: strong
                last_seq: 21
              schema:
                $ref: "#/components/schemas/Story"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a stretch of the log as a story
      tags:
        - Reports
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
            x-go-type: int64
        - description: "In place of a token, for browsers: see `POST /v1/tickets`."
          in: query
          name: ticket
          schema:
            type: string
        - description: Asks for an event named `heartbeat` every so many seconds, by whose absence a reader can tell a dead connection. Otherwise a comment, which `EventSource` does not show, comes every 15 seconds.
          in: query
          name: heartbeat
          schema:
            maximum: 60
            minimum: 1
            type: integer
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
                data: {"seq":1,"kind":"campaign_created","at":"2026-12-25T14:59:52.669418Z","encounter":null,"round":0,"step":0,"voided":false,"data":{"name":"Подулей","ruleset":"d100","dice_commitment":"975a6d23fbf561bd611a2e252a3ff46d603d57abbd7af3ef39a94b563c78d81e"},"text":"Начинается кампания «Подулей», правила d100."}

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
  /v1/campaigns/{id}/synonyms:
    get:
      description: |-
        All on one page, the oldest first.

        GM only.
      operationId: listSynonyms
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
                items:
                  - word: boss
                    character: 01a2b75e-7023-7bca-9398-0516ce5d063e
                next: null
              schema:
                $ref: "#/components/schemas/PageSynonym"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List the campaign's own words
      tags:
        - Posts
    post:
      description: |-
        Posts then read it as one action, character or weapon. It replaces the same word. A campaign holds 500.

        GM only.
      operationId: createSynonym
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
              word: бахаю
              action: shoot
            schema:
              $ref: "#/components/schemas/Synonym"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                word: бахаю
                action: shoot
              schema:
                $ref: "#/components/schemas/Synonym"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Add a word of the campaign's own
      tags:
        - Posts
  /v1/campaigns/{id}/synonyms/{word}:
    delete:
      description: |-
        Commands that have run stay as they were read.

        GM only.
      operationId: deleteSynonym
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: кэп
          in: path
          name: word
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Forget a word of the campaign's own
      tags:
        - Posts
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
                  - id: 01a2adb7-29c0-706f-94a9-c54505cfcd9c
                    status: open
                    characters:
                      - 01a2adb7-29b8-7752-a95e-d6e7ad6fcbf7
                    pending:
                      - 01a2adb7-29b8-7752-a95e-d6e7ad6fcbf7
                    answers: []
                    subject:
                      id: dodge
                      name: Уклонение
                      name_en: Dodge
                    secret: false
                    terms:
                      skill: dodge
                    created_at: "2026-12-25T14:59:51.872023Z"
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
                - 01a2adb7-21c8-7def-bfee-502fbea3012c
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
                id: 01a2adb7-21dd-7184-8d46-cb2d752d28a2
                status: open
                characters:
                  - 01a2adb7-21c8-7def-bfee-502fbea3012c
                pending:
                  - 01a2adb7-21c8-7def-bfee-502fbea3012c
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
                created_at: "2026-12-25T14:59:49.853094Z"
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
                  - id: 01a2adb7-29d6-71be-a332-d1d9fefc8993
                    member: 01a2adb7-29cb-7226-986e-064f4fb36ea1
                    member_name: Мастер
                    character: 01a2adb7-29ce-7756-911a-fdecf8326efb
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
                      - 39
                    roll: 39
                    success: false
                    degrees: 1
                    seq: 10
                    at: "2026-12-25T14:59:51.894102Z"
                    proof:
                      index: 1
                      subject: test:01a2adb7-29d6-71be-a332-d1d9fefc8993
                      salt: ""
                      key: 4fa0169f05054c6b0a2d861b36126784e9d6ee17b49b9f1fb05c4ee357d458a7
                      commitment: 2c182942364d67a2634e37526f541e597be9613c2cd0f885e6b83cf5c607113c
                      next_commitment: d0b27779ed0fccc2352bf799e27fedb6871941c7433c93f19f4db84cedf047cc
                      dice:
                        - sides: 100
                          face: 39
                      previous_hash: ""
                      hash: 7697b81828a16feb5670e0a9b5fd11db23bab33988330d8ee30172769ccadf30
                      secret_chain:
                        commitment: b869c37ed6bc46449419c94b81f7bbdebe9151763bda841e9a5a282cbcaca94f
                        next_commitment: db5a0840efb83b4211f03d7dbb36fe20f55dd0a155b1088a2165932ed745c92a
                        key: eef4bd9a2a4a121a81b561311ca36bacedd4011260c73d876f79c4f6464fc28b
                        dice: []
                    url: https://dice.example.org/r/01a2adb7-29d6-71be-a332-d1d9fefc8993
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
              character: 01a2adb7-21a6-7737-9a07-defdf6e0d565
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
                id: 01a2adb7-21b4-7804-b2eb-9cc3cdde122c
                member: 01a2adb7-21a3-7de7-8ac9-d0a14b784805
                member_name: Мастер
                character: 01a2adb7-21a6-7737-9a07-defdf6e0d565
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
                  - 34
                roll: 34
                success: false
                degrees: 1
                seq: 10
                at: "2026-12-25T14:59:49.812514Z"
                proof:
                  index: 1
                  subject: test:01a2adb7-21b4-7804-b2eb-9cc3cdde122c
                  salt: мой кубик
                  key: 3719789eba2d8add04cf0e4b6266912a2b2d3c7db4d77bc2d3eed156a54048c0
                  commitment: f704b13221709da5e14bbccd5e08c78452a0c8c1a98ef13395f15e46a119de13
                  next_commitment: c4f038062030c89b2104573bed01ccf5f555c768c8e4ee3489399e1229347643
                  dice:
                    - sides: 100
                      face: 34
                  previous_hash: ""
                  hash: 610772e519f78f93432ebcaaddb4a5aafd84dabc3d3f9222c80df3db7ececa67
                  secret_chain:
                    commitment: cac638c2f067863fd41fd337e51a58fa7a8f37c4a70814de048c1b5e3da593c9
                    next_commitment: 5706dba18136d808ef756c8b61a8047b4c6418d9d95ff73a338db99e69d612e3
                    key: b4cabb042d5b74de654a44f8cb50b2058d2a60cfb9ae839b3eedcab3ad29c9c8
                    dice: []
                url: https://dice.example.org/r/01a2adb7-21b4-7804-b2eb-9cc3cdde122c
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
  /v1/campaigns/{id}/threads:
    get:
      description: |-
        All on one page, the oldest first.

        GM only.
      operationId: listThreads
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
                items:
                  - id: 01a2ca02-39d5-7603-9d1d-1efb9727fa84
                    kind: mybb
                    forum: https://dice.example.org
                    topic_id: 7
                    url: https://dice.example.org/viewtopic.php?id=7
                    source: mybb/127.0.0.1:33303/t/7
                    mode: review
                    follow: false
                    has_api_key: false
                    state: private_address
                    last_error: "Тема не прочитана: адрес форума не публичный. Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS."
                    last_read_at: null
                    last_tried_at: "2026-12-31T02:51:12.762802Z"
                    reported_through: 0
                    created_at: "2026-12-31T02:51:12.762802Z"
                next: null
              schema:
                $ref: "#/components/schemas/PageThreadView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List threads
      tags:
        - Threads
    post:
      description: |-
        It starts after the topic's present last post. From then on new and edited posts run under `reading: natural`, each as the player whose `handle` is its author's name. A topic that cannot be read is added all the same, and its `state` says why. A campaign holds 20 threads.

        GM only.
      operationId: createThread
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
              kind: mybb
              url: https://dice.example.org/viewtopic.php?id=7&p=3
            schema:
              $ref: "#/components/schemas/ThreadInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2ca02-3010-7df2-87c3-047bea0acbcc
                kind: mybb
                forum: https://dice.example.org
                topic_id: 7
                url: https://dice.example.org/viewtopic.php?id=7&p=3
                source: mybb/127.0.0.1:33303/t/7
                mode: run
                follow: true
                has_api_key: false
                state: private_address
                last_error: "Тема не прочитана: адрес форума не публичный. Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS."
                last_read_at: null
                last_tried_at: "2026-12-31T02:51:10.735273Z"
                next_attempt_at: "2026-12-31T02:52:10.736455Z"
                reported_through: 0
                created_at: "2026-12-31T02:51:10.735273Z"
              schema:
                $ref: "#/components/schemas/ThreadView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Follow a forum's topic
      tags:
        - Threads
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
                  - id: 01a2adb7-29ea-7bbf-a011-4eb571041115
                    kind: standard
                    url: https://dice.example.org/hook
                    min_interval: 0s
                    enabled: true
                    delivered_through: 9
                    failures: 0
                    created_at: "2026-12-25T14:59:51.914377Z"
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
                id: 01a2adb7-2237-76bc-9e16-b7987e923f8e
                kind: standard
                url: https://bot.example.org/roundkeeper
                min_interval: 0s
                enabled: false
                disabled_reason: by_gm
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:59:49.942905Z"
                secret: whsec_VSBrOM72e35nEMJg6OAqHJXfi+6hlfNJwd7ltwuYRS8=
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
        While he is in an encounter, the sheet is the live one from there. Those from whom he hides get the one that he joined with.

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
                id: 01a2adb7-22e9-746c-9213-5d381c958dae
                name: Вера
                owner: 01a2adb7-22e8-722d-9eb1-2f3e7a793bf3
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
                created_at: "2026-12-25T14:59:50.121284Z"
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
                id: 01a2adb7-2d63-78bb-bf93-aabab5659ce1
                name: Вера
                owner: 01a2adb7-2d62-7912-8655-84036c16106b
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
                created_at: "2026-12-25T14:59:52.803567Z"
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
                id: 01a2adb7-20c8-7243-a199-d6913396e920
                kind: award
                at: "2026-12-25T14:59:49.576073Z"
                experience: 300
                missions: 1
                balance: 300
                reason: Конвой
                character:
                  id: 01a2adb7-20b8-7ab1-8d3e-15e2e1b08ef4
                  name: Вера
                  owner: 01a2adb7-20b7-791d-92b0-f11ecb6509a1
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
                  created_at: "2026-12-25T14:59:49.560697Z"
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
  /v1/characters/{id}/clones:
    post:
      description: |-
        The clone has his sheet, biography and orders. It is alive, unhurt, rested and loaded, and has no experience.

        GM only.
      operationId: cloneCharacter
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
              name: Двойник
              template: true
            schema:
              $ref: "#/components/schemas/CloneInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2c9fc-cc29-71d4-9438-9e99d4bcd7af
                name: Двойник
                owner: null
                status: alive
                approved: true
                template: true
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
                created_at: "2026-12-31T02:45:17.481073Z"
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
      summary: Make a character from another
      tags:
        - Characters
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
                  - id: 01a2adb7-290d-7eb0-a5c0-d42806f97a79
                    kind: award
                    at: "2026-12-25T14:59:51.693913Z"
                    experience: 500
                    missions: 0
                    balance: 500
                  - id: 01a2adb7-290f-7346-8b96-f5e6dac48fdb
                    kind: purchase
                    at: "2026-12-25T14:59:51.695152Z"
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
  /v1/characters/{id}/purchase-previews:
    post:
      description: |-
        Takes a purchase's body, and buys nothing. It can price a new ability, which the list cannot.

        Any member may.
      operationId: previewPurchase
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
              ability: Взлом
              characteristic: agility
            schema:
              $ref: "#/components/schemas/Wish"
      responses:
        "200":
          content:
            application/json:
              example:
                buy:
                  ability: Взлом
                  characteristic: agility
                what:
                  id: Взлом
                  name: Взлом
                step: 1
                gain: 1
                price: 80
                missions: 0
                available: true
              schema:
                $ref: "#/components/schemas/PriceView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Price one purchase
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
                id: 01a2adb7-2170-736e-afc2-01f1857bf93c
                kind: purchase
                at: "2026-12-25T14:59:49.744132Z"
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
                  id: 01a2adb7-2162-777d-9d8b-dfa183d8a833
                  name: Вера
                  owner: 01a2adb7-2161-7431-a5aa-980ca5c648f8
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
                  created_at: "2026-12-25T14:59:49.730486Z"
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
                id: 01a2adb7-2a88-7963-b9e9-e3904e99be38
                kind: refund
                at: "2026-12-25T14:59:52.072509Z"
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
                refunds: 01a2adb7-2a80-7b2b-b81e-21018b83ef56
                character:
                  id: 01a2adb7-2a78-71d3-ab7e-5c404d5dfca0
                  name: Вера
                  owner: 01a2adb7-2a76-7eb1-ba67-cf40054ada01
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
                  created_at: "2026-12-25T14:59:52.056111Z"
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
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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
                    • Ближний бой: 40
                    • Стрельба: 40
                    • Сила: 40
                    • Выносливость: 40
                    • Ловкость: 40
                    • Восприятие: 40
                    • Сила воли: 40

                    [b]Состояние[/b]
                    • Здоровье: 12/12
                    • Усталость: 0

                    [b]Умения[/b]
                    • Уклонение: уровень 1 (Ловкость)

                    [b]Навыки[/b]
                    • Стремительная атака

                    [b]Броня[/b]
                    • Голова: 0
                    • Руки: 0
                    • Корпус: 0
                    • Ноги: 0

                    [b]Оружие[/b]
                    • Тесак: 1d10, в основной руке
                    • Трещотка: 1d10+2, дальность 30 м, очередь 3, заряжено 18/18, в неосновной руке

                    [b]Предметы[/b]
                    • Граната: 2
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
                  id: 01a2adb7-2b24-77e1-ac8d-5d9fce644407
                  name: Вера
                  owner: 01a2adb7-2b23-750b-8314-2f3b9d87d911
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
                    health: 10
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
                  created_at: "2026-12-25T14:59:52.228512Z"
                events:
                  - seq: 10
                    kind: ruling
                    at: "2026-12-25T14:59:52.242327Z"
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
                    at: "2026-12-25T14:59:52.242327Z"
                    encounter: null
                    round: 0
                    step: 0
                    voided: false
                    data:
                      target:
                        id: 01a2adb7-2b24-77e1-ac8d-5d9fce644407
                        name: Вера
                      cause:
                        id: ruling
                        name: Решение мастера
                        name_en: GM's ruling
                      expression: 1d5
                      faces:
                        - 2
                      damage:
                        - id: ruling
                          name: Решение мастера
                          name_en: GM's ruling
                          value: 2
                          rule: G1
                      amount: 2
                      health: wounded
                      health_left:
                        id: health
                        name: Здоровье
                        name_en: Health
                        value: 10
                        max: 12
                    dice:
                      - sides: 5
                        face: 2
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Вера получает 2 ед. урона (1d5 = 2). Здоровье: 10/12."
                proof:
                  index: 1
                  subject: character:01a2adb7-2b24-77e1-ac8d-5d9fce644407
                  salt: ""
                  key: 48da1549afc9a2e9b54f47c3021f7f6f11390cc799922898796e1db21281e6f4
                  commitment: afd9b57acee8bb7aa03c13c4ea41ba00199b884ad67b68dc44bb0f820b8e0e25
                  next_commitment: 3c8252187118688c72fdaf897ebb83c9ea4604a7e8ff880ce7811d46cf31c801
                  dice:
                    - sides: 5
                      face: 2
                  previous_hash: ""
                  hash: ce51a9913d5d2fe3553ab3f53384f573730c0159a761553ce5d2c74917f00e66
                  secret_chain:
                    commitment: 93a6759d78f18fb1e941929145b04832dd1ad33160a2a862400e68483c1f13ad
                    next_commitment: ca714a5f3ddbd4a82dbd8545b3648487411d769937bcab1c6c2eb203d087edfb
                    key: 65f64933e7544124fd3bba0b12a0a91bfa6aea68527da9bdebd2db7fb5d40ccd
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
                id: 01a2adb7-2330-799e-88af-dc8a0f84fa25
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
                due_at: "2026-12-27T14:59:50.194475Z"
                waiting_for:
                  - id: "2"
                    kind: plan
                    encounter: 01a2adb7-2330-799e-88af-dc8a0f84fa25
                    round: 1
                    combatant: rat-2
                    character: 01a2adb7-232f-7475-9dea-bdd7268831f5
                    name: Крыса-2
                    blocking: true
                    yours: true
                    due_at: "2026-12-27T14:59:50.194475Z"
                  - id: "3"
                    kind: plan
                    encounter: 01a2adb7-2330-799e-88af-dc8a0f84fa25
                    round: 1
                    combatant: oleg
                    character: 01a2adb7-232b-7ae8-9316-d4c463822d7d
                    name: Олег
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T14:59:50.194475Z"
                planning_order:
                  - rat-2
                  - oleg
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
                    character: 01a2adb7-2328-7b2b-9d7a-87a85bcd4c65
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
                    character: 01a2adb7-232b-7ae8-9316-d4c463822d7d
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
                url: https://dice.example.org/e/01a2adb7-2330-799e-88af-dc8a0f84fa25
                created_at: "2026-12-25T14:59:50.192563Z"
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
                id: 01a2adb7-2d8e-7263-b75a-7457851d7847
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
                    encounter: 01a2adb7-2d8e-7263-b75a-7457851d7847
                    round: 1
                    combatant: rat-1
                    character: 01a2adb7-2d8b-7c93-bf26-165913f6514b
                    name: Крыса-1
                    blocking: true
                    yours: true
                    due_at: null
                  - id: "3"
                    kind: plan
                    encounter: 01a2adb7-2d8e-7263-b75a-7457851d7847
                    round: 1
                    combatant: oleg
                    character: 01a2adb7-2d86-79b7-8000-eda1586c6408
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
                    character: 01a2adb7-2d83-7636-82a7-de17eadc8f80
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
                    character: 01a2adb7-2d86-79b7-8000-eda1586c6408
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
                url: https://dice.example.org/e/01a2adb7-2d8e-7263-b75a-7457851d7847
                created_at: "2026-12-25T14:59:52.846123Z"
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2053-7a34-a2de-f1b7b4de649b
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
                  due_at: "2026-12-27T14:59:49.470698Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-2053-7a34-a2de-f1b7b4de649b
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2050-75a0-949d-0b43866b58bd
                      name: Крыса-1
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:49.470698Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-2053-7a34-a2de-f1b7b4de649b
                      round: 1
                      combatant: rat-2
                      character: 01a2adb7-2050-75a0-949d-0b43866b58bd
                      name: Крыса-2
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:49.470698Z"
                  planning_order:
                    - rat-1
                    - rat-2
                    - vera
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
                      character: 01a2adb7-2048-7956-acb8-a76e2808cb12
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
                      character: 01a2adb7-204c-7467-804c-a5a71064b561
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
                  url: https://dice.example.org/e/01a2adb7-2053-7a34-a2de-f1b7b4de649b
                  created_at: "2026-12-25T14:59:49.459618Z"
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T14:59:49.470698Z"
                    encounter: 01a2adb7-2053-7a34-a2de-f1b7b4de649b
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T14:59:49.470698Z"
                    encounter: 01a2adb7-2053-7a34-a2de-f1b7b4de649b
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
                      face: 7
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 11
                    dice:
                      - sides: 10
                        face: 7
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 11 (d10: 7; восприятие +4)."
                proof:
                  index: 1
                  subject: encounter:01a2adb7-2053-7a34-a2de-f1b7b4de649b:1
                  salt: ""
                  key: ac5c41b293a1b1411432a4ef2c7b670970ce3d1f96d1e2f0bc3c6d0cb2a55e96
                  commitment: 5346b476cad0e25c5427e64737310691e55566d5d4dfe58008f4fc9e68d79775
                  next_commitment: d338396b63b1a2bfd48ca9210b7d3184c36623b763b8c49354026715518dba00
                  dice:
                    - sides: 10
                      face: 7
                    - sides: 10
                      face: 9
                  previous_hash: ""
                  hash: d0990b5fb5f7b85ef4513af07bd5541130b4ca0b80767d4dff8538119b26509d
                  secret_chain:
                    commitment: 68f1e0375aa378a2ac26a538d78656d982a59be54a2b96ca1f751afd07cc20b9
                    next_commitment: e7c5a880dc85d3df45dfd4667f481b0ddd17862a467adf89549ee44b6648744a
                    key: 927c35b8b2d942809a32dd2f1f7cab604efee08e128f97f5991e738cfac6f325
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
        - $ref: "#/components/parameters/Prefer"
      requestBody:
        content:
          application/json:
            example:
              combatants:
                - id: rat
                  character: 01a2adb7-2025-7e73-abd6-888c219a488b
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
                  id: 01a2adb7-2027-7788-a6b4-b0c498ce35d7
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
                  due_at: "2026-12-27T14:59:49.420897Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-2027-7788-a6b4-b0c498ce35d7
                      round: 1
                      combatant: oleg
                      character: 01a2adb7-2022-79cf-9395-b67f094cf568
                      name: Олег
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:49.420897Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-2027-7788-a6b4-b0c498ce35d7
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2025-7e73-abd6-888c219a488b
                      name: Крыса-1
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:49.420897Z"
                  planning_order:
                    - oleg
                    - rat-1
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
                      character: 01a2adb7-2020-792d-bfe9-006e8b5cdd4f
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
                      character: 01a2adb7-2022-79cf-9395-b67f094cf568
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
                  url: https://dice.example.org/e/01a2adb7-2027-7788-a6b4-b0c498ce35d7
                  created_at: "2026-12-25T14:59:49.415484Z"
                events:
                  - seq: 22
                    kind: combatant_joined
                    at: "2026-12-25T14:59:49.434063Z"
                    encounter: 01a2adb7-2027-7788-a6b4-b0c498ce35d7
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2aa8-7757-be60-f7ba49437836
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
                  due_at: "2026-12-27T14:59:52.107213Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-2aa8-7757-be60-f7ba49437836
                      round: 1
                      combatant: rat-2
                      character: 01a2adb7-2aa6-779d-909e-6cb256ac4c57
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:52.107213Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-2aa8-7757-be60-f7ba49437836
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2aa6-779d-909e-6cb256ac4c57
                      name: Крыса-1
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:52.107213Z"
                  planning_order:
                    - rat-2
                    - rat-1
                    - oleg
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
                      character: 01a2adb7-2aa2-77aa-b852-3c37ec9da64e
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
                      character: 01a2adb7-2aa6-779d-909e-6cb256ac4c57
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
                  url: https://dice.example.org/e/01a2adb7-2aa8-7757-be60-f7ba49437836
                  created_at: "2026-12-25T14:59:52.104427Z"
                events:
                  - seq: 22
                    kind: combatant_removed
                    at: "2026-12-25T14:59:52.116072Z"
                    encounter: 01a2adb7-2aa8-7757-be60-f7ba49437836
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2bae-7b56-9201-c1ff7812f8d9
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
                      encounter: 01a2adb7-2bae-7b56-9201-c1ff7812f8d9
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
                      character: 01a2adb7-2ba6-727f-bc7b-d7839cac6d65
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
                      character: 01a2adb7-2ba8-7e79-bd27-121c841b0eee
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
                  url: https://dice.example.org/e/01a2adb7-2bae-7b56-9201-c1ff7812f8d9
                  created_at: "2026-12-25T14:59:52.366688Z"
                events:
                  - seq: 15
                    kind: orders_changed
                    at: "2026-12-25T14:59:52.388915Z"
                    encounter: 01a2adb7-2bae-7b56-9201-c1ff7812f8d9
                    round: 0
                    step: 1
                    voided: false
                    data:
                      actor:
                        id: vera
                        name: Вера
                    text: "Вера: постоянные приказы изменены."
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2296-75d5-a651-ab4b61da8d57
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
                      character: 01a2adb7-228f-749d-a4a5-fc1c4e63f4b2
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
                      character: 01a2adb7-2291-7d3f-9ccc-3acb9647d767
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
                  url: https://dice.example.org/e/01a2adb7-2296-75d5-a651-ab4b61da8d57
                  created_at: "2026-12-25T14:59:50.038354Z"
                events:
                  - seq: 15
                    kind: encounter_ended
                    at: "2026-12-25T14:59:50.046383Z"
                    encounter: 01a2adb7-2296-75d5-a651-ab4b61da8d57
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
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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

                    [url=https://dice.example.org/e/01a2adb7-2386-77df-a94c-12c52f255c2b]Проверить бой[/url]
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
                id: 01a2adb7-2ad2-7d69-a3fc-c7841a5182b1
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
                    character: 01a2adb7-2ac8-722a-b8d3-856ab1c475bc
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
                    character: 01a2adb7-2acc-7bed-ad60-b8d16fb50017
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
                url: https://dice.example.org/e/01a2adb7-2ad2-7d69-a3fc-c7841a5182b1
                created_at: "2026-12-25T14:59:52.146851Z"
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
                  - encounter: 01a2adb7-297d-76b8-b01f-e617c8745ad8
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
                        face: 7
                        modifiers:
                          - id: perception
                            name: Восприятие
                            name_en: Perception
                            value: 4
                            rule: R1
                        total: 11
                      - step:
                          id: awareness
                          name: Внимательность
                          name_en: Awareness
                        members:
                          - id: oleg
                            name: Олег
                        face: 1
                        modifiers:
                          - id: perception
                            name: Восприятие
                            name_en: Perception
                            value: 4
                            rule: R1
                        total: 5
                    plans: []
                    events:
                      - seq: 15
                        kind: round_opened
                        at: "2026-12-25T14:59:51.807411Z"
                        encounter: 01a2adb7-297d-76b8-b01f-e617c8745ad8
                        round: 1
                        step: 1
                        voided: false
                        data:
                          round: 1
                        proof: 1
                        text: Раунд 1
                      - seq: 16
                        kind: initiative_rolled
                        at: "2026-12-25T14:59:51.807411Z"
                        encounter: 01a2adb7-297d-76b8-b01f-e617c8745ad8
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
                          face: 7
                          modifiers:
                            - id: perception
                              name: Восприятие
                              name_en: Perception
                              value: 4
                              rule: R1
                          total: 11
                        dice:
                          - sides: 10
                            face: 7
                            proof: 1
                            position: 1
                        proof: 1
                        text: "Внимательность: Вера 11 (d10: 7; восприятие +4)."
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2a1a-7081-860a-fa9e5df86494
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
                  due_at: "2026-12-27T14:59:51.970202Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-2a1a-7081-860a-fa9e5df86494
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2a18-7978-8eef-4559ea9bc906
                      name: Крыса-1
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:51.970202Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-2a1a-7081-860a-fa9e5df86494
                      round: 1
                      combatant: oleg
                      character: 01a2adb7-2a15-72c9-9d7d-34c0dd07f68f
                      name: Олег
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:51.970202Z"
                  planning_order:
                    - rat-1
                    - oleg
                    - rat-2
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
                      character: 01a2adb7-2a12-795a-afcc-38e00264e1ca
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
                      character: 01a2adb7-2a15-72c9-9d7d-34c0dd07f68f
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
                  url: https://dice.example.org/e/01a2adb7-2a1a-7081-860a-fa9e5df86494
                  created_at: "2026-12-25T14:59:51.962008Z"
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T14:59:51.970202Z"
                    encounter: 01a2adb7-2a1a-7081-860a-fa9e5df86494
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T14:59:51.970202Z"
                    encounter: 01a2adb7-2a1a-7081-860a-fa9e5df86494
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
                      face: 10
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 14
                    dice:
                      - sides: 10
                        face: 10
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 14 (d10: 10; восприятие +4)."
                proof:
                  index: 1
                  subject: encounter:01a2adb7-2a1a-7081-860a-fa9e5df86494:1
                  salt: ""
                  key: 6c6efe78f2e3f548a8227252d64b4bd94914014f47d0d37fa7ebf666f5692f64
                  commitment: 16ea33037bd10d1f30d6261ce5cb55d6b7d6bbb795556234c8d292cec6f7e85d
                  next_commitment: 193b2e92ab9d9d8e8cd53a00b04484c17c4528a4a77a989861234ca7fdf0d7a7
                  dice:
                    - sides: 10
                      face: 10
                    - sides: 10
                      face: 8
                  previous_hash: ""
                  hash: 232f5038e9120b5d0065207d548f62e05c667c99dbd71d78d013faa7d0ce48aa
                  secret_chain:
                    commitment: a816fac8d531835f7c49132fbeb126044552c4a4c98279f8832380199be0a3f4
                    next_commitment: 52d5b6927aeb656b67cf82c84dd098e4c0b14f742e2efb500448c67a7aa1fe7d
                    key: fd7939b8cc2a03f8feb389888042c0831c66f148fad45ffca6fdc630c8ac9232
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
            x-go-type: int64
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter: 01a2adb7-2691-76d2-adf8-389132bb4f39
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
                    face: 6
                    modifiers:
                      - id: perception
                        name: Восприятие
                        name_en: Perception
                        value: 4
                        rule: R1
                    total: 10
                  - step:
                      id: awareness
                      name: Внимательность
                      name_en: Awareness
                    members:
                      - id: oleg
                        name: Олег
                    face: 3
                    modifiers:
                      - id: perception
                        name: Восприятие
                        name_en: Perception
                        value: 4
                        rule: R1
                    total: 7
                plans: []
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-25T14:59:51.060017Z"
                    encounter: 01a2adb7-2691-76d2-adf8-389132bb4f39
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-25T14:59:51.060017Z"
                    encounter: 01a2adb7-2691-76d2-adf8-389132bb4f39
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
                      face: 6
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 10
                    dice:
                      - sides: 10
                        face: 6
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 10 (d10: 6; восприятие +4)."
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
            x-go-type: int64
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2b40-73d5-9be7-19480a538461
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
                  due_at: "2026-12-27T14:59:52.258293Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-2b40-73d5-9be7-19480a538461
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2b3e-7db7-a69c-df3345cb2a0e
                      name: Крыса-1
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:52.258293Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-2b40-73d5-9be7-19480a538461
                      round: 1
                      combatant: oleg
                      character: 01a2adb7-2b3b-7912-a64a-dbfe46b3e1a6
                      name: Олег
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:52.258293Z"
                  planning_order:
                    - rat-1
                    - oleg
                    - rat-2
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
                      character: 01a2adb7-2b38-7ef2-afa8-b3dbafb977ba
                      position:
                        x: 0
                        "y": 0
                      sealed:
                        - 1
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
                      character: 01a2adb7-2b3b-7912-a64a-dbfe46b3e1a6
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
                  url: https://dice.example.org/e/01a2adb7-2b40-73d5-9be7-19480a538461
                  created_at: "2026-12-25T14:59:52.256227Z"
                events:
                  - seq: 22
                    kind: plan_sealed
                    at: "2026-12-25T14:59:52.265911Z"
                    encounter: 01a2adb7-2b40-73d5-9be7-19480a538461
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
            x-go-type: int64
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Prefer"
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2adb7-2dcd-778a-a69d-3908f212419a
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
                      encounter: 01a2adb7-2dcd-778a-a69d-3908f212419a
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
                      character: 01a2adb7-2dc6-7daa-b714-c314d847edc7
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
                      character: 01a2adb7-2dc9-7513-86b0-2c68bc239082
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
                  url: https://dice.example.org/e/01a2adb7-2dcd-778a-a69d-3908f212419a
                  created_at: "2026-12-25T14:59:52.909469Z"
                events:
                  - seq: 16
                    kind: plan_withdrawn
                    at: "2026-12-25T14:59:52.920941Z"
                    encounter: 01a2adb7-2dcd-778a-a69d-3908f212419a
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
            x-go-type: int64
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
            x-go-type: int64
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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

                    [b]Внимательность[/b]: Вера [b]9[/b] [i](d10: 5; восприятие +4)[/i], Олег [b]7[/b] [i](d10: 3; восприятие +4)[/i], Крыса-1 [i](d10: 1)[/i], Крыса-2 [i](d10: 1)[/i].
                    [b]Порядок заявок[/b]: Крыса-2, Крыса-1, Олег, Вера.

                    [b]Положение сейчас[/b]
                    • [b]Вера[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Олег[/b] [i](gang)[/i]: здоровье 12/12, Трещотка 18/18.
                    • [b]Крыса-1[/b] [i](rats)[/i]: без ран.
                    • [b]Крыса-2[/b] [i](rats)[/i]: без ран.

                    Ждём заявку до 27.12.2026 17:59 МСК (14:59 UTC): [b]Крыса-2[/b], [b]Крыса-1[/b], [b]Олег[/b], [b]Вера[/b].

                    Цепочка кубиков: № 1, хеш 84a2a994e83d5160. [url=https://dice.example.org/e/01a2adb7-26ce-7b08-88f4-886b04a8fda3?round=1]Проверить бой[/url]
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
        The actions run at once. With `end_turn: false`, more may follow. With `early: true`, a turn that is not awaited yet, in the present round or the next, stays sealed and can be replaced until its place comes.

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
            x-go-type: int64
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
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
                  due_at: "2026-12-27T14:59:52.706968Z"
                  waiting_for:
                    - id: "3"
                      kind: turn
                      encounter: 01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
                      round: 1
                      combatant: oleg
                      character: 01a2adb7-2cfa-722c-bac5-12ab8c8d5182
                      name: Олег
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:52.706968Z"
                    - id: "4"
                      kind: turn
                      encounter: 01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
                      round: 1
                      combatant: rat-1
                      character: 01a2adb7-2cfe-76e0-a0e9-a89afbe4535c
                      name: Крыса-1
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:52.706968Z"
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
                      character: 01a2adb7-2cf7-7cef-a4d2-54871ba480f9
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
                      character: 01a2adb7-2cfa-722c-bac5-12ab8c8d5182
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
                  url: https://dice.example.org/e/01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
                  created_at: "2026-12-25T14:59:52.703945Z"
                events:
                  - seq: 17
                    kind: turn_began
                    at: "2026-12-25T14:59:52.716334Z"
                    encounter: 01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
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
                    at: "2026-12-25T14:59:52.716334Z"
                    encounter: 01a2adb7-2cff-7ed3-a8b1-7df1bd27c092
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
                          - 4
                          - 5
                          - 2
                          - 1
                        roll: 12
                        success: true
                    dice:
                      - sides: 6
                        face: 4
                        proof: 1
                        position: 1
                      - sides: 6
                        face: 5
                        proof: 1
                        position: 2
                    proof: 1
                    text: "Вера: Выстрел (Пистолет), цель — Крыса-1. Бросок 12 (4+5+2+1), нужно меньше 14 — попадание. Патронов: 7."
                proof:
                  index: 1
                  subject: encounter:01a2adb7-2cff-7ed3-a8b1-7df1bd27c092:2
                  salt: ""
                  key: 973b0f7c6e47a69e42fbbbe3104464150e2ca703818d550cd49dd44f4de0de17
                  commitment: 2f187978e98006e509eb8e444f1347e63b006c368170f8ae3a1feeaaeaaab583
                  next_commitment: 5b7f94df2043d94726d8e1d3d84d89b0840b96b019745811162783e2bb95f57e
                  dice:
                    - sides: 6
                      face: 4
                    - sides: 6
                      face: 5
                  previous_hash: ""
                  hash: 7d951d00dfb56b6aa5f1bc31c89421499659a401c3bd3c37b110b8eeb63d8a88
                  secret_chain:
                    commitment: efb2f3f1091a391fde1a6a8382793c8a725663cfa9e2abd8e687a2d0f7785ba0
                    next_commitment: 8ac514abdd5969235a3faba0b5919440cb81a758d82fe79d17198de2b7458e36
                    key: 657ae8b88d893433e6ff931db543a219b56516725cbe7b6132b0034268cb8aad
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
  /v1/encounters/{id}/rounds/{round}/turns/{combatant}:
    delete:
      description: |-
        He is asked for a turn when his place comes. The route that withdraws a plan does the same.

        For the GM, and for a player with his own characters.
      operationId: withdrawEarlyTurn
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
            x-go-type: int64
        - description: His id or his name.
          example: vera
          in: path
          name: combatant
          required: true
          schema:
            type: string
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/Prefer"
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            application/json:
              example:
                encounter:
                  id: 01a2b738-4667-7d7e-af77-e2fc1bfc58c9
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
                      encounter: 01a2b738-4667-7d7e-af77-e2fc1bfc58c9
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
                          name: Очки здоровья
                          name_en: Health
                          value: 12
                          max: 12
                        - id: ammo:pistol
                          name: Пистолет
                          value: 8
                          max: 8
                      character: 01a2b738-464c-7c1c-96a0-99eafc049ad8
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
                      character: 01a2b738-465c-798c-9207-d4c8fc07ab1c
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
                  url: https://dice.example.org/e/01a2b738-4667-7d7e-af77-e2fc1bfc58c9
                  created_at: "2026-12-27T11:17:28.295854Z"
                events:
                  - seq: 16
                    kind: turn_withdrawn
                    at: "2026-12-27T11:17:28.323812Z"
                    encounter: 01a2b738-4667-7d7e-af77-e2fc1bfc58c9
                    round: 0
                    step: 2
                    voided: false
                    audience: owners
                    data:
                      actor:
                        id: vera
                        name: Вера
                      round: 1
                    text: Вера отзывает ранний ход на раунд 1.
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
      summary: Withdraw an early turn (d6)
      tags:
        - Play
    get:
      description: |-
        For its player and the GM, until it is played.

        For the GM, and for a player with his own characters.
      operationId: getEarlyTurn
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
            x-go-type: int64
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
                  - action: shoot
                    target: nearest
                    weapon: pistol
                end_turn: true
                early: true
              schema:
                $ref: "#/components/schemas/Turn"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read an early turn (d6)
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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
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
                  due_at: "2026-12-27T14:59:51.93635Z"
                  waiting_for:
                    - id: "2"
                      kind: plan
                      encounter: 01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
                      round: 1
                      combatant: rat-2
                      character: 01a2adb7-29fc-7c06-9975-65c1d502354f
                      name: Крыса-2
                      blocking: true
                      yours: true
                      due_at: "2026-12-27T14:59:51.93635Z"
                    - id: "3"
                      kind: plan
                      encounter: 01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
                      round: 1
                      combatant: oleg
                      character: 01a2adb7-29f8-7cc1-a7b8-66881daedf10
                      name: Олег
                      blocking: false
                      yours: true
                      due_at: "2026-12-27T14:59:51.93635Z"
                  planning_order:
                    - rat-2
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
                      character: 01a2adb7-29f6-70e8-9d7d-c8dfb2a281cf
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
                      character: 01a2adb7-29f8-7cc1-a7b8-66881daedf10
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
                  url: https://dice.example.org/e/01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
                  created_at: "2026-12-25T14:59:51.934232Z"
                events:
                  - seq: 22
                    kind: ruling
                    at: "2026-12-25T14:59:51.94484Z"
                    encounter: 01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
                    round: 1
                    step: 2
                    voided: false
                    data:
                      reason: Граната
                    proof: 2
                    text: "Решение мастера: Граната"
                  - seq: 23
                    kind: damaged
                    at: "2026-12-25T14:59:51.94484Z"
                    encounter: 01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c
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
                        - 10
                        - 8
                      damage:
                        - id: ruling
                          name: Решение мастера
                          name_en: GM's ruling
                          value: 18
                          rule: G1
                      soak:
                        - id: toughness
                          name: Выносливость
                          name_en: Toughness
                          value: -4
                          rule: H2
                      amount: 14
                      health: down
                      health_left:
                        id: health
                        name: Здоровье
                        name_en: Health
                        value: -2
                        max: 12
                    dice:
                      - sides: 10
                        face: 10
                        proof: 2
                        position: 1
                      - sides: 10
                        face: 8
                        proof: 2
                        position: 2
                    proof: 2
                    text: "Крыса-1 получает 14 ед. урона, корпус (2d10 = 18, выпало 10, 8; выносливость -4). Здоровье: -2/12."
                proof:
                  index: 2
                  subject: encounter:01a2adb7-29fe-73ee-ac2c-3cc81e24fa2c:2
                  salt: ""
                  key: 446e3ba49531150c341135f78d140f1e5a5be2fe62c9d616aa9d3cfda923f04d
                  commitment: 68992ed15e1a593e1708492615a276a90a1794bc81b8f54fdc6d589bafaa968c
                  next_commitment: d9dfd697b6ad8a010485163258dc55d6a3a2c7e3ba5eef97ac5d98219ef08c1f
                  dice:
                    - sides: 10
                      face: 10
                    - sides: 10
                      face: 8
                  previous_hash: 041d899146b2bedb9282c1678be656769c1368046b22a4d897c5325a5f28482c
                  hash: e64d36c77d75957bb4b847fced0780fd2b9f09fd1d5cd7d4581c445680c624aa
                  secret_chain:
                    commitment: 78144ec532312ff66b731502b81aa62fb7d205cf8051d5a9b9f3bce49ea9f3f1
                    next_commitment: e5056b65acf15a939bc2b1d62e023493eb035e7c8b49e6c50765211c69f5612f
                    key: 18811b9ebd2e8298948e9aa5b5e4ce5ea5f2cd44bf786d7f1eb673400933ed36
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
        Plays it from its present state to the end, with everyone on autopilot. It stops if you hang up. It has a budget of work, and a fight that uses that up is played fewer times than asked. A campaign's simulations run one at a time: a second waits, and a third gets 429, as does a ninth campaign's.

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
  /v1/encounters/{id}/steps:
    get:
      description: |-
        Those that stand, each in words and with the `to_step` that takes it back.

        GM only.
      operationId: listSteps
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
                  - step: 1
                    to_step: 0
                    round: 1
                    at: "2026-12-27T10:53:00.82868Z"
                    member: 01a2b721-e1c2-7e25-9071-030d244559f3
                    kind: round_opened
                    text: Раунд 1 открыт
                    events: 6
                next: null
              schema:
                $ref: "#/components/schemas/PageStepView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List the commands that can be undone
      tags:
        - Play
  /v1/encounters/{id}/undo:
    post:
      description: |-
        Undone events stay in the log as `voided`. Prompts get new ids and fresh deadlines. If anything is kept, play waits for `continue`, so that the GM can first put things right.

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
        - $ref: "#/components/parameters/Prefer"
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
                  id: 01a2adb7-2d31-7cbe-b571-1453601e3e64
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
                      encounter: 01a2adb7-2d31-7cbe-b571-1453601e3e64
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
                      character: 01a2adb7-2d2a-7dd0-9ca2-6ce0f34db9be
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
                      character: 01a2adb7-2d2d-75da-a749-a117238359f6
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
                  url: https://dice.example.org/e/01a2adb7-2d31-7cbe-b571-1453601e3e64
                  created_at: "2026-12-25T14:59:52.753808Z"
                events:
                  - seq: 22
                    kind: undo
                    at: "2026-12-25T14:59:52.764375Z"
                    encounter: 01a2adb7-2d31-7cbe-b571-1453601e3e64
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
  /v1/encounters/{id}/undo-previews:
    post:
      description: |-
        Takes an undo's body, and changes nothing: the events that it would void, and who would keep or lose what.

        GM only.
      operationId: previewUndo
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
            example: {}
            schema:
              $ref: "#/components/schemas/UndoInput"
      responses:
        "200":
          content:
            application/json:
              example:
                step: 1
                to_step: 0
                round: 0
                phase: between_rounds
                commands: 1
                events:
                  - seq: 15
                    kind: round_opened
                    at: "2026-12-27T10:53:00.955508Z"
                    encounter: 01a2b721-e284-7084-a4f6-63d4a4530fc2
                    round: 1
                    step: 1
                    voided: false
                    data:
                      round: 1
                    proof: 1
                    text: Раунд 1
                  - seq: 16
                    kind: initiative_rolled
                    at: "2026-12-27T10:53:00.955508Z"
                    encounter: 01a2b721-e284-7084-a4f6-63d4a4530fc2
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
                      face: 10
                      modifiers:
                        - id: perception
                          name: Восприятие
                          name_en: Perception
                          value: 4
                          rule: R1
                      total: 14
                    dice:
                      - sides: 10
                        face: 10
                        proof: 1
                        position: 1
                    proof: 1
                    text: "Внимательность: Вера 14 (d10: 10; восприятие +4)."
                more_events: 0
                kept: []
                lost: []
                secret_reason: false
              schema:
                $ref: "#/components/schemas/UndoPreview"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: See what an undo would take back
      tags:
        - Play
  /v1/gear/{id}:
    delete:
      description: |-
        Copies that are already on sheets stay.

        GM only.
      operationId: deleteGear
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
      summary: Remove a weapon or an item from the armoury
      tags:
        - Armoury
    get:
      description: |-
        What is not `listed` exists for the GM alone.

        Any member may.
      operationId: getGear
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
                id: 01a2c9fc-d58e-7454-9ec1-cea3b4b18383
                name: Револьвер
                weapon:
                  id: Револьвер
                  name: Револьвер
                  kind: ranged
                  damage: 1d10+3
                  range: 20
                  magazine: 6
                  loaded: 6
                  spare: 12
                  reload: 1
                summary: 1d10+3, дальность 20 м, заряжено 6/6, в запасе 12
                listed: true
                example: false
                created_at: "2026-12-31T02:45:19.886281Z"
              schema:
                $ref: "#/components/schemas/GearView"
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
      summary: Read a weapon or an item of the armoury
      tags:
        - Armoury
    patch:
      description: |-
        Copies that are already on sheets stay as they are.

        GM only.
      operationId: updateGear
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
              weapon:
                damage: 1d10+4
            schema:
              $ref: "#/components/schemas/GearMergePatch"
          application/merge-patch+json:
            example:
              weapon:
                damage: 1d10+4
            schema:
              $ref: "#/components/schemas/GearMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2c9fc-ede7-7e2f-b434-78ccf1d0ffb6
                name: Револьвер
                weapon:
                  id: Револьвер
                  name: Револьвер
                  kind: ranged
                  damage: 1d10+4
                  range: 20
                  magazine: 6
                  loaded: 6
                  spare: 12
                  reload: 1
                summary: 1d10+4, дальность 20 м, заряжено 6/6, в запасе 12
                listed: true
                example: false
                created_at: "2026-12-31T02:45:26.119927Z"
              schema:
                $ref: "#/components/schemas/GearView"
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
      summary: Change a weapon or an item of the armoury
      tags:
        - Armoury
  /v1/imports:
    post:
      description: |-
        Takes an export of up to 256 MiB, all or nothing; `roundkeeper import` takes any. Ids are kept, so a clash is 409. The first GM gets `gm_token`, and reissues the other members' tokens. Webhooks come in disabled, and the dice chain gains a `restart` link.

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
                    id: 01a2adb7-2816-791e-b75c-bdecef4e0625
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
                    created_at: "2026-12-25T14:59:51.446598Z"
                    exported_at: "2026-12-25T14:59:51.448779Z"
                    last_seq: 2
                    last_link: 0
                    dice_commitment: fb9ec79188165a726154c336c8d08e276894139e8a2c55a8da0bceff8f018c5f
                    secret_dice_commitment: 04d595a8252e85c5df93ee978b6a5f81394aed11df0185c7ee7bc35dcb94316c
                - member:
                    id: 01a2adb7-2816-795f-9826-c6c348757bca
                    name: Мастер
                    role: gm
                    created_at: "2026-12-25T14:59:51.4466Z"
              checksum: 6e9c6bafb3d79d55bd8dd1b23c070d7ea8beaf5e338cbd2254801c34035d0fd8
            schema:
              $ref: "#/components/schemas/ArchiveInput"
        required: true
      responses:
        "201":
          content:
            application/json:
              example:
                id: 01a2adb7-2816-791e-b75c-bdecef4e0625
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
                dice_commitment: 8ee00aeb63b46acf68912d482ea3416478cdff8ab709bd4c60e0f4fd1f1de4a9
                secret_dice_commitment: 401ed7955689952aad1644611422f84224786dd34d7e193c2512fca3a968b2cf
                last_seq: 3
                created_at: "2026-12-25T14:59:51.446598Z"
                gm:
                  id: 01a2adb7-2816-795f-9826-c6c348757bca
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T14:59:51.4466Z"
                gm_token: rk_01a2adb72816791eb75cbdecef4e0625_VNTCBONVRXIHXFPNZI522BFSLA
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
                  id: 01a2adb7-23b7-75ad-bdd9-e4a26fcf7168
                  name: Мастер
                  role: gm
                  handle: null
                  created_at: "2026-12-25T14:59:50.327356Z"
                campaign:
                  id: 01a2adb7-23b7-7561-a538-a82c338adb48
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
                  dice_commitment: 9e5998eefb605b7d89dc794542217356e755fc0218d7c7a3a6225a4d93160df8
                  secret_dice_commitment: 4e495f39256fa5d78550e4728909d70ccdcaca780b55492910892e09c3415d6a
                  last_seq: 21
                  created_at: "2026-12-25T14:59:50.327352Z"
                characters: []
                waiting_for:
                  - id: "3"
                    kind: plan
                    encounter: 01a2adb7-23c4-7135-b705-b75623c0088e
                    round: 1
                    combatant: rat-2
                    character: 01a2adb7-23c2-7345-a2a5-25e105c58ad0
                    name: Крыса-2
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T14:59:50.34335Z"
                  - id: "4"
                    kind: plan
                    encounter: 01a2adb7-23c4-7135-b705-b75623c0088e
                    round: 1
                    combatant: rat-1
                    character: 01a2adb7-23c2-7345-a2a5-25e105c58ad0
                    name: Крыса-1
                    blocking: false
                    yours: true
                    due_at: "2026-12-27T14:59:50.34335Z"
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
                id: 01a2adb7-23da-7682-8173-77005dc91877
                name: Вера
                role: player
                handle: вера
                created_at: "2026-12-25T14:59:50.362419Z"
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
                id: 01a2adb7-2da1-74af-a58c-9395ed3b762d
                name: Вера
                role: player
                handle: Вера_2
                created_at: "2026-12-25T14:59:52.865301Z"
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
        The old token, its tickets and its streams end at once. The admin may do this for a GM only. A GM who replaces his own should send the new `token`: if the answer is lost, the old one can no longer ask for it.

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
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenInput"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2adb7-2a8c-7154-93e5-3f3dc1e1141f
                name: Вера
                role: player
                handle: вера
                created_at: "2026-12-25T14:59:52.076082Z"
                token: rk_01a2adb72a8a75ef882ef79f064dd5b0_TY4W5GUEGFM2NVWHNNJ2GFHRCE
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
                id: 01a2adb7-2586-7eb7-b559-3856a678053e
                member: 01a2adb7-257a-73f8-8170-9581e785f552
                member_name: Мастер
                reason: Урон
                secret: false
                entered: false
                expression: 2d6+1
                faces:
                  - 2
                  - 2
                total: 5
                seq: 10
                at: "2026-12-25T14:59:50.790931Z"
                proof:
                  index: 1
                  subject: roll:01a2adb7-2586-7eb7-b559-3856a678053e
                  salt: ""
                  key: c435056e19e895fe8a8ea25baf354e2ee8e4ab271899f49ac5ec72e1f89eed1a
                  commitment: 82865492420672ff40d8f3bba043ea4184b1cfaaa01af4e22c6cca2ba167cdc8
                  next_commitment: fc5efb4caa78efeb6a3130b06e36dba76d1d188a80ddd826163422cc76b45137
                  dice:
                    - sides: 6
                      face: 2
                    - sides: 6
                      face: 2
                  previous_hash: ""
                  hash: 48beb94cdae63231ce795f6b391c06762bd7f8af0df86cd53697865859626013
                  secret_chain:
                    commitment: 1318813675471f07066abf9e60cf10e038325fdff88f89a356e690dac89e251e
                    next_commitment: 16aac5519795a16ced55b6a8de274ea4933307b19d36887f7987941a911e59cd
                    key: 9267da8bce63480532ad6329704f6d1555ab6f914880fbb95cac3c576f463276
                    dice: []
                url: https://dice.example.org/r/01a2adb7-2586-7eb7-b559-3856a678053e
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
                id: 01a2adb7-206f-7b1d-8586-c7fcb40acea4
                member: 01a2adb7-2065-71c9-87df-9c7aac4bd568
                member_name: Мастер
                reason: ""
                secret: false
                entered: false
                expression: 2d6+1
                faces:
                  - 2
                  - 2
                total: 5
                seq: 10
                at: "2026-12-25T14:59:49.487718Z"
                proof:
                  index: 1
                  subject: roll:01a2adb7-206f-7b1d-8586-c7fcb40acea4
                  salt: ""
                  key: 5491ecb8121629a3b14f54339456d6043ff7dffa8e093ce96d8c7abca34c70ca
                  commitment: e9eefbe43b2ce0c1e44886c95dbe04bce99f55884735a9a978e83bbf022184db
                  next_commitment: f25ba5790037d208f4a3eb49e55e3fdabe3d55930066b1e3d7fae20c286b44c5
                  dice:
                    - sides: 6
                      face: 2
                    - sides: 6
                      face: 2
                  previous_hash: ""
                  hash: 8fa6467d700b5ff9f5efa38dce537096bcabef5e5070d01b19d10794adccf8be
                  secret_chain:
                    commitment: d257ed50adbfa62737804b943e2a3c095cf53c21015e77c0d114031902f6c059
                    next_commitment: bbd5c6bb7912c25d586c41b5f792e7b24ad774465f837fc1587e18f797c3ead4
                    key: efb5a58e85b168dc066d2fb7b23b67622d282feb8422567704b2ee980aa8292c
                    dice: []
                url: https://dice.example.org/r/01a2adb7-206f-7b1d-8586-c7fcb40acea4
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
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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
                    [b]Мастер[/b] бросает 2d6+1 — «Урон». Итог: [b]8[/b] [i](выпало 2, 5)[/i].
                    Цепочка кубиков: № 1, хеш 81400abf6af91fba. [url=https://dice.example.org/r/01a2adb7-267b-75fd-9c05-d84d056ea8f4]Проверить бросок[/url]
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
                id: 01a2adb7-2af3-7074-8eaf-18000a6763bf
                member: 01a2adb7-2ae6-71f5-bb4b-68173f3d458d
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
                at: "2026-12-25T14:59:52.179002Z"
                proof:
                  index: 1
                  subject: roll:01a2adb7-2af3-7074-8eaf-18000a6763bf
                  salt: ""
                  key: df0ef8381bae0917bb6f594ba3f44e06b990efe95b52fd78cd32240b2b8ea4aa
                  commitment: bedf54d1e52080ace3036ff9e3c9e2292f9d5e1619c890f4d6b383c66982eded
                  next_commitment: 76b9409b73d5e202aeb0067d193ff5cf43f504c6d7b850d51284b0c266e330e4
                  dice:
                    - sides: 6
                      face: 6
                    - sides: 6
                      face: 2
                  previous_hash: ""
                  hash: d88edf1ba829bb01d47a2dab10e14dd38ed82afa026b2f40f0f68c0845016a75
                  secret_chain:
                    commitment: f50108c6a0f11a84bf73bd3019134bf1060be4f998c4194df9f488aed05f307c
                    next_commitment: 9e238d14e1aa6b78f68f4fedb38c0ed5723bd2992e92f78d8b8f66bd5f0bebc6
                    key: 50f3df88c386a4df836004d80aa4abf8de9170fb365842370745db6c1adba0f4
                    dice: []
                url: https://dice.example.org/r/01a2adb7-2af3-7074-8eaf-18000a6763bf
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
      security: []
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
      security: []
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
                id: 01a2adb7-27bf-7ceb-9e40-6b58631948b0
                status: open
                characters:
                  - 01a2adb7-27b5-76de-bad2-1c5e55a58819
                pending:
                  - 01a2adb7-27b5-76de-bad2-1c5e55a58819
                answers: []
                subject:
                  id: dodge
                  name: Уклонение
                  name_en: Dodge
                secret: false
                terms:
                  skill: dodge
                created_at: "2026-12-25T14:59:51.359836Z"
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
                id: 01a2adb7-2763-7cd3-bbe6-ae18c58d101a
                member: 01a2adb7-2746-7354-bd97-97a75952db12
                member_name: Мастер
                character: 01a2adb7-2749-7bc5-8c7e-39bea17a4652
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
                  - 98
                roll: 98
                success: false
                degrees: 7
                seq: 10
                at: "2026-12-25T14:59:51.267823Z"
                proof:
                  index: 1
                  subject: test:01a2adb7-2763-7cd3-bbe6-ae18c58d101a
                  salt: ""
                  key: 66f34c793a783cb3c81a12529c5862b4931a9e9fed253f3889fc3824ba4218f8
                  commitment: 0024385c2baabe755e46522889c3dc56843cd4dbe8e23376cbbb85348fcac9d3
                  next_commitment: 647db15ed14d4a12a75ebc4985405405a65ee65ba94e0b9d3f4cb79f83acdffa
                  dice:
                    - sides: 100
                      face: 98
                  previous_hash: ""
                  hash: 79f009a43fb06edfb0137b627268b34ecd9fa22c4a88b5c8377fa87fc0f101f3
                  secret_chain:
                    commitment: d5971687ca0d3729bc42aaa084085c9c90dee165c7275c5613a9df40d0b3a375
                    next_commitment: 2eb47fca4f6287bdffdaa8367cf1a2d80a889b8633d0f9e9ec90cd30073fdbeb
                    key: e18056bf5032828fc8db37d01aeb50d44618351e9885d9ca402dfec1dc87cb9f
                    dice: []
                url: https://dice.example.org/r/01a2adb7-2763-7cd3-bbe6-ae18c58d101a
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
                id: 01a2adb7-2089-75ee-8164-c307550babb8
                member: 01a2adb7-207e-7d4a-ba8a-47a0fcbf2c31
                member_name: Мастер
                character: 01a2adb7-2081-7c83-ab94-aa03ffb67eb4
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
                  - 45
                roll: 45
                success: false
                degrees: 2
                seq: 10
                at: "2026-12-25T14:59:49.51338Z"
                proof:
                  index: 1
                  subject: test:01a2adb7-2089-75ee-8164-c307550babb8
                  salt: ""
                  key: 48edd00a3f4b9e3e60da24d6098aba6c6b178589e24f5e255757dcb77a6d572e
                  commitment: c680d0366888fec4a1df94db9ff8ec7af441e6974b778c804571b984229a060f
                  next_commitment: c329df5882179ba6756517b159a4f2030dc58c6698af6df72440c6f1fd6ec675
                  dice:
                    - sides: 100
                      face: 45
                  previous_hash: ""
                  hash: 695ba4440e14c209fff6fc3cb0cd294d1186eee8017ef5c6fa521cb714bc32a6
                  secret_chain:
                    commitment: 3060b4c8dd31730d6ab224aead4a0f361d3f029bbf3ba9dc86d2a31a7931d650
                    next_commitment: 39ac4dc92397388c471bc486502137bd8191ca7f8b4fda7d75cad0b025883f07
                    key: ec0bbb6847a2c2e2b06d9c15b9c73ed0f4c9935d6cb6e52378b6fc2b4528f0f5
                    dice: []
                url: https://dice.example.org/r/01a2adb7-2089-75ee-8164-c307550babb8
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
        - description: "`full` unless given: a line for each event, with its numbers. `story` tells a fight in a sentence or two for each turn."
          in: query
          name: style
          schema:
            enum:
              - full
              - story
            type: string
        - description: "`plain` unless given. It says whether a story's numbers can follow in a spoiler, and how length is counted."
          in: query
          name: forum
          schema:
            enum:
              - plain
              - mybb
              - phpbb
              - xenforo
              - discourse
            type: string
        - description: "`bbcode` unless given, or `markdown` for `forum=discourse`."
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
        - description: The longest that a part may be, markup included, in UTF-16 units; for `forum=mybb`, in bytes. Unless given, the `forum`'s usual limit.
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
                    [b]Вера[/b]: тест «Уклонение» — «Через провал». Бросок [b]69[/b], нужно не больше [b]20[/b] [i](база 40; тяжело -20)[/i] — [color=red][b]провал[/b][/color], 4 степени.
                    Цепочка кубиков: № 1, хеш 9fad12d2e4bee927. [url=https://dice.example.org/r/01a2adb7-279f-74a7-a80b-90cd788deafb]Проверить бросок[/url]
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
                id: 01a2adb7-2b15-774e-9ea9-44337906ed58
                member: 01a2adb7-2b0a-783f-ba29-ea6d3322bbb9
                member_name: Мастер
                character: 01a2adb7-2b0e-730a-8573-b15e4c1cdbbb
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
                  - 9
                roll: 9
                success: true
                degrees: 1
                seq: 10
                at: "2026-12-25T14:59:52.213471Z"
                proof:
                  index: 1
                  subject: test:01a2adb7-2b15-774e-9ea9-44337906ed58
                  salt: ""
                  key: 337d78199104c1b77039e0b1559e1bf46765d99ddbcde1d63548948b802b9b9b
                  commitment: 86d1e889a0037e0dfde6775a4ec770fb9f3f258719b2b8d6aca7ccce48b437da
                  next_commitment: da5cb8112e175b6ed9cd4cd69594cd3ddb1e1a38513c29d79339df69a90b5aa4
                  dice:
                    - sides: 100
                      face: 9
                  previous_hash: ""
                  hash: 361ca1a0fed37b062b208a88e35984a4c4528301a4b29256923cfb81dbcdd065
                  secret_chain:
                    commitment: 57a505c289911db38d5ef1d92ef451b9ac48566262081e3a3cd19e856321671d
                    next_commitment: d61d462f46204f09b71ba9201f77014d3b2926df95af8125117cad0169ad24a4
                    key: d1fb2839470727138026853d548a79850cb3dbd4316ba6073b30219935854eed
                    dice: []
                url: https://dice.example.org/r/01a2adb7-2b15-774e-9ea9-44337906ed58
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
  /v1/threads/{id}:
    delete:
      description: |-
        With its key and its list of posts. What has run stands, and never runs again.

        GM only.
      operationId: deleteThread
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
      summary: Delete a thread
      tags:
        - Threads
    get:
      description: |-
        When its topic was last read, or why it cannot be.

        GM only.
      operationId: getThread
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
                id: 01a2ca02-35ed-75aa-b723-5ab314c749c8
                kind: mybb
                forum: https://dice.example.org
                topic_id: 7
                url: https://dice.example.org/viewtopic.php?id=7
                source: mybb/127.0.0.1:33303/t/7
                mode: review
                follow: false
                has_api_key: false
                state: private_address
                last_error: "Тема не прочитана: адрес форума не публичный. Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS."
                last_read_at: null
                last_tried_at: "2026-12-31T02:51:11.75435Z"
                reported_through: 0
                created_at: "2026-12-31T02:51:11.75435Z"
              schema:
                $ref: "#/components/schemas/ThreadView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a thread
      tags:
        - Threads
    patch:
      description: |-
        Reading goes on from where it stopped, and what has failed is tried again at once. A `url` on another site needs the `api_key` again.

        GM only.
      operationId: updateThread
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
              mode: run
            schema:
              $ref: "#/components/schemas/ThreadChangeMergePatch"
          application/merge-patch+json:
            example:
              mode: run
            schema:
              $ref: "#/components/schemas/ThreadChangeMergePatch"
      responses:
        "200":
          content:
            application/json:
              example:
                id: 01a2ca02-41a5-72c2-9ec4-73d8800223a4
                kind: mybb
                forum: https://dice.example.org
                topic_id: 7
                url: https://dice.example.org/viewtopic.php?id=7
                source: mybb/127.0.0.1:33303/t/7
                mode: run
                follow: false
                has_api_key: false
                state: private_address
                last_error: "Тема не прочитана: адрес форума не публичный. Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS."
                last_read_at: null
                last_tried_at: "2026-12-31T02:51:14.756435Z"
                reported_through: 0
                created_at: "2026-12-31T02:51:14.756435Z"
              schema:
                $ref: "#/components/schemas/ThreadView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Change a thread
      tags:
        - Threads
  /v1/threads/{id}/pages:
    post:
      description: |-
        For a forum that the server cannot read. The page is split by post and author, and each post is dealt with as if it had been polled. None runs twice, so the same page may be given again as it grows.

        GM only.
      operationId: sendThreadPage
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
              html: "<div class=\"post\" id=\"p1017\"><li class=\"pa-author\">вера</li><div class=\"post-content\"><p>Бросок: 2д6</p></div></div>"
            schema:
              $ref: "#/components/schemas/PageInput"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                found: 1
                posts:
                  - source: mybb/127.0.0.1:33303/t/7
                    post_id: 1017
                    author: вера
                    url: https://dice.example.org/viewtopic.php?pid=1017#p1017
                    written_at: "2026-12-31T02:51:14.745719Z"
                    read_at: "2026-12-31T02:51:14.747012Z"
                    outcome: waiting
                    reading: ""
                    digest: 4509755ede384d86689cf77a15a15d69
                    needs: review
                    detail: Пост ждёт вашего решения.
                    commands:
                      - "бросок: 2д6"
                    results:
                      - command: "[бросок]2д6[/бросок]"
                        kind: roll
                        number: 1
                        reading: "Вера: 2d6"
                        body:
                          expression: 2d6
              schema:
                $ref: "#/components/schemas/PageReading"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Give a page of a topic
      tags:
        - Threads
  /v1/threads/{id}/polls:
    post:
      description: |-
        Answers once it has been read, followed or not; if it could not be, `state` says why. It waits 25 seconds at most, and does not wait out a long pause that the forum has asked for: `last_tried_at` then stays as it was.

        GM only.
      operationId: pollThread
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
                id: 01a2ca02-3bcb-71bd-934b-48d98e9fe1ae
                kind: mybb
                forum: https://dice.example.org
                topic_id: 7
                url: https://dice.example.org/viewtopic.php?id=7
                source: mybb/127.0.0.1:33303/t/7
                mode: review
                follow: false
                has_api_key: false
                state: private_address
                last_error: "Тема не прочитана: адрес форума не публичный. Разрешить такие адреса может администратор сервера: ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS."
                last_read_at: null
                last_tried_at: "2026-12-31T02:51:13.752516Z"
                reported_through: 0
                created_at: "2026-12-31T02:51:13.259322Z"
              schema:
                $ref: "#/components/schemas/ThreadView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Read a topic now
      tags:
        - Threads
  /v1/threads/{id}/posts:
    get:
      description: |-
        Each post that held a command, and what became of it. One that waits comes with its dry run.

        GM only.
      operationId: listThreadPosts
      parameters:
        - example: 019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Only posts that wait for the GM.
          in: query
          name: needs
          schema:
            enum:
              - gm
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
                  - source: mybb/127.0.0.1:33303/t/7
                    post_id: 1017
                    author: вера
                    url: https://dice.example.org/viewtopic.php?pid=1017#p1017
                    written_at: "2026-12-31T02:51:12.741086Z"
                    read_at: "2026-12-31T02:51:12.742524Z"
                    outcome: waiting
                    reading: ""
                    digest: 4509755ede384d86689cf77a15a15d69
                    needs: review
                    detail: Пост ждёт вашего решения.
                    commands:
                      - "бросок: 2д6"
                    results:
                      - command: "[бросок]2д6[/бросок]"
                        kind: roll
                        number: 1
                        reading: "Вера: 2d6"
                        body:
                          expression: 2d6
                next: null
              schema:
                $ref: "#/components/schemas/PageThreadPost"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: List a thread's posts
      tags:
        - Threads
  /v1/threads/{id}/posts/{post}/decisions:
    post:
      description: |-
        It runs as its author, for the round in which it was written; a `late` or `earlier` one, for the present round. For an `unknown_author`, first give a member that `handle`: `run` then deals with all his posts as if they had just been read, as the next read also would.

        GM only.
      operationId: decideThreadPost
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
          name: post
          required: true
          schema:
            format: uuid
            type: string
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content:
          application/json:
            example:
              decision: run
            schema:
              $ref: "#/components/schemas/PostDecision"
        required: true
      responses:
        "200":
          content:
            application/json:
              example:
                source: mybb/127.0.0.1:33303/t/7
                post_id: 1017
                author: вера
                url: https://dice.example.org/viewtopic.php?pid=1017#p1017
                written_at: "2026-12-31T02:51:11.240538Z"
                read_at: "2026-12-31T02:51:11.248695Z"
                outcome: ran
                reading: "Вера: 2d6"
                digest: 4509755ede384d86689cf77a15a15d69
              schema:
                $ref: "#/components/schemas/DecidedPost"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
        - token: []
      summary: Run or dismiss a post that waits
      tags:
        - Threads
  /v1/tickets:
    post:
      description: |-
        `EventSource` cannot send a header, and a token must not go into a URL. A ticket opens streams for five minutes, and does nothing else. One made with `Acting-For` opens only that player's.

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
                ticket: 01a2adb7-21de-7bda-909a-63abac7a75cd.01a2adb7-21de-7c24-8e5c-b0b52b866923.01a2adb7-21de-7c24-8e5c-b0b52b866923.1798211089.6cabe1d63d9b4721b7e87d041fc40eff41e2630eaaba982015fb9a2bf66f4f53
                expires_at: "2026-12-25T15:04:49Z"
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
                id: 01a2adb7-2801-7b10-adbf-2cdd8792dab7
                kind: standard
                url: https://dice.example.org/hook
                min_interval: 0s
                enabled: true
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:59:51.425098Z"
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
                id: 01a2adb7-2dba-7be1-a0f6-3ef7e091b275
                kind: standard
                url: https://dice.example.org/hook
                min_interval: 0s
                enabled: false
                disabled_reason: by_gm
                delivered_through: 9
                failures: 0
                created_at: "2026-12-25T14:59:52.890388Z"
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
                  - id: 01a2adb7-2893-74eb-b267-847d6d4b9852
                    kind: ping
                    status: pending
                    after_seq: 0
                    last_seq: 0
                    parts:
                      - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:59:51.571257591Z\",\"data\":{\"campaign\":\"01a2adb7-2883-720d-bc60-342be89e568f\",\"webhook\":\"01a2adb7-2891-7d0d-a4c3-c894c5f84d06\"}}"
                    sent_parts: 0
                    attempts: []
                    created_at: "2026-12-25T14:59:51.571322Z"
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
                id: 01a2adb7-2a6a-747a-bb3f-8316d02ebe51
                kind: ping
                status: pending
                after_seq: 0
                last_seq: 0
                parts:
                  - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:59:52.042276778Z\",\"data\":{\"campaign\":\"01a2adb7-2a5c-7c68-89d8-d431380bb307\",\"webhook\":\"01a2adb7-2a68-7717-8d5c-81695acf838c\"}}"
                sent_parts: 0
                attempts: []
                created_at: "2026-12-25T14:59:52.042293Z"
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
                id: 01a2adb7-2cb9-7c9a-a3d7-51bfc907f3ed
                kind: event
                status: skipped
                after_seq: 9
                last_seq: 10
                parts:
                  - "{\"type\":\"roll\",\"timestamp\":\"2026-12-25T14:59:52.493881Z\",\"data\":{\"campaign\":\"01a2adb7-2c20-750b-877b-bdf658067e84\",\"seq\":10,\"kind\":\"roll\",\"at\":\"2026-12-25T14:59:52.493881Z\",\"encounter\":null,\"round\":0,\"step\":0,\"voided\":false,\"data\":{\"id\":\"01a2adb7-2c2d-7de5-89fe-7e10d5a52477\",\"member\":\"01a2adb7-2c20-755d-9298-ddfc028134eb\",\"member_name\":\"Мастер\",\"reason\":\"Урон\",\"secret\":false,\"entered\":false,\"expression\":\"2d6+1\",\"faces\":[2,6],\"total\":9},\"dice\":[{\"sides\":6,\"face\":2,\"proof\":1,\"position\":1},{\"sides\":6,\"face\":6,\"proof\":1,\"position\":2}],\"proof\":1,\"text\":\"Мастер бросает 2d6+1 — «Урон». Итог: 9 (выпало 2, 6).\"}}"
                sent_parts: 0
                attempts:
                  - at: "2026-12-25T14:59:52.635Z"
                    part: 1
                    outcome: failed
                    error: the address is private or otherwise not public, and the operator has not allowed that (ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS)
                    duration_ms: 0
                created_at: "2026-12-25T14:59:52.633826Z"
                finished_at: "2026-12-25T14:59:52.666373Z"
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
        For the forum's own webhook, whose `X-Discourse-Event-Signature` must match the `inbound_secret`. With `X-Discourse-Event` of `post_created` or `post_edited`, a post in the webhook's topic has its commands run, and is answered there. An edit by someone else, and a wiki or a hidden post, waits for the GM in a thread. Anything else, and a repeat, is accepted and ignored; so are unknown fields.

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
      security: []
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
                id: 01a2adb7-2a41-7b6c-b0da-36b427311dc5
                kind: ping
                status: pending
                after_seq: 0
                last_seq: 0
                parts:
                  - "{\"type\":\"ping\",\"timestamp\":\"2026-12-25T14:59:52.001686821Z\",\"data\":{\"campaign\":\"01a2adb7-2a28-736b-88cf-2aef8cea049e\",\"webhook\":\"01a2adb7-2a34-70b2-ab47-7b3be3ce644e\"}}"
                sent_parts: 0
                attempts: []
                created_at: "2026-12-25T14:59:52.001749Z"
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
servers:
  - description: The server that serves this file.
    url: /
tags:
  - name: Rulesets
  - name: Campaigns
  - name: Members
  - name: Characters
  - name: Advancement
  - name: Armoury
  - name: Tests
  - name: Rolls
  - name: Encounters
  - name: Play
  - name: Forecasts
  - name: Log
  - name: Reports
  - name: Public pages
  - name: Posts
  - name: Threads
  - name: Webhooks
  - name: Telegram
  - name: Export and import
  - name: Service
