"""The rule sets, and the protocol through which shared code reaches them."""
