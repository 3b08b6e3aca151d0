from gone.tools import *
scrub_it()
