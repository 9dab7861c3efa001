"""The labs of Million Club, a package each. `course.catalogue` lists them."""
