class X
  def g
    if x
      f_rb
  s = <<~EOS
  def h; f_here; end
