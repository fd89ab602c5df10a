import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engine } from "../engine/client";
import { Icon, IconButton } from "../site/Icon";
import { html, language, page } from "../site/page";
import { EngineProgress } from "../tray/Notices";
import { CommandForm } from "./CommandForm";
import { Desk, Due } from "./Desk";
import { Dialog } from "./Dialog";
import { Badges, CommandButton, Fighters } from "./Fighters";
import { inTurn, loaded, otherTabs, store, table } from "./open";
import { Post } from "./Post";
import { Story } from "./Story";
import { attempt, fault, faultOf, overlay, press, raise, working } from "./screen";
import type { Saved } from "./store";
import { type Games, TableList, TablesDialog } from "./TableList";
import { Trouble } from "./Trouble";
import { exportTable, importFile, refresh } from "./tables";
import { t } from "./words";

const durable = signal(true);
const imported = signal(false);

function watchTable(): () => void {
  void store.then((opened) => {
    durable.value = opened.durable;
  });
  void refresh();
  otherTabs.onmessage = () => inTurn(refresh);
  const stop = effect(() => {
    const record = table.value?.record;
    if (!page.value.querySelector("[data-feature=table]")) return;
    html.dataset.game = record?.overview.game ?? "";
    if (!record || !language.value || engine.value !== "ready") return;
    inTurn(loaded).catch((error) => {
      if (table.peek()) fault.value = faultOf(error);
    });
  });
  return () => {
    stop();
    raise(undefined);
    imported.value = false;
  };
}

export default function TablePage() {
  useLayoutEffect(watchTable, []);
  const place = page.value.querySelector<HTMLElement>("[data-feature=table]");
  const { games = {}, importBytes = 0 } = JSON.parse(place?.dataset.given ?? "{}");
  const saved = table.value;
  return (
    <>
      {!durable.value && <Trouble fault={{ code: "not-stored", message: t("noStorage") }} />}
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
  const { name, title, badges, switches, order, prompts, waiting, menu, add } = record.overview;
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
          <Icon name="table" /> <span>{name}</span>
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
        {imported.value && (
          <p class="note" role="status">
            {t("imported")}
          </p>
        )}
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

function Files({ importBytes, open }: { importBytes: number; open: boolean }) {
  async function read({ currentTarget }: Event): Promise<void> {
    const input = currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await attempt(() => importFile(file, importBytes));
    imported.value = Boolean(file) && !fault.peek();
    if (imported.peek()) scrollTo(0, 0);
    input.value = "";
  }
  return (
    <div class="files">
      {open && (
        <button type="button" class="button" data-export onClick={exportTable}>
          {t("export")}
        </button>
      )}
      <label class="button">
        {t("import")}
        <input type="file" class="unseen" onChange={read} />
      </label>
      {open && <p class="note">{t("keepSafe")}</p>}
    </div>
  );
}

function Overlay({ games, game }: { games: Games; game: string }) {
  const up = overlay.value;
  if (up?.kind === "form") return <CommandForm key={up} {...up} game={game} />;
  if (up?.kind === "post") return <Post {...up} />;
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
