from a import *
s = """unfinished
def g(): f_py()
