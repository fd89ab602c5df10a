import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../site/Icon";
import { language } from "../site/page";
import { Dialog } from "./Dialog";
import { table } from "./open";
import { attempt, raise } from "./screen";
import type { TableRecord } from "./store";
import { choose, create, discard, erase, refresh, tables } from "./tables";
import { t } from "./words";

/** The games' ids and names, which the page carries. */
export type Games = Record<string, string>;

const leaving = (work: () => Promise<void>) => () => {
  raise(undefined);
  return attempt(work);
};

export function TableList({ games }: { games: Games }) {
  useLayoutEffect(() => void refresh(), []);
  return (
    <div class="table-list">
      {tables.value.map((record) => (
        <Listed key={record.id} record={record} />
      ))}
      {Object.entries(games).map(([game, name]) => (
        <button
          type="button"
          class="button primary"
          key={game}
          data-game={game}
          onClick={leaving(() => create(game, name))}
        >
          {t("newTable", { game: name })}
        </button>
      ))}
    </div>
  );
}

export function TablesDialog({ games }: { games: Games }) {
  return (
    <Dialog title={t("tables")}>
      <div class="sheet-body">
        <TableList games={games} />
      </div>
    </Dialog>
  );
}

function Listed({ record: { id, overview, used, deleted } }: { record: TableRecord }) {
  const [sure, setSure] = useState(false);
  const { name } = overview;
  const date = new Date(used).toLocaleString(language.value, {
    dateStyle: "short",
    timeStyle: "short",
  });
  return (
    <div class="controls" data-table-name={name}>
      <button
        type="button"
        class="button"
        aria-current={id === table.value?.record.id || undefined}
        onClick={leaving(() => choose(id))}
      >
        {deleted ? t("restore", { name }) : name}
        <small>
          {overview.gameName} · {date}
        </small>
      </button>
      {deleted ? (
        <button
          type="button"
          class="button"
          onBlur={() => setSure(false)}
          onClick={() => (sure ? erase(id) : setSure(true))}
        >
          {t(sure ? "eraseSure" : "erase")}
        </button>
      ) : (
        <IconButton
          icon="close"
          label={t("discard", { name })}
          onClick={() => attempt(() => discard(id))}
        />
      )}
    </div>
  );
}
