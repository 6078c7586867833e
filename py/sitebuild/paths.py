"""Where things are in the checkout."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
REQUIREMENTS = HERE / "requirements"
PACKAGE = ROOT / "py" / "basic_rummy"
WEB = ROOT / "web"
ASSETS = WEB / "assets"
TOOLS = WEB / "src" / "platform" / "tools"
NPM_LOCK = WEB / "package-lock.json"
NODE_MODULES = WEB / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
