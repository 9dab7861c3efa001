"""Widgets, and the pure functions that draw views as HTML, SVG and Plotly figures. No rules live here."""
