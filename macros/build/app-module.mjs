import { build } from "esbuild";

/** Imports a module of docs/app into Node, so that the build runs the browser's own code. */
export async function importFromApp(path) {
  const { outputFiles } = await build({
    entryPoints: [`docs/app/${path}`],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
