class Pen
  def feed; end
end
class Sty < Pen
  def feed; end
end
class Coop < Pen
  def tend = feed
end
class Loft < Coop
end
