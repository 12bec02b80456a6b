"""Charts of plain rows. One definition serves notebooks, files, the report and the web app."""
