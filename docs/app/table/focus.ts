import { useEffect, useRef } from "preact/hooks";
import { overlay } from "./screen";

/**
 * Gives a ref for the desk. A roll that falls due takes the focus, and hands it back once made:
 * by keyboard, the desk lies past every card and the whole log.
 */
export function useFocusOnDue(due: number | undefined) {
  const desk = useRef<HTMLDivElement>(null);
  const seen = useRef(due);
  const cameFrom = useRef<HTMLElement | null>(null);
  const covered = Boolean(overlay.value);

  useEffect(() => {
    if (covered || due === seen.current) return;
    seen.current = due;
    const focused = document.activeElement as HTMLElement | null;
    const primary = desk.current?.querySelector<HTMLElement>(".primary");
    if (due !== undefined) {
      // Undo and redo keep the focus, so that they can be pressed again.
      if (focused?.matches(".desk > .controls > .icon-button")) return;
      if (!focused?.matches("body, .due *")) cameFrom.current = focused;
      primary?.focus({ preventScroll: true });
    } else if (focused === document.body) {
      const back = cameFrom.current?.isConnected ? cameFrom.current : primary;
      back?.focus({ preventScroll: true });
    }
  }, [due, covered]);
  return desk;
}
