using static Gone.Kit;
namespace Shop;
class U { void A() { Sand(); } }
