// Plays a round of the d100 game through a client generated from openapi.yaml,
// with no cast. What must not compile is marked, and is checked too.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

declare const process: { env: Record<string, string | undefined> };

function connect(token = "") {
  return createClient<paths>({ baseUrl: process.env.ROUNDKEEPER_URL, headers: { Authorization: `Bearer ${token}` } });
}

async function answer<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function describe(event: Schemas["EventView"]): string[] {
  if (event.kind === "attack_rolled") {
    const check: Schemas["Check"] | undefined = event.data.check;
    // @ts-expect-error: only the end of a round has standings
    const standings: Schemas["Standing"][] = event.data.standings;
    return [`${event.data.actor.name} rolls ${check?.roll} against ${check?.target_number}`];
  }
  if (event.kind === "round_ended") {
    return event.data.standings.map((s) => `${s.name} is ${s.health}`);
  }
  // A kind that this client has never heard of can still be asked for and shown.
  return event.kind === "eclipse_began" ? [event.text] : [];
}

const campaign = await answer(
  connect(process.env.ROUNDKEEPER_ADMIN_TOKEN).POST("/v1/campaigns", { body: { name: "Ярусы", ruleset: "d100", entered_dice: "gm" } }),
);
const gm = connect(campaign.gm_token);
const inCampaign = { path: { id: campaign.id } };

const sheet: Schemas["D100Sheet"] = {
  characteristics: { melee: 40, shooting: 40, strength: 40, toughness: 20, agility: 40, perception: 40, willpower: 40 },
  max_health: 8,
  weapons: [{ id: "gun", name: "Трещотка", kind: "ranged", damage: "1d10+2", range: 30, hand: "main" }],
};
const create = (name: string) => answer(gm.POST("/v1/campaigns/{id}/characters", { params: inCampaign, body: { name, sheet } }));
const [vera, rat] = [await create("Вера"), await create("Крыса")];

const { id } = await answer(
  gm.POST("/v1/campaigns/{id}/encounters", {
    params: inCampaign,
    body: {
      name: "Засада",
      combatants: [
        { id: "vera", character: vera.id, side: "gang", position: { x: 0, y: 0 } },
        { id: "rat", character: rat.id, side: "rats", position: { x: 20, y: 0 } },
      ],
    },
  }),
);

const changes: Schemas["D100Change"][] = [
  { kind: "condition", combatants: ["rat"], remove: ["prone"] },
  { kind: "scene", patch: { smoke: true } },
];
// @ts-expect-error: a condition is a name, or a list of them
const wrong: Schemas["D100Change"] = { kind: "condition", add: 7 };
await answer(gm.POST("/v1/encounters/{id}/rulings", { params: { path: { id } }, body: { reason: "Дым", changes } }));

// An action's known values do not shut out its name as a player types it.
const shot = { combatant: "vera", actions: [{ action: "Простой выстрел", target: "rat" }] };
await answer(
  gm.POST("/v1/encounters/{id}/rounds/{round}/plans", {
    params: { path: { id, round: 1 } },
    body: { plans: [shot, { combatant: "rat", actions: [] }] },
  }),
);
// Four dice of initiative, and a shot that needs Shooting 40, less 20 for the smoke.
const played = await answer(gm.POST("/v1/encounters/{id}/rounds", { params: { path: { id } }, body: { faces: [9, 1, 9, 1, 55] } }));

const got = played.events.flatMap(describe).join("; ");
const want = "Вера rolls 55 against 20; Вера is unhurt; Крыса is unhurt";
if (got !== want) throw new Error(`got "${got}", want "${want}"`);
console.log(got);
