"""The widgets of notebooks. No other code knows anywidget or traitlets."""
