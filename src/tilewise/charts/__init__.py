"""Charts of results. One definition serves notebooks, files, the report and the web app."""

from tilewise.charts.output import save, to_svg
from tilewise.charts.theme import Chart

__all__ = ["Chart", "save", "to_svg"]
