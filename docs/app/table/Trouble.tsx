import type { Fault } from "../engine/answers";
import { exportTable } from "./exporting";
import { AT_RISK } from "./refusals";
import { table } from "./shown";
import { t } from "./words";

export function Trouble({ fault }: { fault: Fault | undefined }) {
  if (!fault) return null;
  return (
    <div class="trouble" role="alert">
      <p class="fault">{fault.message}</p>
      {fault.code === AT_RISK && table.value && (
        <button type="button" class="button" onClick={exportTable}>
          {t("export")}
        </button>
      )}
    </div>
  );
}
