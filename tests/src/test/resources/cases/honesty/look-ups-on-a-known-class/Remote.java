class Remote {
  void press(Mill mill, String op) throws Exception { Mill.class.getMethod(op).invoke(mill); }
  void pull(Saw saw, String op) throws Exception { saw.getClass().getMethod(op).invoke(saw); }
}
