// Usage: node run-in-pyodide.js SCRIPT FOLDER STDLIB
// Awaits main() of a script from py/sitebuild/in_pyodide, with FOLDER as its working directory.
import path from "node:path";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
const env = {
  PYTHONHASHSEED: "0", // The same bytecode from every build.
  PYTHONNODEBUGRANGES: "1", // Smaller bytecode: tracebacks keep their lines and lose their columns.
  PYTHONDONTWRITEBYTECODE: "1",
};
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/source", path.resolve(script, "../../.."));
  pyodide.mountNodeFS("/folder", folder);
  pyodide.FS.chdir("/folder");
  await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/source")
    from sitebuild.in_pyodide.${path.parse(script).name} import main
    await main()
  `);
} catch (error) {
  // Left to itself, Node would print the megabyte-long line of Pyodide that threw.
  console.error(String(error));
  process.exit(1);
}
