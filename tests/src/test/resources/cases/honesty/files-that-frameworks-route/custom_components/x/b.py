from . import util_x
util_x()
