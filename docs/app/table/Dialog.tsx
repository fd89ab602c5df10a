import type { ComponentProps } from "preact";
import { Dialog as Modal } from "../site/Dialog";
import { raise } from "./screen";

export function Dialog(props: Omit<ComponentProps<typeof Modal>, "close">) {
  return <Modal {...props} close={() => raise(undefined)} />;
}
