class Page
  def field; end
  def draw = Form.new.build { field }
  def wipe(form) = form.instance_eval("clear")
end
