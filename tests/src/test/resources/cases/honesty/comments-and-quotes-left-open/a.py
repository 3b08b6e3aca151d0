def f_py(): pass
f_py()
