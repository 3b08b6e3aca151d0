using static Serilog.Log;
namespace Shop;
class Logged { void A() { Verbose(); } }
class Own { static void Verbose() {} void B() { Verbose(); } }
