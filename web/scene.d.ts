// What the server sends (src/ui/web/), and what the page sends back.

export interface Span {
  text: string;
  kind?: "emphasis" | "term" | "card";
  suit?: string;
  /** A card's name, for a screen reader. */
  words?: string;
}
export type Phrase = Span[];
export type Prose = { lines: Phrase[]; list?: "bullets" | "numbers" }[];

export type Edge = "top" | "right" | "bottom" | "left";

export interface Card {
  /** The suit's letter and then the rank's, as in "HT". */
  code: string;
  name: string;
  unranked?: boolean;
  trump?: boolean;
  legal?: boolean;
}

export interface PlayedCard extends Card {
  seat: string;
  edge: Edge;
  led?: boolean;
  winning?: "top" | "won";
  marked?: boolean;
}

export interface Seat {
  name: string;
  edge: Edge;
  role: string | null;
  count: number;
  /** Null if the hand is hidden. */
  cards: Card[] | null;
  toPlay?: boolean;
  choosing?: boolean;
  supposed?: boolean;
}

export interface Table {
  seats: Seat[];
  trick: PlayedCard[];
  /** A suit, "none", or null if it is not shown. */
  trumps: string | null;
  open: boolean;
  caption: string | null;
  /** What is played for, if that is not as in Whist. */
  terms?: string;
  turnUp?: { card: Card; dealer: string };
  tally?: { label: string; won: [number, number] };
  needed?: number | null;
  stock?: { card: Card; count: number };
  stillOut?: Card[];
}

export interface Score {
  points: [number, number];
  to: number;
}

/** One moment of what a command led to. Its places are indices of entries in the log. */
export interface Beat {
  first: number;
  present: number;
  end: number;
  table: Table | null;
  score: Score | null;
  status: Phrase;
  speech: string;
  /** Milliseconds; negative if it waits for the learner. */
  wait: number;
}

export interface LogEntry {
  index: number;
  mood: "plain" | "task" | "note" | "question" | "hint" | "good" | "bad";
  label: string;
  text: Prose;
}

export interface Option {
  label: Phrase;
  detail: Phrase;
  value: Phrase;
  heading: string | null;
  status?: "new" | "tried" | "done";
  stars: number;
  share: number;
  right?: boolean;
  wrong?: boolean;
  shortcut?: boolean;
}

export interface Offer {
  word: string;
  key: string;
  label: string;
  help: string;
}

export interface Chart {
  title: string;
  bars: { value: number; marked: boolean }[];
}

export interface Answer {
  help: string;
  keypad: string | null;
  takesSeveral: boolean;
  cards: Card[];
}

export interface Recap {
  text: Prose;
  stars: number | null;
  hasNext: boolean;
  goingOn: string | null;
  offers: Offer[];
}

export interface Scene {
  kind: "home" | "menu" | "step" | "gauges";
  title: string;
  step: number;
  steps: number;
  prompt: "continue" | "card" | "choice" | "answer" | "end";
  log: LogEntry[];
  /** The first entry that the latest command caused, and the one that the options answer. */
  fresh: number;
  question: number;
  /** The last is the scene at rest. */
  beats: Beat[];
  options: Option[];
  suggested: number;
  chart: Chart | null;
  answer: Answer | null;
  recap: Recap | null;
  offers: Offer[];
  keys: Offer[];
  goingOn: string | null;
  helpCosts: string | null;
  newPage?: boolean;
  isMap?: boolean;
  takesText?: boolean;
  turnsPages?: boolean;
  forced?: { code: string; waits: boolean };
}

export interface State {
  /** If this is set, nothing else is. */
  busy?: boolean;
  revision: number;
  /** Null once the learner has left. */
  scene: Scene | null;
  depth: number;
  watching: boolean;
  pace: number;
  fourColour: boolean;
  /** By the words of each term in the scene. */
  definitions: Record<string, string | null>;
  name: string | null;
  notice: string | null;
}

export type Command = { card: string; unasked?: boolean } | { choice: number } | { typed: string };

/** What is on view: a scene, and how far the learner has got through it. */
export interface View {
  scene: Scene;
  beat: Beat;
  settled: boolean;
  recap: Recap | null;
}

/** What a touch or a key can do. */
export interface Controls {
  send(command: Command): void;
  goOn(): void;
  settle(): void;
  stop(): void;
}
