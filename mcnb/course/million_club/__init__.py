"""The lessons and labs of Million Club."""
