class Form
  def field; end
  def clear; end
  def build(&block) = instance_eval(&block)
  def reset = [field, clear]
end
