"""One reader for each format. It finds drafts and problems, and checks nothing."""
