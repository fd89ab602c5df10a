import { useEffect, useState } from "preact/hooks";
import type { Result } from "../engine/answers";
import { ask } from "../engine/client";
import type { Entry } from "../rolling/log";
import { language } from "../site/page";

type Wording = Pick<Entry, "result" | "lang">;

/**
 * A logged roll in the reader's language. One from the other language is put to the engine again
 * with the same dice, and keeps its own words if today's rules would judge it differently.
 */
export function useWording(entry: Entry): Wording {
  const lang = language.value;
  const [again, setAgain] = useState<Wording>();

  useEffect(() => {
    if (entry.lang === lang) return;
    const { question, rules, result: old } = entry;
    void ask<Result>({ ...question, rules, lang, dice: old.dice }).then((answer) => {
      if (answer.ok && answer.outcome === old.outcome && answer.total === old.total) {
        setAgain({ lang, result: { ...answer, typed: old.typed } });
      }
    });
  }, [entry.serial, lang]);

  return again?.lang === lang ? again : entry;
}
