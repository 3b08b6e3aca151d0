object Route { def unapply(text: String): Option[Int] = None }
object Router {
  def probe(text: String) = Route.unapply(text)
  def pick(text: String) = text match { case Route(n) => n }
}
