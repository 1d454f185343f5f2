/** What the API makes of a pasted text. */
declare namespace API {
  type DraftProblem = { location: string; detail: string; lines?: string[] };
  type SheetDraft = { name: string; player?: string; biography: string; sheet: Fields; problems: DraftProblem[]; unread: string[]; lines: string[] };
  type GearDraft = { weapon?: Fields; item?: Fields; problems: DraftProblem[] };
  type SheetReading = { drafts: SheetDraft[]; gear?: GearDraft[]; unread: string[] };
}
