"""`python -m authoring` rewrites the course's notebooks."""

from authoring.course import notebooks
from mcnb.serve.notebooks import SHIPPED

for name, content in notebooks().items():
    path = SHIPPED / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
