"""What a browser may ask of a class, beyond the limits of any `Line`. docs/classroom.md lists the limits."""

from mcnb.serve.plain import network

PAGES = network.SOCKETS - 30  # of students; the other sockets are for files on their way, and the teacher
STUDENTS = min(500, PAGES - 30)
STUDENT_MESSAGE = 4 * 1024  # bytes
WRONG_CODES, WRONG_CODE_SECONDS = 200, 300  # from one address, which may be a whole class's
PHONES = 5  # pages of one student
STRANGERS = 1000  # pages that haven't joined
