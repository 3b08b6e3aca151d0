class Remote
  def initialize; @oven = Oven.new; end
  def press(key) = @oven.send(key)
  def tap_on(key) = Urn.new.method(key).call
end
