"""The course on Imperial 2030: lessons, a coached game and a lab."""
