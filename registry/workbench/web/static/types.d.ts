// What the server sends and takes.

interface DraftFile {
  name: string;
  /** None for a file that is to be removed. */
  text: string | null;
  /** None for a new file. */
  version: string | null;
}

/** A host's folder in a layer. */
interface Place {
  host: string;
  layer: string;
  file?: string | null;
}

interface Draft extends Place {
  files: DraftFile[];
}

interface Page {
  id: string;
  url: string;
  syntax: string;
  has_json: boolean;
  hosts: string[];
}

/** An element by its number, or with `text` one of its own texts. */
interface NodeClick {
  node: number;
  text: number | null;
}

interface JsonClick {
  source: number;
  steps: (string | number)[];
}

type Click = NodeClick | JsonClick;

/** All that a tab has open. It is stored as it is, so a change here is a change of the stored format. */
interface SessionState {
  name: string;
  revision: number;
  steps: Draft[];
  position: number;
  /** The text of each version that was opened. */
  originals: Record<string, string | null>;
  pages: Page[];
  page: string;
  file: string;
  isNewFile?: boolean;
  /** The template that the user chose for a page's clicks. */
  templates: Record<string, string>;
  run: string;
  uploads: Record<string, { name: string; content: string }>;
  unsaved?: string;
}

interface Problem {
  level: string;
  code?: string;
  message: string;
}

type Entity = { "@type": string } & Record<string, unknown>;

interface Link {
  url: string;
  rel?: string;
  template?: string;
}

/** A list, a link to follow or a mark, by its number among the template's entries. */
interface Part {
  number: number;
  kind: "list" | "link" | "mark";
  name: string;
  selector: string;
}

interface PageResult {
  parts: Part[];
  /** The fields that hold records. */
  nested: string[];
  template: string | null;
  /** Where the template is stored, if it isn't one of the draft's. */
  origin: (Place & { layer_name: string }) | null;
  entities: Entity[];
  links: Link[];
  metadata?: Record<string, unknown>;
  problems: Problem[];
  dimensions: Record<string, number[] | undefined>;
  lines: Record<string, number[] | undefined>;
  cells: Record<string, Record<string, number[]>[] | undefined>;
}

interface Field {
  type: string;
  locale: string | null;
  format: string | null;
}

interface Summary {
  mistake?: string;
  pages: Record<string, PageResult | undefined>;
  failures?: Record<string, string | undefined>;
  host?: string;
  layer_name?: string;
  is_own?: boolean;
  templates?: Record<string, string>;
  fields?: Record<string, Field | undefined>;
  warnings?: Problem[];
  target?: { template: string | null; is_routed: boolean };
}

interface Verdict {
  tag: string;
  dimension: string;
  name: string;
  kept: boolean;
  outcome: string;
  weight: number;
  threshold: number | null;
  reasons: { weight: number; text: string }[];
  rules: { weight: number; place: string; condition: string }[];
  more: number;
}

/** One selector for a click, and what it gives on each page. */
interface Candidate {
  way: { name: string; options: Record<string, string>; group?: Record<string, string> | null };
  field: string;
  is_fallback: boolean;
  /** The value that the field has now where the click was, and how many others change with it. */
  replaces: { wrong: unknown; others: number } | null;
  pages: Record<string, { nodes: number[]; count: number; values: unknown[]; errors: string[] }>;
}

interface Remedy {
  type: string;
  option: string;
  setting: string;
  value: unknown;
}

interface Suggestion {
  value: string;
  type: string;
  is_type_fixed: boolean;
  ways: Candidate[];
  remedies: Remedy[];
  known: string[];
  link: { url: string | null; template: string | null } | null;
}

interface Conflict {
  change: string;
  message: string;
  theirs: DraftFile | null;
  replaced: string[];
  merged: DraftFile[];
  clashes: number;
}

interface SaveResult {
  draft: Draft;
  written: string[];
  warnings: string[];
  conflicts: Conflict[];
}

/** With a `digest`, these very differences can be accepted. */
interface TestResult {
  place?: Place;
  url?: string;
  values?: Record<string, string>;
  is_own?: boolean;
  is_on_draft?: boolean;
  fixture: string;
  ok: boolean;
  differences: string[];
  name?: string;
  digest?: string | null;
}

/** What became of an open page on saving. */
interface Recording {
  page: string;
  recorded?: string;
  empty?: string[];
  refused?: string;
  fixture?: string;
  differences?: string[];
  digest?: string;
}

interface Proposal {
  lines: string[];
  fixtures: string[];
  diff: string;
  failing: Record<string, string[]>;
  keeping_old_helps: boolean;
  draft: Draft | null;
  file: string;
}

interface TemplateRow extends Place {
  template: string | null;
  layer_name: string;
  mistake: string | null;
  takes_url: boolean;
}

interface UnsavedRow {
  name: string;
  time: number;
  unsaved: string;
}

interface JsonTree {
  text?: string;
  members?: [string | number, JsonTree][];
  size?: number;
}

// What the page builds.

type Child = Node | string | number | boolean | null | undefined | Child[];
type Query = Record<string, string | number | boolean | null | undefined>;
type Workbench = import("./workbench.js").Workbench;

interface SiteRun {
  time: string;
  pages: number;
  entities: Record<string, number>;
  changes: Record<string, number>;
  /** The entities that have each field, of how many. */
  fills: Record<string, [number, number]>;
  doubtful: number;
  alarms: string[];
  failed: boolean;
}

interface SiteStatus {
  host: string;
  ok: boolean;
  state: "ok" | "new" | "doubtful" | "failed" | "bad template";
  time: string | null;
  last_good: string | null;
  pages: number;
  entities: Record<string, number>;
  changes: Record<string, number>;
  alarms: string[];
  doubtful: { url: string; reason: string; since: string }[];
  remedies: { when: string; command: string }[];
}

interface SiteHistory {
  runs: SiteRun[];
  /** How many entities have had a change in each. */
  fields: Record<string, number>;
}

interface ValueChange {
  field: string;
  entity: string;
  url: string;
  time: string;
  old: unknown;
  new: unknown;
}

interface ChartPoint {
  value: number;
  label: string;
  /** In milliseconds. Without it, points are evenly spaced. */
  at?: number;
  isAlarmed?: boolean;
}
