"""What goes over the wire, whichever transport carries it."""
