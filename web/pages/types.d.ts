// What the pages read of the API's answers. openapi.json describes them whole.

export type Standing = "accepted" | "needs_review" | "failed" | "rejected" | "superseded";
export type ReferenceKind = "organisations" | "titles" | "skills";

export interface PartialDate { value: string; precision: "year" | "month" | "day" }
export interface Box { left: number; top: number; right: number; bottom: number }
export interface Flag {
  code: string;
  rule: string;
  severity: "note" | "review" | "failure";
  role: number | null;
  message: string;
}
export interface Link { id: string; name: string; chosen_by: "code" | "model" | "person" }

export interface Role {
  employer: string | null;
  employer_via: string | null;
  title: string | null;
  seniority: string | null;
  employment_type: string;
  location: string | null;
  start: PartialDate | null;
  end: PartialDate | null;
  is_current: boolean;
  dates_written: string | null;
  description: string | null;
  heading: string | null;
  evidence: { line: number }[];
  organisation: Link | null;
  occupation: Link | null;
  nearest_occupation: { name: string } | null;
  origin: "cv" | "enrichment" | "both";
  enriched_fields: string[];
  corrected_fields: string[];
  confidence: number | null;
}

/** Of the education, the certifications or the languages. */
export interface ListEntry {
  institution?: string | null;
  degree?: string | null;
  field?: string | null;
  name?: string;
  issuer?: string | null;
  code?: string | null;
  level?: string | number | null;
  start?: PartialDate | null;
  end?: PartialDate | null;
  date?: PartialDate | null;
  corrected_fields?: string[];
  lines: number[];
}

export interface Skill {
  name: string;
  id: string | null;
  listed: boolean;
  months: number | null;
  last_used: string | null;
}

export interface CustomValue {
  type: "text" | "number" | "date" | "boolean" | "list";
  value: string | number | boolean | string[] | null;
  quote: string | null;
  lines: number[];
}

export interface CvRecord {
  id: string;
  source: { path: string; route: string | null; external_ids: string[] };
  confidence: number | null;
  status: "accepted" | "needs_review" | "failed";
  flags: Flag[];
  person: { name: string | null; email: string | null; phone: string | null; location: string | null; links: string[] };
  roles: Role[];
  education: ListEntry[];
  certifications: ListEntry[];
  languages: ListEntry[];
  skills: Skill[];
  custom: Record<string, CustomValue>;
  experience: { months: number; as_of: string; gaps: { from: string; to: string; months: number }[] };
  run: { trace_id: string; reader: string };
}

export interface Run {
  trace_id: string;
  record_id: string;
  path: string;
  at: string;
  status: Standing;
  reader: string;
  cost_usd: number | null;
}

export interface ReviewEntry {
  at: string;
  reviewer: string;
  action: "edit" | "accept" | "reject" | "reopen" | "undo";
  role: string;
  undone: boolean;
  field: string;
  earlier: unknown;
  later: unknown;
  note: string;
}

export interface Doubt {
  flag: number;
  fields: string[];
  line: number | null;
  scanned: string | null;
  suggestions: { source: string; correction: Correction }[];
}

export interface Stored {
  record: CvRecord;
  standing: Standing;
  revision: number;
  superseded_by: string | null;
  likely_same_person: string[];
  same_candidate: string[];
  paths: string[];
  runs: Run[];
  reviews: ReviewEntry[];
  role_ids: string[];
  doubts: Doubt[];
  step_to_undo: "edit" | "accept" | "reject" | "reopen" | null;
}

export interface Summary {
  id: string;
  standing: Standing;
  path: string;
  name: string | null;
  employer: string | null;
  title: string | null;
  roles: number;
  months: number;
  flags: Flag[];
  lines?: CitedLine[];
}

export interface CitedLine { line: number | null; text: string | null }

export interface Requirement { kind: string; value: string; required: boolean; weight: number }

export interface Reason extends CitedLine { requirement: string; points: number; out_of: number; finding: string }

export interface Match extends Pick<Summary, "id" | "standing" | "path" | "name" | "employer" | "title"> {
  score: number;
  parts: Record<string, number>;
  reasons: Reason[];
}

export interface Shortlist { ranked: number; left_out: number; matches: Match[] }

export interface Tally { name: string; records: number }

