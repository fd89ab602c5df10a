import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../site/Icon";
import { Die } from "./Dice";
import type { Pad } from "./state";
import { t } from "./words";

const MOST_KEYS = 20;

/** Takes the face of one real die, in one tap. */
export function DicePad({ faces, sides, whose, left, enter }: Pad) {
  const pad = useRef<HTMLFormElement>(null);
  // Taps that outrun the engine wait their turn, so one too many is never sent.
  const waiting = useRef<number[] | undefined>(undefined);
  useLayoutEffect(() => {
    const [next, ...later] = waiting.current ?? [];
    waiting.current = undefined;
    if (next !== undefined && next <= sides) {
      add(next);
      waiting.current = later;
    }
    if (pad.current?.contains(document.activeElement)) return;
    pad.current?.querySelector<HTMLElement>(".pad-keys > *")?.focus({ preventScroll: true });
  }, [faces]);

  function add(face: number): void {
    if (waiting.current) return void waiting.current.push(face);
    waiting.current = [];
    enter([...faces, face]);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add(Number(pad.current?.querySelector("input")?.value));
    pad.current?.reset();
  }

  const question = t("whatFell", { number: faces.length + 1, sides });
  return (
    <form class="pad" ref={pad} onSubmit={submit} aria-label={question}>
      <p class="result-title">
        {whose && (
          <strong>
            <bdi>{whose}</bdi> ·{" "}
          </strong>
        )}
        {question}
      </p>
      <div class="pad-keys" data-repeats>
        {sides <= MOST_KEYS ? (
          Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
            <button type="button" key={face} aria-label={`${face}`} onClick={() => add(face)}>
              <Die sides={sides} face={face} kept />
            </button>
          ))
        ) : (
          <>
            <input type="number" min={1} max={sides} required aria-label={question} />
            <button type="submit" class="button primary">
              {t("enter")}
            </button>
          </>
        )}
      </div>
      <p class="pad-typed" data-repeats>
        <span>{faces.join(" · ")}</span>
        {left !== undefined && <small>{t("diceLeft", { count: left })}</small>}
        <IconButton
          icon="erase"
          label={t("erase")}
          disabled={!faces.length}
          onClick={() => enter(faces.slice(0, -1))}
        />
      </p>
    </form>
  );
}
