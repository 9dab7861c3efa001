"""Imperial 2030, by Mac Gerdts."""
