// Runs packing.py in Pyodide, because only that Python can write the site's bytecode.

import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [packages, engine, answers] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packages", packages);
pyodide.mountNodeFS("/engine", engine);
try {
  pyodide.runPython("import sys; sys.path.append('/packages')");
  const { pack } = pyodide.pyimport("squares.web.site.packing");
  writeFileSync(answers, await pack("/packages", "/engine"));
} catch (error) {
  // A PackageError needs no traceback.
  console.error(error.message.split("PackageError: ").pop());
  process.exit(1);
}
process.exit(0);
