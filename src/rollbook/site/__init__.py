"""Building the static site: Pyodide, our Python as its bytecode, and the pages that start it."""
