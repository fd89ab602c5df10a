// What can be done with a thing as a whole.
import { useState } from "preact/hooks";
import { causeOf, discard, keep, restore } from "../library/store";
import type { Kind, Thing } from "../library/things";
import { visit } from "../site/navigation";
import { linkTo } from "../site/page";
import { notify } from "../tray/Notices";
import { say } from "../tray/state";
import { addressOf } from "./place";
import { t } from "./words";

export function Keeping({ thing }: { thing: Thing }) {
  const [fault, setFault] = useState("");
  const { id, kind, data, seat } = thing;
  const trying = (work: () => Promise<void>) => () =>
    work().catch((error) => setFault(causeOf(error)));

  const copyAs = (made: Kind) =>
    trying(async () => {
      // A template stands for those who have not been in a fight yet.
      const { status: _, ...unhurt } = data;
      const copy = await keep({ kind: made, data: made === kind ? data : unhurt, seat });
      await visit(new URL(addressOf(copy, "edit")));
    });

  async function remove(): Promise<void> {
    await discard(id);
    const run = () =>
      restore(id).then(
        () => notify("deleted", undefined),
        (error) => say(causeOf(error)),
      );
    const text = t("deletedOne", { name: data.name });
    notify("deleted", { text, action: { label: t("bringBack"), run } });
    await visit(new URL(linkTo("characters/")));
  }

  const actions = {
    print: kind !== "party" && (() => print()),
    duplicate: copyAs(kind),
    makeTemplate: kind === "character" && copyAs("template"),
    makeCharacter: kind === "template" && copyAs("character"),
    delete: trying(remove),
  };
  return (
    <section>
      <h2>{t("otherActions")}</h2>
      <div class="buttons">
        {Object.entries(actions).map(
          ([name, run]) =>
            run && (
              <button type="button" class="button" key={name} data-do={name} onClick={run}>
                {t(name as keyof typeof actions)}
              </button>
            ),
        )}
      </div>
      <p class="fault" role="alert">
        {fault}
      </p>
    </section>
  );
}
