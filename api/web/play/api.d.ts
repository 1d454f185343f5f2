/** The shapes of the API that the table page reads. openapi.yaml describes them in full. */
declare namespace API {
  type Json = null | boolean | number | string | Json[] | Fields;
  type Fields = { [name: string]: Json | undefined };
  type Page<T> = { items: T[]; next: string | null };
  type Term = { id: string; name: string; name_en?: string };
  type Text = { ru: string; en: string };
  type Point = { x: number; y: number };
  type Refusal = { code: string; detail: string };
  type Fault = { location: string; message: string };
  type NeededDie = { sides: number; purpose: string; combatant?: string };
  type Problem = Refusal & Partial<NeededDie> & { errors?: Fault[] };

  type FieldType =
    | "text" | "integer" | "number" | "flag" | "dice" | "choice" | "choices" | "words" | "point"
    | "character" | "characters" | "combatants" | "group" | "list" | "named";
  type Field = Term & { type: FieldType; required?: boolean; default?: Json; choices?: Term[]; fields?: Field[]; for?: string[] };
  type HouseRule = Term & { default: Json; values?: Json[]; effect: Text };
  type Ruleset = Term & {
    input: "plans" | "turns";
    map: boolean;
    advancement: boolean;
    actions: (Term & { effect: Text })[];
    reactions: Term[];
    conditions: Term[];
    tables: (Term & { rows: Term[] })[];
    house_rules: HouseRule[];
    forms: Record<"sheet" | "orders" | "test" | "setup" | "entry" | "changes", Field[]>;
    sample_sheet: Fields;
    sample_sheet_en?: Fields;
  };

  type Role = "gm" | "player" | "spectator" | "integration";
  type Member = { id: string; name: string; role: Role; handle: string | null };
  type Invitation = Member & { token: string };
  type Campaign = {
    id: string;
    ruleset: string;
    name: string;
    language: "ru" | "en";
    entered_dice: "nobody" | "gm" | "anyone";
    public_links: boolean;
    open_sheets: boolean;
    house_rules: Fields;
    last_seq: number;
  };
  type Me = { member: Member; campaign: Campaign; waiting_for: Prompt[] };

  type Health = "unhurt" | "wounded" | "badly_wounded" | "down";
  type Gauge = Term & { value: number; max: number };
  type Sheet = Fields & {
    weapons?: (Term & { jammed?: boolean })[];
    items?: Term[];
    modifiers?: { name: string; value: number; rounds?: number }[];
  };
  type Gear = { id: string; name: string; weapon?: Fields; item?: Fields; summary: string; listed: boolean; example: boolean };
  type Character = {
    id: string;
    name: string;
    owner: string | null;
    status: "alive" | "retired" | "dead";
    cause?: string;
    approved: boolean;
    unseen?: boolean;
    template?: boolean;
    health: Health;
    encounter?: string;
    biography?: string;
    sheet?: Sheet;
    orders?: Fields;
    experience?: number;
    missions?: number;
  };
  type Outline = {
    gauges: Gauge[];
    sections: { title: Term; rows: { label: Term; value: Text }[] }[];
    tests: (Term & { fields: Fields })[];
  };
  type Purchase = { buy: Fields; what: Term; gain: number; price: number };
  type Price = Purchase & { available: boolean; blocked?: Refusal };
  type LedgerEntry = {
    id: string;
    kind: "award" | "purchase" | "refund";
    at: string;
    experience: number;
    missions: number;
    balance: number;
    reason?: string;
    purchase?: Purchase;
    refunds?: string;
  };

  type Chance = { numerator: string; denominator: string; value: number };
  type Modifier = Term & { value: number; rule?: string };
  type Comparison = "at_or_below" | "below" | "at_or_above";
  type Target = { base?: number; modifiers?: Modifier[]; target_number?: number; comparison?: Comparison };
  type Spread = { mean: Chance; distribution: { total: number; chance: Chance }[] };
  type TestOdds = Target & { chance: Chance };
  type TestRequest = { id: string; pending: string[]; subject?: Term; reason?: string; secret: boolean };
  type Rolled = { seq: number; withheld?: boolean; revealed?: boolean };

  type Circle = { at: Point; radius: number };
  type Cover = Circle & { id: string; armour: number };
  type Wall = { id?: string; kind: "wall" | "door" | "barrier"; points: Point[]; open?: boolean; locked?: boolean };
  type Place = Circle & { id: string };
  type Smoke = Circle & { id?: string; rounds: number };
  type Blast = Circle & { caught: Term[] };
  type Zone = Circle & { kind: "suppression" | "overwatch"; combatant: string };
  type Action = Fields & { action: string; otherwise?: Action };
  type Plan = { actions: Action[]; micro?: string[] };
  type Figure = {
    id: string;
    name: string;
    character: string;
    side: string;
    health: Health;
    down?: boolean;
    conditions: string[];
    effects?: { name: string; rounds?: number }[];
    gauges?: Gauge[];
    position?: Point;
    cover?: string;
    engaged?: string[];
    plan?: Plan;
    sealed?: number[];
    ap_left?: number;
    orders?: Fields;
    sheet?: Sheet;
  };
  type Prompt = {
    id: string;
    kind: "plan" | "turn" | "reaction" | "continue" | "gm" | "test";
    encounter?: string;
    combatant?: string;
    character?: string;
    name?: string;
    blocking: boolean;
    yours: boolean;
    due_at: string | null;
    choices?: string[];
    hit?: { attacker?: Term; action: Term; hits: number; reactions?: (Term & Target)[] };
    request?: TestRequest;
    action?: Term;
    text?: string;
    area?: Circle;
    inside?: Term[];
  };
  type Encounter = {
    id: string;
    name: string;
    pace: "turn" | "round" | "continuous";
    deadline?: string;
    on_deadline: "default" | "remind";
    absent_after?: number;
    absent?: string[];
    warnings?: { detail: string }[];
    status: "open" | "ended";
    revealed?: boolean;
    round: number;
    phase: "between_rounds" | "planning" | "turns";
    step: number;
    winner: string | null;
    paused: boolean;
    due_at: string | null;
    waiting_for: Prompt[];
    planning_order: string[];
    turn_order: string[];
    acting?: string;
    combatants: Figure[];
    scene?: Fields;
    covers?: Cover[];
    walls?: Wall[];
    places?: Place[];
    smoke?: Smoke[];
    zones?: Zone[];
    url?: string;
  };

