import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../engine/answers";
import { ask, engine } from "../engine/client";

export const COLUMNS = ["exactly", "at_least", "at_most"] as const;

export interface Distribution {
  notation: string;
  lowest: number;
  highest: number;
  mean: number;
  totals: ({ total: number; share: number } & Record<(typeof COLUMNS)[number], string>)[];
}

/** The engine's odds for a notation as it is typed; nothing for a blank one. */
export function useDistribution(notation: string): Answer<Distribution> | undefined {
  const [answer, setAnswer] = useState<Answer<Distribution>>();
  const failed = engine.value === "failed";
  useEffect(() => {
    if (!notation.trim()) return setAnswer(undefined);
    let wanted = true;
    const request = { action: "roll", args: { notation }, odds: true, explain: true };
    void ask<Distribution>(request).then((found) => wanted && setAnswer(found));
    return () => {
      wanted = false;
    };
  }, [notation, failed]);
  return answer;
}
