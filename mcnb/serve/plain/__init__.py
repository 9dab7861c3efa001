"""Pages for other devices on the network. They have no kernel, and come back by themselves after a sleep."""
