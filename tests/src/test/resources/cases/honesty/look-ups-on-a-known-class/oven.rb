class Oven
  def bake; end
  def cycle = bake
end
class Urn
  def pour; end
  def cycle = pour
end
