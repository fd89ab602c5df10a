// Runs cases.py in the Python, the library and the wheel of a built site, and prints its verdicts.
// The argument is a folder with those files, under Pyodide's names for them, and with tests.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const pyodide = await loadPyodide({ indexURL: folder, stdout: console.error });
for (const name of ["roller.whl", "tests.zip"]) {
  pyodide.FS.writeFile(`/${name}`, readFileSync(join(folder, name)));
}
pyodide.runPython('import sys; sys.path[:0] = ["/roller.whl", "/tests.zip"]');
const tests = readFileSync(join(folder, "tests.json"), "utf8");
console.log(pyodide.pyimport("tests.macros.runtime.cases").run(tests));
