"""Runs the browser's TypeScript modules in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import playwright

from tests.support.projects import ROOT

SCRIPT_DIRECTORY = ROOT / "templates" / "scripts"
# Playwright's own Node is used, so that the tests need nothing beyond their Python packages.
NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")


def call_script(modules, function, argument=None):
    """Call the JavaScript `function` on `argument`, with the exports of `modules` in scope."""
    urls = [(SCRIPT_DIRECTORY / name).as_uri() for name in modules]
    source = f"""
        for (const url of {json.dumps(urls)}) Object.assign(globalThis, await import(url));
        console.log(JSON.stringify(({function})({json.dumps(argument)})));
    """
    result = subprocess.run(
        [NODE, "--input-type=module", "-"], input=source, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
