"""Each program turns its words into recorded output, or into the change that they would make."""
