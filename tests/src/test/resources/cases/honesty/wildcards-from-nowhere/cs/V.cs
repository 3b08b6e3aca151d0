using Gone;
using K = Gone.Kit;
namespace Shop;
class V { void A() { Kit.Glue();
 K.Nail();
 "".Saw();
 Gone.Kit.Drill(); } }
