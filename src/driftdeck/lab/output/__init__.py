"""Reports as pages, charts and CSV files."""
