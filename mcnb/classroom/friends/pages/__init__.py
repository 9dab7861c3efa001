"""What friends see on their phones, and on the computer."""
