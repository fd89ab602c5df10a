import { useState } from "preact/hooks";
import { language } from "../site/page";
import { COLUMNS, type Distribution } from "./distribution";
import { t } from "./words";

const FIRST_ROWS = 40;
const written = (number: number) =>
  number.toLocaleString(language.value, { maximumFractionDigits: 2 }).replace("-", "−");

/** One notation's distribution in numbers. */
export function Figures({ spread, place }: { spread: Distribution; place: number }) {
  const [all, setAll] = useState(false);
  const { totals } = spread;
  // Of a long table, the rows around the mean say the most.
  const middle = Math.round(spread.mean - spread.lowest - FIRST_ROWS / 2);
  const start = Math.max(0, Math.min(middle, totals.length - FIRST_ROWS));
  const rows = all ? totals : totals.slice(start, start + FIRST_ROWS);
  return (
    <div class="figures">
      <p class={`headline series-${place}`}>{spread.notation}</p>
      <dl>
        {(["lowest", "mean", "highest"] as const).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{written(spread[name])}</dd>
          </div>
        ))}
      </dl>
      <table class="rules" aria-label={spread.notation}>
        <thead>
          <tr>
            {(["total", ...COLUMNS] as const).map((name) => (
              <th scope="col" key={name}>
                {t(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.total}>
              <th scope="row">{written(row.total)}</th>
              {COLUMNS.map((name) => (
                <td key={name}>{row[name]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < totals.length && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("showAll", { count: totals.length })}
        </button>
      )}
    </div>
  );
}
