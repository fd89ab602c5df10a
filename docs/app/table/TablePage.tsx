import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engine } from "../engine/client";
import { Icon, IconButton } from "../site/Icon";
import { html, language, page } from "../site/page";
import { EngineProgress } from "../tray/Notices";
import { CommandForm } from "./CommandForm";
import { Desk, Due } from "./Desk";
import { Dialog } from "./Dialog";
import { Badges, CommandButton, Fighters } from "./Fighters";
import { Arrivals, Files } from "./Files";
import { arrived } from "./importing";
import { inTurn, loaded } from "./open";
import { Post } from "./Post";
import { AT_RISK } from "./refusals";
import { Story } from "./Story";
import { fault, overlay, press, raise, report, working } from "./screen";
import { otherTabs, refresh, table, unkept } from "./shown";
import type { Saved } from "./store";
import { type Games, TableList, TablesDialog } from "./TableList";
import { Trouble } from "./Trouble";
import { nameOf } from "./tables";
import { t } from "./words";

function catchUp(): void {
  inTurn(refresh).catch((error) => {
    table.value ??= null;
    report(error);
  });
}

function watchTable(): () => void {
  catchUp();
  otherTabs.onmessage = catchUp;
  // A tab in the background may be frozen, and hear nothing.
  const onReturn = () => document.hidden || catchUp();
  document.addEventListener("visibilitychange", onReturn);
  const stop = effect(() => {
    const record = table.value?.record;
    if (!page.value.querySelector("[data-feature=table]")) return;
    html.dataset.game = record?.overview.game ?? "";
    if (!record || !language.value || engine.value !== "ready") return;
    inTurn(async () => table.peek()?.record.id === record.id && loaded(record.id)).catch(report);
  });
  // Once play goes on, how the table got here is old news.
  const stopForgetting = effect(() => {
    if (overlay.value || working.value) arrived.value = [];
  });
  return () => {
    stop();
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
  const warning = unkept.value === "full" ? "noRoomForStorage" : "noStorage";
  return (
    <>
      {unkept.value && <Trouble fault={{ code: AT_RISK, message: t(warning) }} />}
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
      {saved && <Desk record={saved.record} />}
      <Overlay games={games} game={saved?.record.overview.game ?? ""} />
    </>
  );
}

function OpenTable({ record, fighters }: Saved) {
  const name = nameOf(record);
  const { title, badges, switches, order, prompts, waiting, menu, add } = record.overview;
  return (
    <div class="table-top">
      <div class="table-bar">
        <button
          type="button"
          class="button"
          data-tables
          aria-label={`${t("tables")}: ${name}`}
          onClick={() => raise({ kind: "tables" })}
        >
          <Icon name="table" /> <bdi>{name}</bdi>
        </button>
        <button
          type="button"
          class={order.length ? "button" : "button primary"}
          data-command={add.command}
          aria-label={add.label}
          onClick={() => press(add)}
        >
          <Icon name="plus" /> {t("add")}
        </button>
        <IconButton
          icon="more"
          label={t("tableMenu")}
          onClick={() => raise({ kind: "menu", title: name, commands: menu })}
        />
      </div>
      <div>
        <div class="scene">
          <h2>{title}</h2>
          <Badges badges={badges} />
        </div>
        {switches.map((text) => (
          <p class="note switched" key={text}>
            {text}
          </p>
        ))}
        {prompts.slice(1).map((prompt) => (
          <Due key={prompt.id} prompt={prompt} />
        ))}
        {waiting > prompts.length && (
          <p class="note">{t("moreDue", { count: waiting - prompts.length })}</p>
        )}
        {!order.length && <p>{t("noFighters")}</p>}
        <Fighters fighters={fighters} order={order} />
      </div>
      <Story record={record} />
    </div>
  );
}

function Overlay({ games, game }: { games: Games; game: string }) {
  const up = overlay.value;
  if (up?.kind === "form") return <CommandForm key={up} {...up} game={game} />;
  if (up?.kind === "post") return <Post key={up} {...up} />;
  if (up?.kind === "tables") return <TablesDialog games={games} />;
  if (!up) return null;
  return (
    <Dialog title={up.title}>
      <div class="sheet-body menu">
        {up.commands.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
      </div>
    </Dialog>
  );
}
