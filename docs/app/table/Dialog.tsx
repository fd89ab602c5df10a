import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSheet } from "../site/history";
import { IconButton } from "../site/Icon";
import { t as site } from "../site/words";
import { raise } from "./screen";

interface DialogProps {
  title: string;
  subject?: string;
  /** It holds nothing that could be lost, so a tap beside it closes it. */
  light?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, subject, light, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    if (light) element?.addEventListener("click", ({ target }) => target === element && close());
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  const close = () => raise(undefined);
  useSheet(close);
  return (
    <dialog class="sheet" ref={dialog} aria-label={title} onCancel={close}>
      <div class="sheet-head">
        <p>
          <strong class="headline">{title}</strong> <bdi>{subject}</bdi>
        </p>
        <IconButton icon="close" label={site("close")} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
