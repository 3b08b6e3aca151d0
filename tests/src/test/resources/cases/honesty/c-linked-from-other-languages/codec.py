import ctypes
lib = ctypes.CDLL("codec.so")
def pack():
    lib.crunch(2)
    return lib.pack_py(1)
