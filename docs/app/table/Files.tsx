import { exportTable, installedOnIos } from "./exporting";
import { arrived, importFiles, progress, queued } from "./importing";
import { t } from "./words";

export function Files({ importBytes, open }: { importBytes: number; open: boolean }) {
  async function read({ currentTarget }: Event): Promise<void> {
    const input = currentTarget as HTMLInputElement;
    if (!input.files?.length) return;
    scrollTo(0, 0);
    await importFiles([...input.files], importBytes);
    if (!queued.peek().length) input.value = "";
  }
  // Or choosing the file that is being read would not count as a change.
  function forget({ currentTarget }: Event): void {
    (currentTarget as HTMLInputElement).value = "";
  }
  const inBrowser = installedOnIos === false ? "keepSafeOnIos" : "keepSafe";
  return (
    <div class="files">
      {open && (
        <button type="button" class="button" data-export onClick={exportTable}>
          {t("export")}
        </button>
      )}
      <label class="button">
        {t("import")}
        <input type="file" multiple class="unseen" onClick={forget} onChange={read} />
      </label>
      {installedOnIos && <p class="note">{t("keepSafeInstalled")}</p>}
      {open && !installedOnIos && <p class="note">{t(inBrowser)}</p>}
    </div>
  );
}

export function Arrivals() {
  const [reading, ...waiting] = queued.value;
  return (
    <div class="arrivals" role="status">
      {arrived.value.map((name) => (
        <p class="note" key={name}>
          {t("imported", { name })}
        </p>
      ))}
      {reading && (
        <label class="waiting">
          {t("importing", { file: reading.name })}
          <progress value={progress.value} />
        </label>
      )}
      {waiting.map(({ name }, place) => (
        <p class="note" key={place}>
          {t("queued", { file: name })}
        </p>
      ))}
    </div>
  );
}
