// What `roller.api.call` takes and gives. docs/dev/api.md describes each field.
import type { Language } from "../site/page";

export interface Question {
  action: string;
  args: Record<string, unknown>;
}

export interface Request extends Question {
  lang?: Language;
  rules?: Record<string, string>;
  dice?: number[] | string;
  odds?: boolean;
  explain?: boolean;
}

export interface Fault {
  code: string;
  message: string;
  field?: string;
  position?: number;
  /** Of the die that the rule needs next. */
  sides?: number;
  whose?: string;
  left?: number;
}

export type Answer<T> = ({ ok: true } & T) | { ok: false; error: Fault };

export interface Die {
  sides: number;
  face: number;
  kept: boolean;
}

export interface Modifier {
  reason: string;
  label: string;
  applied: boolean;
}

export interface Offer extends Question {
  label: string;
}

export interface Switched {
  switches: { name: string; text: string }[];
}

export interface Result extends Switched {
  dice: number[];
  total?: number;
  outcome?: string;
  text: string;
  title: string;
  headline: string;
  why: string;
  tone: string;
  typed: boolean;
  rolls: Die[][];
  modifiers: Modifier[];
  notes: string[];
  offers: Offer[];
  rows: string[];
}

export interface Chance {
  label: string;
  tone: string;
  share: number;
  fraction: string;
  percent: string;
}

export interface Forecast extends Switched {
  need: string;
  chance: string;
  modifiers: Modifier[];
  chances: Chance[];
}