  type Travel = { distance: number; short: number; to?: Point; way?: Point[]; rest?: Point[] };
  type Choice = { action: Action; label: string; ap: number; chance?: Chance; warning?: Refusal; caution?: Refusal; travel?: Travel; blast?: Blast };
  type Option = {
    action: string;
    name: string;
    name_en: string;
    ap: number;
    legal: boolean;
    reason?: Refusal;
    choices: Choice[];
    adjustable?: string[];
  };
  type RollForecast = Target & { purpose: string; target?: Term; chance: Chance; jam?: Chance; damage?: Spread };
  type Forecast = { action: Term; ap: number; warning?: Refusal; caution?: Refusal; travel?: Travel; blast?: Blast; rolls: RollForecast[]; otherwise?: Forecast; falls_back?: boolean };
  type Preview = { ap_left: number; actions: Forecast[]; options: Option[]; in_line?: string[]; assumes: { detail: string }[] };
  type Simulation = {
    runs: number;
    runs_asked?: number;
    sides: { side: string; win_rate: number; interval: { low: number; high: number } }[];
    draws: number;
    stalemates: number;
    rounds: { mean: number; distribution: { round: number; rate: number }[] };
    combatants: { name: string; down_rate: number; death_rate: number; ammo_used: number }[];
  };

  type Draw = { sides: number; face: number };
  type Thrown = Draw & { proof?: number; position?: number; secret?: boolean; kept?: boolean };
  type Proof = {
    index: number;
    subject: string;
    salt: string;
    key: string;
    commitment: string;
    next_commitment: string;
    dice: Draw[];
    previous_hash: string;
    hash: string;
    secret_chain: { commitment: string; next_commitment: string; key: string | null; dice: Draw[] | null };
  };
  type Event = {
    seq: number;
    kind: string;
    at: string;
    encounter: string | null;
    round: number;
    step: number;
    voided: boolean;
    audience?: "gm" | "owners";
    data: Fields;
    dice?: Thrown[];
    text: string;
  };
  type Step = { step: number; to_step: number; round: number; kind?: string; text: string };
  type Contribution = { id: string; name: string; what: "plan" | "turn" | "reaction" | "orders" | "arrival"; round?: number };
  type UndoPreview = Pick<Encounter, "step" | "round" | "phase"> & {
    commands: number;
    events: Event[];
    more_events: number;
    kept: Contribution[];
    lost: Contribution[];
    secret_reason: boolean;
  };
  type Report = { parts: string[]; last_seq?: number; more?: boolean; next?: string | null };
  type Webhook = Fields & {
    id: string;
    kind: "standard" | "discourse" | "xenforo" | "discord" | "telegram";
    url?: string;
    style?: "full" | "story";
    secret?: string;
    inbound_url?: string;
    enabled: boolean;
    disabled_reason?: "by_gm" | "gone" | "failing" | "imported";
    failures: number;
    last_error?: string;
  };
  type BotLink = { member: string; account: string; blocked: boolean };
  type BotInvitation = { url: string };
  type Bot = {
    state: "none" | "starting" | "running" | "failing" | "refused" | "imported";
    username?: string;
    url?: string;
    last_error?: string;
    group_url?: string;
    links: BotLink[];
  };
  type Synonym = { word: string; action?: string; character?: string; weapon?: string };
  type Thread = {
    id: string; kind: "mybb" | "phpbb" | "discourse" | "xenforo"; url: string; forum: string; topic_id: number; source: string; mode: "run" | "review";
    follow: boolean; implied?: boolean; has_api_key: boolean;
    state: string; last_error?: string; last_read_at: string | null; last_tried_at?: string; next_attempt_at?: string;
  };
  type ThreadPost = Partial<Pick<PostOutcome, "results" | "errors">> & {
    source: string; post_id: number; author: string; url: string; written_at: string; digest: string;
    outcome: "ran" | "waiting" | "dismissed" | "ignored"; reading: string;
    needs?: string; detail?: string; commands?: string[]; withdraws?: boolean;
  };

  type PostChoice = { number: number; body?: Fields };
  type PostCommand = { command: string; number?: number };
  type PostOutcome = {
    results: (PostCommand & { reading?: string; body?: Fields; synonym?: Synonym; edit?: "changed" | "removed"; events?: unknown[]; test?: unknown; roll?: unknown })[];
    errors: (PostCommand & { detail: string; candidates?: { reading: string; body: Fields }[] })[];
    reply: string[];
    repeat?: boolean;
    withdrawn?: boolean;
  };
}
