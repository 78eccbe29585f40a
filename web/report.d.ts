// What the teacher's page is sent (src/server/live_class.c and report_json.c).
import { Phrase } from "./scene";

export interface Summary {
  title: Phrase;
  summary: Phrase;
}

export interface Pupil {
  name: string;
  hasPin: boolean;
  /** Only for one who is here. */
  place?: string;
  idleMinutes?: number;
}

export interface TaskSet {
  title: string;
  tasks: Summary[];
  rows: { name: string; cells: { mark: Phrase; slipped: boolean }[] }[];
}

export interface Report {
  code: string;
  addresses: string[];
  pupils: Pupil[];
  otherProfiles: string[];
  results: { legend: string; hardest: Summary[]; sets: TaskSet[] };
  trouble: string | null;
}
