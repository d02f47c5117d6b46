"""Reaches the Python that runs in a page."""

RUN = """async (code) => {
  const loader = document.querySelector('script[src$="loader.js"]').src;
  const { loadPyodide } = await import(new URL("interpreter.js", loader));
  const pyodide = await loadPyodide();
  const result = await pyodide.runPythonAsync(code, { globals: pyodide.toPy({}) });
  return result?.toJs?.({ dict_converter: Object.fromEntries }) ?? result;
}"""


def run_python(page, code):
    """The value of the last expression. `await` is allowed."""
    return page.evaluate(RUN, code)
