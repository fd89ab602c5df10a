import type { Fault } from "../engine/answers";
import { exportTable } from "./tables";
import { t } from "./words";

export function Trouble({ fault }: { fault: Fault | undefined }) {
  if (!fault) return null;
  return (
    <div class="trouble" role="alert">
      <p class="fault">{fault.message}</p>
      {fault.code === "not-stored" && (
        <button type="button" class="button" onClick={exportTable}>
          {t("export")}
        </button>
      )}
    </div>
  );
}
