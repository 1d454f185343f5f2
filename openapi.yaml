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
      description: A refusal or a failure. The introduction lists every `code`.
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
          description: A merge patch to the game's own orders.
          type: object
        owner:
          description: "A member's id. Only the GM sets it: a player's submission is his own, and one with no owner is the GM's."
          format: uuid
          type: string
        sheet:
          description: A merge patch to the game's own sheet.
          type: object
        status:
          description: Only the GM sets it.
          enum:
            - alive
            - retired
            - dead
          type: string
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
          description: Made from the name unless given.
          maxLength: 60
          pattern: ^[\p{L}\p{N}][\p{L}\p{N}_.-]*$
          patternDescription: letters, digits, _ . and -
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
          description: Dice notation, such as 1d10+2, with totals within 100000.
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
        remove:
          description: "condition: likewise, of those that a ruling added."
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
          description: Made from the name unless given.
          maxLength: 60
          pattern: ^[\p{L}\p{N}][\p{L}\p{N}_.-]*$
          patternDescription: letters, digits, _ . and -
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
          description: How long players have, such as 48h or 1h30m, up to a year. There is none unless given.
          type: string
        due_at:
          description: Moves the deadline of every prompt that now waits for a player.
          format: date-time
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
          description: Stops the clocks, or starts them again with the time that they had left.
          type: boolean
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
          description: Everyone reads it, unless all that the ruling does is secret.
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
          description: Empty or null.
          maxLength: 0
          type: string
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
          description: Everyone reads it, unless all that the ruling does is secret.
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
          description: Who may send faces; nobody unless given.
          enum:
            - nobody
            - gm
            - anyone
          type: string
        house_rules:
          description: A merge patch to the game's own house_rules.
          type: object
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

    ## Error codes

    | Status | `code` | `detail` |
    |---|---|---|
    | 400 | `bad_json` | The body is not valid JSON in UTF-8: … |
    | 400 | `body_cut_off` | The body did not arrive whole, or in time |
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
    | 409 | `handle_taken` | Another member has the handle … |
    | 409 | `in_encounter` | … is in an open encounter, and changes only through it |
    | 409 | `last_gm` | A campaign cannot lose its last GM |
    | 409 | `later_purchase` | …: refund the later purchase first |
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
    | 422 | `ability_unlearned` | The sheet has no ability …: check the name, or give its key characteristic |
    | 422 | `already_fighting` | … is in this fight already; use copies for more |
    | 422 | `ambiguous_combatant` | Several combatants are called …: use an id, such as … or … |
    | 422 | `arms_disabled` | … has too few sound arms for … |
    | 422 | `bad_acting_for` | Acting-For must be a handle in percent-encoded UTF-8 |
    | 422 | `bad_amount` | An amount stays within … |
    | 422 | `bad_award` | That would leave … experience and … missions; neither can be below 0, and an award must change one |
    | 422 | `bad_choice` | This prompt does not take … |
    | 422 | `bad_die` | A d… cannot show … |
    | 422 | `bad_due_at` | A deadline must lie in the future, within a year |
    | 422 | `bad_expression` | Cannot read the dice at position …: … |
    | 422 | `bad_idempotency_key` | An Idempotency-Key is text of 1 to … bytes |
    | 422 | `bad_parameter` | The parameter … is not valid; expected … |
    | 422 | `bad_save` | save takes true, or a threshold from 1 to … |
    | 422 | `bad_step` | Step … is not an earlier step of this encounter |
    | 422 | `bad_webhook_field` | The field … must look like … |
    | 422 | `blank_name` | A name cannot be blank |
    | 422 | `condition_has_cause` | …: … comes from the sheet; heal, treat an injury or change the sheet |
    | 422 | `cover_not_available` | The best cover to be had here: … |
    | 422 | `dice_left_over` | Too many faces: the command used … of … |
    | 422 | `dice_needed` | Too few faces: die … is a d…, for … |
    | 422 | `duplicate` | … is given twice |
    | 422 | `escape_already_tried` | … may try to escape only once a turn |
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
    | 422 | `not_enough_experience` | … costs … experience, and there is only … |
    | 422 | `not_enough_missions` | …: missions needed, …; completed, … |
    | 422 | `not_for_sale` | … is not for sale: the house rules give it no price |
    | 422 | `not_holding` | … is for someone who holds an opponent |
    | 422 | `not_in_this_game` | This game has no … |
    | 422 | `not_one_of` | … is not one of: … |
    | 422 | `nothing_to_name` | There is nobody and nothing that … could be used on |
    | 422 | `number_out_of_range` | … must be from … to … |
    | 422 | `odds_too_costly` | The exact odds of … cannot be worked out: … |
    | 422 | `one_of` | Give exactly one of: … |
    | 422 | `out_of_action` | … is in no state to act |
    | 422 | `positions_mismatch` | Give one position for each copy: …, not … |
    | 422 | `reload_not_needed` | … needs no reloading |
    | 422 | `repeated_action` | … can be planned only once a round |
    | 422 | `reserved_name` | The rules use the name … themselves; choose another |
    | 422 | `self_target` | … needs someone other than the one who acts |
    | 422 | `simulation_too_long` | The simulation took over ten minutes; ask for fewer runs |
    | 422 | `target_conscious` | … is not unconscious |
    | 422 | `target_is_actor` | … needs someone else as its target |
    | 422 | `target_not_ally` | … is on another side |
    | 422 | `target_off_field` | … is dead or has been carried out |
    | 422 | `terms_fixed` | A requested test has its terms fixed: leave out … |
    | 422 | `too_few_items` | … has only … of … |
    | 422 | `too_many` | Too many: the limit is … |
    | 422 | `too_many_ap` | That takes … AP, and there are only … |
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
    | 422 | `unknown_word` | … is not one of: … |
    | 422 | `unlearned_skill` | … has no skill …; name the characteristic to test it on |
    | 422 | `unusable_name` | A name takes 1 to … visible characters |
    | 422 | `weapon_does_not_fit` | … cannot be done with … |
    | 422 | `weapon_empty` | … has no ammunition left in it |
    | 422 | `weapon_not_in_hand` | … is not in hand; draw it first with … |
    | 422 | `webhook_field_unused` | A … webhook takes no … |
    | 422 | `wrong_ap` | … takes … AP |
    | 429 | `rate_limited` | Too many requests: the limit is … a minute |
    | 429 | `simulations_busy` | The server is running as many simulations as it may |
    | 500 | `internal` | Something went wrong on the server |
    | 503 | `newer_format` | This was stored by a newer version of Roundkeeper |
    | 503 | `shutting_down` | This server is shutting down |
    | 503 | `unavailable` | The database is not answering; try again shortly |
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
            schema:
              $ref: "#/components/schemas/NewCampaign"
        required: true
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/SettingsMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/SettingsMergePatch"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/CharacterInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/EncounterInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/MemberInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/OddsInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/RollInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
        - $ref: "#/components/parameters/Acting-For"
      responses:
        "200":
          content:
            text/event-stream:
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
            schema:
              $ref: "#/components/schemas/RequestInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/TestInput"
        required: true
      responses:
        "201":
          content:
            application/json:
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
        A player may change his character's biography and orders, and until approval the name and sheet. In an encounter, the sheet and status change only through it.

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
            schema:
              $ref: "#/components/schemas/CharacterMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/CharacterMergePatch"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/AwardInput"
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/Wish"
      responses:
        "201":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/RefundInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/RulingInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/EncounterMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/EncounterMergePatch"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/AnswerInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/JoinInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/Throw"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/OrdersInput"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/OrdersInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/EndInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/PreviewInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/Throw"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/PlansInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/TurnInput"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/EncounterRuling"
        required: true
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/SimulationInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/UndoInput"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/MemberMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/MemberMergePatch"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/RollMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/RollMergePatch"
      responses:
        "200":
          content:
            application/json:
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
            schema:
              $ref: "#/components/schemas/RollMergePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/RollMergePatch"
      responses:
        "200":
          content:
            application/json:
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
  - name: Service
