// PyScript's `interpreter`: the face of pyodide.mjs, over a Pyodide that is already starting.

let starting;

export function provide(pyodide) {
  starting = pyodide;
}

export function loadPyodide() {
  return starting;
}
