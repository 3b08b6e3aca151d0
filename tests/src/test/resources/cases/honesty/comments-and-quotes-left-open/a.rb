def f_rb; end
def f_here; end
f_rb; f_here
