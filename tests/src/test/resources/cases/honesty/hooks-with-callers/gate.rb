class Gate
  def initialize(app); end
  def call(env); end
  def again = call({})
end
