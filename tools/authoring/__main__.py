"""`python -m tools.authoring` rewrites the course's notebooks."""

from mcnb.serve.notebooks import SHIPPED
from tools.authoring.course import notebooks

for name, content in notebooks().items():
    path = SHIPPED / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
