package a;
import org.springframework.context.annotation.*;
class Conf {
  @Bean(initMethod = "open", destroyMethod = "drain") Cart cart() { return new Cart(); }
  @Pointcut("execution(public void a.Cart.audit())") void p() {}
  @Query("select new a.Dto(c.id) from Cart c where c.name like '%sale%'") void q() {}
  @Cacheable(condition = "#c.points gt 3 and not empty") void r(Cart c) {}
  void h() throws Exception { java.lang.invoke.MethodHandles.lookup().findVirtual(Cart.class, "viaHandle", null); }
}
