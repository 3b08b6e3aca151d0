def scrub_it(): pass
scrub_it()
