class Loft
  def feed; end
end
