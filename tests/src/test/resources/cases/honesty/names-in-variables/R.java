class R { static final String WHAT = "trim";
 void a(Object o) throws Exception { o.getClass().getMethod(WHAT).invoke(o); } }