export interface Overview {
  reader: string;
  enriches: boolean;
  standings: Tally[];
  routes: Tally[];
  review_flags: Tally[];
  failure_flags: Tally[];
  notes: Tally[];
  spend: { cost_usd: number; runs: number; unpriced_runs: number };
  export_formats: { name: string; extension: string }[];
}

export interface Queue { total: number; position: number | null; previous: string | null; next: string | null }

export interface Line { text: string; page: number; box: Box | null; bold: boolean }
export interface DateRange { line: number; written: string; start: string | null; end: string | null; is_open: boolean }
export interface CvText { lines: Line[]; pages: { width: number; height: number }[]; dates: DateRange[] }
export interface PrintedWord { text: string; page: number; box: Box }
export interface HiddenPassage { text: string; is_struck: boolean; page: number; box: Box | null; line: number | null }
export interface CvWords { words: PrintedWord[]; hidden: HiddenPassage[] }

export interface Candidate {
  id: string;
  name: string;
  list?: string;
  matched_by?: string;
  country?: string;
  domain?: string;
  code?: string;
  score?: number;
}
export interface Lookup { match: string | null; candidates: Candidate[] }

export interface Progress { total: number; done: number; stopped: string | null }

export interface UploadedFile {
  at: string;
  path: string | null;
  outcome: "taken" | "duplicate" | "skipped" | "refused";
  reason: string | null;
  record: Summary | null;
}

export interface UploadListing { total: number; outcomes: Record<string, number>; files: UploadedFile[] }

export interface Problem { field: string; message: string }

/** The members of a role, or of the person, that a reviewer changed. */
export type Changes = Record<string, unknown>;

export interface Correction {
  person?: Changes;
  roles?: Changes[];
  education?: Changes[];
  certifications?: Changes[];
  languages?: Changes[];
  skills?: string[];
  custom?: Changes;
  decision?: "accept" | "reject";
  note?: string;
  confirmed?: boolean;
}

export interface Route { parts: string[]; query: URLSearchParams; signal: AbortSignal }
export interface View { title: string; node: HTMLElement; focus?: HTMLElement }

export interface TraceHead {
  trace_id: string;
  record_id: string;
  path: string;
  unix_ms: number;
  status: Standing | "unfinished";
  reader: string;
  cost_usd: number | null;
}

export interface Step {
  type: string;
  headline: string;
  detail: string;
  went_wrong: boolean;
  turn: number;
  ms: number;
  cost_usd: number | null;
}

export interface Reason { code: string; rule: string; message: string; role: string | null }

export interface Trace {
  run: TraceHead;
  reasons: Reason[];
  now: { standing: Standing; reasons: Reason[] } | null;
  steps: Step[];
}

export interface Comparison {
  a: TraceHead;
  b: TraceHead;
  fields: { field: string; about: string | null; a: unknown; b: unknown }[];
  steps: { a: Step | null; b: Step | null; is_same: boolean }[];
}

export interface Caller { name: string | null; read_only: boolean }

export interface AuditGroup {
  records: number;
  checked: number;
  wrong: number;
  error_rate: number | null;
  low: number;
  high: number;
  more_checks: number | null;
  fewest_checks: number;
}

export interface Audit {
  seed: number;
  started_at: string;
  drawn: number;
  uncovered: number;
  bound: number;
  total: AuditGroup;
  by_reader: Record<string, AuditGroup>;
  by_format: Record<string, AuditGroup>;
  by_acceptance: Record<string, AuditGroup>;
  waiting: { id: string; path: string }[];
  wrong: { id: string; path: string }[];
}

export interface AuditState { audit: Audit | null; accepted: number; first_sample: number }

export interface CountedName { name: string; roles?: number; records: number; state: string; candidates: Candidate[] }

export type RuleAction = "add" | "link" | "never" | "ignore";
export interface RuleChange {
  kind: ReferenceKind;
  action: RuleAction;
  name: string;
  id?: string;
  remove?: boolean;
  replaces?: { action: RuleAction; id: string }[];
}
export interface Rule extends RuleChange { id: string; entry: string; author: string; at: string | null; idle: boolean }
export interface Conflict { link: number; rule: Rule }
export interface Curated { records: number; undo: RuleChange[] }
export interface Choice { entry: Candidate; replaces: RuleChange["replaces"] }
