import { language } from "../site/page";
import type { Distribution } from "./distribution";
import { t } from "./words";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 180, 46, 8, 22];
const MOST_BARS = 60;

export function Chart({ spreads }: { spreads: Distribution[] }) {
  const low = Math.min(...spreads.map((spread) => spread.lowest));
  const count = Math.max(...spreads.map((spread) => spread.highest)) - low + 1;
  const peak = Math.max(...spreads.flatMap(({ totals }) => totals.map(({ share }) => share)));
  const slot = (WIDTH - LEFT - 8) / count;
  const x = (total: number) => LEFT + (total - low) * slot;
  const y = (share: number) => HEIGHT - BOTTOM - (share / peak) * (HEIGHT - BOTTOM - TOP);

  /** Bars side by side while they fit, and an outline once they would not. */
  function shape({ totals, lowest }: Distribution, place: number): string {
    if (count > MOST_BARS) {
      const steps = totals.map(({ total, share }) => `V${y(share)}H${x(total + 1)}`);
      return `M${x(lowest)},${y(0)}${steps.join("")}V${y(0)}Z`;
    }
    const width = (slot * 0.84) / spreads.length;
    const bar = (total: number, share: number) =>
      `M${x(total) + slot * 0.08 + place * width},${y(0)}V${y(share)}h${width}V${y(0)}Z`;
    return totals.map(({ total, share }) => bar(total, share)).join("");
  }

  const every = Math.ceil(count / (Math.abs(low) + count > 100 ? 5 : 12));
  const ticks = Array.from({ length: Math.ceil(count / every) }, (_, index) => low + index * every);
  const percent = new Intl.NumberFormat(language.value, {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  const label = t("chart", { dice: spreads.map(({ notation }) => notation).join(", ") });
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, peak / 2, peak].map((share) => (
        <g key={share}>
          <line x1={LEFT} x2={WIDTH} y1={y(share)} y2={y(share)} />
          <text x={LEFT - 4} y={y(share) + 4} text-anchor="end">
            {percent.format(share)}
          </text>
        </g>
      ))}
      {spreads.map((spread, place) => (
        <path key={place} class={`series-${place}`} d={shape(spread, place)} />
      ))}
      {ticks.map((total) => (
        <text key={total} x={x(total + 0.5)} y={HEIGHT - 6} text-anchor="middle">
          {total}
        </text>
      ))}
    </svg>
  );
}
