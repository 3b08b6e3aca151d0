import 'missing.dart' as m;
import 'package:old/w.dart' as p;
void a() { m.dry();
 p.spin();
 m.Tub.drain(); }
