// Runs cases.py in the Python, the library and the wheel of a built site, and prints its verdicts.
// The arguments: a folder with those files under Pyodide's names for them, then the test modules.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide({ indexURL: folder, stdout: console.error });
for (const name of ["roller.whl", "tests.zip"]) {
  pyodide.FS.writeFile(`/${name}`, readFileSync(join(folder, name)));
}
pyodide.runPython('import sys; sys.path[:0] = ["/roller.whl", "/tests.zip"]');
console.log(pyodide.pyimport("tests.macros.runtime.cases").run(JSON.stringify(modules)));
