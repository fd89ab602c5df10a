// Draws docs/assets/icon.svg at the sizes that phones ask for, into the folder given.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

const folder = join(process.argv[2], "icons");
const rounded = readFileSync("docs/assets/icon.svg", "utf8");
// The system cuts its own shape from these; the die already keeps to the safe zone.
const square = rounded.replace(/ rx="\d+"/, "");

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "icon.svg"), rounded);
for (const [name, svg, sizes] of [
  ["any", rounded, [192, 512]],
  ["maskable", square, [192, 512]],
  ["apple", square, [180]],
]) {
  for (const size of sizes) {
    const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
    writeFileSync(join(folder, `${name}-${size}.png`), new Resvg(svg, options).render().asPng());
  }
}
