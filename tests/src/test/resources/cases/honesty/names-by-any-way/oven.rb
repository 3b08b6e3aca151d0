class Oven
  def bake; end
  def cycle = bake
end
