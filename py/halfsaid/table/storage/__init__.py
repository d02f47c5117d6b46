"""What is kept on the device: saved games, and the small things that outlive a reload."""
