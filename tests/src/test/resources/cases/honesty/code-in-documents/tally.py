def tally_up(): pass
def conf_hook(): pass
def x(): tally_up(); conf_hook()
