"""The table and the charts of Million Club."""
