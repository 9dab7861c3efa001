"""The parts that pages are made of. Each is a function from what a viewer may see to elements."""
