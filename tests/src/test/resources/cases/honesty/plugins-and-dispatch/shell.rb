class Shell
  def halt; end
  def reboot = halt
  def run(name) = send(name)
end
