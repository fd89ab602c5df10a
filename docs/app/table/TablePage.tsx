import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { AudienceDialog } from "../audience/Control";
import { engine } from "../engine/client";
import { adoptRoster } from "../library/roster";
import { setAddress } from "../site/history";
import { html, language, page } from "../site/page";
import { EngineProgress } from "../tray/Notices";
import { CommandForm } from "./CommandForm";
import { Desk } from "./Desk";
import { Arrivals, Files } from "./Files";
import { arrived } from "./importing";
import { watchKeys } from "./keys";
import { inStep, outOfStep } from "./linked";
import { Menu } from "./Menu";
import { OpenTable } from "./OpenTable";
import { inTurn } from "./open";
import { Post } from "./Post";
import { Rule } from "./Rule";
import { AT_RISK } from "./refusals";
import { Seating } from "./Seating";
import { attempt, fault, overlay, raise, report, working } from "./screen";
import { unpick } from "./selection";
import { otherTabs, refresh, table, unkept } from "./shown";
import { type Games, TableList, TablesDialog } from "./TableList";
import { Trouble } from "./Trouble";
import { choose, createSample } from "./tables";
import { t } from "./words";

function catchUp(): void {
  inTurn(refresh).catch((error) => {
    table.value ??= null;
    report(error);
  });
}

/** A link may name a table or ask for a sample. That is then dropped, or a reload would repeat it. */
function followLink(): void {
  const address = new URL(location.href);
  const [id, sample] = ["id", "sample"].map((name) => address.searchParams.get(name));
  if (!id && !sample) return;
  for (const name of ["id", "sample"]) address.searchParams.delete(name);
  setAddress(address);
  if (id) choose(id).catch(report);
  else void attempt(() => createSample(sample as string));
}

function watchTable(): () => void {
  followLink();
  catchUp();
  void adoptRoster();
  otherTabs.onmessage = catchUp;
  // A tab in the background may be frozen, and hear nothing.
  const onReturn = () => document.hidden || catchUp();
  document.addEventListener("visibilitychange", onReturn);
  const stop = effect(() => {
    const record = table.value?.record;
    if (!page.value.querySelector("[data-feature=table]")) return;
    html.dataset.game = record?.overview.game ?? "";
    if (!record || !language.value || engine.value !== "ready") return;
    inTurn(async () => table.peek()?.record.id === record.id && inStep(record.id)).catch(report);
  });
  // Once play goes on, how the table got here is old news.
  const stopForgetting = effect(() => {
    if (overlay.value || working.value) arrived.value = [];
  });
  const stopKeys = watchKeys();
  return () => {
    stop();
    stopKeys();
    unpick();
    stopForgetting();
    raise(undefined);
    document.removeEventListener("visibilitychange", onReturn);
    arrived.value = [];
  };
}

export default function TablePage() {
  useLayoutEffect(watchTable, []);
  const place = page.value.querySelector<HTMLElement>("[data-feature=table]");
  const { games = {}, importBytes = 0 } = JSON.parse(place?.dataset.given ?? "{}");
  const saved = table.value;
  useLayoutEffect(unpick, [saved?.record.id]);
  const warning = unkept.value === "full" ? "noRoomForStorage" : "noStorage";
  return (
    <>
      {unkept.value && <Trouble fault={{ code: AT_RISK, message: t(warning) }} />}
      <Trouble fault={outOfStep.value} />
      <Arrivals />
      {saved && <OpenTable {...saved} />}
      {saved === null && (
        <>
          <p>{t("welcome")}</p>
          <TableList games={games} />
          {working.value && engine.value === "loading" && <EngineProgress />}
          <Trouble fault={fault.value} />
        </>
      )}
      <Files importBytes={importBytes} open={Boolean(saved)} />
      {saved && <Desk {...saved} />}
      <Overlay games={games} />
    </>
  );
}

function Overlay({ games }: { games: Games }) {
  const up = overlay.value;
  if (up?.kind === "form") return <CommandForm key={up} {...up} />;
  if (up?.kind === "post") return <Post key={up} {...up} />;
  if (up?.kind === "menu") return <Menu {...up} />;
  if (up?.kind === "rule") return <Rule key={up} {...up} />;
  if (up?.kind === "seating") return <Seating {...up} />;
  if (up?.kind === "audience") return <AudienceDialog />;
  return up ? <TablesDialog games={games} /> : null;
}
