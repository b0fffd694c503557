"""The host with no server: a static site whose Python runs in a worker, under Pyodide."""
