"""Reaches the Python that runs in a page."""

PYODIDE = """(await (await import(
  new URL(
    JSON.parse(document.querySelector("[type=py]").getAttribute("config")).interpreter, location)
)).loadPyodide())"""
RUN = f"""async (code) => {{
  const pyodide = {PYODIDE};
  const result = await pyodide.runPythonAsync(code, {{ globals: pyodide.toPy({{}}) }});
  return result?.toJs?.({{ dict_converter: Object.fromEntries }}) ?? result;
}}"""
IS_RESTORED = "import gc; gc.get_freeze_count() > 1000"
"""True in a Python that was started from the snapshot."""


def run_python(page, code):
    """The value of the last expression. `await` is allowed."""
    return page.evaluate(RUN, code)
