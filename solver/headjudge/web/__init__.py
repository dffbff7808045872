"""The workbench: a page in `static/`, and the server that answers it. See `docs/workbench.md`."""
